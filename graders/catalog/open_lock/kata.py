"""LC 752: Open the Lock."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from random import Random
from string import digits

from graders.catalog.base.answers import Distance
from graders.catalog.base.cases import Case, ScalingInputs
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
from graders.catalog.base.signature import INT, STR, Signature, list_of
from graders.graphs.graph import Graph
from graders.inputs.base import Args
from graders.inputs.lock import (
    START,
    AllCodesExcept,
    Locks,
    fence,
    random_region,
    tunnel,
    turns,
    two_cubes,
)
from graders.inputs.words.puzzle import differences, with_letter

_TURNS = [f"wheel {wheel} {step}" for wheel in "1234" for step in ("up", "down")]
_TO_THE_HIGHEST = (START, "0009", "0099", "0999", "9999")
_LONG_TUNNEL = 269  # of the first 500 seeds, this one gives the most turns: 174


def _with_one_entrance(target: str, entrance: str) -> Args:
    return [code for code in turns(target) if code != entrance], target


def _graph(args: Args) -> Graph:
    dead = set(args[0])

    def neighbors(code: str) -> list[str]:
        return [] if code in dead else [other for other in turns(code) if other not in dead]

    def moves(code: str) -> list[tuple[str, str]]:
        return [move for move in zip(_TURNS, turns(code)) if dead.isdisjoint((code, move[1]))]

    return Graph.between(
        START, args[1], neighbors, places=AllCodesExcept(dead - {START}), moves=moves
    )


def _own_checks() -> Iterator[KataCheck]:
    def along(*codes: str) -> Args:
        return fence(codes), codes[-1]

    jammed = "The starting code, 0000, is a dead end, so no wheel can be turned."
    yield KataCheck("start-blocked", ([START], "0001"), (["5555"], "0001"), jammed, wrong_answer=1)
    control = along(START, "0001", "0011", "0111", "0110")
    for turn, codes in (
        ("down from 0 to 9", ["0009"]),
        ("up from 9 to 0", ["0009", "0019", "0119", "0110"]),
    ):
        message = f"This input needs a turn {turn}. Your code solves one that needs no wraparound."
        yield KataCheck("no-wraparound", along(START, *codes), control, message)


def _scalings() -> Sequence[ScalingInputs]:
    def fenced_in(size: int) -> Args:
        return fence(f"{number:04}" for number in range(size)), "5555"

    def turns_away(turns: int) -> Args:
        return ["5555"], "".join(str((turns + wheel) // 4) for wheel in range(4))

    return [
        ScalingInputs("reachable codes", (100, 200, 400, 800, 1_600, 3_200), fenced_in),
        ScalingInputs("turns to the target", range(1, 12), turns_away, may_explode=True),
    ]


def _cases() -> Iterable[Case]:
    # Small inputs are fenced in, because an open lock has 10,000 codes to search.
    return [
        Case("the start is the target", lambda _: [(["1234"], START)]),
        Case(
            "the start is a dead end", lambda _: [([START], target) for target in ("0001", "0900")]
        ),
        Case("every wheel, both ways", lambda _: [(["5555"], target) for target in turns(START)]),
        Case("eight turns of one wheel", _eight_turns),
        Case("the highest code", lambda _: [(fence(_TO_THE_HIGHEST), _TO_THE_HIGHEST[-1])]),
        Case("no path, with cycles", lambda _: [two_cubes()]),
        Case("a detour through another wheel", _other_wheel_detours),
        Case("a target with one open neighbor", _far_entrance),
        Case("a clear path that is a detour", _clear_detours),
        Case("random mazes", _mazes),
        Case("the farthest code", lambda _: [(["0001"], "5555")], 1.0),
        Case("a target surrounded by dead ends", lambda _: [(fence(["4646"]), "4646")], 1.0),
        Case("500 random dead ends", _scattered, 2.0),
        Case("wide levels with a single exit", _wide, 3.0),
        Case("the longest paths", _longest, 2.5),
    ]


def _other_wheel_detours(rng: Random) -> Iterator[Args]:
    """Yield inputs where the shortest path turns an extra wheel and back, to avoid a dead end.

    Some wrap from 0 to 9, which misleads a heuristic.
    """
    for step in turns(START):
        wheel = rng.choice([i for i in range(4) if step[i] == "0"])
        for blocked, target in (("1", "2"), ("9", "8")):
            around = [with_letter(step, wheel, digit) for digit in ("0", blocked, target)]
            straight_on = [with_letter(START, wheel, digit) for digit in digits if digit != blocked]
            yield fence(around + straight_on), with_letter(START, wheel, target)
        # The same with as few dead ends as possible, and none that shows which wheel to turn.
        aside = differences(START, step)[0]
        yield [code for code in turns(START) if code[aside] == "0"], with_letter(START, wheel, "2")


def _clear_detours(rng: Random) -> Iterator[Args]:
    """Yield inputs where the first code with an open, direct way to the target is a detour."""
    for step in (1, -1):  # a solution may turn the wheels in either order
        yield [code[::step] for code in ("0001", "0020")], "0033"[::step]
    yield ["0001", "0010"], "0011"  # two dead ends are enough to block every direct way


def _far_entrance(rng: Random) -> Iterator[Args]:
    """Yield inputs where the target's only open neighbor is on the side away from the start."""
    for template in ("0002 0003", "0008 0007", "0011 0021"):
        wheels = rng.sample(range(4), 4)
        target, entrance = ("".join(code[wheel] for wheel in wheels) for code in template.split())
        yield _with_one_entrance(target, entrance)


def _wide(rng: Random) -> Iterator[Args]:
    """Yield inputs where the target's only open neighbor is one of very many codes in the queue.

    It is first or last in the widest BFS level, or is enqueued when the queue is longest.
    """
    layers = list(_graph(([], "")).layers())
    widest = max(layers, key=len)
    parents = {code: found for layer in layers for code, found in layer.items()}
    order = {code: index for index, code in enumerate(parents)}
    crowded = max(list(parents)[1:], key=lambda code: order[code] - order[parents[code][0]])
    for entrance in (next(iter(widest)), next(reversed(widest)), crowded):
        target = next(code for code in turns(entrance) if code not in parents[entrance])
        yield _with_one_entrance(target, entrance)


def _longest(rng: Random) -> Iterator[Args]:
    yield _with_one_entrance("5554", "5555")
    walls = tunnel(Random(_LONG_TUNNEL), 500)
    *_, farthest = _graph((walls, "")).layers()
    yield rng.sample(walls, len(walls)), min(farthest)


def _eight_turns(rng: Random) -> Iterator[Args]:
    for wheel, run in product(range(4), ("012345678", "098765432")):
        codes = [with_letter(START, wheel, digit) for digit in run]
        yield fence(codes), codes[-1]


def _mazes(rng: Random) -> Iterator[Args]:
    for _ in range(120):
        *codes, target = random_region(rng, rng.randint(3, 20))
        blocked = rng.sample(codes[1:], rng.randint(0, len(codes) // 4))
        deadends = fence([*codes, target]) + blocked
        yield rng.sample(deadends, len(deadends)), target


def _scattered(rng: Random) -> list[Args]:
    target, *deadends = (f"{number:04}" for number in rng.sample(range(1, 10_000), 501))
    return [(deadends, target)]


_STATEMENT = """A combination lock has four wheels, each with the digits 0 to 9. The lock starts at
    0000. One turn moves one wheel to the next or the previous digit. The wheels wrap around, so 9
    and 0 are one turn apart.

    If the lock ever shows a code in deadends, it jams and cannot be turned again. Return the
    minimum number of turns to reach target, or -1 if that is impossible."""

KATA = Kata(
    "open_lock",
    "Open the Lock",
    Family.PUZZLES,
    order=45,
    leetcode=752,
    companies=15,
    target_minutes=15,
    summary=Summary(returns="Turns from `0000`, or -1"),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "deadends has 1 to 500 codes, and may include 0000.",
            "Every code, including target, is a string of four digits.",
            "target is not in deadends, but it may be 0000.",
        ),
        examples=(
            Example(
                (["5555"], "0091"),
                "Turn the third wheel down from 0 to 9, and the fourth wheel up from 0 to 1.",
            ),
            Example(
                (["0001"], "0002"),
                "0001 is a dead end, so turn another wheel first and turn it back at the end.",
            ),
            Example((["0000"], "0001"), "The starting code is a dead end."),
        ),
    ),
    hints=HintList(
        nudges={
            "The graph is implicit: each code is a node, and each turn is an edge with the same "
            "cost.": Milestone.QUEUE,
            "Each code has eight neighbors. You can treat a dead end exactly like a code that is "
            "already visited.": None,
        },
        outline={
            "Put the dead ends in the visited set, and return -1 if 0000 is one of them.": None,
            "Run a BFS from 0000.": Milestone.QUEUE,
            "To get a code's neighbors, turn each wheel up and down, modulo 10.": None,
        },
    ),
    signature=Signature("openLock", {"deadends": list_of(STR), "target": STR}, INT),
    inputs=Locks(),
    graph=_graph,
    answer=Distance(no_path=-1),
    cases=_cases,
    scaling_inputs=_scalings,
    own_checks=_own_checks,
    # Even a tiny input leaves 10,000 codes to search.
    resource_limits=ResourceLimits(small_seconds=1.5, lines_per_state=40),
)
