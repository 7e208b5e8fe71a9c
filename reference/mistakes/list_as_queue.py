"""Taking from the front of a list.

`pop(0)` moves every item that is left one place forward, so each take costs
as much as the queue is long.

Fix: Use a `deque`, and take from it with `popleft`.

Why it matters: At these sizes no judge will notice, but an interviewer
does, and your O(N) is then O(N²) on paper.

Kata: bfs_body
Verdict: passed
"""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def shortestSteps(
    start: T, goal: T, neighbors: Callable[[T], list[T]]
) -> int:
    seen = {start}
    queue = [(start, 0)]
    while queue:
        state, steps = queue.pop(0)
        if state == goal:
            return steps
        for neighbor in neighbors(state):
            if neighbor not in seen:
                seen.add(neighbor)
                queue.append((neighbor, steps + 1))
    return -1


# The fix:
# @@
# + from collections import deque
#   from collections.abc import Callable
# @@
# -     queue = [(start, 0)]
# +     queue = deque([(start, 0)])
# @@
# -         state, steps = queue.pop(0)
# +         state, steps = queue.popleft()
