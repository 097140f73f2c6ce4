// N queens by brute force: every order of the columns, tested only when the board is full.
//
// Run it as `c++ brute.cpp && ./a.out 8`. The code pane shows the part between the two lines of
// dashes, and lights the line that is tagged with the current event.

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

int n = 8;
vector<int> cols;  // cols[r] is the column of the queen in row r

bool used(int col) { return count(cols.begin(), cols.end(), col) > 0; }

bool any_clash() {
    for (int a = 0; a < n; a++)
        for (int b = 0; b < a; b++)
            if (abs(cols[a] - cols[b]) == a - b) return true;
    return false;
}

void show() {
    for (int row = 0; row < n; row++)
        cout << cols[row] << (row + 1 < n ? " " : "\n");
}

// ----
void solve(int row) {  // @start
    if (row == n) {  // @base
        if (any_clash()) return;  // @look @dead-end
        return show();  // @solution
    }
    for (int col = 0; col < n; col++)  // @loop
        if (!used(col)) {  // @test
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
