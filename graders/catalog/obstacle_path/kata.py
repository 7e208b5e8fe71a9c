"""LC 1293: Shortest Path in a Grid with Obstacles Elimination."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import chain, product
from operator import itemgetter
from random import Random

from graders.catalog.base.answers import Distance
from graders.catalog.base.cases import Case, fixed_case, random_case
from graders.catalog.base.grid_cases import grid_scalings
from graders.catalog.base.hints import HintList, Milestone
from graders.catalog.base.kata import Example, Family, Kata, ProblemStatement, Summary
from graders.catalog.base.signature import INT, MATRIX, Signature
from graders.graphs.graph import Graph, State, targets
from graders.inputs.base import Args, ExtraEncoding, GraphOf
from graders.inputs.grids import Grids, cells_of
from graders.inputs.limits import Violations, check_number
from graders.inputs.mazes import (
    Walls,
    carved,
    filled,
    moves_among,
    scattered,
    serpentine,
    transposed,
)


class _ObstacleGrids(Grids):
    example = "[[0,1],[1,0]], 1"
    noun = "state"
    longest_side = 40

    def violations(self, args: Args) -> Violations:
        grid, k = args
        yield from super().violations(args)
        if grid[0][0] or grid[-1][-1]:
            yield "The top-left and bottom-right cells must be 0."
        cells = len(grid) * len(grid[0])
        yield from check_number("For this grid, k", k, range(1, cells + 1))

    def shrink_candidates(self, args: Args, graph_of: GraphOf) -> Iterator[Args]:
        for grid, k in chain([args], super().shrink_candidates(args, graph_of)):
            yield from ((grid, budget) for budget in dict.fromkeys((1, k - 1, k)))

    def extra_encodings(self, args: Args) -> Sequence[ExtraEncoding]:
        return [ExtraEncoding(int, int), ExtraEncoding(int, lambda used: args[1] - used)]

    def from_walls(self, walls: Walls, rng: Random) -> Args:
        denser = [[wall | (rng.random() < 0.3) for wall in row] for row in walls]
        return _as_args(denser, min(rng.choice((1, 1, 2, 3)), len(walls)))


def _as_args(walls: Walls, k: int = 1) -> Args:
    walls[0][0] = walls[-1][-1] = 0
    return walls, k


def _graph(args: Args) -> Graph:
    grid, k = args
    cells = set(cells_of(grid, range(2)))
    steps, goal = cache(moves_among(cells)), max(cells)

    def moves(state: State) -> list[tuple[str, State]]:
        cell, left = state
        return [
            (name, ((r, c), left - grid[r][c]))
            for name, (r, c) in steps(cell)
            if left >= grid[r][c]
        ]

    label = "{0[0]} with k={0[1]}".format
    return Graph(
        [((0, 0), k)],
        targets(moves),
        lambda state: state[0] == goal,
        label,
        places=cells,
        place=itemgetter(0),
        moves=moves,
    )


def _random(side: int, density: float, k: int, count: int, rng: Random) -> list[Args]:
    return [_as_args(scattered(rng, side, side, density), k) for _ in range(count)]


def _fixed_grids(name: str, *drawings: str) -> Case:
    grids = [[[*map(int, row)] for row in drawing.split()] for drawing in drawings]
    return fixed_case(
        name, *(_as_args(walls) for grid in grids for walls in (grid, transposed(grid)))
    )


def _only_obstacles(rng: Random) -> Iterator[Args]:
    for rows, cols, short in product((1, 2, 4), (1, 2, 4), (0, 1)):
        yield _as_args(filled(rows, cols, 1), max(rows + cols - 3 - short, 1))


def _saving_detours(rng: Random) -> Iterator[Args]:
    """Yield grids where the shortest path removes obstacles early, and a detour avoids them.

    The detour costs two steps, and is the first state with enough eliminations left to go straight
    to the goal. A search that returns early at that state is two steps too long.
    """
    for walls, spare in product((3, 4, 6), (0, 1, 3)):
        k = walls + spare
        tail = [0] * (k + rng.randint(6, 10))
        lane = [
            [0, *[1] * walls, 0, 0, *[0] * walls, *tail],
            [0] * (walls + 3) + [1] * walls + tail,
        ]
        yield from (_as_args(lane, k), _as_args(transposed(lane), k))


def _cases() -> Iterable[Case]:
    return [
        Case("only obstacles", _only_obstacles),
        _fixed_grids("eliminations are needed later", "0101 0010", "010010 000111 111010"),
        _fixed_grids(
            "a corridor that doubles back",
            "00000 11110 11110 00000 01111 01111 00000",
            "00000 11110 11110 00100 01111 01111 00000",
        ),
        Case("a detour that saves eliminations", _saving_detours),
        _fixed_grids(
            "a clear edge that is a detour",
            "010010 000110 100110 111000 001110",
            "0000110000 0110000110" + " 0111111110" * 11 + " 0000000000",
        ),
        random_case("random grids", _ObstacleGrids(), 350, range(2, 40)),
        Case("random grids of 7 by 7", partial(_random, 7, 0.45, 1, 120)),
        Case("random grids of 12 by 12", partial(_random, 12, 0.35, 2, 80), 2.0),
        Case("random grids of 40 by 40", partial(_random, 40, 0.45, 5, 6), 2.0),
        Case("a long corridor", lambda _: [_as_args(carved(40, 40, serpentine(40, 40, 2)))], 1.0),
        Case("k is one too small", lambda _: [_as_args(filled(40, 40, 1), 76)], 2.0),
        Case("k is just enough", lambda _: [_as_args(filled(40, 40, 1), 77)], 2.0),
        Case("k = 1,600", partial(_random, 40, 0.5, 1_600, 1), 2.0),
    ]


_STATEMENT = """You are given a grid in which 0 is an empty cell and 1 is an obstacle. In one step,
    you move one cell up, down, left or right. You can step onto an obstacle by eliminating it, but
    you can eliminate at most k obstacles in total.

    Return the minimum number of steps from the top-left cell to the bottom-right cell, or -1 if
    that is impossible."""

KATA = Kata(
    "obstacle_path",
    "Shortest Path in a Grid with Obstacles Elimination",
    Family.STATES,
    order=85,
    leetcode=1293,
    companies=14,
    target_minutes=20,
    summary=Summary(
        returns="Steps with up to k eliminations, or -1",
        passes="BFS on (cell, eliminations left); the best count per cell; A*",
        fails="Visited cells, not states; only right and down; no early exit",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "The grid has 1 to 40 rows and 1 to 40 columns. Every cell is 0 or 1, and the "
            "top-left and bottom-right cells are 0.",
            "k is at least 1, and at most the number of cells.",
        ),
        examples=(
            Example(
                ([[0, 1, 0], [1, 1, 0], [0, 1, 0]], 1), "Eliminate the obstacle in the top row."
            ),
            Example(([[0, 1, 1, 0]], 1), "The only path has two obstacles, but k is 1."),
        ),
    ),
    hints=HintList(
        nudges={
            "Two paths reach the same cell, and the longer one has eliminated fewer obstacles. Is "
            "it safe to discard the longer one?": None,
            "A state is a cell plus the number of eliminations left. Mark states as visited, not "
            "cells.": None,
        },
        outline={
            "Enqueue (0, 0) with k eliminations left, "
            "then dequeue one state at a time.": Milestone.QUEUE,
            "Stepping onto an obstacle uses one elimination. "
            "Skip the obstacle if none is left.": None,
            "Enqueue a neighbor only if it has more eliminations left than on any earlier visit to "
            "that cell, and record the new number.": Milestone.VISITED,
        },
    ),
    signature=Signature("shortestPath", {"grid": MATRIX, "k": INT}, INT),
    inputs=_ObstacleGrids(),
    graph=_graph,
    answer=Distance(no_path=-1),
    cases=_cases,
    scaling_inputs=partial(grid_scalings, _as_args),
)
