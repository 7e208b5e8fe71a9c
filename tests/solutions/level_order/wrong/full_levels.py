class Solution:
    def levelOrder(self, root):
        levels, queue = [], deque([root] if root else [])
        while queue:
            level = []
            while queue and len(level) < 2 ** len(levels):
                node = queue.popleft()
                level.append(node.val)
                queue.extend(child for child in (node.left, node.right) if child)
            levels.append(level)
        return levels
