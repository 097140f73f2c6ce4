// N queens by brute force: every order of the columns, tested only when the board is full.
//
// Run it as `java brute.java 8`. The code pane shows the part between the two lines of dashes,
// and lights the line that is tagged with the current event.

import java.util.*;

class Queens {
    static int n = 8;
    static Stack<Integer> cols = new Stack<>();  // the column of the queen in each row so far

    static boolean anyClash() {
        for (int a = 0; a < n; a++)
            for (int b = 0; b < a; b++)
                if (Math.abs(cols.get(a) - cols.get(b)) == a - b) return true;
        return false;
    }

    static void show() {
        for (int row = 0; row < n; row++)
            System.out.print(cols.get(row) + (row + 1 < n ? " " : "\n"));
    }

    // ----
    static void solve(int row) {  // @start
        if (row == n) {  // @base
            if (anyClash()) return;  // @look @dead-end
            show(); return;  // @solution
        }
        for (int col = 0; col < n; col++)  // @loop
            if (!cols.contains(col)) {  // @test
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
