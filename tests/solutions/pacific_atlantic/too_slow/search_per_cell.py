class Solution:
    def pacificAtlantic(self, heights: List[List[int]]) -> List[List[int]]:
        rows, cols = len(heights), len(heights[0])

        def reaches_both(row, col):
            stack, seen, pacific, atlantic = [(row, col)], {(row, col)}, False, False
            while stack and not (pacific and atlantic):
                r, c = stack.pop()
                pacific |= r == 0 or c == 0
                atlantic |= r == rows - 1 or c == cols - 1
                for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if 0 <= nr < rows and 0 <= nc < cols and (nr, nc) not in seen:
                        if heights[nr][nc] <= heights[r][c]:
                            seen.add((nr, nc))
                            stack.append((nr, nc))
            return pacific and atlantic

        return [[r, c] for r in range(rows) for c in range(cols) if reaches_both(r, c)]
