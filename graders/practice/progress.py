"""Summarizes the history as one `Progress` record, for the plan and the progress screens."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date

from graders.catalog import all_katas
from graders.practice.clock import day_of, midnight
from graders.practice.curriculum import has_topic, katas_on
from graders.practice.history.models import (
    Attempt,
    AttemptOutcome,
    BugCount,
    BugLocation,
    InterviewDate,
    QuestionRecord,
    QuizAnswer,
    Sitting,
)
from graders.practice.mastery import CRITERIA, Mastery, judge_attempts, judge_rounds
from graders.practice.schedule import Review, Subject, plan_reviews
from graders.practice.session import Session
from graders.practice.tracks import Track

RECENT_BUG_DAYS = 90
_DEFAULT_DAILY_MINUTES = 45
_BUGS_WITH_LOCATIONS = 4


@dataclass(frozen=True)
class Progress:
    now: float
    mastery: tuple[Mastery, ...]
    attempts: list[Attempt]  # oldest first
    by_kata: dict[str, list[Attempt]]  # those from a blank stub, in the catalog's order
    subjects: list[str]  # all that the track reviews, the most important first
    reviews: tuple[Review, ...]  # of those subjects, soonest first
    bugs: tuple[BugCount, ...]  # recent ones, most frequent first
    bug_locations: dict[str, list[BugLocation]]  # by name, for the most frequent bugs
    questions: dict[str, QuestionRecord]
    todays_answers: list[QuizAnswer]  # in quizzes
    mocks: list[Sitting]
    interview: InterviewDate | None  # None if it is in the past
    chosen_minutes: int | None  # per day, if the learner has set it
    track: Track

    @property
    def today(self) -> date:
        return day_of(self.now)

    @property
    def interview_day(self) -> date | None:
        return self.interview.day if self.interview else None

    @property
    def daily_minutes(self) -> int:
        return self.chosen_minutes or _DEFAULT_DAILY_MINUTES

    @property
    def mock_interviews(self) -> int:
        return sum(mock.finished_at is not None for mock in self.mocks)

    @property
    def due(self) -> list[Review]:
        today = self.today
        return [review for review in self.reviews if review.due <= today]

    @property
    def running(self) -> Attempt | None:
        latest = self.attempts[-1] if self.attempts else None
        return latest if latest and latest.outcome is AttemptOutcome.RUNNING else None

    @property
    def criteria_met(self) -> int:
        return sum(mastery.met for mastery in self.mastery)


def recent_bugs(session: Session) -> list[BugCount]:
    return session.history.gradings.bugs_since(session.clock.now() - RECENT_BUG_DAYS * 86_400)


def load_progress(session: Session) -> Progress:
    history, now = session.history, session.clock.now()
    attempts, today = history.attempts.every(), day_of(now)
    grouped = defaultdict(list)
    for attempt in attempts:
        if attempt.mode.starts_blank:
            grouped[attempt.kata].append(attempt)

    mastery, core = [], []
    for criterion in CRITERIA:
        if criterion.kata:
            mastery.append(judge_attempts(criterion, grouped[criterion.kata]))
            core.append(Subject(criterion.kata, True, grouped[criterion.kata]))
        else:
            rounds = history.answers.rounds(criterion.id, criterion.question)
            mastery.append(judge_rounds(criterion, rounds))
            core.append(Subject(criterion.id, False, rounds))
    names, track = [kata.name for kata in all_katas()], history.settings.track()
    on_track = [kata.name for kata in katas_on(track)]
    core = [
        subject
        for subject in core
        if (subject.name in on_track if subject.is_kata else has_topic(track, subject.name))
    ]
    others = [name for name in on_track if all(name != subject.name for subject in core)]
    subjects = [*core, *(Subject(name, True, grouped[name]) for name in others)]

    interview, bugs = history.settings.interview_date(), recent_bugs(session)
    recurring = [bug.name for bug in bugs[:_BUGS_WITH_LOCATIONS] if bug.times > 1]
    since = now - RECENT_BUG_DAYS * 86_400
    return Progress(
        now=now,
        mastery=tuple(mastery),
        attempts=attempts,
        by_kata={name: grouped[name] for name in names if grouped[name]},
        subjects=[subject.name for subject in subjects],
        reviews=tuple(plan_reviews(subjects, today, interview)),
        bugs=tuple(bugs),
        bug_locations={
            name: history.gradings.locations_of(name, since=since) for name in recurring
        },
        questions=history.answers.question_records(),
        todays_answers=history.answers.in_quizzes_since(midnight(today)),
        mocks=history.answers.interviews(),
        interview=interview if interview and interview.day >= today else None,
        chosen_minutes=history.settings.daily_minutes(),
        track=track,
    )
