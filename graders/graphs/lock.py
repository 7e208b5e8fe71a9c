"""The codes of a four-wheeled lock, and ways to wall them in."""

from collections.abc import Iterable
from functools import cache
from random import Random

from graders.graphs.words import with_letter

START = "0000"


@cache
def turns(code: str) -> list[str]:
    return [
        with_letter(code, wheel, str((int(digit) + way) % 10))
        for wheel, digit in enumerate(code)
        for way in (1, -1)
    ]


@cache
def all_codes() -> frozenset[str]:
    return frozenset(f"{number:04}" for number in range(10_000))


def fence(inside: Iterable[str]) -> list[str]:
    """The dead ends that leave just these codes to move among."""
    inside = set(inside)
    return sorted({turned for code in inside for turned in turns(code)} - inside)


def wander(rng: Random, size: int) -> list[str]:
    """Connected codes, from the start outwards."""
    codes = [START]
    while len(codes) < size:
        if (code := rng.choice(turns(rng.choice(codes[-3:])))) not in codes:
            codes.append(code)
    return codes


def tunnel(rng: Random, most_walls: int) -> list[str]:
    """The dead ends round a long passage from the start, which is open at its far end.

    It winds so that each step needs as few new walls as it can.
    """
    path, walls = [START], set[str]()  # the walls of all but its last code
    while True:
        onward = [it for it in turns(path[-1]) if it not in walls and it not in path]
        walled = walls.union(onward)
        room = {it: len(set(turns(it)) - walled - {path[-1]}) for it in onward}
        ways = [it for it in onward if room[it] > 1]
        if not ways:
            path, walls = [START], set()
        elif len(walled) > most_walls:
            return sorted(walls)
        else:
            path.append(min(rng.sample(ways, len(ways)), key=room.__getitem__))
            walls = walled - {path[-1]}
