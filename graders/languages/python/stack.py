"""Supports deep recursion: a large stack, and no limit below Python's own recursion limit."""

import _thread
import operator
import sys
from collections.abc import Callable

from graders.sandbox.host import LARGE_STACK
from graders.sandbox.messages import MAX_DEPTH, Limits

THREAD_STACK = 8 << 20
# Python 3.10 counts up to four frames for one level of recursion, as in `any(dfs(n) for n in ...)`
# under `@cache`.
MAX_FRAMES = 4 * MAX_DEPTH
_FRAMES_PER_INPUT_BYTE = 3  # a cell or an edge takes at least two bytes in a pickle
_NATIVE_CALLS_PER_FRAME = 2  # Python 3.12 counts each return from C to Python twice


def frame_limit(limits: Limits, input_bytes: int) -> int:
    """Return the recursion limit for a call: enough for a DFS through the whole input.

    On a tiny input it stays low, so that runaway recursion is stopped at once.
    """
    if limits.is_large:
        return MAX_FRAMES
    return min(max(limits.depth, _FRAMES_PER_INPUT_BYTE * input_bytes), MAX_FRAMES)


class RecursionLimit:
    """Takes over `sys.setrecursionlimit`, so that a solution can raise the limit but not lower it.

    A habitual `setrecursionlimit(10_000)` is meant to allow more, and must not fail a deep test.
    """

    def __init__(self) -> None:
        self.requested = 0  # the highest limit that the file has asked for, up to MAX_DEPTH
        self.set = sys.setrecursionlimit
        self._native_frames = 0
        sys.setrecursionlimit = self._request

    def allow_through_c(self, frames: int) -> bool:
        """Allow this depth in calls that pass through C too, and return whether that is new."""
        extra, self._native_frames = frames - self._native_frames, max(frames, self._native_frames)
        return extra > 0 and lift_native_cap(extra)

    def _request(self, limit: int, /) -> None:
        allowed = min(operator.index(limit), MAX_DEPTH)
        self.requested = max(self.requested, allowed)
        self.set(max(allowed, sys.getrecursionlimit()))


def keep_new_threads_small() -> None:
    """Give new threads an ordinary stack size, since stacks count against the memory limit."""
    _thread.stack_size(THREAD_STACK)


def start_with_large_stack(action: Callable[[], object]) -> int:
    """Run the action in a new thread with a large stack, and return the thread's id."""
    usual = _thread.stack_size(LARGE_STACK)
    try:
        return _thread.start_new_thread(action, ())
    finally:
        _thread.stack_size(usual)


def lift_native_cap(frames: int) -> bool:
    """Allow this thread that much more recursion through C, and return whether it had a limit.

    Python 3.12 and 3.13 limit calls that pass through C, as with `@cache`, to a fixed depth. Each
    extra `Py_LeaveRecursiveCall` allows one more.
    """
    if not (3, 12) <= sys.version_info < (3, 14):
        return False
    try:
        import ctypes
    except ImportError:
        return False
    leave = ctypes.pythonapi.Py_LeaveRecursiveCall
    leave.restype = None
    for _ in range(frames * _NATIVE_CALLS_PER_FRAME):
        leave()
    return True
