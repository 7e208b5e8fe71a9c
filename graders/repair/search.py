"""A best-first search that fixes one bug at a time, within a budget that is counted in work.

The first branch tries single edits. An edit that brings the code closer to passing opens a branch
of its own, which tries the next. A candidate that passes is a finalist. It is reviewed and
verified once no branch can beat its cost, or once the search has looked long enough for a rival.
"""

from collections import Counter
from collections.abc import Set
from dataclasses import dataclass
from math import inf, sqrt
from typing import NamedTuple

from graders.repair.branch import Branch, Trial
from graders.repair.candidates import (
    LATE_MARK_FIXES,
    OPTIMIZATIONS,
    SPEEDUPS,
    Flaw,
    Referee,
    RepairGoal,
)
from graders.repair.edit import Edit, Edits
from graders.repair.progress import Scorer, Scores, changes_course, progress
from graders.repair.screening import (
    BudgetedTest,
    CandidateRunner,
    Runs,
    ScreeningSuite,
    clears,
    is_right,
    lines_run,
    steps_run,
)
from graders.repair.suspects import Suspects
from graders.sandbox.messages import CountDetail

MAX_BUGS = 4
_MAX_REPROPOSALS = 3
_MAX_SLOW_VERIFICATIONS = 2  # each one waits for a large test to time out
_FASTER = 0.9  # after a slow candidate, verify only those below this share of its steps
_MAX_SLOWDOWN = 1.3  # an optimization that multiplies the steps by more has lost its marks

# Work, in the seconds of `CandidateRunner.spent`.
_PATIENCE = 0.3  # for a cheaper rival to a finalist
_OVERTIME = 0.8  # for finalists after the budget is spent, and for slowness after a fix
_PER_VERIFICATION = 0.25

# Added to a candidate's cost, which decides between candidates that pass.
_EXTRA_EDIT = 2.0  # one edit is better than two that make up for each other
_INCOMPLETE = 2.0  # for a fix that leaves slowness or a warning
# Added to an edit's cost, by what it did in an earlier branch.
_HELPED, _HARMED = -1.2, 0.8
# Added to a branch's handicap, which decides when its edits are tried. Tuned on labeled drafts.
_SEVERAL_BUGS = 1.2
_PER_COST = 0.35
_NO_PROGRESS = 2.5
_REGRESSION = 1.0
_SAME_AS_A_RIVAL = 1.0
_REPROPOSAL = 1.5
_GUESS = 1.3  # times `_NO_PROGRESS`
_HORIZON = 8.0  # a fix beyond this is more likely an accident than the one that was meant
_MAX_BLIND_COST = 2.0  # of an edit that opens a branch without showing any progress


@dataclass(eq=False)
class _Node:
    """Some edits that may be part of the fix. Its branch is opened when its turn comes."""

    edits: Edits
    cost: float
    handicap: float
    goal: RepairGoal | None = None
    covered: Set[Edit] | None = None  # if set, edits are proposed afresh, and these are skipped
    branch: Branch | None = None

    @property
    def next_cost(self) -> float:
        return self.branch.next_cost if self.branch else 0.5

    def cost_with(self, edit_cost: float) -> float:
        if not self.edits:
            return edit_cost
        return self.cost + max(edit_cost, 0) + (0 if self.goal else _EXTRA_EDIT)


class _Finalist(NamedTuple):
    edits: Edits
    cost: float
    found_at: float
    steps: int  # on the sample
    objection: float | None = None  # None until it has been reviewed

    @property
    def rank(self) -> tuple[float, int]:
        return round(self.cost + (self.objection or 0), 3), self.steps


class Outcomes(NamedTuple):
    """What a search learned."""

    best: Edits | None  # passes every small test
    flaws: dict[frozenset[Edit], Flaw | None]  # of each candidate that was verified
    partial: dict[Edits, float]  # the progress of candidates that broke nothing


class RepairSearch:
    def __init__(
        self, runner: CandidateRunner, suspects: Suspects, suite: ScreeningSuite, referee: Referee
    ) -> None:
        self._runner, self._suspects, self._suite = runner, suspects, suite
        self._referee, self._scorer = referee, Scorer(runner.kata)
        self._first_scores: Scores = {}
        self._nodes: list[_Node] = []
        self._finalists: list[_Finalist] = []
        self._tried: set[frozenset[Edit]] = set()
        self._experience: dict[Edit, float] = {}
        self._behaviors: Counter[str] = Counter()
        self._flaws: dict[frozenset[Edit], Flaw | None] = {}
        self._partial: dict[Edits, float] = {}
        self._original: Runs = {}
        self._best: _Finalist | None = None
        self._too_slow: list[_Finalist] = []
        self._goal: RepairGoal | None = None
        self._reproposals = 0
        self._deadline = 0.0

    def run(self, goal: RepairGoal | None, budget: float) -> Outcomes:
        """Search for a fix of the wrong answers or, given a goal, for an optimization."""
        self._goal, root = goal, _Node((), 0, 0, goal)
        branch = self._open(root)
        self._original, self._first_scores = branch.runs, branch.scores
        self._nodes.append(root)
        self._deadline = self._runner.spent + budget
        while len(self._too_slow) < _MAX_SLOW_VERIFICATIONS and None not in self._flaws.values():
            finalist = min(self._finalists, key=lambda own: own.rank, default=None)
            if node := self._next_node(finalist):
                self._advance(node)
            elif finalist and self._runner.spent < self._deadline + _OVERTIME:
                self._finalists.remove(finalist)
                self._judge(finalist)
            else:
                break
        return Outcomes(self._best and self._best.edits, self._flaws, self._partial)

    def _next_node(self, finalist: _Finalist | None) -> _Node | None:
        """Return the likeliest node that can still beat the finalist, unless time is up."""
        deadline, bound = self._deadline, inf
        if finalist:
            patience = _PATIENCE * (1 + (finalist.objection or 0))
            deadline, bound = min(deadline, finalist.found_at + patience), finalist.rank[0]
        if self._runner.spent >= deadline:
            return None
        nodes = (
            node
            for node in self._nodes
            if node.cost_with(node.next_cost) < min(bound, inf if node.goal else self._max_cost)
            if node.handicap + node.next_cost <= _HORIZON
            if node.branch or node.covered is None or self._reproposals < _MAX_REPROPOSALS
        )
        return min(nodes, key=lambda node: node.handicap + node.next_cost, default=None)

    @property
    def _max_cost(self) -> float:
        return self._best.cost + _INCOMPLETE if self._best else inf

    # Branches

    def _open(self, node: _Node) -> Branch:
        if node.covered is not None:
            self._reproposals += 1
            self._suspects.propose(node.edits, node.goal)
        [runs] = self._runner.run(
            [node.edits], self._suite.sample, detail=CountDetail.LINES, max_runaways=8
        )
        edits = [edit for edit in self._suspects.edits.values() if self._can_follow(node, edit)]
        costs = self._suspects.rank(edits, [*runs.values()])
        costs = {edit: cost + self._experience.get(edit, 0) for edit, cost in costs.items()}
        if node.edits and node.covered is None:
            handicap = node.handicap + _REPROPOSAL
            self._nodes.append(_Node(node.edits, node.cost, handicap, node.goal, set(edits)))
        node.branch = Branch(
            self._runner, self._scorer, self._suite, node.edits, runs, costs, node.goal
        )
        return node.branch

    def _can_follow(self, node: _Node, edit: Edit) -> bool:
        if not (node.goal.admits(edit) if node.goal else edit.kind not in SPEEDUPS):
            return False
        if (
            edit in (node.covered or ())
            or edit in node.edits
            or any(map(edit.overlaps, node.edits))
        ):
            return False
        # An edit that takes a build of its own is worth that only by itself, and if it is likely.
        is_worth_a_build = not node.edits and edit.cost <= _MAX_BLIND_COST
        return is_worth_a_build or self._runner.is_ready_for((*node.edits, edit))

    def _advance(self, node: _Node) -> None:
        if node.branch is None:
            self._open(node)
            return
        for trial in node.branch.advance():
            edits, cost = (*node.edits, trial.edit), node.cost_with(trial.cost)
            if frozenset(edits) in self._tried:
                continue
            self._tried.add(frozenset(edits))
            if trial.harms:
                self._experience.setdefault(trial.edit, _HARMED)
            elif trial.helps and clears(trial.runs, node.branch.sample):
                self._finalists.append(_Finalist(edits, cost, self._runner.spent, steps_run(trial.runs.values())))
            elif not node.goal:
                self._follow(node, node.branch, trial)

    def _follow(self, node: _Node, branch: Branch, trial: Trial) -> None:
        """Add a node for an edit that may fix one of several bugs."""
        edit, runs, edits = trial.edit, trial.runs, (*node.edits, trial.edit)
        scores = self._scorer.scores(runs, branch.runs) if trial.helps else branch.scores
        step, total = progress(branch.scores, scores), progress(self._first_scores, scores)
        breaks = any(branch.scores.get(key) == 1 and not own.is_right for key, own in runs.items())
        if step:
            self._experience[edit] = _HELPED * sqrt(step)
            if not breaks and (not node.edits or node.edits in self._partial):
                self._partial[edits] = total
        if edit.is_surely_needed:
            doubt = 0.0
        elif step:
            doubt = 1 - sqrt((step + total) / 2)
        elif edit.cost <= _MAX_BLIND_COST and changes_course(branch.runs, runs):
            doubt = _GUESS  # one bug can hide another completely
        else:
            return
        behavior = repr([(run.value, run.outcome.error) for run in runs.values()])
        handicap = max(node.handicap * 0.7, _SEVERAL_BUGS) + _PER_COST * max(edit.cost, 0)
        handicap += _NO_PROGRESS * doubt + (_REGRESSION if breaks else 0)
        if step and not edit.is_surely_needed:
            handicap += _SAME_AS_A_RIVAL * self._behaviors[behavior]
            self._behaviors[behavior] += 1
        if len(edits) < MAX_BUGS and handicap < _HORIZON:
            self._nodes.append(_Node(edits, node.cost_with(trial.cost), handicap))

    # Finalists

    def _judge(self, finalist: _Finalist) -> None:
        """Run a finalist on the whole suite. Review it, or verify it if it has been reviewed."""
        edits = finalist.edits
        if frozenset(edits) in self._flaws:
            return
        tests = self._suite.tests
        [runs] = self._runner.run([edits], tests, detail=CountDetail.LINES)
        if failed := next((test for test in tests if not is_right(runs, test.solved_input)), None):
            self._continue_from(finalist, failed)
        elif finalist.objection is not None:
            self._submit(finalist)
        else:
            self._admit(finalist, runs)

    def _admit(self, finalist: _Finalist, runs: Runs) -> None:
        """Put a finalist back with its review, and with each smaller set of edits that passes."""
        edits, steps = finalist.edits, steps_run(runs[key] for key in self._original)
        if self._goal and steps > _MAX_SLOWDOWN * steps_run(self._original.values()):
            return
        objection = self._referee.review(
            edits, lines_run(self._original.values()) - lines_run(runs.values())
        )
        if objection < inf:
            self._finalists.append(finalist._replace(steps=steps, objection=objection))
        smaller = [tuple(own for own in edits if own != edit) for edit in edits if edits[1:]]
        for fewer, own in zip(smaller, self._runner.run(smaller, self._suite.tests)):
            if clears(own, self._suite.tests):
                self._finalists.append(_Finalist(fewer, finalist.cost - _EXTRA_EDIT, -inf, finalist.steps))

    def _submit(self, finalist: _Finalist) -> None:
        is_no_faster = any(finalist.steps > slow.steps * _FASTER for slow in self._too_slow)
        if is_no_faster and finalist.edits[-1].kind not in OPTIMIZATIONS:
            return
        flaw, counterexample = self._referee.verify(finalist.edits)
        self._deadline -= _PER_VERIFICATION
        self._flaws[frozenset(finalist.edits)] = flaw
        if counterexample:
            self._continue_from(finalist, counterexample)
        if flaw is Flaw.SLOW:
            self._too_slow.append(finalist)
        if flaw is None:
            self._best = finalist
        elif flaw in (Flaw.SLOW, Flaw.WARNING) and not self._goal:
            self._settle_for(finalist, flaw)

    def _continue_from(self, finalist: _Finalist, failed: BudgetedTest) -> None:
        """Add a node for a finalist that fails on a rare input, which may be another bug."""
        if all(test.solved_input is not failed.solved_input for test in self._suite.sample):
            others = (
                test for test in self._suite.others if test.solved_input is failed.solved_input
            )
            self._suite.sample.append(next(others, failed))
        if len(finalist.edits) < MAX_BUGS and not self._goal:
            self._partial[finalist.edits] = 1.0
            self._behaviors[rivals := f"finalists before test {len(self._suite.sample)}"] += 1
            handicap = _SEVERAL_BUGS + _PER_COST * max(finalist.edits[-1].cost, 0)
            handicap += _SAME_AS_A_RIVAL * (self._behaviors[rivals] - 1) + (finalist.objection or 0)
            self._nodes.append(_Node(finalist.edits, finalist.cost, handicap))

    def _settle_for(self, finalist: _Finalist, flaw: Flaw) -> None:
        """Keep a fix of the wrong answers, and search briefly for one that leaves no flaw."""
        if self._best is None:
            self._best = finalist
            self._deadline = self._runner.spent + _OVERTIME
            self._finalists = [other for other in self._finalists if other.cost <= self._max_cost]
        kinds = LATE_MARK_FIXES if flaw is Flaw.WARNING else OPTIMIZATIONS
        kinds -= {edit.kind for edit in finalist.edits}
        self._nodes.append(_Node(finalist.edits, finalist.cost, 0, RepairGoal(kinds)))
