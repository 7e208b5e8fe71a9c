WHITE, GREY, BLACK = range(3)

class Vertex:
    def __init__(self, text):
        self.text = text
        self.colour = WHITE
        self.depth = 0
        self.groups = []

class Solution:
    def ladderLength(self, src, dst, dictionary):
        if dst not in dictionary:
            return 0
        nodes = {t: Vertex(t) for t in [src] + dictionary}
        groups = {}
        for v in nodes.values():
            for k in range(len(src)):
                g = groups.setdefault((v.text[:k], v.text[k+1:]), [])
                g.append(v)
                v.groups.append(g)
        root = nodes[src]
        root.colour, root.depth = GREY, 1
        line = collections.deque([root])
        while line:
            u = line.popleft()
            for g in u.groups:
                for v in g:
                    if v.colour == WHITE:
                        v.colour = GREY
                        v.depth = u.depth + 1
                        line.append(v)
            u.colour = BLACK
        return nodes[dst].depth
