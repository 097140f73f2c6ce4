// N queens on a board of 0 and 1, with three scans from each square.
//
// Run it as `c++ grid.cpp && ./a.out 8`. The code pane shows the part between the two lines of
// dashes, and lights the line that is tagged with the current event.

#include <algorithm>
#include <cstdlib>
#include <iostream>
using namespace std;

int n = 8;
int board[32][32];

// Whether there is a queen on the way up, going this far sideways with each row.
bool scan(int row, int col, int sideways) {
    for (; row >= 0 && 0 <= col && col < n; row--, col += sideways)
        if (board[row][col] == 1) return true;
    return false;
}

void show() {
    for (int row = 0; row < n; row++)
        cout << find(board[row], board[row] + n, 1) - board[row] << (row + 1 < n ? " " : "\n");
}

bool ok(int row, int col);

// ----
void solve(int row) {  // @start
    if (row == n) return show();  // @base @solution
    for (int col = 0; col < n; col++)  // @loop
        if (ok(row, col)) {  // @test
            board[row][col] = 1;  // @place
            solve(row + 1);  // @call
            board[row][col] = 0;  // @backtrack
        }
}

bool ok(int row, int col) {
    if (scan(row, col, 0))  // @up
        return false;
    if (scan(row, col, -1))  // @up-left
        return false;
    if (scan(row, col, +1))  // @up-right
        return false;
    return true;
}
// ----

int main(int argc, char* argv[]) {
    if (argc > 1) n = atoi(argv[1]);
    solve(0);
}
