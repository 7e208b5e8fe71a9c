"""Bellman-Ford, stopped after k + 1 rounds: O(K·(V + E)) time and O(V) space.

Invariant: after round i, `best` has each city's lowest price with at most i flights.
"""


def findCheapestPrice(n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
    best = {src: 0}
    for _ in range(k + 1):
        before = best.copy()  # reading `best` itself could chain several flights in one round
        for origin, city, price in flights:
            if origin in before:
                total = before[origin] + price
                if city not in best or total < best[city]:
                    best[city] = total
    return best.get(dst, -1)
