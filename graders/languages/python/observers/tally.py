"""Counts the lines that a call runs, as cheaply as possible, and stops it at a limit.

Unlike a timer, a count stops an infinite loop at the same point on every run.
"""

import sys
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from types import FrameType
from typing import Any

from graders.languages.python import tickers, watchdog
from graders.languages.python.loader import Solution
from graders.languages.python.watchdog import Stop
from graders.sandbox import host
from graders.sandbox.log import Coverage
from graders.sandbox.messages import CountDetail, CountSteps, Ending

_SAMPLES_PER_LINE = 2
_STEPS_PER_LIBRARY_CALL = 4
# The watchdog's ticks run inside the call, as often as the wall clock says.
_TIMER_FILES = frozenset({host.__file__, tickers.__file__, watchdog.__file__})
_SIZED = frozenset({list, deque, set, dict, defaultdict})
_TYPE_NAMES = {
    bool: "bool", int: "int", float: "int", list: "list", deque: "deque", tuple: "tuple",
    set: "set", frozenset: "set", dict: "dict", type(None): "none",
}  # fmt: skip


class StepCounter:
    def __init__(self, request: CountSteps, solution: Solution) -> None:
        self._request = request
        self._path = solution.program.path
        self._steps = 0
        self._visits: defaultdict[int, int] = defaultdict(int)
        self._types: defaultdict[str, set[str]] = defaultdict(set)
        self._noted: dict[str, tuple[Any, int]] = {}  # each variable's value, and its size then

    def watch(self, action: Callable[[], Any]) -> Any:
        left, path, visits = self._request.max_steps, self._path, self._visits
        ending = Ending.OUT_OF_TIME if self._request.as_time else Ending.OVER_BUDGET
        is_sampling = self._request.detail is CountDetail.TYPES

        def count(_frame: FrameType, _event: str, _arg: Any) -> Any:
            nonlocal left
            left -= 1
            if left < 0:
                raise Stop(ending)
            return count

        def count_by_line(frame: FrameType, _event: str, _arg: Any) -> Any:
            nonlocal left
            line = frame.f_lineno or 0
            visits[line] = times = visits[line] + 1
            if is_sampling and (times <= _SAMPLES_PER_LINE or not times % 256):
                with suppress(Exception):  # a learner's objects may fail when they are read
                    self._sample(frame)
            left -= 1
            if left < 0:
                raise Stop(ending)
            return count_by_line

        def on_call(frame: FrameType, _event: str, _arg: Any) -> Any:
            nonlocal left
            # A generator is called again for each item. Reading `f_code` is audited, and so slow.
            if frame.f_trace is on_event or (file := frame.f_code.co_filename) == path:
                return on_event
            if file not in _TIMER_FILES:
                left -= _STEPS_PER_LIBRARY_CALL  # or a `deepcopy` in a loop would be free
            return None

        on_event = count_by_line if self._request.detail else count
        sys.settrace(on_call)
        try:
            return action()
        finally:
            sys.settrace(None)
            self._steps = self._request.max_steps - left

    def report(self) -> Coverage:
        return Coverage(self._steps, frozenset(self._visits), dict(self._types) or None)

    def _sample(self, frame: FrameType) -> None:
        """Note the runtime type of each variable that has changed."""
        variables = dict(frame.f_locals)
        if "self" in variables:
            held = getattr(variables["self"], "__dict__", {})
            variables.update({f"self.{name}": value for name, value in held.items()})
        for name, value in variables.items():
            # Most variables are as they were, and noting one takes far longer than this test.
            size = len(value) if type(value) in _SIZED else 0
            before = self._noted.get(name)
            if not before or before[0] is not value or before[1] != size:
                self._noted[name] = value, size
                self._note(name, value)

    def _note(self, name: str, value: Any, depth: int = 0) -> None:
        kind = _type_name(value)
        self._types[name].add(kind)
        if depth < 2 and kind in ("list", "deque", "set", "dict", "tuple"):
            for item in islice(value.values() if kind == "dict" else value, 2):
                self._note(f"{name}[]", item, depth + 1)
            for key in islice(value, 1 if kind == "dict" else 0):
                self._note(f"{name}{{}}", key, 2)


def _type_name(value: Any) -> str:
    if isinstance(value, str):
        return "char" if len(value) == 1 else "word"
    if isinstance(value, dict):
        return "dict"
    return _TYPE_NAMES.get(type(value)) or ("function" if callable(value) else "object")
