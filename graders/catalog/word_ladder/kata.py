"""LC 127: Word Ladder."""

from collections.abc import Iterable
from functools import partial

from graders.catalog.base import ladders
from graders.catalog.base.answers import Distance
from graders.catalog.base.cases import Case
from graders.catalog.base.hints import HintList, Milestone
from graders.catalog.base.kata import Example, Family, Kata, ProblemStatement, StudyList, Summary
from graders.catalog.base.large_tests import LargeTests, word_scalings
from graders.catalog.base.signature import INT, Signature
from graders.catalog.base.small_tests import small_cases
from graders.inputs.words.ladders import WordPuzzles

WORDS = WordPuzzles()
_ANSWER = Distance(no_path=0, counts="words")
_LARGE = LargeTests(WORDS, _ANSWER)


def _cases() -> Iterable[Case]:
    return [*small_cases(WORDS), *_LARGE.full_size()]


_STATEMENT = f"""{ladders.LADDER_RULES}

    Return the number of words in a shortest ladder, including beginWord and endWord. Return 0 if
    no ladder exists."""

KATA = Kata(
    "word_ladder",
    "Word Ladder",
    Family.LADDERS,
    order=30,
    leetcode=127,
    companies=39,
    lists=frozenset({StudyList.NEETCODE_150, StudyList.GRIND_75}),
    target_minutes=15,
    summary=Summary(returns="Words in a shortest ladder, or 0"),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=ladders.LADDER_CONSTRAINTS,
        examples=(
            Example(
                ladders.HIT_TO_COG,
                "hit, hot, dot, dog, cog is a shortest ladder. It has five words.",
            ),
            ladders.NO_LADDER_EXAMPLE,
            Example(("a", "c", ["a", "b", "c"]), "The ladder a, c has one step and two words."),
        ),
    ),
    hints=HintList(
        nudges={
            "Think of a graph: each word is a node, and an edge joins two words that differ in one "
            "letter. Which search finds a shortest path in an unweighted graph?": Milestone.QUEUE,
            "Comparing every pair of 5,000 words is too slow. hot, dot and lot all match the "
            "pattern *ot. How could a hash map of such patterns give you "
            "a word's neighbors?": Milestone.FAST_NEIGHBORS,
            "Mark a word as visited when you enqueue it, not when you dequeue it. Otherwise, "
            "several of its neighbors can each enqueue it.": Milestone.VISITED,
        },
        outline={
            "Return 0 if endWord is not in wordList.": Milestone.END_CHECK,
            "Map each wildcard pattern to its words, "
            "and use that map to find neighbors.": Milestone.FAST_NEIGHBORS,
            "Enqueue (beginWord, 1), then dequeue one word at a time.": Milestone.QUEUE,
            "When you dequeue endWord, return its length.": Milestone.ANSWER,
            "Mark beginWord as visited. Mark each unvisited neighbor when you enqueue it with "
            "length + 1.": Milestone.VISITED,
            "Return 0 when the queue is empty.": Milestone.NO_PATH,
        },
    ),
    signature=Signature("ladderLength", ladders.LADDER_PARAMETERS, INT),
    inputs=WORDS,
    graph=WORDS.graph,
    answer=_ANSWER,
    cases=_cases,
    scaling_inputs=partial(word_scalings, WORDS),
)
