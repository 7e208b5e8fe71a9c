"""The mock interview and the editorial for all_mutations."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.phrases import (
    ALL_LISTED,
    GENE_SIZES,
    LADDER_TIME,
    START_NEED_NOT_BE_LISTED,
    WHY_PARENTS,
)
from graders.catalog.interviews.script import ComplexityPrompt, Editorial, InterviewScript

SCRIPT = InterviewScript(
    "all_mutations",
    "A gene mutates one letter at a time, through valid genes only. Return all the shortest "
    "sequences of mutations from one gene to another.",
    answers={
        ask.RETURNS: "A list of paths in any order. Each includes its first and last gene.",
        ask.NO_PATH: "Return an empty list.",
        ask.END_LISTED: ALL_LISTED,
        ask.BEGIN_LISTED: START_NEED_NOT_BE_LISTED,
        ask.LETTERS: "A, C, G and T. Every gene has eight letters.",
        ask.PATH_COUNT: (
            "Few enough to return. But there can be billions of paths that lead to dead ends."
        ),
        ask.SIZE: "The bank has up to 500 genes, and may be empty.",
    },
    editorial=Editorial(
        "Run level-order BFS, and record all the parents of each gene in the previous level. "
        "Then backtrack from the end gene.",
        WHY_PARENTS,
        "Mark a whole level as visited at once, or a gene keeps only its first parent.",
        "O(N·L²) time for the BFS, plus the size of the output.",
        ["Store only distances, and backtrack through neighbors that are one step closer."],
    ),
    complexity=ComplexityPrompt(
        "For N genes of L letters, what is the time complexity of the BFS alone?", LADDER_TIME
    ),
    sizes=GENE_SIZES,
    follow_ups={
        "count_ladders": "Now they are words, and there are too many paths to list. Count them."
    },
)
