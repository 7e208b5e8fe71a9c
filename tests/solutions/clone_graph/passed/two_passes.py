class Solution:
    def cloneGraph(self, node):
        copies, stack = {}, [node] if node else []
        while stack:
            old = stack.pop()
            if old in copies:
                continue
            copies[old] = Node(old.val)
            stack.extend(old.neighbors)
        for old in copies:
            for other in old.neighbors:
                copies[other].neighbors.append(copies[old])
        return copies.get(node)
