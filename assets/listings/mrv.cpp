// N queens by minimum remaining values: always fill the row with the fewest safe squares.
//
// Run it as `c++ mrv.cpp && ./a.out 8`. The code pane shows the part between the two lines of
// dashes, and lights the line that is tagged with the current event.

#include <cstdlib>
#include <iostream>
#include <map>
#include <vector>
using namespace std;

int n = 8;
map<int, int> cols;  // the column of the queen in each filled row

bool is_full() { return int(cols.size()) == n; }

// The columns of `row` that no queen attacks.
vector<int> safe(int row) {
    vector<int> found;
    for (int col = 0; col < n; col++) {
        bool attacked = false;
        for (auto queen : cols)
            attacked |= queen.second == col || abs(col - queen.second) == abs(row - queen.first);
        if (!attacked) found.push_back(col);
    }
    return found;
}

int tightest_row() {
    int best = -1;
    for (int row = 0; row < n; row++)
        if (!cols.count(row) && (best < 0 || safe(row).size() < safe(best).size())) best = row;
    return best;
}

void show() {
    for (int row = 0; row < n; row++)
        cout << cols[row] << (row + 1 < n ? " " : "\n");
}

// ----
void solve() {  // @start
    if (is_full()) return show();  // @base @solution
    int row = tightest_row();  // @choose
    if (safe(row).empty()) return;  // @look @dead-end
    for (int col : safe(row)) {  // @loop
        cols[row] = col;  // @place
        solve();  // @call
        cols.erase(row);  // @backtrack
    }
}
// ----

int main(int argc, char* argv[]) {
    if (argc > 1) n = atoi(argv[1]);
    solve();
}
