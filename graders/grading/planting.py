"""Makes a bug hunt's file: a correct solution with one edit, after which it fails the tests."""

import re
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from graders.catalog.base.kata import Kata
from graders.diagnosis.registry import all_checks
from graders.diffs import spliced
from graders.grading.grader import grade
from graders.grading.limits import CaseLimits
from graders.languages.base import Submission
from graders.languages.registry import language_of
from graders.record import Result, Status, Verdict
from graders.repair.edit import Edit
from graders.repair.kinds import EditKind
from graders.repair.screening import BudgetedTest, CandidateRunner, footprint
from graders.repair.suspects import Leads, Suspects
from graders.sandbox.calibration import MachineSpeed

# The kinds of edit that a person could make by accident.
_LIKELY_BUGS = (
    EditKind.VARIABLE,
    EditKind.NUMBER,
    EditKind.OFFSET,
    EditKind.SLICE,
    EditKind.COMPARISON,
    EditKind.CONDITION,
    EditKind.EXTRA_CHECK,
    EditKind.OPERATOR,
    EditKind.METHOD,
    EditKind.STACK,
    EditKind.HEAP,
    EditKind.ORDER,
    EditKind.BOUND,
    EditKind.EXTRA,
    EditKind.MOVED,
    EditKind.INDENT,
    EditKind.PRECEDENCE,
    EditKind.FLOW,
    EditKind.EXTRA_MOVE,
)
_MAX_COST = 3.5  # a costlier edit is not a plausible bug
_BATCH = 12  # edits that are run at once
_MAX_LINES = 300_000  # that the correct solution may run on one input
_INPUTS = 30  # on which each edit is tried


class BuggySolution(NamedTuple):
    """A solution with one bug, and the same solution without it."""

    buggy_source: str
    correct_source: str
    line: int  # in the buggy source
    result: Result  # the result of grading it


def plant_bug(
    reference: Path, kata: Kata, seed: int, bug_ids: Sequence[str], is_new: Callable[[str], bool]
) -> BuggySolution | None:
    """Return the reference with one bug that fails this seed's tests, preferring `bug_ids`."""
    language = language_of(reference)
    is_python = reference == kata.reference
    source = kata.reference_source if is_python else reference.read_text(encoding="utf-8")
    correct = _without_comments(source, language.comment)
    language.make_ready(lambda _: None)
    submission = language.prepare(reference, correct.encode(), kata)
    for edit in _failing_edits(submission, seed, bug_ids, is_new):
        buggy_source = spliced(correct, edit.splices)
        result = _grade(buggy_source, reference.name, kata, seed, repair=False)
        if result.verdict is Verdict.WRONG:
            pairs = enumerate(zip(buggy_source.split("\n"), correct.split("\n")), 1)
            line = next(number for number, (buggy, fixed) in pairs if buggy != fixed)
            return BuggySolution(buggy_source, correct, line, result)
    return None


def find_own_bug(buggy_source: str, name: str, kata: Kata, seed: int) -> BuggySolution | None:
    """Return an old file of the learner's as a bug hunt, if it has one bug with a verified fix."""
    result = _grade(buggy_source, name, kata, seed, repair=True)
    fixed = [finding for finding in result.findings if finding.has_fix]
    if result.verdict is Verdict.PASSED or not result.repair or len(fixed) != 1:
        return None
    return BuggySolution(result.source, result.repair.source, fixed[0].lines[0].line, result)


def _grade(text: str, name: str, kata: Kata, seed: int, *, repair: bool) -> Result:
    with tempfile.TemporaryDirectory(prefix="kata-") as folder:
        path = Path(folder, name)
        path.write_bytes(text.encode())
        return grade(path, kata, seed=seed, repair=repair)


def _without_comments(text: str, comment: str) -> str:
    """Remove the comments. They state the invariant, which would give the bug away."""
    lines = re.sub(r'(?s)\A""".*?"""', "", text).split("\n")
    code = (line for line in lines if not line.strip().startswith(comment))
    return "\n".join(line.partition(f" {comment} ")[0].rstrip() for line in code).lstrip()


def _failing_edits(
    submission: Submission, seed: int, bug_ids: Sequence[str], is_new: Callable[[str], bool]
) -> Iterator[Edit]:
    """Yield edits that give some wrong answers and no crash, which would reveal the line."""
    kata, correct, speed = submission.kata, submission.text, MachineSpeed()
    tests = _screening_tests(kata, seed)
    with submission.sandbox(speed) as sandbox:
        runner = CandidateRunner(submission, [sandbox], CaseLimits(kata, speed).screening())
        suspects = Suspects(submission, runner, tests[:1], Leads())
        suspects.propose((), None)
        [runs] = runner.run([()], tests, max_runaways=len(tests))
        tests = [
            BudgetedTest(solved, 2_000 + 3 * footprint(run.outcome).steps)
            for solved, run in runs.items()
            if run.is_right
        ]
        edits = [
            edit
            for edit in _shuffled(list(suspects.edits.values()), bug_ids, seed)
            if runner.is_ready_for((edit,)) and is_new(spliced(correct, edit.splices))
        ]
        for start in range(0, len(edits), _BATCH):
            batch = edits[start : start + _BATCH]
            for edit, runs in zip(batch, runner.run([(edit,) for edit in batch], tests)):
                if {run.status for run in runs.values()} == {Status.PASSED, Status.WRONG}:
                    yield edit


def _screening_tests(kata: Kata, seed: int) -> list[BudgetedTest]:
    cases = (kata.solved_inputs(case, seed) for case in kata.all_cases() if not case.large_limit)
    solved_inputs = [solved for case in cases for solved in case[:3] if solved.characters < 600]
    return [BudgetedTest(solved, _MAX_LINES) for solved in solved_inputs[:_INPUTS]]


def _shuffled(edits: list[Edit], bug_ids: Sequence[str], seed: int) -> list[Edit]:
    """Shuffle the plausible edits, so that a type of bug is not favored for having many edits."""
    random = Random(seed)
    likely = [edit for edit in edits if edit.kind in _LIKELY_BUGS and edit.cost <= _MAX_COST]
    wanted = {kind for check in all_checks() if check.id in bug_ids for kind in check.fixed_by}
    counts = Counter(edit.kind for edit in likely)

    def sort_key(edit: Edit) -> float:
        weight = (6 if edit.kind in wanted else 1) / counts[edit.kind] / max(edit.cost, 1)
        return random.expovariate(weight)

    return sorted(likely, key=sort_key)
