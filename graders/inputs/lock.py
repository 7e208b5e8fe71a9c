"""The codes of a lock with four wheels, and patterns of dead ends around them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from random import Random

from graders.graphs.shapes import Shape
from graders.inputs.base import AS_TEXT, Args, GraphOf, InputType, StateEncoding, sublists
from graders.inputs.limits import Violations, check_number, shown

START = "0000"
_UP_AND_DOWN = {str(digit): f"{(digit + 1) % 10}{(digit - 1) % 10}" for digit in range(10)}


@cache
def turns(code: str) -> list[str]:
    """Return the eight codes that are one turn of a wheel away."""
    return [
        code[:wheel] + turned + code[wheel + 1 :]
        for wheel, digit in enumerate(code)
        for turned in _UP_AND_DOWN[digit]
    ]


@cache
def all_codes() -> frozenset[str]:
    return frozenset(f"{number:04}" for number in range(10_000))


class AllCodesExcept(Collection[str]):
    """All the codes except a few. Building that set would cost more than most searches."""

    def __init__(self, excluded: set[str]) -> None:
        self._excluded = excluded

    def __contains__(self, code: object) -> bool:
        return code in all_codes() and code not in self._excluded

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(all_codes() - self._excluded))

    def __len__(self) -> int:
        return len(all_codes()) - len(self._excluded)


def fence(inside: Iterable[str]) -> list[str]:
    """Return the dead ends that surround these codes, so that a search stays inside them."""
    inside = set(inside)
    return sorted({turned for code in inside for turned in turns(code)} - inside)


def random_region(rng: Random, size: int) -> list[str]:
    """Return `size` random connected codes, beginning with the start."""
    codes = [START]
    while len(codes) < size:
        if (code := rng.choice(turns(rng.choice(codes[-3:])))) not in codes:
            codes.append(code)
    return codes


def tunnel(rng: Random, max_walls: int) -> list[str]:
    """Return the dead ends around a long path from the start, which is open at its far end.

    The path is chosen greedily, so that each step needs as few new dead ends as possible.
    """
    path, walls = [START], set[str]()  # the walls around every code but the last
    while True:
        unblocked = [code for code in turns(path[-1]) if code not in walls and code not in path]
        walled = walls.union(unblocked)
        exits = {code: len(set(turns(code)) - walled - {path[-1]}) for code in unblocked}
        options = [code for code in unblocked if exits[code] > 1]
        if not options:
            path, walls = [START], set()
        elif len(walled) > max_walls:
            return sorted(walls)
        else:
            path.append(min(rng.sample(options, len(options)), key=exits.__getitem__))
            walls = walled - {path[-1]}


def two_cubes() -> Args:
    """Return an input with many equally short paths around each end, but no path between them."""
    cubes = [
        first + "".join(rest)
        for first, both in (("0", "01"), ("5", "56"))
        for rest in product(both, repeat=3)
    ]
    return fence(cubes), "5555"


class Locks(InputType):
    """A list of dead ends, and a target code."""

    example = '["0001", "0010"], "0002"'
    takes_plain_words = True
    lists_blocked_states = True

    def violations(self, args: Args) -> Violations:
        deadends, target = args
        yield from check_number("The length of deadends", len(deadends), range(1, 501))
        for code in (*deadends, target):
            if code not in all_codes():
                yield f"Every code must have four digits, but {shown(code)} does not."
        if target in deadends:
            yield f"target must not be in deadends, but {shown(target)} is."

    def shrink_candidates(self, args: Args, graph_of: GraphOf) -> Iterator[Args]:
        deadends, target = args
        yield ["5555"], target
        graph = graph_of(args)
        for nearer in graph.shortest_path()[:-1] if graph else ():
            yield deadends, nearer
        for fewer in sublists(deadends):
            yield fewer, target

    def strings(self, args: Args) -> frozenset[str]:
        return all_codes()

    def state_encodings(self, args: Args) -> Sequence[StateEncoding]:
        return [
            AS_TEXT,
            StateEncoding((int,), "{:04}".format),
            StateEncoding((int,) * 4, "{}{}{}{}".format),
        ]

    def draw(self, rng: Random, size: int) -> Args:
        """Return a small region fenced in by dead ends, because an open lock has 10,000 codes."""
        codes = random_region(rng, size)
        return fence(codes), rng.choice([codes[-1], codes[-1], "5555"])

    def inputs_with_shape(self, shape: Shape, graph_of: GraphOf) -> list[Args]:
        return (
            [two_cubes()]
            if shape is Shape.EQUAL_PATHS
            else super().inputs_with_shape(shape, graph_of)
        )
