# Pacific Atlantic Water Flow (LC 417). Target time: 20 minutes.
# Grade it with `kata grade pacific_atlantic`. Stuck? `kata hint pacific_atlantic`.


def pacificAtlantic(heights: list[list[int]]) -> list[list[int]]:
    """You are given the height of each cell of a rectangular island. The Pacific
    Ocean lies along its top and left sides, and the Atlantic Ocean along its
    bottom and right sides.

    Rain flows from a cell to the cell above, below, left or right of it, if
    that cell is no higher. From a cell on a side of the island, it also flows
    into the ocean on that side.

    Return [row, column] for each cell from which rain can reach both oceans.
    List each such cell once, in any order.

    Constraints:
      - The grid has 1 to 200 rows and 1 to 200 columns.
      - Every height is from 0 to 100,000.

    Examples:
      pacificAtlantic([[1, 2, 3], [2, 4, 4], [3, 1, 5]])
      -> [[0, 2], [1, 1], [1, 2], [2, 0], [2, 2]]
      Rain on (1, 1) reaches the Pacific through (0, 1), and the Atlantic
          through (2, 1). Rain on (0, 1) reaches only the Pacific.

      pacificAtlantic([[6, 6], [6, 6]])
      -> [[0, 0], [0, 1], [1, 0], [1, 1]]
      Rain also flows between cells of equal height.
    """
    raise NotImplementedError
