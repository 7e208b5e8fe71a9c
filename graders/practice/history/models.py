"""The records stored in the history. They are tuples, so that years of them load quickly."""

from datetime import date
from enum import Enum
from typing import NamedTuple

FALSE_START_SECONDS = 30


class AttemptOutcome(str, Enum):
    RUNNING = "running"
    SOLVED = "solved"
    ABANDONED = "abandoned"


class Mode(str, Enum):
    PRACTICE = "practice"
    EXAM = "exam"
    FOLLOW_UP = "follow-up"  # an exam that starts from the learner's answer to another kata
    FIND_BUG = "find-bug"

    @property
    def is_exam(self) -> bool:
        return self in (Mode.EXAM, Mode.FOLLOW_UP)

    @property
    def starts_blank(self) -> bool:
        """Whether it starts from a stub. Only these modes count for mastery and reviews."""
        return self in (Mode.PRACTICE, Mode.EXAM)


class EventKind(str, Enum):
    HINT = "hint"
    SOLUTION = "solution"
    RESTORE = "restore"
    TRACE = "trace"
    PYTEST = "pytest"
    OTHER_FILE = "other file"
    EARLIER_CODE = "earlier code"
    NOTES = "notes"
    PAUSE = "pause"
    RESUME = "resume"
    BLANK = "blank"  # a fresh stub was put in place


_HELP_TEXTS = {
    EventKind.HINT: "a hint",
    EventKind.SOLUTION: "a look at the solution",
    EventKind.RESTORE: "restored code",
    EventKind.TRACE: "a trace",
    EventKind.PYTEST: "a pytest run",
    EventKind.OTHER_FILE: "a grading of another file",
    EventKind.EARLIER_CODE: "a look at earlier code",
    EventKind.NOTES: "a look at your notes",
    EventKind.PAUSE: "a pause",
}


class AttemptEvent(NamedTuple):
    at: float
    kind: str
    number: int | None


class Attempt(NamedTuple):
    """One timed attempt at a kata: practice, an exam, a follow-up or a bug hunt."""

    id: int
    kata: str
    seed: int
    started_at: float
    countdown: float  # in seconds
    kata_target_seconds: float
    sitting_id: int | None
    ended_at: float | None
    outcome: AttemptOutcome
    submissions: int = 0
    warned: bool = False  # the last submission had a warning
    events: tuple[AttemptEvent, ...] = ()
    ended_too_early: bool = False  # before it began, or before one of its own submissions
    mode: Mode = Mode.PRACTICE
    language: str = "python"
    may_run: bool = True  # false in an interview with --no-run, which allows one submission

    def seconds(self, now: float) -> float:
        """Return the elapsed seconds, not counting pauses or any time after the end."""
        end = now if self.ended_at is None else self.ended_at
        total, since, running = 0.0, self.started_at, True
        for event in self.events:
            if event.kind == EventKind.PAUSE and running:
                total, running = total + max(0.0, min(event.at, end) - since), False
            elif event.kind == EventKind.RESUME and not running:
                since, running = event.at, True
        return total + max(0.0, end - since) if running else total

    @property
    def target_seconds(self) -> float:
        """The time to beat: the kata's target time, or the countdown of a bug hunt or follow-up."""
        return self.kata_target_seconds if self.mode.starts_blank else self.countdown

    @property
    def final_seconds(self) -> float:
        """The elapsed seconds of an attempt that has ended."""
        return self.seconds(self.started_at)

    @property
    def is_paused(self) -> bool:
        switches = [
            event.kind for event in self.events if event.kind in (EventKind.PAUSE, EventKind.RESUME)
        ]
        return self.outcome is AttemptOutcome.RUNNING and switches[-1:] == [EventKind.PAUSE]

    @property
    def hints(self) -> int:
        """How many hints were taken. A general hint counts for all those before it."""
        numbers = [event.number or 1 for event in self.events if event.kind == EventKind.HINT]
        return max([len(numbers), *numbers])

    @property
    def is_false_start(self) -> bool:
        """Whether it was abandoned within seconds, with no submission and no help."""
        is_untouched = self.outcome is AttemptOutcome.ABANDONED and not (
            self.submissions or self.events
        )
        return is_untouched and self.final_seconds < FALSE_START_SECONDS

    @property
    def failed_submissions(self) -> int:
        return self.submissions - 1 if self.outcome is AttemptOutcome.SOLVED else self.submissions

    def had(self, kind: EventKind) -> bool:
        return any(event.kind == kind for event in self.events)

    @property
    def help_used(self) -> list[str]:
        return [text for kind, text in _HELP_TEXTS.items() if self.had(kind)] if self.events else []

    @property
    def disqualifiers(self) -> list[str]:
        """The reasons why this attempt cannot count for mastery or as a personal best."""
        reasons = self.help_used
        if self.ended_too_early:
            reasons.append("a clock that was set back")
        if self.warned and self.outcome is AttemptOutcome.SOLVED:
            reasons.append("a warning")
        return reasons

    @property
    def can_earn_mastery(self) -> bool:
        return self.mode.starts_blank and not self.disqualifiers

    @property
    def is_clean_solve(self) -> bool:
        """Whether it was solved from a stub with no help, pause or warning."""
        return self.outcome is AttemptOutcome.SOLVED and self.can_earn_mastery


class HintsRead(NamedTuple):
    number: int = 0  # of the last general hint
    keys: frozenset[str] = frozenset()  # of the hints about the learner's own lines


class PlantedBug(NamedTuple):
    """The bug of a bug hunt, with what the summary shows about it."""

    digest: str
    line: int
    origin: str
    diff: str
    failure: str


class Grading(NamedTuple):
    at: float
    verdict: str
    digest: str


class PastFinding(NamedTuple):
    """A finding in the log. History format 1 stored only `id` and `severity`."""

    id: str
    severity: str
    line: int | None
    code: str | None
    message: str | None


class PastSubmission(NamedTuple):
    kata: str
    number: int  # within the kata; importing older submissions increases it
    at: float
    attempt_id: int | None
    verdict: str
    language: str
    file: str | None  # in the kata's folder of the log; format 1 kept no code
    mode: str | None  # of its attempt
    failure: str
    findings: tuple[PastFinding, ...]


class BugLocation(NamedTuple):
    kata: str
    number: int  # of the submission
    line: int
    code: str


class Note(NamedTuple):
    at: float
    text: str


class QuizReply(NamedTuple):
    typed: str
    seconds: float


class QuestionRecord(NamedTuple):
    topic: str
    last_at: float
    streak: int  # the number of days on which it was passed since the last miss


class QuizAnswer(NamedTuple):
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
    """A summary of the answers on one topic in one quiz or interview."""

    topic: str
    at: float
    asked: int
    right: int
    passed: int  # correct and on time
    slowest: float
    self_assessed: bool


class Sitting(NamedTuple):
    """One quiz or mock interview."""

    id: int
    started_at: float
    finished_at: float | None
    kata: str | None = None  # an interview's problem
    language: str | None = None  # None if the learner was not asked
    may_run: bool = True
    discarded_at: float | None = None

    @property
    def is_unfinished(self) -> bool:
        return self.finished_at is None and self.discarded_at is None


class BugCount(NamedTuple):
    id: str
    times: int
    last_at: float
    katas: tuple[str, ...]
    fails_tests: bool = True  # false if it has only ever been a warning
    kind: str | None = None  # these two are as in a Finding
    lesson: str | None = None

    @property
    def name(self) -> str:
        return self.kind or self.id

    @property
    def topic(self) -> str:
        """The page of `kata explain` on this bug."""
        return self.lesson or self.id


class InterviewDate(NamedTuple):
    day: date
    set_at: float
