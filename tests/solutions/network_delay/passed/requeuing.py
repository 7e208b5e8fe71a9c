class Solution:
    def networkDelayTime(self, times, n, k):
        links = defaultdict(list)
        for u, v, w in times:
            links[u].append((v, w))
        dist, queue = {k: 0}, deque([k])
        while queue:
            node = queue.popleft()
            for v, w in links[node]:
                if dist[node] + w < dist.get(v, inf):
                    dist[v] = dist[node] + w
                    queue.append(v)
        return max(dist.values()) if len(dist) == n else -1
