"""One branch of the search: some edits that are taken as right, and the trials of one more."""

from collections import defaultdict, deque
from collections.abc import Hashable, Mapping, Sequence
from math import inf
from typing import NamedTuple

from graders.repair.candidates import RepairGoal
from graders.repair.edit import Edit, Edits
from graders.repair.progress import Scorer, changes_course
from graders.repair.screening import (
    BudgetedTest,
    CandidateRunner,
    Runs,
    ScreeningSuite,
    clears,
    footprint,
    is_right,
)
from graders.repair.suspects import can_affect

_PROBES = 3  # failing inputs, on which every edit is tried
_MAX_BATCH = 64
_BATCH_LINES = 1_000_000  # the most that one batch may run on its lightest input
_BATCH_SPREAD = 0.5  # in cost, so that a likely edit does not wait for unlikely ones
_SPARE_RUNAWAYS = 2  # endless loops that an edit may add on the sample before it is stopped


class Trial(NamedTuple):
    """What one more edit did."""

    edit: Edit
    cost: float
    runs: Runs  # on the probes; and on the sample, if the edit helps
    helps: bool  # some probe came closer to passing, or at least got further
    harms: bool  # the code does not load, or no longer finds a path that it found


class Branch:
    """Tries edits in order of cost: first on a few probes, and those that help on the sample."""

    def __init__(
        self,
        runner: CandidateRunner,
        scorer: Scorer,
        suite: ScreeningSuite,
        edits: Edits,
        runs: Runs,
        costs: Mapping[Edit, float],
        goal: RepairGoal | None,
    ) -> None:
        """`runs` are those of `edits` on the sample, with the lines that each one reached."""
        self.runs, self.scores = runs, scorer.scores(runs, runs)
        self._runner, self._scorer, self._edits, self._goal = runner, scorer, edits, goal
        self._queue = deque(sorted(costs.items(), key=lambda item: item[1]))
        self._opening = () if edits else suite.opening
        self._probes: dict[int, tuple[BudgetedTest, ...]] = {}
        # A candidate is stopped at an endless loop, so those inputs come last.
        self.sample = [test for test in suite.sample if test.solved_input in runs]
        self.sample.sort(key=lambda test: runs[test.solved_input].outcome.exceeded_limit)
        self._failing = [test for test in self.sample if not is_right(runs, test.solved_input)]
        solved = [
            test
            for test in self.sample
            if self.scores[test.solved_input] == 1 and scorer.has_a_path(runs[test.solved_input])
        ]
        self._control = solved[len(solved) // 3 :][:1]  # the very smallest has no search to break

    @property
    def next_cost(self) -> float:
        return self._queue[0][1] if self._queue and self.sample else inf

    def advance(self) -> list[Trial]:
        """Try the next few edits."""
        if self.next_cost == inf:
            return []
        size = min(_BATCH_LINES // (self._failing or self.sample)[0].lines + 2, _MAX_BATCH)
        max_cost, batch = self.next_cost + _BATCH_SPREAD, dict[Edit, float]()
        while len(batch) < size and self.next_cost <= max_cost:
            batch.update([self._queue.popleft()])
        groups = defaultdict(list)
        for edit in batch:
            groups[self._probes_for(edit)].append(edit)
        trials = [
            Trial(edit, batch[edit], runs, self._helps(runs, probes), self._harms(runs))
            for probes, edits in groups.items()
            for edit, runs in zip(edits, self._run(edits, probes))
        ]
        if self._goal and (test := self._goal.performance_test):
            known = self._goal.edit_kinds
            others = [own.edit for own in trials if own.helps and own.edit.kind not in known]
            slow = [
                edit
                for edit, runs in zip(others, self._run(others, [test]))
                if not clears(runs, [test])
            ]
            trials = [trial for trial in trials if trial.edit not in slow]
        helpful = [trial for trial in trials if trial.helps]
        sampled = self._run([trial.edit for trial in helpful], self.sample, _SPARE_RUNAWAYS)
        for trial, runs in zip(helpful, sampled):
            trial.runs.update(runs)
        return trials

    def _run(
        self, edits: Sequence[Edit], tests: Sequence[BudgetedTest], max_runaways: int = 1
    ) -> list[Runs]:
        candidates = [(*self._edits, edit) for edit in edits]
        return self._runner.run(candidates, tests, max_runaways=max_runaways)

    def _probes_for(self, edit: Edit) -> tuple[BudgetedTest, ...]:
        """Return one passing input, and the cheapest failures that reach the edit and differ."""
        site = edit.site if len(edit.lines) == 1 else 0
        if site not in self._probes:
            by_symptom: dict[Hashable, BudgetedTest] = {}
            by_answer: dict[str, BudgetedTest] = {}
            for test in self._failing:
                run = self.runs[test.solved_input]
                if can_affect(edit, footprint(run.outcome).lines):
                    by_symptom.setdefault(self._scorer.symptom(run), test)
                    by_answer.setdefault(repr(run.expected), test)
            chosen = list(dict.fromkeys([*by_symptom.values(), *by_answer.values()]))[:_PROBES]
            probes = self._control + [test for test in self._failing if test in chosen]
            self._probes[site] = tuple(self._opening or probes or self.sample[:1])
        return self._probes[site]

    def _helps(self, runs: Runs, probes: Sequence[BudgetedTest]) -> bool:
        if self._goal or self._opening or not self._failing:
            return clears(runs, probes)
        scores = self._scorer.scores(runs, self.runs)
        is_closer = any(scores[key] > self.scores[key] for key in runs)
        return not self._harms(runs) and (is_closer or changes_course(self.runs, runs))

    def _harms(self, runs: Runs) -> bool:
        """Return whether the control lost its answer. A near miss may be another bug's doing."""
        first = next(iter(runs.values()), None)
        if first is None or first.outcome.observed is None:
            return True
        if sum(run.is_right for run in runs.values()) == _PROBES:
            return False  # every failure is fixed, so two bugs may have canceled out in the control
        return self.scores.get(first.solved_input) == 1 and self._scorer.closeness(first) == 0
