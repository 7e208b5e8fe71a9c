# Max Area of Island (LC 695). Target time: 12 minutes.
# Grade it with `kata grade max_area_of_island`. Stuck? `kata hint max_area_of_island`.


def maxAreaOfIsland(grid: list[list[int]]) -> int:
    """You are given a map as a grid of numbers, in which 1 is land and 0 is water.
    Two land cells belong to the same island if you can walk from one to the
    other over land, moving up, down, left or right. The area of an island is
    its number of cells.

    Return the area of the largest island, or 0 if there is no land.

    Constraints:
      - The grid has 1 to 50 rows and 1 to 50 columns.
      - Every cell is 0 or 1.
      - You may modify the grid.

    Examples:
      maxAreaOfIsland([[1, 0, 1, 1], [1, 0, 1, 1], [0, 0, 1, 0]])
      -> 5
      The islands have areas 2 and 5.

      maxAreaOfIsland([[0, 1], [1, 0]])
      -> 1
      Cells that touch at a corner are not joined.

      maxAreaOfIsland([[0, 0]])
      -> 0
      There is no land.
    """
    raise NotImplementedError
