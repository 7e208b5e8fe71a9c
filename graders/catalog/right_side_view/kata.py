"""LC 199: Binary Tree Right Side View."""

from functools import partial

from graders.catalog.base.hints import HintList
from graders.catalog.base.kata import (
    Example,
    Family,
    Kata,
    ProblemStatement,
    ResourceLimits,
    StudyList,
    Summary,
)
from graders.catalog.base.signature import INT, TREE, Signature, list_of
from graders.catalog.base.tree_levels import PerLevel, levels, tree_cases, tree_scalings
from graders.inputs.trees import Trees

_TREES = Trees(most_nodes=100, highest_value=100)
_VALUES = list_of(INT)

_STATEMENT = """You are given the root of a binary tree, and you look at the tree from its right.
    A node is hidden if another node at the same depth is further to the right.

    Return the values of the nodes that you can see, from the top down."""

KATA = Kata(
    "right_side_view",
    "Binary Tree Right Side View",
    Family.TREES,
    order=510,
    leetcode=199,
    companies=14,
    lists=frozenset({StudyList.NEETCODE_150, StudyList.GRIND_75}),
    target_minutes=10,
    summary=Summary(
        returns="The rightmost value of each level",
        passes="BFS; DFS that carries the depth",
        fails="Following one path down from the root",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "The tree has 0 to 100 nodes. If it has none, root is null.",
            "Every value is from -100 to 100. Values may repeat.",
        ),
        examples=(
            Example(([8, 3, 6, None, 4, 1],), "6 hides 3, and its child 1 hides 4."),
            Example(([5, 2, 9, None, 7],), "9 hides 2, but nothing hides 7, the child of 2."),
        ),
    ),
    hints=HintList(
        nudges={
            "Can a node in the root's left subtree be visible? How many nodes can you see at each "
            "depth?": None,
            "You see exactly one node of each level: its last. Use BFS, one level at a time.": None,
        },
        outline={
            "Start with a level that holds only the root, unless the tree is empty.": None,
            "Append the value of the level's last node to the answer.": None,
            "Make the next level from the children of all its nodes, from left to right.": None,
            "Stop when a level is empty.": None,
        },
    ),
    signature=Signature("rightSideView", {"root": TREE}, _VALUES, as_lists=("return",)),
    inputs=_TREES,
    graph=_TREES.graph,
    answer=PerLevel(_VALUES, lambda tree: [level[-1] for level in levels(tree)]),
    cases=partial(tree_cases, _TREES),
    scaling_inputs=partial(tree_scalings, _TREES),
    resource_limits=ResourceLimits(fits_quadratic_work=True),
)
