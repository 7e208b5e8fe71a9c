"""LC 909: Snakes and Ladders."""

from collections.abc import Iterable, Iterator
from itertools import product
from random import Random

from graders.catalog.base.answers import Distance
from graders.catalog.base.cases import Case, ScalingInputs, fixed_case, random_case
from graders.catalog.base.hints import HintList, Milestone
from graders.catalog.base.kata import Example, Family, Kata, ProblemStatement, Summary
from graders.catalog.base.signature import INT, MATRIX, Signature
from graders.graphs.graph import Graph, targets
from graders.inputs.base import Args
from graders.inputs.boards import Boards, Jumps, board_with, jumps_on

_BOARDS = Boards()


def _graph(args: Args) -> Graph:
    jumps, last = jumps_on(args[0]), len(args[0]) ** 2

    def landing(square: int) -> int:
        return jumps.get(square, square)

    def rolls(square: int) -> list[tuple[str, int]]:
        return [
            (f"by a roll of {roll}", square + roll) for roll in range(1, min(6, last - square) + 1)
        ]

    def moves(square: int) -> list[tuple[str, int]]:
        return [(name, landing(rolled)) for name, rolled in rolls(square)]

    squares = range(1, last + 1)
    # A solution may also enqueue the rolled square, and follow its jump on dequeue.
    by_rolls = Graph(
        [1],
        targets(lambda square: rolls(landing(square))),
        lambda square: landing(square) == last,
        places=squares,
    )
    return Graph.between(1, last, targets(moves), places=squares, moves=moves, views=[by_rolls])


def _pit(first: int, count: int, target: int = 1) -> Jumps:
    """Return jumps from `count` consecutive squares, all to the same target."""
    return dict.fromkeys(range(first, first + count), target)


def _cycle(count: int) -> Args:
    """Return a board on which every roll leads to the next of `count` squares, in a cycle."""
    pits = [_pit(2 + 7 * index, 6, 1 + 7 * ((index + 1) % count)) for index in range(count)]
    return board_with(7, {square: target for pit in pits for square, target in pit.items()})


def _cases() -> Iterable[Case]:
    def tiny(rng: Random) -> list[Args]:
        return [board_with(2, {2: a, 3: b}) for a, b in product(range(5), repeat=2)]

    def every_roll(rng: Random) -> Iterator[Args]:
        for side, roll in product((3, 4), range(1, 7)):
            yield board_with(side, _pit(2, 6) | {1 + roll: side * side})
            yield board_with(side + 1, _pit(2, 6) | {7: 8} | _pit(9, 6) | {8 + roll: 15})

    def pits(rng: Random) -> Iterator[Args]:
        for side, count in product((3, 4, 5, 6), (5, 6, 6)):
            first = rng.randint(2, side * side - 6)
            yield board_with(
                side, {square: rng.randint(1, first - 1) for square in range(first, first + count)}
            )

    return [
        Case("every board of two by two", tiny),
        fixed_case("no snakes or ladders", *(board_with(side, {}) for side in range(2, 8))),
        fixed_case("a cycle with no exit", *map(_cycle, (2, 3, 4, 6))),
        Case("every roll", every_roll),
        Case("five or six snakes in a row", pits),
        fixed_case(
            "chained snakes and ladders",
            ([[8, 9, -1], [9, 7, 7], [-1, 2, 6]],),
            board_with(4, {2: 9, 9: 16}),
            board_with(5, {2: 14, 14: 1}),
            board_with(4, {2: 7, 7: 16}),
            board_with(6, {2: 15, 15: 35}),  # the next move does not take the second jump either
            board_with(4, _pit(2, 6) | {2: 7, 7: 8}),
        ),
        fixed_case(
            "a snake that helps",
            board_with(8, {2: 45, 46: 24, 25: 64}),
            board_with(6, _pit(2, 6) | {3: 22, 23: 9, 10: 36} | _pit(24, 6)),
        ),
        random_case("tiny random boards", _BOARDS, 250, range(9, 25)),
        random_case("larger random boards", _BOARDS, 150, range(25, 64)),
        Case(
            "20 by 20, no snakes or ladders",
            lambda _: [board_with(side, {}) for side in (19, 20)],
            1.0,
        ),
        Case(
            "20 by 20, all snakes",
            lambda _: [board_with(20, {square: max(square - 5, 1) for square in range(400)})],
            1.0,
        ),
        Case("random boards of up to 20 by 20", _large, 2.0),
    ]


def _large(rng: Random) -> Iterator[Args]:
    yield from (_BOARDS.draw(rng, side * side) for side in range(9, 21) for _ in range(3))


def _scalings() -> list[ScalingInputs]:
    return [
        ScalingInputs(
            "squares per side", range(3, 12), lambda side: board_with(side, {}), may_explode=True
        )
    ]


_STATEMENT = """The squares of an n by n board are numbered from 1 to n * n, starting at the bottom
    left. The numbers go left to right along the bottom row, right to left along the row above it,
    and keep alternating. board[0] is the top row.

    You start on square 1. In one move, you choose to go forward 1 to 6 squares, but not past the
    last square. If that square's cell is not -1, it has a snake or a ladder, and you must go to the
    square with that number. The move ends there, even if that square has another snake or ladder.

    Return the minimum number of moves to reach square n * n, or -1 if that is impossible."""

KATA = Kata(
    "snakes_and_ladders",
    "Snakes and Ladders",
    Family.PUZZLES,
    order=74,
    leetcode=909,
    companies=12,
    target_minutes=20,
    summary=Summary(
        returns="Moves to the last square, or -1",
        passes="Marking either final or rolled squares as visited",
        fails="Mixing both; chained jumps; numbering from the top; a depth cap",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "n is from 2 to 20.",
            "Every cell is -1, or a square number from 1 to n * n.",
            "No snake or ladder starts on the first or the last square.",
        ),
        examples=(
            Example(
                board_with(4, {3: 10, 14: 2}),
                "Roll 2, and take the ladder from 3 to 10. Then roll 6.",
            ),
            Example(
                board_with(3, _pit(2, 6)),
                "Every roll lands on a snake that leads back to square 1.",
            ),
        ),
    ),
    hints=HintList(
        nudges={
            "First flatten the board into a list indexed by square number. Then your search does "
            "not have to handle the alternating rows.": None,
            "A state is the square on which a move ends. A greedy choice fails: the largest roll "
            "is not always best, and a snake can help.": Milestone.QUEUE,
        },
        outline={
            "Flatten the rows from the bottom up, reversing every second row.": None,
            "Enqueue square 1, then dequeue one square at a time.": Milestone.QUEUE,
            "For each roll, follow at most one snake or ladder. Mark the final square as visited "
            "when you enqueue it.": Milestone.VISITED,
            "Return -1 when the queue is empty.": Milestone.NO_PATH,
        },
    ),
    signature=Signature("snakesAndLadders", {"board": MATRIX}, INT),
    inputs=_BOARDS,
    graph=_graph,
    answer=Distance(no_path=-1),
    cases=_cases,
    scaling_inputs=_scalings,
)
