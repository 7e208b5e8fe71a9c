# Surrounded Regions (LC 130). Target time: 15 minutes.
# Grade it with `kata grade surrounded_regions`. Stuck? `kata hint surrounded_regions`.


def solve(board: list[list[str]]) -> None:
    """You are given a board of the letters "X" and "O". Two "O" cells belong to
    the same region if you can get from one to the other over "O" cells, moving
    up, down, left or right. A region is surrounded if none of its cells is on
    the border of the board.

    Change every cell of every surrounded region to "X". Modify the board in
    place, and return nothing.

    Constraints:
      - The board has 1 to 200 rows and 1 to 200 columns.
      - Every cell is "X" or the capital letter "O".

    Examples:
      board = [['X', 'X', 'X', 'X', 'X'], ['X', 'O', 'X', 'O', 'O'], ['X', 'O',
          'X', 'O', 'O'], ['X', 'X', 'X', 'X', 'X']]
      solve(board)
      -> [['X', 'X', 'X', 'X', 'X'], ['X', 'X', 'X', 'O', 'O'], ['X', 'X', 'X',
          'O', 'O'], ['X', 'X', 'X', 'X', 'X']]
      The region on the left is surrounded. The one on the right reaches the
          border.

      board = [['O', 'X', 'X'], ['X', 'O', 'X'], ['X', 'X', 'X']]
      solve(board)
      -> [['O', 'X', 'X'], ['X', 'X', 'X'], ['X', 'X', 'X']]
      The center is surrounded, because cells that touch at a corner are not
          connected.
    """
    raise NotImplementedError
