"""LC 433: Minimum Genetic Mutation."""

from collections.abc import Iterable, Iterator
from functools import partial
from random import Random

from graders.catalog.base import ladders
from graders.catalog.base.answers import Distance
from graders.catalog.base.cases import Case
from graders.catalog.base.hints import HintList, Milestone
from graders.catalog.base.kata import Example, Family, Kata, ProblemStatement, Summary
from graders.catalog.base.large_tests import word_scalings
from graders.catalog.base.signature import INT, Signature
from graders.catalog.base.small_tests import small_cases
from graders.inputs.base import Args
from graders.inputs.limits import Violations
from graders.inputs.words import wide
from graders.inputs.words.ladders import WordPuzzles
from graders.inputs.words.vocabulary import Vocabulary


class _Banks(WordPuzzles):
    def typed_violations(self, args: Args) -> Violations:
        start, end, bank = args
        yield from self.vocabulary.size_violations(bank)
        yield from self.vocabulary.word_violations([start, end, *bank])


WORDS = _Banks(
    Vocabulary("ACGT", lengths=range(8, 9), sizes=range(11)), "AAAAAAAA AAAAAACC AAAAAAAC,AAAAAACC"
)
_ANSWER = Distance(no_path=-1)


def _cases() -> Iterable[Case]:
    return [*small_cases(WORDS), Case("a wide first level", _stars)]


def _stars(rng: Random) -> Iterator[Args]:
    for is_last in (False, True):
        (start, end, bank), _ = wide.star(rng, WORDS.vocabulary.letters, 8, is_last=is_last)
        yield start, end, bank[-10:] if is_last else [*bank[:9], end]


_STATEMENT = f"""{ladders.MUTATION_RULES}

    Return the minimum number of valid mutations that turn startGene into endGene, or -1 if that
    is impossible."""

KATA = Kata(
    "genetic_mutation",
    "Minimum Genetic Mutation",
    Family.LADDERS,
    order=40,
    leetcode=433,
    companies=6,
    target_minutes=10,
    summary=Summary(returns="Mutations, or -1"),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "Every gene has 8 letters, and each letter is A, C, G or T.",
            "The bank has 0 to 10 genes.",
            "startGene may equal endGene, and the bank may have duplicates, but neither is tested.",
        ),
        examples=(
            Example(
                ("GATTACAA", "GATTACAT", ["GATTACAT"]), "One mutation changes the last letter."
            ),
            Example(
                ("GATTACAA", "CATTACGG", ["CATTACAG", "CATTACGG", "GATTACAG", "TTTTTTTT"]),
                "The path goes through GATTACAG and CATTACAG.",
            ),
            ladders.NO_MUTATION_EXAMPLE,
        ),
    ),
    hints=HintList(
        nudges={
            "This is Word Ladder with a four-letter alphabet. What is counted differently, and "
            "what do you return when there is no path?": Milestone.ANSWER,
            "A greedy choice fails: the gene most like endGene may be a dead end. Use BFS. With at "
            "most 10 genes, any way of finding neighbors is fast enough.": Milestone.QUEUE,
        },
        outline={
            "Return -1 if endGene is not in the bank.": Milestone.END_CHECK,
            "Enqueue (startGene, 0), then dequeue one gene at a time.": Milestone.QUEUE,
            "When you dequeue endGene, return its number of mutations.": Milestone.ANSWER,
            "Try A, C, G and T at each position, "
            "and keep the genes that are in the bank.": Milestone.NEIGHBORS,
            "Mark startGene as visited. "
            "Mark each unvisited gene when you enqueue it.": Milestone.VISITED,
            "Return -1 when the queue is empty.": Milestone.NO_PATH,
        },
    ),
    signature=Signature("minMutation", ladders.GENE_PARAMETERS, INT),
    inputs=WORDS,
    graph=WORDS.graph,
    answer=_ANSWER,
    cases=_cases,
    scaling_inputs=partial(word_scalings, WORDS),
)
