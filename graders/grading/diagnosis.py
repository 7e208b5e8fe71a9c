"""The steps after the verdict: shrink the failure, find the bugs, search for a fix, and measure.

A step that correct code does not need imports its modules itself, so that a pass is graded fast.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from graders.diagnosis.context import CheckContext
from graders.diagnosis.findings import write_findings
from graders.diagnosis.milestones import milestones
from graders.diagnosis.observations import Observations
from graders.diagnosis.registry import Detection, diagnose
from graders.errors import Cancelled, KataError
from graders.grading import limits
from graders.grading.backstop import Backstop
from graders.grading.cases import CaseRunner
from graders.grading.counterexample import describe_failure
from graders.grading.shrink import shrink_failure
from graders.grading.work import compare_work
from graders.inputs.base import Args
from graders.record import Finding, Result, Severity, Status, Verdict
from graders.sandbox.messages import Ending
from graders.sandbox.supervisor import Sandbox

_SHRINKING = "the search for a smaller failing input"


class DiagnosisOptions(NamedTuple):
    repair: bool
    growth: bool
    milestones: bool
    replay: bool


class Diagnosis:
    """Runs the steps of a diagnosis. One that is cut short is recorded, and the others go on."""

    def __init__(
        self,
        sandbox: Sandbox,
        runner: CaseRunner,
        observed: Observations,
        result: Result,
        announce: Callable[[str], None],
        backstop: Backstop,
    ) -> None:
        self._sandbox = sandbox
        self._runner = runner
        self._observed = observed
        self._result = result
        self._announce = announce
        self._backstop = backstop
        self._loading_notes = result.findings
        self._prober = runner.prober()

    def run(self, options: DiagnosisOptions, on_verdict: Callable[[Result], None]) -> Result:
        """Return the complete result. `on_verdict` gets the result so far before the slow steps."""
        has_passed = self._result.verdict is Verdict.PASSED
        if options.repair and not has_passed:
            self._sandbox.warm_up()
        context = self._find_counterexample()
        if not has_passed:
            on_verdict(self._result)
        detections: Sequence[Detection] = ()
        located = detections
        with self._step("the search for bugs"):
            self._announce("looking for bugs")
            located = detections = diagnose(context)
            if not has_passed:
                from graders.diagnosis.violations import with_violation

                located = with_violation(context, detections)
            self._set_findings(write_findings(context.observed, located))
        if options.repair and not self._result.passes(strict=True):
            if has_passed:
                on_verdict(self._result)
            with self._step("the search for a fix", limits.REPAIR_SECONDS):
                self._repair(context, detections, located)
        with self._step("the measurement of work"):
            self._measure(context, wants_growth=options.growth)
        if options.milestones:
            with self._step("the choice of hints"):
                self._result = self._result._replace(milestones=milestones(context))
        if options.replay:
            from graders.diagnosis.replay import replay_search

            with self._step("the replay"):
                self._announce("replaying the search")
                replay = replay_search(context, _input_to_replay(context.observed, detections))
                self._result = self._result._replace(replay=replay)
        return self._result

    @contextmanager
    def _step(self, name: str, seconds: float | None = None) -> Iterator[None]:
        """Run a step under its own limit on CPU time. If it fails, the verdict still stands."""
        cuts_before, is_finished = self._prober.times_cut_short, False
        try:
            with self._backstop.limit(seconds or limits.STEP_SECONDS, self._sandbox.cpu):
                yield
            is_finished = self._prober.times_cut_short == cuts_before
        except Cancelled:
            if self._backstop.cancel.is_set():
                raise
        except KataError:
            raise
        except Exception:
            if os.environ.get("KATA_DEBUG"):
                raise
        if not is_finished:
            unfinished = dict.fromkeys([*self._result.unfinished_steps, name])
            self._result = self._result._replace(unfinished_steps=tuple(unfinished))

    def _find_counterexample(self) -> CheckContext:
        """Shrink a failure, if there is one, and return the context for the checks."""
        observed = self._observed
        # An input that is only too large to finish in time has no smaller form that fails.
        large = [run for run in observed.large_failures if run.status != Status.TOO_SLOW]
        failures = [
            run
            for run in (*observed.small_runs, *large)
            if run.status.value == observed.verdict.value and not run.is_right
        ]
        if not failures:
            return CheckContext.of(observed, self._prober)
        observed = observed._replace(failure=failures[0])
        with self._step(_SHRINKING):
            self._announce("shrinking the failing input")
            shrunk = shrink_failure(observed.kata, self._prober, failures, observed.small_runs)
            observed = observed._replace(failure=shrunk.run, earlier_calls=shrunk.earlier_calls)
        context = CheckContext.of(observed, self._prober)
        with self._step(_SHRINKING):
            self._set_counterexample(context)
        return context

    def _set_counterexample(self, context: CheckContext) -> None:
        from graders.diagnosis.replay import search_note_for

        example, failure = describe_failure(context.observed), context.observed.failure
        self._result = self._result._replace(counterexample=example)
        if not (example and failure) or failure.status is not Status.WRONG:
            return
        if failure.graph and failure.graph.is_small() and not context.observed.earlier_calls:
            example = example._replace(search_note=search_note_for(context, failure))
            self._result = self._result._replace(counterexample=example)

    def _repair(
        self, context: CheckContext, detections: Sequence[Detection], located: Sequence[Detection]
    ) -> None:
        """Search for a fix. A broken invariant guides the search, but a fix explains more."""
        from graders.diagnosis.on_sight import with_bugs_on_sight
        from graders.grading.repairing import as_fix, find_repair

        self._announce("searching for a fix")
        repair, proposed = find_repair(self._sandbox, self._runner, context, located)
        if repair:
            self._set_findings(write_findings(context.observed, detections, repair))
            fix = as_fix(self._observed.submission, repair)
            if repair.remaining_flaw:
                self._result = self._result._replace(partial_repair=fix)
            else:
                self._result = self._result._replace(repair=fix)
        else:
            findings = write_findings(context.observed, located)
            self._set_findings(with_bugs_on_sight(findings, proposed, context.observed.verdict))

    def _measure(self, context: CheckContext, *, wants_growth: bool) -> None:
        if self._result.verdict is Verdict.PASSED:
            probing = self._runner.case_limits.probing()
            work = compare_work(self._observed.kata, self._sandbox, probing)
            self._result = self._result._replace(work=work)
        if wants_growth or _is_slow_because_of_size(context):
            self._announce("measuring growth")
            findings = self._result.findings
            is_explained = any(bug.proved for bug in findings if bug.severity is Severity.ERROR)
            growth = context.growth.describe(is_explained=is_explained)
            self._result = self._result._replace(growth=growth)

    def _set_findings(self, findings: Sequence[Finding]) -> None:
        order = list(Severity)
        every = [*findings, *self._loading_notes]
        every.sort(key=lambda finding: order.index(finding.severity))
        self._result = self._result._replace(findings=tuple(every))


def _is_slow_because_of_size(context: CheckContext) -> bool:
    """Return whether the input's size caused a timeout, not an endless loop or a lookup limit."""
    observed = context.observed
    over_budget = any(run.outcome.ending is Ending.OVER_BUDGET for run in observed.large_failures)
    is_slow = observed.verdict is Verdict.TOO_SLOW and not over_budget
    return is_slow and (bool(context.growth.counted) or not observed.failure)


def _input_to_replay(observed: Observations, detections: Sequence[Detection]) -> Args:
    """Return the failing input, or else one that shows a finding, or else the first example."""
    if observed.failure:
        return observed.failure.args
    inputs = (detection.evidence.replay_input for detection in detections)
    return next(filter(None, inputs), observed.kata.first_example)
