"""The sandbox for Python files: the grader's side of the exchange with worker.py."""

import pickle
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain

from graders.errors import Cancelled
from graders.inputs.base import Args
from graders.languages.python.loader import PythonProgram
from graders.languages.python.protocol import CallBatch, CandidateBatch, Done, Load, PickledArgs
from graders.languages.python.runtime import WorkerPool, WorkerProcess
from graders.sandbox import host
from graders.sandbox.messages import CountSteps, Limits, LoadResult, ObserverRequest, Outcome
from graders.sandbox.process import Process
from graders.sandbox.supervisor import Sandbox, SandboxConfig, ShouldStop

# What an edit may bring in. LeetCode provides these, but a worker loads only the names it is given.
_LIBRARY_NAMES = frozenset(
    {"collections", "deque", "defaultdict", "Counter", "heapq", "heappush", "heappop", "heapify"}
    | {"string", "ascii_lowercase", "math", "inf", "copy", "deepcopy", "chain"}
)


class PythonSandbox(Sandbox):
    """Keeps one worker. A clone instead borrows one from the shared pool for each request."""

    program: PythonProgram
    loads_instantly = True

    def __init__(
        self,
        program: PythonProgram,
        config: SandboxConfig,
        pool: WorkerPool | None = None,
        skip: frozenset[int] = frozenset(),
    ) -> None:
        super().__init__(program, config)
        self.has_memory_cap = host.is_linux()
        self._skip = skip  # top-level statements that are known to fail
        self._is_clone = pool is not None
        self._pool = pool or WorkerPool()
        self._worker: WorkerProcess | None = None

    def clone(self, program: PythonProgram | None = None) -> Sandbox:
        program = program or self.program
        skip = self._skip if program.path == self.program.path else frozenset()
        return PythonSandbox(program, self._config, self._pool, skip)

    def warm_up(self) -> None:
        self._pool.warm_up()

    def close(self) -> None:
        self._discard_worker()
        if not self._is_clone:
            self._pool.close()

    def load(self) -> LoadResult:
        return self._load(self.program)

    def run(
        self,
        inputs: Sequence[Args],
        limits: Limits,
        *,
        reload: bool = False,
        observe: ObserverRequest | None = None,
        meanwhile: Callable[[], object] = lambda: None,
        should_stop: ShouldStop = lambda _: False,
    ) -> list[Outcome]:
        pickled = [_pickle(args) for args in inputs]
        outcomes: list[Outcome] = []
        # One batch is enough, unless the worker asks to be restarted in the middle of it.
        while len(outcomes) < len(inputs) and (not outcomes or outcomes[-1].returned):
            seconds_left = limits.total_seconds - sum(outcome.seconds for outcome in outcomes)
            if seconds_left <= 0:
                break
            if self._worker is None:
                loaded = self.load()
                if loaded.fatal is not None:
                    self._discard_worker()
                    return [*outcomes, loaded.failures[loaded.fatal]]
                reload = False
            assert self._worker
            batch_limits = limits._replace(total_seconds=seconds_left)
            self._worker.send(CallBatch(pickled[len(outcomes) :], batch_limits, reload, observe))
            meanwhile()
            self._collect(outcomes, limits, should_stop)
        self._give_back_worker()
        return outcomes[: len(inputs)]

    def run_candidates(
        self,
        program: PythonProgram,
        texts: Sequence[str],
        inputs: Sequence[tuple[Args, CountSteps]],
        limits: Limits,
        max_runaways: int,
    ) -> list[list[Outcome]]:
        """Skip the texts after one that is slow to stop, since most would be as slow."""
        pickled = [(_pickle(args), count) for args, count in inputs]
        limits_per_text = limits._replace(seconds=limits.seconds * (len(inputs) + 1))
        program = program._replace(statements=(), names=program.names | _LIBRARY_NAMES)
        replies: list[list[Outcome]] = []
        while len(replies) < len(texts):
            if any(outcome.was_slow_to_stop for outcome in chain(*replies)):
                break
            if self._worker is None:
                self._load(program if self._is_clone else self.program)
            if self._worker is None:
                break
            remaining = list(texts[len(replies) :])
            self._worker.send(CandidateBatch(program, remaining, pickled, limits, max_runaways))
            while self._worker:
                reply = self._await(self._worker, limits_per_text)
                if isinstance(reply, Done):
                    if reply.needs_restart:
                        self._discard_worker()
                    break
                replies.append([reply] if isinstance(reply, Outcome) else reply)
        self._give_back_worker()
        return (replies + [[]] * len(texts))[: len(texts)]

    @contextmanager
    def running(self, program: PythonProgram) -> Iterator[LoadResult]:
        original = self.program, self._skip
        is_aligned = len(program.statements) == len(self.program.statements)
        self.program, self._skip = program, self._skip if is_aligned else frozenset()
        try:
            yield self.load()
        except BaseException:
            self._discard_worker()  # it still holds the other version
            raise
        finally:
            self.program, self._skip = original
        if self._worker:
            self.load()

    def _load(self, program: PythonProgram) -> LoadResult:
        config = self._config
        self._worker = self._worker or self._pool.take()
        self._worker.await_start(config.is_cancelled)
        if config.is_cancelled():
            self._give_back_worker()
            raise Cancelled
        self._worker.send(Load(program, self._skip, config.load_seconds, config.memory_mb))
        index, limits = 0, Limits(config.load_seconds * 3)
        while not isinstance(reply := self._await(self._worker, limits), LoadResult):
            if isinstance(reply, Outcome):  # the worker died or was killed
                return LoadResult({index: reply}, index, reply.seconds)
            if isinstance(reply, int):
                index = reply
                limits = Limits(program.statements[index].time_limit(config.load_seconds))
        self._skip |= reply.failures.keys()
        self.reload_seconds, self.reload_steps = reply.seconds, reply.steps
        return reply

    def _collect(self, outcomes: list[Outcome], limits: Limits, should_stop: ShouldStop) -> None:
        """Append the replies to one batch to `outcomes`."""

        def should_stop_call(seconds: float) -> bool:
            return should_stop(seconds + sum(outcome.seconds for outcome in outcomes))

        while self._worker:
            reply = self._await(self._worker, limits, should_stop_call)
            if isinstance(reply, Done):
                self.started |= self._worker.started
                if reply.needs_restart:
                    self._discard_worker()
                return
            if not outcomes or outcomes[-1].returned:
                outcomes.append(reply)

    def _give_back_worker(self) -> None:
        if self._worker and self._is_clone:
            self._pool.give_back(self._worker)
            self._worker = None

    def _discard_worker(self) -> None:
        if self._worker:
            self._kill(self._worker)

    def _kill(self, worker: Process) -> int:
        self._worker = None
        self.started |= worker.started
        return worker.kill()


def _pickle(args: Args) -> PickledArgs:
    return [pickle.dumps(argument) for argument in args]
