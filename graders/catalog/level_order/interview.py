"""The mock interview and the editorial for level_order."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.script import Editorial, InterviewScript
from graders.catalog.interviews.trees import LINEAR_IN_TREE, TREE_ANSWERS

SCRIPT = InterviewScript(
    "level_order",
    "Given a binary tree, list its values level by level.",
    answers={
        ask.RETURNS._replace(keywords=f"{ask.RETURNS.keywords}; flat; left to right; nested"): (
            "One list for each level, from the top down. Each goes from left to right."
        ),
        **TREE_ANSWERS,
        ask.SIZE: "Up to 2,000 nodes.",
    },
    editorial=Editorial(
        "Run BFS from the root, and dequeue one whole level in each round.",
        "When a level begins, the queue holds exactly that level. Children are enqueued in the "
        "order of their parents, so the next level is in order too.",
        "Save the queue's length before you enqueue any children. A tree needs no visited set.",
        "O(N) time: each node is enqueued once. The queue holds up to two levels.",
        [
            "DFS works too: pass the depth down, visit the left child first, and append each value "
            "to the list for its depth. It needs O(height) extra space."
        ],
    ),
    complexity=LINEAR_IN_TREE,
    sizes={"nodes": "N", "V": "N"},
    follow_ups={"right_side_view": "Now return only the nodes that can be seen from the right."},
)
