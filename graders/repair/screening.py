"""Runs candidate fixes on a few inputs, in parallel, and counts the work that this takes."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

from graders.catalog.base.cases import SolvedInput
from graders.diffs import spliced
from graders.inputs.base import Args
from graders.judging import Run, judge
from graders.languages.base import Submission
from graders.repair.edit import Edit, Edits, splices_after, splices_of
from graders.sandbox.log import Coverage
from graders.sandbox.messages import CountDetail, CountSteps, Ending, Limits, Outcome
from graders.sandbox.parallel import in_parallel
from graders.sandbox.supervisor import Sandbox
from graders.sandbox.variants import Variants

Inputs = Sequence[tuple[Args, CountSteps]]
Runs = dict[SolvedInput, Run]  # one candidate's, in the order of the tests


class _Prices(NamedTuple):
    line: float
    call: float
    character: float  # to load a candidate


# Work is counted, not timed, so that a search always ends at the same point. The unit is a second
# on the baseline machine, where two Python workers run at once.
_PYTHON = _Prices(line=0.25e-6, call=120e-6, character=0.25e-6)
_COMPILED = _Prices(line=0, call=250e-6, character=0)  # its sandbox prices builds and lines
_PER_POOL = 0.15  # to propose its edits
_PER_OVERFLOW = 0.001  # for the traceback of an endless recursion
_PER_LOST_WORKER = 0.1  # for a candidate that blocks, or kills its worker
_PER_STALL = 0.5  # for one that the line limit could not stop, as in one long C call
_ROOM = 4  # times a test's limit on lines


class BudgetedTest(NamedTuple):
    solved_input: SolvedInput
    lines: int  # a candidate that runs more lines than this fails


class ScreeningSuite(NamedTuple):
    """Inputs, the cheapest first. The search adds to the sample those that finalists fail."""

    sample: list[BudgetedTest]  # tiny and varied, to score partial fixes
    others: Sequence[BudgetedTest] = ()  # for candidates that pass the sample
    opening: Sequence[BudgetedTest] = ()  # calls to make in order, if state leaks between calls
    reserve: Callable[[], Sequence[BudgetedTest]] = tuple  # many more, for a second opinion

    def add_to_sample(self, test: BudgetedTest) -> None:
        if all(own.solved_input is not test.solved_input for own in self.sample):
            tight = (own for own in self.others if own.solved_input is test.solved_input)
            self.sample.append(next(tight, test))

    @property
    def tests(self) -> list[BudgetedTest]:
        """The sample and the others, with room for a fix that is slower than most."""
        tests = {test.solved_input: test for test in (*self.others, *self.sample)}
        ordered = sorted(tests.values(), key=lambda test: test.lines)
        return [test._replace(lines=test.lines * _ROOM) for test in ordered]


class _Pool:
    """Edits that are built together, on top of some that are always applied."""

    def __init__(self, text: str, applied: Edits, edits: Iterable[Edit]) -> None:
        self._text, self._applied, self._made = text, set(applied), splices_of(applied)
        self._indices = {edit: index for index, edit in enumerate(dict.fromkeys(edits))}
        changes = [splices_after(self._made, edit.splices) for edit in self._indices]
        self.variants = Variants(spliced(text, self._made), changes)

    def holds(self, edits: Edits) -> bool:
        return self._applied.issubset(edits) and self._indices.keys() >= {*edits} - self._applied

    def pick(self, edits: Edits) -> list[int]:
        return [self._indices[edit] for edit in edits if edit not in self._applied]

    def in_original_lines(self, outcome: Outcome, path: str) -> Outcome:
        if not self._made:
            return outcome
        return Variants(self._text, [self._made]).in_base_lines([0], outcome, path)


class CandidateRunner:
    """Runs a file with sets of edits. All line numbers that it returns are the original's."""

    def __init__(
        self, submission: Submission, sandboxes: Sequence[Sandbox], limits: Limits
    ) -> None:
        self.kata = submission.kata
        self._text, self._program = submission.reachable_source, submission.program
        self.is_compiled = not sandboxes[0].loads_instantly
        self._prices = _COMPILED if self.is_compiled else _PYTHON
        self._sandboxes, self._limits = sandboxes, limits
        self._pools: list[_Pool] = []
        self._work = 0.0

    @property
    def spent(self) -> float:
        return self._work + sum(sandbox.overhead_seconds for sandbox in self._sandboxes)

    def prepare(self, applied: Edits, edits: Edits) -> None:
        """Get ready to run `applied` with any of the other edits. This may cost a build."""
        self._pools.append(_Pool(self._text, applied, edits))
        self._work += _PER_POOL

    def is_ready_for(self, edits: Edits) -> bool:
        """Return whether these edits can run together without another build."""
        return self._pool_for(edits) is not None

    def run(
        self,
        candidates: Sequence[Edits],
        tests: Sequence[BudgetedTest],
        *,
        detail: CountDetail = CountDetail.STEPS,
        max_runaways: int = 1,
    ) -> list[Runs]:
        """Return each candidate's runs, which end early if it fails to load or hits a limit."""
        by_pool: defaultdict[_Pool | None, list[Edits]] = defaultdict(list)
        for edits in candidates:
            by_pool[self._pool_for(edits)].append(edits)
        inputs = [(test.solved_input.args, CountSteps(test.lines, detail)) for test in tests]
        runs: dict[Edits, Runs] = {}
        for pool, group in by_pool.items():
            pool = pool or self._spare_pool(group)
            for edits, outcomes in zip(group, self._call(pool, group, inputs, max_runaways)):
                self._work += self._prices.character * len(self._text)
                self._work += sum(map(self._price, outcomes))
                runs[edits] = {
                    solved: judge(
                        self.kata, solved, pool.in_original_lines(own, self._program.path)
                    )
                    for (solved, _), own in zip(tests, outcomes)
                }
        return [runs[edits] for edits in candidates]

    def _pool_for(self, edits: Edits) -> _Pool | None:
        for pool in self._pools:
            if pool.holds(edits) and not self._sandboxes[0].needs_a_build(
                self._program, pool.variants, pool.pick(edits)
            ):
                return pool
        return None

    def _spare_pool(self, group: Sequence[Edits]) -> _Pool:
        """Return a pool for candidates that take a build. An old pool may have made it already."""
        old = (pool for pool in self._pools if all(map(pool.holds, group)))
        if pool := next(old, None):
            return pool
        self._pools.append(_Pool(self._text, (), chain(*group)))
        return self._pools[-1]

    def _call(
        self, pool: _Pool, group: Sequence[Edits], inputs: Inputs, max_runaways: int
    ) -> list[list[Outcome]]:
        picks, workers = [*map(pool.pick, group)], min(len(self._sandboxes), len(group))

        def attempt(worker: int) -> list[list[Outcome]]:
            own = picks[worker::workers]
            return self._sandboxes[worker].run_variants(
                self._program, pool.variants, own, inputs, self._limits, max_runaways
            )

        shares = in_parallel([partial(attempt, worker) for worker in range(workers)])
        return [shares[index % workers][index // workers] for index in range(len(group))]

    def _price(self, outcome: Outcome) -> float:
        if outcome.was_slow_to_stop:
            return _PER_STALL
        if outcome.ending in (Ending.IDLE, Ending.DIED):
            return _PER_LOST_WORKER
        call = _PER_OVERFLOW if outcome.has_overflowed else self._prices.call
        return call + self._prices.line * footprint(outcome).steps


def footprint(outcome: Outcome) -> Coverage:
    return outcome.observed or Coverage(0)


def lines_run(runs: Iterable[Run]) -> set[int]:
    return {line for run in runs for line in footprint(run.outcome).lines}


def steps_run(runs: Iterable[Run]) -> int:
    return sum(footprint(run.outcome).steps for run in runs)


def is_right(runs: Runs, solved_input: SolvedInput) -> bool:
    return solved_input in runs and runs[solved_input].is_right


def clears(runs: Runs, tests: Iterable[BudgetedTest]) -> bool:
    return all(is_right(runs, test.solved_input) for test in tests)
