// N queens with forward checking: give up as soon as any row has no safe square.
//
// Run it as `java forward.java 8`. The code pane shows the part between the two lines of dashes,
// and lights the line that is tagged with the current event.

import java.util.*;

class Queens {
    static int n = 8;
    static Stack<Integer> cols = new Stack<>();  // the column of the queen in each row so far

    // The columns of `row` that no queen attacks.
    static List<Integer> safe(int row) {
        List<Integer> found = new ArrayList<>();
        for (int col = 0; col < n; col++) {
            boolean attacked = false;
            for (int r = 0; r < cols.size(); r++)
                attacked |= cols.get(r) == col || Math.abs(col - cols.get(r)) == row - r;
            if (!attacked) found.add(col);
        }
        return found;
    }

    static void show() {
        for (int row = 0; row < n; row++)
            System.out.print(cols.get(row) + (row + 1 < n ? " " : "\n"));
    }

    // ----
    static void solve(int row) {  // @start
        if (row == n)  // @base
            { show(); return; }  // @solution
        for (int r = row; r < n; r++)  // @ahead
            if (safe(r).isEmpty()) return;  // @look @dead-end
        for (int col : safe(row)) {  // @loop
            cols.push(col);  // @place
            solve(row + 1);  // @call
            cols.pop();  // @backtrack
        }
    }
    // ----

    public static void main(String[] args) {
        if (args.length > 0) n = Integer.parseInt(args[0]);
        solve(0);
    }
}
