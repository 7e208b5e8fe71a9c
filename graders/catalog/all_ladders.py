"""LC 126: every shortest ladder."""

from collections.abc import Iterable

from graders.catalog.base.hints import Hint, Milestone
from graders.catalog.base.kata import Case, Example, Signature
from graders.catalog.base.ladders import AllPathsKata
from graders.catalog.base.searching import LADDER_PARAMETERS
from graders.graphs.vocabulary import Vocabulary


class AllLadders(AllPathsKata):
    name = "all_ladders"
    title = "All shortest ladders"
    order = 60
    leetcode = 126
    par_minutes = 25
    signature = Signature("findLadders", LADDER_PARAMETERS, "list[list[str]]")
    statement = """A ladder leads from beginWord to endWord, changing one letter at a time. Every
        word after the first must be in wordList.

        Return every shortest ladder, each as its list of words, in any order. Return [] if
        there is none."""
    limits = (
        "All words have the same length, from 1 to 5, in the letters a to z.",
        "wordList holds 1 to 500 words, with no repeats.",
        "beginWord and endWord differ.",
        "The answer is small, but routes that lead nowhere may number in the billions.",
    )
    examples = (
        Example(
            ("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"]),
            "Two ladders of five words.",
        ),
        Example(("cat", "dog", ["cot", "cog"]), "dog is not listed."),
    )
    nudges = (
        Hint(
            "Split the job: first find each word's layer, then list the ladders. Keep whole paths "
            "out of the queue."
        ),
        Hint(
            "A word can be reached from several words of the layer before. Queue it once, but "
            "remember every one of those parents.",
            Milestone.PARENTS,
        ),
        Hint(
            "Walking forward from the begin word can wander down countless dead ends. Walking "
            "back from the end word over parents never does."
        ),
    )
    outline = (
        Hint(
            "Keep the current layer as a set, and take it out of the unseen words.", Milestone.MARKS
        ),
        Hint(
            "For each word in the layer, add that word to the parents of each unseen neighbour; "
            "those neighbours are the next layer.",
            Milestone.PARENTS,
        ),
        Hint("Stop when a layer holds the end word, then build the ladders backwards."),
    )
    vocabulary = Vocabulary(lengths=range(1, 6), sizes=range(1, 501))

    def hidden_cases(self) -> Iterable[Case]:
        return [
            *self.small_cases(),
            *self.diamond_cases(0.6),
            self.loads.corridor(5, 1.5),
            self.loads.dense_block(7, 1.0),
            self.loads.two_blocks(3, 5, 1.5),
        ]


KATA = AllLadders()
