"""Places measured growth on log axes, where a power law is a line whose slope is its exponent."""

from collections.abc import Sequence
from math import ceil, floor, isfinite, log10
from typing import NamedTuple

from graders.record import Growth

WIDTH, HEIGHT = 520, 300
LEFT, RIGHT, TOP, BOTTOM = 62, 500, 14, 250
MOST_TICKS = 7

_COUNT_UNITS = ((1e9, "G"), (1e6, "M"), (1e3, "k"), (1, ""))
_TIME_UNITS = ((1, " s"), (1e-3, " ms"), (1e-6, " µs"))


class Tick(NamedTuple):
    at: float
    label: str


class Dot(NamedTuple):
    x: float
    y: float
    label: str


class Chart(NamedTuple):
    yours: list[Dot]
    reference: list[Dot]
    x_ticks: list[Tick]
    y_ticks: list[Tick]
    size: tuple[int, int] = (WIDTH, HEIGHT)
    frame: tuple[int, int, int, int] = (LEFT, RIGHT, TOP, BOTTOM)


class _LogAxis:
    def __init__(self, values: Sequence[float], start: int, end: int) -> None:
        low, high = log10(min(values)), log10(max(values))
        padding = max((high - low) * 0.06, 0.05)
        self.low, self.high = low - padding, high + padding
        self.start, self.end = start, end

    def place(self, value: float) -> float:
        share = (log10(value) - self.low) / (self.high - self.low)
        return round(self.start + share * (self.end - self.start), 1)

    def round_values(self) -> list[float]:
        """Powers of ten, with values between them where the axis is short."""
        decades = range(floor(self.low), ceil(self.high) + 1)
        for multiples in ((1,), (1, 2, 5), range(1, 10)):
            values = [multiple * 10.0**decade for decade in decades for multiple in multiples]
            values = [value for value in values if self.low <= log10(value) <= self.high]
            if len(values) >= 3:
                break
        return values[:: ceil(len(values) / MOST_TICKS) or 1]


def plot(growth: Growth) -> Chart | None:
    """None if there is no point that a log axis can hold."""
    yours, reference = (
        [(size, work) for size, work in points if size > 0 and work > 0 and isfinite(work)]
        for points in (growth.points, growth.reference_points)
    )
    if not yours:
        return None
    across = _LogAxis([size for size, _ in yours + reference], LEFT, RIGHT)
    up = _LogAxis([work for _, work in yours + reference], BOTTOM, TOP)
    is_time = growth.unit == "seconds"

    def dot(size: int, work: float) -> Dot:
        amount = duration(work) if is_time else f"{work:,.0f} {growth.unit}"
        return Dot(across.place(size), up.place(work), f"N = {size:,}: {amount}")

    return Chart(
        [dot(*point) for point in yours],
        [dot(*point) for point in reference],
        [Tick(across.place(size), _count(size)) for size in across.round_values()],
        [Tick(up.place(w), duration(w) if is_time else _count(w)) for w in up.round_values()],
    )


def duration(seconds: float) -> str:
    return _scaled(seconds, _TIME_UNITS) if seconds else "0 ms"


def _count(value: float) -> str:
    return _scaled(value, _COUNT_UNITS)


def _scaled(value: float, units: Sequence[tuple[float, str]]) -> str:
    value = float(f"{value:.2g}")
    size, suffix = next((unit for unit in units if value >= unit[0]), units[-1])
    return f"{value / size:g}{suffix}"
