from collections import deque


def maxAreaOfIsland(grid):
    land = {(y, x) for y, line in enumerate(grid) for x, value in enumerate(line) if value}
    best = 0
    for y in range(len(grid)):
        for x in range(len(grid[0])):
            if (y, x) in land:
                land.remove((y, x))
                todo, size = deque([(y, x)]), 0
                while todo:
                    y, x = todo.popleft()
                    size += 1
                    for cell in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
                        if cell in land:
                            land.remove(cell)
                            todo.append(cell)
                best = max(best, size)
    return best
