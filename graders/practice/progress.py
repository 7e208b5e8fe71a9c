"""Works the history up into one record of progress, and picks what to do next."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from graders.catalog import all_katas
from graders.catalog.base.kata import Kata
from graders.practice.clock import day_of, day_text, duration_text
from graders.practice.history.facts import Attempt, FaultCount, Outcome
from graders.practice.mastery import CRITERIA, Mastery, judge_attempts, judge_rounds
from graders.practice.schedule import Review, Subject, plan_reviews
from graders.practice.session import Session

FAULT_DAYS = 90


class NextStep(NamedTuple):
    command: str
    reason: str


@dataclass(frozen=True)
class Progress:
    now: float
    mastery: tuple[Mastery, ...]
    attempts: list[Attempt]  # oldest first
    by_kata: dict[str, list[Attempt]]  # in curriculum order; only katas that have been tried
    reviews: tuple[Review, ...]  # soonest first
    faults: tuple[FaultCount, ...]  # of the last FAULT_DAYS days, most frequent first
    interview_day: date | None
    mock_interviews: int

    @property
    def today(self) -> date:
        return day_of(self.now)

    @property
    def due(self) -> list[Review]:
        return [review for review in self.reviews if review.due <= self.today]

    @property
    def running(self) -> Attempt | None:
        latest = self.attempts[-1] if self.attempts else None
        return latest if latest and latest.outcome is Outcome.RUNNING else None

    @property
    def criteria_met(self) -> int:
        return sum(mastery.met for mastery in self.mastery)


def survey(session: Session) -> Progress:
    history, now = session.history, session.clock.now()
    attempts = history.attempts.every()
    grouped = defaultdict(list)
    for attempt in attempts:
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
    names = [kata.name for kata in all_katas()]
    others = [name for name in names if all(name != subject.name for subject in core)]
    subjects = [*core, *(Subject(name, True, grouped[name]) for name in others)]

    interview = history.answers.interview_date()
    return Progress(
        now=now,
        mastery=tuple(mastery),
        attempts=attempts,
        by_kata={name: grouped[name] for name in names if grouped[name]},
        reviews=tuple(plan_reviews(subjects, day_of(now), interview)),
        faults=tuple(history.gradings.faults_since(now - FAULT_DAYS * 86_400)),
        interview_day=interview.day if interview and interview.day >= day_of(now) else None,
        mock_interviews=sum(it.finished_at is not None for it in history.answers.interviews()),
    )


def pick_kata(progress: Progress) -> tuple[Kata, str]:
    """What a bare `kata practice` starts, and why."""
    katas = {kata.name: kata for kata in all_katas()}
    reviews = [review for review in progress.reviews if review.name in katas]
    if reviews and reviews[0].due <= progress.today:
        return katas[reviews[0].name], _due_reason(reviews[0], progress.today)
    for mastery in _open_criteria(progress):
        if mastery.criterion.kata in katas:
            return katas[mastery.criterion.kata], _criterion_reason(mastery)
    if fresh := _untried(progress):
        return fresh, "you have not timed it yet"
    return katas[reviews[0].name], "nothing is due, and its review comes next"


def next_step(progress: Progress) -> NextStep:
    if attempt := progress.running:
        command = "kata practice" if attempt.sitting_id is None else "kata interview"
        return NextStep(command, f"go back to your attempt at {attempt.kata}")
    if due := progress.due:
        return NextStep(due[0].command, _due_reason(due[0], progress.today))
    for mastery in _open_criteria(progress):
        return NextStep(mastery.criterion.command, _criterion_reason(mastery))
    if progress.mock_interviews and (fresh := _untried(progress)):
        return NextStep(f"kata practice {fresh.name}", "a follow-up that you have not timed yet")
    return NextStep("kata interview", "nothing is due, so put it all together")


def _open_criteria(progress: Progress) -> list[Mastery]:
    """Unmet, and not tried today: a second try while it is fresh proves little. Code is first."""
    waiting = [
        mastery
        for mastery in progress.mastery
        if not mastery.met and not (mastery.latest and day_of(mastery.latest.at) == progress.today)
    ]
    return sorted(waiting, key=lambda mastery: mastery.criterion.kata is None)


def _untried(progress: Progress) -> Kata | None:
    reviewed = {review.name for review in progress.reviews}
    return next((kata for kata in all_katas() if kata.name not in reviewed), None)


def _due_reason(review: Review, today: date) -> str:
    return f"its review {'is' if review.due == today else 'was'} due {day_text(review.due, today)}"


def _criterion_reason(mastery: Mastery) -> str:
    goal, limit = mastery.criterion.goal, mastery.criterion.limit
    within = f" within {duration_text(limit)}" if limit else ""
    return f"your next goal is to {goal[0].lower()}{goal[1:]}{within}"
