"""LC 542: 01 Matrix."""

from collections.abc import Iterable
from itertools import product
from random import Random

from graders.catalog.base.answers import DistanceTable
from graders.catalog.base.cases import Case, ScalingInputs, fixed_case
from graders.catalog.base.grid_cases import small_grids
from graders.catalog.base.hints import HintList, Milestone
from graders.catalog.base.kata import (
    Example,
    Family,
    Kata,
    ProblemStatement,
    ResourceLimits,
    StudyList,
    Summary,
)
from graders.catalog.base.signature import MATRIX, Signature
from graders.graphs.graph import Graph, targets
from graders.inputs.base import Args, Cell
from graders.inputs.grids import Grids, cells_of
from graders.inputs.limits import Violations, check_number
from graders.inputs.mazes import Walls, carved, filled, moves_among, scattered

_MAX_CELLS = 10_000
_ROW, _SQUARE, _HALF_ZEROS = "cells in a row", "cells per side", "cells in a row that is half 0s"


class _Matrices(Grids):
    example = "[[1,1,0],[1,1,1]]"
    longest_side = _MAX_CELLS
    wall = None

    def violations(self, args: Args) -> Violations:
        yield from super().violations(args)
        cells = len(args[0]) * len(args[0][0])
        yield from check_number("The number of cells", cells, range(1, _MAX_CELLS + 1))
        if not any(0 in row for row in args[0]):
            yield "At least one cell must be 0."

    def from_walls(self, walls: Walls, rng: Random) -> Args:
        share = rng.choice((0, 0, 0.3, 1))
        matrix = [[int(not wall or rng.random() >= share) for wall in row] for row in walls]
        rng.choice(matrix)[rng.randrange(len(walls[0]))] = 0
        return (matrix,)


def _graph(args: Args) -> Graph:
    cells = set(cells_of(args[0], range(2)))
    moves = moves_among(cells)
    return Graph(cells_of(args[0], [0]), targets(moves), None, places=cells, moves=moves)


def _ones(height: int, width: int, *zeros: Cell) -> Args:
    return (carved(height, width, zeros),)


def _cases() -> Iterable[Case]:
    corners = [_ones(4, 6, corner) for corner in product((0, 3), (0, 5))]
    yield from small_grids(_Matrices())
    yield fixed_case("a zero in one corner", *corners, _ones(4, 4, (0, 3)))
    yield Case("one zero in 100 by 100", _one_zero, 1.5, plotted_on=_SQUARE)
    yield Case("10,000 cells in a line", _lines, 1.5, plotted_on=_ROW)
    yield Case("many zeros in 100 by 100", _many_zeros, 1.5, plotted_on=_HALF_ZEROS)


def _one_zero(rng: Random) -> list[Args]:
    return [_ones(100, 100, corner) for corner in ((0, 99), (99, 0))]


def _lines(rng: Random) -> list[Args]:
    return [_ones(1, _MAX_CELLS, (0, _MAX_CELLS - 1)), _ones(_MAX_CELLS, 1, (0, 0))]


def _many_zeros(rng: Random) -> list[Args]:
    nearly_all = filled(100, 100)
    nearly_all[0][:2], nearly_all[1][0], nearly_all[-1][-1] = [1, 1], 1, 1
    return [(nearly_all,), (scattered(rng, 100, 100, 0.6),), (scattered(rng, 100, 100, 0.98),)]


def _scalings() -> list[ScalingInputs]:
    def half_zeros(length: int) -> Args:
        return _ones(1, length, *((0, column) for column in range(length // 2)))

    lengths, sides = (40, 80, 160, 320, 640, 1280), range(3, 15)
    return [
        ScalingInputs(_ROW, lengths, lambda length: _ones(1, length, (0, length - 1))),
        ScalingInputs(_SQUARE, sides, lambda side: _ones(side, side, (0, 0)), may_explode=True),
        ScalingInputs(_HALF_ZEROS, lengths, half_zeros, is_dense=True),
    ]


_STATEMENT = """You are given a matrix of 0s and 1s. In one step, you move one cell up, down, left
    or right. No cell is blocked.

    Return a matrix of the same size in which each cell holds the number of steps from that cell
    to the nearest 0."""

KATA = Kata(
    "nearest_zero",
    "01 Matrix",
    Family.GRIDS,
    order=48,
    resource_limits=ResourceLimits(may_change_input=True),
    leetcode=542,
    companies=14,
    lists=frozenset({StudyList.GRIND_75}),
    target_minutes=15,
    summary=Summary(
        returns="Each cell's distance to a 0",
        passes="Multi-source BFS; two-pass DP; relaxation with a queue",
        fails='One BFS per cell; an "infinity" below 9,999',
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "The matrix has 1 to 10,000 cells. It may be a single row or a single column.",
            "Every cell is 0 or 1, and at least one cell is 0.",
            "You may modify mat in place and return it.",
        ),
        examples=(
            Example(([[1, 1, 0], [1, 1, 1]],), "The bottom-left cell is three steps from the 0."),
            Example(([[0, 1, 1, 1, 0]],), "Each cell uses whichever 0 is closer."),
        ),
    ),
    hints=HintList(
        nudges={
            "A separate BFS from each of 10,000 cells is too slow. Distance is the same in both "
            "directions, so where else could the search start?": None,
            "Use multi-source BFS: start with every 0 in the queue. The first time that you reach "
            "a cell, you have come from its nearest 0.": Milestone.QUEUE,
        },
        outline={
            "Create a distance matrix with 0 for each 0 and a value such as -1 for unvisited "
            "cells. Enqueue all the 0s.": Milestone.QUEUE,
            "Dequeue a cell. Set each unvisited neighbor's distance to this cell's distance + 1 "
            "when you enqueue it.": Milestone.VISITED,
            "Return the distance matrix.": Milestone.ANSWER,
        },
    ),
    signature=Signature("updateMatrix", {"mat": MATRIX}, MATRIX),
    inputs=_Matrices(),
    graph=_graph,
    answer=DistanceTable(),
    cases=_cases,
    scaling_inputs=_scalings,
)
