"""LC 773: Sliding Puzzle. A state is the whole board, as a string of six digits."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import permutations, product
from random import Random

from graders.catalog.base.answers import Distance
from graders.catalog.base.cases import Case
from graders.catalog.base.hints import HintList, Milestone
from graders.catalog.base.kata import (
    Example,
    Family,
    Kata,
    KataCheck,
    ProblemStatement,
    ResourceLimits,
    Summary,
)
from graders.catalog.base.signature import INT, MATRIX, Signature
from graders.graphs.graph import Graph, targets
from graders.inputs.base import Args, GraphOf, InputType, StateEncoding
from graders.inputs.limits import Violations
from graders.inputs.mazes import moves_among

_SOLVED = "123450"
_SLIDES = moves_among(set(product(range(2), range(3))))


@cache
def _moves(board: str) -> list[tuple[str, str]]:
    slides = _SLIDES(divmod(board.index("0"), 3))
    tiles = [(name, board[3 * row + column]) for name, (row, column) in slides]
    return [
        (f"the 0 {name}", board.translate({ord(tile): "0", ord("0"): tile})) for name, tile in tiles
    ]


@cache
def _all_boards() -> frozenset[str]:
    return frozenset(map("".join, permutations(_SOLVED)))


@cache
def _depths() -> dict[str, int]:
    return _graph(_as_args(_SOLVED)).distances()


def _as_args(board: str) -> Args:
    return ([[*map(int, board[:3])], [*map(int, board[3:])]],)


def _as_string(*tiles: object) -> str:
    return "".join(re.findall(r"\d", str(tiles)))


def _graph(args: Args) -> Graph:
    label = "[[{0[0]},{0[1]},{0[2]}],[{0[3]},{0[4]},{0[5]}]]".format
    return Graph.between(
        _as_string(args), _SOLVED, targets(_moves), label=label, places=_all_boards(), moves=_moves
    )


class _Boards(InputType):
    example = "[[1,2,3],[0,4,5]]"
    noun = "board"
    is_indexed = True

    def violations(self, args: Args) -> Violations:
        if [len(row) for row in args[0]] != [3, 3]:
            yield "The board must be 2 by 3."
        if sorted(tile for row in args[0] for tile in row) != [*range(6)]:
            yield "The board must contain each number from 0 to 5 once."

    def weight(self, args: Args) -> int:
        return _depths().get(_as_string(args), len(_depths()))

    def shrink_candidates(self, args: Args, graph_of: GraphOf) -> Iterator[Args]:
        return map(_as_args, [*reversed(_graph(args).shortest_path()), "123540"])

    def strings(self, args: Args) -> frozenset[str]:
        return _all_boards()

    def state_encodings(self, args: Args) -> Sequence[StateEncoding]:
        return [
            StateEncoding((str,), _as_string),
            StateEncoding((int,) * 6, _as_string),
            StateEncoding((str,) * 2, _as_string),
            StateEncoding((int,), "{:06}".format),
        ]

    def draw(self, rng: Random, size: int) -> Args:
        return _as_args(
            rng.choice([board for board, depth in _depths().items() if depth == size // 3])
        )


def _at_depths(depths: range, most: int, rng: Random) -> Iterator[Args]:
    for depth in depths:
        boards = [board for board, distance in _depths().items() if distance == depth]
        yield from map(_as_args, rng.sample(boards, min(most, len(boards))))


def _own_checks() -> Iterator[KataCheck]:
    message = (
        "You get that answer if the 0 can move from the end of one row to the start of the next."
    )
    yield KataCheck("bad-bounds", _as_args("120345"), _as_args("123045"), message, wrong_answer=3)


def _cases() -> Iterable[Case]:
    def unsolvable(rng: Random) -> Iterable[Args]:
        return map(_as_args, ["123540", *rng.sample(sorted(_all_boards() - _depths().keys()), 17)])

    return [
        Case("up to seven moves", partial(_at_depths, range(8), 12)),
        Case("up to 21 moves", partial(_at_depths, range(8, 22), 6)),
        Case("no solution", unsolvable),
    ]


_STATEMENT = """A board with two rows and three columns holds the tiles 1 to 5 and one empty cell,
    which is written as 0. One move swaps the 0 with the tile above it, below it, to its left or to
    its right.

    Return the minimum number of moves to reach the board [[1, 2, 3], [4, 5, 0]], or -1 if that
    is impossible."""

KATA = Kata(
    "sliding_puzzle",
    "Sliding Puzzle",
    Family.STATES,
    order=82,
    leetcode=773,
    companies=7,
    target_minutes=20,
    summary=Summary(
        returns="Moves to solve it, or -1",
        passes="BFS; A*; a table built from the goal; DFS that revisits at smaller depths",
        fails="Wrapping between rows; using only the 0's position as the state",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "The board is 2 by 3, and contains each number from 0 to 5 once.",
            "The board may already be solved.",
        ),
        examples=(
            Example(_as_args("103425"), "Slide 2 up, then slide 5 left."),
            Example(_as_args("213450"), "No sequence of moves swaps only the tiles 1 and 2."),
        ),
    ),
    hints=HintList(
        nudges={
            "The position of the 0 is not enough to describe a state. What is enough, and how many "
            "such states are there?": None,
            "A state is the whole board. Encode it as a string or a tuple, so that you can store "
            "it in a visited set.": Milestone.VISITED,
        },
        outline={
            "Flatten the board, "
            "and list the adjacent positions for each of the six positions.": None,
            "Enqueue the starting board, then dequeue one board at a time.": Milestone.QUEUE,
            "Swap the 0 with each adjacent tile, and mark the new board as visited when you "
            "enqueue it.": Milestone.VISITED,
            "Return -1 when the queue is empty.": None,
        },
    ),
    signature=Signature("slidingPuzzle", {"board": MATRIX}, INT),
    inputs=_Boards(),
    graph=_graph,
    answer=Distance(no_path=-1),
    cases=_cases,
    own_checks=_own_checks,
    resource_limits=ResourceLimits(small_seconds=1.5, lines_per_state=40),
)
