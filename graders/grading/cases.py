"""Runs a kata's cases: the small ones in order on one worker, the load cases on two."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from graders.catalog.base.kata import Case, Kata, Trial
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
_SECONDS_FOR_RUNAWAYS = 1.0  # after the first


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
        self._slowest_answer = 0.0
        self._has_run_away = False
        self._lost_to_runaways = 0.0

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
        seconds = max(0.02 * self.pace.slowness, 5 * self._slowest_answer)
        return usual._replace(seconds=min(seconds, usual.seconds), patience=0.05)

    def load_limits(self, limit: float) -> Limits:
        return Limits(
            limit * KILL_FACTOR,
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

    def run_case(self, sandbox: Sandbox, case: Case) -> CaseRun:
        if case.load_limit:
            return self._run_load(sandbox, case, case.load_limit)
        if self._lost_to_runaways > _SECONDS_FOR_RUNAWAYS:
            return self._skipped(case)
        limits = self.short_limits() if self._has_run_away else self.small_limits()
        runs = self._run(sandbox, self._kata.trials(case, self._seed), limits)
        answered = [run.outcome.seconds for run in runs if run.outcome.returned]
        self._slowest_answer = max([self._slowest_answer, *answered])
        if runs[-1].outcome.ran_away:
            self._lost_to_runaways += self._has_run_away * runs[-1].outcome.cost
            self._has_run_away = True
        if runs[-1].outcome.ending is Ending.OUT_OF_TIME:  # one input's limit is what stopped it
            return CaseRun(case, min(limits.seconds, limits.total_seconds), runs)
        return self._skipped(case)._replace(runs=runs)

    def _run_load(self, sandbox: Sandbox, case: Case, baseline_limit: float) -> CaseRun:
        trials = self._kata.trials(case, self._seed)
        for retries_left in reversed(range(_RETRIES + 1)):
            limit = self.pace.limit(baseline_limit)
            runs = self._run(sandbox, trials, self.load_limits(limit), reload=True)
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
