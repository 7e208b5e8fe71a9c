"""The number of shortest ladders, where there are far too many to list."""

from collections.abc import Iterable
from random import Random

from graders.catalog.base.hints import Hint, Milestone
from graders.catalog.base.kata import Args, Case, Example, Signature, Trial
from graders.catalog.base.searching import LADDER_LIMITS, LADDER_PARAMETERS, LadderKata
from graders.graphs import shapes
from graders.graphs.search import Search
from graders.graphs.vocabulary import shuffled
from graders.graphs.words import Puzzle


class CountLadders(LadderKata):
    name = "count_ladders"
    title = "Count the shortest ladders"
    order = 80
    par_minutes = 15
    signature = Signature("countLadders", LADDER_PARAMETERS, "int")
    statement = """A ladder leads from beginWord to endWord, changing one letter at a time. Every
        word after the first must be in wordList.

        Return the exact number of different shortest ladders, or 0 if there is no ladder."""
    limits = (*LADDER_LIMITS, "The answer can be far too large for the ladders to be listed.")
    examples = (
        Example(
            ("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"]),
            "One goes through dot and dog, the other through lot and log.",
        ),
        Example(
            ("aaa", "bbb", ["aab", "aba", "baa", "abb", "bab", "bba", "bbb"]),
            "The three letters can change in any order.",
        ),
        Example(("cat", "dog", ["cot", "cog"]), "dog is not listed."),
    )
    nudges = (
        Hint(
            "Sixty forks in a row give 2^60 ladders. What single number per word would spare you "
            "from listing them?"
        ),
        Hint(
            "The ways to reach a word are the sum of the ways to reach each of its parents in the "
            "layer before: the parents' counts, not how many parents there are.",
            Milestone.PARENTS,
        ),
    )
    outline = (
        Hint(
            "Keep the current layer as a dictionary from word to ways, starting with {beginWord: "
            "1}."
        ),
        Hint("Take the layer out of the unseen words.", Milestone.MARKS),
        Hint("Add each word's ways to each of its unseen neighbours.", Milestone.PARENTS),
        Hint("Return the end word's ways once a layer holds it.", Milestone.ANSWER),
    )
    no_route = 0
    needs_every_route = True

    def answer(self, search: Search) -> int:
        return search.count_routes()

    def answer_along(self, ladder: list[str]) -> int:
        return 1 if ladder else 0

    def hidden_cases(self) -> Iterable[Case]:
        return [
            *self.small_cases(),
            Case("forks in a row", self._forks),
            *self.loads.full_size(1.25),
            Case("hypercube of 1,024 words", self._hypercube, 1.0),
            Case("a count of 545 digits", self._beyond_floats, 2.0),
        ]

    def _forks(self, rng: Random) -> list[Args]:
        chains = [shapes.diamond_chain(rng, self.vocabulary.letters, 4, n) for n in (2, 3, 4, 5)]
        return [self.pose(shuffled(chain, rng)) for chain in chains]

    def _beyond_floats(self, rng: Random) -> list[Args | Trial]:
        """A power of two would be exact in a float."""
        letters = self.vocabulary.letters
        inexact, vast = (shapes.diamond_chain(rng, letters, 7, n, ways=3) for n in (40, 700))
        known = [Trial.known(self.pose(it), 6**n) for it, n in ((inexact, 40), (vast, 700))]
        return [self.pose(shapes.many_parents(rng, letters, 2)), *known]

    def _hypercube(self, rng: Random) -> list[Args]:
        words = shapes.hypercube(rng, self.vocabulary.letters, 10)
        return [self.pose(shuffled(Puzzle.along(words), rng))]


KATA = CountLadders()
