#include <stdio.h>
// ----
void solve(int row) {
    if (row == n) { print(); return; }    // @solution
    for (int col = 0; col < n; col++)     // @loop
        if (safe(row, col)) {             // @reject
            put(row, col);                // @place
            solve(row + 1);               // @call
            take(row, col);               // @backtrack
        }
}
// ----
int main(void) { solve(0); }
