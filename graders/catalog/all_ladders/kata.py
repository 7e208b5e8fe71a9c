"""LC 126: Word Ladder II."""

from collections.abc import Iterable
from functools import partial

from graders.catalog.base import ladders
from graders.catalog.base.cases import Case
from graders.catalog.base.hints import HintList, Milestone
from graders.catalog.base.kata import Example, Family, Kata, ProblemStatement, Summary
from graders.catalog.base.large_tests import LargeTests, word_scalings
from graders.catalog.base.paths import AllPaths
from graders.catalog.base.signature import STR, Signature, list_of
from graders.catalog.base.small_tests import small_cases
from graders.inputs.words.ladders import WordPuzzles
from graders.inputs.words.vocabulary import Vocabulary

WORDS = WordPuzzles(Vocabulary(lengths=range(1, 6), sizes=range(1, 501)))
_ANSWER = AllPaths()
_LARGE = LargeTests(WORDS, _ANSWER)


def _cases() -> Iterable[Case]:
    return [
        *small_cases(WORDS, all_paths=True),
        *_LARGE.all_paths(0.6),
        _LARGE.corridor(5, 1.5),
        _LARGE.dense_block(7, 1.0),
        _LARGE.two_blocks(3, 5, 1.5),
    ]


_STATEMENT = f"""{ladders.LADDER_RULES}

    Return all the shortest ladders, in any order. Each ladder is a list of words. Return [] if
    no ladder exists."""

KATA = Kata(
    "all_ladders",
    "Word Ladder II",
    Family.PATHS,
    order=60,
    leetcode=126,
    companies=14,
    target_minutes=25,
    summary=Summary(
        returns="Every shortest ladder",
        passes="Recording parents, then backtracking; comparing all pairs",
        fails="Whole paths in the queue; backtracking into dead ends",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "All words have the same length, from 1 to 5, and use only the letters a to z.",
            "wordList has 1 to 500 words, with no duplicates.",
            "beginWord and endWord are different.",
            "The answer is small, but there may be billions of paths that lead to dead ends.",
        ),
        examples=(
            Example(ladders.HIT_TO_COG, "There are two shortest ladders, each with five words."),
            ladders.NO_LADDER_EXAMPLE,
        ),
    ),
    hints=HintList(
        nudges={
            "Work in two phases: first run a BFS to find each word's level, then build the "
            "ladders. Do not store whole paths in the queue.": None,
            "A word can have several parents in the previous level. Enqueue the word only once, "
            "but record all of its parents.": Milestone.PARENTS,
            "Building paths forward from beginWord can explore a huge number of dead ends. "
            "Backtracking from endWord through the parents never reaches one.": None,
        },
        outline={
            "Keep the current level in a set, "
            "and remove all its words from the unvisited set.": Milestone.VISITED,
            "For each word in the level, record it as a parent of each unvisited neighbor. Those "
            "neighbors are the next level.": Milestone.PARENTS,
            "Stop when a level contains endWord, "
            "then build the ladders backward from endWord.": None,
        },
    ),
    signature=Signature("findLadders", ladders.LADDER_PARAMETERS, list_of(list_of(STR))),
    inputs=WORDS,
    graph=WORDS.graph,
    answer=_ANSWER,
    cases=_cases,
    scaling_inputs=partial(word_scalings, WORDS, lists_all_paths=True),
)
