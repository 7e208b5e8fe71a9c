class Solution:
    def rightSideView(self, root):
        view = []

        def visit(node, depth):
            if node:
                if depth == len(view):
                    view.append(node.val)
                visit(node.right, depth + 1)
                visit(node.left, depth + 1)

        visit(root, 0)
        return view
