"""Measures how a solution's work grows with its input.

Work is counted: lines run, plus list items that `in`, `index` and `remove` scan. That gives the
same figure on every run. Only a cost that the count misses, such as a copy, is timed.
"""

import math
from collections.abc import Callable, Collection, Iterator
from functools import cached_property
from typing import NamedTuple

from graders.catalog.base.cases import ScalingInputs
from graders.diagnosis.counter import NoEvidence
from graders.diagnosis.observations import Observations
from graders.diagnosis.prober import Prober
from graders.inputs.base import Args
from graders.record import Growth, HotLine, Verdict
from graders.sandbox.log import Work

SUPERLINEAR = 1.5  # the exponent halfway between N and N²
CLEARLY_QUADRATIC = 1.75
_BEYOND_QUADRATIC = 2.2
_CLEARLY_STEEPER = 0.45  # than the reference, as a difference of exponents
_ENOUGH_LINES = 40_000
_SCANS_PER_LINE = 20  # one traced line costs about as much as scanning this many list items
_ENOUGH_SECONDS = 0.12
_SECONDS_PER_LINE, _SECONDS_PER_SCAN = 0.05e-6, 0.012e-6  # untraced, on the baseline machine
_FITTED_POINTS = 3  # the largest sizes, where fixed costs matter least

Points = list[tuple[int, float]]


class Curve(NamedTuple):
    """A solution's work, or time, on inputs of one shape and increasing size."""

    scaling: ScalingInputs
    points: Points
    works: list[Work]
    unit: str = "steps"

    @property
    def exponent(self) -> float:
        return fit_exponent(self.points)

    @property
    def line_exponent(self) -> float:
        """Return k if the lines executed grow like N^k. Work inside list scans is not counted."""
        sizes = [size for size, _ in self.points]
        return fit_exponent([(n, work.total - work.scanned) for n, work in zip(sizes, self.works)])

    @property
    def is_exponential(self) -> bool:
        """Return whether the increase in lines run about doubles from one size to the next.

        List scans are left out. They are polynomial, but at small sizes they can double too.
        """
        if not self.scaling.may_explode:
            return False
        first, second, third = (work.total - work.scanned for work in self.works[-3:])
        doubles = third - second >= 1.8 * (second - first) > 0
        return doubles and third > max(20_000, 1.5 * second)

    @property
    def manner(self) -> str:
        """Return the words that complete "the work grows ..."."""
        return "exponentially" if self.is_exponential else rate_text(self.exponent)

    @property
    def is_steep(self) -> bool:
        """Return whether the work grows fast enough to explain a timeout."""
        return self.is_exponential if self.scaling.may_explode else self.exponent >= SUPERLINEAR

    @property
    def growth_text(self) -> str:
        """Return a sentence that compares the two largest sizes."""
        (small, less), (large, more) = self.points[-2:]
        measure = "work" if self.unit == "steps" else "time"
        sizes = f"from {small:,} to {large:,} {self.scaling.name}"
        return f"When the input grows {sizes}, your code takes {more / less:.1f}× the {measure}."

    def share_of(self, lines: Collection[int]) -> float:
        """Return the share of the work that these lines do, at the largest size."""
        work = self.works[-1]
        return sum(amount for line, amount in work.by_line.items() if line in lines) / work.total

    def forecast(self, size: int) -> float:
        """Predict the baseline machine's seconds at that size. Return 0 for near-linear work."""
        if self.scaling.may_explode:
            return math.inf if self.is_exponential else 0
        seconds = [
            (n, (work.total - work.scanned) * _SECONDS_PER_LINE + work.scanned * _SECONDS_PER_SCAN)
            for (n, _), work in zip(self.points, self.works)
        ]
        if self.exponent < SUPERLINEAR - 0.15:
            return 0
        largest, taken = seconds[-1]
        return taken * math.pow(size / largest, max(self.exponent, fit_exponent(seconds)))

    def steps_at(self, size: int) -> float:
        """Return the counted work that this curve predicts at a larger size."""
        largest, steps = self.points[-1]
        return steps * math.pow(size / largest, self.exponent)

    def hot_lines(self) -> tuple[HotLine, ...]:
        """Return up to three lines that each do a tenth of the work or more, costliest first."""
        work = self.works[-1]
        ranked = sorted(work.by_line.items(), key=lambda pair: -pair[1])[:3]
        shares = [HotLine(line, amount / work.total) for line, amount in ranked if amount]
        return tuple(hot for hot in shares if hot.share >= 0.1)


def rate_text(exponent: float) -> str:
    """Return the words that complete "the work grows ...", for work that fits N^exponent."""
    names = {1: "about linearly (like N)", 2: "about quadratically (like N²)"}
    is_close = abs(exponent - round(exponent)) <= 0.25
    return (is_close and names.get(round(exponent))) or f"like N^{exponent:.1f}"


def fit_exponent(points: Points) -> float:
    """Return the k for which the work best fits N^k: the least-squares slope on log axes."""
    logs = [(math.log(n), math.log(max(work, 1e-9))) for n, work in points[-_FITTED_POINTS:]]
    mean = sum(x for x, _ in logs) / len(logs)
    return sum((x - mean) * y for x, y in logs) / sum((x - mean) ** 2 for x, _ in logs)


class GrowthMeter:
    """Measures each of a solution's growth curves once, when it is first needed."""

    def __init__(self, observed: Observations, prober: Prober) -> None:
        self._observed = observed
        self._prober = prober
        self._counted: dict[str, Curve | None] = {}

    @property
    def usual(self) -> Curve | None:
        """Return the curve on the kata's main shape of input, which is often one long path."""
        return next(self._curves(lambda scaling: not scaling.may_explode), None)

    @property
    def dense(self) -> Curve | None:
        """Return the curve on inputs whose BFS levels are wide."""
        return next(self._curves(lambda scaling: scaling.is_dense), None)

    def grouped(self) -> Iterator[Curve]:
        """Yield the curves on inputs where many states share one group, such as a bus route."""
        return filter(None, self._curves(lambda scaling: scaling.is_grouped))

    def polynomial(self) -> Iterator[Curve]:
        """Yield the curves whose sizes double, the kata's main shape of input first."""
        return filter(None, self._curves(lambda scaling: not scaling.may_explode))

    @property
    def is_superlinear(self) -> bool:
        return self.usual is not None and self.usual.exponent >= SUPERLINEAR

    @property
    def exponential(self) -> Curve | None:
        curves = self._curves(lambda scaling: scaling.may_explode)
        return next((curve for curve in curves if curve and curve.is_exponential), None)

    @cached_property
    def timed(self) -> Curve | None:
        """Return a curve in seconds, if time grows superlinearly but counted work does not."""
        if self.usual is None or self.is_superlinear:
            return None
        scaling = self.usual.scaling
        points = _time_points(self._prober, scaling)
        if len(points) < 3 or points[-1][1] <= 0.05:
            return None
        if max(map(fit_exponent, (points, points[-2:]))) <= SUPERLINEAR + 0.1:
            return None
        # If the cost clearly dominates, half the size shows its line in a quarter of the time.
        is_clear = fit_exponent(points[-2:]) >= CLEARLY_QUADRATIC and points[-2][1] > 0.03
        work = self._prober.time_by_line(scaling.build(points[-2 if is_clear else -1][0]))
        return Curve(scaling, points, [work], "seconds")

    @cached_property
    def is_slow_where_paths_merge(self) -> bool:
        """Return whether any input that was too slow has two shortest paths to some state."""
        timeouts = [run for run in self._observed.small_runs if run.outcome.exceeded_limit]
        slow = [*timeouts[:3], *self._observed.large_failures]
        return any(
            len(parents) > 1
            for graph in filter(None, (run.graph for run in slow))
            for roots in (graph.starts, [] if graph.goal is None else [graph.goal])
            for layer in graph.layers(roots)
            for parents in layer.values()
        )

    @property
    def counted(self) -> list[Curve]:
        """Return the curves that have been counted so far."""
        return list(filter(None, self._counted.values()))

    def most_telling(self, *, may_time: bool) -> Curve | None:
        """Return the curve that best shows how the work grows, on inputs like any that was slow."""
        may_time = may_time or "timed" in vars(self)
        if family := self._observed.slow_family:
            similar = next(self._curves(lambda scaling: scaling.name == family), None)
            if may_time and similar is self.usual and self.timed:
                return self.timed
            return similar
        may_explode = not self._observed.large_failures or self.is_slow_where_paths_merge
        steep = (curve for curve in self.counted if curve.is_steep)
        polynomial = next((curve for curve in steep if not curve.scaling.may_explode), None)
        exponential = self.exponential if may_explode else None
        return exponential or (self.timed if may_time else None) or polynomial or self.usual

    def describe(self, *, is_explained: bool) -> Growth | None:
        """Compare the most telling curve with the reference's. If `is_explained`, time nothing.

        Return None for slow code whose curve is like the reference's, since that would mislead.
        """
        if not (curve := self.most_telling(may_time=not is_explained)):
            return None
        try:
            reference = self._reference_points(curve)
        except NoEvidence:
            return None
        exponent = fit_exponent(reference)
        is_steeper = curve.is_exponential or curve.exponent >= exponent + _CLEARLY_STEEPER
        if self._observed.verdict is Verdict.TOO_SLOW and not is_steeper:
            return None
        return Growth(
            f"Your running time grows {curve.manner}. The reference's grows {rate_text(exponent)}.",
            curve.scaling.name,
            curve.unit,
            round(curve.exponent, 2),
            curve.is_exponential,
            tuple(curve.points),
            round(exponent, 2),
            tuple(reference),
            curve.hot_lines(),
        )

    def _count(self, scaling: ScalingInputs) -> Curve | None:
        """Count a curve. On a board whose side grows, even quadratic work can look exponential."""
        curve = count_curve(self._prober.count, scaling)
        if not (curve and curve.is_exponential):
            return curve
        (small, less), _, (large, more) = curve.points[-3:]
        graphs = (self._observed.kata.graph(scaling.build(size)) for size in (small, large))
        fewer, most = (len(graph.parents()) if graph else 1 for graph in graphs)
        is_a_plane = 1.1 < fit_exponent([(small, fewer), (large, most)]) <= _BEYOND_QUADRATIC
        if not is_a_plane or more / less > (most / fewer) ** _BEYOND_QUADRATIC:
            return curve
        return curve._replace(scaling=scaling._replace(may_explode=False))

    def _curves(self, is_wanted: Callable[[ScalingInputs], bool]) -> Iterator[Curve | None]:
        for scaling in filter(is_wanted, self._observed.kata.scaling_inputs()):
            if scaling.name not in self._counted:
                self._counted[scaling.name] = self._count(scaling)
            yield self._counted[scaling.name]

    def _reference_points(self, curve: Curve) -> Points:
        inputs = [(size, curve.scaling.build(size)) for size, _ in curve.points]
        with self._prober.for_reference() as prober:
            if curve.unit == "steps":
                return [(size, prober.count(args).total) for size, args in inputs]
            return [(size, prober.seconds_for(args)) for size, args in inputs]


def count_curve(count: Callable[[Args], Work], scaling: ScalingInputs) -> Curve | None:
    """Count the work at increasing sizes. Return None if fewer than three sizes finish."""
    curve = Curve(scaling, [], [])
    for size in scaling.sizes:
        try:
            work = count(scaling.build(size))
        except NoEvidence:
            break
        curve.points.append((size, work.total))
        curve.works.append(work)
        effort = work.total - work.scanned + work.scanned / _SCANS_PER_LINE
        if len(curve.points) >= 3:
            # Exponential work may still be small beside the linear work, so look a little further.
            is_unsure = not curve.is_exponential if scaling.may_explode else len(curve.points) == 3
            if effort > _ENOUGH_LINES * (3 if is_unsure else 1):
                break
    return curve if len(curve.points) >= 3 and curve.works[-1].total else None


def _time_points(prober: Prober, scaling: ScalingInputs) -> Points:
    points: Points = []
    for size in scaling.sizes:
        args = scaling.build(size)
        try:
            seconds = prober.seconds_for(args)
            if seconds < _ENOUGH_SECONDS:  # a short sample is noisy
                seconds = min(seconds, prober.seconds_for(args))
        except NoEvidence:
            break
        points.append((size, seconds))
        if len(points) >= 3 and seconds > _enough_seconds(points):
            break
    return points


def _enough_seconds(points: Points) -> float:
    latest = fit_exponent(points[-2:])
    if min(latest, fit_exponent(points)) >= CLEARLY_QUADRATIC:
        return _ENOUGH_SECONDS / 2
    # A quadratic cost may still be small beside the linear work, so look a little further.
    return _ENOUGH_SECONDS * (5 if 1.2 < latest < CLEARLY_QUADRATIC else 1)
