class Solution:
    def rightSideView(self, root):
        if not root:
            return []
        right, left = self.rightSideView(root.right), self.rightSideView(root.left)
        return [root.val] + right + left[len(right):]
