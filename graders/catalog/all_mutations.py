"""Every shortest path between two genes."""

from collections.abc import Iterable

from graders.catalog.base.hints import Hint, Milestone
from graders.catalog.base.kata import Case, Example, Signature
from graders.catalog.base.ladders import AllPathsKata
from graders.graphs.vocabulary import Vocabulary


class AllMutations(AllPathsKata):
    name = "all_mutations"
    title = "All shortest mutation paths"
    order = 70
    par_minutes = 20
    signature = Signature(
        "findMutations",
        {"startGene": "str", "endGene": "str", "bank": "list[str]"},
        "list[list[str]]",
    )
    statement = """A mutation changes one letter of a gene, and survives only if the new gene is
        in the bank. startGene need not be there; endGene must be.

        Return every shortest path from startGene to endGene, each as its list of genes with both
        ends included, in any order. Return [] if there is none."""
    limits = (
        "Every gene has 8 letters, each A, C, G or T.",
        "The bank holds 0 to 500 genes, with no repeats.",
        "startGene and endGene differ.",
        "The answer is small, but routes that lead nowhere may number in the billions.",
    )
    examples = (
        Example(
            ("GATTACAA", "CATTACAG", ["CATTACAA", "GATTACAG", "CATTACAG"]),
            "Either letter can change first.",
        ),
        Example(
            ("GATTACAA", "GATTACGG", ["GATTACGG"]), "Two letters differ, with nothing between."
        ),
    )
    nudges = (
        Hint(
            "One parent per gene gives one path. What must a gene remember to give them all?",
            Milestone.PARENTS,
        ),
        Hint(
            "Search a whole layer at a time, and keep every parent from the layer before. A gene "
            "counts as seen only for later layers.",
            Milestone.PARENTS,
        ),
    )
    outline = (
        Hint(
            "From a layer, collect each unseen neighbour with all its parents.", Milestone.PARENTS
        ),
        Hint(
            "Make those neighbours the next layer and take them out of the unseen genes.",
            Milestone.MARKS,
        ),
        Hint("Stop at the end gene's layer, then walk back from the end gene over the parents."),
    )
    input_hint = "AAAAAAAA AAAAAACC AAAAAAAC,AAAAAACC"
    vocabulary = Vocabulary("ACGT", lengths=range(8, 9), sizes=range(501))

    def hidden_cases(self) -> Iterable[Case]:
        return [
            *self.small_cases(),
            *self.diamond_cases(0.6),
            self.loads.corridor(8, 1.5),
            self.loads.two_blocks(2, 8, 1.5),
        ]


KATA = AllMutations()
