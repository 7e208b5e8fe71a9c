"""One branch of the search: some edits that are taken as right, and the trials of one more."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from graders.repair.candidates import RepairGoal
from graders.repair.edit import Edit, Edits
from graders.repair.progress import closeness, gets_further, has_a_path, scores, symptom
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

T = TypeVar("T")

_PROBES = 3  # failing inputs, on which every edit is tried
_SAMPLE = 12  # inputs on which an edit that helps is scored
_MAX_BATCH = 64
_BATCH_LINES = 1_000_000  # the most that one batch may run on its heaviest input
_BATCH_SPREAD = 0.5  # in cost, so that a likely edit does not wait for unlikely ones


class Trial(NamedTuple):
    """What one more edit did."""

    edit: Edit
    cost: float
    runs: Runs  # on the probes; and on the sample, if the edit helps
    helps: bool  # some probe came closer to passing
    harms: bool  # the code does not load, or no longer finds a path that it found


class Branch:
    """Tries edits in order of cost: first on a few probes, and those that help on a sample."""

    def __init__(
        self,
        runner: CandidateRunner,
        suite: ScreeningSuite,
        edits: Edits,
        runs: Runs,
        costs: Mapping[Edit, float],
        goal: RepairGoal | None,
    ) -> None:
        """`runs` are those of `edits` on the suite, with the lines that each one reached."""
        self.edits, self.runs = edits, runs
        self._runner, self._kata, self._goal = runner, runner.kata, goal
        self._queue = deque(sorted(costs.items(), key=lambda item: item[1]))
        # A candidate is stopped at its first endless loop, so those inputs come last.
        tests = [test for test in suite.tests if test.solved_input in runs]
        tests.sort(key=lambda test: runs[test.solved_input].outcome.exceeded_limit)
        self._failing = [test for test in tests if not runs[test.solved_input].is_right]
        found = [test for test in tests if test not in self._failing]
        self._control = [test for test in found if has_a_path(self._kata, runs[test.solved_input])]
        self._opening = () if edits else suite.opening
        self._scores = dict(zip(tests, scores(self._kata, runs, runs, tests)))
        self._probes: dict[int, tuple[BudgetedTest, ...]] = {}
        cheap = suite.tests[: max(len(suite.tests) * 3 // 4, _SAMPLE)]
        chosen = {*spread(cheap, _SAMPLE), *self._varied(self._failing)}
        self.sample = [test for test in tests if test in chosen]

    @property
    def next_cost(self) -> float:
        return self._queue[0][1] if self._queue else float("inf")

    def advance(self) -> list[Trial]:
        """Try the next few edits."""
        heaviest = max((test.lines for test in self._failing[:1] or self.sample[:1]), default=1)
        size, max_cost = (
            min(_BATCH_LINES // heaviest + 2, _MAX_BATCH),
            self.next_cost + _BATCH_SPREAD,
        )
        batch: dict[Edit, float] = {}
        while self._queue and len(batch) < size and self.next_cost <= max_cost:
            batch.update([self._queue.popleft()])
        groups = defaultdict(list)
        for edit in batch:
            groups[self._probes_for(edit)].append(edit)
        trials = [
            Trial(edit, batch[edit], runs, self._helps(runs, probes), self._harms(runs))
            for probes, edits in groups.items()
            for edit, runs in zip(edits, self._run(edits, probes))
        ]
        trials = list(self._fast_enough(trials))
        helpful = [trial for trial in trials if trial.helps]
        sampled = self._run([trial.edit for trial in helpful], self.sample, max_runaways=3)
        for trial, runs in zip(helpful, sampled):
            trial.runs.update(runs)
        return trials

    def _run(
        self, edits: Sequence[Edit], tests: Sequence[BudgetedTest], max_runaways: int = 1
    ) -> list[Runs]:
        candidates = [(*self.edits, edit) for edit in edits]
        return self._runner.run(candidates, tests, max_runaways=max_runaways)

    def _probes_for(self, edit: Edit) -> tuple[BudgetedTest, ...]:
        """Return one passing input and a few failing ones, all of which can reach the edit."""
        site = edit.site if len(edit.lines) == 1 else 0
        if site not in self._probes:
            reaching = [
                test
                for test in self._failing
                if can_affect(edit, footprint(self.runs[test.solved_input].outcome).lines)
            ]
            control = self._control[len(self._control) // 3 :][:1]
            self._probes[site] = tuple(self._opening or [*control, *self._varied(reaching)])
        return self._probes[site]

    def _varied(self, failing: Sequence[BudgetedTest]) -> list[BudgetedTest]:
        """Return the cheapest failures that differ in their symptom, or else in their answer."""
        by_symptom: dict[Hashable, BudgetedTest] = {}
        by_answer: dict[str, BudgetedTest] = {}
        for test in failing:
            by_symptom.setdefault(symptom(self._kata, self.runs[test.solved_input]), test)
            by_answer.setdefault(repr(test.solved_input.expected), test)
        chosen = list(dict.fromkeys([*by_symptom.values(), *by_answer.values()]))[:_PROBES]
        return [test for test in failing if test in chosen]

    def _helps(self, runs: Runs, probes: Sequence[BudgetedTest]) -> bool:
        if self._goal or self._opening:
            return clears(runs, probes)
        return not self._harms(runs) and any(
            closeness(self._kata, run) > self._scores[test]
            or gets_further(self.runs[test.solved_input], run)
            for test, run in zip(probes, runs.values())
        )

    def _harms(self, runs: Runs) -> bool:
        """Return whether the control input lost its answer. A near miss may be another bug's."""
        first = next(iter(runs.values()), None)
        if first is None or not footprint(first.outcome).steps:
            return True
        return is_right(self.runs, first.solved_input) and closeness(self._kata, first) == 0

    def _fast_enough(self, trials: list[Trial]) -> Iterator[Trial]:
        """Drop the edits that are not known to save work, and fail the goal's performance test."""
        if not (self._goal and (test := self._goal.performance_test)):
            yield from trials
            return
        known = self._goal.edit_kinds
        yield from (trial for trial in trials if trial.edit.kind in known)
        others = [trial for trial in trials if trial.helps and trial.edit.kind not in known]
        timed = self._run([trial.edit for trial in others], [test])
        yield from (trial for trial, runs in zip(others, timed) if clears(runs, [test]))


def spread(tests: Sequence[T], count: int) -> list[T]:
    """Return at most this many of the tests, evenly spaced."""
    count = min(count, len(tests))
    return [tests[index * len(tests) // count] for index in range(count)]
