"""BFS, one level at a time: O(N) time and space.

Invariant: when a level begins, the queue holds exactly its nodes, so the last is the visible one.
"""

from collections import deque


class TreeNode:
    val: int
    left: "TreeNode | None"
    right: "TreeNode | None"


def rightSideView(root: TreeNode | None) -> list[int]:
    view = []
    queue = deque([root] if root else [])
    while queue:
        view.append(queue[-1].val)
        for _ in range(len(queue)):
            node = queue.popleft()
            if node.left:
                queue.append(node.left)
            if node.right:
                queue.append(node.right)
    return view
