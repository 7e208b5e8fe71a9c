# Binary Tree Level Order Traversal (LC 102). Target time: 10 minutes.
# Grade it with `kata grade level_order`. Stuck? `kata hint level_order`.


class TreeNode:
    def __init__(
        self, val: int = 0, left: "TreeNode | None" = None, right: "TreeNode | None" = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


def levelOrder(root: TreeNode | None) -> list[list[int]]:
    """You are given the root of a binary tree. The root is on level 0, its
    children are on level 1, their children are on level 2, and so on.

    Return one list for each level, from the top down, with that level's values
    from left to right.

    Constraints:
      - The tree has 0 to 2,000 nodes. If it has none, root is null.
      - Every value is from -1,000 to 1,000. Values may repeat.

    Examples:
      levelOrder(tree_from([8, 3, 6, None, 4, 1]))
      -> [[8], [3, 6], [4, 1]]
      4 is the right child of 3, and 1 is the left child of 6. They share a
          level.

      levelOrder(tree_from([]))
      -> []
      An empty tree has no levels.
    """
    raise NotImplementedError
