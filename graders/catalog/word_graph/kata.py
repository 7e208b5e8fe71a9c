"""Build the whole neighbor graph of a real dictionary."""

from collections.abc import Iterable, Iterator
from functools import partial
from random import Random

from graders.catalog.base.cases import Case, SolvedInput
from graders.catalog.base.hints import HintList, Milestone
from graders.catalog.base.kata import Example, Family, Kata, ProblemStatement, Summary
from graders.catalog.base.signature import STR, Signature, dict_of, list_of, set_of
from graders.catalog.base.tables import WordTable, table_scalings
from graders.dictionary.english import english_frequencies
from graders.inputs.base import Args
from graders.inputs.words import wide
from graders.inputs.words.lists import WordLists
from graders.inputs.words.puzzle import substitution_graph, with_letter
from graders.inputs.words.vocabulary import Vocabulary

WORDS = WordLists(Vocabulary(lengths=range(1, 60), sizes=range(1, 200_000), one_length=False))


class _Neighbors(WordTable):
    def solve(self, test: SolvedInput) -> dict[str, list[str]]:
        return substitution_graph(test.args[0])

    def for_display(self, answer: dict[str, list[str]]) -> dict[str, set[str]]:
        return {word: set(neighbors) for word, neighbors in answer.items()}


def _cases() -> Iterable[Case]:
    return [
        Case("words with no neighbors", lambda _: [(["a"],), (["ab", "cd"],), (["a", "aa"],)]),
        Case("near misses", WORDS.near_misses),
        Case("every letter and position", WORDS.every_letter_and_position),
        Case("long words, and many neighbors", _extremes),
        Case("random mixed lengths", _mixed_lengths),
        # This fails an all-pairs solution in seconds, before the long time limit below.
        Case("7,000 English words of one length", lambda rng: _english(rng, 7_000, 7), 1.2),
        Case("101,000 English words", lambda rng: _english(rng, 101_000), 15.0),
        Case("hypercube of 1,024 words", WORDS.hypercube, 1.0),
    ]


def _extremes(rng: Random) -> list[Args]:
    longest = "".join(rng.choices("ab", k=45))
    changed = [with_letter(longest, position, "c") for position in range(len(longest))]
    star, _ = wide.star(rng, WORDS.vocabulary.letters, 6, is_last=True)
    return [([longest, *changed],), ([star.begin, *star.words],)]


def _mixed_lengths(rng: Random) -> Iterator[Args]:
    for _ in range(80):
        words = WORDS.random_words(rng, 12)
        words += [word[1:] for word in words[::2] if len(word) > 1]
        words += [word + word[0] * rng.choice((1, 1, 12)) for word in words[::3]]
        unique = sorted(set(words))
        yield (rng.sample(unique, len(unique)),)


def _english(rng: Random, size: int, length: int | None = None) -> list[Args]:
    words = [word for word in english_frequencies() if length in (None, len(word))]
    return [(rng.sample(words, size),)]


_STATEMENT = """Two words are neighbors if they have the same length and differ in exactly one
    position. A word is not its own neighbor.

    Return a dictionary that maps every word to the set of its neighbors. A word with no
    neighbors maps to an empty set."""

KATA = Kata(
    "word_graph",
    "Build the Word Graph",
    Family.SCALE,
    order=90,
    target_minutes=10,
    summary=Summary(
        returns="Each word's set of neighbors",
        passes="Buckets, on 101,000 English words",
        fails="All pairs, even within one length; self-loops; omitting isolated words",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "Words use only the letters a to z. Their lengths may differ.",
            "There are no duplicates. The largest list has over 100,000 English words.",
        ),
        examples=(
            Example(
                (["hot", "dot", "hit", "hots", "zebra"],),
                "No other word has the length of hots or zebra, so they have no neighbors.",
            ),
        ),
    ),
    hints=HintList(
        nudges={
            "Even among words of the same length, there are hundreds of millions of pairs. How can "
            "you find neighbors without comparing pairs?": Milestone.BUCKETS,
            "Words that share a wildcard pattern, such as h*t, are neighbors. Words of different "
            "lengths never share a pattern.": Milestone.BUCKETS,
        },
        outline={
            "Start every word with an empty set.": None,
            "Map each wildcard pattern to its words.": Milestone.BUCKETS,
            "In each bucket, add every word to the sets of all the other words.": None,
        },
    ),
    signature=Signature("buildGraph", {"words": list_of(STR)}, dict_of(STR, set_of(STR))),
    inputs=WORDS,
    answer=_Neighbors(),
    cases=_cases,
    scaling_inputs=partial(table_scalings, WORDS),
)
