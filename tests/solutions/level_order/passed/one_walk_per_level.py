class Solution:
    def levelOrder(self, root):
        def at(node, depth):
            if not node:
                return []
            if depth == 0:
                return [node.val]
            return at(node.left, depth - 1) + at(node.right, depth - 1)

        levels = []
        while level := at(root, len(levels)):
            levels.append(level)
        return levels
