"""The tree of partial fixes. Each node tries one more edit, and the likeliest node goes first."""

from collections import Counter
from collections.abc import Iterator, Set
from dataclasses import dataclass
from math import inf, sqrt

from graders.judging import Run
from graders.repair.branch import Branch, Trial
from graders.repair.candidates import SPEEDUPS, Candidate, RepairGoal
from graders.repair.edit import Edit, Edits
from graders.repair.progress import Scorer, changes_course, progress
from graders.repair.screening import (
    CandidateRunner,
    Runs,
    ScreeningSuite,
    clears,
    is_right,
    steps_run,
)
from graders.repair.suspects import Suspects
from graders.sandbox.messages import CountDetail

MAX_BUGS = 4
EXTRA_EDIT = 2.0  # added to a candidate's cost: one edit beats two that make up for each other

# A node's handicap plus an edit's cost decides when that pair is tried. These make up the
# handicap, and were tuned on labeled drafts.
_SEVERAL_BUGS = 1.2
_INHERITED = 0.7  # of the parent's handicap
_PER_COST = 0.35
_NO_PROGRESS = 2.5  # an edit that makes some progress pays only part of this
_GUESS = 3.0
_REGRESSION = 1.0
_SAME_AS_A_RIVAL = 1.0  # for each earlier edit with the same results
_REPROPOSAL = 1.5
_HORIZON = 8.0  # a fix beyond this is more likely an accident than the one that was meant

_HELPED, _HARMED = -1.2, 0.8  # added to an edit's cost, by what it did in an earlier node
_MAX_GUESS_COST = 3.0
_MAX_REPROPOSALS = 2  # for wrong answers. Each takes a build, in a compiled language
_MAX_REPROPOSAL_HANDICAP = 5.0  # so only after real progress
_MAX_COPIES = 6  # edits of one node that get a build of their own, in a compiled language
_MAX_COPY_COST = 2.0


@dataclass(eq=False)
class Node:
    """Edits that may be part of the fix. Its branch is opened when its turn comes."""

    edits: Edits
    cost: float
    handicap: float
    goal: RepairGoal | None = None
    covered: Set[Edit] | None = None  # if set, edits are proposed afresh, and these are skipped
    branch: Branch | None = None

    @property
    def priority(self) -> float:
        return self.handicap + self.next_cost

    @property
    def next_cost(self) -> float:
        return self.branch.next_cost if self.branch else 0.5

    @property
    def awaits_reproposal(self) -> bool:
        return self.covered is not None and self.branch is None

    def cost_with(self, edit_cost: float) -> float:
        return self.cost + EXTRA_EDIT + max(edit_cost, 0) if self.edits else edit_cost

    def admits(self, edit: Edit) -> bool:
        is_wanted = self.goal.admits(edit) if self.goal else edit.kind not in SPEEDUPS
        is_new = edit not in self.edits and edit not in (self.covered or ())
        return is_wanted and is_new and not any(map(edit.overlaps, self.edits))


class SearchTree:
    def __init__(
        self,
        runner: CandidateRunner,
        suspects: Suspects,
        suite: ScreeningSuite,
        goal: RepairGoal | None,
    ) -> None:
        self.partial: dict[Edits, float] = {}  # the progress of each node that broke nothing
        self._runner, self._suspects, self._suite = runner, suspects, suite
        self._scorer = Scorer(runner.kata)
        self._tried: set[frozenset[Edit]] = set()
        self._experience: dict[Edit, float] = {}
        self._behaviors: Counter[str] = Counter()
        self._reproposals, self._fewest_failures = 0, inf
        self._nodes = [Node((), 0, 0, goal)]
        self.root = self._open(self._nodes[0])

    def likeliest(self, max_cost: float) -> Node | None:
        """Return the likeliest node that can still give a candidate below this cost."""
        nodes = (
            node
            for node in self._nodes
            if node.cost_with(node.next_cost) < max_cost and node.priority <= _HORIZON
            if not node.awaits_reproposal or node.goal or self._reproposals < _MAX_REPROPOSALS
        )
        return min(nodes, key=lambda node: node.priority, default=None)

    def advance(self, node: Node) -> Iterator[Candidate]:
        """Try the node's next few edits. Yield the candidates that pass the sample."""
        branch = node.branch or self._open(node)
        for trial in branch.advance():
            edits = (*node.edits, trial.edit)
            if frozenset(edits) in self._tried:
                continue
            self._tried.add(frozenset(edits))
            if trial.harms:
                self._experience.setdefault(trial.edit, _HARMED)
            elif trial.helps and clears(trial.runs, branch.sample):
                yield Candidate(edits, node.cost_with(trial.cost), steps_run(trial.runs.values()))
            elif not node.goal:
                self._follow(node, branch, trial)

    def continue_from(self, candidate: Candidate) -> None:
        """Add a node for a candidate that fails only on a rare input, perhaps for another bug."""
        self.partial[candidate.edits], self._fewest_failures = 1.0, inf
        handicap = _SEVERAL_BUGS + _PER_COST * max(candidate.edits[-1].cost, 0)
        handicap += self._rivalry(f"passes all {len(self._suite.sample) - 1} earlier inputs")
        self._add(Node(candidate.edits, candidate.cost, handicap))

    def optimize(self, edits: Edits, cost: float, goal: RepairGoal) -> None:
        self._nodes.append(Node(edits, cost, 0, goal))

    def _open(self, node: Node) -> Branch:
        runner, sample = self._runner, self._suite.sample
        if node.covered is not None:
            self._reproposals += 1
            node.handicap -= _REPROPOSAL  # that price is now paid
            self._suspects.propose(node.edits, node.goal)
        [runs] = runner.run([node.edits], sample, detail=CountDetail.LINES, max_runaways=8)
        ranked = self._suspects.rank(filter(node.admits, self._suspects.edits.values()), runs)
        ranked = {edit: cost + self._experience.get(edit, 0) for edit, cost in ranked.items()}
        ready = {edit for edit in ranked if runner.is_ready_for((*node.edits, edit))}
        if node.edits and node.covered is None:
            self._plan_reproposal(node, ready, runs)
        else:  # the shared build is new, and what it could not hold is built once, as copies
            others = sorted((edit for edit in ranked if edit not in ready), key=ranked.__getitem__)
            copies = [edit for edit in others[:_MAX_COPIES] if ranked[edit] <= _MAX_COPY_COST]
            runner.run([(*node.edits, edit) for edit in copies], [])
            ready.update(copies)
        costs = {edit: cost for edit, cost in ranked.items() if edit in ready}
        node.branch = Branch(runner, self._scorer, self._suite, node.edits, runs, costs, node.goal)
        return node.branch

    def _plan_reproposal(self, node: Node, covered: Set[Edit], runs: Runs) -> None:
        """Add a node for edits that only the edited text allows. It is costly, so keep one."""
        failures = sum(not is_right(runs, test.solved_input) for test in self._suite.sample)
        handicap = node.handicap + _REPROPOSAL
        if not node.goal:
            if handicap > _MAX_REPROPOSAL_HANDICAP or failures >= self._fewest_failures:
                return
            self._fewest_failures = failures
            self._nodes = [
                other for other in self._nodes if other.goal or not other.awaits_reproposal
            ]
        self._nodes.append(Node(node.edits, node.cost, handicap, node.goal, covered))

    def _follow(self, node: Node, branch: Branch, trial: Trial) -> None:
        """Add a node for an edit that may fix one of several bugs."""
        edit, runs, edits = trial.edit, trial.runs, (*node.edits, trial.edit)
        scores = self._scorer.scores(runs, branch.runs) if trial.helps else branch.scores
        step, total = progress(branch.scores, scores), progress(self.root.scores, scores)
        breaks = any(branch.scores.get(key) == 1 and not own.is_right for key, own in runs.items())
        if step:
            self._experience[edit] = _HELPED * sqrt(step)
            if not breaks and (not node.edits or node.edits in self.partial):
                self.partial[edits] = total
        if edit.is_surely_needed:
            doubt = 0.0
        elif step:
            doubt = _NO_PROGRESS * (1 - sqrt((step + total) / 2))
            doubt += self._rivalry(repr([(run.value, run.outcome.error) for run in runs.values()]))
        elif edit.is_a_pitfall and any(_is_new(run, branch.runs) for run in runs.values()):
            doubt = _NO_PROGRESS  # the pitfall matters, but another bug still spoils the answer
        elif edit.cost <= _MAX_GUESS_COST and changes_course(branch.runs, runs):
            doubt = _GUESS  # one bug can hide another completely
        else:
            return
        handicap = max(node.handicap * _INHERITED, _SEVERAL_BUGS) + _PER_COST * max(edit.cost, 0)
        handicap += doubt + (_REGRESSION if breaks else 0)
        self._add(Node(edits, node.cost_with(trial.cost), handicap))

    def _rivalry(self, behavior: str) -> float:
        self._behaviors[behavior] += 1
        return _SAME_AS_A_RIVAL * (self._behaviors[behavior] - 1)

    def _add(self, node: Node) -> None:
        if len(node.edits) < MAX_BUGS and node.priority <= _HORIZON:
            self._nodes.append(node)


def _is_new(run: Run, before: Runs) -> bool:
    earlier = before.get(run.solved_input)
    return earlier is not None and run.outcome.returned and run.value != earlier.value
