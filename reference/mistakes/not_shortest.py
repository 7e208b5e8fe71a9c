"""Finding a route, but not the shortest.

States are not taken in order of distance: the queue is used as a stack, the
search is depth-first, or two searches take turns by single words. The first
route that it finds is real, but may be long.

Fix: Take the oldest entry, so that each layer is done before the next
begins.

Why it matters: The order is the whole reason for choosing breadth-first
search. Be ready to say why the first route that it finds is a shortest one.

Kata: bfs_body
Verdict: wrong
"""

from collections import deque
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def shortestSteps(
    start: T, goal: T, neighbors: Callable[[T], list[T]]
) -> int:
    seen = {start}
    queue = deque([(start, 0)])
    while queue:
        state, steps = queue.pop()
        if state == goal:
            return steps
        for neighbor in neighbors(state):
            if neighbor not in seen:
                seen.add(neighbor)
                queue.append((neighbor, steps + 1))
    return -1


# The fix:
# @@
# -         state, steps = queue.pop()
# +         state, steps = queue.popleft()
