"""LC 752: the same search with no word list."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from random import Random
from string import digits
from typing import Any

from graders.catalog.base.hints import Hint, Milestone
from graders.catalog.base.kata import Args, Case, Example, Scaling, Signature
from graders.catalog.base.searching import SearchKata
from graders.catalog.base.shrinking import sublists
from graders.graphs.lock import START, all_codes, fence, tunnel, turns, wander
from graders.graphs.search import Search
from graders.graphs.words import differences, with_letter

_LINES_PER_CODE = 40
_LONG_TUNNEL = 269  # of the first 500 seeds, this one gives the most turns: 174


def _with_one_door(target: str, door: str) -> Args:
    return [it for it in turns(target) if it != door], target


class OpenLock(SearchKata):
    name = "open_lock"
    title = "Open the lock"
    order = 45
    leetcode = 752
    par_minutes = 15
    signature = Signature("openLock", {"deadends": "list[str]", "target": "str"}, "int")
    statement = """A lock has four wheels of the digits 0 to 9, and shows 0000. One turn moves one
        wheel to the next or the previous digit, and 9 and 0 are next to each other.

        The lock jams for good if it ever shows one of the deadends. Return the fewest turns that
        make it show target, or -1 if that cannot be done."""
    limits = (
        "There are 1 to 500 deadends, and 0000 may be one of them.",
        "The deadends and target are strings of four digits.",
        "target is not a dead end, but it may be 0000.",
    )
    examples = (
        Example((["5555"], "0091"), "One turn down from 0 gives 9, and one turn up gives 1."),
        Example((["0001"], "0002"), "Another wheel must step aside, and back again."),
        Example((["0000"], "0001"), "The lock is jammed from the start."),
    )
    nudges = (
        Hint(
            "No list of states is given, but each code is one, and each turn is a step of equal "
            "cost.",
            Milestone.QUEUE,
        ),
        Hint(
            "A code has eight neighbours. A dead end behaves just like a code that you have seen."
        ),
    )
    outline = (
        Hint("Start the seen set as the deadends, and return -1 if it holds 0000."),
        Hint("Search breadth-first from 0000.", Milestone.QUEUE),
        Hint("Turn each wheel both ways, modulo 10."),
    )
    input_hint = '["0001", "0010"], "0002"'
    small_limit = 1.5  # even a tiny input leaves 10,000 codes to walk
    no_route = -1
    counts = "steps"

    def search(self, args: Args) -> Search:
        dead = set(args[0])

        def neighbours(code: str) -> list[str]:
            return [] if code in dead else [it for it in turns(code) if it not in dead]

        return Search(START, args[1], all_codes(), neighbours)

    def states(self, args: Args) -> frozenset[str]:
        """Many solutions queue a dead end and drop it later. That is no step to follow."""
        return all_codes().difference(args[0])

    def unlisted_work(self, args: Args) -> int:
        return _LINES_PER_CODE * len(self.search(args).parents())

    def scalings(self) -> Sequence[Scaling]:
        def fenced_in(size: int) -> Args:
            return fence(f"{number:04}" for number in range(size)), "5555"

        return [Scaling("codes within reach", (100, 200, 400, 800), fenced_in)]

    def is_legal(self, args: Args) -> bool:
        deadends, target = args
        return (
            isinstance(deadends, list)
            and 1 <= len(deadends) <= 500
            and all_codes().issuperset([*deadends, target])
            and target not in deadends
        )

    def simpler(self, args: Args) -> Iterator[Args]:
        deadends, target = args
        yield ["5555"], target
        for nearer in self.search(args).route()[:-1]:
            yield deadends, nearer
        for fewer in sublists(deadends):
            yield fewer, target

    def crossroads(self) -> list[Args]:
        cubes = ["0" + "".join(it) for it in product("01", repeat=3)]
        cubes += ["5" + "".join(it) for it in product("56", repeat=3)]
        return [(fence(cubes), "5555")]

    def args_from(self, values: Sequence[Any]) -> Args:
        """Typed as plain words, the target comes last."""
        *deadends, target = (
            code for it in values for code in (it if isinstance(it, list) else [it])
        )
        return deadends, target

    def hidden_cases(self) -> Iterable[Case]:
        # Small inputs are fenced in, because an open lock has 10,000 codes to search.
        return [
            Case("already open", lambda _: [(["1234"], START)]),
            Case("jammed at the start", lambda _: [([START], it) for it in ("0001", "0900")]),
            Case("every wheel, both ways", lambda _: [(["5555"], it) for it in turns(START)]),
            Case("all the way round", self._all_the_way_round),
            Case("no route, with cycles", lambda _: self.crossroads()),
            Case("one way to step aside", self._aside),
            Case("in by the back door", self._back_door),
            Case("random mazes", self._mazes),
            Case("the farthest code", lambda _: [(["0001"], "5555")], 1.0),
            Case("a fenced-off target", lambda _: [(fence(["4646"]), "4646")], 1.0),
            Case("500 random dead ends", self._scattered, 2.0),
            Case("wide layers, with one way on", self._wide, 3.0),
            Case("the longest ways", self._longest, 2.5),
        ]

    def _aside(self, rng: Random) -> Iterator[Args]:
        """The way round may pass from 0 to 9, which looks far if the digits are subtracted."""
        for way in turns(START):
            wheel = rng.choice([i for i in range(4) if way[i] == "0"])
            for blocked, target in (("1", "2"), ("9", "8")):
                around = [with_letter(way, wheel, it) for it in ("0", blocked, target)]
                straight_on = [with_letter(START, wheel, it) for it in digits if it != blocked]
                yield fence(around + straight_on), with_letter(START, wheel, target)
            # Again with no dead end to spare, and none that shows the wheel that must move.
            aside = differences(START, way)[0]
            yield [it for it in turns(START) if it[aside] == "0"], with_letter(START, wheel, "2")

    def _back_door(self, rng: Random) -> Iterator[Args]:
        """As long a way round as a few dead ends can force."""
        for sketch in ("0002 0003", "0008 0007", "0011 0021"):
            wheels = rng.sample(range(4), 4)
            target, door = ("".join(code[it] for it in wheels) for code in sketch.split())
            yield _with_one_door(target, door)

    def _wide(self, rng: Random) -> Iterator[Args]:
        """The only door is the widest layer's first code or last, or meets the longest queue."""
        layers = list(self.search(([], "")).layers())
        widest = max(layers, key=len)
        parents = {code: found for layer in layers for code, found in layer.items()}
        order = {code: index for index, code in enumerate(parents)}
        crowded = max(list(parents)[1:], key=lambda code: order[code] - order[parents[code][0]])
        for door in (next(iter(widest)), next(reversed(widest)), crowded):
            target = next(it for it in turns(door) if it not in parents[door])
            yield _with_one_door(target, door)

    def _longest(self, rng: Random) -> Iterator[Args]:
        yield _with_one_door("5554", "5555")
        walls = tunnel(Random(_LONG_TUNNEL), 500)
        *_, farthest = self.search((walls, "")).layers()
        yield rng.sample(walls, len(walls)), min(farthest)

    def _all_the_way_round(self, rng: Random) -> Iterator[Args]:
        for wheel, run in product(range(4), ("012345678", "098765432")):
            codes = [with_letter(START, wheel, digit) for digit in run]
            yield fence(codes), codes[-1]

    def _mazes(self, rng: Random) -> Iterator[Args]:
        for _ in range(120):
            *codes, target = wander(rng, rng.randint(3, 20))
            blocked = rng.sample(codes[1:], rng.randint(0, len(codes) // 4))
            deadends = fence([*codes, target]) + blocked
            yield rng.sample(deadends, len(deadends)), target

    def _scattered(self, rng: Random) -> list[Args]:
        target, *deadends = (f"{number:04}" for number in rng.sample(range(1, 10_000), 501))
        return [(deadends, target)]


KATA = OpenLock()
