"""LC 994: Rotting Oranges."""

from collections.abc import Iterable, Iterator
from functools import partial
from random import Random

from graders.catalog.base.answers import TimeToReachAll
from graders.catalog.base.cases import Case, fixed_case
from graders.catalog.base.grid_cases import grid_scalings, small_grids
from graders.catalog.base.hints import HintList, Milestone
from graders.catalog.base.kata import Example, Family, Kata, ProblemStatement, StudyList, Summary
from graders.catalog.base.signature import INT, MATRIX, Signature
from graders.graphs.graph import Graph, targets
from graders.inputs import mazes
from graders.inputs.base import Args, Cell
from graders.inputs.grids import Grids, cells_of
from graders.inputs.mazes import Walls, filled

_EMPTY, _FRESH, _ROTTEN = range(3)


class _OrangeGrids(Grids):
    example = "[[2,1,0],[0,1,1]]"
    longest_side = 10
    values = range(3)
    wall = _EMPTY

    def from_walls(self, walls: Walls, rng: Random) -> Args:
        oranges = cells_of(walls, [0])
        count = min(rng.choice((1, 1, 1, 2, 2, 3, 5)), len(oranges))
        return _with_rotten(walls, rng.sample(oranges, count))


def _graph(args: Args) -> Graph:
    oranges = set(cells_of(args[0], [_FRESH, _ROTTEN]))
    moves = mazes.moves_among(oranges)
    return Graph(cells_of(args[0], [_ROTTEN]), targets(moves), None, places=oranges, moves=moves)


def _with_rotten(walls: Walls, rotten: Iterable[Cell] = ((0, 0),)) -> Args:
    grid = [[_EMPTY if wall else _FRESH for wall in row] for row in walls]
    for row, column in rotten:
        grid[row][column] = _ROTTEN
    return (grid,)


def _cases() -> Iterable[Case]:
    corridor = mazes.carved(10, 10, mazes.serpentine(10, 10))
    longest = _with_rotten(corridor), _with_rotten(mazes.transposed(corridor), [(9, 9)])
    yield from small_grids(_OrangeGrids())
    yield fixed_case("unreachable oranges", ([[2, 1, 0], [1, 0, 1], [0, 1, 1]],))
    yield fixed_case(
        "two rotten oranges", ([[2, 1, 1], [1, 1, 1], [1, 1, 2]],), ([[2, *[1] * 8, 2]],)
    )
    yield Case("every direction", lambda rng: map(_with_rotten, mazes.windings(rng, 6, mazes.FOUR)))
    yield fixed_case("the longest paths", *longest)
    yield Case("full grids", _full, 2.5)


def _full(rng: Random) -> Iterator[Args]:
    no_walls, cells = filled(10, 10), cells_of(filled(10, 10), [0])
    yield _with_rotten(no_walls, [(rng.choice((0, 9)), rng.choice((0, 9)))])
    # Any of up to 99 rotten oranges may be the one that matters.
    yield from (_with_rotten(no_walls, rotten) for rotten in (cells, cells[1:], cells[1:-1]))
    # In a checkerboard, each fresh orange is reached four times.
    yield _with_rotten(no_walls, [cell for cell in cells if sum(cell) % 2])
    yield ([*filled(9, 10, _ROTTEN), [*[_EMPTY] * 9, _FRESH]],)
    yield from (
        _OrangeGrids().from_walls(mazes.scattered(rng, 10, 10, 0.15), rng) for _ in range(10)
    )


_STATEMENT = """You are given a grid in which 0 is an empty cell, 1 is a fresh orange and 2 is a
    rotten orange. Each minute, all the fresh oranges that are next to a rotten one (above, below,
    left or right) become rotten at the same time.

    Return the number of minutes until no fresh orange is left, or -1 if some orange never rots."""

KATA = Kata(
    "rotting_oranges",
    "Rotting Oranges",
    Family.GRIDS,
    order=47,
    leetcode=994,
    companies=52,
    lists=frozenset({StudyList.NEETCODE_150, StudyList.GRIND_75}),
    target_minutes=12,
    summary=Summary(
        returns="Minutes until all rot, or -1",
        passes="Multi-source BFS; rescanning each minute; the minimum over one BFS per source",
        fails=(
            "Separate searches sharing a visited set; a minute per dequeue; ignoring unreachable "
            "oranges"
        ),
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "The grid has 1 to 10 rows and 1 to 10 columns.",
            "Every cell is 0, 1 or 2. The grid may have no oranges.",
        ),
        examples=(
            Example(([[2, 1, 1], [0, 0, 1], [2, 1, 1]],), "The orange at (1, 2) rots last."),
            Example(([[2, 0], [0, 1]],), "Rot does not spread diagonally."),
            Example(([[0, 2, 2]],), "There are no fresh oranges at the start."),
        ),
    ),
    hints=HintList(
        nudges={
            "Can a single BFS start from all the rotten oranges at once?": Milestone.QUEUE,
            "Each BFS level is one minute. "
            "Do not count a last level in which no orange rots.": Milestone.ANSWER,
        },
        outline={
            "Enqueue every rotten orange, and count the fresh ones.": Milestone.QUEUE,
            "Mark each fresh neighbor as rotten when you enqueue it.": Milestone.VISITED,
            "Add one minute for each level, but only while fresh oranges remain.": Milestone.ANSWER,
            "Return -1 if any orange is still fresh at the end.": Milestone.NO_PATH,
        },
    ),
    signature=Signature("orangesRotting", {"grid": MATRIX}, INT),
    inputs=_OrangeGrids(),
    graph=_graph,
    answer=TimeToReachAll(no_path=-1),
    cases=_cases,
    scaling_inputs=partial(grid_scalings, _with_rotten),
)
