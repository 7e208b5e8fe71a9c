# The sliding puzzle (LC 773), par 20 minutes.
# Grade it with `kata grade sliding_puzzle`. Stuck? `kata hint sliding_puzzle`.


def slidingPuzzle(board: list[list[int]]) -> int:
    """A tray of two rows and three columns holds the tiles 1 to 5, and a gap that
    is written as 0. A move slides a tile that shares a side with the gap into
    it.

    Return the fewest moves after which the rows read [1, 2, 3] and [4, 5, 0],
    or -1 if no moves do that.

    Limits:
      - The board is 2 by 3, and holds each of 0 to 5 once.
      - It may be solved already.

    Examples:
      slidingPuzzle([[1, 0, 3], [4, 2, 5]])
      -> 2
      Slide 2 up, then 5 to the left.

      slidingPuzzle([[2, 1, 3], [4, 5, 0]])
      -> -1
      Two tiles can never just change places.
    """
    raise NotImplementedError
