"""The sandbox as the grader sees it: inputs go in and outcomes come out, whatever the code does."""

import pickle
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from typing import Any

from graders.errors import Cancelled
from graders.sandbox import host
from graders.sandbox.messages import (
    Calls,
    Done,
    Drafts,
    Ending,
    Limits,
    Load,
    Loaded,
    Observe,
    Outcome,
    Program,
    Tally,
)
from graders.sandbox.process import Runtime, WorkerGone, WorkerProcess

_POLL_SECONDS = 0.02
_QUIET_SECONDS = 0.15  # a worker that answers sooner is never looked at, which spares psutil


class Sandbox:
    """One program in one worker, which is replaced whenever it has to be killed."""

    def __init__(
        self,
        runtime: Runtime,
        program: Program,
        driver: str,
        *,
        memory_mb: int,
        load_seconds: float,
        is_cancelled: Callable[[], bool] = lambda: False,
        skip: frozenset[int] = frozenset(),
    ) -> None:
        self.runtime = runtime
        self.program = program
        self.is_cancelled = is_cancelled
        self.skip = skip
        self.started: set[str] = set()
        self.reload_seconds = 0.0
        self._driver = driver
        self._memory_mb = memory_mb
        self._load_seconds = load_seconds
        self._worker: WorkerProcess | None = None

    def __enter__(self) -> "Sandbox":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def twin(self, program: Program | None = None) -> "Sandbox":
        """Another sandbox with these settings, for this program or a different one."""
        is_same_file = program is None or program.path == self.program.path
        return Sandbox(
            self.runtime,
            program or self.program,
            self._driver,
            memory_mb=self._memory_mb,
            load_seconds=self._load_seconds,
            is_cancelled=self.is_cancelled,
            skip=self.skip if is_same_file else frozenset(),
        )

    def close(self) -> int:
        worker, self._worker = self._worker, None
        if worker is None:
            return 0
        self.started |= worker.started
        return worker.kill()

    def load(self) -> Loaded:
        """Runs the file's top level."""
        self._worker = self._worker or self.runtime.take_worker()
        self._worker.await_start(self.is_cancelled)
        self._worker.send(Load(self.program, self.skip, self._load_seconds, self._memory_mb))
        index, answer = 0, None
        while not isinstance(answer, Loaded):
            answer = self._await(Limits(self._load_seconds * 3))
            if isinstance(answer, Outcome):
                return Loaded({index: answer}, index, answer.seconds)
            if isinstance(answer, int):
                index = answer
        self.skip |= answer.failures.keys()
        self.reload_seconds = answer.seconds
        return answer

    def run(
        self,
        inputs: Sequence[tuple[Any, ...]],
        limits: Limits,
        *,
        reload: bool = False,
        observe: Observe | None = None,
        meanwhile: Callable[[], object] = lambda: None,
        is_enough: Callable[[float], bool] = lambda _: False,
    ) -> list[Outcome]:
        """Calls the solution on each input in turn, up to the first call that does not return.

        A long call is stopped early if `is_enough` says so of the CPU seconds that it has had.
        """
        packed = [_packed(args) for args in inputs]
        outcomes: list[Outcome] = []
        while len(outcomes) < len(inputs) and (not outcomes or outcomes[-1].returned):
            left = limits.total_seconds - sum(it.seconds for it in outcomes)
            if left <= 0:
                break
            if self._worker is None:
                loaded = self.load()
                if loaded.fatal is not None:
                    self.close()
                    return [*outcomes, loaded.failures[loaded.fatal]]
                reload = False
            assert self._worker
            own = limits._replace(total_seconds=left)
            self._worker.send(Calls(self._driver, packed[len(outcomes) :], own, reload, observe))
            meanwhile()
            self._collect(outcomes, limits, is_enough)
        return outcomes[: len(inputs)]

    def try_drafts(
        self,
        program: Program,
        texts: Sequence[str],
        inputs: Sequence[tuple[tuple[Any, ...], Tally]],
        limits: Limits,
        most_runaways: int,
    ) -> list[list[Outcome]]:
        """Loads each text in place of the file, and calls it on the inputs.

        After one that stalls, the others get no outcomes: they would mostly stall as well.
        """
        packed = [(_packed(args), tally) for args, tally in inputs]
        backstop = limits._replace(seconds=limits.seconds * (len(inputs) + 1))
        program = program._replace(statements=())
        answers: list[list[Outcome]] = []
        while len(answers) < len(texts) and not any(it.has_stalled for it in chain(*answers)):
            if self._worker is None:
                self.load()
            if self._worker is None:
                break
            left = list(texts[len(answers) :])
            self._worker.send(Drafts(self._driver, program, left, packed, limits, most_runaways))
            while self._worker and not isinstance(answer := self._await(backstop), Done):
                answers.append([answer] if isinstance(answer, Outcome) else answer)
            if isinstance(answer, Done) and answer.worn_out:
                self.close()
        return (answers + [[]] * len(texts))[: len(texts)]

    @contextmanager
    def running(self, program: Program, skip: frozenset[int]) -> Iterator[Loaded]:
        """Lends the worker to another program, which is quicker than starting one."""
        own = self.program, self.skip
        self.program, self.skip = program, skip
        try:
            yield self.load()
        finally:
            self.program, self.skip = own
        if self._worker:
            self.load()

    def _collect(
        self, outcomes: list[Outcome], limits: Limits, is_enough: Callable[[float], bool]
    ) -> None:
        while self._worker:
            answer = self._await(limits, is_enough)
            if isinstance(answer, Done):
                self.started |= self._worker.started
                if answer.worn_out:
                    self.close()
                return
            if not outcomes or outcomes[-1].returned:
                outcomes.append(answer)

    def _await(self, limits: Limits, is_enough: Callable[[float], bool] = lambda _: False) -> Any:
        """The worker's next message, or the outcome of its death."""
        assert self._worker
        watch = _Watch(self._worker.pid, limits, self.reload_seconds, self._memory_mb)
        try:
            while not self.is_cancelled():
                if (message := self._worker.receive(_POLL_SECONDS)) is not None:
                    return message
                if outcome := watch.overrun(is_enough):
                    self.close()
                    return outcome
        except WorkerGone:
            return Outcome(Ending.DIED, detail=_cause_of_death(self.close()))
        self.close()
        raise Cancelled


class _Watch:
    """The backstop for a call that the worker cannot stop itself, such as one long C call."""

    def __init__(self, pid: int, limits: Limits, reload_seconds: float, memory_mb: int) -> None:
        self._pid = pid
        self._limits = limits
        # The margin covers reading the answer and freeing what the call built.
        self._allowance = (limits.seconds + limits.setup_seconds + reload_seconds * 2) * 1.25 + 0.2
        self._memory = memory_mb << 20
        self._polls = 0
        self._idle_polls = 0
        self._first_cpu: float | None = None
        self._last_cpu = self._unseen = 0.0
        self._began = time.monotonic()

    def overrun(self, is_enough: Callable[[float], bool]) -> Outcome | None:
        self._polls += 1  # polls, not seconds, so that a suspended laptop fails nothing
        elapsed = time.monotonic() - self._began
        if elapsed < _QUIET_SECONDS and host.is_linux():
            return None
        cpu, size = host.usage(self._pid)
        if self._first_cpu is None:
            self._first_cpu, self._unseen = cpu, elapsed
        self._idle_polls = self._idle_polls + 1 if cpu == self._last_cpu else 0
        self._last_cpu = cpu
        spent = cpu - self._first_cpu
        if size > self._memory:
            return Outcome(Ending.OUT_OF_MEMORY, spent)
        # Before the first look, it is taken to have had the same share of a core as since.
        in_all = spent * elapsed / max(elapsed - self._unseen, self._unseen)
        if spent > self._allowance or is_enough(min(in_all, spent + _QUIET_SECONDS)):
            return Outcome(Ending.OUT_OF_TIME, spent)
        if self._idle_polls * _POLL_SECONDS > self._limits.patience * 2 + 0.3:
            return Outcome(Ending.IDLE, spent)
        if self._polls * _POLL_SECONDS > self._allowance * 10 + self._limits.patience * 2:
            return Outcome(Ending.IDLE, spent)
        return None


def _packed(args: tuple[Any, ...]) -> list[bytes]:
    return [pickle.dumps(argument) for argument in args]


def _cause_of_death(status: int) -> str:
    if status >= 0:
        return f"exit status {status}"
    names = {number.value: number.name for number in signal.Signals}
    return f"signal {names.get(-status, -status)}"
