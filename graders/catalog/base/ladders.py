"""Katas whose answer lists ladders, and how such an answer is judged."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import Any

from graders.catalog.base.kata import Args, Case, Scaling, Trial
from graders.catalog.base.loads import word_scalings
from graders.catalog.base.searching import LadderKata
from graders.graphs import shapes
from graders.graphs.search import Search
from graders.text import clip, route, times_text

Ladder = tuple[str, ...]


def is_word_list(value: Any) -> bool:
    return isinstance(value, (list, tuple)) and all(isinstance(word, str) for word in value)


def break_in(ladder: Sequence[str], search: Search) -> str | None:
    """Why these words are not a ladder, if they are not."""
    if not ladder or ladder[0] != search.start:
        return f"does not start with {search.start!r}"
    if ladder[-1] != search.goal:
        return f"does not finish with {search.goal!r}"
    for word, following in pairwise(ladder):
        if following not in search.states:
            return f"uses {clip(following, 20)!r}, which is not listed"
        if following not in search.neighbours(word):
            return f"goes from {word!r} to {following!r}, which is not a step"
    return None


class PathKata(LadderKata):
    no_route: Any = []  # noqa: RUF012 - only ever compared with

    def ladders_in(self, answer: Any) -> list[Ladder] | None:
        """The ladders that an answer lists, or None if it has the wrong type."""
        if not is_word_list(answer):
            return None
        return [tuple(answer)] if answer else []

    def is_well_formed(self, actual: Any) -> bool:
        return self.ladders_in(actual) is not None

    def steps_in(self, answer: Any) -> int | None:
        return min((len(ladder) - 1 for ladder in self.ladders_in(answer) or []), default=None)

    def answer(self, search: Search) -> Any:
        return search.route()

    def answer_along(self, ladder: list[str]) -> Any:
        return ladder

    def objection(self, trial: Trial, actual: Any) -> str | None:
        given, right = self.ladders_in(actual), self.ladders_in(trial.expected)
        if given is None or right is None or bool(given) != bool(right):
            return ""
        if sorted(given) == right:
            return None
        search = self.search(trial.args)
        assert search
        for ladder in given:
            if flaw := break_in(ladder, search):
                return f"{clip(route(ladder), 90) or 'An empty ladder'} {flaw}."
            if len(ladder) > len(right[0]):
                return f"{route(ladder)} has {len(ladder)} words; {len(right[0])} are enough."
        if not self.needs_every_route:
            return None
        if missing := sorted(set(right) - set(given)):
            return f"{route(missing[0])} is missing."
        ladder, times = Counter(given).most_common(1)[0]
        return f"{route(ladder)} is listed {times_text(times)}."


class AllPathsKata(PathKata):
    needs_every_route = True

    def ladders_in(self, answer: Any) -> list[Ladder] | None:
        if isinstance(answer, (list, tuple, set)) and all(map(is_word_list, answer)):
            return [tuple(ladder) for ladder in answer]
        return None

    def answer(self, search: Search) -> Any:
        return search.routes()

    def answer_along(self, ladder: list[str]) -> Any:
        return [ladder] if ladder else []

    def right_route(self, args: Args, actual: Any = None) -> list[str]:
        given = self.ladders_in(actual)
        lacking = [it for it in self.solve(args) if tuple(it) not in given] if given else []
        return lacking[0] if lacking else super().right_route(args)

    def scalings(self) -> Sequence[Scaling]:
        return word_scalings(self.vocabulary, self.pose, lists_every_route=True)

    def diamond_cases(self, limit: float) -> list[Case]:
        return [
            self.loads.dead_ends(limit, at_begin=True, at_end=False),
            self.loads.dead_ends(limit, at_begin=False, at_end=True),
            self.loads.dead_ends(limit, at_begin=True, at_end=True),
            Case("2,048 shortest ladders", self._many_ladders, 2 * limit),
            self.loads.wide_layers(3 * limit),
        ]

    def _many_ladders(self, rng: Random) -> list[Args]:
        length = self.vocabulary.length_near(5)
        chain = shapes.diamond_chain(rng, self.vocabulary.letters, length, 11)
        return [
            self.pose(chain),
            self.pose(shapes.many_parents(rng, self.vocabulary.letters, length)),
        ]
