// N queens with bit masks: bit c of each is set if column c of the row is attacked that way.
//
// Run it as `c++ bits.cpp && ./a.out 8`. The code pane shows the part between the two lines of
// dashes, and lights the line that is tagged with the current event.

#include <cstdlib>
#include <iostream>
using namespace std;

int n = 8;
int all;  // a bit for each column
int queen[32];  // the bit of each row's queen

int column(int bit) { return bit > 1 ? 1 + column(bit >> 1) : 0; }

void show() {
    for (int row = 0; row < n; row++)
        cout << column(queen[row]) << (row + 1 < n ? " " : "\n");
}

// ----
void solve(int row, int cols,  // @start
        int rise, int fall) {
    if (row == n) return show();  // @base @solution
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

int main(int argc, char* argv[]) {
    if (argc > 1) n = atoi(argv[1]);
    all = (1 << n) - 1;
    solve(0, 0, 0, 0);
}
