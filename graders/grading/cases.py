"""Runs a kata's hidden tests on one solution: the small tests, and then the large ones.

Read `run_all` first. `_run_large` decides whether a large test is too slow.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import accumulate, chain
from typing import Any, NamedTuple

from graders.catalog.base.cases import Case, SolvedInput
from graders.diagnosis.cost_model import CostModel, escaped_the_count
from graders.diagnosis.counter import WorkCounter
from graders.diagnosis.prober import ProbeLimits, Prober
from graders.grading import limits as rules
from graders.grading.case_cache import CaseCache
from graders.grading.timeout_predictor import TimeoutPredictor
from graders.judging import Run, judge, short_literal
from graders.languages.base import Submission
from graders.record import CaseResult, Status
from graders.sandbox.calibration import MachineSpeed
from graders.sandbox.messages import CountSteps, Ending, Limits
from graders.sandbox.parallel import in_parallel
from graders.sandbox.supervisor import Sandbox

# After a failure the verdict is known, and further small tests only help the diagnosis.
_BUDGET_AFTER_FAILING = 0.8  # for all of them, in the cost model's seconds
_ENOUGH_FAILURES = 40  # after this many, a test ends early if it fails among its first inputs
_FIRST_INPUTS = 12
_MAX_SLOWDOWN = 8  # a candidate fix that is this much slower than the original is stopped


class CaseRun(NamedTuple):
    """The runs of one test. There are none if the test was skipped."""

    case: Case
    limit: float  # CPU time for one input
    runs: Sequence[Run] = ()
    inputs_not_run: int = 0  # because the test had used up its total time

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
        return next((run.status for run in self.failures), Status.PASSED)

    def result(self) -> CaseResult:
        """Return the summary that goes into the result record."""
        problem = ""
        if self.failures:
            run = self.failures[0]
            expected, actual = short_literal(run.expected), short_literal(run.value)
            problem = run.problem or f"Expected {expected}, got {actual}."
        elif self.inputs_not_run:
            problem = f"There was no time to run {self.inputs_not_run} of the inputs."
        is_large = self.case.large_limit is not None
        slowest = max((run.outcome.seconds for run in self.runs), default=0.0)
        return CaseResult(
            self.case.name,
            self.status,
            slowest,
            self.limit,
            len(self.runs),
            is_large,
            problem,
            self.case.note,
        )


class CaseRunner:
    """Runs tests on the solution that is loaded in a sandbox, and remembers how they went."""

    def __init__(
        self,
        submission: Submission,
        sandbox: Sandbox,
        seed: int,
        speed: MachineSpeed,
        original: "CaseRunner | None" = None,
    ) -> None:
        """For a candidate fix, `original` is the runner that graded the learner's own file."""
        self.case_limits = rules.CaseLimits(submission.kata, speed)
        self._submission = submission
        self._kata = submission.kata
        self._sandbox = sandbox
        self._seed = seed
        self._speed = speed
        self._original = original
        self._cache: CaseCache = original._cache if original else CaseCache(self._kata)
        self._counter = WorkCounter(submission, sandbox, self.case_limits.probing())
        self._small_cases = [case for case in submission.cases() if not case.large_limit]
        self._large_cases = [case for case in submission.cases() if case.large_limit]
        self._small_runs: list[Run] = []
        self._small_failures: list[Run] = []
        self._large_results: dict[str, CaseRun] = {}
        self._budget = _BUDGET_AFTER_FAILING

    def __enter__(self) -> "CaseRunner":
        return self

    def __exit__(self, *_: object) -> None:
        self._counter.close()

    def run_all(self, announce: Callable[[str], None]) -> list[CaseRun]:
        """Run the small tests. If they pass, run the large tests until one is too slow."""
        results = []
        for case in self._small_cases:
            announce(case.name)
            results.append(self._run_small(case))
        skip_the_rest = bool(self._small_failures)
        for case in self._large_cases:
            if skip_the_rest:
                results.append(CaseRun(case, self._limit(case)))
                continue
            announce(case.name)
            result = self._large_results[case.name] = self._run_large(case)
            results.append(result)
            skip_the_rest = result.status is Status.TOO_SLOW
        return results

    def run_case(self, case: Case) -> CaseRun:
        return self._run_large(case) if case.large_limit else self._run_small(case)

    def first_failure(self, *, with_large: bool) -> CaseRun | None:
        """Return the first test that fails, or None. This is how a candidate fix is verified.

        The small tests run on two seeds, so that a fix cannot pass by luck.
        """

        def original_failed(case: Case) -> bool:
            result = self._original_result(case)
            return bool(result and result.failures)

        large = sorted(self._large_cases, key=original_failed, reverse=True) if with_large else []
        return self._first_small_failure() or _first_failed(map(self._run_large, large))

    def for_candidate(self, candidate: Submission) -> "CaseRunner":
        """Return a runner for a candidate fix, which must be loaded in the same sandbox."""
        return CaseRunner(candidate, self._sandbox, self._seed, self._speed, original=self)

    def prober(self) -> Prober:
        """Return a prober whose limits suit what the tests have shown so far."""
        return Prober(self._submission, self._sandbox, self._counter, self._probe_limits())

    def small_inputs(self) -> list[list[SolvedInput]]:
        return [self._cache.solved_inputs(case, self._seed) for case in self._small_cases]

    def _first_small_failure(self) -> CaseRun | None:
        """Run the small tests on two seeds: both at once, if a second worker is quick to start."""

        def on_own_seed() -> CaseRun | None:
            return _first_failed(map(self._run_small, self._small_cases))

        def on_next_seed(sandbox: Sandbox) -> CaseRun | None:
            return _first_failed([self._run_small_on_seed(sandbox, self._seed + 1)])

        if not self._sandbox.loads_instantly:
            return on_own_seed() or on_next_seed(self._sandbox)
        with self._sandbox.clone() as helper:
            first, second = in_parallel([on_own_seed, lambda: on_next_seed(helper)])
        return first or second

    def _run_large(self, case: Case) -> CaseRun:
        """Run a large test. It is too slow in either of two cases.

        1. It exceeds its limit on CPU time. If the machine has slowed down, it gets a second try.
        2. It comes close to the limit, and its counted work grows too fast. CPU time varies from
           run to run and a count does not, so the count decides a close call.
        """
        inputs = self._cache.solved_inputs(case, self._seed)
        predictor = TimeoutPredictor(
            self._submission, case, self._sandbox, self._counter, self._speed
        )

        def attempt() -> list[Run]:
            limits = self.case_limits.large(self._limit(case))
            return self._run(inputs, limits, reload=True, should_stop=predictor.is_sure_to_fail)

        runs = attempt()
        timed_out = runs[-1].outcome.ending is Ending.OUT_OF_TIME
        if timed_out and not predictor.failure_reason(math.inf) and self._speed.has_slowed():
            runs = attempt()
        seconds = sum(run.outcome.seconds for run in runs)
        if runs[-1].outcome.returned and (reason := predictor.failure_reason(seconds)):
            runs[-1] = runs[-1]._replace(status=Status.TOO_SLOW, failure_reason=reason)
        self._cache.save(case, self._seed)
        limit = self._limit(case)
        return CaseRun(case, limit, _fail_late_answers(runs, limit))

    def _run_small(self, case: Case) -> CaseRun:
        """Run a small test. Once any test has failed, it gets fewer inputs and shorter limits."""
        if self._is_stuck:
            return CaseRun(case, self._limit(case))
        inputs = all_inputs = self._cache.solved_inputs(case, self._seed)
        limits, count = self._small_limits(), None
        if self._small_failures:
            totals = accumulate(self._cost_model.price(solved.args) for solved in inputs)
            inputs = inputs[: sum(total <= self._budget for total in totals)]
        if self._has_run_away and inputs:
            limits, count = self._probe_limits().counted((solved.args for solved in inputs), limits)

        runs = _fail_late_answers(self._run_small_inputs(inputs, limits, count), self._limit(case))

        if self._small_failures:
            self._budget -= sum(self._cost_model.charge(run.args, run.outcome) for run in runs)
        failures = [run for run in runs if not run.is_right]
        self._small_runs += runs
        self._small_failures += failures
        if len(runs) == len(all_inputs):
            self._cache.save(case, self._seed)
        if runs and runs[-1].outcome.ending is Ending.OUT_OF_TIME:
            return CaseRun(case, limits.seconds, runs)  # with the limit that stopped it
        return CaseRun(case, self._limit(case), runs, 0 if failures else len(inputs) - len(runs))

    def _run_small_inputs(
        self, inputs: Sequence[SolvedInput], limits: Limits, count: CountSteps | None
    ) -> list[Run]:
        """Run the inputs. With enough failures already, stop early if the first few fail too."""
        first = _FIRST_INPUTS if len(self._small_failures) >= _ENOUGH_FAILURES else len(inputs)
        runs = self._run(inputs[:first], limits, observe=count)
        if len(runs) == first and all(run.is_right for run in runs):
            runs += self._run(inputs[first:], limits, observe=count)
        return runs

    def _run_small_on_seed(self, sandbox: Sandbox, seed: int) -> CaseRun:
        """Run all the small tests of another seed, as one test."""
        seconds = self._speed.limit(rules.ALL_SMALL_CASES_SECONDS)
        inputs = [*chain(*(self._cache.solved_inputs(case, seed) for case in self._small_cases))]
        limits = self.case_limits.small()._replace(total_seconds=seconds)
        runs = self._run(inputs, limits, sandbox, reload=True)
        for case in self._small_cases:
            self._cache.save(case, seed)
        return CaseRun(Case("the second seed", lambda _: ()), seconds, runs)

    def _run(
        self,
        inputs: Sequence[SolvedInput],
        limits: Limits,
        helper: Sandbox | None = None,
        **options: Any,
    ) -> list[Run]:
        """Call the solution on the inputs, in the helper if there is one, and judge its answers."""
        outcomes = (helper or self._sandbox).run(
            [solved.args for solved in inputs],
            limits,
            meanwhile=lambda: [solved.expected for solved in inputs],
            **options,
        )
        return [judge(self._kata, solved, outcome) for solved, outcome in zip(inputs, outcomes)]

    def _limit(self, case: Case) -> float:
        """Return the CPU time that one input of this test may take."""
        if not case.large_limit:
            return self.case_limits.small().seconds
        target = self._speed.limit(case.large_limit)
        if not self._original:
            return target * rules.GRACE
        # A fix gets no grace, so that the fixed file will pass its next grading too.
        if (before := self._original_result(case)) and not before.failures:
            return min(target, _MAX_SLOWDOWN * before.seconds + self._speed.limit(1.0))
        return target

    def _original_result(self, case: Case) -> CaseRun | None:
        return self._original._large_results.get(case.name) if self._original else None

    def _small_limits(self) -> Limits:
        """Return the next small test's limits, given the time that the earlier ones used."""
        outcomes = [run.outcome for run in self._small_runs]
        if any(outcome.exceeded_limit for outcome in outcomes):
            limits = self.case_limits.short(self._small_runs)
        else:
            limits, idle = self.case_limits.small(), sum(call.idle_seconds for call in outcomes)
            limits = limits._replace(idle_seconds=limits.idle_seconds - idle)
        used = sum(outcome.seconds for outcome in outcomes)
        is_late = used > self._speed.limit(rules.ALL_SMALL_CASES_SECONDS)
        seconds = rules.LATE_CASE_SECONDS if is_late else rules.SMALL_CASE_SECONDS
        return limits._replace(total_seconds=self._speed.limit(seconds))

    def _probe_limits(self) -> ProbeLimits:
        return ProbeLimits(
            self._cost_model,
            short=self.case_limits.short(self._small_runs),
            full=self.case_limits.small(),
            large=self.case_limits.probing(),
            speed=self._speed,
            may_run_away=self._has_run_away,
            escapes_the_count=any(escaped_the_count(run.outcome) for run in self._small_failures),
            gets_stuck=self._is_stuck,
        )

    @cached_property
    def _cost_model(self) -> CostModel:
        if self._small_runs and not self._small_runs[0].outcome.returned:
            return CostModel(self._kata)
        return CostModel.measured(self._kata, self._sandbox, self.case_limits.small())

    @property
    def _has_run_away(self) -> bool:
        """Whether a small input ran out of time or memory."""
        endings = (Ending.OUT_OF_TIME, Ending.OUT_OF_MEMORY)
        return any(run.outcome.ending in endings for run in self._small_failures)

    @property
    def _is_stuck(self) -> bool:
        """Whether the first failure had to be killed. Each further call might be as slow."""
        return bool(self._small_failures) and self._small_failures[0].outcome.was_stuck


def _first_failed(results: Iterable[CaseRun]) -> CaseRun | None:
    return next((result for result in results if result.failures), None)


def _fail_late_answers(runs: Sequence[Run], limit: float) -> list[Run]:
    """Mark as too slow each call that returned the right answer, but took over `limit`."""
    reason = "Your code returned the right answer, but after the time limit."
    return [
        run._replace(status=Status.TOO_SLOW, failure_reason=reason)
        if run.is_right and run.outcome.seconds > limit
        else run
        for run in runs
    ]
