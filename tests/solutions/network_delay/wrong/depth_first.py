def networkDelayTime(times, n, k):
    adj = defaultdict(list)
    for u, v, w in times:
        adj[u].append((v, w))
    dist = {}
    def go(u, t):
        if u in dist:
            return
        dist[u] = t
        for v, w in adj[u]:
            go(v, t + w)
    go(k, 0)
    return max(dist.values()) if len(dist) == n else -1
