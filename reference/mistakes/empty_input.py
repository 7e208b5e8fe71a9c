"""Not handling an empty tree or graph.

The code uses the root before it checks that there is one. With no nodes,
it crashes, or returns a level that does not exist.

Fix: Test for an empty input first, and return its answer at once.

Why it matters: The empty tree is the first edge case that an interviewer
tries. Ask whether it can occur before you start to write.

Kata: level_order
Verdict: crashed
"""


class TreeNode:
    val: int
    left: "TreeNode | None"
    right: "TreeNode | None"


def levelOrder(root: TreeNode) -> list[list[int]]:
    levels = []
    level = [root]
    while level:
        levels.append([node.val for node in level])
        children = [(node.left, node.right) for node in level]
        level = [child for pair in children for child in pair if child]
    return levels


# The fix:
# @@
#       levels = []
# -     level = [root]
# +     level = [root] if root else []
