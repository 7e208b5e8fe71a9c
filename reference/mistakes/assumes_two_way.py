"""Searching back from the goal along one-way steps.

A search from the goal needs to know what leads to a state. `neighbors`
tells where a state leads, and the two agree only if every step can be
undone.

Fix: Grow the frontier of the start alone.

Why it matters: A search from both ends is a good follow-up answer for
words. An interviewer will want to hear why it is allowed there.

Kata: bfs_body
Verdict: wrong
"""

from collections.abc import Callable
from typing import Any


def shortestSteps(
    start: Any, goal: Any, neighbors: Callable[[Any], list[Any]]
) -> int:
    near, far, seen, steps = {start}, {goal}, {start, goal}, 0
    while near and near.isdisjoint(far):
        near, far = sorted((near, far), key=len)
        reached = {other for state in near for other in neighbors(state)}
        near = (reached - seen) | (reached & far)
        seen |= near
        steps += 1
    return steps if near else -1


# The fix:
# @@
# -         near, far = sorted((near, far), key=len)
