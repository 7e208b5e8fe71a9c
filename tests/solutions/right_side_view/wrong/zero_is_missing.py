class Solution:
    def rightSideView(self, root):
        view, queue = [], deque([root])
        while queue:
            last = None
            for _ in range(len(queue)):
                node = queue.popleft()
                if node:
                    last = node.val
                    queue.append(node.left)
                    queue.append(node.right)
            if last:
                view.append(last)
        return view
