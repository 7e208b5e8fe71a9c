"""What the tests check knight_moves against."""

from tests.catalog.cross_check import CrossCheck
from tests.diagnosis.matrix.plain import SEARCH, PlainSolution


def solve(x, y):
    """Use the closed form, which has two exceptions."""
    x, y = sorted((abs(x), abs(y)), reverse=True)
    least = max(-(-x // 2), -(-(x + y) // 3))
    return {(1, 0): 3, (2, 2): 4}.get((x, y), least + (least + x + y) % 2)


def draw(rng):
    return (rng.randint(-12, 12), rng.randint(-12, 12))


PLAIN = PlainSolution(
    "x, y",
    """starts, is_goal = [(0, 0)], (abs(x), abs(y)).__eq__
def neighbors(square):
    near = [(square[0] + a, square[1] + b) for a, b in MOVES]
    return [(a, b) for a, b in near if -3 < a < abs(x) + 3 and -3 < b < abs(y) + 3]
"""
    + SEARCH,
    slots={"MOVES": "[(1, 2), (2, 1), (-1, -2), (-2, -1), (-1, 2), (1, -2), (-2, 1), (2, -1)]"},
    bugs={"move-gap": [(", (2, -1)", "")]},
)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={"300 -1": "from 0 to 300, but is 301"},
    caps={"depth": 149},
    plain=PLAIN,
)
