"""A search from each start in turn.

The first rotten orange gets the whole crate to itself, and reaches oranges
that a later one would have reached sooner. Keeping the least time for each
cell puts the answer right, but then every search costs the whole grid.

Fix: Put all the starts in the queue before the loop.

Why it matters: "From the nearest of many" is one search, not many. Seeing
that is what these problems are set to test.

Kata: rotting_oranges
Verdict: wrong
"""

from collections import deque

MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def orangesRotting(grid: list[list[int]]) -> int:
    rows, cols = len(grid), len(grid[0])
    cells = [(r, c) for r in range(rows) for c in range(cols)]
    starts = [(r, c, 0) for r, c in cells if grid[r][c] == 2]
    last = 0
    for start in starts:
        queue = deque([start])
        while queue:
            row, col, minute = queue.popleft()
            last = max(last, minute)
            for down, across in MOVES:
                r, c = row + down, col + across
                if 0 <= r < rows and 0 <= c < cols and grid[r][c] == 1:
                    grid[r][c] = 2
                    queue.append((r, c, minute + 1))
    return -1 if any(1 in row for row in grid) else last


# The fix:
# @@
# -     for start in starts:
# -         queue = deque([start])
# +     if starts:
# +         queue = deque(starts)
