"""LC 286: Walls and Gates, which NeetCode calls Islands and Treasure."""

from collections.abc import Iterable, Iterator
from itertools import product
from random import Random

from graders.catalog.base.answers import DistanceTable
from graders.catalog.base.cases import Case, ScalingInputs, fixed_case, random_case
from graders.catalog.base.grid_cases import CORRIDOR, OPEN_GRID, every_grid, grid_scalings
from graders.catalog.base.hints import HintList
from graders.catalog.base.kata import (
    Example,
    Family,
    Kata,
    ProblemStatement,
    ResourceLimits,
    StudyList,
    Summary,
)
from graders.catalog.base.signature import MATRIX, NOTHING, Signature
from graders.graphs.graph import Graph, targets
from graders.inputs import mazes
from graders.inputs.base import Args, Cell, Layout
from graders.inputs.grids import Grids, cells_of
from graders.inputs.mazes import Walls, filled

_SIDE = 250
_WALL, _GATE, _ROOM = -1, 0, 2**31 - 1
_MANY_GATES = "cells in a grid with many gates"


class _Floors(Grids):
    example = "[[0,2147483647],[-1,2147483647]]"
    longest_side = _SIDE
    values = (_WALL, _GATE, _ROOM)
    wall = _WALL
    start_noun = "gate"

    def from_walls(self, walls: Walls, rng: Random) -> Args:
        rooms = cells_of(walls, [0])
        count = min(rng.choice((0, 1, 1, 1, 1, 2, 2, 2, 3, 5)), len(rooms))
        return _with_gates(walls, rng.sample(rooms, count))

    def weight(self, args: Args) -> int:
        """Count cells and not digits, which would make a room weigh as much as three walls."""
        return sum(map(len, args[0]))

    def layout(self, args: Args) -> Layout:
        layout = super().layout(args)
        texts = [[text.replace(str(_ROOM), "INF") for text in row] for row in layout.texts]
        return layout._replace(texts=texts)


class _DistancesToGates(DistanceTable):
    def from_graph(self, graph: Graph) -> list[list[int]]:
        values = dict.fromkeys(graph.places or (), _ROOM) | dict.fromkeys(graph.blocked, _WALL)
        values |= graph.distances()
        height, width = (last + 1 for last in max(values))
        return [[values[row, column] for column in range(width)] for row in range(height)]


def _graph(args: Args) -> Graph:
    gates, walls = cells_of(args[0], [_GATE]), cells_of(args[0], [_WALL])
    cells = set(cells_of(args[0], [_GATE, _ROOM]))
    moves = mazes.moves_among(cells)
    return Graph(gates, targets(moves), None, places=cells, blocked=walls, moves=moves)


def _with_gates(walls: Walls, gates: Iterable[Cell] = ((0, 0),)) -> Args:
    rooms = [[_WALL if wall else _ROOM for wall in row] for row in walls]
    for row, column in gates:
        rooms[row][column] = _GATE
    return (rooms,)


def _spaced_gates(side: int, spacing: int) -> Args:
    lines = range(0, side, spacing)
    return _with_gates(filled(side, side), product(lines, lines))


def _long_sides(rng: Random) -> Iterator[Args]:
    for height, width in (1, 40), (40, 1), (13, 14), (23, 12):
        walls = mazes.maze(rng, height, width, gaps=2)
        yield _with_gates(walls, rng.sample(cells_of(walls, [0]), 2))


def _corridor(_: Random) -> list[Args]:
    return [_with_gates(mazes.carved(_SIDE, _SIDE, set(mazes.serpentine(_SIDE, _SIDE))))]


def _many_gates(rng: Random) -> Iterator[Args]:
    walls = mazes.scattered(rng, _SIDE, _SIDE, 0.15)
    # Few enough that a search from each gate passes, if it stops where it improves nothing.
    yield _with_gates(walls, rng.sample(cells_of(walls, [0]), 600))
    nearly_all = filled(_SIDE, _SIDE, _GATE)
    nearly_all[0][0] = nearly_all[-1][-1] = _ROOM
    yield (nearly_all,)


def _cases() -> Iterator[Case]:
    def open_floor(side: int) -> list[Args]:
        return [_with_gates(filled(side, side), [(side - 1, side - 1)])]

    yield Case("every tiny grid", lambda _: ((grid,) for grid in every_grid(_Floors.values, 4, 3)))
    yield fixed_case(
        "two gates",
        *(_with_gates(filled(1, length), [(0, 0), (0, length - 1)]) for length in (4, 5, 8)),
        _with_gates(filled(3, 3), [(0, 0), (2, 2)]),
    )
    yield Case("every direction", lambda rng: map(_with_gates, mazes.windings(rng, 6, mazes.FOUR)))
    yield random_case("tiny random grids", _Floors(), 100, range(4, 20))
    yield random_case("larger random grids", _Floors(), 50, range(20, 56))
    yield Case("long sides", _long_sides)
    yield Case("one gate, 24 by 24", lambda _: open_floor(24), 1.5, (OPEN_GRID, 24))
    yield Case("one long corridor", _corridor, 1.5, (CORRIDOR, _SIDE**2))
    yield Case("one gate, 250 by 250", lambda _: open_floor(_SIDE), 2.5)
    yield Case("many gates", _many_gates, 3.0, plotted_on=_MANY_GATES)


def _scalings() -> list[ScalingInputs]:
    sides = {side * side: side for side in (6, 9, 12, 18, 24, 36)}
    many_gates = ScalingInputs(
        _MANY_GATES, list(sides), lambda size: _spaced_gates(sides[size], 3), is_dense=True
    )
    return [*grid_scalings(_with_gates), many_gates]


_STATEMENT = """You are given a floor plan as a grid, in which -1 is a wall, 0 is a gate and
    2147483647 is an empty room. In one step, you move up, down, left or right to a cell that is
    not a wall.

    Write in each room the number of steps from it to the nearest gate. If no gate can be reached
    from a room, leave its value as it is. Modify the grid in place, and return nothing."""

KATA = Kata(
    "walls_and_gates",
    "Walls and Gates",
    Family.GRIDS,
    order=260,
    leetcode=286,
    companies=11,
    lists=frozenset({StudyList.NEETCODE_150}),
    target_minutes=15,
    resource_limits=ResourceLimits(
        separate_searches_note=(
            "NeetCode teaches a search from each room as a first solution, and it gives the right "
            "answers. But like a full search from each gate, it takes O((M·N)²) time, and LeetCode "
            "allows 62,500 cells. A room is as far from a gate (NeetCode's treasure) as that gate "
            "is from the room, so one search from all the gates finds every distance."
        )
    ),
    summary=Summary(
        returns="Nothing: each room gets its distance to a gate, in place",
        passes="Multi-source BFS; Dijkstra; a BFS per gate that stops where it improves nothing",
        fails="One search per room; a full search per gate; DFS that keeps improving distances",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "The grid has 1 to 250 rows and 1 to 250 columns.",
            "Every cell is -1, 0 or 2147483647, which is 2^31 - 1. There may be no gate.",
            "NeetCode calls this problem Islands and Treasure. Its function name, "
            "islandsAndTreasure, works too.",
        ),
        examples=(
            Example(
                ([[_GATE, _ROOM, _ROOM, _ROOM], [_ROOM, _ROOM, _WALL, _GATE]],),
                "The room at (0, 2) is two steps from either gate.",
            ),
            Example(([[_ROOM, _GATE, _WALL, _ROOM]],), "The wall cuts the last room off."),
        ),
    ),
    hints=HintList(
        nudges={
            "A separate search from each of 62,500 rooms is too slow. Distance is the same in "
            "both directions, so where else could the search start?": None,
            "Use multi-source BFS: start with every gate in the queue. The first time that you "
            "reach a room, you have come from its nearest gate.": None,
        },
        outline={
            "Enqueue all the gates before the search begins.": None,
            "Dequeue a cell. A neighbor that still holds 2147483647 is an unvisited room: set it "
            "to this cell's distance + 1 when you enqueue it.": None,
            "Stop when the queue is empty. Rooms that were not reached keep their value.": None,
        },
    ),
    signature=Signature(
        "wallsAndGates",
        {"rooms": MATRIX},
        NOTHING,
        other_names=("islandsAndTreasure",),
        changes="rooms",
    ),
    inputs=_Floors(),
    graph=_graph,
    answer=_DistancesToGates(),
    cases=_cases,
    scaling_inputs=_scalings,
)
