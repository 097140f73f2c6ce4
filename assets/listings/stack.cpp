// N queens with an explicit stack, and no recursion.
//
// Run it as `c++ stack.cpp && ./a.out 8`. The code pane shows the part between the two lines of
// dashes, and lights the line that is tagged with the current event.

#include <cstdlib>
#include <iostream>
using namespace std;

int n = 8;
int cell[32];  // cell[r] is the column of the queen in row r
int top = -1;  // the last cell in use

void push(int col) { cell[++top] = col; }

int pop() { return cell[top--]; }

bool attacked(int row, int col) {
    for (int r = 0; r < row; r++)
        if (cell[r] == col || abs(col - cell[r]) == row - r) return true;
    return false;
}

void show() {
    for (int row = 0; row < n; row++)
        cout << cell[row] << (row + 1 < n ? " " : "\n");
}

// ----
void solve() {  // @start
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

int main(int argc, char* argv[]) {
    if (argc > 1) n = atoi(argv[1]);
    solve();
}
