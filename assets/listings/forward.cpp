// N queens with forward checking: give up as soon as any row has no safe square.
//
// Run it as `c++ forward.cpp && ./a.out 8`. The code pane shows the part between the two lines of
// dashes, and lights the line that is tagged with the current event.

#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

int n = 8;
vector<int> cols;  // cols[r] is the column of the queen in row r

// The columns of `row` that no queen attacks.
vector<int> safe(int row) {
    vector<int> found;
    for (int col = 0; col < n; col++) {
        bool attacked = false;
        for (int r = 0; r < int(cols.size()); r++)
            attacked |= cols[r] == col || abs(col - cols[r]) == row - r;
        if (!attacked) found.push_back(col);
    }
    return found;
}

void show() {
    for (int row = 0; row < n; row++)
        cout << cols[row] << (row + 1 < n ? " " : "\n");
}

// ----
void solve(int row) {  // @start
    if (row == n) return show();  // @base @solution
    for (int r = row; r < n; r++)  // @ahead
        if (safe(r).empty()) return;  // @look @dead-end
    for (int col : safe(row)) {  // @loop
        cols.push_back(col);  // @place
        solve(row + 1);  // @call
        cols.pop_back();  // @backtrack
    }
}
// ----

int main(int argc, char* argv[]) {
    if (argc > 1) n = atoi(argv[1]);
    solve(0);
}
