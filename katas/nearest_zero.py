# The nearest zero (LC 542), par 15 minutes.
# Grade it with `kata grade nearest_zero`. Stuck? `kata hint nearest_zero`.


def updateMatrix(mat: list[list[int]]) -> list[list[int]]:
    """A grid holds 0s and 1s. A step leads from any cell to one that shares a side
    with it, whatever the two hold.

    Return a grid of the same size that gives, for each cell, the fewest steps
    from there to a 0.

    Limits:
      - There are 1 to 10,000 cells, which may all lie in one row or column.
      - Every cell is 0 or 1, and at least one is 0.
      - You may change mat, and return it.

    Examples:
      updateMatrix([[1, 1, 0], [1, 1, 1]])
      -> [[2, 1, 0], [3, 2, 1]]
      The bottom left cell is three steps from the 0.

      updateMatrix([[0, 1, 1, 1, 0]])
      -> [[0, 1, 2, 1, 0]]
      Each cell goes by the 0 that is nearer.
    """
    raise NotImplementedError
