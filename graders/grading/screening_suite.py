"""Chooses the few inputs on which a candidate fix is tried first, and a line limit for each."""

from collections.abc import Sequence
from itertools import islice

from graders.catalog.base.cases import SolvedInput
from graders.catalog.base.kata import Kata
from graders.diagnosis.cost_model import LINES_PER_CHARACTER
from graders.diagnosis.observations import Observations
from graders.languages.registry import prepare_reference
from graders.repair.screening import BudgetedTest, CandidateRunner, ScreeningSuite, footprint

_SPARE_LINES = 2_000
_USUAL_MAX_LINES = 12_000
_MAX_LINES = 600_000
_HEAVY_LINES = 300_000
_FAILURES = 4


def build_screening_suite(
    observed: Observations,
    cases: Sequence[Sequence[SolvedInput]],
    runner: CandidateRunner,
    text: str,
) -> ScreeningSuite:
    """Return a suite of some failing inputs, and a small and a medium input from each test."""
    kata = observed.kata
    failures = [run.solved_input for run in observed.failures]
    light = (
        list(islice((solved for solved in failures if _is_light(kata, solved)), 40)) or failures[:2]
    )
    chosen = light[:2] + light[2:][:: max(len(light) // _FAILURES, 1)]
    for case in cases:
        by_size = sorted(case, key=lambda solved: solved.characters)
        chosen += [
            solved for solved in (by_size[0], by_size[len(case) // 3]) if _is_light(kata, solved)
        ]
    solved_inputs = list({repr(solved.args): solved for solved in chosen}.values())
    opening = [*map(kata.solved_input, observed.earlier_calls)]
    opening += failures[:1] if opening else []

    tests = _by_the_reference(kata, runner, solved_inputs + opening)
    suite = sorted(tests[: len(solved_inputs)], key=lambda test: test.lines)
    # Drop inputs whose line count shows that they are heavy. Verification will still run them.
    heavy = [
        test for test in suite if test.solved_input.graph is None and test.lines > _HEAVY_LINES
    ]
    failing = {repr(solved.args) for solved in light}
    lightest_failure = next(
        (test for test in suite if repr(test.solved_input.args) in failing), None
    )
    suite = [test for test in suite if test not in heavy or test is lightest_failure]
    return ScreeningSuite(_with_room(observed, suite, runner, text), tests[len(solved_inputs) :])


def _is_light(kata: Kata, solved_input: SolvedInput) -> bool:
    search = solved_input.graph
    return search is None or search.is_small()


def _by_the_reference(
    kata: Kata, runner: CandidateRunner, solved_inputs: list[SolvedInput]
) -> list[BudgetedTest]:
    """Return a test for each input, with a line limit based on its size and on the reference."""
    reference = prepare_reference(kata)
    texts, program = [reference.text], reference.program
    generous = [BudgetedTest(solved, _MAX_LINES) for solved in solved_inputs]
    tests = []
    for run in runner.run(texts, generous, max_runaways=len(solved_inputs), program=program)[0]:
        steps = footprint(run.outcome).steps
        for_size = min(
            run.solved_input.characters * LINES_PER_CHARACTER, max(_USUAL_MAX_LINES, 30 * steps)
        )
        tests.append(
            BudgetedTest(run.solved_input, min(_SPARE_LINES + for_size + 8 * steps, _MAX_LINES))
        )
    return tests


def _with_room(
    observed: Observations, tests: list[BudgetedTest], runner: CandidateRunner, text: str
) -> list[BudgetedTest]:
    """Raise the line limits for a solution that needs more, such as one that builds a graph."""
    ending, tried = tests, [*observed.small_runs, *observed.failures[:1]]
    if not all(run.outcome.returned for run in tried):
        known = {repr(run.args) for run in tried if run.outcome.returned}
        ending = [test for test in tests if repr(test.solved_input.args) in known]
    ending = [test._replace(lines=test.lines * 3) for test in ending]
    runs = runner.run([text], ending, max_runaways=4)[0]
    if runs and all(run.outcome.exceeded_limit for run in runs):
        first = runner.run([text], [ending[0]._replace(lines=_MAX_LINES * 2)])[0]
        own = footprint(first[0].outcome).steps
        return [test._replace(lines=test.lines + 2 * own) for test in tests[:6]]
    steps = {
        id(run.solved_input): footprint(run.outcome).steps for run in runs if run.outcome.returned
    }
    return [
        test._replace(lines=max(test.lines, 2 * steps.get(id(test.solved_input), 0)))
        for test in tests
    ]
