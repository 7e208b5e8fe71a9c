"""The mock interview and the editorial for right_side_view."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.clarifications import Clarification
from graders.catalog.interviews.script import Editorial, InterviewScript
from graders.catalog.interviews.trees import LINEAR_IN_TREE, TREE_ANSWERS

SCRIPT = InterviewScript(
    "right_side_view",
    "You stand to the right of a binary tree. Which nodes can you see?",
    answers={
        Clarification(
            "Can a node in the left subtree be visible?",
            r"left; visible; hid(?:e|den); right ?most; right (?:child|edge|spine|branch|subtree)",
        ): "Yes, if no node at its depth is further to the right.",
        ask.RETURNS: "The values of the visible nodes, from the top down.",
        **TREE_ANSWERS,
        ask.SIZE: "Up to 100 nodes.",
    },
    editorial=Editorial(
        "Run BFS one level at a time, and keep the last node of each level.",
        "A level is in order from left to right, so its last node hides all the others.",
        "Following right children is not enough: the left subtree can be deeper than the right.",
        "O(N) time: each node is enqueued once.",
        [
            "DFS that visits the right child first: the first node that it reaches at each depth "
            "is the visible one."
        ],
    ),
    complexity=LINEAR_IN_TREE,
    sizes={"nodes": "N", "V": "N"},
    follow_ups={"clone_graph": "Now the nodes form a graph with cycles, and you must copy it."},
)
