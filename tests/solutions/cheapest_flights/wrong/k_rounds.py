def findCheapestPrice(n, flights, src, dst, k):
    best = [float("inf")] * n
    best[src] = 0
    for _ in range(k):
        nxt = best[:]
        for u, v, p in flights:
            if best[u] + p < nxt[v]:
                nxt[v] = best[u] + p
        best = nxt
    return -1 if best[dst] == float("inf") else best[dst]
