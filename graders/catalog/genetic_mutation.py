"""LC 433: the fewest mutations between two genes."""

from collections.abc import Iterable, Iterator
from random import Random

from graders.catalog.base.hints import Hint, Milestone
from graders.catalog.base.kata import Args, Case, Example, Signature
from graders.catalog.base.searching import LadderKata
from graders.graphs import wide
from graders.graphs.vocabulary import Vocabulary


class GeneticMutation(LadderKata):
    name = "genetic_mutation"
    title = "Genetic mutation"
    order = 40
    leetcode = 433
    par_minutes = 10
    signature = Signature(
        "minMutation", {"startGene": "str", "endGene": "str", "bank": "list[str]"}, "int"
    )
    statement = """A mutation changes one letter of a gene, and survives only if the new gene is
        in the bank. startGene need not be there; endGene must be.

        Return the fewest mutations that lead from startGene to endGene, or -1 if no run of
        them does."""
    limits = (
        "Every gene has 8 letters, each A, C, G or T.",
        "The bank holds 0 to 10 genes.",
        "Equal ends and repeated genes are allowed, but never tested.",
    )
    examples = (
        Example(("GATTACAA", "GATTACAT", ["GATTACAT"]), "One mutation, in the last letter."),
        Example(
            ("GATTACAA", "CATTACGG", ["CATTACAG", "CATTACGG", "GATTACAG", "TTTTTTTT"]),
            "By way of GATTACAG and CATTACAG.",
        ),
        Example(
            ("GATTACAA", "GATTACGG", ["GATTACGG"]), "Two letters differ, with nothing between."
        ),
    )
    nudges = (
        Hint(
            "This is the word ladder with four letters. What changes in the count, and in the "
            "answer for no route?",
            Milestone.ANSWER,
        ),
        Hint(
            "The gene that looks closest to the end need not lie on any route, so search by "
            "layers. With at most 10 genes, any way of finding neighbours is fast enough.",
            Milestone.QUEUE,
        ),
    )
    outline = (
        Hint("Return -1 if the end gene is not in the bank.", Milestone.END_CHECK),
        Hint("Queue (startGene, 0), and keep taking the oldest gene.", Milestone.QUEUE),
        Hint("If it is the end gene, return its count.", Milestone.ANSWER),
        Hint(
            "Try A, C, G and T at each position, and keep the genes that are in the bank.",
            Milestone.NEIGHBOURS,
        ),
        Hint("Mark the start, and each unseen gene as you queue it.", Milestone.MARKS),
        Hint("Return -1 at the end.", Milestone.NO_ROUTE),
    )
    no_route = -1
    counts = "steps"
    input_hint = "AAAAAAAA AAAAAACC AAAAAAAC,AAAAAACC"
    vocabulary = Vocabulary("ACGT", lengths=range(8, 9), sizes=range(11))

    def accepts(self, args: Args) -> bool:
        start, end, bank = args
        is_a_bank = isinstance(bank, list) and len(bank) in self.vocabulary.sizes
        return is_a_bank and self.vocabulary.allows_words([start, end, *bank])

    def hidden_cases(self) -> Iterable[Case]:
        return [*self.small_cases(), Case("a wide first layer", self._stars)]

    def _stars(self, rng: Random) -> Iterator[Args]:
        for is_last in (False, True):
            (start, end, bank), _ = wide.star(rng, self.vocabulary.letters, 8, is_last=is_last)
            yield start, end, bank[-10:] if is_last else [*bank[:9], end]


KATA = GeneticMutation()
