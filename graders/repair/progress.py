"""Measures whether an edit brings code closer to passing, while other bugs still make it fail."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import islice
from math import fsum
from typing import Any

from graders.catalog.base.kata import Kata
from graders.judging import Run
from graders.record import Status
from graders.repair.screening import BudgetedTest, Runs, footprint

# A run scores from 0, for no answer, to 1, for the right one.
_ANY_ANSWER = 0.25  # it found a path where there is one
_NEAR_ANSWER = 0.5  # added in proportion to the answer's similarity to the right one
_PAST_A_CRASH = 0.2
_MAX_PARTS = 200  # of an answer, that are compared
_MIN_ANSWERS = 3  # different right answers, for which one reply shows that the code is constant


def closeness(kata: Kata, run: Run | None) -> float:
    """Score from 0 to 1 how close a run's answer is to the right one."""
    if run and run.is_right:
        return 1.0
    if run is None or run.status is not Status.WRONG or run.value is None:
        return 0.0
    given, right = kata.answer.unwrap(run.value), kata.answer.unwrap(run.expected)
    if kata.answer.no_path in (given, right):
        return 0.0
    if type(given) is int and type(right) is int:
        return _ANY_ANSWER + _NEAR_ANSWER / (1 + abs(given - right))
    own, wanted = (Counter(islice(_parts(value), _MAX_PARTS)) for value in (given, right))
    return _ANY_ANSWER + _NEAR_ANSWER * (own & wanted).total() / max((own | wanted).total(), 1)


def scores(kata: Kata, runs: Runs, before: Runs, tests: Sequence[BudgetedTest]) -> list[float]:
    """Score the run of each test. Code that always gives the same answer is right only by luck."""
    answered = [run for run in runs.values() if run.outcome.returned and has_a_path(kata, run)]
    is_constant = (
        len({repr(run.expected) for run in answered}) >= _MIN_ANSWERS
        and len({repr(run.value) for run in answered}) == 1
    )

    def score(run: Run | None) -> float:
        if run is None or (is_constant and has_a_path(kata, run)):
            return 0.0
        is_further = gets_further(before.get(run.solved_input), run)
        return max(closeness(kata, run), _PAST_A_CRASH if is_further else 0.0)

    return [score(runs.get(test.solved_input)) for test in tests]


def progress(kata: Kata, before: Runs, after: Runs, tests: Sequence[BudgetedTest]) -> float:
    """Return the share of the distance to passing these tests that was covered, from 0 to 1."""
    old, new = (fsum(scores(kata, runs, before, tests)) for runs in (before, after))
    return (new - old) / (len(tests) - old) if new > old else 0.0


def gets_further(before: Run | None, after: Run) -> bool:
    """Return whether a run gets past an earlier crash, even if it then fails in another way."""
    if before is None or before.status is not Status.CRASHED:
        return False
    is_later = footprint(after.outcome).steps > footprint(before.outcome).steps
    return is_later and _crash(before) != _crash(after)


def symptom(kata: Kata, run: Run) -> Hashable:
    """Return how a run fails. Failures that differ in this often come from different bugs."""
    if run.status is Status.CRASHED:
        return _crash(run)
    return run.status, has_a_path(kata, run), closeness(kata, run) > 0


def has_a_path(kata: Kata, run: Run) -> bool:
    return bool(kata.answer.unwrap(run.expected) != kata.answer.no_path)


def _crash(run: Run) -> Hashable:
    return run.outcome.error, run.outcome.stack[-1].line if run.outcome.stack else None


def _parts(value: Any, place: Hashable = None) -> Iterator[Hashable]:
    """Yield each item of a nested answer twice: alone, and with its key or innermost index."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _parts(item, repr(key))
    elif isinstance(value, (list, tuple, set)):
        for index, item in enumerate(sorted(value, key=repr) if type(value) is set else value):
            yield from _parts(item, place if isinstance(place, str) else index)
    else:
        yield from (repr(value), (place, repr(value)))
