# Binary Tree Right Side View (LC 199). Target time: 10 minutes.
# Grade it with `kata grade right_side_view`. Stuck? `kata hint right_side_view`.


class TreeNode:
    def __init__(
        self, val: int = 0, left: "TreeNode | None" = None, right: "TreeNode | None" = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


def rightSideView(root: TreeNode | None) -> list[int]:
    """You are given the root of a binary tree, and you look at the tree from its
    right. A node is hidden if another node at the same depth is further to the
    right.

    Return the values of the nodes that you can see, from the top down.

    Constraints:
      - The tree has 0 to 100 nodes. If it has none, root is null.
      - Every value is from -100 to 100. Values may repeat.

    Examples:
      rightSideView(tree_from([8, 3, 6, None, 4, 1]))
      -> [8, 6, 1]
      6 hides 3, and its child 1 hides 4.

      rightSideView(tree_from([5, 2, 9, None, 7]))
      -> [5, 9, 7]
      9 hides 2, but nothing hides 7, the child of 2.
    """
    raise NotImplementedError
