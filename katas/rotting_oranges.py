# Rotting oranges (LC 994), par 12 minutes.
# Grade it with `kata grade rotting_oranges`. Stuck? `kata hint rotting_oranges`.


def orangesRotting(grid: list[list[int]]) -> int:
    """A crate is a grid in which 0 is an empty place, 1 a fresh orange and 2 a
    rotten one. Once a minute, all the fresh oranges that share a side with a
    rotten one turn rotten together.

    Return the number of minutes after which no fresh orange is left, or -1 if
    one stays fresh for ever.

    Limits:
      - The grid has 1 to 10 rows, and 1 to 10 columns.
      - Every cell is 0, 1 or 2. There may be no orange at all.

    Examples:
      orangesRotting([[2, 1, 1], [0, 0, 1], [2, 1, 1]])
      -> 3
      The middle right one rots last.

      orangesRotting([[2, 0], [0, 1]])
      -> -1
      Rot does not cross a corner.

      orangesRotting([[0, 2, 2]])
      -> 0
      Nothing is fresh to begin with.
    """
    raise NotImplementedError
