"""Marks that leave out a part of the state.

A cell is marked by whichever route gets there first. A later route that has
broken fewer walls is turned away, though only it could have gone on.

Fix: Mark all that the rest of the way depends on: the cell with its budget,
or with its keys.

Why it matters: Choosing the state is the whole of such a problem. Say what
one state is before you write the loop.

Kata: obstacle_path
Verdict: wrong
"""

from collections import deque

MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def shortestPath(grid: list[list[int]], k: int) -> int:
    rows, cols = len(grid), len(grid[0])
    seen: set[tuple[int, ...]] = {(0, 0)}
    queue = deque([(0, 0, k, 0)])
    while queue:
        row, col, left, steps = queue.popleft()
        if (row, col) == (rows - 1, cols - 1):
            return steps
        for down, across in MOVES:
            r, c = row + down, col + across
            if 0 <= r < rows and 0 <= c < cols and left >= grid[r][c]:
                rest = left - grid[r][c]
                if (r, c) not in seen:
                    seen.add((r, c))
                    queue.append((r, c, rest, steps + 1))
    return -1


# The fix:
# @@
# -     seen: set[tuple[int, ...]] = {(0, 0)}
# +     seen: set[tuple[int, ...]] = {(0, 0, k)}
# @@
# -                 if (r, c) not in seen:
# -                     seen.add((r, c))
# +                 if (r, c, rest) not in seen:
# +                     seen.add((r, c, rest))
