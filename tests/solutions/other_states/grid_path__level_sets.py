def shortestPathBinaryMatrix(grid):
    n = len(grid)
    free = {(r, c) for r in range(n) for c in range(n) if grid[r][c] == 0}
    layer = {(0, 0)} & free
    length = 1
    while layer:
        if (n - 1, n - 1) in layer:
            return length
        free -= layer
        layer = {(r + a, c + b) for r, c in layer for a in (-1, 0, 1) for b in (-1, 0, 1)} & free
        length += 1
    return -1
