"""A drill: build the wildcard index on its own."""

import re
from collections.abc import Iterable
from functools import partial
from random import Random
from typing import Any

from graders.catalog.base.cases import Case, SolvedInput
from graders.catalog.base.hints import HintList, Milestone
from graders.catalog.base.kata import Example, Family, Kata, ProblemStatement, Summary
from graders.catalog.base.signature import STR, Signature, dict_of, list_of
from graders.catalog.base.tables import WordTable, table_scalings
from graders.inputs.base import Args
from graders.inputs.words import large
from graders.inputs.words.lists import WordLists
from graders.inputs.words.puzzle import with_letter
from graders.inputs.words.vocabulary import Vocabulary

WORDS = WordLists(Vocabulary())


class _Buckets(WordTable):
    def solve(self, test: SolvedInput) -> dict[str, list[str]]:
        table: dict[str, list[str]] = {}
        for position in range(len(test.args[0][0])):
            for word in test.args[0]:
                table.setdefault(with_letter(word, position, "*"), []).append(word)
        return table

    def normalize_keys(self, actual: dict[str, Any]) -> dict[str, Any]:
        wildcards = set(re.sub("[a-z]+", "", "".join(actual)))
        if len(wildcards) != 1 or (wildcard := wildcards.pop()).isalpha():
            return actual
        return {key.replace(wildcard, "*"): words for key, words in actual.items()}


def _cases() -> Iterable[Case]:
    return [
        Case("one word", lambda _: [(["a"],), (["ab"],), (["aaa"],), (["abab"],)]),
        Case("near misses", WORDS.near_misses),
        Case("every letter and position", WORDS.every_letter_and_position),
        Case("random lists", lambda rng: [(WORDS.random_words(rng, 20),) for _ in range(100)]),
        Case("5,000 10-letter words", _corridor, 0.8),
        Case("dense block of 4,913 words", _dense_block, 0.5),
        Case("hypercube of 1,024 words", WORDS.hypercube, 0.5),
    ]


def _corridor(rng: Random) -> list[Args]:
    return [(large.corridor(rng, WORDS.vocabulary.letters, 10, 5_000),)]


def _dense_block(rng: Random) -> list[Args]:
    return [(large.block("".join(rng.sample(WORDS.vocabulary.letters, 17)), 3),)]


_STATEMENT = """A pattern is a word with one letter replaced by a wildcard. For example, hot has
    the patterns *ot, h*t and ho*. Two different words share a pattern exactly when they differ in
    one letter.

    Return a dictionary that maps every pattern of every word to the list of words that match it,
    in any order. The wildcard can be any single character that is not a letter."""

KATA = Kata(
    "buckets",
    "Wildcard Buckets",
    Family.PARTS,
    order=10,
    target_minutes=3,
    summary=Summary(returns="Each wildcard pattern's words"),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "All words have the same length, from 1 to 10, and use only the letters a to z.",
            "wordList has 1 to 5,000 words, with no duplicates.",
        ),
        examples=(
            Example((["hot", "hit"],), "Both words match h*t."),
            Example((["a", "b"],), "The only pattern of a one-letter word is the wildcard itself."),
        ),
    ),
    hints=HintList(
        nudges={
            "A word with L letters has L patterns. Which slice of the word comes before position "
            "i, and which comes after it?": None,
            "Many words can share a pattern, so each key needs a list. In Python, "
            "defaultdict(list) creates the lists for you.": Milestone.BUCKETS,
        },
        outline={
            "For each word and each position i, build the pattern: the letters before i, the "
            "wildcard, and the letters after i.": None,
            "Append the word to that pattern's list.": Milestone.BUCKETS,
        },
    ),
    signature=Signature("buildBuckets", {"wordList": list_of(STR)}, dict_of(STR, list_of(STR))),
    inputs=WORDS,
    answer=_Buckets(),
    cases=_cases,
    scaling_inputs=partial(table_scalings, WORDS),
)
