"""Measures whether an edit brings code closer to passing, while other bugs still make it fail."""

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import islice
from math import fsum
from typing import Any

from graders.catalog.base.cases import SolvedInput
from graders.catalog.base.kata import Kata
from graders.judging import Run
from graders.record import Status
from graders.repair.screening import Runs, steps_run

Scores = dict[SolvedInput, float]  # from 0, for no answer, to 1, for the right one

_ANY_ANSWER = 0.25  # it found a path where there is one
_NEAR_ANSWER = 0.5  # added in proportion to the answer's similarity to the right one
_PAST_A_CRASH = 0.2
_MORE_WORK = 1.3  # above what one added test costs
_MAX_PARTS = 200  # of an answer, that are compared
_MIN_ANSWERS = 3  # different right answers, for which one reply shows that the code is constant


class Scorer:
    def __init__(self, kata: Kata) -> None:
        self._answer = kata.answer
        self._known: dict[tuple[SolvedInput, str], float] = {}  # most edits repeat an old answer

    def closeness(self, run: Run) -> float:
        """Score how close a run's answer is to the right one."""
        if run.status is not Status.WRONG or run.value is None:
            return 1.0 if run.is_right else 0.0
        key = run.solved_input, repr(run.value)
        if key not in self._known:
            given, right = self._answer.unwrap(run.value), self._answer.unwrap(run.expected)
            is_found = self._answer.no_path not in (given, right)
            self._known[key] = (
                _ANY_ANSWER + _NEAR_ANSWER * _similarity(given, right) if is_found else 0
            )
        return self._known[key]

    def scores(self, runs: Runs, before: Runs) -> Scores:
        """Score each run. Code that always gives the same answer is right only by luck."""
        answered = [run for run in runs.values() if run.outcome.returned and self.has_a_path(run)]
        scores = {
            key: max(
                self.closeness(run), _PAST_A_CRASH if _gets_further(before.get(key), run) else 0
            )
            for key, run in runs.items()
        }
        others = [run.value for run in runs.values() if not self.has_a_path(run)]
        is_constant = all(run.value == answered[0].value for run in answered)
        if answered and others and answered[0].value not in others:
            is_constant = False  # it does tell whether there is a path
        if is_constant and len({repr(run.expected) for run in answered}) >= _MIN_ANSWERS:
            scores |= {run.solved_input: 0.0 for run in answered}
        return scores

    def symptom(self, run: Run) -> Hashable:
        """Return how a run fails. Failures that differ in this often come from different bugs."""
        if run.status is Status.CRASHED:
            return _crash(run)
        return run.status, self.has_a_path(run), self.closeness(run) > 0

    def has_a_path(self, run: Run) -> bool:
        return bool(self._answer.unwrap(run.expected) != self._answer.no_path)


def progress(before: Scores, after: Scores) -> float:
    """Return the share of the distance to a perfect score that was covered, from 0 to 1."""
    old, new = fsum(before.values()), fsum(after.get(key, 0) for key in before)
    return (new - old) / (len(before) - old) if new > old else 0.0


def changes_course(before: Runs, after: Runs) -> bool:
    """Return whether some run now searches much further and ends, or ends where it did not."""
    return any(
        before[key].outcome.exceeded_limit
        or steps_run([run]) > _MORE_WORK * steps_run([before[key]])
        for key, run in after.items()
        if key in before and run.outcome.returned
    )


def _gets_further(before: Run | None, after: Run) -> bool:
    """Return whether a run gets past an earlier crash, even if it then fails in another way."""
    if before is None or before.status is not Status.CRASHED:
        return False
    is_later = steps_run([after]) > steps_run([before])
    return (is_later or before.outcome.has_overflowed) and _crash(before) != _crash(after)


def _crash(run: Run) -> Hashable:
    outcome = run.outcome
    return outcome.error, outcome.stack[-1].line if outcome.stack and not run.never_ends else None


def _similarity(given: Any, right: Any) -> float:
    if type(given) is int and type(right) is int:
        return 1 / (1 + abs(given - right))
    own, wanted = (Counter(islice(_parts(value), _MAX_PARTS)) for value in (given, right))
    return (own & wanted).total() / max((own | wanted).total(), 1)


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
