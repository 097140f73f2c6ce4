def extend(queens):
    if complete(queens): yield queens  # @solution
    if wiped_out(queens): return  # @dead-end
    for value in domain(queens):
        queens.append(value)  # @place
        yield from extend(queens)
        queens.pop()  # @backtrack
