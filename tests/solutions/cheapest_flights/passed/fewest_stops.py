class Solution:
    def findCheapestPrice(self, n, flights, src, dst, k):
        leaving = defaultdict(list)
        for u, v, price in flights:
            leaving[u].append((v, price))
        fewest, heap = [inf] * n, [(0, src, 0)]
        while heap:
            total, city, taken = heappop(heap)
            if taken > fewest[city] or taken > k + 1:
                continue
            fewest[city] = taken
            if city == dst:
                return total
            for v, price in leaving[city]:
                heappush(heap, (total + price, v, taken + 1))
        return -1
