"""Counts the lines that a call runs, as cheaply as can be, and stops it at a limit.

Unlike a clock, the count stops an endless loop at the same point on every run.
"""

import sys
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from types import FrameType
from typing import Any

from graders.languages.python.loader import Solution
from graders.languages.python.watchdog import Stop
from graders.sandbox.log import Footprint
from graders.sandbox.messages import Ending, Tally

_LOOKS_PER_LINE = 2
_STEPS_PER_LIBRARY_CALL = 4
_SORTS = {
    bool: "bool", int: "int", float: "int", list: "list", deque: "deque", tuple: "tuple",
    set: "set", frozenset: "set", dict: "dict", type(None): "none",
}  # fmt: skip


class Tallier:
    def __init__(self, request: Tally, solution: Solution) -> None:
        self._request = request
        self._path = solution.program.path
        self._steps = 0
        self._visits: defaultdict[int, int] = defaultdict(int)
        self._sorts: defaultdict[str, set[str]] = defaultdict(set)

    def watch(self, action: Callable[[], Any]) -> Any:
        left, path = self._request.max_steps, self._path

        def count(_frame: FrameType, _event: str, _arg: Any) -> Any:
            nonlocal left
            left -= 1
            if left < 0:
                raise Stop(Ending.OUT_OF_TIME if self._request.as_time else Ending.OVER_BUDGET)
            return on_event

        def count_and_look(frame: FrameType, event: str, arg: Any) -> Any:
            line = frame.f_lineno or 0
            self._visits[line] += 1
            if self._visits[line] <= _LOOKS_PER_LINE or not self._visits[line] % 256:
                with suppress(Exception):  # a learner's objects may fail when they are read
                    self._look(frame)
            return count(frame, event, arg)

        def on_call(frame: FrameType, _event: str, _arg: Any) -> Any:
            nonlocal left
            if frame.f_code.co_filename == path:
                return on_event
            left -= _STEPS_PER_LIBRARY_CALL  # or a `deepcopy` in a loop would be free
            return None

        on_event = count_and_look if self._request.in_detail else count
        sys.settrace(on_call)
        try:
            return action()
        finally:
            sys.settrace(None)
            self._steps = self._request.max_steps - left

    def report(self) -> Footprint:
        return Footprint(self._steps, frozenset(self._visits), dict(self._sorts) or None)

    def _look(self, frame: FrameType) -> None:
        for name, value in list(frame.f_locals.items()):
            self._note(name, value)
            if name == "self":
                for attribute, held in vars(value).items():
                    self._note(f"self.{attribute}", held)

    def _note(self, name: str, value: Any, depth: int = 0) -> None:
        sort = _sort_of(value)
        self._sorts[name].add(sort)
        if depth < 2 and sort in ("list", "deque", "set", "dict", "tuple"):
            for item in islice(value.values() if sort == "dict" else value, 2):
                self._note(f"{name}[]", item, depth + 1)
            for key in islice(value, sort == "dict"):
                self._note(f"{name}{{}}", key, 2)


def _sort_of(value: Any) -> str:
    if isinstance(value, str):
        return "char" if len(value) == 1 else "word"
    if isinstance(value, dict):
        return "dict"
    return _SORTS.get(type(value)) or ("function" if callable(value) else "object")
