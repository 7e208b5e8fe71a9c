"""The oracle for spelling suggestions."""

from collections.abc import Iterator, Mapping
from random import Random


def edits(word: str, letters: str) -> Iterator[str]:
    """Every string one insertion, deletion or replacement away, with repeats."""
    for cut in range(len(word) + 1):
        head, tail = word[:cut], word[cut:]
        for kept in {tail, tail[1:]}:
            yield from map(f"{head}%s{kept}".__mod__, letters)
        yield head + tail[1:]


def nearest(word: str, frequencies: Mapping[str, int], letters: str) -> tuple[int, list[str]]:
    """The fewest edits to a known word and all the words that near; or (3, []) past two edits."""
    ring = {word}
    for distance in range(3):
        if distance:
            ring = {edited for inner in ring for edited in edits(inner, letters)}
        if known := frequencies.keys() & ring:
            return distance, sorted(known, key=lambda found: (-frequencies[found], found))
    return 3, []


def mistyped(rng: Random, word: str, letters: str) -> str:
    """The word after one random edit, which at times changes nothing."""
    cut = rng.randint(0, len(word))
    head, tail, letter = word[:cut], word[cut:], rng.choice(letters)
    return rng.choice([head + letter + tail, head + letter + tail[1:], head + tail[1:]]) or letter
