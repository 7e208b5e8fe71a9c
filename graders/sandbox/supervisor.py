"""The interface of a sandbox, and the loop that waits for a worker while enforcing its limits."""

import signal
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, NamedTuple

from graders.errors import Cancelled
from graders.sandbox import host
from graders.sandbox.messages import (
    CountSteps,
    Ending,
    Limits,
    LoadResult,
    ObserverRequest,
    Outcome,
)
from graders.sandbox.monitor import POLL_SECONDS, CallMonitor
from graders.sandbox.process import Process, WorkerGone
from graders.sandbox.variants import Pick, Variants

ShouldStop = Callable[[float], bool]  # is given the CPU seconds used so far


class CpuMeter:
    """Adds up the CPU time of the longer calls in a sandbox and its clones."""

    def __init__(self) -> None:
        self._calls: list[float] = []  # several threads add to it, and an append is atomic

    def add(self, seconds: float) -> None:
        if seconds:
            self._calls.append(seconds)

    @property
    def seconds(self) -> float:
        return sum(self._calls)


class SandboxConfig(NamedTuple):
    """The settings that a sandbox shares with its clones."""

    memory_mb: int
    load_seconds: float  # CPU time for each top-level statement
    is_cancelled: Callable[[], bool]
    cpu: CpuMeter


class Sandbox(ABC):
    """Runs one program in a worker process, and replaces the worker if it has to be killed."""

    loads_instantly = False  # there is no build step, so two workers can both load a candidate fix
    has_memory_cap = False  # the operating system enforces the memory limit, so polling need not

    def __init__(self, program: Any, config: SandboxConfig) -> None:
        """Take the `program` that a language makes from a file. It must have a `path`."""
        self.program = program
        self.cpu = config.cpu
        self.started: set[str] = set()  # "thread" and "process", if the solution started any
        self.has_skipped_checks = False  # some call did not finish under the memory checks
        self.reload_seconds = 0.0  # the cost of running the file's top level
        self.reload_steps = 0
        # What `run_variants` has spent on builds, reloads and steps. It is counted, not measured.
        self.overhead_seconds = 0.0
        self._config = config
        self._busy_worker: Process | None = None

    def __enter__(self) -> "Sandbox":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @abstractmethod
    def clone(self, program: Any = None) -> "Sandbox":
        """Return another sandbox with these settings, for this program or a different one.

        A clone may lose the program's state between one request and the next.
        """

    @abstractmethod
    def warm_up(self) -> None:
        """Start a spare worker in the background, so that a second sandbox starts quickly."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def load(self) -> LoadResult:
        """Run the file's top level."""

    @abstractmethod
    def run(
        self,
        inputs: Sequence[tuple[Any, ...]],
        limits: Limits,
        *,
        reload: bool = False,
        observe: ObserverRequest | None = None,
        meanwhile: Callable[[], object] = lambda: None,
        should_stop: ShouldStop = lambda _: False,
    ) -> list[Outcome]:
        """Call the solution on each input in turn, up to the first call that does not return.

        `meanwhile` is work for the grader to do while the worker runs. `should_stop` is asked at
        each poll, and can end a call as out of time before its limit.
        """

    @abstractmethod
    def run_candidates(
        self,
        program: Any,
        texts: Sequence[str],
        inputs: Sequence[tuple[tuple[Any, ...], CountSteps]],
        limits: Limits,
        max_runaways: int,
    ) -> list[list[Outcome]]:
        """Load each text in place of the file, and return its outcomes on the inputs.

        A text's remaining inputs are skipped once `max_runaways` calls have exceeded a limit.
        """

    def run_variants(
        self,
        program: Any,
        variants: Variants,
        picks: Sequence[Pick],
        inputs: Sequence[tuple[tuple[Any, ...], CountSteps]],
        limits: Limits,
        max_runaways: int,
    ) -> list[list[Outcome]]:
        """Like `run_candidates`, for the text of each pick. Line numbers refer to the base text.

        A pick that does not compile has no outcomes.
        """
        texts = [variants.text(pick) for pick in picks]
        answers = self.run_candidates(program, texts, inputs, limits, max_runaways)
        return [
            [variants.in_base_lines(pick, outcome, program.path) for outcome in outcomes]
            for pick, outcomes in zip(picks, answers)
        ]

    def needs_a_build(self, program: Any, variants: Variants, pick: Pick) -> bool:
        """Return whether running this pick takes a new build, beyond the one that all share."""
        return False

    @abstractmethod
    def running(self, program: Any) -> AbstractContextManager[LoadResult]:
        """Load another version of the file for the block. This is faster than a new worker."""

    def unmonitored(self) -> AbstractContextManager[None]:
        """Return a context for slow work inside `should_stop`, which holds up the polling.

        The call keeps running if the system caps its memory. Otherwise it is paused.
        """
        if self._busy_worker and not self.has_memory_cap:
            return host.suspended(self._busy_worker.pid)
        return nullcontext()

    def _await(
        self, worker: Process, limits: Limits, should_stop: ShouldStop = lambda _: False
    ) -> Any:
        """Return the worker's next message, or an `Outcome` if it died or had to be killed."""
        monitor = CallMonitor(worker, limits, self.reload_seconds, self._config.memory_mb)
        self._busy_worker = worker
        try:
            while not self._config.is_cancelled():
                if (message := worker.receive(POLL_SECONDS)) is not None:
                    return message
                ending = monitor.poll()
                if not ending and should_stop(monitor.seconds - self.reload_seconds):
                    if (message := worker.receive(0)) is not None:  # it finished in the meantime
                        return message
                    ending = Ending.OUT_OF_TIME
                if ending:
                    self._kill(worker)
                    return Outcome(ending, monitor.seconds)
            raise Cancelled
        except WorkerGone:
            return Outcome(Ending.DIED, detail=_describe_exit(self._kill(worker)))
        except BaseException:
            self._kill(worker)  # or its reply would be taken for the answer to the next request
            raise
        finally:
            self._busy_worker = None
            self.cpu.add(monitor.seconds)

    @abstractmethod
    def _kill(self, worker: Process) -> int:
        """Kill and forget the worker, and return its exit status."""


def _describe_exit(status: int) -> str:
    if status >= 0:
        return f"exit status {status}"
    names = {number.value: number.name for number in signal.Signals}
    return f"signal {names.get(-status, -status)}"
