// N queens by recursion, with an array for the columns and one for the diagonals each way.
//
// Run it as `java arrays.java 8`. The code pane shows the part between the two lines of dashes,
// and lights the line that is tagged with the current event.

class Queens {
    static int n = 8;
    static int[] cols = new int[32];  // cols[r] is the column of the queen in row r
    static boolean[] column = new boolean[32], rise = new boolean[63], fall = new boolean[63];

    static void show(int rows) {
        for (int row = 0; row < rows; row++)
            System.out.print((row > 0 ? " " : "") + cols[row]);
        System.out.println();
    }

    static void mark(int row, int col, boolean on) {
        column[col] = rise[row + col] = fall[row - col + n - 1] = on;
    }

    // ----
    static void solve(int row) {  // @start
        if (row == n)  // @base
            { show(row); return; }  // @solution
        for (int col = 0; col < n; col++)  // @loop
            if (ok(row, col)) {  // @test
                cols[row] = col;  // @record
                mark(row, col, true);  // @place
                solve(row + 1);  // @call
                mark(row, col, false);  // @backtrack
            }
    }

    static boolean ok(int row, int col) {
        boolean hit = column[col];  // @column
        hit |= rise[row + col];  // @rising
        hit |= fall[row - col + n - 1];  // @falling
        return !hit;
    }
    // ----

    // Each bug names the line that it strikes out, and what it has there instead.
    // bug no-undo @backtrack:
    // bug diagonals-not-undone @backtrack: column[col] = false;
    // bug columns-untested @column: boolean hit = false;
    // bug rising-diagonal-untested @rising:
    // bug falling-diagonal-untested @falling:
    // bug diagonals-untested @test: if (!column[col]) {
    // bug only-row-above-tested @test: if (row == 0 || \n Math.abs(cols[row - 1] - col) > 1) {
    // bug last-column-skipped @loop: for (int col = 0; col < n - 1; col++)
    // bug last-row-skipped @base: if (row == n - 1)
    // bug never-resumes @backtrack: return;
    // bug stopped-at-first @solution: { show(row); System.exit(0); }

    public static void main(String[] args) {
        if (args.length > 0) n = Integer.parseInt(args[0]);
        solve(0);
    }
}
