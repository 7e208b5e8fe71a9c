"""LC 994: a wave that spreads from many cells at once."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import product
from random import Random

from graders.catalog.base.answers import LastLayer
from graders.catalog.base.cases import Case, fixed_case, random_case
from graders.catalog.base.grid_scalings import grid_scalings
from graders.catalog.base.hints import Hint, HintList, Milestone
from graders.catalog.base.kata import Example, Family, Kata, Statement
from graders.catalog.base.signature import INT, MATRIX, Signature
from graders.graphs.graph import Graph, targets
from graders.inputs.base import Args, Cell
from graders.inputs.grids import Grids, cells_of
from graders.inputs.mazes import (
    FOUR,
    Walls,
    carved,
    filled,
    moves_among,
    scattered,
    serpentine,
    turned,
    windings,
)

_EMPTY, _FRESH, _ROTTEN = range(3)


class _Crates(Grids):
    example = "[[2,1,0],[0,1,1]]"
    longest_side = 10
    values = range(3)
    wall = _EMPTY

    def furnished(self, walls: Walls, rng: Random) -> Args:
        crate = _fresh(walls)
        oranges = cells_of(crate, [_FRESH])
        for row, column in rng.sample(
            oranges, min(rng.choice((1, 1, 1, 2, 2, 3, 5)), len(oranges))
        ):
            crate[row][column] = _ROTTEN
        return (crate,)


_CRATES = _Crates()


def _graph(args: Args) -> Graph:
    oranges = set(cells_of(args[0], [_FRESH, _ROTTEN]))
    moves = moves_among(oranges)
    return Graph(cells_of(args[0], [_ROTTEN]), targets(moves), None, places=oranges, moves=moves)


def _fresh(walls: Walls) -> Walls:
    return [[_EMPTY if wall else _FRESH for wall in row] for row in walls]


def _from_a_corner(walls: Walls, corner: Cell = (0, 0)) -> Args:
    crate = _fresh(walls)
    crate[corner[0]][corner[1]] = _ROTTEN
    return (crate,)


def _cases() -> Iterable[Case]:
    rows = [list(it) for length in (1, 2, 3, 4) for it in product(range(3), repeat=length)]
    corridor = carved(10, 10, serpentine(10, 10))
    return [
        fixed_case("every short row", *(([row],) for row in rows)),
        fixed_case("short columns", *((turned([row]),) for row in rows[::3])),
        fixed_case(
            "a cluster that is cut off", ([[2, 0, 1, 1]],), ([[2, 1, 0], [1, 0, 1], [0, 1, 1]],)
        ),
        fixed_case(
            "two waves that meet", ([[2, 1, 1], [1, 1, 1], [1, 1, 2]],), ([[2, *[1] * 8, 2]],)
        ),
        Case("every direction", lambda rng: [_from_a_corner(it) for it in windings(rng, 6, FOUR)]),
        fixed_case(
            "the longest ways", _from_a_corner(corridor), _from_a_corner(turned(corridor), (9, 9))
        ),
        random_case("tiny random crates", _CRATES, 150, range(4, 20)),
        random_case("larger random crates", _CRATES, 80, range(20, 50)),
        Case("full crates", _full, 2.5),
    ]


def _full(rng: Random) -> Iterator[Args]:
    yield _from_a_corner(filled(10, 10), (rng.choice((0, 9)), rng.choice((0, 9))))
    yield (filled(10, 10, _ROTTEN),)
    for last in (
        _FRESH,
        _ROTTEN,
    ):  # so that any one of 99 starts, or the last, may be the one to count
        yield ([[_FRESH, *[_ROTTEN] * 9], *filled(8, 10, _ROTTEN), [*[_ROTTEN] * 9, last]],)
    yield ([[_ROTTEN] * 10 for _ in range(9)] + [[*[_EMPTY] * 9, _FRESH]],)
    for _ in range(10):
        yield _CRATES.furnished(scattered(rng, 10, 10, 0.15), rng)


_STATEMENT = """A crate is a grid in which 0 is an empty place, 1 a fresh orange and 2 a rotten one.
    Once a minute, all the fresh oranges that share a side with a rotten one turn rotten together.

    Return the number of minutes after which no fresh orange is left, or -1 if one stays fresh for
    ever."""

KATA = Kata(
    "rotting_oranges",
    "Rotting oranges",
    Family.GRIDS,
    order=47,
    leetcode=994,
    par_minutes=12,
    statement=Statement(
        _STATEMENT,
        limits=(
            "The grid has 1 to 10 rows, and 1 to 10 columns.",
            "Every cell is 0, 1 or 2. There may be no orange at all.",
        ),
        examples=(
            Example(
                ([[2, 1, 1], [0, 0, 1], [2, 1, 1]],), "The middle one on the right is the last."
            ),
            Example(([[2, 0], [0, 1]],), "Rot does not cross a corner."),
            Example(([[0, 2, 2]],), "Nothing is fresh to begin with."),
        ),
    ),
    hints=HintList(
        nudges=(
            Hint(
                "An orange rots at its distance from the nearest rotten one. Can one search "
                "measure from all of them at once?",
                Milestone.QUEUE,
            ),
            Hint(
                "One layer is one minute. A layer that rots nothing new must not be counted.",
                Milestone.ANSWER,
            ),
        ),
        outline=(
            Hint(
                "Put every rotten orange in the first layer, and note the fresh ones.",
                Milestone.QUEUE,
            ),
            Hint("Rot each fresh neighbour at the moment that you queue it.", Milestone.MARKS),
            Hint("Count the layers, while any orange is fresh.", Milestone.ANSWER),
            Hint("Return -1 if one is still fresh at the end.", Milestone.NO_ROUTE),
        ),
    ),
    signature=Signature("orangesRotting", {"grid": MATRIX}, INT),
    inputs=_CRATES,
    graph=_graph,
    answer=LastLayer(no_route=-1),
    cases=_cases,
    scalings=partial(grid_scalings, _from_a_corner),
)
