"""LC 102: Binary Tree Level Order Traversal."""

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
from graders.catalog.base.signature import MATRIX, TREE, Signature
from graders.catalog.base.tree_levels import PerLevel, levels, tree_cases, tree_scalings
from graders.inputs.trees import Trees

_TREES = Trees(most_nodes=2_000, highest_value=1_000)

_STATEMENT = """You are given the root of a binary tree. The root is on level 0, its children are
    on level 1, their children are on level 2, and so on.

    Return one list for each level, from the top down, with that level's values from left to
    right."""

KATA = Kata(
    "level_order",
    "Binary Tree Level Order Traversal",
    Family.TREES,
    order=500,
    leetcode=102,
    companies=16,
    lists=frozenset(StudyList),
    target_minutes=10,
    summary=Summary(
        returns="The values of each level, from left to right",
        passes="BFS; DFS that carries the depth",
        fails="Assuming that every level is full",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "The tree has 0 to 2,000 nodes. If it has none, root is null.",
            "Every value is from -1,000 to 1,000. Values may repeat.",
        ),
        examples=(
            Example(
                ([8, 3, 6, None, 4, 1],),
                "4 is the right child of 3, and 1 is the left child of 6. They share a level.",
            ),
            Example(([],), "An empty tree has no levels."),
        ),
    ),
    hints=HintList(
        nudges={
            "Suppose that you have the nodes of one level, from left to right. How do you get the "
            "nodes of the next level, in the same order?": None,
            "Use BFS. At the moment when a level begins, what is in the queue? Its length tells "
            "you where that level ends.": None,
        },
        outline={
            "Enqueue the root, unless the tree is empty.": None,
            "While the queue is not empty, save its length, and dequeue that many nodes.": None,
            "Add each node's value to this level, and enqueue its children, left first.": None,
            "Append the level to the answer.": None,
        },
    ),
    signature=Signature("levelOrder", {"root": TREE}, MATRIX, as_lists=("return",)),
    inputs=_TREES,
    graph=_TREES.graph,
    answer=PerLevel(MATRIX, levels),
    cases=partial(tree_cases, _TREES),
    scaling_inputs=partial(tree_scalings, _TREES),
    resource_limits=ResourceLimits(fits_quadratic_work=True),
)
