"""Dijkstra's algorithm: O(E·log V) time and O(V + E) space.

Invariant: no delay is negative, so a node's time is final when it is first popped.
"""

from collections import defaultdict
from heapq import heappop, heappush


def networkDelayTime(times: list[list[int]], n: int, k: int) -> int:
    links = defaultdict(list)
    for source, target, delay in times:
        links[source].append((target, delay))

    arrival: dict[int, int] = {}
    heap = [(0, k)]
    while heap:
        time, node = heappop(heap)
        if node in arrival:  # a stale entry: another path was faster
            continue
        arrival[node] = time
        for neighbor, delay in links[node]:
            if neighbor not in arrival:
                heappush(heap, (time + delay, neighbor))
    return max(arrival.values()) if len(arrival) == n else -1
