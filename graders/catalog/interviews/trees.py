"""The questions that candidates ask about a binary tree."""

from graders.catalog.interviews.clarifications import Clarification
from graders.catalog.interviews.script import ComplexityPrompt

EMPTY = Clarification(
    "Can the input be empty?", r"(?:\w+ be )?empty; null; none\b; nil\b; (?:no|zero) nodes; no root"
)
TREE_ANSWERS = {
    EMPTY: "Yes. The root is then null, and you return an empty list.",
    Clarification(
        "Is the tree balanced, or sorted?",
        r"balanc; complete; full; perfect; skew; bst; search tree; sorted; deep\b; height; shape; "
        r"(?:one|single) child",
    ): "Neither. It can have any shape, even a single path.",
    Clarification(
        "Which values can a node have?",
        r"(?:which|what) values; negative; zero; duplicat; repeat; unique; distinct",
    ): "Integers. They can be zero or negative, and they can repeat.",
}
LINEAR_IN_TREE = ComplexityPrompt("For a tree of N nodes, what is the time complexity?", ("O(N)",))
