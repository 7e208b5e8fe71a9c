# Across a grid (LC 1091), par 12 minutes.
# Grade it with `kata grade grid_path`. Stuck? `kata hint grid_path`.


def shortestPathBinaryMatrix(grid: list[list[int]]) -> int:
    """A floor is a square grid in which 0 is an open cell and 1 a shut one. A
    robot stands on open cells only. It moves like a chess king: to any cell
    that shares a side or a corner with its own, even between two shut cells.

    Return the fewest cells on a path from the top left cell to the bottom right
    one, counting both, or -1 if there is no such path.

    Limits:
      - The grid is n by n, with n from 1 to 100.
      - Every cell is 0 or 1. The two corners may be shut too.

    Examples:
      shortestPathBinaryMatrix([[0, 1, 1], [0, 1, 0], [1, 0, 0]])
      -> 4
      Down, down and right, then right.

      shortestPathBinaryMatrix([[0, 0], [0, 1]])
      -> -1
      The last cell is shut.
    """
    raise NotImplementedError
