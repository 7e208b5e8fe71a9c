"""A best-first search that fixes one bug at a time, within a budget that is counted in work.

The tree tries single edits, and then more on top of those that bring the code closer to passing.
A candidate that passes its sample is a finalist. The cheapest finalist is reviewed and verified
once no node can beat it, or once the search has looked long enough for a rival.
"""

from collections.abc import Iterator
from math import inf

from graders.repair.candidates import (
    LATE_MARK_FIXES,
    OPTIMIZATIONS,
    Candidate,
    Flaw,
    Outcomes,
    Referee,
    RepairGoal,
)
from graders.repair.edit import Edit, Edits, without
from graders.repair.screening import (
    BudgetedTest,
    CandidateRunner,
    ScreeningSuite,
    clears,
    is_right,
    lines_run,
    steps_run,
)
from graders.repair.suspects import Suspects
from graders.repair.tree import EXTRA_EDIT, SearchTree
from graders.sandbox.messages import CountDetail

# Work, in the seconds of `CandidateRunner.spent`.
_PATIENCE = 0.3  # for a cheaper rival to a finalist
_OVERTIME = 0.8  # for finalists after the budget is spent, and for slowness after a fix
_PER_VERIFICATION = 0.25
_PER_COMPILED_VERIFICATION = 0.6

_MAX_SLOW_VERIFICATIONS = 2  # each one waits for a large test to time out
_FASTER = 0.9  # after a slow candidate, verify only those below this share of its steps
_MAX_SLOWDOWN = 1.3  # an optimization that multiplies the steps by more has lost its marks
_INCOMPLETE = 2.0  # how much more a fix may cost than one that leaves slowness or a warning
_HEAD_START = 5.0  # off the cost of removing that warning, so that this is tried first


class RepairSearch:
    def __init__(
        self,
        runner: CandidateRunner,
        suspects: Suspects,
        suite: ScreeningSuite,
        referee: Referee,
        goal: RepairGoal | None = None,
    ) -> None:
        """Without a goal, the search is for the wrong answers, and then for any slowness."""
        self._runner, self._suspects, self._suite = runner, suspects, suite
        self._referee, self._goal = referee, goal
        self._tree = SearchTree(runner, suspects, suite, goal)
        self._finalists: dict[Candidate, float] = {}  # with the work by which each is judged
        self._reviewed: set[frozenset[Edit]] = set()
        self._counterexamples: list[BudgetedTest] = []
        self._flaws: dict[frozenset[Edit], Flaw | None] = {}
        self._best: Candidate | None = None
        self._too_slow: list[Candidate] = []
        self._deadline = 0.0

    def run(self, budget: float) -> Outcomes:
        runner = self._runner
        self._deadline = runner.spent + budget
        while len(self._too_slow) < _MAX_SLOW_VERIFICATIONS and None not in self._flaws.values():
            max_cost = self._best.cost + _INCOMPLETE if self._best else inf
            finalist = min(
                (own for own in self._finalists if own.cost <= max_cost), key=_rank, default=None
            )
            deadline = min(self._deadline, self._finalists[finalist] if finalist else inf)
            node = self._tree.likeliest(finalist.cost if finalist else max_cost)
            if node and runner.spent < deadline:
                is_reproposal = node.awaits_reproposal
                for candidate in self._tree.advance(node):
                    self._finalists[candidate] = runner.spent + _PATIENCE
                if is_reproposal:  # it may have paid for a build, which must not go to waste
                    self._deadline = max(self._deadline, runner.spent + _PATIENCE)
            elif finalist and runner.spent < self._deadline + _OVERTIME:
                del self._finalists[finalist]
                self._judge(finalist)
            else:
                break
        return Outcomes(self._best and self._best.edits, self._flaws, self._tree.partial)

    def _judge(self, finalist: Candidate) -> None:
        """Review a finalist that passes the whole suite, or verify it if it has been reviewed."""
        edits, tests = finalist.edits, self._suite.tests
        if frozenset(edits) in self._flaws:
            return
        if self._counterexamples and not self._passing([edits], self._counterexamples):
            self._continue_from(finalist)
        elif finalist.is_reviewed:
            self._verify(finalist)
        elif frozenset(edits) not in self._reviewed:
            self._reviewed.add(frozenset(edits))
            [runs] = self._runner.run([edits], tests, detail=CountDetail.LINES)
            failed = next((own for own in tests if not is_right(runs, own.solved_input)), None)
            before = self._tree.root.runs
            steps = steps_run(runs[key] for key in before if key in runs)
            if failed:
                self._continue_from(finalist, failed)
            elif not (self._goal and steps > _MAX_SLOWDOWN * steps_run(before.values())):
                idle_lines = lines_run(before.values()) - lines_run(runs.values())
                self._review(finalist._replace(steps=steps), idle_lines)

    def _review(self, finalist: Candidate, idle_lines: set[int]) -> None:
        """Put a finalist back with its reviewed cost, along with simpler ones that pass too."""
        objection, now = self._referee.review(finalist.edits, idle_lines), self._runner.spent
        if objection < inf:
            reviewed = finalist._replace(cost=finalist.cost + objection, is_reviewed=True)
            self._finalists[reviewed] = now + _PATIENCE * objection
        savings = dict(self._simplifications(finalist.edits))
        for edits in self._passing(list(savings), self._suite.sample):
            simpler = finalist._replace(edits=edits, cost=finalist.cost - savings[edits])
            self._finalists[simpler] = now

    def _simplifications(self, edits: Edits) -> Iterator[tuple[Edits, float]]:
        """Yield the edits without one, or with code removed that one of them may only disable."""
        for edit in edits:
            others = without(edits, edit)
            if others:
                yield others, EXTRA_EDIT
            for removal in self._suspects.removals_around(edit):
                simpler = (*others, removal)
                if not any(map(removal.overlaps, others)) and self._runner.is_ready_for(simpler):
                    yield simpler, 0.1 / (1 + removal.cost)

    def _verify(self, finalist: Candidate) -> None:
        is_no_faster = any(finalist.steps > slow.steps * _FASTER for slow in self._too_slow)
        if is_no_faster and finalist.edits[-1].kind not in OPTIMIZATIONS:
            return
        flaw, counterexample = self._referee.verify(finalist.edits)
        self._flaws[frozenset(finalist.edits)] = flaw
        is_built = self._runner.is_compiled and not counterexample
        self._deadline -= _PER_COMPILED_VERIFICATION if is_built else _PER_VERIFICATION
        if counterexample:
            self._continue_from(finalist, counterexample)
        elif flaw is Flaw.WRONG and not self._goal:  # another bug shows only on a large test
            self._tree.partial[finalist.edits] = 1.0
        if flaw is Flaw.SLOW:
            self._too_slow.append(finalist)
        if flaw is None:
            self._best = finalist
        elif flaw in (Flaw.SLOW, Flaw.WARNING) and not self._goal:
            self._settle_for(finalist, flaw)

    def _continue_from(self, finalist: Candidate, failed: BudgetedTest | None = None) -> None:
        if failed:
            self._counterexamples.append(failed)
            self._suite.add_to_sample(failed)
        if not self._goal:
            self._tree.continue_from(finalist)

    def _settle_for(self, finalist: Candidate, flaw: Flaw) -> None:
        """Keep a fix of the wrong answers, and search briefly for one that leaves no flaw."""
        if self._best is None:
            self._best, self._deadline = finalist, self._runner.spent + _OVERTIME
            self._finalists = dict.fromkeys(self._finalists, self._deadline)
        kinds = LATE_MARK_FIXES if flaw is Flaw.WARNING else OPTIMIZATIONS
        goal = RepairGoal(kinds - {edit.kind for edit in finalist.edits})
        # Slowness may come from the fix itself, so a faster rival keeps its place ahead.
        head_start = _HEAD_START if flaw is Flaw.WARNING else EXTRA_EDIT
        self._tree.optimize(finalist.edits, finalist.cost - head_start, goal)

    def _passing(self, candidates: list[Edits], tests: list[BudgetedTest]) -> list[Edits]:
        results = zip(candidates, self._runner.run(candidates, tests))
        return [edits for edits, runs in results if clears(runs, tests)]


def _rank(finalist: Candidate) -> tuple[float, int]:
    return round(finalist.cost, 3), finalist.steps
