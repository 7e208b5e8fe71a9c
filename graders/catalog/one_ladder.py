"""Any one shortest ladder."""

from collections.abc import Iterable

from graders.catalog.base.hints import Hint, Milestone
from graders.catalog.base.kata import Case, Example, Signature
from graders.catalog.base.ladders import PathKata
from graders.catalog.base.searching import LADDER_LIMITS, LADDER_PARAMETERS


class OneLadder(PathKata):
    name = "one_ladder"
    title = "One shortest ladder"
    order = 50
    par_minutes = 15
    signature = Signature("findLadder", LADDER_PARAMETERS, "list[str]")
    statement = """A ladder leads from beginWord to endWord, changing one letter at a time. Every
        word after the first must be in wordList.

        Return the words of a shortest ladder, from beginWord to endWord. If there are several,
        any one will do. Return [] if there is none."""
    limits = LADDER_LIMITS
    examples = (
        Example(
            ("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"]),
            "The ladder through lot and log is just as good.",
        ),
        Example(("cat", "dog", ["cot", "cog"]), "dog is not listed."),
    )
    nudges = (
        Hint(
            "The search is the one for the ladder's length. What could each word remember, so "
            "that you can retrace the route afterwards?",
            Milestone.ANSWER,
        ),
        Hint(
            "A dictionary from each word to the word that first reached it is both the visited "
            "set and the way back.",
            Milestone.ANSWER,
        ),
    )
    outline = (
        Hint("Search breadth-first.", Milestone.QUEUE),
        Hint(
            "Set parent[neighbour] = word when you queue the neighbour, and only the first time.",
            Milestone.PARENTS,
        ),
        Hint(
            "On reaching the end word, follow the parents to the begin word and reverse.",
            Milestone.ANSWER,
        ),
    )

    def hidden_cases(self) -> Iterable[Case]:
        return [*self.small_cases(), *self.loads.full_size(1.25)]


KATA = OneLadder()
