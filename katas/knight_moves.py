# A knight's moves (LC 1197), par 15 minutes.
# Grade it with `kata grade knight_moves`. Stuck? `kata hint knight_moves`.


def minKnightMoves(x: int, y: int) -> int:
    """A knight stands at (0, 0) on a chessboard that goes on for ever in every
    direction. A move takes it two squares along one axis, and one square along
    the other.

    Return the fewest moves that bring it to (x, y). Every square can be
    reached.

    Limits:
      - x and y are whole numbers, of either sign.
      - abs(x) + abs(y) is at most 300.

    Examples:
      minKnightMoves(-1, 2)
      -> 1
      One move.

      minKnightMoves(4, 1)
      -> 3
      By way of (1, 2) and (3, 3).
    """
    raise NotImplementedError
