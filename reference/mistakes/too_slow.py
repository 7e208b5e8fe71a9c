"""Too much work, with no proved cause.

The finding says how the work grows, and which loop does most of it. In this
example, a cell rises by 1 per visit until it has a lower neighbor, so it is
visited once for each step of its distance.

Fix: Count how often that loop handles one state. In BFS, the answer is once.

Why it matters: State the complexity before you write the code. With 10,000
cells, anything quadratic is 100 million steps.

Kata: nearest_zero
Verdict: too_slow
"""

from collections import deque

MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def updateMatrix(mat: list[list[int]]) -> list[list[int]]:
    rows, cols = len(mat), len(mat[0])
    cells = {(r, c) for r in range(rows) for c in range(cols)}
    queue = deque((r, c) for r, c in cells if mat[r][c])
    while queue:
        row, col = queue.popleft()
        near = cells & {(row + dr, col + dc) for dr, dc in MOVES}
        if all(mat[r][c] >= mat[row][col] for r, c in near):
            mat[row][col] += 1
            queue.append((row, col))
    return mat


# The fix:
# @@
# -     queue = deque((r, c) for r, c in cells if mat[r][c])
# +     queue = deque((r, c) for r, c in cells if not mat[r][c])
# +     cells -= set(queue)
# @@
# -         if all(mat[r][c] >= mat[row][col] for r, c in near):
# -             mat[row][col] += 1
# -             queue.append((row, col))
# +         cells -= near
# +         for r, c in near:
# +             mat[r][c] = mat[row][col] + 1
# +             queue.append((r, c))
