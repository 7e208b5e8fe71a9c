class Solution:
    def cloneGraph(self, node):
        if not node:
            return None
        first = Node(node.val)
        seen, queue = {node}, deque([(node, first)])
        while queue:
            old, new = queue.popleft()
            for other in old.neighbors:
                copy = Node(other.val)
                new.neighbors.append(copy)
                if other not in seen:
                    seen.add(other)
                    queue.append((other, copy))
        return first
