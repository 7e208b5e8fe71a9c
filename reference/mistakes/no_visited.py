"""Never marking what has been visited.

Nothing records where the search has been, or it only avoids the state that
it just came from. Where there is a cycle and no route, it goes round for
ever.

Fix: Keep a set of every state that has been queued, and queue none of them
again.

Why it matters: It passes the examples, because a search that can reach the
goal still stops there. The interviewer's first test is often the one with
no answer.

Kata: bfs_body
Verdict: too_slow
"""

from collections import deque
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def shortestSteps(
    start: T, goal: T, neighbors: Callable[[T], list[T]]
) -> int:
    queue = deque([(start, 0)])
    while queue:
        state, steps = queue.popleft()
        if state == goal:
            return steps
        for neighbor in neighbors(state):
            queue.append((neighbor, steps + 1))
    return -1


# The fix:
# @@
#   ) -> int:
# +     seen = {start}
# @@
# -             queue.append((neighbor, steps + 1))
# +             if neighbor not in seen:
# +                 seen.add(neighbor)
# +                 queue.append((neighbor, steps + 1))
