"""Ladder queries on a list that keeps growing."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any

from graders.catalog.base.hints import Hint, Milestone
from graders.catalog.base.kata import Args, Case, Example, Scaling, Signature, Trial
from graders.catalog.base.loads import DOUBLING_SIZES
from graders.catalog.base.searching import LadderKata
from graders.catalog.base.sessions import SessionKata
from graders.catalog.base.shrinking import respellings
from graders.graphs import shapes, sketches
from graders.graphs.words import Puzzle, word_search

NEW, ADD, ASK = ("LadderStream",), "addWord", "ladderLength"


class StreamLadder(SessionKata, LadderKata):
    name = "stream_ladder"
    title = "Ladders on a stream of words"
    order = 120
    par_minutes = 20
    signature = Signature(
        "LadderStream",
        {},
        "None",
        methods=(
            Signature(ADD, {"word": "str"}, "None"),
            Signature(ASK, {"beginWord": "str", "endWord": "str"}, "int"),
        ),
    )
    statement = """Words arrive one at a time through addWord, with queries in between.

        ladderLength returns the number of words in a shortest ladder from beginWord to endWord,
        counting both ends, or 0 if there is none. Each step changes one letter, and every word
        after the first must have been added by then."""
    limits = (
        "All words have the same length, from 1 to 10, in the letters a to z.",
        "There are up to 5,000 adds, with no repeats, and up to 1,000 queries.",
        "beginWord and endWord differ. Most queries are only a few steps long.",
    )
    examples = (
        Example(
            (
                NEW,
                *((ADD, "cot"), (ADD, "dog"), (ASK, "cat", "dog")),
                *((ADD, "cog"), (ASK, "cat", "dog")),
            ),
            "The answers to the two queries: adding cog closes the gap.",
        ),
    )
    nudges = (
        Hint(
            "Which part of the usual solution depends on the words alone, and which on the query?"
        ),
        Hint(
            "Keep the buckets on the object, and file each word as it arrives. Everything that a "
            "query changes must be its own: the next one needs the buckets whole."
        ),
    )
    outline = (
        Hint("Let addWord put the word in a set and under each of its patterns."),
        Hint("Let ladderLength return 0 for an unknown end word.", Milestone.END_CHECK),
        Hint("Search breadth-first.", Milestone.QUEUE),
        Hint("Give each query a fresh queue and a fresh visited set."),
        Hint("Cache no answer: any new word may shorten it."),
    )
    no_route = 0
    counts = "words"

    def solve(self, args: Args) -> list[int]:
        words: list[str] = []
        answers = []
        for method, *values in args[1:]:
            if method == ADD:
                words += values
            else:
                answers.append(self.answer(word_search(Puzzle(values[0], values[1], words))))
        return answers

    def pose(self, puzzle: Puzzle, like: Args | None = None) -> Args:
        return (NEW, *((ADD, word) for word in puzzle.words), (ASK, puzzle.begin, puzzle.end))

    def puzzle(self, args: Args) -> Puzzle | None:
        adds, last = args[1:-1], args[-1]
        if last[0] != ASK or any(call[0] != ADD for call in adds):
            return None
        return Puzzle(last[1], last[2], [word for _, word in adds])

    def states(self, args: Args) -> frozenset[str]:
        return frozenset(_words_in(args))

    def is_well_formed(self, actual: Any) -> bool:
        return isinstance(actual, list) and all(type(answer) is int for answer in actual)

    def is_legal(self, args: Args) -> bool:
        added = [call[1] for call in args if call[0] == ADD]
        queries = [call[1:] for call in args if call[0] == ASK]
        return (
            self.vocabulary.allows_words(_words_in(args))
            and len(set(added)) == len(added) <= 5_000
            and 1 <= len(queries) <= 1_000
            and all(begin != end for begin, end in queries)
        )

    def simpler(self, args: Args) -> Iterator[Args]:
        yield from LadderKata.simpler(self, args)
        yield from SessionKata.simpler(self, args)
        for respell in respellings(_words_in(args), self.vocabulary.letters):
            yield tuple((method, *map(respell, words)) for method, *words in args)

    def args_from(self, values: Sequence[Any]) -> Args:
        return self.pose(Puzzle(*values))

    def hidden_cases(self) -> Iterable[Case]:
        return [
            *self.small_cases(),
            Case("a query after every add", self._query_after_every_add),
            Case("random adds and queries", self._interleaved),
            Case("5,000 adds and 1,000 queries", lambda rng: [self._local(rng, 10, 5_000)], 1.5),
            self.loads.corridor(5, 1.0),
            self.loads.diamonds(60, 0.5),
            self.loads.wide_layers(2.0),
        ]

    def answer_along(self, ladder: list[str]) -> list[int]:
        return [len(ladder)]

    def scalings(self) -> Sequence[Scaling]:
        def session(size: int) -> Args:
            return self._local(Random(size), 5, size).args

        local = Scaling("adds, with a query after every fifth", DOUBLING_SIZES, session)
        return [local, *super().scalings()]

    def _query_after_every_add(self, rng: Random) -> Iterator[Args]:
        for sketch in sketches.TWO_ROUTES * 4:
            begin, end, words = self.vocabulary.disguise(sketch, rng)
            query = (ASK, begin, end)
            yield (NEW, query, *(call for word in words for call in ((ADD, word), query)), query)

    def _interleaved(self, rng: Random) -> Iterator[Args]:
        for _ in range(40):
            words = self.vocabulary.disguise(sketches.scattered(rng, 10, 4), rng).words
            calls: list[tuple[str, ...]] = [(ADD, word) for word in words]
            for _ in range(6):
                calls.insert(rng.randint(3, len(calls)), (ASK, *rng.sample(words, 2)))
            yield (NEW, *calls)

    def _local(self, rng: Random, length: int, size: int) -> Trial:
        """A corridor that arrives in order, with short queries on the part that is there."""
        words = shapes.corridor(rng, self.vocabulary.letters, length, size)
        calls: list[tuple[str, ...]] = [NEW]
        answers = []
        for count, word in enumerate(words, 1):
            calls.append((ADD, word))
            if count % 5 == 0:
                steps = rng.randint(1, 3)
                first = rng.randrange(count - steps)
                calls.append((ASK, words[first], words[first + steps]))
                answers.append(steps + 1)
        return Trial.known(tuple(calls), answers)


def _words_in(args: Args) -> list[str]:
    return [word for call in args for word in call[1:]]


KATA = StreamLadder()
