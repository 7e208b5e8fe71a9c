"""Bellman-Ford on one table, with a limit on the edges.

Each round should add at most one flight to a trip. But the code reads a
price that it wrote earlier in the same round, so one round can add many.

Fix: Read from a copy of the prices that is made when the round begins.

Why it matters: Without a limit, one table is correct, and even converges
sooner. The copy is what makes round i mean "at most i flights".

Kata: cheapest_flights
Verdict: wrong
"""

from math import inf


def findCheapestPrice(
    n: int, flights: list[list[int]], src: int, dst: int, k: int
) -> int:
    best = [inf] * n
    best[src] = 0
    for _ in range(k + 1):
        for start, end, price in flights:
            best[end] = min(best[end], best[start] + price)
    return -1 if best[dst] == inf else int(best[dst])


# The fix:
# @@
#       for _ in range(k + 1):
# +         previous = best[:]
# @@
# -             best[end] = min(best[end], best[start] + price)
# +             best[end] = min(best[end], previous[start] + price)
