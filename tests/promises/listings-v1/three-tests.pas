procedure try(i: integer); { @start }
	for j := 1 to n do
		(* @column *)
		if a[j] then
		if b[i + j] then (* @rising *)
		if c[i - j] then (* @falling *)
		begin
			setqueen; (* @place *)
			if i < n then try(i + 1) else print; (* @call, @solution *)
			removequeen (* @backtrack *)
		end
