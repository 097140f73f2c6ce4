// N queens with an explicit stack, and no recursion.
//
// Run it as `java stack.java 8`. The code pane shows the part between the two lines of dashes,
// and lights the line that is tagged with the current event.

class Queens {
    static int n = 8;
    static int[] cell = new int[32];  // cell[r] is the column of the queen in row r
    static int top = -1;  // the last cell in use

    static void push(int col) { cell[++top] = col; }

    static int pop() { return cell[top--]; }

    static boolean attacked(int row, int col) {
        for (int r = 0; r < row; r++)
            if (cell[r] == col || Math.abs(col - cell[r]) == row - r) return true;
        return false;
    }

    static void show() {
        for (int row = 0; row < n; row++)
            System.out.print(cell[row] + (row + 1 < n ? " " : "\n"));
    }

    // ----
    static void solve() {  // @start
        int col = 0;  // @begin
        while (col < n || top >= 0)  // @loop
            if (col == n)  // @row-end
                col = pop() + 1;  // @backtrack
            else if (attacked(top + 1, col))  // @test @reject
                col++;  // @next-col
            else {
                push(col);  // @place
                col = 0;  // @first-col
                if (top == n - 1) {  // @base
                    show();  // @solution
                    col = n;  // @leave
                }
            }
    }
    // ----

    public static void main(String[] args) {
        if (args.length > 0) n = Integer.parseInt(args[0]);
        solve();
    }
}
