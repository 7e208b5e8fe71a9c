"""The sandbox for the languages other than Python, whose solutions run inside a harness."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from graders.inputs.base import Args
from graders.languages.braces.calls import HOOKED_SLOWDOWN, HarnessSandbox
from graders.languages.braces.hooks import Site, SiteKind
from graders.languages.braces.load_failures import describe_failure, has_a_line, require_features
from graders.languages.braces.pool import Pool
from graders.languages.braces.program import BracesProgram, Runnable, in_background
from graders.languages.braces.replies import Request
from graders.languages.braces.toolchain import BuildMode, BuildResult, Unit
from graders.languages.braces.wire import Harness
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
from graders.sandbox.supervisor import Sandbox, SandboxConfig, ShouldStop
from graders.sandbox.variants import Pick, Variants

Inputs = Sequence[tuple[Args, CountSteps]]


# For each batch of inputs under the memory checks: about 3 s. Of 36 passing C++ solutions, all but
# one quadratic one needed under half of this.
_CHECKED_STEPS = 20_000_000
_CHECKED_SECONDS = 2.0  # before the slowdown for hooks. The debug library's work is not counted
_STEPS_TO_FIND_A_LINE = 400_000


class BracesSandbox(HarnessSandbox):
    """Runs a file and its candidate fixes. A Python reference is passed on to a `PythonSandbox`."""

    def __init__(self, program: BracesProgram, config: SandboxConfig) -> None:
        super().__init__(program, config)
        self._steps_to_check = 0
        self._used_pools: set[Unit] = set()  # in which a candidate may have left state

    def clone(self, program: BracesProgram | PythonProgram | None = None) -> Sandbox:
        if isinstance(program, PythonProgram):
            return PythonSandbox(program, self._config)
        return BracesSandbox(program or self.program, self._config)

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
        program: BracesProgram | PythonProgram,
        variants: Variants,
        picks: Sequence[Pick],
        inputs: Inputs,
        limits: Limits,
        max_runaways: int,
    ) -> list[list[Outcome]]:
        """Run each pick by its switches in the pool, or else as a copy of the file."""
        if isinstance(program, PythonProgram):
            return super().run_variants(program, variants, picks, inputs, limits, max_runaways)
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
            texts = {variants.text(pick) for pick in copies.values()}
            if new := [text for text in texts if not program.has_built(text)]:
                self._charge_for_a_build(sum(map(_code_lines, new)))
            others = list(copies.values())
            outcomes = super().run_variants(program, variants, others, inputs, limits, max_runaways)
            answers.update(zip(copies, outcomes))
        self._charge_for_calls([outcome for own in answers.values() for outcome in own])
        return [answers.get(index, []) for index in range(len(picks))]

    def needs_a_build(
        self, program: BracesProgram | PythonProgram, variants: Variants, pick: Pick
    ) -> bool:
        if isinstance(program, PythonProgram):
            return False
        pool = self._pool(program, variants)
        is_ready = pool.holds(pick) or pool.is_rejected(pick)
        return not (is_ready or program.has_built(variants.text(pick)))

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
        if candidate is None:
            return []
        outcomes: list[Outcome] = []
        for args, count in inputs:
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
                pool.build(self._compile)
                program.pools[variants] = pool
            return program.pools[variants]

    def _compile(self, schema: str) -> BuildResult:
        self._charge_for_a_build(_code_lines(schema))
        unit = self._wait_for(in_background(lambda: self.program.build_schema(schema)))
        error = self._syntax_error(unit) if isinstance(unit, Unit) else None
        return [error] if error else unit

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

    def _charge_for_calls(self, outcomes: Sequence[Outcome]) -> None:
        costs = self._toolchain.costs
        steps = sum(outcome.observed.steps for outcome in outcomes if outcome.observed)
        crashes = [outcome for outcome in outcomes if outcome.ending is Ending.RAISED]
        self.overhead_seconds += costs.step * steps + costs.crash * len(crashes)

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
            slower = request.with_seconds(seconds * HOOKED_SLOWDOWN)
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

    def _plain(self) -> Runnable:
        unit = self._wait_for(self.program.plain())
        assert isinstance(unit, Unit), "it is run only once it has loaded"
        return Runnable(unit)


def _code_lines(text: str) -> int:
    return len([line for line in text.split("\n") if line.strip()])
