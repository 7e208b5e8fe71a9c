from collections import deque


def floodFill(image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
    rows, cols = len(image), len(image[0])
    old_color = image[sr][sc]
    if old_color == color:  # painting would mark nothing, and the search would never end
        return image
    queue = deque([(sr, sc)])
    while queue:
        row, col = queue.popleft()
        image[row][col] = color
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < rows and 0 <= c < cols and image[r][c] == old_color:
                queue.append((r, c))
    return image
