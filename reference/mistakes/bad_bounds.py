"""A bound that lets an index out.

The test keeps an index below the grid's size, but not at 0 or above.
Python takes grid[-1] from the other end and raises no error, so the search
steps off one edge and comes in at the opposite one.

Fix: Test both ends of each index, rows against the number of rows and
columns against the number of columns.

Why it matters: Bounds are the first thing that an interviewer reads in
grid code, and square examples hide a swap of the two sizes.

Kata: rotting_oranges
Verdict: wrong
"""

from collections import deque

MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def orangesRotting(grid: list[list[int]]) -> int:
    rows, cols = len(grid), len(grid[0])
    cells = [(r, c) for r in range(rows) for c in range(cols)]
    queue = deque((r, c, 0) for r, c in cells if grid[r][c] == 2)
    minute = 0
    while queue:
        row, col, minute = queue.popleft()
        for down, across in MOVES:
            r, c = row + down, col + across
            if 0 <= r < rows and c < cols and grid[r][c] == 1:
                grid[r][c] = 2
                queue.append((r, c, minute + 1))
    return -1 if any(1 in row for row in grid) else minute


# The fix:
# @@
# -             if 0 <= r < rows and c < cols and grid[r][c] == 1:
# +             if 0 <= r < rows and 0 <= c < cols and grid[r][c] == 1:
