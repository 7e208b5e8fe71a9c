class Solution:
    def floodFill(self, image: List[List[int]], sr: int, sc: int, color: int) -> List[List[int]]:
        result, seen = [row[:] for row in image], set()

        def paint(r, c):
            seen.add((r, c))
            result[r][c] = color
            for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= nr < len(image) and 0 <= nc < len(image[0]) and (nr, nc) not in seen:
                    if image[nr][nc] == image[sr][sc]:
                        paint(nr, nc)

        paint(sr, sc)
        return result
