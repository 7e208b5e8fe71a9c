"""A drill: the wildcard index on its own."""

import re
from collections.abc import Iterable
from random import Random
from typing import Any

from graders.catalog.base.hints import Hint, Milestone
from graders.catalog.base.kata import Args, Case, Example, Signature
from graders.catalog.base.tables import TableKata
from graders.graphs import shapes
from graders.graphs.words import with_letter


class Buckets(TableKata):
    name = "buckets"
    title = "Wildcard buckets"
    order = 10
    par_minutes = 3
    signature = Signature("buildBuckets", {"wordList": "list[str]"}, "dict[str, list[str]]")
    statement = """A pattern is a word with one letter replaced by a wildcard: hot has the
        patterns *ot, h*t and ho*. Two words are one letter apart exactly when they share one.

        Return a dictionary from each pattern of each word to the words that fit it. The order
        does not matter, and the wildcard may be any one character that is not a letter."""
    limits = (
        "All words have the same length, from 1 to 10, in the letters a to z.",
        "wordList holds 1 to 5,000 words, with no repeats.",
    )
    examples = (
        Example((["hot", "hit"],), "The two words meet under h*t."),
        Example((["a", "b"],), "A one-letter word has the wildcard alone as its pattern."),
    )
    nudges = (
        Hint("A word of L letters has L patterns. Which two slices lie either side of position i?"),
        Hint(
            "Many words share a pattern, so each key needs a list. defaultdict(list) makes it for "
            "you.",
            Milestone.BUCKETS,
        ),
    )
    outline = (
        Hint(
            "For each word and each position i, join the part before i, the wildcard and the part "
            "after i."
        ),
        Hint("Append the word to that key's list.", Milestone.BUCKETS),
    )

    def solve(self, args: Args) -> dict[str, list[str]]:
        table: dict[str, list[str]] = {}
        for position in range(len(args[0][0])):
            for word in args[0]:
                table.setdefault(with_letter(word, position, "*"), []).append(word)
        return table

    def table_in(self, actual: dict[str, Any]) -> dict[str, Any]:
        wildcards = set(re.sub("[a-z]+", "", "".join(actual)))
        if len(wildcards) != 1 or (wildcard := wildcards.pop()).isalpha():
            return actual
        return {key.replace(wildcard, "*"): words for key, words in actual.items()}

    def hidden_cases(self) -> Iterable[Case]:
        return [
            Case("one word", lambda _: [(["a"],), (["ab"],), (["aaa"],), (["abab"],)]),
            Case("near misses", self.near_misses),
            Case("every letter and position", self.every_letter_and_position),
            Case("random lists", lambda rng: [(self.random_words(rng, 20),) for _ in range(100)]),
            Case("5,000 10-letter words", self._corridor, 0.8),
            Case("dense block of 4,913 words", self._dense_block, 0.5),
            Case("hypercube of 1,024 words", self.hypercube, 0.5),
        ]

    def _corridor(self, rng: Random) -> list[Args]:
        return [(shapes.corridor(rng, self.vocabulary.letters, 10, 5_000),)]

    def _dense_block(self, rng: Random) -> list[Args]:
        return [(shapes.block("".join(rng.sample(self.vocabulary.letters, 17)), 3),)]


KATA = Buckets()
