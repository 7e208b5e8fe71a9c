class Solution:
    def networkDelayTime(self, times, n, k):
        links = defaultdict(list)
        for u, v, w in times:
            links[u].append((v, w))
        seen, heap = {k}, [(0, k)]
        while heap:
            time, node = heappop(heap)
            for v, w in links[node]:
                if v not in seen:
                    seen.add(v)
                    heappush(heap, (time + w, v))
        return time if len(seen) == n else -1
