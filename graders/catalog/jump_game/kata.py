"""LC 1345: Jump Game IV. Each group of equal values must be scanned only once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from random import Random

from graders.catalog.base.answers import Distance
from graders.catalog.base.cases import Case, ScalingInputs, fixed_case, random_case
from graders.catalog.base.hints import HintList, Milestone
from graders.catalog.base.kata import Example, Family, Kata, ProblemStatement, Summary
from graders.catalog.base.signature import INT, Signature, list_of
from graders.graphs.graph import Graph, members
from graders.inputs.base import AS_NUMBER, Args, GraphOf, InputType, StateEncoding, sublists
from graders.inputs.limits import Violations, check_number, check_numbers

_MAX_LENGTH = 50_000
_MAX_VALUE = 10**8


class _Arrays(InputType):
    example = "[7,3,5,7,9]"
    noun = "index"
    is_indexed = True

    def violations(self, args: Args) -> Violations:
        yield from check_number("The length of arr", len(args[0]), range(1, _MAX_LENGTH + 1))
        yield from check_numbers("Every element", args[0], range(-_MAX_VALUE, _MAX_VALUE + 1))

    def shrink_candidates(self, args: Args, graph_of: GraphOf) -> Iterator[Args]:
        yield from ((fewer,) for fewer in sublists(args[0]))
        ranks = {value: rank for rank, value in enumerate(dict.fromkeys(args[0]))}
        yield ([ranks[value] for value in args[0]],)

    def state_encodings(self, args: Args) -> Sequence[StateEncoding]:
        return [AS_NUMBER]

    def draw(self, rng: Random, size: int) -> Args:
        """Use values from 100 up, so that a trace cannot mistake a value for an index."""
        values = range(100, 100 + max(int(size * rng.choice((0.3, 0.7, 1.5, 8))), 1))
        return (rng.choices(values, k=size),)


def _graph(args: Args) -> Graph:
    values, equal = args[0], defaultdict(list)
    for index, value in enumerate(values):
        equal[value].append(index)
    indices = range(len(values))

    def groups(at: int) -> list[list[int]]:
        return [[other for other in (at - 1, at + 1) if other in indices], equal[values[at]]]

    def moves(at: int) -> Iterator[tuple[str, int]]:
        for kind, group in zip(("by a step", "by a jump"), groups(at)):
            yield from (
                (f"{'back' if other < at else 'forward'} {kind}", other)
                for other in group
                if other != at
            )

    return Graph.between(
        0, indices[-1], members(groups), places=indices, groups=groups, moves=moves
    )


def _one_big_group(size: int) -> Args:
    """Return 7, 8, 7, 8, ..., 5, 6, 5, 6, ...: many equal values, but never two side by side."""
    quarter = size // 4 - 1
    return ([*[7, 8] * quarter, 1, 2, 3, 4, *[5, 6] * quarter],)


def _pairs(count: int) -> Args:
    """Return pairs of equal values, each of which can be crossed by a step or by a jump."""
    return ([index // 2 for index in range(2 * count)],)


def _diamonds(count: int) -> Args:
    """Return blocks of a, b, a, b, each with two equally short paths through it."""
    return ([2 * (index // 4) + index % 2 for index in range(4 * count)],)


_SIZES = (40, 80, 160, 320, 640, 1280)
_DIFFERENT = ScalingInputs("different values", _SIZES, lambda size: (list(range(size)),))
_IN_FOUR_GROUPS = ScalingInputs(
    "values in four groups", _SIZES, _one_big_group, is_dense=True, is_grouped=True
)
_IN_ONE_GROUP = ScalingInputs(
    "equal values", _SIZES, lambda size: ([7] * (size - 2) + [8, 9],), is_grouped=True
)


def _full_size_case(name: str, scaling: ScalingInputs, seconds: float) -> Case:
    like = scaling.name, _MAX_LENGTH
    return Case(name, lambda _: [scaling.build(_MAX_LENGTH)], seconds, like, rejects_quadratic=True)


def _cases() -> Iterable[Case]:
    def short(rng: Random) -> list[Args]:
        return [
            (list(values),)
            for length in range(1, 5)
            for values in product(range(length), repeat=length)
        ][::3]

    def small_values(rng: Random) -> Iterator[Args]:
        for size in rng.choices(range(5, 22), k=150):
            yield (rng.choices(range(-2, size - 2), k=size),)

    def sparse(rng: Random) -> list[Args]:
        return [
            (rng.choices(range(-size, size), k=size),) for size in (300, 1_000, 3_000, _MAX_LENGTH)
        ]

    def diamonds_both_ways(rng: Random) -> list[Args]:
        [values] = _diamonds(200)
        return [(values,), ([-1, *values, -1, -2],)]  # the second can also be entered from the end

    return [
        Case("short arrays", short),
        fixed_case(
            "no wraparound between the ends", ([8, 7],), ([1, 2, 3],), ([1, 2, 3, 4, 2, 5],)
        ),
        fixed_case(
            "a step back",
            ([1, 2, 3, 4, 1, 5, 6, 4],),
            ([0, 1, 2, 3, 4, 5, 6, 0, 7, 8, 9, 10, 11, 5],),
        ),
        fixed_case(
            "a jump back", ([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 4, 10, 11, 12, 13, 14, 15, 3],)
        ),
        fixed_case(
            "runs of one value",
            ([0, 0, 0],),
            ([1, 1, 1, 2, 2, 2, 3],),
            ([1, 2, 2, 2, 2, 3, 1, 1, 1, 4],),
        ),
        fixed_case(
            "extreme values",
            ([_MAX_VALUE, -1, 5, -2, -_MAX_VALUE, 6, _MAX_VALUE - 1, 1],),
            ([-_MAX_VALUE, 0, 1, -_MAX_VALUE],),
        ),
        Case("values that are also indices", small_values),
        random_case("random arrays", _Arrays(), 200, range(5, 36)),
        _full_size_case("50,000 values in four groups", _IN_FOUR_GROUPS, 2.0),
        _full_size_case("50,000 equal values", _IN_ONE_GROUP, 2.5),
        _full_size_case("50,000 different values", _DIFFERENT, 1.5),
        Case("50,000 values in pairs", lambda _: [_pairs(_MAX_LENGTH // 2)], 1.5),
        Case("a chain of diamonds", diamonds_both_ways, 1.0),
        Case("long random arrays", sparse, 2.0),
    ]


def _scalings() -> list[ScalingInputs]:
    return [
        _DIFFERENT,
        _IN_FOUR_GROUPS,
        _IN_ONE_GROUP,
        ScalingInputs("diamonds", range(2, 24, 2), _diamonds, may_explode=True),
    ]


_STATEMENT = """You are given an array of integers, and you start at index 0. From index i, one
    jump takes you to i - 1, to i + 1, or to any other index j where arr[j] equals arr[i]. You must
    stay inside the array.

    Return the minimum number of jumps to reach the last index."""

KATA = Kata(
    "jump_game",
    "Jump Game IV",
    Family.PUZZLES,
    order=76,
    leetcode=1345,
    companies=4,
    target_minutes=20,
    summary=Summary(
        returns="Jumps to the last index",
        passes="Scanning each group of equal values once",
        fails="Rescanning groups; never stepping back",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "arr has 1 to 50,000 elements.",
            "Each element is from -100,000,000 to 100,000,000.",
        ),
        examples=(
            Example(
                ([4, 9, 2, 6, 4, 1, 8, 6],),
                "Jump from index 0 to 4 (both hold 4), to 3, and then to 7 (both hold 6).",
            ),
            Example(([5],), "You start at the last index."),
        ),
    ),
    hints=HintList(
        nudges={
            "Each index is a node of a graph. Which data structure gives you all the indices with "
            "the same value in one lookup?": Milestone.QUEUE,
            "If 50,000 values are equal, each of their indices scans the same list. Can a second "
            "scan find anything that the first one missed?": None,
        },
        outline={
            "Build a map from each value to its indices.": None,
            "Enqueue index 0, then dequeue one index at a time.": Milestone.QUEUE,
            "The neighbors of i are i - 1, i + 1 and the indices with the same value. Remove that "
            "list from the map after you scan it.": None,
            "Mark each index as visited when you enqueue it.": Milestone.VISITED,
        },
    ),
    signature=Signature("minJumps", {"arr": list_of(INT)}, INT),
    inputs=_Arrays(),
    graph=_graph,
    answer=Distance(no_path=-1),
    cases=_cases,
    scaling_inputs=_scalings,
)
