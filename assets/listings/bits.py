"""N queens with bit masks: bit c of each is set if column c of the row is attacked that way.

Run it as `python3 bits.py 8`. The code pane shows the part between the two lines of dashes,
and lights the line that is tagged with the current event.
"""

import sys

n = int(sys.argv[1]) if len(sys.argv) > 1 else 8
full = (1 << n) - 1  # a bit for each column
queen = [0] * n  # the bit of each row's queen


def column(bit: int) -> int:
    return bit.bit_length() - 1


def show() -> None:
    print(*map(column, queen))


# ----
def solve(row: int, cols: int, rise: int, fall: int) -> None:  # @start
    if row == n:  # @base
        return show()  # @solution
    hit = cols | rise | fall  # @mask @reject
    free = full & ~hit  # @free
    while free:  # @loop
        bit = free & -free  # @pick
        queen[row] = bit  # @place
        solve(row + 1, cols | bit,  # @call
            (rise | bit) >> 1,
            (fall | bit) << 1)
        free -= bit  # @backtrack
# ----


solve(0, 0, 0, 0)
