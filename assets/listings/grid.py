"""N queens on a board of 0 and 1, with three scans from each square.

Run it as `python3 grid.py 8`. The code pane shows the part between the two lines of dashes,
and lights the line that is tagged with the current event.
"""

import sys

n = int(sys.argv[1]) if len(sys.argv) > 1 else 8
board = [[0] * n for _ in range(n)]


def scan(row: int, col: int, sideways: int) -> bool:
    """Whether there is a queen on the way up, going this far sideways with each row."""
    while row >= 0 and 0 <= col < n:
        if board[row][col] == 1:
            return True
        row, col = row - 1, col + sideways
    return False


def show() -> None:
    print(*(line.index(1) for line in board))


# ----
def solve(row: int) -> None:  # @start
    if row == n:  # @base
        return show()  # @solution
    for col in range(n):  # @loop
        if ok(row, col):  # @test
            board[row][col] = 1  # @place
            solve(row + 1)  # @call
            board[row][col] = 0  # @backtrack


def ok(row: int, col: int) -> bool:
    if scan(row, col, 0):  # @up
        return False
    if scan(row, col, -1):  # @up-left
        return False
    if scan(row, col, +1):  # @up-right
        return False
    return True
# ----


solve(0)
