class Solution:
    def networkDelayTime(self, times, n, k):
        links = defaultdict(list)
        for u, v, w in times:
            links[u].append((v, w))
        dist = {node: inf for node in range(1, n + 1)}

        def visit(node, time):
            if time >= dist[node]:
                return
            dist[node] = time
            for v, w in links[node]:
                visit(v, time + w)

        visit(k, 0)
        last = max(dist.values())
        return last if last < inf else -1
