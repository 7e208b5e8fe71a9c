"""LC 1197: Minimum Knight Moves."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from math import isqrt
from random import Random
from typing import Any

from graders.catalog.base.answers import Distance
from graders.catalog.base.cases import Case, ScalingInputs, fixed_case
from graders.catalog.base.hints import HintList, Milestone
from graders.catalog.base.kata import (
    Example,
    Family,
    Kata,
    ProblemStatement,
    ResourceLimits,
    Summary,
)
from graders.catalog.base.signature import INT, Signature
from graders.graphs.graph import Graph, targets
from graders.inputs.base import Args, Cell, GraphOf, InputType, Layout, StateEncoding
from graders.inputs.limits import Violations, check_number

_MAX_DISTANCE = 300
_JUMPS = [(a * i, b * j) for a, b in ((1, 2), (2, 1)) for i in (1, -1) for j in (1, -1)]


class _Squares(InputType):
    example = "x = 2, y = -3"
    noun = "square"

    def violations(self, args: Args) -> Violations:
        return check_number("abs(x) + abs(y)", sum(map(abs, args)), range(_MAX_DISTANCE + 1))

    def weight(self, args: Args) -> int:
        return sum(2 * value if value >= 0 else 1 - 2 * value for value in args)

    def shrink_candidates(self, args: Args, graph_of: GraphOf) -> Iterator[Args]:
        def nearer(n: int) -> list[int]:
            sign = n // abs(n) if n else 0
            return [0, int(n / 8), int(n / 2), n - 2 * sign, n - sign, -n, n]

        return product(*map(nearer, args))

    def state_encodings(self, args: Args) -> Sequence[StateEncoding]:
        return [StateEncoding((int, int), lambda x, y: (x, y))]

    def layout(self, args: Args) -> Layout:
        xs, ys = (range(min(value, 0) - 2, max(value, 0) + 3) for value in args)
        texts = [["N" if x == y == 0 else "." for y in ys] for x in xs]
        return Layout(
            texts, {(x, y): (x - xs[0], y - ys[0]) for x in xs for y in ys}, origin=(xs[0], ys[0])
        )

    def draw(self, rng: Random, size: int) -> Args:
        return rng.randint(0, size // 6), rng.randint(0, size // 6)


def _folded(goal: Cell, fold: Callable[[int, int], Cell]) -> Graph:
    """Return the knight's graph, with `fold` mapping each square to an equivalent one."""

    def moves(square: Cell) -> list[tuple[str, Cell]]:
        return [(name, fold(square[0] + x, square[1] + y)) for name, (x, y) in _NAMED_JUMPS.items()]

    return Graph.between((0, 0), goal, targets(moves), moves=moves)


_NAMED_JUMPS = {f"by {jump}": jump for jump in _JUMPS}
_FOLDS: list[Callable[[int, int], Cell]] = [
    lambda x, y: (x, y),
    lambda x, y: (abs(x), abs(y)),
    lambda x, y: (abs(x), abs(y)) if abs(x) > abs(y) else (abs(y), abs(x)),
]


def _graph(args: Args) -> Graph:
    """Return the graph of knight moves, with `views` for solutions that mirror the board."""
    plain, quarter, eighth = _FOLDS
    views = [(quarter, plain), (eighth, plain), (quarter, quarter), (eighth, eighth)]
    folded = [_folded(of_goal(*args), of_all) for of_goal, of_all in views]
    return _folded(plain(*args), plain)._replace(views=folded)


class _DistanceBySymmetry(Distance):
    def from_graph(self, graph: Graph) -> Any:
        return super().from_graph(graph.views[-1] if graph.views else graph)


def _random_target(rng: Random, distance: int, along: int) -> Args:
    x, y = rng.sample((along, distance - along), 2)
    return x * rng.choice((1, -1)), y * rng.choice((1, -1))


def _cases() -> Iterable[Case]:
    def medium(rng: Random) -> list[Args]:
        return [
            _random_target(rng, far, rng.randint(0, far)) for far in rng.sample(range(10, 45), 16)
        ]

    return [
        fixed_case("the squares next to the start", *product((0, 1, -1), repeat=2)),
        fixed_case("every square nearby", *product(range(-5, 6), repeat=2)),
        Case(
            "further out",
            lambda rng: [
                _random_target(rng, far, along)
                for far in (6, 7, 8, 9)
                for along in range(far // 2 + 1)
            ],
        ),
        Case("up to 44 away", medium, 2.5),
        Case(
            "300 away along x", lambda rng: [(rng.choice((-_MAX_DISTANCE, _MAX_DISTANCE)), 0)], 6.0
        ),
        Case(
            "300 away along y", lambda rng: [(0, rng.choice((-_MAX_DISTANCE, _MAX_DISTANCE)))], 6.0
        ),
        Case("far out on a diagonal", lambda rng: [_random_target(rng, 299, 149)], 4.0),
    ]


def _scalings() -> list[ScalingInputs]:
    """Return targets of growing distance. A plain BFS visits about distance² squares."""
    sizes = [side * side for side in (4, 6, 8, 12, 16, 24, 34, 48, 68, 96)]
    return [
        ScalingInputs(
            "squares between the start and the target", sizes, lambda size: (isqrt(size),) * 2
        ),
        ScalingInputs(
            "squares to the target", range(2, 20, 2), lambda far: (far, 0), may_explode=True
        ),
    ]


_STATEMENT = """A knight starts at (0, 0) on a chessboard that is infinite in every direction. In
    one move, it goes two squares along one axis and one square along the other.

    Return the minimum number of moves to reach (x, y). Every square is reachable."""

KATA = Kata(
    "knight_moves",
    "Minimum Knight Moves",
    Family.PUZZLES,
    order=72,
    leetcode=1197,
    companies=13,
    target_minutes=15,
    summary=Summary(
        returns="Moves on an infinite board",
        passes="Plain, symmetric or bidirectional BFS; A*; memoized recursion; a formula",
        fails="Staying in the first quadrant; no visited set",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "x and y are integers, and may be negative.",
            "abs(x) + abs(y) is at most 300.",
        ),
        examples=(
            Example((-1, 2), "The knight gets there in one move."),
            Example((4, 1), "The knight goes through (1, 2) and (3, 3)."),
        ),
    ),
    hints=HintList(
        nudges={
            "You do not need to store the board. Generate a square's eight neighbors when you "
            "dequeue it.": Milestone.QUEUE,
            "The board is symmetric, so (abs(x), abs(y)) is the same distance away as (x, y). But "
            "note that the shortest path to (1, 1) leaves the first quadrant.": None,
        },
        outline={
            "Enqueue (0, 0), then dequeue one square at a time.": Milestone.QUEUE,
            "When you dequeue the target, return its number of moves.": Milestone.ANSWER,
            "Keep a visited set, "
            "and add each square to it when you enqueue the square.": Milestone.VISITED,
            "To do a quarter of the work, take the absolute values of the target's coordinates and "
            "of every square's.": None,
        },
    ),
    signature=Signature("minKnightMoves", {"x": INT, "y": INT}, INT),
    inputs=_Squares(),
    graph=_graph,
    answer=_DistanceBySymmetry(no_path=-1),
    cases=_cases,
    scaling_inputs=_scalings,
    resource_limits=ResourceLimits(small_seconds=1.5, lines_per_state=40),
)
