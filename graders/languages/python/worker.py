"""The worker process: loads a solution, calls it and reports how each call ended.

It imports only the standard library, so that it starts in milliseconds.
"""

import gc
import os
import pickle
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import groupby
from types import CodeType, FrameType, TracebackType
from typing import IO, Any, NoReturn

from graders.languages.python import stack
from graders.languages.python.background_tasks import BackgroundTasks
from graders.languages.python.capture import OutputCapture
from graders.languages.python.conversion import Converter
from graders.languages.python.drivers import DRIVERS, CallContext
from graders.languages.python.loader import LineCounter, Solution
from graders.languages.python.observers import IDLE_HOOKS
from graders.languages.python.observers.factory import make_observer
from graders.languages.python.protocol import (
    READY,
    CallBatch,
    CandidateBatch,
    Done,
    Load,
    PickledArgs,
    Started,
    receive,
    send,
)
from graders.languages.python.side_effects import SideEffectGuard
from graders.languages.python.tickers import Ticker, make_ticker
from graders.languages.python.watchdog import Stop, Watchdog
from graders.sandbox import host
from graders.sandbox.messages import (
    SWALLOWED,
    Ending,
    Limits,
    LoadResult,
    ObserverRequest,
    OpaqueValue,
    Outcome,
    StackFrame,
)

_RESERVE_BYTES = 4 << 20  # freed when memory runs out, or even raising the limit could fail
_AFTER_A_HANG = Limits(0.05, idle_seconds=0.1)  # for a learner's own tests, once one has hung


def serve() -> NoReturn:
    """Answer the grader's requests on standard input, until the grader is gone."""
    # The pipes move to private descriptors, out of reach of print, input and os.write(1, ...).
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    sys.dont_write_bytecode = True
    sys.argv[:] = ["solution"]
    ticker = make_ticker()
    worker = Worker(replies, ticker)
    gc.freeze()
    gc.set_threshold(50_000)  # or the collector takes half the time of building a large index
    ticker.host(partial(_serve_requests, requests, replies, worker))


def _serve_requests(requests: IO[bytes], replies: IO[bytes], worker: "Worker") -> NoReturn:
    try:
        replies.write(READY)
        replies.flush()
        while True:
            request = receive(requests.read)
            if isinstance(request, Load):
                worker.load(request)
            elif isinstance(request, CandidateBatch):
                worker.run_candidates(request)
            else:
                worker.run(request)
    except (EOFError, OSError):  # the grader is gone
        os._exit(0)  # without waiting for a learner's threads
    except BaseException as error:
        sys.stderr = sys.__stderr__
        sys.excepthook(type(error), error, error.__traceback__)
        os._exit(1)


class Worker:
    """Carries out the requests in protocol.py."""

    _request: Load
    _solution: Solution

    def __init__(self, replies: IO[bytes], ticker: Ticker) -> None:
        self._send = partial(send, replies)
        self._pid = os.getpid()
        self._capture = OutputCapture()
        self._watchdog = Watchdog(ticker, self._give_up)
        self._recursion_limit = stack.RecursionLimit()
        self._recurses_forever = False
        self._reserve = bytes(_RESERVE_BYTES)
        self._guard = SideEffectGuard()  # first, so that what it refuses is not reported as started
        self._background = BackgroundTasks(lambda what: self._send(Started(what)))

    def load(self, request: Load) -> None:
        self._request = request
        self._recursion_limit.requested, self._recurses_forever = 0, False
        self._limit_memory()
        self._guard.switch(on=request.program.is_candidate)
        counter = LineCounter(request.program.path)
        with counter:
            loaded = self._load(announce=self._send)
        self._request = request._replace(skip=request.skip | loaded.failures.keys())
        self._send(loaded._replace(steps=counter.lines))

    def run(self, request: CallBatch) -> None:
        if request.reload:
            self._load(announce=lambda _: None)
        limits, spent, waited = request.limits, 0.0, 0.0
        for number, pickled in enumerate(request.inputs, 1):
            remaining = limits._replace(idle_seconds=max(limits.idle_seconds - waited, 0))
            remaining = _fitted_to(pickled, remaining)
            outcome = self._call(request, pickled, remaining, request.observe)
            # Lifting the limit on calls through C takes a while, so it waits until it may matter.
            recursion = self._recursion_limit
            if outcome.hit_recursion_limit and recursion.allow_through_c(remaining.depth):
                outcome = self._call(request, pickled, remaining, request.observe)
            if outcome.hit_recursion_limit and recursion.requested > remaining.depth:
                outcome = self._call_deeper(request, pickled, remaining) or outcome
            spent += outcome.seconds
            waited += outcome.idle_seconds
            needs_restart = self._background.are_too_many or outcome.ending is Ending.OUT_OF_MEMORY
            is_last = number == len(request.inputs) or spent >= limits.total_seconds
            if is_last or needs_restart or not outcome.returned:
                self._send(outcome, Done(needs_restart))  # together, to wake the grader only once
                return
            self._send(outcome)

    def _call_deeper(
        self, request: CallBatch, pickled: PickledArgs, limits: Limits
    ) -> Outcome | None:
        """Try again with the recursion limit that the file set. None if that does not help."""
        if self._recurses_forever:  # each attempt would fill the whole stack
            return None
        deeper = limits._replace(depth=self._recursion_limit.requested)
        self._recursion_limit.allow_through_c(deeper.depth)
        outcome = self._call(request, pickled, deeper, request.observe)
        self._recurses_forever = outcome.hit_recursion_limit
        return None if self._recurses_forever else outcome

    def run_candidates(self, request: CandidateBatch) -> None:
        loaded, needs_restart = self._solution, False
        self._guard.switch(on=True)
        for text in request.texts:
            outcomes = self._run_candidate(request, text)
            self._send(outcomes)
            needs_restart = any(outcome.ending is Ending.OUT_OF_MEMORY for outcome in outcomes)
            if any(outcome.was_slow_to_stop for outcome in outcomes):
                break
        self._guard.switch(on=loaded.program.is_candidate)
        self._solution = loaded
        self._send(Done(needs_restart or self._background.are_too_many))

    def _run_candidate(self, request: CandidateBatch, text: str) -> list[Outcome]:
        self._solution = Solution(request.program, {"print": self._capture.print})
        loading = self._attempt(partial(self._solution.execute_text, text), request.limits)
        if not loading.returned:
            return [loading]
        outcomes: list[Outcome] = []
        for pickled, count in request.inputs:
            began = time.process_time()
            outcome = self._call(request, pickled, _fitted_to(pickled, request.limits), count)
            seconds = time.process_time() - began  # reading a strange answer may take longest
            ending = Ending.OUT_OF_TIME if seconds > request.limits.seconds else outcome.ending
            outcomes.append(outcome._replace(ending=ending, seconds=seconds, printed=""))
            runaways = sum(outcome.exceeded_limit for outcome in outcomes)
            if runaways == request.max_runaways or outcomes[-1].was_slow_to_stop:
                break
        return outcomes

    def _load(self, announce: Callable[[int], None]) -> LoadResult:
        """Run the top level in a fresh module, announcing the index of each statement."""
        program, skip, seconds, _ = self._request
        if hasattr(self, "_solution"):
            self._solution.forget_helpers()
        self._solution = Solution(program, {"print": self._capture.print, **IDLE_HOOKS})
        entry_names = {program.function, *program.methods.values()}
        failures: dict[int, Outcome] = {}
        limits, spent = Limits(seconds), 0.0
        for index, statement in enumerate(program.statements):
            if index in skip:
                continue
            announce(index)
            is_required = statement.is_definition or statement.is_needed
            outcome = self._attempt(
                partial(self._solution.execute, statement),
                Limits(statement.time_limit(seconds)) if is_required else limits,
            )
            if outcome.returned:
                spent += outcome.seconds
                continue
            failures[index] = outcome
            is_own_test = any(frame.function in entry_names for frame in outcome.stack)
            if outcome.exceeded_limit and (is_own_test or limits is _AFTER_A_HANG):
                limits = _AFTER_A_HANG
            elif outcome.exceeded_limit or (statement.is_needed and not is_own_test):
                return LoadResult(failures, index, spent)
        return LoadResult(failures, None, spent)

    def _call(
        self,
        request: CallBatch | CandidateBatch,
        pickled: PickledArgs,
        limits: Limits,
        observe: ObserverRequest | None,
    ) -> Outcome:
        args = [pickle.loads(argument) for argument in pickled]
        program, converter = self._solution.program, Converter(self._solution)
        if program.linked_parameters:  # the nodes may be of a class that the learner wrote
            built = self._attempt(partial(converter.to_arguments, args), request.limits)
            if not built.returned:
                return built
            args = built.value
        restart_clock = partial(self._watchdog.restart_clock, limits.seconds)
        call = CallContext(self._solution, args, limits.lookups, restart_clock)
        action = partial(DRIVERS[program.driver], call)
        limits = limits._replace(seconds=limits.seconds + limits.setup_seconds)
        if observe:
            observer = make_observer(observe, self._solution, args)
            outcome = self._attempt(partial(observer.watch, action), limits)
            outcome = outcome._replace(observed=observer.report())
        else:
            outcome = self._attempt(action, limits)
        if not outcome.returned:
            return outcome
        read = partial(self._read, converter, request.limits._replace(max_values=limits.max_values))
        if program.changes is None:
            return outcome._replace(value=read(outcome.value))
        ignored = None if outcome.value is None else read(outcome.value)
        return outcome._replace(value=read(args[program.changes]), ignored_value=ignored)

    def _read(self, converter: Converter, limits: Limits, answer: Any) -> Any:
        """Return an answer as plain data. Reading it may run the learner's code."""
        is_a_number = type(answer) in (int, bool) and abs(answer) < 1 << 64
        if is_a_number and not self._solution.program.linked_answer:
            return answer
        frozen = self._attempt(partial(converter.read_answer, answer, limits.max_values), limits)
        if frozen.returned:
            return frozen.value
        name = type(answer).__name__
        return OpaqueValue(f"an object of type {name}, which cannot be read", f"<{name} object>")

    def _attempt(self, action: Callable[[], Any], limits: Limits) -> Outcome:
        """Run some of the learner's code under the limits, and return how it ended."""
        self._capture.install()
        self._recursion_limit.set(limits.depth)
        try:
            value = self._watchdog.run(action, limits)
            outcome = Outcome(Ending.RETURNED, self._watchdog.seconds, value)
        except MemoryError as error:
            self._reserve = b""
            outcome = self._describe(error)
        except BaseException as error:
            outcome = self._describe(error)
        if os.getpid() != self._pid:  # a forked copy must not answer too
            os._exit(0)
        if self._background.stop_threads():
            self._limit_memory()
        if stop := self._watchdog.stopped:  # even if the solution swallowed it and went on
            outcome = Outcome(stop.ending, outcome.seconds, stack=outcome.stack)
        return outcome._replace(
            printed=self._capture.text, idle_seconds=self._watchdog.idle_seconds
        )

    def _limit_memory(self, extra_mb: int = 0) -> None:
        """Set the limit, with room for the stacks of blocked threads, which count against it."""
        stacks_mb = len(self._background.threads) * stack.THREAD_STACK >> 20
        host.limit_resources(self._request.memory_mb + stacks_mb + extra_mb)

    def _describe(self, error: BaseException) -> Outcome:
        if isinstance(error, MemoryError):
            self._limit_memory(extra_mb=64)  # room to write the report
        seconds, frames = self._watchdog.seconds, self._stack(error.__traceback__)
        if isinstance(error, Stop):
            return Outcome(error.ending, seconds, detail=error.detail, stack=frames)
        if isinstance(error, MemoryError):
            return Outcome(Ending.OUT_OF_MEMORY, seconds, stack=frames)
        try:
            detail = str(error)[:300]
        except Exception:
            detail = ""
        name = type(error).__name__
        outcome = Outcome(Ending.RAISED, seconds, error=name, detail=detail, stack=frames)
        return outcome._replace(hit_recursion_limit=name == "RecursionError")

    def _stack(self, traceback: TracebackType | None) -> tuple[StackFrame, ...]:
        """Return the learner's frames, with repeats merged and the middle of a long stack cut."""
        entries = []
        while traceback:
            code = traceback.tb_frame.f_code
            line = traceback.tb_lineno or _line_before(code, traceback.tb_lasti)
            entries.append((code.co_filename, line, code.co_name))
            traceback = traceback.tb_next
        own = (entry for entry in entries if self._solution.owns(entry[0]))
        frames = [StackFrame(*entry, len(list(repeats))) for entry, repeats in groupby(own)]
        return tuple(frames if len(frames) <= 8 else frames[:3] + frames[-5:])

    def _give_up(self, stop: Stop, frame: FrameType | None) -> NoReturn:
        """Report a call that cannot be stopped, and end the process."""
        traceback = None
        while frame:
            traceback = TracebackType(traceback, frame, frame.f_lasti, frame.f_lineno or 0)
            frame = frame.f_back
        outcome = self._describe(stop.with_traceback(traceback))
        self._send(outcome._replace(error=SWALLOWED, printed=self._capture.text))
        self._send(Done(needs_restart=True))
        os._exit(0)


def _fitted_to(pickled: PickledArgs, limits: Limits) -> Limits:
    """Return the limits with room to recurse through this input, and for an answer of its size."""
    size = sum(map(len, pickled))
    return limits._replace(
        depth=stack.frame_limit(limits, size), max_values=max(limits.max_values, 2 * size)
    )


def _line_before(code: CodeType, offset: int) -> int:
    """Return the last line up to `offset`. A stop often lands on a jump that has no line."""
    earlier = [line for start, _, line in code.co_lines() if line and start <= offset]
    return earlier[-1] if earlier else code.co_firstlineno
