"""BFS, one level at a time: O(N) time and space.

Invariant: when a level begins, the queue holds exactly its nodes, from left to right.
"""

from collections import deque


class TreeNode:
    val: int
    left: "TreeNode | None"
    right: "TreeNode | None"


def levelOrder(root: TreeNode | None) -> list[list[int]]:
    levels = []
    queue = deque([root] if root else [])
    while queue:
        values = []
        for _ in range(len(queue)):
            node = queue.popleft()
            values.append(node.val)
            if node.left:
                queue.append(node.left)
            if node.right:
                queue.append(node.right)
        levels.append(values)
    return levels
