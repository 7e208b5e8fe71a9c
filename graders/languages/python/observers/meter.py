"""Measures a call's work line by line: as a count, which is the same on every run, or as time."""

import sys
import time
from collections import defaultdict, deque
from collections.abc import Callable
from itertools import count
from operator import itemgetter
from types import FrameType
from typing import Any

from graders.languages.python.loader import Solution
from graders.languages.python.observers import IDLE_HOOKS, LOOP_HOOK, SCAN_HOOK, HookSite
from graders.languages.python.watchdog import Stop
from graders.sandbox.log import Loop, Work
from graders.sandbox.messages import Ending, MeasureWork

_SHORT_LIST = 26  # scanning an alphabet is constant work
_COMPREHENSIONS = frozenset({"<genexpr>", "<listcomp>", "<setcomp>", "<dictcomp>"})


class Meter:
    def __init__(self, request: MeasureWork, solution: Solution) -> None:
        self._request = request
        self._solution = solution
        self._by_line: defaultdict[int, float] = defaultdict(int)
        self._events: defaultdict[int, int] = defaultdict(int)  # by line, where they are timed
        self._scans: defaultdict[HookSite, int] = defaultdict(int)
        self._calls: defaultdict[int, int] = defaultdict(int)
        self._starts: defaultdict[HookSite, int] = defaultdict(int)
        self._rounds: defaultdict[HookSite, count[int]] = defaultdict(count)

    def watch(self, action: Callable[[], Any]) -> Any:
        on_line = self._line_timer() if self._request.by_time else self._line_counter()
        path = self._solution.program.path
        if not self._request.by_time:
            self._solution.builtins[SCAN_HOOK] = self._on_scan
            self._solution.builtins[LOOP_HOOK] = self._on_loop

        def on_first_line(frame: FrameType, event: str, arg: Any) -> Any:
            self._calls[frame.f_lineno or 0] += 1
            return on_line(frame, event, arg)

        def on_call(frame: FrameType, _event: str, _arg: Any) -> Any:
            code = frame.f_code
            if code.co_filename != path:
                return None
            return on_line if code.co_name in _COMPREHENSIONS else on_first_line

        sys.settrace(on_call)
        try:
            return action()
        finally:
            sys.settrace(None)
            self._solution.builtins.update(IDLE_HOOKS)

    def report(self) -> Work:
        for (line, _), items in self._scans.items():
            self._by_line[line] += items
        self._by_line.pop(0, None)
        self._events.pop(0, None)
        # Timing a line costs more than most lines do. The cheapest one shows how much.
        each = min((self._by_line[at] / n for at, n in self._events.items() if n >= 100), default=0)
        for line, events in self._events.items():
            self._by_line[line] = max(self._by_line[line] - each * events, 0)
        loops = [Loop(*at, starts, next(self._rounds[at])) for at, starts in self._starts.items()]
        return Work(dict(self._by_line), dict(self._scans), loops, dict(self._calls))

    def _line_counter(self) -> Callable[[FrameType, str, Any], Any]:
        counts, left = self._by_line, self._request.max_steps

        def on_line(frame: FrameType, event: str, _arg: Any) -> Any:
            nonlocal left
            counts[frame.f_lineno or 0] += 1
            left -= 1
            if left < 0:
                raise Stop(Ending.OVER_BUDGET)
            return on_line

        return on_line

    def _line_timer(self) -> Callable[[FrameType, str, Any], Any]:
        seconds, line, since = self._by_line, 0, time.thread_time()

        def on_line(frame: FrameType, event: str, _arg: Any) -> Any:
            nonlocal line, since
            seconds[line] += time.thread_time() - since
            self._events[line] += 1
            line, since = frame.f_lineno or 0, time.thread_time()
            return on_line

        return on_line

    def _on_loop(self, site: HookSite, items: Any) -> Any:
        self._starts[site] += 1
        return map(itemgetter(0), zip(items, self._rounds[site]))

    def _on_scan(self, site: HookSite, container: Any) -> Any:
        if isinstance(container, (list, deque, tuple)) and len(container) > _SHORT_LIST:
            self._scans[site] += len(container)
        return container
