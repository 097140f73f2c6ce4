"""N queens by recursion, with an array for the columns and one for the diagonals each way.

Run it as `python3 arrays.py 8`. The code pane shows the part between the two lines of dashes,
and lights the line that is tagged with the current event.
"""

import sys

n = int(sys.argv[1]) if len(sys.argv) > 1 else 8
cols = [0] * n  # cols[r] is the column of the queen in row r
column = [False] * n
rise = [False] * (2 * n - 1)
fall = [False] * (2 * n - 1)


def show(rows: int) -> None:
    print(*cols[:rows])


# ----
def solve(row: int) -> None:  # @start
    if row == n:  # @base
        return show(row)  # @solution
    for col in range(n):  # @loop
        if ok(row, col):  # @test
            cols[row] = col  # @record
            mark(row, col, True)  # @place
            solve(row + 1)  # @call
            mark(row, col, False)  # @backtrack


def ok(row: int, col: int) -> bool:
    hit = column[col]  # @column
    hit |= rise[row + col]  # @rising
    hit |= fall[row - col + n - 1]  # @falling
    return not hit


def mark(row: int, col: int, on: bool) -> None:
    column[col] = on
    rise[row + col] = on
    fall[row - col + n - 1] = on
# ----

# Each bug names the line that it strikes out, and what it has there instead.
# bug no-undo @backtrack:
# bug diagonals-not-undone @backtrack: column[col] = False
# bug columns-untested @column: hit = False
# bug rising-diagonal-untested @rising:
# bug falling-diagonal-untested @falling:
# bug diagonals-untested @test: if not column[col]:
# bug only-row-above-tested @test: if (row == 0 or \n abs(cols[row - 1] - col) > 1):
# bug last-column-skipped @loop: for col in range(n - 1):
# bug last-row-skipped @base: if row == n - 1:
# bug never-resumes @call: return solve(row + 1)
# bug stopped-at-first @solution: show(row); exit()


solve(0)
