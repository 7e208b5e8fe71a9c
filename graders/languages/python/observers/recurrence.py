"""Proves that a loop is infinite, by seeing it reach its condition twice in the same state."""

import sys
from collections import deque
from collections.abc import Callable, Hashable
from types import BuiltinFunctionType, FrameType, FunctionType, MethodType, ModuleType
from typing import Any

from graders.languages.python import drivers
from graders.languages.python.loader import MODULE_NAME, Solution
from graders.languages.python.watchdog import Stop
from graders.sandbox.messages import Ending, FindEndlessLoop

_MAX_VALUES = 3_000  # in one snapshot of the state
_MAX_SNAPSHOTS = 400
_PLAIN = (str, int, float, bytes, range, type(None))
_FIXED = (FunctionType, BuiltinFunctionType, MethodType, ModuleType, type)


class _Opaque(Exception):
    """Some of the state cannot be read, so it might have changed."""


class RecurrenceWatch:
    def __init__(self, request: FindEndlessLoop, solution: Solution) -> None:
        self._request = request
        self._solution = solution
        self._left = request.max_steps
        self._snapshots: set[Hashable] = set()
        self._calls = 0
        self._values_left = 0
        self._objects: dict[int, int] = {}  # by id: the order in which one snapshot met them
        self._found: int | None = None

    def watch(self, action: Callable[[], Any]) -> Any:
        sys.settrace(self._on_call)
        try:
            return action()
        finally:
            sys.settrace(None)

    def report(self) -> int | None:
        """Return the first line of a loop that was proved infinite, or None."""
        return self._found

    def _on_call(self, frame: FrameType, _event: str, _arg: Any) -> Any:
        if frame.f_code.co_filename != self._solution.program.path:
            return None
        self._calls += 1  # a generator counts anew each time it resumes: its reader may stop it
        call, latest = self._calls, dict.fromkeys(self._request.loops, 0)
        ends = self._request.loops

        def on_line(frame: FrameType, event: str, _arg: Any) -> Any:
            line = frame.f_lineno
            self._left -= 1
            for first, (last, _) in ends.items():
                if not first <= line <= last:
                    latest[first] += 1  # the loop was left, so its next visit is a new run
            if event == "line" and line in ends:
                self._compare(frame, (call, line, latest[line]), ends[line][1])
            if self._found or self._left < 0:
                raise Stop(Ending.OVER_BUDGET)
            return on_line

        return on_line

    def _compare(self, frame: FrameType, visit: tuple[int, int, int], idle: frozenset[str]) -> None:
        if len(self._snapshots) >= _MAX_SNAPSHOTS:
            return
        variables = {**self._solution.namespace, **frame.f_locals}
        self._values_left, self._objects = _MAX_VALUES, {}
        try:
            state = tuple(
                (name, self._snapshot(value))
                for name, value in variables.items()
                if name not in idle and not name.startswith("__")
            )
        except (_Opaque, RecursionError):
            state = (("unread", len(self._snapshots)),)
        if (visit, state) in self._snapshots:
            self._found = visit[1]
        self._snapshots.add((visit, state))

    def _snapshot(self, value: Any) -> Hashable:
        self._values_left -= 1
        kind = type(value)
        if self._values_left < 0:
            raise _Opaque
        if isinstance(value, _PLAIN):
            return value
        if isinstance(value, _FIXED) or kind.__module__ in (
            "typing",
            "functools",
            drivers.__name__,
        ):
            return id(value)
        if isinstance(value, dict):
            return tuple(map(self._snapshot, [*value, *value.values()]))
        if isinstance(value, (list, tuple, deque, set, frozenset)):
            return tuple(map(self._snapshot, value))
        if kind.__module__ == MODULE_NAME and hasattr(value, "__dict__"):
            if id(value) in self._objects:  # nodes link to each other in cycles
                return "object", self._objects[id(value)]
            self._objects[id(value)] = len(self._objects)
            return self._snapshot(vars(value))
        raise _Opaque
