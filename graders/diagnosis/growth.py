"""Measures how a solution's work grows with its input.

Work is counted: lines run, plus list items that `in`, `index` and `remove` go through. That gives
the same figure on every run. Only a cost that hides from the count, such as a copy, is timed.
"""

import math
from typing import NamedTuple

from graders.catalog.base.kata import Args, Scaling
from graders.diagnosis.lab import Lab, NoEvidence
from graders.record import Growth, HotLine
from graders.sandbox.entry import require_entry
from graders.sandbox.messages import Measure
from graders.sandbox.observers.log import Work
from graders.sandbox.program import compile_program
from graders.sandbox.source import read_source
from graders.sandbox.supervisor import Sandbox

SUPERLINEAR = 1.5  # halfway between N and N²
_ENOUGH_LINES = 80_000
_MOST_LINES = 1_000_000
_SCANS_PER_LINE = 20  # what a line costs while it is traced, in list items
_ENOUGH_SECONDS = 0.12
_FITTED_POINTS = 3  # the largest sizes, where fixed costs matter least

Points = list[tuple[int, float]]


class Curve(NamedTuple):
    scaling: Scaling
    points: Points
    works: list[Work]
    unit: str = "steps"

    @property
    def exponent(self) -> float:
        return fit_exponent(self.points)

    @property
    def line_exponent(self) -> float:
        """Of the lines alone, without what they scan."""
        sizes = [size for size, _ in self.points]
        return fit_exponent([(n, work.total - work.scanned) for n, work in zip(sizes, self.works)])

    @property
    def is_exponential(self) -> bool:
        """Over even steps, a polynomial's increments grow ever more slowly. These keep doubling."""
        (_, first), (_, second), (_, third) = self.points[-3:]
        doubles = third - second >= 1.8 * (second - first) > 0
        return self.scaling.may_explode and doubles and third > 20_000

    def hot_lines(self) -> tuple[HotLine, ...]:
        work = self.works[-1]
        ranked = sorted(work.by_line.items(), key=lambda pair: -pair[1])[:3]
        shares = [HotLine(line, amount / work.total) for line, amount in ranked if amount]
        return tuple(hot for hot in shares if hot.share >= 0.1)


def fit_exponent(points: Points) -> float:
    """The least-squares slope on log axes."""
    logs = [(math.log(n), math.log(max(work, 1e-9))) for n, work in points[-_FITTED_POINTS:]]
    mean = sum(x for x, _ in logs) / len(logs)
    return sum((x - mean) * y for x, y in logs) / sum((x - mean) ** 2 for x, _ in logs)


def count_work(lab: Lab, args: Args, sandbox: Sandbox | None = None) -> Work:
    outcome = (sandbox or lab.hooked).run(
        [args], lab.load_limits, reload=True, observe=Measure(_MOST_LINES)
    )[-1]
    if not outcome.returned:
        raise NoEvidence
    work: Work = outcome.observed
    return work


def counted_curve(lab: Lab, scaling: Scaling) -> Curve | None:
    if scaling.name not in lab.curves:
        lab.curves[scaling.name] = _count(lab, lab.hooked, scaling)
    curve: Curve | None = lab.curves[scaling.name]
    return curve


def usual_curve(lab: Lab) -> Curve | None:
    return next((counted_curve(lab, scaling) for scaling in lab.kata.scalings()), None)


def is_superlinear(lab: Lab) -> bool:
    curve = usual_curve(lab)
    return curve is not None and curve.exponent >= SUPERLINEAR


def exploding_curve(lab: Lab) -> Curve | None:
    curves = (counted_curve(lab, it) for it in lab.kata.scalings() if it.may_explode)
    return next((curve for curve in curves if curve and curve.is_exponential), None)


def hidden_curve(lab: Lab) -> Curve | None:
    """A timed curve, if time grows faster than the counted work does."""
    counted = usual_curve(lab)
    if counted is None or counted.exponent >= SUPERLINEAR:
        return None
    if "timed" not in lab.curves:
        lab.curves["timed"] = None
        points = _time(lab, lab.sandbox, counted.scaling)
        if len(points) >= 3 and points[-1][1] > 0.05 and fit_exponent(points) > SUPERLINEAR + 0.1:
            args = counted.scaling.build(points[-1][0])
            timed = Measure(_MOST_LINES, by_time=True)
            outcome = lab.sandbox.run([args], lab.load_limits, reload=True, observe=timed)[-1]
            work = outcome.observed or Work({}, {})
            lab.curves["timed"] = Curve(counted.scaling, points, [work], "seconds")
    curve: Curve | None = lab.curves["timed"]
    return curve


def fails_where_routes_fork(lab: Lab) -> bool:
    """Whether any input that was too slow has two shortest routes to some state."""
    if "forks" not in lab.curves:
        slow = [run for run in lab.survey if run.outcome.ran_away][:3] + lab.load_failures
        searches = filter(None, (lab.kata.search(run.args) for run in slow))
        lab.curves["forks"] = any(
            len(parents) > 1
            for search in searches
            for root in (search.start, search.goal)
            for layer in search.layers(root)
            for parents in layer.values()
        )
    return bool(lab.curves["forks"])


def describe_growth(lab: Lab) -> Growth | None:
    may_explode = not lab.load_failures or fails_where_routes_fork(lab)
    needs_clock = "timed" in lab.curves or not lab.is_explained
    curve = (
        (may_explode and exploding_curve(lab))
        or (needs_clock and hidden_curve(lab))
        or usual_curve(lab)
    )
    if not curve:
        return None
    reference = _reference_points(lab, curve)
    theirs = fit_exponent(reference)
    yours = "exponentially" if curve.is_exponential else f"about as N^{curve.exponent:.1f}"
    return Growth(
        f"Your time grows {yours}; the reference's as N^{theirs:.1f}.",
        curve.scaling.name,
        curve.unit,
        round(curve.exponent, 2),
        curve.is_exponential,
        tuple(curve.points),
        round(theirs, 2),
        tuple(reference),
        curve.hot_lines(),
    )


def _count(lab: Lab, sandbox: Sandbox, scaling: Scaling) -> Curve | None:
    curve = Curve(scaling, [], [])
    for size in scaling.sizes:
        try:
            work = count_work(lab, scaling.build(size), sandbox)
        except NoEvidence:
            break
        curve.points.append((size, work.total))
        curve.works.append(work)
        effort = work.total - work.scanned + work.scanned / _SCANS_PER_LINE
        if len(curve.points) >= 3:
            # An explosion may only just be rising above the work that grows evenly.
            is_open = not curve.is_exponential if scaling.may_explode else len(curve.points) == 3
            if effort > _ENOUGH_LINES * (3 if is_open else 1):
                break
    return curve if len(curve.points) >= 3 and curve.works[-1].total else None


def _time(lab: Lab, sandbox: Sandbox, scaling: Scaling) -> Points:
    points: Points = []
    for size in scaling.sizes:
        outcomes = sandbox.run([scaling.build(size)] * 2, lab.load_limits, reload=True)
        if not outcomes[-1].returned:
            break
        points.append((size, min(outcome.seconds for outcome in outcomes)))
        if points[-1][1] > _ENOUGH_SECONDS and len(points) >= 3:
            break
    return points


def _reference_points(lab: Lab, curve: Curve) -> Points:
    source, signature = read_source(lab.kata.reference), lab.kata.signature
    is_counted = curve.unit == "steps"
    program = compile_program(
        source, require_entry(source, signature), signature, hooked=is_counted
    )
    scaling = curve.scaling._replace(sizes=[size for size, _ in curve.points])
    with lab.sandbox.twin(program) as sandbox:
        if not is_counted:
            return _time(lab, sandbox, scaling)
        return [(n, count_work(lab, scaling.build(n), sandbox).total) for n in scaling.sizes]
