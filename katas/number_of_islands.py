# Number of Islands (LC 200). Target time: 12 minutes.
# Grade it with `kata grade number_of_islands`. Stuck? `kata hint number_of_islands`.


def numIslands(grid: list[list[str]]) -> int:
    """You are given a map as a grid of characters, in which "1" is land and "0" is
    water. Two land cells belong to the same island if you can walk from one to
    the other over land, moving up, down, left or right. Everything outside the
    grid is water.

    Return the number of islands.

    Constraints:
      - The grid has 1 to 300 rows and 1 to 300 columns.
      - Every cell is the character "0" or "1", not a number.
      - You may modify the grid.

    Examples:
      numIslands([['1', '1', '0', '1'], ['1', '1', '0', '1'], ['0', '1', '0',
          '0']])
      -> 2
      One island has five cells, and the one on the right has two.

      numIslands([['1', '0'], ['0', '1']])
      -> 2
      Cells that touch at a corner are not joined.

      numIslands([['0', '0', '0']])
      -> 0
      There is no land.
    """
    raise NotImplementedError
