// N queens with bit masks: bit c of each is set if column c of the row is attacked that way.
//
// Run it as `java bits.java 8`. The code pane shows the part between the two lines of dashes,
// and lights the line that is tagged with the current event.

class Queens {
    static int n = 8;
    static int all;  // a bit for each column
    static int[] queen = new int[32];  // the bit of each row's queen

    static int column(int bit) { return Integer.numberOfTrailingZeros(bit); }

    static void show() {
        for (int row = 0; row < n; row++)
            System.out.print(column(queen[row]) + (row + 1 < n ? " " : "\n"));
    }

    // ----
    static void solve(int row, int cols,  // @start
            int rise, int fall) {
        if (row == n)  // @base
            { show(); return; }  // @solution
        int hit = cols | rise | fall;  // @mask @reject
        int free = all & ~hit;  // @free
        while (free != 0) {  // @loop
            int bit = free & -free;  // @pick
            queen[row] = bit;  // @place
            solve(row + 1, cols | bit,  // @call
                (rise | bit) >> 1,
                (fall | bit) << 1);
            free -= bit;  // @backtrack
        }
    }
    // ----

    public static void main(String[] args) {
        if (args.length > 0) n = Integer.parseInt(args[0]);
        all = (1 << n) - 1;
        solve(0, 0, 0, 0);
    }
}
