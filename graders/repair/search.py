"""A best-first search over edits, for any language, with a budget that is counted in work.

A candidate must pass a few inputs, then a few more, and is then verified on all the tests.
One that only comes closer to passing may be edited a second time.
"""

from collections import deque
from collections.abc import Callable, Sequence, Set
from itertools import count, islice
from math import fsum
from typing import NamedTuple

from graders.judging import Run
from graders.languages.base import Submission
from graders.record import Status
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
from graders.repair.edit import Batch, Edit, line_before, spliced, splices_before
from graders.repair.editor import Editor
from graders.repair.edits import propose_edits
from graders.repair.kinds import EditKind
from graders.repair.screening import (
    BudgetedTest,
    CandidateRunner,
    ScreeningSuite,
    clears,
    closeness,
    footprint,
    lines_run,
)
from graders.repair.suspects import Leads, ranked
from graders.sandbox.messages import CountDetail

_BATCHES = {"java": Batch(8, 700_000), "cpp": Batch(40, 5_000_000), "go": Batch(40, 3_200_000)}
_BATCHES |= dict.fromkeys(("javascript", "typescript"), Batch(16, 300_000))
BUDGET = 11_000_000  # in lines run, as `CandidateRunner` counts them

_MAY_DISABLE = frozenset(
    {
        EditKind.VARIABLE,
        EditKind.ORDER,
        EditKind.MOVED,
        EditKind.INDENT,
        EditKind.MISSING_CHECK,
        EditKind.CONDITION,
        EditKind.NUMBER,
        EditKind.TEXT,
    }
)

_PER_BRANCH = 400_000
_PER_VERIFICATION = 900_000
_EXTRA_BUDGET = 2_000_000  # for more searching, after a fix that leaves slowness or a warning
_MAX_SLOW_VERIFICATIONS = 2
_MAX_PARTIAL_FIXES = 6
_MAX_IDLE_LINES = 4  # a candidate that stops running more lines bypasses the code
_FASTER = 0.9  # after a slow candidate, verify only those below this share of its steps
_MAX_SLOWDOWN = 1.3  # an optimization that multiplies the steps by more has lost its marks
_BATCH = 48
_BATCH_SPREAD = 0.5  # in cost, so that a likely edit does not wait for unlikely ones
_SAMPLE = 8  # inputs on which a partial fix is scored

# Added to a candidate's cost.
_IDLE_CODE = 2.0  # lines that ran before no longer do
_SECOND_EDIT = 3.0
_FULL_PROGRESS = -3.0
_REGRESSION = 1.2
_MAX_PARTIAL_COST = 6.5
_MAX_EXTRA_COST = 2.0  # how much more a complete fix may cost than an incomplete one


class _Branch(NamedTuple):
    """A candidate, with the edits that are still to be tried on it."""

    candidate: Candidate
    edits: deque[Edit]
    removals: list[Edit]
    smoke_tests: list[BudgetedTest]
    sample: list[BudgetedTest]
    runs: dict[int, Run]  # the candidate's runs, by the id of the input
    goal: RepairGoal | None
    built: deque[Candidate]  # candidates for the next edits, compiled ahead in a batch

    @property
    def cost(self) -> float:
        return self.candidate.cost + self.edits[0].cost


class RepairSearch:
    """Tries edits in order of cost, and returns the first candidate that `verify` accepts."""

    def __init__(
        self,
        submission: Submission,
        runner: CandidateRunner,
        suite: ScreeningSuite,
        verify: Callable[[str], Verified],
    ) -> None:
        self._submission, self._kata = submission, submission.kata
        self._batch = _BATCHES.get(submission.language.id)
        self._runner = runner
        self._suite = suite
        self._verify = verify
        self._branches: list[_Branch] = []
        self._survivors: list[Candidate] = []
        self._partial: list[Candidate] = []
        self._tried: set[str] = set()
        self._counterexamples: list[BudgetedTest] = []  # inputs that failed a verification
        self._fallback: Repair | None = None
        self._too_slow: list[Candidate] = []
        self._expansions = count(1)
        self._start = Candidate("", "")
        self._budget = 0.0
        self._has_wrong_answers = False
        self._behaviors: set[str] = set()  # of partial fixes, to skip duplicates

    def run(
        self, start: Candidate, leads: Leads, goal: RepairGoal | None, budget: float
    ) -> Repair | None:
        self._start, self._has_wrong_answers = start, goal is None
        self._budget = budget
        self._tried.add(start.reachable_source)
        self._branch(start, leads, goal)
        while len(self._too_slow) < _MAX_SLOW_VERIFICATIONS:
            is_spent = self._runner.spent >= self._budget
            self._branches = [branch for branch in self._branches if branch.edits and not is_spent]
            branch = min(self._branches, key=_cost, default=None)
            horizon = branch.cost if branch else float("inf")
            survivor = min(
                self._survivors, key=lambda found: (found.cost, found.steps), default=None
            )
            partial = None if is_spent else min(self._partial, key=_cost, default=None)
            if survivor and survivor.cost <= horizon and self._runner.spent < budget * 1.3:
                self._survivors.remove(survivor)
                if self._is_a_repair(survivor):
                    return Repair(survivor, None)
            elif partial and partial.cost + 1.5 <= horizon:
                self._partial.remove(partial)
                if next(self._expansions) <= _MAX_PARTIAL_FIXES:
                    self._branch(partial, Leads(leads.edit_kinds), None)
            elif branch:
                self._advance(branch)
            else:
                break
        return self._fallback

    def _branch(self, candidate: Candidate, leads: Leads, goal: RepairGoal | None) -> None:
        self._runner.spent += _PER_BRANCH
        tests, text = self._suite.tests + self._counterexamples, candidate.reachable_source
        runs = self._runner.run([text], tests, detail=CountDetail.TYPES, max_runaways=6)[0]
        runtime_types: dict[str, set[str]] = {}
        for run in runs:
            for name, types in (footprint(run.outcome).runtime_types or {}).items():
                runtime_types.setdefault(name, set()).update(types)
        code = self._submission.parse(text, runtime_types)
        proposed = propose_edits(Editor(code, self._kata))
        useful = (edit for edit in proposed if _serves(edit, goal, leads))
        edits = ranked(
            useful,
            runs,
            leads,
            lambda line: {
                other for other, depth in code.backward_slice([line]).items() if depth == 1
            },
        )
        failing = [test for test, run in zip(tests, runs) if not run.is_right]
        smoke_tests = self._suite.opening or _two_of(failing or tests[: len(tests) // 2 or 1])
        others = [test for test in tests[: len(tests) * 3 // 4] if test not in smoke_tests]
        sample = others[:: max(len(others) // _SAMPLE, 1)][:_SAMPLE]
        by_trial = {id(run.solved_input): run for run in runs}
        removals = [edit for edit in edits if edit.only_removes(text) and not self._batch]
        branch = _Branch(
            candidate, deque(edits), removals, smoke_tests, sample, by_trial, goal, deque()
        )
        self._branches.append(branch)

    def _advance(self, branch: _Branch) -> None:
        """Try the branch's next few edits, and keep those that pass or come closer to passing."""
        heaviest = max(test.lines for test in branch.smoke_tests)
        candidates: list[Candidate] = []
        max_size, max_cost = max(min(_BATCH, 1_000_000 // heaviest), 2), branch.cost + _BATCH_SPREAD
        if batch := self._batch:
            self._build_ahead(branch, batch)
        while branch.edits and len(candidates) < max_size and branch.cost <= max_cost:
            if batch and not branch.built:
                break
            edit = branch.edits.popleft()
            candidate = branch.built.popleft() if batch else self._edited(branch, edit)
            if candidate.reachable_source not in self._tried:
                self._tried.add(candidate.reachable_source)
                candidates.append(candidate)

        before = self._score(branch.smoke_tests, branch.runs)
        nearer = []
        for candidate, runs in zip(candidates, self._run(candidates, branch.smoke_tests)):
            own = {id(run.solved_input): run for run in runs}
            is_nearer = self._score(branch.smoke_tests, own) > before + 0.02 or _gets_further(
                own, branch
            )
            is_nearer |= (
                candidate.edits[-1].is_surely_needed
                and self._score(branch.smoke_tests, own) >= before
            )
            is_nearer &= not candidate.edits[1:]
            if clears(runs, branch.smoke_tests) or (is_nearer and not branch.goal):
                nearer.append((candidate, own))
        candidates = []
        sampled = self._run([candidate for candidate, _ in nearer], branch.sample, max_runaways=2)
        for (candidate, own), runs in zip(nearer, sampled):
            own |= {id(run.solved_input): run for run in runs}
            if clears(runs, branch.sample) and all(run.is_right for run in own.values()):
                candidates.append(candidate)
            elif not branch.goal:
                self._keep_if_nearer(candidate, own, branch)
        if branch.goal and (performance_test := branch.goal.performance_test):
            optimized = [
                candidate
                for candidate in candidates
                if candidate.edits[-1].kind in branch.goal.edit_kinds
            ]
            others = [candidate for candidate in candidates if candidate not in optimized]
            runs_on = zip(others, self._run(others, [performance_test]))
            candidates = optimized + [
                candidate for candidate, runs in runs_on if clears(runs, [performance_test])
            ]
        self._finish(candidates, branch)

    def _build_ahead(self, branch: _Branch, batch: Batch) -> None:
        if not branch.built:
            ahead = [self._edited(branch, edit) for edit in islice(branch.edits, batch.size)]
            self._run(ahead, [])
            self._runner.spent += batch.price * (1 + len(ahead) / batch.size) / 2
            branch.built.extend(ahead)

    def _finish(self, candidates: list[Candidate], branch: _Branch) -> None:
        tests = [test._replace(lines=test.lines * 4) for test in self._suite.tests]
        tests += self._counterexamples
        ran_before = lines_run(branch.runs.values())
        results = self._run(candidates, tests, detail=CountDetail.LINES)
        for candidate, runs in zip(candidates, results):
            if not clears(runs, tests):
                self._keep_if_nearer(
                    candidate, {id(run.solved_input): run for run in runs}, branch, tests
                )
                continue
            if branch.goal and self._steps(runs) > _MAX_SLOWDOWN * self._steps(
                [*branch.runs.values()]
            ):
                continue
            alone = self._without_the_first(candidate)
            if alone and clears(own := self._run([alone], tests)[0], tests):
                self._survivors.append(alone._replace(steps=self._steps(own)))
            idle = _lines_left_idle(branch.candidate, candidate, ran_before, lines_run(runs))
            if idle > _MAX_IDLE_LINES:
                continue
            is_idle = idle > 0 or self._only_disables_code(candidate.edits[-1], branch, tests)
            cost = candidate.cost + (_IDLE_CODE if is_idle else 0)
            self._survivors.append(candidate._replace(cost=cost, steps=self._steps(runs)))

    def _steps(self, runs: Sequence[Run]) -> int:
        return sum(footprint(run.outcome).steps for run in runs[: len(self._suite.tests)])

    def _without_the_first(self, candidate: Candidate) -> Candidate | None:
        """Return the candidate with only its second edit, which may be enough by itself."""
        if len(candidate.edits) < 2 or candidate.is_for_a_warning:
            return None
        first, second = candidate.edits
        splices = splices_before(first.splices, second.splices)
        if splices is None:
            return None
        texts = spliced(self._start.text, splices), spliced(self._start.reachable_source, splices)
        return Candidate(*texts, (second._replace(splices=splices),), second.cost)

    def _only_disables_code(self, edit: Edit, branch: _Branch, tests: list[BudgetedTest]) -> bool:
        """Return whether the edit only disables code that could be removed instead."""
        if edit.kind not in _MAY_DISABLE:
            return False
        text = branch.candidate.reachable_source
        removals = [
            other
            for other in branch.removals
            if other.covers(edit) and other.splices != edit.splices
        ]
        texts = [spliced(text, other.splices) for other in removals]
        tried = zip(texts, self._runner.run(texts, branch.smoke_tests))
        texts = [text for text, runs in tried if clears(runs, branch.smoke_tests)]
        return any(clears(runs, tests) for runs in self._runner.run(texts, tests))

    def _keep_if_nearer(
        self,
        candidate: Candidate,
        own: dict[int, Run],
        branch: _Branch,
        tests: Sequence[BudgetedTest] = (),
    ) -> None:
        if candidate.edits[1:] or branch.goal:
            return
        tests = tests or branch.smoke_tests + branch.sample
        before, after = self._score(tests, branch.runs), self._score(tests, own)
        regresses = any(
            not run.is_right and key in branch.runs and branch.runs[key].is_right
            for key, run in own.items()
        )
        behavior = repr([(run.value, run.outcome.error, run.outcome.stack) for run in own.values()])
        is_constant = len(own) > 3 and len({repr(run.value) for run in own.values()}) == 1
        progress = (after - before) / (1 - before) if after > before and not is_constant else 0
        if _gets_further(own, branch):
            progress = max(progress, 0.45)
        if candidate.edits[0].is_surely_needed and after >= before:
            progress = max(progress, 0.5)
        if progress and behavior not in self._behaviors:
            self._behaviors.add(behavior)
            cost = candidate.cost + _SECOND_EDIT + _FULL_PROGRESS * progress
            cost += _REGRESSION if regresses else 0
            if cost <= _MAX_PARTIAL_COST:
                self._partial.append(candidate._replace(cost=cost))

    def _is_a_repair(self, candidate: Candidate) -> bool:
        if self._counterexamples and not clears(
            self._run([candidate], self._counterexamples)[0], self._counterexamples
        ):
            self._allow_a_second_edit(candidate)
            return False
        is_no_faster = any(candidate.steps > slow.steps * _FASTER for slow in self._too_slow)
        if is_no_faster and candidate.edits[-1].kind not in OPTIMIZATIONS:
            return False
        flaw, failure = self._verify(candidate.text)
        self._runner.spent += _PER_VERIFICATION / (4 if flaw is VerificationFailure.EVASIVE else 1)
        if flaw is VerificationFailure.WRONG:
            if failure:
                self._counterexamples.append(
                    BudgetedTest(failure.solved_input, _max_lines(self._suite))
                )
                self._allow_a_second_edit(candidate)
        elif flaw in (VerificationFailure.SLOW, VerificationFailure.WARNING):
            if flaw is VerificationFailure.SLOW:
                self._too_slow.append(candidate)
            self._settle_for(Repair(candidate, flaw))
        return flaw is None

    def _allow_a_second_edit(self, candidate: Candidate) -> None:
        if len(candidate.edits) == 1:
            self._partial.append(candidate._replace(cost=candidate.cost + 1))

    def _settle_for(self, repair: Repair) -> None:
        """Keep a fix that leaves slowness or a warning, and search briefly for a better one."""
        candidate = repair.candidate
        if self._fallback is None and self._has_wrong_answers:
            self._fallback = repair
            self._budget = min(self._budget, self._runner.spent + _EXTRA_BUDGET)
            self._partial.clear()
            self._survivors = [
                other for other in self._survivors if other.cost <= candidate.cost + _MAX_EXTRA_COST
            ]
            for branch in self._branches:
                limit = candidate.cost + _MAX_EXTRA_COST - branch.candidate.cost
                while branch.edits and branch.edits[-1].cost > limit:
                    branch.edits.pop()
        if len(candidate.edits) == 1 and candidate.edits[0].kind not in (
            LATE_MARK_FIXES if repair.remaining_failure is VerificationFailure.WARNING else SPEEDUPS
        ):
            is_warned = repair.remaining_failure is VerificationFailure.WARNING
            goal = RepairGoal(LATE_MARK_FIXES if is_warned else SPEEDUPS)
            self._branch(candidate._replace(is_for_a_warning=is_warned), Leads(), goal)

    def _edited(self, branch: _Branch, edit: Edit) -> Candidate:
        candidate = branch.candidate
        for earlier in candidate.edits:
            lines = (line_before(self._start.text, earlier.splices, line) for line in edit.lines)
            edit = edit._replace(lines=tuple(dict.fromkeys(lines)))
        texts = (
            spliced(candidate.text, edit.splices),
            spliced(candidate.reachable_source, edit.splices),
        )
        return Candidate(
            *texts,
            (*candidate.edits, edit),
            candidate.cost + edit.cost,
            0,
            candidate.is_for_a_warning,
        )

    def _run(
        self,
        candidates: Sequence[Candidate],
        tests: Sequence[BudgetedTest],
        *,
        detail: CountDetail = CountDetail.STEPS,
        max_runaways: int = 1,
    ) -> list[list[Run]]:
        texts = [candidate.reachable_source for candidate in candidates]
        return self._runner.run(texts, tests, detail=detail, max_runaways=max_runaways)

    def _score(self, tests: Sequence[BudgetedTest], runs: dict[int, Run]) -> float:
        own = (runs.get(id(test.solved_input)) for test in tests)
        return fsum(closeness(self._kata, run) for run in own if run) / len(tests)


def _cost(item: Candidate | _Branch) -> float:
    return item.cost


def _serves(edit: Edit, goal: RepairGoal | None, leads: Leads) -> bool:
    if goal is None:
        return edit.kind not in SPEEDUPS and (
            edit.kind not in LATE_MARK_FIXES or edit.kind in leads.edit_kinds
        )
    if edit.kind in OPTIMIZATIONS:
        return edit.kind in goal.edit_kinds
    return goal.performance_test is not None and (
        not goal.lines or not goal.lines.isdisjoint(edit.lines)
    )


def _gets_further(runs: dict[int, Run], branch: _Branch) -> bool:
    """Return whether a new edit gets past the previous crash, even if the code then fails."""
    key = id(branch.smoke_tests[0].solved_input)
    before, after = branch.runs.get(key), runs.get(key)
    if not (
        before and after and before.status is Status.CRASHED and not after.outcome.exceeded_limit
    ):
        return False
    is_elsewhere = before.outcome.stack[-1:] != after.outcome.stack[-1:]
    return is_elsewhere and footprint(after.outcome).steps > footprint(before.outcome).steps


def _two_of(tests: list[BudgetedTest]) -> list[BudgetedTest]:
    """Return the smallest test and one with another answer, so that no constant passes both."""
    others = [
        test for test in tests[1:] if test.solved_input.expected != tests[0].solved_input.expected
    ]
    return tests[:1] + (others or tests[1:])[:1]


def _max_lines(suite: ScreeningSuite) -> int:
    return 20 * max(test.lines for test in suite.tests)


def _lines_left_idle(
    before: Candidate, after: Candidate, ran_before: Set[int], ran_after: Set[int]
) -> int:
    """Count the lines that ran before the edit and are still there, but no longer run."""
    old, new = (
        [line.strip() for line in version.reachable_source.split("\n")]
        for version in (before, after)
    )
    were_run = {old[line - 1] for line in ran_before if 0 < line <= len(old)}
    are_run = {new[line - 1] for line in ran_after if 0 < line <= len(new)}
    return len(were_run & set(new) - are_run)
