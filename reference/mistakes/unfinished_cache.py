"""Caching a result while the search that it depends on is still running.

Memoization needs a graph with no cycles. On level ground, water flows from
A to B and from B back to A. When A's call visits B, B reads A's result,
which is not finished, and B's own result is then cached for good.

Fix: Reverse the search. Start from each ocean and go uphill, and record
only which cells you reach. That needs no result from a neighbor.

Why it matters: The code is correct whenever neighbors differ in height,
so it passes most examples. Before you add a cache to a DFS, ask whether
the graph can have a cycle.

Kata: pacific_atlantic
Verdict: wrong
"""


def pacificAtlantic(heights: list[list[int]]) -> list[list[int]]:
    rows, cols = len(heights), len(heights[0])
    cells = [(r, c) for r in range(rows) for c in range(cols)]
    height = {(r, c): heights[r][c] for r, c in cells}
    oceans: dict[tuple[int, int], int] = {}  # 1: Pacific, 2: Atlantic

    def shores(r: int, c: int) -> int:
        return (r == 0 or c == 0) + 2 * (r == rows - 1 or c == cols - 1)

    def flow(r: int, c: int) -> int:
        if (r, c) not in oceans:
            oceans[r, c] = shores(r, c)
            for cell in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if cell in height and height[cell] <= height[r, c]:
                    oceans[r, c] |= flow(*cell)
        return oceans[r, c]

    return [[r, c] for r, c in height if flow(r, c) == 3]


# The fix:
# @@
# -     def flow(r: int, c: int) -> int:
# -         if (r, c) not in oceans:
# -             oceans[r, c] = shores(r, c)
# +     def climb(r: int, c: int, ocean: int) -> None:
# +         if ocean & ~oceans.get((r, c), 0):
# +             oceans[r, c] = oceans.get((r, c), 0) | ocean
# @@
# -                 if cell in height and height[cell] <= height[r, c]:
# -                     oceans[r, c] |= flow(*cell)
# -         return oceans[r, c]
# +                 if cell in height and height[cell] >= height[r, c]:
# +                     climb(*cell, ocean)
# @@
# -     return [[r, c] for r, c in height if flow(r, c) == 3]
# +     for r, c in height:
# +         climb(r, c, shores(r, c))
# +     return [[r, c] for r, c in oceans if oceans[r, c] == 3]
