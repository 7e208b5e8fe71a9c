"""Counts and ranks the shortest ladders between two words, without ever listing the edges.

The search goes from word to bucket to word and opens each bucket once, so it takes O(N·L²)
even where thousands of words share a bucket. Two words share at most one, so counts are exact.
"""

import heapq
import itertools
import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from graders.dictionary.buckets import Buckets, patterns

Ladder = tuple[str, ...]


class Reach(NamedTuple):
    """How a word gets to the word at which the search began."""

    steps: int
    ladders: int
    rarity: int  # the least total over those ladders


class WordGraph:
    """Words of one length, each with how often it is used (0 if that is unknown)."""

    def __init__(self, frequencies: Mapping[str, float]) -> None:
        self._frequencies = frequencies
        known = (count for count in frequencies.values() if 0 < count < math.inf)
        self._unknown_log = math.log(min(known, default=1)) - 1  # rarer than any counted word
        self._buckets = Buckets(frequencies)

    def search(self, root: str, until: str | None = None) -> dict[str, Reach]:
        """Every word that `root` reaches, as far as the layer that holds `until`."""
        layer = {root: Reach(0, 1, 0)}
        reached = dict(layer)
        opened: set[str] = set()
        while layer and until not in layer:
            doors: dict[str, Reach] = {}
            for word, reach in layer.items():
                for pattern in patterns(word):
                    if pattern not in opened:
                        doors[pattern] = _merge(doors.get(pattern), reach)
            opened.update(doors)
            arrivals: dict[str, Reach] = {}
            for pattern, reach in doors.items():
                for word in self._buckets[pattern]:
                    if word not in reached:
                        arrivals[word] = _merge(arrivals.get(word), reach)
            layer = {
                word: Reach(steps + 1, ladders, rarity + self._rarity(word))
                for word, (steps, ladders, rarity) in arrivals.items()
            }
            reached.update(layer)
        return reached

    def ladders(self, begin: str, reached: Mapping[str, Reach]) -> Iterator[Ladder]:
        """The shortest ladders from `begin` to the root of a search, commonest words first.

        Each is a detour from an earlier one, finished by the best step every time. So the cost
        follows the number that the caller takes, not the number that exist.
        """
        onward: dict[str, list[str]] = {}
        # Among equals the newest detour goes first, which lists them alphabetically.
        newest_first = itertools.count(0, -1)
        detours: list[tuple[int, int, Ladder, int, str]] = [(0, 0, (), 0, begin)]
        while detours:
            excess, _, earlier, shared, word = heapq.heappop(detours)
            path, passed_over = [*earlier[:shared], word], []
            while reached[word].steps:
                if word not in onward:
                    onward[word] = self._steps_from(word, reached)
                word, *others = onward[word]
                passed_over += [(len(path), other) for other in reversed(others)]
                path.append(word)
            ladder = tuple(path)
            yield ladder
            for index, other in passed_over:
                extra = reached[other].rarity - reached[ladder[index]].rarity
                heapq.heappush(detours, (excess + extra, next(newest_first), ladder, index, other))

    def _steps_from(self, word: str, reached: Mapping[str, Reach]) -> list[str]:
        closer = [
            other
            for pattern in patterns(word)
            for other in self._buckets[pattern]
            if other in reached and reached[other].steps < reached[word].steps
        ]
        return sorted(closer, key=lambda other: (reached[other].rarity, other))

    def _rarity(self, word: str) -> int:
        """Least in sum where the product of frequencies is greatest. Whole, so ties are exact."""
        frequency = self._frequencies[word]
        log = math.log(frequency) if 0 < frequency < math.inf else self._unknown_log
        return round(-log * 1e9)


def _merge(known: Reach | None, new: Reach) -> Reach:
    if known is None:
        return new
    return Reach(new.steps, known.ladders + new.ladders, min(known.rarity, new.rarity))
