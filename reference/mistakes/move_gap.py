"""Leaving out a move.

The list of directions lacks one that the problem allows. On an open grid it
is never needed, so most inputs still come out right. A winding corridor
needs them all.

Fix: List every move, or make them with two loops over -1, 0 and 1.

Why it matters: "The goal is down and to the right" is a guess about the
input. An interviewer will draw the corridor that doubles back.

Kata: grid_path
Verdict: wrong
"""

from collections import deque

MOVES = [(0, 1), (1, 0), (1, 1), (0, -1), (-1, 0), (1, -1), (-1, 1)]


def shortestPathBinaryMatrix(grid: list[list[int]]) -> int:
    n = len(grid)
    if grid[0][0]:
        return -1
    grid[0][0] = 1
    queue = deque([(0, 0, 1)])
    while queue:
        row, col, cells = queue.popleft()
        if row == col == n - 1:
            return cells
        for down, across in MOVES:
            r, c = row + down, col + across
            if 0 <= r < n and 0 <= c < n and not grid[r][c]:
                grid[r][c] = 1
                queue.append((r, c, cells + 1))
    return -1


# The fix:
# @@
#   MOVES = [(0, 1), (1, 0), (1, 1), (0, -1), (-1, 0), (1, -1), (-1, 1)]
# + MOVES += [(-1, -1)]
