"""The sandbox for the languages other than Python, whose solutions run inside a harness."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager
from typing import TypeVar

from graders.errors import Cancelled
from graders.inputs.base import Args
from graders.languages.braces.hooks import Site, SiteKind
from graders.languages.braces.load_failures import describe_failure, has_a_line, require_features
from graders.languages.braces.pool import Pool
from graders.languages.braces.program import BracesProgram, Runnable, in_background
from graders.languages.braces.replies import Request, decode_reply, encode_request, stack_at
from graders.languages.braces.toolchain import BuildMode, BuildResult, CompilerError, Unit
from graders.languages.braces.wire import Harness, Reply
from graders.languages.python.loader import PythonProgram
from graders.languages.python.sandbox import PythonSandbox
from graders.sandbox.messages import (
    CountSteps,
    Ending,
    FindChangedArgument,
    FindEndlessLoop,
    Limits,
    LoadResult,
    MeasureWork,
    ObserverRequest,
    Outcome,
    RecordEvents,
)
from graders.sandbox.process import Process
from graders.sandbox.supervisor import Sandbox, SandboxConfig, ShouldStop
from graders.sandbox.variants import Pick, Variants

T = TypeVar("T")
Inputs = Sequence[tuple[Args, CountSteps]]

_START = Limits(10.0, idle_seconds=10.0)
_MIN_SECONDS = 0.25  # a runtime's first call has costs of its own
_HOOKED_SLOWDOWN = 4
# For each batch of inputs under the memory checks: about 3 s. Of 36 passing C++ solutions, all but
# one quadratic one needed under half of this.
_CHECKED_STEPS = 20_000_000
_CHECKED_SECONDS = 2.0  # before the slowdown for hooks. The debug library's work is not counted
_STEPS_TO_FIND_A_LINE = 400_000
_MAX_PROCESSES = 4


class BracesSandbox(Sandbox):
    """Keeps a harness for each build. A Python reference is passed on to a `PythonSandbox`."""

    program: BracesProgram

    def __init__(self, program: BracesProgram, config: SandboxConfig) -> None:
        super().__init__(program, config)
        self._toolchain = program.toolchain
        self._steps_to_check = 0
        self._harnesses: dict[tuple[str, ...], Harness] = {}
        self._used_pools: set[Unit] = set()  # in which a candidate may have left state

    def clone(self, program: BracesProgram | PythonProgram | None = None) -> Sandbox:
        if isinstance(program, PythonProgram):
            return PythonSandbox(program, self._config)
        return BracesSandbox(program or self.program, self._config)

    def warm_up(self) -> None:
        self._toolchain.warm_up()

    def close(self) -> None:
        for harness in list(self._harnesses.values()):
            self._kill(harness)

    def load(self) -> LoadResult:
        """Build and load the file. Raises KataError if the toolchain itself is broken."""
        failure = self._try_loading()
        if failure and not has_a_line(failure) and self._toolchain_failure():
            self.close()
            self._wait_for(in_background(self._toolchain.set_up_again))
            if problem := self._toolchain_failure():
                raise self._toolchain.failure(problem)
            self.program.forget_builds()
            failure = self._try_loading()
        return LoadResult({0: failure}, 0, 0.0) if failure else LoadResult({}, None, 0.0)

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
        is_timed = isinstance(observe, MeasureWork) and observe.by_time
        if is_timed or isinstance(observe, (FindEndlessLoop, FindChangedArgument)):
            return [Outcome(Ending.RETURNED)]  # no harness can observe that
        plain = self._plain()
        instrumented = self._wait_for(self.program.instrumented()) if observe else None
        outcomes: list[Outcome] = []
        self._steps_to_check = _CHECKED_STEPS
        for args in inputs:
            request = Request(
                args, limits, observe if instrumented else None, is_fresh=reload and not outcomes
            )
            outcome = self._call(
                instrumented or plain, request, meanwhile if not outcomes else None, should_stop
            )
            if not observe:
                outcome = self._with_a_line(self._with_memory_checks(outcome, request), request)
                if outcome.ending is Ending.RAISED:
                    require_features(self.program, outcome)
            elif isinstance(observe, RecordEvents) and not self._matches_plain(outcome, request):
                outcome = outcome._replace(observed=None)
            outcomes.append(outcome)
            seconds = sum(outcome.seconds for outcome in outcomes)
            if not outcome.returned or seconds >= limits.total_seconds:
                break
        return outcomes

    def run_candidates(
        self,
        program: BracesProgram | PythonProgram,
        texts: Sequence[str],
        inputs: Inputs,
        limits: Limits,
        max_runaways: int,
    ) -> list[list[Outcome]]:
        if isinstance(program, PythonProgram):
            with self.clone(program) as python:
                return python.run_candidates(program, texts, inputs, limits, max_runaways)
        candidates = self._wait_for(in_background(lambda: program.candidates(texts)))
        first = Request(None, limits, is_fresh=True)
        return [self._try(candidate, first, inputs, max_runaways) for candidate in candidates]

    def run_variants(
        self,
        program: BracesProgram,
        variants: Variants,
        picks: Sequence[Pick],
        inputs: Inputs,
        limits: Limits,
        max_runaways: int,
    ) -> list[list[Outcome]]:
        """Run each pick by its switches in the pool, or else as a copy of the file."""
        pool, lines = self._pool(program, variants), range(variants.base.count("\n") + 2)
        sites = [Site(SiteKind.STATEMENT, line, 0) for line in lines]
        schema = pool.unit and Runnable(pool.unit, sites, [origin.line for origin in pool.origins])
        answers: dict[int, list[Outcome]] = {}
        copies: dict[int, Pick] = {}
        for index, pick in enumerate(picks):
            if schema and pool.holds(pick):
                first = Request(None, limits, None, self._needs_reload(pool, pick), pick)
                answers[index] = self._try(schema, first, inputs, max_runaways)
            elif not pool.is_rejected(pick):
                copies[index] = pick
        if copies:
            self._charge_for_a_build(len(copies) * _code_lines(variants.base))
            options = inputs, limits, max_runaways
            answers.update(
                zip(copies, super().run_variants(program, variants, [*copies.values()], *options))
            )
        return [answers.get(index, []) for index in range(len(picks))]

    def needs_a_build(self, program: BracesProgram, variants: Variants, pick: Pick) -> bool:
        pool = self._pool(program, variants)
        return not (pool.holds(pick) or pool.is_rejected(pick))

    @contextmanager
    def running(self, program: BracesProgram) -> Iterator[LoadResult]:
        original, self.program = self.program, program
        try:
            yield self.load()
        finally:
            self.program = original

    def _try(
        self, candidate: Runnable | None, first: Request, inputs: Inputs, max_runaways: int
    ) -> list[Outcome]:
        """Return a candidate's outcomes. `first` has the settings of its first call."""
        outcomes: list[Outcome] = []
        for args, count in inputs if candidate else ():
            assert candidate
            is_fresh = first.is_fresh and not outcomes
            request = first._replace(args=args, observe=count, is_fresh=is_fresh)
            outcomes.append(self._call(candidate, request))
            runaways = sum(outcome.exceeded_limit for outcome in outcomes)
            if runaways == max_runaways or outcomes[-1].was_slow_to_stop:
                break
        return outcomes

    def _pool(self, program: BracesProgram, variants: Variants) -> Pool:
        with program.pools_lock:
            if variants not in program.pools:
                pool = Pool(program.language, variants)
                pool.build(
                    lambda text: self._compile(program.language.unit_text(text, program.file))
                )
                program.pools[variants] = pool
            return program.pools[variants]

    def _compile(self, schema: str) -> BuildResult:
        """Build a schema, and load it, since JavaScript reports a syntax error only then."""
        self._charge_for_a_build(_code_lines(schema))
        [unit] = self._wait_for(
            in_background(lambda: self._toolchain.build([schema], BuildMode.SCHEMA))
        )
        if isinstance(unit, Unit):
            harness = self._harness(unit)
            harness.send(encode_request(self.program, unit, Request(None, _START)))
            reply = self._await(harness, _START)
            if isinstance(reply, Reply) and reply.facts.get("error") == "SyntaxError":
                return [
                    CompilerError(next(iter(reply.facts["lines"]), None), reply.facts["detail"])
                ]
        return unit

    def _needs_reload(self, pool: Pool, pick: Pick) -> bool:
        """Return whether this pick needs state of its own, or the previous one left some."""
        assert pool.unit
        was_used = pool.unit in self._used_pools
        if is_used := pool.needs_own_state(pick):
            self._used_pools.add(pool.unit)
        else:
            self._used_pools.discard(pool.unit)
        if was_used or is_used:
            self.overhead_seconds += self._toolchain.costs.reload
        return was_used or is_used

    def _charge_for_a_build(self, lines: int) -> None:
        costs = self._toolchain.costs
        self.overhead_seconds += costs.build + costs.per_line * lines

    def _try_loading(self, *, with_hooks: bool = True) -> Outcome | None:
        """Return None if the file loads, or else the failure, with compiler errors in `value`."""
        building = self.program.plain()
        if with_hooks:
            self.program.instrumented()
        unit = self._wait_for(building)
        if not isinstance(unit, Unit):
            return Outcome(Ending.RAISED, value=unit)
        started = self._start(Runnable(unit))
        return None if isinstance(started, Harness) else started

    def _toolchain_failure(self) -> str:
        """Build and load a file that is known to be right, and return what went wrong."""
        sandbox = BracesSandbox(self.program.known_good(), self._config)
        with sandbox:
            failure = sandbox._try_loading(with_hooks=False)
            return describe_failure(failure) if failure else ""

    def _with_memory_checks(self, outcome: Outcome, request: Request) -> Outcome:
        """Run the input again with memory checks on, since a memory error often does not crash.

        If the first call returned, the error must also occur in a build without instrumentation.
        """
        if not self._toolchain.checks_memory or outcome.exceeded_limit:
            return outcome
        seconds = min(request.limits.seconds, _CHECKED_SECONDS)
        request = request.with_seconds(seconds)
        runnable = self._wait_for(self.program.instrumented()) or self._unhooked_with_checks()
        checked = None
        if runnable and self._steps_to_check > 0:
            count = CountSteps(self._steps_to_check)
            checked = self._call(runnable, request._replace(observe=count))
            self._steps_to_check -= checked.observed.steps if checked.observed else _CHECKED_STEPS
        if checked is None or not self._toolchain.is_a_memory_error(checked):
            if checked is None or not (checked.returned or checked.ending is Ending.RAISED):
                self.has_skipped_checks = True
            return outcome
        if outcome.returned:
            unhooked = self._unhooked_with_checks()
            slower = request.with_seconds(seconds * _HOOKED_SLOWDOWN)
            if not (unhooked and self._toolchain.is_a_memory_error(self._call(unhooked, slower))):
                return outcome
        return checked._replace(observed=None, printed=outcome.printed, seconds=outcome.seconds)

    def _unhooked_with_checks(self) -> Runnable | None:
        unit = self._wait_for(self.program.plain(BuildMode.CHECKED))
        return Runnable(unit) if isinstance(unit, Unit) else None

    def _with_a_line(self, outcome: Outcome, request: Request) -> Outcome:
        """If the call failed at an unknown line, find the line by running it again with hooks."""
        was_too_large = request.limits.is_large and outcome.exceeded_limit
        if outcome.returned or outcome.stack or was_too_large:
            return outcome
        if (instrumented := self._wait_for(self.program.instrumented())) is None:
            return outcome
        again = self._call(
            instrumented, request._replace(observe=CountSteps(_STEPS_TO_FIND_A_LINE), is_fresh=True)
        )
        is_alike = again.exceeded_limit == outcome.exceeded_limit or outcome.has_overflowed
        return outcome._replace(stack=again.stack) if is_alike else outcome

    def _matches_plain(self, traced: Outcome, request: Request) -> bool:
        """Return whether the plain build gives the same answer, perhaps in another order."""
        if not traced.returned:
            return True
        plain = self._call(self._plain(), request._replace(observe=None))
        return plain.returned and sorted(repr(plain.value)) == sorted(repr(traced.value))

    def _call(
        self,
        runnable: Runnable,
        request: Request,
        meanwhile: Callable[[], object] | None = None,
        should_stop: ShouldStop = lambda _: False,
    ) -> Outcome:
        """Make one call in the harness of this build."""
        request = request._replace(is_fresh=request.is_fresh and self.program.keeps_state)
        used = self._harnesses.get(runnable.unit.command)
        if used and request.is_fresh and not self._toolchain.reloads_itself:
            self._kill(used)
        harness = self._start(runnable, request.switches)
        if isinstance(harness, Outcome):
            return harness
        slowdown = _HOOKED_SLOWDOWN if request.observe else 1
        request = request.with_seconds(max(request.limits.seconds, _MIN_SECONDS) * slowdown)
        harness.send(encode_request(self.program, runnable.unit, request))
        if meanwhile:
            meanwhile()
        return self._await_outcome(harness, runnable, request, should_stop)

    def _harness(self, unit: Unit) -> Harness:
        if unit.command not in self._harnesses:
            for oldest in list(self._harnesses.values())[: 1 - _MAX_PROCESSES]:
                self._kill(oldest)
            self._harnesses[unit.command] = self._toolchain.start(unit.command)
        return self._harnesses[unit.command]

    def _start(self, runnable: Runnable, switches: Pick = ()) -> Harness | Outcome:
        """Return a harness with this build loaded, or else the outcome of the failed load."""
        unit = runnable.unit
        harness = self._harness(unit)
        if unit.name not in harness.loaded:
            limits = Limits(self._config.load_seconds * 3) if harness.loaded else _START
            request = Request(None, limits, switches=switches)
            harness.send(encode_request(self.program, unit, request))
            if not (outcome := self._await_outcome(harness, runnable, request)).returned:
                return outcome
            harness.loaded.add(unit.name)
        return harness

    def _await_outcome(
        self,
        harness: Harness,
        runnable: Runnable,
        request: Request,
        should_stop: ShouldStop = lambda _: False,
    ) -> Outcome:
        answer = self._await(harness, request.limits, should_stop)
        if isinstance(answer, Reply):
            answer.facts["lines"] = runnable.in_the_file(answer.facts.get("lines", ()))
            outcome = decode_reply(self.program, runnable.sites, request, answer)
            if answer.facts.get("threads"):
                self.started.add("thread")
            if answer.facts.get("last") or outcome.ending is Ending.OUT_OF_MEMORY:
                self._kill(harness)
            return outcome
        outcome, lines = self._toolchain.explain_crash(harness.stderr_tail, answer)
        printed = harness.printed if outcome is answer else ""
        return outcome._replace(
            stack=stack_at(self.program, runnable.in_the_file(lines)), printed=printed
        )

    def _plain(self) -> Runnable:
        unit = self._wait_for(self.program.plain())
        assert isinstance(unit, Unit), "it is run only once it has loaded"
        return Runnable(unit)

    def _wait_for(self, future: "Future[T]") -> T:
        while not (future.done() or wait([future], 0.02).done):
            if self._config.is_cancelled():
                self.close()
                raise Cancelled
        return future.result()

    def _kill(self, worker: Process) -> int:
        self._harnesses = {
            key: other for key, other in self._harnesses.items() if other is not worker
        }
        return worker.kill()


def _code_lines(text: str) -> int:
    return len([line for line in text.split("\n") if line.strip()])
