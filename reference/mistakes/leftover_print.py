"""A debugging line left in.

The answers are right, but every call still prints what you once needed to
see.

Fix: Take the line out.

Why it matters: The grader drops most of that output. Other judges write all
of it, and a right solution can run out of time there.

Kata: bfs_body
Verdict: passed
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
        state, steps = queue.popleft()
        print("taking", steps)
        if state == goal:
            return steps
        for neighbor in neighbors(state):
            if neighbor not in seen:
                seen.add(neighbor)
                queue.append((neighbor, steps + 1))
    return -1


# The fix:
# @@
#           state, steps = queue.popleft()
# -         print("taking", steps)
