from collections import deque

class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        q = deque([(0, 0, 1)])
        seen = set()
        while q:
            r, c, d = q.popleft()
            if not (0 <= r < n and 0 <= c < n) or grid[r][c] or (r, c) in seen:
                continue
            seen.add((r, c))
            if r == c == n - 1:
                return d
            for a in (-1, 0, 1):
                for b in (-1, 0, 1):
                    q.append((r + a, c + b, d + 1))
        return -1
