"""Logs, line by line, the values that a call assigns to variables and moves through containers.

It knows nothing about queues or visited sets. `tracing/` finds those in the log.
"""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from types import FrameType
from typing import Any

from graders.languages.python.loader import Solution
from graders.languages.python.observers import IDLE_HOOKS, LOOKUP_HOOK, HookSite
from graders.languages.python.observers.containers import Containers, TrackedContainer
from graders.languages.python.observers.stores import LineEffects, effects_at
from graders.languages.python.observers.tables import Tables
from graders.languages.python.observers.tokens import Tokens
from graders.languages.python.watchdog import Stop
from graders.sandbox.log import Act, Event, Fields, Holder, Log
from graders.sandbox.messages import Ending, RecordEvents

_NOTHING = LineEffects((), True, None, False)
_UNBOUND = object()
# Every line compares every container with its copy, so a log ends early once those are large.
# Both limits are beyond a search of a graph that is small enough to trace.
_MAX_KEYS = 1_000  # in a set or dict that grows
_MAX_CALL_DEPTH = 400


class _FrameState:
    """What the recorder remembers about one running frame."""

    def __init__(self, frame: FrameType, effects_by_offset: dict[int, LineEffects]) -> None:
        self.code = frame.f_code
        self.effects_by_offset = effects_by_offset
        self.effects = _NOTHING
        self.line = frame.f_lineno or self.code.co_firstlineno
        self.values: dict[str, Any] = {}
        self.state: str | None = None  # its search state, if exactly one argument is one


class Recorder:
    def __init__(self, request: RecordEvents, solution: Solution) -> None:
        self._solution = solution
        self._max_lines = request.max_lines
        self._tokens = Tokens(request.states, solution.program.linked_kinds)
        self._tables = Tables(self._tokens)
        self._containers = Containers(self._tokens, self._on_change)
        self._effects_of: Callable[[Any], dict[int, LineEffects]] = cache(lambda code: {})
        self._calls: list[_FrameState] = []
        self._events: list[Event] = []
        self._known_strings = set(request.states)  # other strings are too many to log
        self._lookups: dict[int, list[str]] = {}
        self._moment = self._line = 0
        self._is_too_large = False
        self._lines: list[int] = []
        self._last_line: int | None = None
        self._follow_what_was_loaded()
        self._kept = {tracked.number: tracked.name for tracked in self._containers}

    def watch(self, action: Callable[[], Any]) -> Any:
        self._solution.builtins[LOOKUP_HOOK] = self._on_lookup
        sys.settrace(self._on_call)
        try:
            return action()
        finally:
            sys.settrace(None)
            self._solution.builtins.update(IDLE_HOOKS)

    def report(self) -> Log:
        with suppress(Exception):
            self._tables.read(self._containers)
        return Log(
            self._events,
            self._tables.numberings(),
            self._tables.buckets(),
            self._lookups,
            self._kept,
            self._last_line,
            self._lines,
        )

    def _follow_what_was_loaded(self) -> None:
        namespace = self._solution.namespace
        self._containers.follow_all("", namespace.items())
        classes = [value for value in namespace.values() if type(value) is type]
        for value in [*namespace.values(), *(v for c in classes for v in vars(c).values())]:
            if defaults := getattr(value, "__defaults__", None):
                names = value.__code__.co_varnames[: value.__code__.co_argcount]
                self._containers.follow_all("", zip(reversed(names), reversed(defaults)))

    def _on_call(self, frame: FrameType, _event: str, _arg: Any) -> Any:
        code = frame.f_code
        if code.co_filename != self._solution.program.path:
            return None
        # A learner's objects may fail when compared or read. The log then just has a gap.
        with suppress(Exception):
            if self._calls:
                self._line = self._calls[-1].line
                self._containers.scan()
        call = _FrameState(frame, self._effects_of(code))
        is_resumed = frame.f_trace is not None
        call.values = dict(frame.f_locals)
        if is_resumed:
            call.effects = effects_at(code, frame.f_lasti)._replace(is_straight=False)
        else:
            with suppress(Exception):
                self._note_parameters(call)
        self._calls.append(call)
        self._is_too_large |= len(self._calls) > _MAX_CALL_DEPTH
        return self._on_event

    def _note_parameters(self, call: _FrameState) -> None:
        caller = self._calls[-1] if self._calls else None
        names = call.code.co_varnames[: call.code.co_argcount]
        for name in names:
            value = call.values[name]
            if caller and caller.code is call.code:  # as in search(rest + more, seen | {word})
                self._line = caller.line
                self._containers.assigned(name, value, caller.values.get(name))
            self._containers.follow(name, value)
        self._line = call.line
        is_recursive = any(outer.code is call.code for outer in self._calls[-4:])
        self._bind(names, call.values, Holder.RECURSION if is_recursive else Holder.PARAMETER)
        states = [state for name in names if (state := self._tokens.state(call.values[name]))]
        call.state = states[0] if len(states) == 1 else None

    def _on_event(self, frame: FrameType, event: str, arg: Any) -> Any:
        if event == "exception":
            self._calls[-1].effects = _NOTHING
            return self._on_event
        call = self._calls[-1]
        self._line = call.line
        offset = frame.f_lasti
        try:
            self._containers.scan()
            if call.effects.stores:
                self._note_stores(call, frame, offset if event == "line" else -1)
        except Exception:
            pass
        self._lines.append(call.line)
        self._moment += 1
        if event == "return":
            self._calls.pop()
            if call.state and type(arg) is int:
                self._tables.note_encoding(call.code.co_name, call.state, arg)
            if not self._calls:
                self._last_line = call.line
            return self._on_event
        if self._moment > self._max_lines or self._is_too_large:
            raise Stop(Ending.OVER_BUDGET)
        if offset not in call.effects_by_offset:
            call.effects_by_offset[offset] = effects_at(call.code, offset)
        call.effects, call.line = call.effects_by_offset[offset], frame.f_lineno or call.line
        return self._on_event

    def _note_stores(self, call: _FrameState, frame: FrameType, next_offset: int) -> None:
        effects, variables = call.effects, frame.f_locals
        # Dequeuing the same word twice in a row changes no variable, so the bytecode has to tell.
        surely_ran = effects.is_straight and next_offset in (effects.loop_body or (next_offset,))
        for names in effects.stores:
            has_run = False
            for name in names:
                value = variables.get(name, _UNBOUND)
                if value is _UNBOUND:
                    value = self._solution.namespace.get(name, _UNBOUND)
                previous = call.values.get(name, _UNBOUND)
                if value is _UNBOUND or (value is previous and not surely_ran):
                    continue
                call.values[name], has_run = value, True
                if type(value) is not str and type(value) is not int:
                    # Only a value that is made from the old one is a change to it.
                    self._containers.assigned(
                        name, value, previous if name in effects.loads else None
                    )
            if has_run:
                self._bind(names, call.values, Holder.VARIABLE)

    def _bind(self, names: tuple[str, ...], values: dict[str, Any], holder: Holder) -> None:
        fields: Fields = ()
        for name in names:
            value = values.get(name)
            if type(value) is not str or value in self._known_strings:
                own = self._tokens.fields(value)
                fields += (
                    tuple((f"{name} {field}", token) for field, token in own) if names[1:] else own
                )
        if fields:
            event = Event(self._moment, self._line, Act.BIND, holder, ", ".join(names), fields)
            is_a_call = holder is not Holder.VARIABLE
            self._events.append(
                event._replace(call_depth=len(self._calls) + 1) if is_a_call else event
            )

    def _on_change(
        self, act: Act, tracked: TrackedContainer, fields: Fields, at_once: bool
    ) -> None:
        if tracked.holder is Holder.SEQUENCE and self._calls[-1].effects.pushes_on_heap:
            tracked.holder = Holder.HEAP
        if act is Act.ADD:
            self._tables.note_addition(tracked)
            if tracked.holder in (Holder.SET, Holder.MAPPING) and not at_once:
                self._is_too_large |= len(tracked.live) > _MAX_KEYS
            if tracked.holder is not Holder.MAPPING:
                self._known_strings.update(token for _, token in fields if type(token) is str)
        if fields or not at_once:
            where = (tracked.holder, tracked.name, fields, tracked.number, at_once)
            self._events.append(Event(self._moment, self._line, act, *where, tracked.address))

    def _on_lookup(self, site: HookSite, key: Any) -> Any:
        if isinstance(key, (str, tuple)) and not self._tokens.state(key):
            keys = self._lookups.setdefault(site[0], [])
            if len(keys) < 200:
                keys.append(str(key))
        return key
