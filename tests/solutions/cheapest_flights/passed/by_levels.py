class Solution:
    def findCheapestPrice(self, n, flights, src, dst, k):
        leaving = defaultdict(list)
        for u, v, price in flights:
            leaving[u].append((v, price))
        best, queue = [inf] * n, deque([(src, 0, 0)])
        while queue:
            city, total, stops = queue.popleft()
            if stops > k:
                continue
            for v, price in leaving[city]:
                if total + price <= best[v]:
                    best[v] = total + price
                    queue.append((v, total + price, stops + 1))
        return best[dst] if best[dst] < inf else -1
