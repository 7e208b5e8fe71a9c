"""LC 1091: Shortest Path in Binary Matrix."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import product
from random import Random

from graders.catalog.base.answers import Distance
from graders.catalog.base.cases import Case, fixed_case, random_case
from graders.catalog.base.grid_cases import CORRIDOR, OPEN_GRID, grid_scalings
from graders.catalog.base.hints import HintList, Milestone
from graders.catalog.base.kata import Example, Family, Kata, KataCheck, ProblemStatement, Summary
from graders.catalog.base.signature import INT, MATRIX, Signature
from graders.graphs.graph import Graph, targets
from graders.inputs.base import Args
from graders.inputs.grids import Grids, cells_of
from graders.inputs.mazes import (
    EIGHT,
    Walls,
    carved,
    filled,
    moves_among,
    scattered,
    serpentine,
    transposed,
    windings,
)


class _BinaryGrids(Grids):
    example = "[[0,1],[1,0]]"
    longest_side = 100
    is_square = True
    directions = EIGHT

    def from_walls(self, walls: Walls, rng: Random) -> Args:
        if rng.random() < 0.95:
            walls[0][0] = walls[-1][-1] = 0
        return (walls,)


_GRIDS = _BinaryGrids()


def _graph(args: Args) -> Graph:
    grid = args[0]
    cells = set(cells_of(grid, [0]))
    moves = moves_among(() if grid[0][0] else cells, EIGHT)
    goal = (len(grid) - 1,) * 2
    graph = Graph.between((0, 0), goal, targets(moves), places=cells | {(0, 0)}, moves=moves)
    return graph if goal in cells else graph._replace(is_goal=lambda _: False)


def _own_checks() -> Iterator[KataCheck]:
    message = "The top-left cell is blocked, so there is no path."
    yield KataCheck("start-blocked", ([[1, 0], [0, 0]],), (filled(2, 2),), message, wrong_answer=2)


def _cases() -> Iterable[Case]:
    tiny = [([[a, b], [c, d]],) for a, b, c, d in product((0, 1), repeat=4)]
    return [
        fixed_case("one cell", ([[0]],), ([[1]],)),
        fixed_case("two by two", *tiny),
        Case(
            "a fully blocked row",
            lambda _: [_with_blocked_row(side, at) for side in (3, 4, 6) for at in range(side)],
        ),
        Case("every direction", lambda rng: [(walls,) for walls in windings(rng, 8, EIGHT)]),
        Case("a clear diagonal that is a detour", _diagonal_detours),
        random_case("tiny random grids", _GRIDS, 150, range(9, 36)),
        random_case("larger random grids", _GRIDS, 120, range(36, 100)),
        Case(
            "an open grid of 100 by 100",
            lambda _: [(filled(100, 100),), _with_blocked_row(100, 60)],
            1.5,
            plotted_on=OPEN_GRID,
        ),
        Case("the longest corridors", _corridors, 1.5, plotted_on=CORRIDOR),
        Case("paths that mislead a greedy search", lambda rng: _random(rng, 24, 40), 2.0),
        Case("random grids of 100 by 100", lambda rng: _random(rng, 100, 3), 2.0),
    ]


def _with_blocked_row(side: int, at: int) -> Args:
    return ([[int(row == at)] * side for row in range(side)],)


def _diagonal_detours(rng: Random) -> list[Args]:
    """Return grids where the first open diagonal to the goal is not part of a shortest path."""
    walls = [
        [*map(int, row)] for row in ("011000", "000000", "011110", "010000", "010000", "000000")
    ]
    return [(walls,), (transposed(walls),)]


def _corridors(rng: Random) -> list[Args]:
    walls = carved(100, 100, {*serpentine(99, 100), *((99, column) for column in range(100))})
    walls[98][:-1] = [1] * 99
    return [(walls,), (transposed(walls),)]


def _random(rng: Random, side: int, count: int) -> Iterator[Args]:
    for _ in range(count):
        walls = scattered(rng, side, side, rng.choice((0.25, 0.35, 0.45)))
        walls[0][:2] = walls[1][:2] = walls[-1][-2:] = walls[-2][-2:] = 0, 0
        yield (walls,)


_STATEMENT = """You are given a square grid in which 0 is an open cell and 1 is a blocked cell. A
    path uses only open cells. Each step moves to one of the eight adjacent cells: horizontally,
    vertically or diagonally. A diagonal step may pass between two blocked cells.

    Return the number of cells in a shortest path from the top-left cell to the bottom-right
    cell, including both. Return -1 if no path exists."""

KATA = Kata(
    "grid_path",
    "Shortest Path in Binary Matrix",
    Family.GRIDS,
    order=46,
    leetcode=1091,
    companies=15,
    target_minutes=12,
    summary=Summary(
        returns="Cells in a shortest eight-direction path, or -1",
        passes="BFS; bidirectional BFS; Dijkstra; A* with Chebyshev distance",
        fails="A missing direction; ignoring a blocked start; an overestimating heuristic",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "The grid is n by n, where n is from 1 to 100.",
            "Every cell is 0 or 1. The top-left and bottom-right cells may be blocked.",
        ),
        examples=(
            Example(
                ([[0, 1, 1], [0, 1, 0], [1, 0, 0]],),
                "The path (0, 0), (1, 0), (2, 1), (2, 2) has four cells.",
            ),
            Example(([[0, 0], [0, 1]],), "The bottom-right cell is blocked."),
        ),
    ),
    hints=HintList(
        nudges={
            "Each open cell is a node with up to eight neighbors, and every move costs the same. "
            "Which search finds a shortest path in such a graph?": Milestone.QUEUE,
            "The shortest path may have to go up or left. Keep all eight directions in one list, "
            "and check the bounds before you index the grid.": Milestone.NEIGHBORS,
        },
        outline={
            "Return -1 if the top-left cell is blocked.": None,
            "Enqueue (0, 0) with length 1, then dequeue one cell at a time.": Milestone.QUEUE,
            "When you dequeue the bottom-right cell, return its length.": Milestone.ANSWER,
            "Mark (0, 0) as visited. Mark each open, "
            "unvisited neighbor when you enqueue it.": Milestone.VISITED,
            "Return -1 when the queue is empty.": Milestone.NO_PATH,
        },
    ),
    signature=Signature("shortestPathBinaryMatrix", {"grid": MATRIX}, INT),
    inputs=_GRIDS,
    graph=_graph,
    answer=Distance(no_path=-1, counts="cells"),
    cases=_cases,
    scaling_inputs=partial(grid_scalings, lambda walls: (walls,)),
    own_checks=_own_checks,
)
