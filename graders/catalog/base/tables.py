"""Katas that turn a list of words into a table from keys to groups of words."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from graders.catalog.base.kata import Args, Kata, Scaling, Trial
from graders.catalog.base.loads import DOUBLING_SIZES, corridor_words
from graders.catalog.base.shrinking import simpler_word_lists
from graders.graphs import shapes, sketches
from graders.graphs.vocabulary import Vocabulary
from graders.text import clip


class TableKata(Kata):
    vocabulary = Vocabulary()
    input_hint = "hot,hit,dot"

    def states(self, args: Args) -> frozenset[str]:
        return frozenset(args[0])

    def args_from(self, values: Sequence[Any]) -> Args:
        """The words may come as one list, or loose."""
        return ([word for it in values for word in (it if isinstance(it, list) else [it])],)

    def is_legal(self, args: Args) -> bool:
        return self.vocabulary.allows_list(args[0])

    def is_well_formed(self, actual: Any) -> bool:
        return isinstance(actual, dict) and all(
            isinstance(key, str)
            and isinstance(group, (list, tuple, set))
            and all(isinstance(word, str) for word in group)
            for key, group in actual.items()
        )

    def table_in(self, actual: dict[str, Any]) -> dict[str, Any]:
        """A well-formed answer, with its keys spelled as the oracle spells them."""
        return actual

    def objection(self, trial: Trial, actual: Any) -> str | None:
        if not self.is_well_formed(actual):
            return ""
        table = self.table_in(actual)
        for key, group in trial.expected.items():
            if key not in table:
                return f"The key {key!r} is missing."
            if len(group) != len(table[key]) or (group and set(group) != set(table[key])):
                given = clip(repr(sorted(table[key])), 60)
                return f"{key!r} should hold {clip(repr(sorted(group)), 60)}, not {given}."
        if extra := table.keys() - trial.expected.keys():
            return f"The key {clip(min(extra), 30)!r} should not be there."
        return None

    def simpler(self, args: Args) -> Iterator[Args]:
        return ((words,) for words in simpler_word_lists(args[0], self.vocabulary.letters))

    def scalings(self) -> Sequence[Scaling]:
        def corridor(size: int) -> Args:
            return (corridor_words(self.vocabulary, size),)

        return [Scaling("words", DOUBLING_SIZES, corridor)]

    def random_words(self, rng: Random, most: int) -> list[str]:
        """Words of one length, many of them neighbours."""
        sketch = sketches.scattered(rng, rng.randint(1, most), 6)
        return self.vocabulary.disguise(sketch, rng).words

    def hypercube(self, rng: Random) -> list[Args]:
        """Long words that are as alike as can be."""
        words = shapes.hypercube(rng, self.vocabulary.letters, 10)
        return [(rng.sample(words, len(words)),)]

    def near_misses(self, rng: Random) -> list[Args]:
        puzzles = [
            self.vocabulary.disguise(sketch, rng, keep_positions=True)
            for sketch in sketches.NEAR_MISSES
        ]
        return [(puzzle.listing(puzzle.begin).words,) for puzzle in puzzles]

    def every_letter_and_position(self, rng: Random) -> list[Args]:
        letters = self.vocabulary.letters
        chains = [sketches.straight(length, length) for length in range(1, 11)]
        return [(list(letters),), *((chain.listing(chain.begin).words,) for chain in chains)]
