"""Return any one shortest word ladder."""

from collections.abc import Iterable
from functools import partial

from graders.catalog.base import ladders
from graders.catalog.base.cases import Case
from graders.catalog.base.hints import HintList, Milestone
from graders.catalog.base.kata import Example, Family, Kata, ProblemStatement, Summary
from graders.catalog.base.large_tests import LargeTests, word_scalings
from graders.catalog.base.paths import OnePath
from graders.catalog.base.signature import STR, Signature, list_of
from graders.catalog.base.small_tests import small_cases
from graders.inputs.words.ladders import WordPuzzles

WORDS = WordPuzzles()
_ANSWER = OnePath()
_LARGE = LargeTests(WORDS, _ANSWER)


def _cases() -> Iterable[Case]:
    return [*small_cases(WORDS), *_LARGE.full_size(1.25)]


_STATEMENT = f"""{ladders.LADDER_RULES}

    Return a shortest ladder, as a list of words from beginWord to endWord. If there are several,
    return any one of them. Return [] if no ladder exists."""

KATA = Kata(
    "one_ladder",
    "Word Ladder: Return the Path",
    Family.PATHS,
    order=50,
    target_minutes=15,
    summary=Summary(
        returns="Any shortest ladder, or `[]`",
        passes="Any shortest ladder",
        fails="A longer one; an invalid step",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=ladders.LADDER_CONSTRAINTS,
        examples=(
            Example(ladders.HIT_TO_COG, "The ladder through lot and log is also correct."),
            ladders.NO_LADDER_EXAMPLE,
        ),
    ),
    hints=HintList(
        nudges={
            "The BFS is the same as in Word Ladder. What could you record for each word, so that "
            "you can reconstruct the path afterward?": Milestone.ANSWER,
            "Map each word to its parent: the word from which you first reached it. That map is "
            "also your visited set.": Milestone.ANSWER,
        },
        outline={
            "Run a BFS from beginWord.": Milestone.QUEUE,
            "Set parent[neighbor] = word when you first enqueue the neighbor, and never overwrite "
            "it.": Milestone.PARENTS,
            "When you reach endWord, follow the parents back to beginWord, "
            "and reverse the result.": Milestone.ANSWER,
        },
    ),
    signature=Signature("findLadder", ladders.LADDER_PARAMETERS, list_of(STR)),
    inputs=WORDS,
    graph=WORDS.graph,
    answer=_ANSWER,
    cases=_cases,
    scaling_inputs=partial(word_scalings, WORDS),
)
