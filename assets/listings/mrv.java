// N queens by minimum remaining values: always fill the row with the fewest safe squares.
//
// Run it as `java mrv.java 8`. The code pane shows the part between the two lines of dashes,
// and lights the line that is tagged with the current event.

import java.util.*;

class Queens {
    static int n = 8;
    static Map<Integer, Integer> cols = new HashMap<>();  // the column of the queen in each filled row

    static boolean full() { return cols.size() == n; }

    // The columns of `row` that no queen attacks.
    static List<Integer> safe(int row) {
        List<Integer> found = new ArrayList<>();
        for (int col = 0; col < n; col++) {
            boolean attacked = false;
            for (int r : cols.keySet())
                attacked |= cols.get(r) == col || Math.abs(col - cols.get(r)) == Math.abs(row - r);
            if (!attacked) found.add(col);
        }
        return found;
    }

    static int tightestRow() {
        int best = -1;
        for (int row = 0; row < n; row++)
            if (!cols.containsKey(row) && (best < 0 || safe(row).size() < safe(best).size())) best = row;
        return best;
    }

    static void show() {
        for (int row = 0; row < n; row++)
            System.out.print(cols.get(row) + (row + 1 < n ? " " : "\n"));
    }

    // ----
    static void solve() {  // @start
        if (full())  // @base
            { show(); return; }  // @solution
        int row = tightestRow();  // @choose
        if (safe(row).isEmpty()) return;  // @look @dead-end
        for (int col : safe(row)) {  // @loop
            cols.put(row, col);  // @place
            solve();  // @call
            cols.remove(row);  // @backtrack
        }
    }
    // ----

    public static void main(String[] args) {
        if (args.length > 0) n = Integer.parseInt(args[0]);
        solve();
    }
}
