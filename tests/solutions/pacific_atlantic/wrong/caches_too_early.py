class Solution:
    def pacificAtlantic(self, heights: List[List[int]]) -> List[List[int]]:
        rows, cols, oceans = len(heights), len(heights[0]), {}

        def flow(r, c):
            if (r, c) not in oceans:
                oceans[r, c] = (r == 0 or c == 0) + 2 * (r == rows - 1 or c == cols - 1)
                for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if 0 <= nr < rows and 0 <= nc < cols and heights[nr][nc] <= heights[r][c]:
                        oceans[r, c] |= flow(nr, nc)
            return oceans[r, c]

        return [[r, c] for r in range(rows) for c in range(cols) if flow(r, c) == 3]
