"""Finds valid large inputs: long ones from `generate`, and ones with values at the limits."""

import math
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from graders.inputs.base import Args
from graders.problems.oracle import Oracle, TimedInput
from graders.problems.values import integers_in, item_count, replaced, with_integers

# The first steps are short, for a reference that takes exponential time.
_SIZES = (10, 15, 20, 30, 50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000, 30_000, 100_000)
_MAX_CHARACTERS = 1_500_000  # of one input
_CAPPED = 100  # items. If two sizes give the same count above this, `generate` has a cap
_TRIES = 3  # for a valid input of one size
_AT_THE_LARGEST = 3  # inputs
_MAX_EXTREMES = 30
_MAX_UNANSWERED = 2  # each may cost the reference's whole time limit

# A solution may take this many times as long as the reference, and at least the minimum.
_MARGIN = 10
_MIN_SECONDS = 1.0


class SizeSeries(NamedTuple):
    """The inputs of rising size that the reference could answer."""

    steps: list[tuple[int, TimedInput]]  # each with the size that `generate` was asked for
    largest: list[TimedInput]  # several of the last size
    ending: str  # why there are no larger ones


def time_limit(inputs: Sequence[TimedInput]) -> float:
    """Return the target time for each of these inputs, in whole baseline seconds."""
    return max(_MIN_SECONDS, math.ceil(_MARGIN * max(timed.seconds for timed in inputs)))


def rising_sizes(oracle: Oracle, rng: Random) -> SizeSeries:
    """Ask `generate` for larger and larger inputs, until they are invalid or too slow to answer."""
    named = (limit for limit in oracle.definition.limits if _SIZES[0] < limit < _SIZES[-1])
    steps: list[tuple[int, TimedInput]] = []
    misses, ending = 0, ""
    for size in sorted({*_SIZES, *named}):
        args = _valid_input(oracle, rng, size)
        if args and steps and item_count(args) == item_count(steps[-1][1].known.args) > _CAPPED:
            ending = "`generate` makes no larger inputs"
            break
        if args and (timed := oracle.large(args)):
            steps.append((size, timed))
            misses, ending = 0, ""
        elif args:
            ending = f"the reference is too slow at size {size:,}"
            break
        else:
            misses, ending = misses + 1, ending or _why_none_is_valid(oracle, steps, size)
            if misses == 2:
                break
    # The reference may have been lucky with one input, as by finding its answer at the front.
    while steps:
        size, first = steps[-1]
        more = (_valid_input(oracle, rng, size) for _ in range(_AT_THE_LARGEST - 1))
        answers = [oracle.large(args) for args in more if args]
        if None not in answers:
            return SizeSeries(steps, [first, *filter(None, answers)], ending)
        ending = f"the reference is too slow at size {steps.pop()[0]:,}"
    return SizeSeries([], [], ending)


def _why_none_is_valid(oracle: Oracle, steps: Sequence[tuple[int, TimedInput]], size: int) -> str:
    """Tell a size that the constraints rule out, as they should, from a bug in `generate`."""
    if steps and steps[-1][0] in oracle.definition.limits:
        return "a limit that `is_valid` names"
    return f"`generate` made no valid input of size {size:,}"


def _valid_input(oracle: Oracle, rng: Random, size: int) -> Args | None:
    for _ in range(_TRIES):
        made = oracle.generated([(rng.getrandbits(32), size)], is_large=True)
        if not made or len(repr(made)) > _MAX_CHARACTERS:
            return None
        if all(oracle.validity(made, are_large=True)):
            return made[0]
    return None


def at_the_limits(oracle: Oracle, bases: Sequence[Args], rng: Random) -> list[Args]:
    """Return inputs in which numbers are as large, or as small, as `is_valid` allows.

    A number is a limit if it is valid and the next one is not. Where `is_valid` sets no limit, no
    huge number is tried: correct Java or C++ could overflow on it.
    """
    limits = [limit for limit in oracle.definition.limits if abs(limit) > 1]
    pairs = [
        pair
        for limit in limits
        for step in [1 if limit > 0 else -1]
        for edge in (limit, limit - step)
        for base in bases
        for pair in zip(_with_extreme(base, edge), _with_extreme(base, edge + step))
    ]
    inside, outside = (
        oracle.validity([pair[side] for pair in pairs], are_large=True) for side in (0, 1)
    )
    found = [pair[0] for pair, is_in, is_out in zip(pairs, inside, outside) if is_in and not is_out]
    distinct = oracle.valid(found)
    return rng.sample(distinct, min(len(distinct), _MAX_EXTREMES))


def _with_extreme(args: Args, extreme: int) -> Iterator[Args]:
    """Yield the input with the numbers of each argument, or of all, moved out to the extreme."""
    for position, value in enumerate(args):
        for changed in _moved_out(value, extreme):
            yield replaced(args, position, changed)
    yield from _moved_out(args, extreme)


def _moved_out(value: Args, extreme: int) -> Iterator[Args]:
    if numbers := integers_in(value):
        outermost = max(numbers) if extreme > 0 else min(numbers)
        yield with_integers(value, lambda number: extreme if number == outermost else number)
        yield with_integers(value, lambda number: number + extreme - outermost)


def answered(oracle: Oracle, inputs: Sequence[Args]) -> list[TimedInput]:
    """Return the inputs that the reference can answer. Give up after a few that it cannot."""
    found, unanswered = [], 0
    for args in inputs:
        if timed := oracle.large(args):
            found.append(timed)
        elif (unanswered := unanswered + 1) == _MAX_UNANSWERED:
            break
    return found
