"""Katas that ask for a route through a graph. The checks for search faults apply to them all."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any

from graders.catalog.base import families
from graders.catalog.base.kata import Args, Case, Kata, Scaling
from graders.catalog.base.loads import Loads, word_scalings
from graders.catalog.base.shrinking import simpler_puzzles
from graders.graphs import sketches
from graders.graphs.search import Search
from graders.graphs.vocabulary import Vocabulary
from graders.graphs.words import Puzzle, word_search

LADDER_PARAMETERS = {"beginWord": "str", "endWord": "str", "wordList": "list[str]"}
LADDER_LIMITS = (
    "All words have the same length, from 1 to 10, in the letters a to z.",
    "wordList holds 1 to 5,000 words, with no repeats.",
    "beginWord and endWord differ.",
)


class SearchKata(Kata):
    no_route: Any  # the answer when the goal cannot be reached
    counts: str | None = None  # "words" or "steps", if the answer is a route's length
    has_equal_steps = True  # so a state is final as soon as it is queued
    needs_every_route = False
    vocabulary = Vocabulary()

    @abstractmethod
    def search(self, args: Args) -> Search | None: ...

    def solve(self, args: Args) -> Any:
        search = self.search(args)
        assert search
        return self.answer(search)

    def answer(self, search: Search) -> Any:
        return self.answer_for(search.steps())

    def answer_for(self, steps: int | None) -> Any:
        return self.no_route if steps is None else steps + (self.counts == "words")

    def steps_in(self, answer: Any) -> int | None:
        """The length of the route that an answer claims, if it claims one."""
        if self.counts and type(answer) is int and answer != self.no_route:
            return answer - (self.counts == "words")
        return None

    def pose(self, puzzle: Puzzle, like: Args | None = None) -> Args | None:
        """A word puzzle as an input of this kata, if it can be one. `like` gives any extras."""
        return None

    def puzzle(self, args: Args) -> Puzzle | None:
        """The reverse of `pose`."""
        return None

    def crossroads(self) -> list[Args]:
        """Small inputs with many equal routes from the start, and none to the goal."""
        drawn = (sketches.CROSSROADS, sketches.SMALL_CROSSROADS)
        return [args for it in drawn if (args := self.pose(self.vocabulary.dress(it)))]


class LadderKata(SearchKata):
    """The input is a begin word, an end word and a list of words."""

    def pose(self, puzzle: Puzzle, like: Args | None = None) -> Args:
        return tuple(puzzle)

    def puzzle(self, args: Args) -> Puzzle | None:
        return Puzzle(*args[:3])

    def search(self, args: Args) -> Search | None:
        puzzle = self.puzzle(args)
        return puzzle and word_search(puzzle)

    def is_legal(self, args: Args) -> bool:
        puzzle = self.puzzle(args)
        return puzzle is not None and self.vocabulary.allows(puzzle)

    def simpler(self, args: Args) -> Iterator[Args]:
        if (puzzle := self.puzzle(args)) and (search := self.search(args)):
            for candidate in simpler_puzzles(puzzle, search, self.vocabulary.letters):
                yield self.pose(candidate, args)

    def answer_along(self, ladder: list[str]) -> Any:
        """The answer, where this is known to be the only shortest ladder. [] stands for none."""
        return self.answer_for(len(ladder) - 1 if ladder else None)

    @property
    def loads(self) -> Loads:
        return Loads(self.vocabulary, self.pose, self.answer_along)

    def small_cases(self) -> list[Case]:
        return families.small_cases(
            self.vocabulary, self.pose, needs_every_route=self.needs_every_route
        )

    def scalings(self) -> Sequence[Scaling]:
        return word_scalings(self.vocabulary, self.pose)
