class Solution:
    def cloneGraph(self, node):
        copies = {}

        def copy(old):
            if old.val not in copies:
                new = copies[old.val] = Node(old.val)
                new.neighbors = [copy(other) for other in old.neighbors]
            return copies[old.val]

        return copy(node) if node else None
