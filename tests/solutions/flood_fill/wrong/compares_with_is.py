from collections import deque


def floodFill(image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
    rows, cols = len(image), len(image[0])
    old_color = image[sr][sc]
    if old_color == color:
        return image
    image[sr][sc] = color
    queue = deque([(sr, sc)])
    while queue:
        row, col = queue.popleft()
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < rows and 0 <= c < cols and image[r][c] is old_color:
                image[r][c] = color
                queue.append((r, c))
    return image
