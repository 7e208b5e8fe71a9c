from collections import deque
from typing import List


class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        rows, cols = len(grid), len(grid[0])
        if k >= rows + cols - 2:
            return rows + cols - 2

        best_budget = [[-1] * cols for _ in range(rows)]
        best_budget[0][0] = k
        walkers = deque([(0, 0, k, 0)])
        while walkers:
            row, col, budget, steps = walkers.popleft()
            if (row, col) == (rows - 1, cols - 1):
                return steps
            for r, c in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)):
                if not (0 <= r < rows and 0 <= c < cols):
                    continue
                left = budget - grid[r][c]
                if left > best_budget[r][c]:
                    best_budget[r][c] = left
                    walkers.append((r, c, left, steps + 1))
        return -1
