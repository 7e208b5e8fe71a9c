"""The limits that a solution runs under. Constants are in the baseline machine's seconds."""

from collections.abc import Sequence
from typing import NamedTuple

from graders.catalog.base.kata import Kata
from graders.judging import Run
from graders.sandbox.calibration import MachineSpeed
from graders.sandbox.messages import MAX_DEPTH, Limits

GRACE = 1.5  # a large test's limit, as a multiple of the target time that the catalog gives it

# These fail no solution. One that is slow on every input only gets fewer inputs.
SMALL_CASE_SECONDS = 3.0
ALL_SMALL_CASES_SECONDS = 12.0
LATE_CASE_SECONDS = 0.3  # for each test after that

# CPU time for one step of the diagnosis. Only a backstop: counted budgets end a step far sooner.
STEP_SECONDS = 20.0
REPAIR_SECONDS = 60.0  # it also runs every hidden test on each likely fix

_PROBING_SECONDS = 1.5
_SCREENING_SECONDS = 0.3  # only a backstop: candidate fixes are stopped by a count of their lines


class CaseLimits(NamedTuple):
    """Makes the limits for each kind of call, for one kata on this machine."""

    kata: Kata
    speed: MachineSpeed

    def small(self) -> Limits:
        own = self.kata.resource_limits
        seconds = self.speed.limit(own.small_seconds)
        return Limits(
            seconds, idle_seconds=self.speed.multiplier, depth=own.small_depth, lookups=own.lookups
        )

    def large(self, seconds: float) -> Limits:
        """Return the limits for a large input that may take this much CPU time."""
        own = self.kata.resource_limits
        return Limits(
            seconds,
            idle_seconds=2 * self.speed.multiplier,
            depth=MAX_DEPTH,
            is_large=True,
            max_values=3_000_000,
            lookups=own.lookups,
            setup_seconds=self.speed.limit(own.setup_seconds) if own.setup_seconds else 0,
        )

    def short(self, runs: Sequence[Run]) -> Limits:
        """Return tighter limits for the diagnosis: ten times the 90th percentile of these runs."""
        usual = self.small()
        times = sorted(run.outcome.seconds for run in runs if run.outcome.returned) or [0]
        seconds = max(0.05 * self.speed.slowness, 10 * times[len(times) * 9 // 10])
        return usual._replace(seconds=min(seconds, usual.seconds), idle_seconds=0.05)

    def screening(self) -> Limits:
        """Return the limits for a first quick try of a candidate fix."""
        seconds = self.speed.limit(_SCREENING_SECONDS)
        return self.small()._replace(seconds=seconds, idle_seconds=0.02, depth=600)

    def probing(self) -> Limits:
        """Return the limits for a measurement. A small KATA_TIME_SCALE does not shorten them."""
        return self.large(self.speed.generous_limit(_PROBING_SECONDS))
