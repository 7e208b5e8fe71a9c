"""Lays out one kata's solve times against its limit, for an SVG."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from graders.practice.clock import day_of, duration_text
from graders.practice.history.facts import Attempt, Outcome
from graders.text import series

WIDTH, HEIGHT = 360, 170
LEFT, RIGHT, TOP, BOTTOM = 44, 350, 10, 146
MOST_POINTS = 40
TALLEST = 2.5  # times the limit: a forgotten attempt must not flatten all the others


class Point(NamedTuple):
    x: float
    y: float
    kind: str  # clean, aided or abandoned
    late: bool
    label: str


class Tick(NamedTuple):
    y: float
    label: str


@dataclass(frozen=True)
class Chart:
    points: list[Point]
    ticks: list[Tick]
    limit: Tick
    first_day: str
    last_day: str

    @property
    def trend(self) -> str:
        """The solves, as the points of a polyline."""
        return " ".join(f"{it.x},{it.y}" for it in self.points if it.kind != "abandoned")


def lay_out(ended: Sequence[Attempt], limit: float) -> Chart:
    """The latest attempts, evenly spaced, so that a burst on one day stays readable."""
    shown = ended[-MOST_POINTS:]
    slowest = max(attempt.final_seconds for attempt in shown)
    ceiling = min(max(1.25 * limit, 1.05 * slowest), TALLEST * limit)

    def height(seconds: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * min(seconds, ceiling) / ceiling, 1)

    step = (RIGHT - LEFT) / len(shown)
    points = [
        Point(
            round(LEFT + step * (index + 0.5), 1),
            height(attempt.final_seconds),
            _kind(attempt),
            attempt.final_seconds > limit,
            f"{day_of(attempt.started_at)}: {duration_text(attempt.final_seconds)}, "
            f"{outcome_text(attempt)}",
        )
        for index, attempt in enumerate(shown)
    ]
    marks = [share * limit for share in (0, 0.5, 1.5, 2) if share * limit <= ceiling]
    return Chart(
        points,
        ticks=[Tick(height(seconds), duration_text(seconds)) for seconds in marks],
        limit=Tick(height(limit), duration_text(limit)),
        first_day=str(day_of(shown[0].started_at)),
        last_day=str(day_of(shown[-1].started_at)),
    )


def outcome_text(attempt: Attempt) -> str:
    if attempt.outcome is Outcome.SOLVED and attempt.blemishes:
        return f"solved with {series(attempt.blemishes)}"
    return attempt.outcome.value


def _kind(attempt: Attempt) -> str:
    if attempt.outcome is Outcome.ABANDONED:
        return "abandoned"
    return "clean" if attempt.is_clean_solve else "aided"
