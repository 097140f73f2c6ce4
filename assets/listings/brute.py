"""N queens by brute force: every order of the columns, tested only when the board is full.

Run it as `python3 brute.py 8`. The code pane shows the part between the two lines of dashes,
and lights the line that is tagged with the current event.
"""

import sys

n = int(sys.argv[1]) if len(sys.argv) > 1 else 8
cols: list[int] = []  # cols[r] is the column of the queen in row r


def any_clash() -> bool:
    return any(abs(cols[a] - cols[b]) == a - b for a in range(n) for b in range(a))


def show() -> None:
    print(*cols)


# ----
def solve(row: int) -> None:  # @start
    if row == n:  # @base
        if any_clash(): return  # @look @dead-end
        return show()  # @solution
    for col in range(n):  # @loop
        if col not in cols:  # @test
            cols.append(col)  # @place
            solve(row + 1)  # @call
            cols.pop()  # @backtrack
# ----


solve(0)
