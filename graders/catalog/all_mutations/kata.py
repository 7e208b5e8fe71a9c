"""List every shortest mutation path between two genes."""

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

WORDS = WordPuzzles(
    Vocabulary("ACGT", lengths=range(8, 9), sizes=range(501)), "AAAAAAAA AAAAAACC AAAAAAAC,AAAAAACC"
)
_ANSWER = AllPaths()
_LARGE = LargeTests(WORDS, _ANSWER)


def _cases() -> Iterable[Case]:
    return [
        *small_cases(WORDS, all_paths=True),
        *_LARGE.all_paths(0.6),
        _LARGE.corridor(8, 1.5),
        _LARGE.two_blocks(2, 8, 1.5),
    ]


_STATEMENT = f"""{ladders.MUTATION_RULES}

    Return all the shortest paths of valid mutations from startGene to endGene, in any order.
    Each path is a list of genes that includes both ends. Return [] if no path exists."""

KATA = Kata(
    "all_mutations",
    "All Shortest Mutation Paths",
    Family.PATHS,
    order=70,
    target_minutes=20,
    summary=Summary(
        returns="Every shortest mutation path",
        passes="Recording parents, then backtracking; comparing all pairs",
        fails="Whole paths in the queue; backtracking into dead ends",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "Every gene has 8 letters, and each letter is A, C, G or T.",
            "The bank has 0 to 500 genes, with no duplicates.",
            "startGene and endGene are different.",
            "The answer is small, but there may be billions of paths that lead to dead ends.",
        ),
        examples=(
            Example(
                ("GATTACAA", "CATTACAG", ["CATTACAA", "GATTACAG", "CATTACAG"]),
                "Two letters must change, and either one can change first.",
            ),
            ladders.NO_MUTATION_EXAMPLE,
        ),
    ),
    hints=HintList(
        nudges={
            "Recording one parent for each gene gives you one path. What must you record to get "
            "every path?": Milestone.PARENTS,
            "Run the BFS level by level, and record every parent from the previous level. Mark a "
            "gene as visited only after you have found its whole level.": Milestone.PARENTS,
        },
        outline={
            "For each gene in the level, "
            "record it as a parent of each unvisited neighbor.": Milestone.PARENTS,
            "Make the new genes the next level, "
            "and remove them from the unvisited set.": Milestone.VISITED,
            "Stop when a level contains endGene, "
            "then backtrack from endGene through the parents.": None,
        },
    ),
    signature=Signature("findMutations", ladders.GENE_PARAMETERS, list_of(list_of(STR))),
    inputs=WORDS,
    graph=WORDS.graph,
    answer=_ANSWER,
    cases=_cases,
    scaling_inputs=partial(word_scalings, WORDS, lists_all_paths=True),
)
