"""Runs the search for a fix on a graded file, and verifies each fix that it proposes."""

from collections.abc import Sequence

from graders.diagnosis import diagnose
from graders.diagnosis.context import CheckContext
from graders.diagnosis.growth import SUPERLINEAR
from graders.diagnosis.observations import Observations
from graders.diagnosis.probes import is_bidirectional
from graders.diagnosis.registry import Detection
from graders.diffs import diff_text
from graders.grading.cases import CaseRunner
from graders.grading.screening_suite import build_screening_suite
from graders.languages.base import Submission
from graders.languages.reading import Unloadable
from graders.record import Severity, Status, Verdict, VerifiedFix
from graders.repair.candidates import (
    LATE_MARK_FIXES,
    OPTIMIZATIONS,
    SPEEDUPS,
    Candidate,
    Repair,
    RepairGoal,
    VerificationFailure,
    Verified,
)
from graders.repair.kinds import EditKind
from graders.repair.screening import BudgetedTest, CandidateRunner
from graders.repair.search import BUDGET, RepairSearch
from graders.repair.suspects import Leads
from graders.sandbox.messages import Ending
from graders.sandbox.supervisor import Sandbox

_MAX_CHARACTERS = 40_000  # of the code that the solution can reach
_MAX_PERFORMANCE_LINES = 60_000
_PERFORMANCE_SHARE = 0.35  # a fix may run only this share of the original's lines
_SHARE_WHEN_SLOW = 0.3  # of the budget: a small edit seldom fixes slow code


def find_repair(
    sandbox: Sandbox, runner: CaseRunner, context: CheckContext, detections: Sequence[Detection]
) -> Repair | None:
    """Search for a small edit that fixes the file. Return None if none is found."""
    submission = context.observed.submission
    if not submission.is_safe_to_edit:
        return None
    kata = submission.kata
    start = Candidate(submission.text, submission.reachable_source)
    bugs = [bug for bug in detections if bug.severity is not Severity.NOTE]
    leads = Leads({kind for bug in bugs for kind in bug.check.fixed_by}, _lines_of(bugs))
    goal = _speed_goal(context, bugs, leads)
    is_too_long = len(" ".join(start.reachable_source.split())) > _MAX_CHARACTERS
    if (
        is_too_long
        or _had_to_be_killed(context.observed)
        or (goal and not (goal.edit_kinds or goal.performance_test))
    ):
        return None

    sandbox.warm_up()
    with sandbox.clone() as helper:
        candidate_runner = CandidateRunner(
            kata, [sandbox, helper], submission.program, runner.case_limits.screening()
        )
        suite = build_screening_suite(
            context.observed, runner.small_inputs(), candidate_runner, start.reachable_source
        )
        verifier = _Verifier(sandbox, runner, context)
        search = RepairSearch(submission, candidate_runner, suite, verifier.verify)
        repair = search.run(start, leads, goal, BUDGET * (_SHARE_WHEN_SLOW if goal else 1))
    return repair and repair._replace(candidate=repair.candidate.merged(start.text))


def as_verified_fix(submission: Submission, repair: Repair) -> VerifiedFix:
    """Return a repair as the result record holds it, with its diff."""
    candidate, name = repair.candidate, submission.path.as_posix()
    lines = tuple(sorted({line for edit in candidate.edits for line in edit.lines}))
    return VerifiedFix(lines, diff_text(submission.text, candidate.text, name), candidate.text)


def _lines_of(bugs: Sequence[Detection]) -> set[int]:
    return {line for bug in bugs for line, _ in bug.evidence.lines if line}


def _had_to_be_killed(observed: Observations) -> bool:
    """Return whether the failing run had to be killed. If so, most candidates would hang too."""
    failure = observed.failure
    return failure is not None and failure.outcome.was_slow_to_stop and not failure.outcome.stack


def _speed_goal(
    context: CheckContext, bugs: Sequence[Detection], leads: Leads
) -> RepairGoal | None:
    """Return the goal for code whose answers are already right, or None if they are not."""
    observed = context.observed
    if observed.verdict is Verdict.PASSED:
        return RepairGoal(OPTIMIZATIONS & leads.edit_kinds)
    if observed.failure:
        return None
    causes = [bug for bug in bugs if bug.evidence.is_proved and bug.severity is Severity.ERROR]
    slow_methods = [bug for bug in causes if not bug.check.fixed_by]
    if any(run.outcome.ending is Ending.OVER_BUDGET for run in observed.large_failures):
        return RepairGoal({EditKind.LARGER_SIDE, *LATE_MARK_FIXES & leads.edit_kinds})
    if slow_methods:
        return RepairGoal(set(), _performance_test(context), _lines_of(slow_methods))
    return RepairGoal(
        OPTIMIZATIONS & leads.edit_kinds | (set() if causes else SPEEDUPS | LATE_MARK_FIXES),
        _performance_test(context),
    )


def _performance_test(context: CheckContext) -> BudgetedTest | None:
    """Return a test on which the solution does far too much work, but which is quick to run."""
    for curve in context.growth.counted:
        if curve.is_exponential or curve.line_exponent >= SUPERLINEAR:
            measured = zip(curve.points, curve.works)
            lines = [(size, work.total - work.scanned) for (size, _), work in measured]
            quick = [(size, count) for size, count in lines if count <= _MAX_PERFORMANCE_LINES]
            size, count = max(quick, default=lines[0])
            return BudgetedTest(
                context.observed.kata.solved_input(curve.scaling.build(size)),
                int(count * _PERFORMANCE_SHARE),
            )
    return None


def _is_bidirectional(context: CheckContext) -> bool:
    context.prober.set_budget(0.2)
    return is_bidirectional(context)


class _Verifier:
    """Grades each candidate fix as if it were the learner's file."""

    def __init__(self, sandbox: Sandbox, runner: CaseRunner, context: CheckContext) -> None:
        self._sandbox = sandbox
        self._runner = runner
        self._observed = context.observed
        self._is_bidirectional = _is_bidirectional(context)

    def verify(self, text: str) -> Verified:
        try:
            candidate = self._observed.submission.with_text(text)
        except Unloadable:
            return Verified(VerificationFailure.WRONG)
        with self._sandbox.running(candidate.program) as loaded:
            if loaded.fatal is not None:
                return Verified(VerificationFailure.WRONG)
            with self._runner.for_candidate(candidate) as runner:
                return self._verify_loaded(candidate, runner)

    def _verify_loaded(self, candidate: Submission, runner: CaseRunner) -> Verified:
        prober, failure = runner.prober(), self._observed.failure
        if failure and not (run := prober.run_with_full_limits(failure.args)).is_right:
            return Verified(VerificationFailure.WRONG, run)
        context = CheckContext.of(Observations(candidate), prober)
        if self._is_bidirectional and not _is_bidirectional(context):
            return Verified(VerificationFailure.EVASIVE)
        warnings = diagnose(context, only=Severity.WARNING)
        has_warning = any(warning.check.fixed_by for warning in warnings)
        if has_warning and self._observed.verdict is Verdict.PASSED:
            return Verified(VerificationFailure.WARNING)
        failed = runner.first_failure(with_large=not has_warning)
        if failed is None:
            return Verified(VerificationFailure.WARNING if has_warning else None)
        if not failed.case.large_limit:
            return Verified(VerificationFailure.WRONG, failed.failures[0])
        is_slow = failed.status is Status.TOO_SLOW
        return Verified(VerificationFailure.SLOW if is_slow else VerificationFailure.WRONG)
