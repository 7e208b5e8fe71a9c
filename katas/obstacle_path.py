# Through the walls (LC 1293), par 20 minutes.
# Grade it with `kata grade obstacle_path`. Stuck? `kata hint obstacle_path`.


def shortestPath(grid: list[list[int]], k: int) -> int:
    """A yard is a grid in which 0 is open ground and 1 a wall. A step leads to a
    cell that shares a side with yours. You may step into a wall by breaking it,
    but at most k times in all.

    Return the fewest steps from the top left cell to the bottom right one, or
    -1 if you cannot get there.

    Limits:
      - The grid has 1 to 40 rows and columns, of 0s and 1s. Both ends are 0.
      - k is at least 1, and at most the number of cells.

    Examples:
      shortestPath([[0, 1, 0], [1, 1, 0], [0, 1, 0]], 1)
      -> 4
      Break the wall in the top row.

      shortestPath([[0, 1, 1, 0]], 1)
      -> -1
      It would take two.
    """
    raise NotImplementedError
