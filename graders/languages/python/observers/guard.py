"""Detects whether a call modifies one of its arguments, and on which line."""

import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from types import FrameType
from typing import Any

from graders.languages.python.conversion import Converter
from graders.languages.python.loader import Solution
from graders.sandbox.messages import FindChangedArgument


class InputGuard:
    def __init__(self, request: FindChangedArgument, solution: Solution, args: list[Any]) -> None:
        self._left = request.max_steps
        self._path = solution.program.path
        self._read = partial(Converter(solution).as_tables, args)
        self._before = pickle.loads(pickle.dumps(self._read()))
        self._last_line: int | None = None
        self._first_lines: dict[int, int | None] = {}

    def watch(self, action: Callable[[], Any]) -> Any:
        sys.settrace(self._on_event)
        try:
            return action()
        finally:
            sys.settrace(None)

    def report(self) -> tuple[int, int | None] | None:
        """Return the position of a modified argument, and the line if known. Else None."""
        return next(((index, self._first_lines.get(index)) for index in self._changed()), None)

    def _on_event(self, frame: FrameType, _event: str, _arg: Any) -> Any:
        if frame.f_code.co_filename != self._path:
            return None
        self._left -= 1
        self._first_lines = dict.fromkeys(self._changed(), self._last_line)
        if self._first_lines or self._left < 0:
            sys.settrace(None)
        self._last_line = frame.f_lineno
        return self._on_event

    def _changed(self) -> list[int]:
        with suppress(Exception):  # what the learner put in may raise when it is compared
            pairs = zip(self._read(), self._before)
            return [index for index, (now, before) in enumerate(pairs) if now != before]
        return []
