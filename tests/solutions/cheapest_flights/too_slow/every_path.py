class Solution:
    def findCheapestPrice(self, n, flights, src, dst, k):
        leaving = defaultdict(list)
        for u, v, price in flights:
            leaving[u].append((v, price))
        best, on_path = inf, set()

        def visit(city, total, left):
            nonlocal best
            if city == dst:
                best = min(best, total)
            elif left and total < best:
                on_path.add(city)
                for v, price in leaving[city]:
                    if v not in on_path:
                        visit(v, total + price, left - 1)
                on_path.remove(city)

        visit(src, 0, k + 1)
        return best if best < inf else -1
