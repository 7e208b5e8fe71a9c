"""Runs a kata's cases: the small ones in order on one worker, the load cases on two."""

from collections.abc import Callable, Sequence
from itertools import dropwhile, product
from typing import NamedTuple

from graders.catalog.base.kata import Case, Kata, Trial
from graders.diagnosis.prober import ProbeLimits, Prober
from graders.grading.loading import Submission
from graders.grading.sharing import SharedWork
from graders.judging import Run, brief, judge
from graders.record import CaseResult, Status
from graders.sandbox.calibration import Pace
from graders.sandbox.messages import Ending, Limits
from graders.sandbox.supervisor import Sandbox

SMALL_INPUT_SECONDS = 0.5  # on the baseline machine, where a small input takes under a millisecond
SMALL_CASE_SECONDS = 3.0
KILL_FACTOR = 1.5  # a load case may run this far past its limit, and is then given another try
_RETRIES = 1
_SCREENING_SECONDS = 0.3  # only a backstop: drafts are stopped by a count of their lines
_SECONDS_AFTER_FAILING = 0.8  # for the other small cases, once the verdict is a failure anyway


class CaseRun(NamedTuple):
    case: Case
    limit: float
    runs: Sequence[Run] = ()

    @property
    def failures(self) -> list[Run]:
        return [run for run in self.runs if not run.is_right]

    @property
    def seconds(self) -> float:
        return sum(run.outcome.seconds for run in self.runs)

    @property
    def status(self) -> Status:
        if not self.runs:
            return Status.SKIPPED
        return next((run.status for run in self.runs if not run.is_right), Status.PASSED)

    def result(self) -> CaseResult:
        problem = ""
        for run in self.failures[:1]:
            problem = run.problem or f"Expected {brief(run.expected)}, got {brief(run.value)}."
        is_load = self.case.load_limit is not None
        return CaseResult(
            self.case.name, self.status, self.seconds, self.limit, len(self.runs), is_load, problem
        )


class CaseRunner:
    def __init__(self, kata: Kata, seed: int, pace: Pace, announce: Callable[[str], None]) -> None:
        self._kata = kata
        self._seed = seed
        self.pace = pace
        self._announce = announce
        self._small_runs: list[Run] = []
        self._trials: dict[tuple[str, int], list[Trial]] = {}

    def prober(self, submission: Submission, sandbox: Sandbox) -> Prober:
        limits = ProbeLimits(self.short_limits(), self.small_limits(), self.load_limits(1.0))
        return Prober(*submission[:3], sandbox, limits, self.pace.slowness)

    def small_trials(self) -> list[list[Trial]]:
        return [self._trials_of(it, self._seed) for it in self._kata.cases() if not it.load_limit]

    def small_limits(self) -> Limits:
        return Limits(
            self.pace.limit(SMALL_INPUT_SECONDS),
            patience=self.pace.multiplier,
            lookups=self._kata.lookup_budget,
            total_seconds=self.pace.limit(SMALL_CASE_SECONDS),
        )

    def short_limits(self) -> Limits:
        """For once the verdict is known: ample for this solution's answers, and no more."""
        usual = self.small_limits()
        answered = sorted(run.outcome.seconds for run in self._small_runs if run.is_right) or [0]
        seconds = max(0.02 * self.pace.slowness, 5 * answered[len(answered) * 9 // 10])
        return usual._replace(seconds=min(seconds, usual.seconds), patience=0.05)

    def screening_limits(self) -> Limits:
        seconds = self.pace.limit(_SCREENING_SECONDS)
        return self.small_limits()._replace(seconds=seconds, patience=0.02, depth=600)

    def load_limits(self, limit: float, grace: float = KILL_FACTOR) -> Limits:
        return Limits(
            limit * grace,
            patience=2 * self.pace.multiplier,
            depth=25_000,
            values=3_000_000,
            lookups=self._kata.lookup_budget,
            setup_seconds=self._kata.setup_limit and self.pace.limit(self._kata.setup_limit),
        )

    def run_all(self, sandbox: Sandbox, cases: Sequence[Case]) -> list[CaseRun]:
        loads = [case for case in cases if case.load_limit]
        load_results: dict[int, CaseRun] = {}

        def run_load(index: int, worker: Sandbox) -> None:
            result = load_results[index] = self.run_case(worker, loads[index])
            if result.status is Status.TOO_SLOW:
                shared.call_off(index + 1)

        # A second worker starts on the load cases at once. They only count if the small ones pass.
        shared = SharedWork(len(loads), run_load)
        results = []
        with shared.helped_by(sandbox.twin()):
            for case in cases[: len(cases) - len(loads)]:
                self._announce(case.name)
                results.append(self.run_case(sandbox, case))
                if results[-1].failures:
                    shared.call_off()
            self._announce("load cases")
            shared.work(sandbox)
        results += [load_results[index] for index in range(shared.wanted)]
        return results + [self._skipped(case) for case in loads[shared.wanted :]]

    def verify(self, sandbox: Sandbox, *, with_loads: bool) -> CaseRun | None:
        """The first case that a mended solution fails: the small ones get a second seed too."""
        loads = [it for it in self._kata.cases() if it.load_limit and with_loads]
        overloaded: dict[int, CaseRun] = {}

        def run_load(index: int, worker: Sandbox) -> None:
            case = loads[index]
            limit = self.pace.limit(case.load_limit or 0)
            limits = self.load_limits(limit, grace=1)  # so what passes here passes a grading too
            result = CaseRun(
                case,
                limit,
                self._run(worker, self._trials_of(case, self._seed), limits, reload=True),
            )
            if result.failures:
                overloaded[index] = result
                shared.call_off(index + 1)

        shared = SharedWork(len(loads), run_load)
        with shared.helped_by(sandbox.twin()):
            for seed, case in product((self._seed, self._seed + 1), self._kata.cases()):
                trials = [] if case.load_limit else self._trials_of(case, seed)
                result = CaseRun(case, 0, self._run(sandbox, trials, self.small_limits()))
                if result.failures:
                    shared.call_off()
                    return result
            shared.work(sandbox)
        return overloaded[min(overloaded)] if overloaded else None

    def run_case(self, sandbox: Sandbox, case: Case) -> CaseRun:
        if case.load_limit:
            return self._run_load(sandbox, case, case.load_limit)
        has_failed = not all(run.is_right for run in self._small_runs)
        if has_failed and self._seconds_since_failing() > _SECONDS_AFTER_FAILING:
            return self._skipped(case)
        waited = sum(run.outcome.idle_seconds for run in self._small_runs)
        usual = self.small_limits()
        limits = usual._replace(patience=usual.patience - waited)
        if any(run.outcome.ran_away for run in self._small_runs):
            limits = self.short_limits()
        if has_failed:
            limits = limits._replace(total_seconds=self.pace.limit(_SECONDS_AFTER_FAILING))
        runs = self._run(sandbox, self._trials_of(case, self._seed), limits)
        self._small_runs += runs
        if runs[-1].outcome.ending is Ending.OUT_OF_TIME:  # one input's limit is what stopped it
            return CaseRun(case, min(limits.seconds, limits.total_seconds), runs)
        return self._skipped(case)._replace(runs=runs)

    def _run_load(self, sandbox: Sandbox, case: Case, baseline_limit: float) -> CaseRun:
        trials = self._trials_of(case, self._seed)
        for retries_left in reversed(range(_RETRIES + 1)):
            limit = self.pace.limit(baseline_limit)
            limits = self.load_limits(limit, KILL_FACTOR if retries_left else 1)
            runs = self._run(sandbox, trials, limits, reload=True)
            result = CaseRun(case, limit, runs)
            if runs[-1].outcome.ending is Ending.OUT_OF_TIME:
                if not (retries_left and self.pace.has_slowed()):
                    return result
            elif result.status is not Status.PASSED or result.seconds <= limit:
                return result
            else:
                self.pace.has_slowed()
        late = f"It took {result.seconds:.2f} s on its second try."
        runs[-1] = runs[-1]._replace(status=Status.TOO_SLOW, objection=late)
        return result

    def _trials_of(self, case: Case, seed: int) -> list[Trial]:
        if (case.name, seed) not in self._trials:
            self._trials[case.name, seed] = self._kata.trials(case, seed)
        return self._trials[case.name, seed]

    def _seconds_since_failing(self) -> float:
        _, *later = dropwhile(lambda run: run.is_right, self._small_runs)
        return sum(run.outcome.cost for run in later) / self.pace.slowness

    def _skipped(self, case: Case) -> CaseRun:
        return CaseRun(case, self.pace.limit(case.load_limit or SMALL_CASE_SECONDS))

    def _run(
        self, sandbox: Sandbox, trials: Sequence[Trial], limits: Limits, *, reload: bool = False
    ) -> list[Run]:
        outcomes = sandbox.run(
            [trial.args for trial in trials],
            limits,
            reload=reload,
            meanwhile=lambda: [trial.expected for trial in trials],
        )
        return [judge(self._kata, trial, outcome) for trial, outcome in zip(trials, outcomes)]
