"""N queens with an explicit stack, and no recursion.

Run it as `python3 stack.py 8`. The code pane shows the part between the two lines of dashes,
and lights the line that is tagged with the current event.
"""

import sys

n = int(sys.argv[1]) if len(sys.argv) > 1 else 8
cell = [0] * n  # cell[r] is the column of the queen in row r
top = -1  # the last cell in use


def push(col: int) -> None:
    global top
    top += 1
    cell[top] = col


def pop() -> int:
    global top
    top -= 1
    return cell[top + 1]


def attacked(row: int, col: int) -> bool:
    return any(abs(col - cell[r]) in (0, row - r) for r in range(row))


def show() -> None:
    print(*cell)


# ----
def solve() -> None:  # @start
    col = 0  # @begin
    while col < n or top >= 0:  # @loop
        if col == n:  # @row-end
            col = pop() + 1  # @backtrack
        elif attacked(top + 1, col):  # @test @reject
            col += 1  # @next-col
        else:
            push(col)  # @place
            col = 0  # @first-col
            if top == n - 1:  # @base
                show()  # @solution
                col = n  # @leave
# ----


solve()
