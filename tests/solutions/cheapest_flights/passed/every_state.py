class Solution:
    def findCheapestPrice(self, n, flights, src, dst, k):
        leaving = defaultdict(list)
        for u, v, price in flights:
            leaving[u].append((v, price))
        done, heap = set(), [(0, src, k + 1)]
        while heap:
            total, city, left = heappop(heap)
            if city == dst:
                return total
            if left == 0 or (city, left) in done:
                continue
            done.add((city, left))
            for v, price in leaving[city]:
                heappush(heap, (total + price, v, left - 1))
        return -1
