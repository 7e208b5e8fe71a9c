# Walls and Gates (LC 286). Target time: 15 minutes.
# Grade it with `kata grade walls_and_gates`. Stuck? `kata hint walls_and_gates`.


def wallsAndGates(rooms: list[list[int]]) -> None:
    """You are given a floor plan as a grid, in which -1 is a wall, 0 is a gate and
    2147483647 is an empty room. In one step, you move up, down, left or right
    to a cell that is not a wall.

    Write in each room the number of steps from it to the nearest gate. If no
    gate can be reached from a room, leave its value as it is. Modify the grid
    in place, and return nothing.

    Constraints:
      - The grid has 1 to 250 rows and 1 to 250 columns.
      - Every cell is -1, 0 or 2147483647, which is 2^31 - 1. There may be no
        gate.
      - NeetCode calls this problem Islands and Treasure. Its function name,
        islandsAndTreasure, works too.

    Examples:
      rooms = [[0, 2147483647, 2147483647, 2147483647], [2147483647, 2147483647,
          -1, 0]]
      wallsAndGates(rooms)
      -> [[0, 1, 2, 1], [1, 2, -1, 0]]
      The room at (0, 2) is two steps from either gate.

      rooms = [[2147483647, 0, -1, 2147483647]]
      wallsAndGates(rooms)
      -> [[1, 0, -1, 2147483647]]
      The wall cuts the last room off.
    """
    raise NotImplementedError
