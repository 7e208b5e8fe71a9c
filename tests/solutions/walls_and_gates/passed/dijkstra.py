class Solution:
    def islandsAndTreasure(self, grid: List[List[int]]) -> None:
        rows, cols = len(grid), len(grid[0])
        heap = [(0, r, c) for r in range(rows) for c in range(cols) if grid[r][c] == 0]
        done = set()
        while heap:
            steps, r, c = heapq.heappop(heap)
            if (r, c) in done:
                continue
            done.add((r, c))
            grid[r][c] = steps
            for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] != -1:
                    if (nr, nc) not in done:
                        heapq.heappush(heap, (steps + 1, nr, nc))
