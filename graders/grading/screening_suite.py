"""Chooses the few inputs on which a candidate fix is tried first, and a line limit for each."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate, islice
from typing import TypeVar

from graders.catalog.base.cases import SolvedInput
from graders.diagnosis.cost_model import LINES_PER_CHARACTER
from graders.diagnosis.observations import Observations
from graders.judging import Run
from graders.record import Status
from graders.repair.screening import (
    BudgetedTest,
    CandidateRunner,
    ScreeningSuite,
    footprint,
    steps_run,
)

T = TypeVar("T")

# Limits on the lines that a candidate may run on one input.
_SPARE_LINES = 2_000  # for setup, whatever the input
_USUAL_MAX_LINES = 12_000  # allowed for the input's size, unless the reference needs many too
_MAX_LINES = 600_000
_HEAVY_LINES = 300_000  # an input with a higher limit is left to verification

# How many inputs of each sort the suite takes.
_FAILURES = 3  # besides the first two
_FAILURES_TO_CHOOSE_FROM = 40
_ANSWERS = 6
_SAMPLE = 16
_SAMPLE_LINES = 400_000  # the sum of its limits
_HEAVY_SAMPLE = 6  # inputs, however many lines they take
_MEDIUM_INPUTS = 10
_RESERVE = 100
_MAX_RESERVE_CHARACTERS = 600


def build_screening_suite(
    observed: Observations,
    cases: Sequence[Sequence[SolvedInput]],
    shown: Iterable[Run],
    reference: CandidateRunner,
) -> ScreeningSuite:
    """Return a suite of failing inputs, including those `shown` by checks, and varied tiny ones.

    One bug seldom hides another on every tiny input, so each test and each answer gives one.
    """
    failures = [run.solved_input for run in observed.failures]
    light = list(islice(filter(_is_light, failures), _FAILURES_TO_CHOOSE_FROM)) or failures[:2]
    by_size = [sorted(case, key=lambda solved: solved.characters) for case in cases if case]
    varied = [*_one_for_each_answer(observed.small_runs), *(run.solved_input for run in shown)]
    needed = [*light[:2], *_spread(light[2:], _FAILURES), *filter(_is_light, varied)]
    medium = _spread([case[len(case) // 3] for case in by_size], _MEDIUM_INPUTS)
    chosen = [*needed, *filter(_is_light, [*(case[0] for case in by_size), *medium])]
    opening = [*map(observed.kata.solved_input, observed.earlier_calls)]
    opening += failures[:1] if opening else []

    tests = sorted(_by_the_reference(reference, _distinct(chosen)), key=lambda test: test.lines)
    # Drop inputs whose line count shows that they are heavy. Verification will still run them.
    lightest_failure = next((test for test in tests if test.solved_input in light), None)
    tests = [
        test
        for test in tests
        if test.solved_input.graph or test.lines <= _HEAVY_LINES or test is lightest_failure
    ]

    @cache
    def reserve() -> list[BudgetedTest]:
        small = [
            own for case in by_size for own in case if own.characters <= _MAX_RESERVE_CHARACTERS
        ]
        return [roomy_test(own, tests) for own in _spread(small, _RESERVE) if _is_light(own)]

    sample = sorted(tests, key=lambda test: test.solved_input not in needed)[:_SAMPLE]
    sample.sort(key=lambda test: test.lines)
    totals = accumulate(test.lines for test in sample)
    sample = [
        test
        for index, (test, total) in enumerate(zip(sample, totals))
        if total <= _SAMPLE_LINES or index < _HEAVY_SAMPLE or test is lightest_failure
    ]
    return ScreeningSuite(sample, tests, _by_the_reference(reference, opening), reserve)


def roomy_test(solved_input: SolvedInput, tests: Sequence[BudgetedTest]) -> BudgetedTest:
    """Return a test for another input, with a limit that needs no run of the reference."""
    lines = max(test.lines for test in tests) + solved_input.characters * LINES_PER_CHARACTER
    return BudgetedTest(solved_input, 2 * lines)


def _spread(items: Sequence[T], count: int) -> list[T]:
    """Return at most this many of the items, evenly spaced."""
    count = min(count, len(items))
    return [items[index * len(items) // count] for index in range(count)]


def _is_light(solved_input: SolvedInput) -> bool:
    return solved_input.graph is None or solved_input.graph.is_small()


def _distinct(solved_inputs: Iterable[SolvedInput]) -> list[SolvedInput]:
    first: dict[str, SolvedInput] = {}
    for solved in solved_inputs:
        first.setdefault(repr(solved.args), solved)
    return list(first.values())


def _one_for_each_answer(runs: Sequence[Run]) -> Iterator[SolvedInput]:
    """Yield the smallest input for each of the simplest answers, such as 0, 1 and 2 steps."""
    smallest: dict[int, SolvedInput] = {}
    for run in sorted(runs, key=lambda run: run.solved_input.characters):
        size = run.expected if isinstance(run.expected, int) else repr(run.expected).count(",")
        smallest.setdefault(size, run.solved_input)
    return (smallest[size] for size in sorted(smallest)[:_ANSWERS])


def _by_the_reference(
    reference: CandidateRunner, solved_inputs: list[SolvedInput]
) -> list[BudgetedTest]:
    """Return a test for each input, with a line limit based on its size and on the reference."""
    if not solved_inputs:
        return []
    generous = [BudgetedTest(solved, _MAX_LINES) for solved in solved_inputs]
    tests = []
    for solved, run in reference.run([()], generous, max_runaways=len(generous))[0].items():
        steps = footprint(run.outcome).steps
        for_size = min(solved.characters * LINES_PER_CHARACTER, max(_USUAL_MAX_LINES, 30 * steps))
        tests.append(BudgetedTest(solved, min(_SPARE_LINES + for_size + 8 * steps, _MAX_LINES)))
    return tests


def with_room(
    observed: Observations, suite: ScreeningSuite, own: CandidateRunner
) -> ScreeningSuite:
    """Fit the suite to a solution that needs more lines, such as one that builds a graph."""
    found = _inputs_with_a_path_found(observed)
    returning = found | {repr(run.args) for run in observed.small_runs if run.is_right}
    ending = [test for test in suite.tests if repr(test.solved_input.args) in returning]
    [runs] = own.run([()], ending, max_runaways=_HEAVY_SAMPLE)
    finding = [run for run in runs.values() if repr(run.args) in found]
    if finding and all(run.outcome.exceeded_limit for run in finding):
        [runs] = own.run([()], [BudgetedTest(finding[0].solved_input, _MAX_LINES * 2)])
        extra = 2 * steps_run(runs.values())
        sample = [test._replace(lines=test.lines + extra) for test in suite.sample[:_HEAVY_SAMPLE]]
        return ScreeningSuite(sample, opening=suite.opening)
    too_heavy = {test.solved_input for test in ending} - {
        key for key, run in runs.items() if not run.outcome.exceeded_limit
    }
    steps = {key: footprint(run.outcome).steps for key, run in runs.items()}

    def widened(tests: Sequence[BudgetedTest]) -> list[BudgetedTest]:
        kept = [test for test in tests if test.solved_input not in too_heavy] or tests
        return [
            BudgetedTest(solved, max(lines, 2 * steps.get(solved, 0))) for solved, lines in kept
        ]

    return suite._replace(sample=widened(suite.sample), others=widened(suite.others))


def _inputs_with_a_path_found(observed: Observations) -> set[str]:
    """Return those inputs' reprs. A run that misses the goal may search far longer than its fix."""
    answer, runs = observed.kata.answer, [*observed.small_runs, *observed.failures[:1]]
    # If the kata has no answer for "no path", the code's own shows as one value in most runs.
    wrong = Counter(repr(run.value) for run in runs if run.status is Status.WRONG)
    return {
        repr(run.args)
        for run in runs
        if run.outcome.returned and answer.unwrap(run.value) != answer.no_path
        if wrong[repr(run.value)] <= len(runs) / 2
    }
