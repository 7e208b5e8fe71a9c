class Solution:
    def pacificAtlantic(self, heights: List[List[int]]) -> List[List[int]]:
        rows, cols = len(heights), len(heights[0])
        pacific, atlantic = set(), set()

        def climb(r, c, seen, lowest):
            if 0 <= r < rows and 0 <= c < cols and (r, c) not in seen and heights[r][c] >= lowest:
                seen.add((r, c))
                for a, b in (1, 0), (-1, 0), (0, 1), (0, -1):
                    climb(r + a, c + b, seen, heights[r][c])

        for r in range(rows):
            climb(r, 0, pacific, 0)
            climb(r, cols - 1, atlantic, 0)
        for c in range(cols):
            climb(0, c, pacific, 0)
            climb(rows - 1, c, atlantic, 0)
        return list(pacific & atlantic)
