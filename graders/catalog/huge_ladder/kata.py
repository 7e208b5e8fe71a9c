"""Word Ladder on a million words, with a limited number of lookups."""

from collections.abc import Iterable
from functools import partial
from random import Random

from graders.catalog.base import ladders
from graders.catalog.base.answers import Distance
from graders.catalog.base.cases import Case, KnownInput
from graders.catalog.base.hints import HintList, Milestone
from graders.catalog.base.kata import (
    Example,
    Family,
    Kata,
    ProblemStatement,
    ResourceLimits,
    Summary,
)
from graders.catalog.base.large_tests import LargeTests, word_scalings
from graders.catalog.base.signature import INT, STR, WORD_SERVICE, Signature
from graders.catalog.base.small_tests import small_cases
from graders.inputs.base import Args
from graders.inputs.limits import Violations
from graders.inputs.words.ladders import WordPuzzles
from graders.inputs.words.million import MillionWords
from graders.inputs.words.puzzle import Puzzle

# The numbers of two words, and their distance. A seed changes only the letters, so these hold for
# every seed. The tests confirm them, and that only a bidirectional BFS stays within the limit.
FAR_PAIRS = ((9_207_315, 8_739_896, 10), (7_873_885, 8_598_322, 11))
_LOOKUPS = 1_000_000


class _ListOrService(WordPuzzles):
    def puzzle(self, args: Args) -> Puzzle | None:
        return Puzzle(*args) if isinstance(args[2], list) else None

    def violations(self, args: Args) -> Violations:
        if not isinstance(args[2], MillionWords):
            yield from super().violations(args)


WORDS = _ListOrService()
_ANSWER = Distance(no_path=0, counts="words")
_LARGE = LargeTests(WORDS, _ANSWER)


def _cases() -> Iterable[Case]:
    million = [
        Case(f"a million words, {pair[2]} steps apart", partial(_far_pair, *pair), 6.0)
        for pair in FAR_PAIRS
    ]
    narrow = [_LARGE.diamonds(60, 0.8), _LARGE.corridor(5, 2.5, size=3_000)]
    return [*small_cases(WORDS), *million, *narrow]


def _far_pair(begin: int, end: int, steps: int, rng: Random) -> list[KnownInput]:
    words = MillionWords("".join(rng.sample(WORDS.vocabulary.letters, 5)))
    return [KnownInput((words.spell(begin), words.spell(end), words), steps + 1)]


_STATEMENT = """A ladder is a sequence of words that starts with beginWord and ends with endWord.
    Each word differs from the previous one in exactly one letter. Every word except beginWord must
    be in words. Return the number of words in a shortest ladder, including both ends, or 0 if no
    ladder exists.

    Here, words is a dictionary service, not a list. It supports only `word in words` and
    `len(words)`: you cannot iterate over it, copy it or change it. Each `in` counts as one
    lookup, and lookups are limited."""

KATA = Kata(
    "huge_ladder",
    "Word Ladder on a Million Words",
    Family.SCALE,
    order=110,
    target_minutes=20,
    summary=Summary(
        returns="LC 127 on a million words",
        passes="Bidirectional BFS",
        fails=(
            "One-directional BFS, which exceeds 1,000,000 lookups; frontiers that meet incorrectly"
        ),
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "All words have the same length, from 1 to 10, and use only the letters a to z.",
            "There are 1 to 1,000,000 words. beginWord and endWord are different.",
            f"Each call may make {_LOOKUPS:,} lookups. A search from one end needs several "
            "million.",
        ),
        examples=(
            Example(
                ladders.HIT_TO_COG,
                "words is shown as a list, but your code gets an object with only `in` and `len`.",
            ),
            Example(("cat", "dog", ["cot", "cog"]), "dog is not in words, so no ladder exists."),
        ),
    ),
    hints=HintList(
        nudges={
            "Each BFS level is about four times as large as the previous one, so the last few "
            "levels use almost all the lookups. "
            "How could you halve the depth?": Milestone.BOTH_ENDS,
            "Use bidirectional BFS, and always expand the smaller frontier. Expand a whole level "
            "at a time, or the two searches may first meet on a longer ladder.": None,
        },
        outline={
            "Keep two frontier sets, one for each end, and one visited set.": Milestone.BOTH_ENDS,
            "In each round, expand the smaller frontier.": None,
            "For each of its words, try every letter at every position. Keep the candidates that "
            "are unvisited and in words.": Milestone.NEIGHBORS,
            "When a candidate is in the other frontier, return the length.": None,
        },
    ),
    signature=Signature(
        "hugeLadderLength", {"beginWord": STR, "endWord": STR, "words": WORD_SERVICE}, INT
    ),
    inputs=WORDS,
    graph=WORDS.graph,
    answer=_ANSWER,
    cases=_cases,
    scaling_inputs=partial(word_scalings, WORDS),
    resource_limits=ResourceLimits(lookups=_LOOKUPS),
)
