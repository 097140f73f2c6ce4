// N queens on a board of 0 and 1, with three scans from each square.
//
// Run it as `java grid.java 8`. The code pane shows the part between the two lines of dashes,
// and lights the line that is tagged with the current event.

class Queens {
    static int n = 8;
    static int[][] board = new int[32][32];

    // Whether there is a queen on the way up, going this far sideways with each row.
    static boolean scan(int row, int col, int sideways) {
        for (; row >= 0 && 0 <= col && col < n; row--, col += sideways)
            if (board[row][col] == 1) return true;
        return false;
    }

    static void show() {
        for (int row = 0; row < n; row++)
            for (int col = 0; col < n; col++)
                if (board[row][col] == 1) System.out.print(col + (row + 1 < n ? " " : "\n"));
    }

    // ----
    static void solve(int row) {  // @start
        if (row == n)  // @base
            { show(); return; }  // @solution
        for (int col = 0; col < n; col++)  // @loop
            if (ok(row, col)) {  // @test
                board[row][col] = 1;  // @place
                solve(row + 1);  // @call
                board[row][col] = 0;  // @backtrack
            }
    }

    static boolean ok(int row, int col) {
        if (scan(row, col, 0))  // @up
            return false;
        if (scan(row, col, -1))  // @up-left
            return false;
        if (scan(row, col, +1))  // @up-right
            return false;
        return true;
    }
    // ----

    public static void main(String[] args) {
        if (args.length > 0) n = Integer.parseInt(args[0]);
        solve(0);
    }
}
