"""N queens by recursion, with an array of columns.

Run it as `python3 recursive.py 8`. The code pane shows the part between the two lines of dashes,
and lights the line that is tagged with the current event.
"""

import sys

n = int(sys.argv[1]) if len(sys.argv) > 1 else 8
cols: list[int] = []  # cols[r] is the column of the queen in row r


def show() -> None:
    print(*cols)


# ----
def solve(row: int) -> None:  # @start
    if row == n:  # @base
        return show()  # @solution
    for col in range(n):  # @loop
        if ok(row, col):  # @test
            cols.append(col)  # @place
            solve(row + 1)  # @call
            cols.pop()  # @backtrack


def ok(row: int, col: int) -> bool:
    for r, c in enumerate(cols):
        if c == col:  # @column
            return False
        if abs(col - c) == row - r:  # @diagonal
            return False
    return True
# ----


solve(0)
