"""Proposes tasks for one day, in priority order. The planner takes those that fit."""

from collections.abc import Iterator
from datetime import date
from itertools import islice
from math import ceil

from graders.catalog import lookup
from graders.catalog.base.kata import Kata
from graders.practice.clock import day_of
from graders.practice.curriculum import WORD_LADDER, WORD_LADDER_TOPICS, has_topic
from graders.practice.history.models import BugCount
from graders.practice.mastery import CRITERIA, criterion_for
from graders.practice.plan.outlook import Outlook
from graders.practice.plan.tasks import (
    HUNT_MINUTES,
    MOCK_MINUTES,
    SHORT_MOCK_MINUTES,
    Task,
    TaskKind,
    attempt_minutes,
)
from graders.practice.progress import Progress
from graders.practice.questions.topics import TOPICS
from graders.practice.schedule import Review
from graders.text import plural, times_text

DAYS_BETWEEN_MOCKS = 9
DAYS_BETWEEN_DRILLS = 2
_RECURRING_BUG_DAYS = 21
_DEFAULT_MAX_NEW = 3  # per day; more if the days are long or few
_MINUTES_PER_NEW = 24  # a new kata, with the reviews that it brings
_CLOSING_DAYS = 3  # in these last days, urgent reviews come before new katas


class TaskCandidates:
    """Yields the possible tasks for one day, highest priority first.

    It is lazy: each task depends on which earlier ones the planner accepted.
    """

    def __init__(self, progress: Progress, outlook: Outlook, day: date, days_left: int) -> None:
        """`days_left` includes `day` itself."""
        self._progress, self._outlook = progress, outlook
        self._day, self._days_left = day, days_left
        self._budget = progress.daily_minutes

    def __iter__(self) -> Iterator[Task]:
        yield from self._mock_if_due()
        # New katas and overdue reviews take turns to go first, so that neither starves the other.
        if (self._day - self._outlook.last_new).days <= 1:
            yield from islice(self._urgent_reviews(), 1)
        needed = ceil(len(self._outlook.new_katas) / max(self._days_left - _CLOSING_DAYS, 1))
        max_new = max(_DEFAULT_MAX_NEW, self._budget // _MINUTES_PER_NEW, needed)
        if self._days_left <= _CLOSING_DAYS:
            yield from self._urgent_reviews()
        yield from self._next_new()
        yield from islice(self._quizzes(), 1)
        yield from self._drill()
        yield from self._urgent_reviews()
        yield from self._next_new()
        yield from self._reviews()
        for _ in range(max_new - 2):
            yield from self._next_new()
        yield from self._quizzes()
        yield from self._fillers()

    def _mock_if_due(self) -> Iterator[Task]:
        outlook, interview = self._outlook, self._progress.interview
        since = (self._day - (outlook.last_mock or outlook.first_day)).days
        is_ready = outlook.has_started
        if interview and interview.day == self._day:
            return
        if self._days_left == 1 and outlook.last_mock != self._day:
            yield from self._mock("a final practice interview")
        elif self._days_left == 3 and is_ready and since > 2:
            yield from self._mock("a practice interview, with time to fix weak spots")
        elif self._days_left > 6 and is_ready and since >= DAYS_BETWEEN_MOCKS:
            yield from self._mock("practice under interview conditions")

    def _mock(self, why: str) -> Iterator[Task]:
        """Yield the longest kind of mock interview that fits in a day, if any does."""
        reviews = self._outlook.reviews
        if self._budget >= MOCK_MINUTES:
            yield Task(TaskKind.MOCK, "", "kata interview", MOCK_MINUTES, why)
        elif self._budget >= SHORT_MOCK_MINUTES:
            yield Task(TaskKind.MOCK, "", "kata interview --short", SHORT_MOCK_MINUTES, why)
        elif fitting := self._fitting(self._outlook.katas):
            seen = [
                reviews[kata.name] for kata in fitting if kata.leetcode and kata.name in reviews
            ]
            name = min(seen, key=lambda review: review.last).name if seen else fitting[0].name
            yield self._attempt(TaskKind.MOCK, name, why, " --exam")

    def _fitting(self, katas: list[Kata]) -> list[Kata]:
        return [kata for kata in katas if kata.target_minutes <= self._budget]

    def _next_new(self) -> Iterator[Task]:
        """Yield the next new kata in teaching order, skipping any that is longer than a day."""
        fitting = self._fitting(self._outlook.new_katas)
        is_too_late = self._days_left == 1 and self._outlook.has_started
        if fitting and not is_too_late:
            yield self._attempt(TaskKind.NEW, fitting[0].name, _why_new(fitting[0]))

    def _reviews(self) -> Iterator[Task]:
        due = [review for review in self._outlook.kata_reviews if review.due <= self._day]
        due.sort(key=lambda review: (not _is_core(review), not review.is_weak, review.due))
        for review in due:
            task = self._attempt(TaskKind.REVIEW, review.name, _why_review(review))
            if task.minutes <= self._budget:
                yield task

    def _urgent_reviews(self) -> Iterator[Task]:
        for task in self._reviews():
            review = self._outlook.reviews[task.subject]
            if review.is_weak or _is_core(review) or (self._day - review.due).days >= 2:
                yield task

    def _quizzes(self) -> Iterator[Task]:
        outlook, criteria = self._outlook, {criterion.id for criterion in CRITERIA}
        topics = [name for name in TOPICS if has_topic(self._progress.track, name)]
        for name in sorted(topics, key=lambda topic: outlook.last_quizzed.get(topic, date.min)):
            missed = sum(due <= self._day for due in outlook.missed.get(name, ()))
            review = outlook.reviews.get(name)
            if missed:
                yield _quiz(name, f"{plural(missed, 'question')} that you missed")
            elif review and review.due <= self._day:
                yield _quiz(name, "scheduled review")
            elif name in criteria and not review and self._may_ask(name):
                yield _quiz(name, "needed for mastery")

    def _may_ask(self, topic: str) -> bool:
        """Return whether the learner has attempted the problem that a topic would give away."""
        if topic in WORD_LADDER_TOPICS:
            return WORD_LADDER in self._outlook.reviews
        return topic == "recognise" or self._outlook.has_started

    def _drill(self) -> Iterator[Task]:
        """Yield practice for one of the learner's recurring bugs, rotating through them.

        This is a bug hunt or, if the bug fails no test, another attempt at its kata.
        """
        if (self._day - self._outlook.last_hunt).days < DAYS_BETWEEN_DRILLS:
            return
        bugs = [bug for bug in self._progress.bugs if self._is_recurring(bug)][:3]
        if not bugs:
            return
        bug = bugs[self._day.toordinal() // DAYS_BETWEEN_DRILLS % len(bugs)]
        why = f"{bug.name} came up {times_text(bug.times)}"
        katas = [kata for kata in map(lookup, bug.katas) if kata and self._progress.track.has(kata)]
        if bug.fails_tests and katas:
            yield self._hunt([kata.name for kata in katas], why)
        elif katas and self._day.toordinal() % 3 == 0:
            shortest = min(katas, key=lambda kata: kata.target_minutes)
            yield self._attempt(TaskKind.DRILL, shortest.name, why)

    def _is_recurring(self, bug: BugCount) -> bool:
        return bug.times > 1 and (self._day - day_of(bug.last_at)).days <= _RECURRING_BUG_DAYS

    def _fillers(self) -> Iterator[Task]:
        outlook = self._outlook
        is_rested = (self._day - (outlook.last_mock or date.min)).days > 2
        has_time = self._days_left > 5 and self._budget >= MOCK_MINUTES
        if not outlook.new_katas and is_rested and has_time:
            yield from self._mock("no new kata is left")
        attempted = [review.name for review in outlook.kata_reviews if review.last < self._day]
        if attempted and outlook.last_hunt < self._day:
            yield self._hunt(attempted, "find one bug in three minutes")
        if self._day not in outlook.last_quizzed.values():
            askable = filter(self._may_ask, TOPICS)
            name = min(askable, key=lambda topic: outlook.last_quizzed.get(topic, date.min))
            yield _quiz(name, "practice explaining aloud")

    def _hunt(self, katas: list[str], why: str) -> Task:
        """Return a bug hunt. It reveals a solution, so avoid katas that are due for review soon."""

        def cost(name: str) -> tuple[bool, int]:
            review = self._outlook.reviews.get(name)
            return not review or (review.due - self._day).days < 2, self._outlook.hunts[name]

        name = min(katas, key=cost)
        return Task(TaskKind.DRILL, name, f"kata practice {name} --find-bug", HUNT_MINUTES, why)

    def _attempt(self, kind: TaskKind, name: str, why: str, option: str = "") -> Task:
        minutes = attempt_minutes(name, self._progress.by_kata.get(name, []), self._budget)
        return Task(kind, name, f"kata practice {name}{option}", minutes, why)


def _is_core(review: Review) -> bool:
    return criterion_for(review.name) is not None


def _quiz(topic: str, why: str) -> Task:
    return Task(TaskKind.QUIZ, topic, f"kata quiz {topic}", TOPICS[topic].minutes, why)


def _why_new(kata: Kata) -> str:
    if criterion_for(kata.name):
        return "new: needed for mastery"
    if kata.companies:
        return f"new: asked at {kata.companies} companies"
    return f"new: {kata.family.value}"


def _why_review(review: Review) -> str:
    if review.is_weak:
        return "review: not ready yet"
    return "final review before the interview" if review.brought_forward else "scheduled review"
