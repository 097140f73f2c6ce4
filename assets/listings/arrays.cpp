// N queens by recursion, with an array for the columns and one for the diagonals each way.
//
// Run it as `c++ arrays.cpp && ./a.out 8`. The code pane shows the part between the two lines of
// dashes, and lights the line that is tagged with the current event.

#include <cstdlib>
#include <iostream>
using namespace std;

int n = 8;
int cols[32];  // cols[r] is the column of the queen in row r
bool column[32], rise[63], fall[63];

void show(int rows) {
    for (int row = 0; row < rows; row++)
        cout << (row > 0 ? " " : "") << cols[row];
    cout << "\n";
}

bool ok(int row, int col);
void mark(int row, int col, bool on);

// ----
void solve(int row) {  // @start
    if (row == n)  // @base
        return show(row);  // @solution
    for (int col = 0; col < n; col++)  // @loop
        if (ok(row, col)) {  // @test
            cols[row] = col;  // @record
            mark(row, col, true);  // @place
            solve(row + 1);  // @call
            mark(row, col, false);  // @backtrack
        }
}

bool ok(int row, int col) {
    bool hit = column[col];  // @column
    hit |= rise[row + col];  // @rising
    hit |= fall[row - col + n - 1];  // @falling
    return !hit;
}
// ----

void mark(int row, int col, bool on) {
    column[col] = rise[row + col] = fall[row - col + n - 1] = on;
}

// Each bug names the line that it strikes out, and what it has there instead.
// bug no-undo @backtrack:
// bug diagonals-not-undone @backtrack: column[col] = false;
// bug columns-untested @column: bool hit = false;
// bug rising-diagonal-untested @rising:
// bug falling-diagonal-untested @falling:
// bug diagonals-untested @test: if (!column[col]) {
// bug only-row-above-tested @test: if (row == 0 || \n abs(cols[row - 1] - col) > 1) {
// bug last-column-skipped @loop: for (int col = 0; col < n - 1; col++)
// bug last-row-skipped @base: if (row == n - 1)
// bug never-resumes @call: return solve(row + 1);
// bug stopped-at-first @solution: { show(row); exit(0); }

int main(int argc, char* argv[]) {
    if (argc > 1) n = atoi(argv[1]);
    solve(0);
}
