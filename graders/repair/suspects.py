"""Proposes edits, and ranks them by the evidence: coverage, crashes, and what the checks found."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from typing import NamedTuple

from graders.diffs import line_before, spliced
from graders.languages.base import Submission
from graders.record import Status
from graders.repair.candidates import LATE_MARK_FIXES, RepairGoal
from graders.repair.edit import Edit, Edits, Splice, narrowed, splices_before, splices_of
from graders.repair.editor import Editor
from graders.repair.edits import propose_edits
from graders.repair.kinds import EditKind
from graders.repair.screening import BudgetedTest, CandidateRunner, Runs, footprint, lines_run
from graders.sandbox.messages import CountDetail
from graders.syntax.code import Code, ObservedTypes
from graders.syntax.nodes import Return

# Taken off an edit's cost. A gain for a line is halved at each step back through its slice.
_AT_THE_CRASH = 1.4
_AT_AN_OBSERVED_LINE = 0.8
_FITS_A_SYMPTOM = 1.0
_RUNS_ONLY_IN_FAILURES = 1.0
_ADOPTS_A_VARIABLE = 1.0  # that was never read, which suggests that a step was forgotten
_ORPHANS_A_VARIABLE = -2.0  # a workaround tends to leave code unused, and a real fix does not
_LATE_MARK = -1.5  # it seldom changes an answer, unless a check says so
_TWIN = 0.2  # added to the cost of an edit that is made in two places
_MAY_ORPHAN = frozenset(
    {EditKind.MISSPELLED, EditKind.SELF, EditKind.SHADOWED, EditKind.REPEATED_WORK}
    | {EditKind.COARSE_MARK}  # it removes the variable that held the old key
)
_MAY_DISABLE = frozenset(
    {EditKind.VARIABLE, EditKind.NUMBER, EditKind.TEXT, EditKind.OFFSET, EditKind.ORDER}
    | {
        EditKind.COMPARISON,
        EditKind.CONDITION,
        EditKind.MISSING_CHECK,
        EditKind.FLOW,
        EditKind.MOVED,
        EditKind.INDENT,
    }
)
_WORD = re.compile(r"\w+")


class Leads(NamedTuple):
    """The kinds of edit and the lines that the checks point to, as at a broken invariant."""

    edit_kinds: Set[EditKind] = frozenset()
    lines: Set[int] = frozenset()


class Suspects:
    """The source of a file's edits. Whatever they were proposed on, they apply to the original."""

    def __init__(
        self,
        submission: Submission,
        runner: CandidateRunner,
        tests: Sequence[BudgetedTest],
        leads: Leads,
    ) -> None:
        self.edits: dict[tuple[Splice, ...], Edit] = {}  # all that were proposed, by their splices
        self._submission, self._runner, self._tests, self._leads = submission, runner, tests, leads

    def propose(self, applied: Edits, goal: RepairGoal | None) -> None:
        """Add the edits that can follow `applied`, and prepare the runner for them."""
        original, made = self._submission.reachable_source, splices_of(applied)
        code = self._submission.parse(spliced(original, made), self._observed_types(applied))
        reads: Counter[str] = Counter()
        for variable in code.scopes:
            reads[variable.bare_name] += len(variable.reads)
        edits = []
        proposed = propose_edits(Editor(code, self._submission.kata))
        for edit in sorted(_with_twins(code.text, list(proposed)), key=lambda edit: edit.cost):
            changes = (narrowed(code.text, splice) for splice in sorted(edit.splices))
            effective = [own for own in changes if own.text or own.start < own.end]
            splices = splices_before(made, effective)
            if splices and (not goal or goal.admits(edit) or edit.is_surely_needed):
                lines = (line_before(original, made, line) for line in edit.lines)
                edit = edit._replace(
                    cost=edit.cost - _gain_from_names(edit, code, reads),
                    splices=splices,
                    lines=tuple(dict.fromkeys(lines)),
                    site=line_before(original, made, edit.site),
                )
                edits.append(self.edits.setdefault(splices, edit))
        self._runner.prepare(applied, tuple(edits))

    def rank(self, edits: Iterable[Edit], runs: Runs) -> dict[Edit, float]:
        """Return each edit's cost given these runs. Leave out those that no failure reaches."""
        failing = [run for run in runs.values() if not run.is_right]
        passing = [run for run in runs.values() if run.is_right]
        in_failures, in_passes = (
            Counter(line for run in group for line in footprint(run.outcome).lines)
            for group in (failing, passing)
        )
        gains: defaultdict[int, float] = defaultdict(float)
        code = self._submission.code
        # A wrong value arises before it is returned, and that is the line to change.
        returns = {code.line_of(end) for end in code.all(Return) if code.scopes.variables_in(end)}
        for line in in_failures.keys() - returns if passing else ():
            lean = in_failures[line] / len(failing) - in_passes[line] / len(passing)
            gains[line] += _RUNS_ONLY_IN_FAILURES * max(lean, 0)
        stacks = (run.outcome.stack for run in failing if run.status is Status.CRASHED)
        crash = {frame.line for frame in next(stacks, ())[-1:]}
        for lines, gain in ((crash, _AT_THE_CRASH), (self._leads.lines, _AT_AN_OBSERVED_LINE)):
            for line, distance in code.backward_slice(lines).items():
                gains[line] += gain / 2**distance
        by_kind = dict.fromkeys(LATE_MARK_FIXES, _LATE_MARK)
        by_kind |= dict.fromkeys(self._leads.edit_kinds, _FITS_A_SYMPTOM)
        reached = lines_run(failing or passing)
        return {
            edit: edit.cost - gains[edit.lines[0]] - by_kind.get(edit.kind, 0)
            for edit in edits
            if can_affect(edit, reached)
        }

    def removals_around(self, edit: Edit) -> Iterator[Edit]:
        """Yield the edits that remove the condition or statement that this one changes."""
        may_disable = edit.kind in _MAY_DISABLE and edit.cost > 1  # a common bug is simply fixed
        for other in self.edits.values() if may_disable else ():
            if other.is_removal and not edit.is_removal and other.lines[0] == edit.lines[0]:
                low, high, _ = other.splices[0]
                if any(low <= end and start <= high for start, end, _ in edit.splices):
                    yield other

    def _observed_types(self, applied: Edits) -> ObservedTypes:
        types: defaultdict[str, set[str]] = defaultdict(set)
        if not self._runner.is_compiled:
            [runs] = self._runner.run(
                [applied], self._tests, detail=CountDetail.TYPES, max_runaways=3
            )
            for run in runs.values():
                for name, seen in (footprint(run.outcome).runtime_types or {}).items():
                    types[name] |= seen
        return dict(types)


def can_affect(edit: Edit, lines: Set[int]) -> bool:
    """Return whether the edit can change a run that reached only these lines."""
    is_local = edit.site and len(edit.lines) == 1
    return not (is_local and lines) or edit.site in lines or edit.lines[0] in lines


def _with_twins(text: str, edits: list[Edit]) -> Iterator[Edit]:
    """Yield the edits, and as one edit each pair that fixes a row's and a column's test alike."""
    alike = defaultdict(list)
    for edit in edits:
        match edit.kind, edit.splices:
            case EditKind.BOUND, [(start, end, new)] if new.startswith(("<", ">")):
                alike[edit.lines, text[start:end], new].append(edit)
    yield from edits
    for first, *others in alike.values():
        if len(others) == 1 and not first.overlaps(others[0]):
            title = f"{first.title}, and likewise for the other index"
            splices = first.splices + others[0].splices
            yield first._replace(cost=first.cost + _TWIN, splices=splices, title=title, subject="")


def _gain_from_names(edit: Edit, code: Code, reads: Counter[str]) -> float:
    """Return what to take off the cost of an edit that starts or stops using a variable."""
    if edit.kind in _MAY_ORPHAN or edit.is_surely_needed:
        return 0.0
    change: Counter[str] = Counter()
    for start, end, text in edit.splices:
        change.update(_WORD.findall(text))
        change.subtract(_WORD.findall(code.text, start, end))
    counts = [(reads[name], reads[name] + by) for name, by in change.items() if name in reads]
    if any(before > 0 >= after for before, after in counts):
        return _ORPHANS_A_VARIABLE
    is_adopting = any(before == 0 < after for before, after in counts)
    return _ADOPTS_A_VARIABLE if is_adopting and edit.cost > 1 + _ADOPTS_A_VARIABLE else 0.0
