"""Changing the caller's input.

Marking cells in the grid itself saves a set, and leaves the caller with a
grid that is no longer theirs.

Fix: Ask whether you may, or mark a copy.

Why it matters: A second call on the same grid gives another answer. Saying
so before you do it shows that you have thought of the caller.

Kata: grid_path
Verdict: passed
"""

from collections import deque


def shortestPathBinaryMatrix(grid: list[list[int]]) -> int:
    n = len(grid)
    if grid[0][0] == 1:
        return -1
    grid[0][0] = 1
    queue = deque([(0, 0, 1)])
    while queue:
        row, col, cells = queue.popleft()
        if row == col == n - 1:
            return cells
        for r in range(max(row - 1, 0), min(row + 2, n)):
            for c in range(max(col - 1, 0), min(col + 2, n)):
                if grid[r][c] == 0:
                    grid[r][c] = 1
                    queue.append((r, c, cells + 1))
    return -1


# The fix:
# @@
#       n = len(grid)
# +     grid = [list(row) for row in grid]
