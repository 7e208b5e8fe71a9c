"""Breadth-first search over a cell together with the breaks that are left.

Invariant: `most_left` holds the best budget with which a cell has been queued. A later visit is
no nearer, so it is worth making only with more left. O(cells * k).
"""

from collections import deque


def shortestPath(grid: list[list[int]], k: int) -> int:
    rows, cols = len(grid), len(grid[0])
    most_left = {(0, 0): k}
    queue = deque([(0, 0, k, 0)])
    while queue:
        row, col, left, steps = queue.popleft()
        if (row, col) == (rows - 1, cols - 1):
            return steps
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < rows and 0 <= c < cols:
                budget = left - grid[r][c]
                if budget > most_left.get((r, c), -1):
                    most_left[r, c] = budget
                    queue.append((r, c, budget, steps + 1))
    return -1
