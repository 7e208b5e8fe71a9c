"""The rows of the history as values. They are tuples, because years of them load at once."""

from datetime import date
from enum import Enum
from typing import NamedTuple


class Outcome(str, Enum):
    RUNNING = "running"
    SOLVED = "solved"
    ABANDONED = "abandoned"


class EventKind(str, Enum):
    HINT = "hint"
    SOLUTION = "solution"
    RESTORE = "restore"
    PAUSE = "pause"
    RESUME = "resume"
    BLANK = "blank"  # a fresh stub was put in place


_AIDS = {
    EventKind.HINT: "a hint",
    EventKind.SOLUTION: "a look at the solution",
    EventKind.RESTORE: "restored code",
    EventKind.PAUSE: "a pause",
}


class Event(NamedTuple):
    at: float
    kind: str
    number: int | None


class Attempt(NamedTuple):
    id: int
    kata: str
    seed: int
    started_at: float
    countdown: float  # seconds, as is `par`
    par: float
    sitting_id: int | None
    ended_at: float | None
    outcome: Outcome
    submissions: int = 0
    warned: bool = False  # the last submission had a warning
    events: tuple[Event, ...] = ()
    ended_too_early: bool = False  # before it began, or before one of its own submissions

    def seconds(self, now: float) -> float:
        """Time on the clock, which stands still in a pause and once the attempt has ended."""
        end = now if self.ended_at is None else self.ended_at
        total, since, running = 0.0, self.started_at, True
        for event in self.events:
            if event.kind == EventKind.PAUSE and running:
                total, running = total + max(0.0, min(event.at, end) - since), False
            elif event.kind == EventKind.RESUME and not running:
                since, running = event.at, True
        return total + max(0.0, end - since) if running else total

    @property
    def final_seconds(self) -> float:
        """For an attempt that has ended."""
        return self.seconds(self.started_at)

    @property
    def is_paused(self) -> bool:
        switches = [it.kind for it in self.events if it.kind in (EventKind.PAUSE, EventKind.RESUME)]
        return self.outcome is Outcome.RUNNING and switches[-1:] == [EventKind.PAUSE]

    @property
    def hints(self) -> int:
        """How far down the hints the learner read."""
        steps = [event.number or 1 for event in self.events if event.kind == EventKind.HINT]
        return max(steps, default=0)

    @property
    def failed_submissions(self) -> int:
        return self.submissions - (self.outcome is Outcome.SOLVED)

    def had(self, kind: EventKind) -> bool:
        return any(event.kind == kind for event in self.events)

    @property
    def blemishes(self) -> list[str]:
        """All that keeps this attempt from mastery and from being a personal best."""
        aids = [text for kind, text in _AIDS.items() if self.had(kind)] if self.events else []
        aids += ["a clock that was set back"] * self.ended_too_early
        return [*aids, "a warning"] if self.warned and self.outcome is Outcome.SOLVED else aids

    @property
    def is_clean_solve(self) -> bool:
        return self.outcome is Outcome.SOLVED and not self.blemishes


class Grading(NamedTuple):
    at: float
    verdict: str
    digest: str


class Answer(NamedTuple):
    sitting_id: int
    at: float
    topic: str
    question: str
    typed: str
    seconds: float
    limit: float
    points: int
    points_needed: int
    points_possible: int
    self_assessed: bool

    @property
    def is_right(self) -> bool:
        return self.points >= self.points_needed

    @property
    def passes(self) -> bool:
        return self.is_right and self.seconds <= self.limit


class Round(NamedTuple):
    """The answers on one topic in one sitting, summed up."""

    topic: str
    at: float
    asked: int
    right: int
    passed: int  # right, and in time
    slowest: float
    self_assessed: bool


class Sitting(NamedTuple):
    id: int
    started_at: float
    finished_at: float | None


class FaultCount(NamedTuple):
    id: str
    times: int
    last_at: float
    katas: tuple[str, ...]


class InterviewDate(NamedTuple):
    day: date
    set_at: float
