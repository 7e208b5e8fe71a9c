"""The mock interview and the editorial for genetic_mutation."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.phrases import GENE_SIZES, LADDER_TIME, WHY_BFS
from graders.catalog.interviews.script import ComplexityPrompt, Editorial, InterviewScript

SCRIPT = InterviewScript(
    "genetic_mutation",
    "A gene mutates one letter at a time, and only some genes are valid. What is the minimum "
    "number of mutations to turn one gene into another?",
    answers={
        ask.COUNTING: "The mutations, so the start is not counted.",
        ask.NO_PATH: "Return -1.",
        ask.END_LISTED: "Yes. Every gene after the start must be in the bank, including the end.",
        ask.BEGIN_LISTED: "It does not have to be.",
        ask.LETTERS: "A, C, G and T. Every gene has eight letters.",
        ask.SIZE: "The bank has at most 10 genes, and may be empty.",
    },
    editorial=Editorial(
        "Genes are nodes, and mutations are edges. Run BFS, trying each letter at each position.",
        WHY_BFS,
        "Count steps from 0, and return -1 if there is no path. Word Ladder counts words from "
        "1, and returns 0.",
        "O(N·L²) time: each gene has 4·L candidates, and each takes O(L) to build.",
        ["With only 10 genes, comparing all pairs is just as good. Tell the interviewer so."],
    ),
    complexity=ComplexityPrompt(
        "For N genes of L letters, what is the time complexity?", (*LADDER_TIME, "O(N²·L)")
    ),
    sizes=GENE_SIZES,
    follow_ups={
        "all_mutations": "Now return all the shortest paths. The bank can have up to 500 genes."
    },
)
