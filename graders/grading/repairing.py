"""Runs the search for a fix on a graded file, and verifies each fix that it proposes."""

from collections.abc import Iterator, Sequence, Set
from contextlib import contextmanager
from typing import NamedTuple

from graders.diagnosis.context import CheckContext
from graders.diagnosis.counter import NoEvidence
from graders.diagnosis.growth import SUPERLINEAR
from graders.diagnosis.observations import Observations
from graders.diagnosis.probes import is_bidirectional
from graders.diagnosis.registry import Detection, diagnose
from graders.diffs import diff_text, spliced
from graders.grading.cases import CaseRunner
from graders.grading.screening_suite import build_screening_suite, roomy_test, with_room
from graders.grading.shrink import shrink
from graders.inputs.base import Args
from graders.judging import Run
from graders.languages.base import Submission
from graders.languages.reading import Unloadable
from graders.languages.registry import prepare_reference
from graders.record import Fix, Severity, Status, Verdict
from graders.repair.candidates import (
    LATE_MARK_FIXES,
    OPTIMIZATIONS,
    SPEEDUPS,
    Bug,
    Flaw,
    Repair,
    RepairGoal,
    Verified,
)
from graders.repair.edit import Edits, splices_of, without
from graders.repair.editor import Editor
from graders.repair.edits import propose_edits
from graders.repair.evidence import Conclusion, same_result
from graders.repair.kinds import EditKind
from graders.repair.review import objection
from graders.repair.screening import BudgetedTest, CandidateRunner, ScreeningSuite
from graders.repair.search import RepairSearch
from graders.repair.suspects import Leads, Suspects
from graders.sandbox.messages import Ending
from graders.sandbox.supervisor import Sandbox

# In the seconds of `CandidateRunner.spent`. Most fixes of several bugs take half as much.
_BUDGET = 2.3
_COMPILED_BUDGET = 3.0  # it also pays for any builds after the first
_SHARE_WHEN_SLOW = 0.3  # of the budget: a small edit seldom fixes slow code or a wrong method
_MAX_CHARACTERS = 40_000  # of the code that the solution can reach
_MAX_PERFORMANCE_LINES = 60_000
_PERFORMANCE_SHARE = 0.35  # a fix may run only this share of the original's lines
_MAX_COUNTEREXAMPLE = 3_000  # characters; a larger input is too slow to try candidates on
_SHRINKING_SECONDS = 0.08  # for each bug's own input
_TRACING_SECONDS = 0.2  # to see whether a search is bidirectional


class RepairAttempt(NamedTuple):
    repair: Repair | None  # of all the file's bugs, or of some
    proposed: Edits  # for the file as it is. They include every edit that is surely needed


def find_repair(
    sandbox: Sandbox, runner: CaseRunner, context: CheckContext, detections: Sequence[Detection]
) -> RepairAttempt:
    """Search for small edits that fix the file's bugs, or some of them."""
    observed, submission = context.observed, context.observed.submission
    bugs = [bug for bug in detections if bug.severity is not Severity.NOTE]
    leads = Leads({kind for bug in bugs for kind in bug.check.fixed_by}, _lines_of(bugs))
    goal = _speed_goal(context, bugs, leads)
    is_wrong_method = any(bug.evidence.is_wrong_method and bug.evidence.run for bug in bugs)
    if (
        not submission.is_safe_to_edit
        or len(" ".join(submission.reachable_source.split())) > _MAX_CHARACTERS
        or _had_to_be_killed(observed)
        or (goal and not (goal.edit_kinds or goal.performance_test))
    ):
        on_sight = propose_edits(Editor(submission.code, observed.kata), only_on_sight=True)
        return RepairAttempt(None, tuple(on_sight))

    sandbox.warm_up()
    limits = runner.case_limits.screening()
    with sandbox.clone() as helper:
        # A compiled language is fast enough on one core, and a second runtime is slow to start.
        workers = [sandbox, helper] if sandbox.loads_instantly else [sandbox]
        candidates = CandidateRunner(submission, workers, limits)
        reference = CandidateRunner(prepare_reference(observed.kata), [sandbox], limits)
        shown = [bug.evidence.run for bug in bugs if bug.evidence.run]
        suite = build_screening_suite(observed, runner.small_inputs(), shown, reference)
        suspects = Suspects(submission, candidates, suite.sample, leads)
        suspects.propose((), goal)
        proposed = tuple(suspects.edits.values())
        suite = with_room(observed, suite, candidates)
        referee = _Referee(sandbox, runner, context, candidates, suite)
        search = RepairSearch(candidates, suspects, suite, referee, goal)
        budget = _COMPILED_BUDGET if candidates.is_compiled else _BUDGET
        outcomes = search.run(budget * (_SHARE_WHEN_SLOW if goal or is_wrong_method else 1))
        if is_wrong_method and None not in outcomes.flaws.values():
            # A partial fix would encourage the learner to keep the wrong method.
            return RepairAttempt(None, proposed)
        has_failed = observed.verdict is not Verdict.PASSED
        pitfalls = tuple(edit for edit in proposed if edit.is_a_pitfall and has_failed)
        has_another_cause = bool(leads.lines) and EditKind.SPECIAL_CASE not in leads.edit_kinds
        is_trusted = bool(submission.code.searches) and not has_another_cause
        errors = (bug for bug in bugs if bug.severity is Severity.ERROR)
        foreseen = {kind for bug in errors for kind in bug.check.fixed_by}
        conclusion = Conclusion(
            candidates, suite, referee, trusts_early_returns=is_trusted, foreseen=foreseen
        )
        if not (repair := conclusion.repair(outcomes, pitfalls)):
            return RepairAttempt(None, proposed)
        shrunk = (_shrunk(bug, repair, observed, candidates, suite) for bug in repair.bugs)
        return RepairAttempt(repair._replace(bugs=tuple(shrunk)), proposed)


def as_fix(submission: Submission, repair: Repair) -> Fix:
    """Return a repair as the result record holds it, with its diff."""
    text = spliced(submission.text, splices_of(repair.edits))
    text = submission.language.with_new_imports(submission.text, text)
    lines = tuple(sorted({line for edit in repair.edits for line in edit.lines}))
    return Fix(lines, diff_text(submission.text, text, submission.path.as_posix()), text)


def _shrunk(
    bug: Bug, repair: Repair, observed: Observations, runner: CandidateRunner, suite: ScreeningSuite
) -> Bug:
    """Return the bug with a smaller input, which shows it in the same way."""
    if bug.run is None or (observed.failure and observed.failure.args == bug.run.args):
        return bug
    others = without(repair.edits, bug.edit)
    deadline, shown = runner.spent + _SHRINKING_SECONDS, [bug.run]
    is_as_written = bug.run.args in bug.explains

    def still_shows(args: Args) -> bool:
        if runner.spent > deadline:
            raise NoEvidence
        solved = observed.kata.solved_input(args)
        tried = runner.run([others, repair.edits, ()], [roomy_test(solved, suite.sample)])
        lacking, fixed, original = (runs.get(solved) for runs in tried)
        if not (lacking and lacking.status is shown[0].status and fixed and fixed.is_right):
            return False
        if not is_as_written or same_result(lacking, original):
            shown.append(lacking)
        return shown[-1] is lacking

    shrink(observed.kata, bug.run.args, still_shows)
    explains = [*bug.explains, shown[-1].args] if is_as_written else bug.explains
    return bug._replace(run=shown[-1], explains=explains)


def _lines_of(bugs: Sequence[Detection]) -> set[int]:
    """Return the lines at which checks saw a bug. An unproved check sees only where it surfaced."""
    proved = (bug.evidence for bug in bugs if bug.evidence.is_proved)
    return {line for evidence in proved for line, _ in evidence.lines if line}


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
    # A node that is expanded twice can make code wrong, or only slow.
    guesses = set() if causes else {*SPEEDUPS, *LATE_MARK_FIXES, EditKind.STALE_ENTRY}
    return RepairGoal(OPTIMIZATIONS & leads.edit_kinds | guesses, _performance_test(context))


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


class _Referee:
    """Reviews each candidate fix, and grades it as if it were the learner's file."""

    def __init__(
        self,
        sandbox: Sandbox,
        runner: CaseRunner,
        context: CheckContext,
        candidates: CandidateRunner,
        suite: ScreeningSuite,
    ) -> None:
        self._sandbox, self._runner, self._observed = sandbox, runner, context.observed
        self._candidates, self._suite = candidates, suite
        context.prober.set_budget(_TRACING_SECONDS)
        self._is_bidirectional = is_bidirectional(context)

    def review(self, edits: Edits, idle_lines: Set[int]) -> float:
        return objection(self._observed.submission, edits, idle_lines)

    def verify(self, edits: Edits) -> Verified:
        if self._candidates.is_compiled:  # a build takes far longer than these inputs
            [runs] = self._candidates.run([edits], self._suite.reserve())
            # A heavy solution may exceed these limits, and yet pass the tests.
            failures = [
                run for run in runs.values() if run.status in (Status.WRONG, Status.CRASHED)
            ]
            if failures:
                return self._wrong_on(failures)
        with self._loaded(edits) as candidate:
            if candidate is None:
                return Verified(Flaw.WRONG)
            with self._runner.for_candidate(candidate) as runner:
                return self._verify_loaded(candidate, runner)

    def loads(self, edits: Edits) -> bool:
        with self._loaded(edits) as candidate:
            return candidate is not None

    @contextmanager
    def _loaded(self, edits: Edits) -> Iterator[Submission | None]:
        """Yield the edited file while it is in the sandbox, or None if it does not load."""
        submission = self._observed.submission
        try:
            candidate = submission.with_text(spliced(submission.text, splices_of(edits)))
        except Unloadable:
            yield None
            return
        with self._sandbox.running(candidate.program) as loaded:
            yield candidate if loaded.fatal is None else None

    def _verify_loaded(self, candidate: Submission, runner: CaseRunner) -> Verified:
        prober, failure = runner.prober(), self._observed.failure
        if failure and not (run := prober.run_with_full_limits(failure.args)).is_right:
            return self._wrong_on([run])
        context = CheckContext.of(Observations(candidate), prober)
        prober.set_budget(_TRACING_SECONDS)
        if self._is_bidirectional and not is_bidirectional(context):
            return Verified(Flaw.EVASIVE)
        warnings = diagnose(context, only=Severity.WARNING)
        has_warning = any(warning.check.fixed_by for warning in warnings)
        if has_warning and self._observed.verdict is Verdict.PASSED:
            return Verified(Flaw.WARNING)
        failed = runner.first_failure(with_large=not has_warning)
        if failed is None:
            return Verified(Flaw.WARNING if has_warning else None)
        if failed.case.large_limit and failed.status is Status.TOO_SLOW:
            return Verified(Flaw.SLOW)
        return self._wrong_on(failed.failures)

    def _wrong_on(self, failures: Sequence[Run]) -> Verified:
        solved = min((run.solved_input for run in failures), key=lambda own: own.characters)
        is_small = solved.characters <= _MAX_COUNTEREXAMPLE
        return Verified(Flaw.WRONG, roomy_test(solved, self._suite.sample) if is_small else None)
