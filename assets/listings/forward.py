"""N queens with forward checking: give up as soon as any row has no safe square.

Run it as `python3 forward.py 8`. The code pane shows the part between the two lines of dashes,
and lights the line that is tagged with the current event.
"""

import sys

n = int(sys.argv[1]) if len(sys.argv) > 1 else 8
cols: list[int] = []  # cols[r] is the column of the queen in row r


def safe(row: int) -> list[int]:
    """The columns of `row` that no queen attacks."""
    return [
        col
        for col in range(n)
        if all(abs(col - c) not in (0, row - r) for r, c in enumerate(cols))
    ]


def show() -> None:
    print(*cols)


# ----
def solve(row: int) -> None:  # @start
    if row == n:  # @base
        return show()  # @solution
    for r in range(row, n):  # @ahead
        if not safe(r): return  # @look @dead-end
    for col in safe(row):  # @loop
        cols.append(col)  # @place
        solve(row + 1)  # @call
        cols.pop()  # @backtrack
# ----


solve(0)
