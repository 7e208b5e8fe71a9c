"""Word Ladder queries on a list that keeps growing."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any

from graders.catalog.base.answers import Distance
from graders.catalog.base.call_results import CallResults
from graders.catalog.base.cases import Case, KnownInput, ScalingInputs, SolvedInput
from graders.catalog.base.hints import HintList, Milestone
from graders.catalog.base.kata import Example, Family, Kata, ProblemStatement, Summary
from graders.catalog.base.ladders import LADDER_PARAMETERS
from graders.catalog.base.large_tests import DOUBLING_SIZES, LargeTests, word_scalings
from graders.catalog.base.signature import INT, NOTHING, STR, Signature
from graders.catalog.base.small_tests import small_cases
from graders.inputs.base import Args
from graders.inputs.words import large, small_puzzles
from graders.inputs.words.puzzle import Puzzle, word_graph
from graders.inputs.words.stream import ADD, ASK, NEW, WordStream


class _Lengths(CallResults, Distance):
    def __init__(self, calls: WordStream) -> None:
        CallResults.__init__(self, calls)
        Distance.__init__(self, no_path=0, counts="words")

    def solve(self, test: SolvedInput) -> list[int]:
        words: list[str] = []
        answers = []
        for method, *values in test.args[1:]:
            if method == ADD:
                words += values
            else:
                answers.append(len(word_graph(Puzzle(values[0], values[1], words)).shortest_path()))
        return answers

    def is_well_formed(self, actual: Any) -> bool:
        return isinstance(actual, list) and all(type(answer) is int for answer in actual)

    def from_path(self, ladder: list[str]) -> list[int]:
        return [len(ladder)]


WORDS = WordStream()
_ANSWER = _Lengths(WORDS)
_LARGE = LargeTests(WORDS, _ANSWER)


def _cases() -> Iterable[Case]:
    return [
        *small_cases(WORDS),
        Case("a query after every add", _query_after_every_add),
        Case("random adds and queries", _interleaved),
        Case("5,000 adds and 1,000 queries", lambda rng: [_local(rng, 10, 5_000)], 1.5),
        _LARGE.corridor(5, 1.0),
        _LARGE.diamonds(60, 0.5),
        _LARGE.wide_layers(2.0),
    ]


def _scalings() -> Sequence[ScalingInputs]:
    def calls(size: int) -> Args:
        return _local(Random(size), 5, size).args

    local = ScalingInputs("added words, with one query per five words", DOUBLING_SIZES, calls)
    return [local, *word_scalings(WORDS)]


def _query_after_every_add(rng: Random) -> Iterator[Args]:
    for template in small_puzzles.TWO_PATHS * 4:
        begin, end, words = WORDS.vocabulary.randomized(template, rng)
        query = (ASK, begin, end)
        yield (NEW, query, *(call for word in words for call in ((ADD, word), query)), query)


def _interleaved(rng: Random) -> Iterator[Args]:
    for _ in range(40):
        words = WORDS.vocabulary.randomized(small_puzzles.scattered(rng, 10, 4), rng).words
        calls: list[tuple[str, ...]] = [(ADD, word) for word in words]
        for _ in range(6):
            calls.insert(rng.randint(3, len(calls)), (ASK, *rng.sample(words, 2)))
        yield (NEW, *calls)


def _local(rng: Random, length: int, size: int) -> KnownInput:
    """Return calls that add a long path in order, and ask for ladders between nearby words."""
    words = large.corridor(rng, WORDS.vocabulary.letters, length, size)
    calls: list[tuple[str, ...]] = [NEW]
    answers = []
    for count, word in enumerate(words, 1):
        calls.append((ADD, word))
        if count % 5 == 0:
            steps = rng.randint(1, 3)
            first = rng.randrange(count - steps)
            calls.append((ASK, words[first], words[first + steps]))
            answers.append(steps + 1)
    return KnownInput(tuple(calls), answers)


_STATEMENT = """Implement a LadderStream. addWord adds one word to its dictionary. Calls to addWord
    and ladderLength can come in any order.

    ladderLength returns the number of words in a shortest ladder from beginWord to endWord,
    including both, or 0 if no ladder exists. Each step of a ladder changes one letter, and every
    word except beginWord must already have been added."""

KATA = Kata(
    "stream_ladder",
    "Word Ladder on a Stream of Words",
    Family.SCALE,
    order=120,
    target_minutes=20,
    summary=Summary(
        returns="LC 127 on the words so far",
        passes="Incrementally updated buckets",
        fails="Reindexing per query; queries that empty buckets; stale cached answers",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "All words have the same length, from 1 to 10, and use only the letters a to z.",
            "There are at most 5,000 calls to addWord, with no duplicates, and 1,000 queries.",
            "beginWord and endWord are different. Most ladders have only a few steps.",
        ),
        examples=(
            Example(
                (
                    NEW,
                    *((ADD, "cot"), (ADD, "dog"), (ASK, "cat", "dog")),
                    *((ADD, "cog"), (ASK, "cat", "dog")),
                ),
                "The first query finds no ladder. After cog is added, cat, cot, cog, dog is one.",
            ),
        ),
    ),
    hints=HintList(
        nudges={
            "Which part of the Word Ladder solution depends only on the words, and which part "
            "depends on the query?": None,
            "Store the wildcard buckets in the object, and update them in addWord. A query must "
            "not modify them, because the next query needs them complete.": None,
        },
        outline={
            "In addWord, add the word to a set and to the bucket of each of its patterns.": None,
            "In ladderLength, return 0 if endWord has not been added.": Milestone.END_CHECK,
            "Run a BFS from beginWord.": Milestone.QUEUE,
            "Use a new queue and a new visited set for each query.": None,
            "Do not cache answers, because a new word can shorten a ladder.": None,
        },
    ),
    signature=Signature(
        "LadderStream",
        {},
        NOTHING,
        methods=(
            Signature(ADD, {"word": STR}, NOTHING),
            Signature(ASK, {"beginWord": STR, "endWord": STR}, INT),
        ),
    ),
    shorthand=LADDER_PARAMETERS,
    inputs=WORDS,
    graph=WORDS.graph,
    answer=_ANSWER,
    cases=_cases,
    scaling_inputs=_scalings,
)
