class Solution:
    def findCheapestPrice(self, n, flights, src, dst, k):
        best = [inf] * n
        best[src] = 0
        for _ in range(k + 1):
            for u, v, price in flights:
                best[v] = min(best[v], best[u] + price)
        return best[dst] if best[dst] < inf else -1
