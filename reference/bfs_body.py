"""Breadth-first search: O(V + E) time and O(V) space.

Invariant: a state is marked as it is queued, so it is queued once, at its least distance.
"""

from collections import deque
from collections.abc import Callable, Hashable


def shortestSteps(
    start: Hashable, goal: Hashable, neighbors: Callable[[Hashable], list[Hashable]]
) -> int:
    seen = {start}
    queue = deque([(start, 0)])
    while queue:
        state, steps = queue.popleft()
        if state == goal:
            return steps
        for neighbor in neighbors(state):
            if neighbor not in seen:
                seen.add(neighbor)
                queue.append((neighbor, steps + 1))
    return -1
