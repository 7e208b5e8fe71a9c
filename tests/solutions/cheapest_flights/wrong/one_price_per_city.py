class Solution:
    def findCheapestPrice(self, n, flights, src, dst, k):
        leaving = defaultdict(list)
        for u, v, price in flights:
            leaving[u].append((v, price))
        done, heap = set(), [(0, src, 0)]
        while heap:
            total, city, taken = heappop(heap)
            if city == dst:
                return total
            if city in done or taken > k:
                continue
            done.add(city)
            for v, price in leaving[city]:
                heappush(heap, (total + price, v, taken + 1))
        return -1
