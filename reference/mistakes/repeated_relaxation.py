"""Correcting distances again and again.

DFS often reaches a cell by a long path first. Each time a shorter path
arrives, everything beyond that cell is explored again. Sweeping the whole
grid until nothing changes wastes work in the same way.

Fix: Use BFS. It reaches each cell by a shortest path first, so the first
distance is final, and each cell is expanded once.

Why it matters: The answers are right, so small tests pass. But the work is
at least quadratic in the number of cells, where BFS is linear.

Kata: grid_path
Verdict: too_slow
"""

from itertools import product

MOVES = list(product((-1, 0, 1), repeat=2))


def shortestPathBinaryMatrix(grid: list[list[int]]) -> int:
    n = len(grid)
    if grid[0][0]:
        return -1
    best = {(0, 0): 1}

    def expand(row: int, col: int) -> None:
        for down, across in MOVES:
            r, c = row + down, col + across
            if not (0 <= r < n and 0 <= c < n) or grid[r][c]:
                continue
            if (r, c) not in best or best[r, c] > best[row, col] + 1:
                best[r, c] = best[row, col] + 1
                expand(r, c)

    expand(0, 0)
    return best.get((n - 1, n - 1), -1)


# The fix:
# @@
# -             if (r, c) not in best or best[r, c] > best[row, col] + 1:
# +             if (r, c) not in best:
# @@
# -                 expand(r, c)
# +                 queue.append((r, c))
# @@
# -     expand(0, 0)
# +     queue = [(0, 0)]
# +     for row, col in queue:
# +         expand(row, col)
