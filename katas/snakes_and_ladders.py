# Snakes and ladders (LC 909), par 20 minutes.
# Grade it with `kata grade snakes_and_ladders`. Stuck? `kata hint snakes_and_ladders`.


def snakesAndLadders(board: list[list[int]]) -> int:
    """The squares of an n by n board are numbered from 1 to n * n. Square 1 is at
    the bottom left. The numbers run to the right along the bottom row, to the
    left along the row above it, and so on up. board[0] is the top row.

    You start on square 1. In a move you go forward 1 to 6 squares, as you
    choose, but not past the last. If board holds a number other than -1 there,
    you must jump to the square of that number. The move then ends, even if
    another jump begins where you land.

    Return the fewest moves that take you to square n * n, or -1 if none do.

    Limits:
      - n is from 2 to 20.
      - Every cell is -1, or a square from 1 to n * n.
      - No jump begins on the first square or the last.

    Examples:
      snakesAndLadders([[-1, -1, 2, -1], [-1, -1, -1, -1], [-1, -1, -1, -1],
          [-1, -1, 10, -1]])
      -> 2
      Roll 2 and jump from 3 to 10. Then roll 6.

      snakesAndLadders([[1, -1, -1], [1, 1, 1], [-1, 1, 1]])
      -> -1
      Every roll leads back to square 1.
    """
    raise NotImplementedError
