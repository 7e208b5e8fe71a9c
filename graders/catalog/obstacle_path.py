"""LC 1293: across a grid, with a budget of walls to break."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import chain, product
from operator import itemgetter
from random import Random

from graders.catalog.base.answers import Distance
from graders.catalog.base.cases import Case, fixed_case, random_case, sifted_case
from graders.catalog.base.grid_scalings import grid_scalings
from graders.catalog.base.hints import Hint, HintList, Milestone
from graders.catalog.base.kata import Example, Family, Kata, Statement
from graders.catalog.base.signature import INT, MATRIX, Signature
from graders.graphs.graph import Graph, State, targets
from graders.inputs.base import Args, GraphOf
from graders.inputs.grids import Grids, cells_of
from graders.inputs.mazes import Walls, carved, filled, moves_among, scattered, serpentine, turned


class _Yards(Grids):
    example = "[[0,1],[1,0]], 1"
    noun = "state"
    longest_side = 40

    def is_legal(self, args: Args) -> bool:
        grid, k = args
        is_a_grid = super().is_legal(args) and grid[0][0] == grid[-1][-1] == 0
        return is_a_grid and type(k) is int and 1 <= k <= len(grid) * len(grid[0])

    def simpler(self, args: Args, graph_of: GraphOf) -> Iterator[Args]:
        for grid, k in chain([args], super().simpler(args, graph_of)):
            yield from ((grid, it) for it in dict.fromkeys((1, k - 1, k)))

    def furnished(self, walls: Walls, rng: Random) -> Args:
        denser = [[wall | (rng.random() < 0.3) for wall in row] for row in walls]
        return _yard(denser, min(rng.choice((1, 1, 2, 3)), len(walls)))


def _yard(walls: Walls, k: int = 1) -> Args:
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

    label = "{0[0]} with {0[1]} left".format
    return Graph(
        [((0, 0), k)],
        targets(moves),
        lambda it: it[0] == goal,
        label,
        places=cells,
        place=itemgetter(0),
        moves=moves,
    )


def _has_a_detour(args: Args) -> bool:
    return (_graph(args).steps() or 0) > len(args[0]) + len(args[0][0]) - 2


def _cases() -> Iterable[Case]:
    solid = [
        _yard(filled(rows, cols, 1), max(rows + cols - less, 1))
        for rows, cols in product((1, 2, 4), repeat=2)
        for less in (3, 4)
    ]
    saving = [
        [[0, 1, 0, 1], [0, 0, 1, 0]],
        [[0, 1, 0, 0, 1, 0], [0, 0, 0, 1, 1, 1], [1, 1, 1, 0, 1, 0]],
    ]
    zigzag = carved(7, 5, serpentine(7, 5, 2))
    return [
        fixed_case("nothing but walls", *solid),
        fixed_case(
            "the budget is needed later",
            *(_yard(it) for each in saving for it in (each, turned(each))),
        ),
        fixed_case("a corridor that doubles back", _yard(zigzag), _yard(turned(zigzag))),
        random_case("random yards", _Yards(), 350, range(2, 40)),
        sifted_case(
            "detours",
            lambda rng: _yard(scattered(rng, 7, 7, 0.45), rng.choice((1, 1, 2))),
            _has_a_detour,
            25,
        ),
        Case(
            "random yards of 40 by 40",
            lambda rng: [_yard(scattered(rng, 40, 40, 0.45), 5) for _ in range(6)],
            2.0,
        ),
        Case(
            "the longest corridors", lambda _: [_yard(carved(40, 40, serpentine(40, 40, 2)))], 1.0
        ),
        Case("a budget that is one short", lambda _: [_yard(filled(40, 40, 1), 76)], 2.0),
        Case("a budget of 1,600", lambda rng: [_yard(scattered(rng, 40, 40, 0.5), 1_600)], 2.0),
    ]


_STATEMENT = """A yard is a grid in which 0 is open ground and 1 a wall. A step leads to a cell that
    shares a side with yours. You may step into a wall by breaking it, but at most k times in all.

    Return the fewest steps from the top left cell to the bottom right one, or -1 if you cannot get
    there."""

KATA = Kata(
    "obstacle_path",
    "Through the walls",
    Family.STATES,
    order=85,
    leetcode=1293,
    par_minutes=20,
    statement=Statement(
        _STATEMENT,
        limits=(
            "The grid has 1 to 40 rows and columns, of 0s and 1s. Both ends are 0.",
            "k is at least 1, and at most the number of cells.",
        ),
        examples=(
            Example(([[0, 1, 0], [1, 1, 0], [0, 1, 0]], 1), "Break the wall in the top row."),
            Example(([[0, 1, 1, 0]], 1), "It would take two."),
        ),
    ),
    hints=HintList(
        nudges=(
            Hint(
                "Two routes reach one cell, and the longer has broken fewer walls. May you drop it?"
            ),
            Hint(
                "A state is a cell together with the breaks that are left. Mark states, not cells."
            ),
        ),
        outline=(
            Hint("Queue the first cell with k, and keep taking the oldest state.", Milestone.QUEUE),
            Hint("Pay for a neighbour that is a wall, and drop it if you cannot."),
            Hint(
                "Queue and mark it only if it has more left than any earlier visit had.",
                Milestone.MARKS,
            ),
        ),
    ),
    signature=Signature("shortestPath", {"grid": MATRIX, "k": INT}, INT),
    inputs=_Yards(),
    graph=_graph,
    answer=Distance(no_route=-1),
    cases=_cases,
    scalings=partial(grid_scalings, _yard),
)
