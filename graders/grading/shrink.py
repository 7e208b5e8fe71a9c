"""Shrinks a failing input greedily, keeping it valid and failing in the same way."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from graders.catalog.base.kata import Kata
from graders.diagnosis.counter import NoEvidence
from graders.diagnosis.prober import Prober
from graders.inputs.base import Args, sublists
from graders.judging import Run
from graders.sandbox.calibration import multiplier

_STARTS = 3  # shrinking is greedy, so a second start may get further than the first
_MAX_CANDIDATES = 1_500
_SECONDS = 0.7  # the budget, in the cost model's seconds
_SECONDS_FOR_MORE_STARTS = 0.15  # a failure that is slower to shrink ends alike from any start


class ShrunkFailure(NamedTuple):
    run: Run
    earlier_calls: tuple[Args, ...] = ()  # the input fails only after these


def size(kata: Kata, args: Args) -> tuple[int, str]:
    """Return a sort key that puts simpler inputs first."""
    return kata.inputs.weight(args), repr(args)


def shrink(kata: Kata, args: Args, still_fails: Callable[[Args], bool]) -> Args:
    """Return a simpler input that still fails. `still_fails` may raise NoEvidence to stop early.

    After each success, the search resumes at the same position in the list of candidates. Those
    before that position have just been refused in much the same form, so they are tried last.
    """
    tried: set[str] = set()
    current, has_shrunk, position = size(kata, args), True, 0
    with suppress(NoEvidence):
        while has_shrunk and len(tried) < _MAX_CANDIDATES:
            has_shrunk = False
            candidates = enumerate(kata.inputs.shrink_candidates(args, kata.graph))
            refused = list(islice(candidates, position))
            for index, candidate in chain(candidates, refused):
                key = size(kata, candidate)
                if key < current and key[1] not in tried and kata.inputs.is_legal(candidate):
                    tried.add(key[1])
                    if has_shrunk := still_fails(candidate):
                        args, current, position = candidate, key, index
                        break
    return args


def shrink_failure(
    kata: Kata, prober: Prober, failures: Sequence[Run], history: Sequence[Run]
) -> ShrunkFailure:
    """Minimize the input of one of `failures`, which all failed in the same way.

    `history` is every run of the small tests, in case the failure depends on an earlier call.
    """
    if failures[0].outcome.was_stuck:  # each attempt would cost a wait and a new worker
        return ShrunkFailure(failures[0])
    by_size = sorted(failures, key=lambda run: size(kata, run.args))
    by_size[0] = _shrink_by_answer(kata, prober, by_size[0])
    found = ShrunkFailure(by_size[0])
    prober.set_budget(_SECONDS * multiplier())
    enough = prober.spent + _SECONDS_FOR_MORE_STARTS
    with suppress(NoEvidence):
        alone = (run for run in by_size[: 2 * _STARTS] if prober.run(run.args).status is run.status)
        for starts, start in enumerate(alone, 1):
            run = _shrink_run(kata, prober, start)
            if starts == 1 or size(kata, run.args) < size(kata, found.run.args):
                found = ShrunkFailure(run)
            if starts == _STARTS or run.outcome.exceeded_limit or prober.spent > enough:
                break
        if prober.run(found.run.args).is_right:
            return _find_earlier_calls(kata, prober, failures[0], by_size, history)
    if (
        found.run.outcome.exceeded_limit
        and found.run.args != failures[0].args  # else its time would be spent twice for nothing
        and not prober.run_with_full_limits(found.run.args).outcome.exceeded_limit
    ):
        # It was only slow, and a short limit had made that look like a failure.
        return ShrunkFailure(failures[0])
    return found


def _shrink_by_answer(kata: Kata, prober: Prober, run: Run) -> Run:
    """Keep only the part of the input that the expected and actual answers mention.

    This is done outside the time budget, which one call on a whole dictionary would use up.
    """
    smaller = kata.inputs.shrink_by_answer(run.args, run.expected, run.value)
    retries = map(prober.run, filter(kata.inputs.is_legal, smaller))
    return next((retry for retry in retries if retry.status is run.status), run)


def _shrink_run(kata: Kata, prober: Prober, start: Run, times: int = 1) -> Run:
    """Shrink a run's input. Each input is called `times` times, and the last call counts."""
    runs = {size(kata, start.args): start}

    def still_fails(args: Args) -> bool:
        run = runs[size(kata, args)] = prober.run(args, earlier=(args,) * (times - 1))
        return run.status is start.status

    return runs[size(kata, shrink(kata, start.args, still_fails))]


def _find_earlier_calls(
    kata: Kata, prober: Prober, first: Run, by_size: Sequence[Run], history: Sequence[Run]
) -> ShrunkFailure:
    """Find the earlier calls that make an input fail, when it passes on its own."""
    for run in by_size[:15]:
        twice = prober.run(run.args, earlier=(run.args,))
        if twice.status is run.status and prober.run(run.args).is_right:
            shrunk = _shrink_run(kata, prober, twice, times=2)
            twice = shrunk if prober.run(shrunk.args).is_right else twice
            return ShrunkFailure(twice, (twice.args,))

    def fails_after(earlier: Sequence[Args]) -> bool:
        return prober.run(first.args, earlier=earlier).status is first.status

    prober.set_budget(_SECONDS * multiplier())
    position = next((i for i, run in enumerate(history) if run is first), 0)
    earlier = [run.args for run in history[:position] if run.outcome.returned]
    if not fails_after(earlier):  # perhaps it behaves at random
        return ShrunkFailure(by_size[0])
    while fewer := next(filter(fails_after, sublists(earlier)), None):
        earlier = fewer
    return ShrunkFailure(first, tuple(earlier))
