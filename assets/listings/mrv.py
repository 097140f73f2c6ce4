"""N queens by minimum remaining values: always fill the row with the fewest safe squares.

Run it as `python3 mrv.py 8`. The code pane shows the part between the two lines of dashes,
and lights the line that is tagged with the current event.
"""

import sys

n = int(sys.argv[1]) if len(sys.argv) > 1 else 8
cols: dict[int, int] = {}  # the column of the queen in each filled row


def safe(row: int) -> list[int]:
    """The columns of `row` that no queen attacks."""
    return [
        col
        for col in range(n)
        if all(abs(col - c) not in (0, abs(row - r)) for r, c in cols.items())
    ]


def tightest_row() -> int:
    unfilled = (row for row in range(n) if row not in cols)
    return min(unfilled, key=lambda row: len(safe(row)))


def show() -> None:
    print(*(cols[row] for row in range(n)))


# ----
def solve() -> None:  # @start
    if len(cols) == n:  # @base
        return show()  # @solution
    row = tightest_row()  # @choose
    if not safe(row): return  # @look @dead-end
    for col in safe(row):  # @loop
        cols[row] = col  # @place
        solve()  # @call
        del cols[row]  # @backtrack
# ----


solve()
