"""Runs candidate fixes on a few inputs, in parallel, and counts the work that this takes."""

import threading
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import Any, NamedTuple, TypeVar

from graders.catalog.base.cases import SolvedInput
from graders.catalog.base.kata import Kata
from graders.inputs.base import Args
from graders.judging import Run, judge
from graders.record import Status
from graders.sandbox.log import Coverage
from graders.sandbox.messages import CountDetail, CountSteps, Ending, Limits, Outcome
from graders.sandbox.supervisor import Sandbox

T = TypeVar("T")
Inputs = Sequence[tuple[Args, CountSteps]]

_MIN_INPUTS_TO_SPLIT = 8  # a single candidate with this many inputs is split over the cores
# Work is counted in lines run. These other costs are in the same unit.
_PER_CHARACTER = 2.5  # to compile a candidate
_PER_CALL = 400
_PER_LOST_WORKER = 400_000  # for a candidate that blocks, or kills its worker
_PER_STALL = 2_000_000  # for one that the line limit could not stop, as in one long C call


class BudgetedTest(NamedTuple):
    solved_input: SolvedInput
    lines: int  # a candidate that runs more lines than this fails


class ScreeningSuite(NamedTuple):
    tests: list[BudgetedTest]  # the cheapest first
    opening: list[BudgetedTest]  # calls to make in this order, if state leaks between calls


class CandidateRunner:
    def __init__(
        self, kata: Kata, sandboxes: Sequence[Sandbox], program: Any, limits: Limits
    ) -> None:
        self.spent = 0.0
        self._kata = kata
        self._sandboxes = sandboxes
        self._program = program
        self._limits = limits

    def run(
        self,
        texts: Sequence[str],
        tests: Sequence[BudgetedTest],
        *,
        detail: CountDetail = CountDetail.STEPS,
        max_runaways: int = 1,
        program: Any = None,
    ) -> list[list[Run]]:
        """Return each candidate's runs, which end early if it fails to load or hits a limit."""
        inputs = [(test.solved_input.args, CountSteps(test.lines, detail)) for test in tests]
        workers = len(self._sandboxes)

        def attempt(index: int, texts: Sequence[str], inputs: Inputs) -> list[list[Outcome]]:
            return self._sandboxes[index].run_candidates(
                program or self._program, texts, inputs, self._limits, max_runaways
            )

        if (
            len(texts) == 1
            and len(inputs) >= _MIN_INPUTS_TO_SPLIT
            and self._sandboxes[0].loads_instantly
        ):
            shares = _in_parallel(workers, lambda at: attempt(at, texts, inputs[at::workers])[0])
            outcomes = [_cut_as_if_serial(_interleaved(shares), max_runaways)]
        else:
            workers = max(min(workers, len(texts)), 1)
            outcomes = _interleaved(
                _in_parallel(workers, lambda at: attempt(at, texts[at::workers], inputs))
            )
        self.spent += _PER_CHARACTER * sum(len(" ".join(text.split())) for text in texts)
        self.spent += sum(_work(outcome) for candidate in outcomes for outcome in candidate)
        return [
            [judge(self._kata, test.solved_input, outcome) for test, outcome in zip(tests, own)]
            for own in outcomes
        ]


def _in_parallel(workers: int, work: Callable[[int], T]) -> list[T]:
    results: dict[int, T] = {}
    errors: list[BaseException] = []

    def keep(index: int) -> None:
        try:
            results[index] = work(index)
        except BaseException as error:
            errors.append(error)

    threads = [
        threading.Thread(target=keep, args=(index,), daemon=True) for index in range(1, workers)
    ]
    for thread in threads:
        thread.start()
    keep(0)
    if errors and not isinstance(errors[0], Exception):  # on Ctrl-C, do not wait for the threads
        raise errors[0]
    for thread in threads:
        thread.join()
    if errors:
        raise errors[0]
    return [results[index] for index in range(workers)]


def _interleaved(shares: list[list[T]]) -> list[T]:
    """Interleave lists that were split round-robin, up to the first missing item."""
    workers = len(shares)
    length = min(len(share) * workers + index for index, share in enumerate(shares))
    return [shares[index % workers][index // workers] for index in range(length)]


def _cut_as_if_serial(outcomes: list[Outcome], max_runaways: int) -> list[Outcome]:
    runaways = accumulate(outcome.exceeded_limit for outcome in outcomes)
    for length, (outcome, so_far) in enumerate(zip(outcomes, runaways), 1):
        is_lost = outcome.observed is None  # the candidate did not load, or killed its worker
        if so_far == max_runaways or outcome.was_slow_to_stop or is_lost:
            return outcomes[:length]
    return outcomes


def _work(outcome: Outcome) -> int:
    if outcome.was_slow_to_stop:
        return _PER_STALL
    if outcome.ending in (Ending.IDLE, Ending.DIED):
        return _PER_LOST_WORKER
    return _PER_CALL + footprint(outcome).steps


def footprint(outcome: Outcome) -> Coverage:
    return outcome.observed or Coverage(0)


def lines_run(runs: Iterable[Run]) -> set[int]:
    return {line for run in runs for line in footprint(run.outcome).lines}


def clears(runs: Sequence[Run], tests: Sequence[BudgetedTest]) -> bool:
    return len(runs) == len(tests) and all(run.is_right for run in runs)


def closeness(kata: Kata, run: Run) -> float:
    """Score from 0 to 1 how close a run's answer is, to notice a fix for one of two bugs."""
    if run.is_right:
        return 1.0
    if run.status is not Status.WRONG:
        return 0.0
    if not kata.answer.is_well_formed(run.value):
        return 0.15
    given, right = kata.answer.unwrap(run.value), kata.answer.unwrap(run.expected)
    nothing = kata.answer.no_path
    if (given == nothing) != (right == nothing):
        return 0.25
    if type(given) is not int or type(right) is not int:
        given, right = len(repr(given)), len(repr(right))
    return 0.4 + 0.4 / (1 + abs(given - right))
