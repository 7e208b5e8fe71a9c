"""Waiting for something that never comes.

The call blocks on `input()`, on `sleep`, or on an empty `queue.Queue`. A
`Queue` is made for threads: it is truthy even when empty, and `get()` then
waits for another thread to fill it.

Fix: Use a `deque`, which is falsy when it is empty and takes no locks.

Why it matters: It hangs only when there is no route, and with no traceback
to read. Reaching for `deque` also shows that you know the standard library.

Kata: bfs_body
Verdict: too_slow
"""

from collections.abc import Callable
from queue import Queue
from typing import TypeVar

T = TypeVar("T")


def shortestSteps(
    start: T, goal: T, neighbors: Callable[[T], list[T]]
) -> int:
    seen = {start}
    queue: Queue[tuple[T, int]] = Queue()
    queue.put((start, 0))
    while queue:
        state, steps = queue.get()
        if state == goal:
            return steps
        for neighbor in neighbors(state):
            if neighbor not in seen:
                seen.add(neighbor)
                queue.put((neighbor, steps + 1))
    return -1


# The fix:
# @@
# + from collections import deque
#   from collections.abc import Callable
# @@
# - from queue import Queue
# @@
# -     queue: Queue[tuple[T, int]] = Queue()
# -     queue.put((start, 0))
# +     queue = deque([(start, 0)])
# @@
# -         state, steps = queue.get()
# +         state, steps = queue.popleft()
# @@
# -                 queue.put((neighbor, steps + 1))
# +                 queue.append((neighbor, steps + 1))
