"""Simulates the learner's progress on future days."""

from collections import Counter
from datetime import date

from fsrs import Rating

from graders.catalog.base.kata import Kata
from graders.practice.clock import day_of
from graders.practice.curriculum import first_problem, teaching_order
from graders.practice.history.models import Mode
from graders.practice.plan.tasks import Task, TaskKind
from graders.practice.progress import Progress
from graders.practice.questions.on_track import asks
from graders.practice.questions.repetition import due_day
from graders.practice.questions.topics import TOPICS
from graders.practice.schedule import Review, before_interview, review_after


class Outlook:
    """The expected state of reviews, quizzes and new katas if every planned task is done."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self.katas = teaching_order(progress.track)
        self._first_problem = first_problem(progress.track)
        self.reviews: dict[str, Review] = {review.name: review for review in progress.reviews}
        self.missed: dict[str, list[date]] = {}  # by topic, when each missed question is due
        self.last_quizzed: dict[str, date] = {}
        for id, record in progress.questions.items():
            day = day_of(record.last_at)
            self.last_quizzed[record.topic] = max(day, self.last_quizzed.get(record.topic, day))
            if not record.streak and asks(progress.track, id):
                self.missed.setdefault(record.topic, []).append(due_day(record))

        firsts = [day_of(attempts[0].started_at) for attempts in progress.by_kata.values()]
        hunts = [attempt for attempt in progress.attempts if attempt.mode is Mode.FIND_BUG]
        exams = [attempt.started_at for attempt in progress.attempts if attempt.mode is Mode.EXAM]
        mocks = [mock.finished_at for mock in progress.mocks if mock.finished_at]
        self.last_new = max(firsts, default=date.min)
        self.last_mock = day_of(max(mocks + exams)) if mocks + exams else None
        self.last_hunt = day_of(hunts[-1].started_at) if hunts else date.min
        self.hunts = Counter(hunt.kata for hunt in hunts)
        self.first_day = min(firsts, default=progress.today)

    @property
    def new_katas(self) -> list[Kata]:
        """The katas that have no rated attempt yet, in teaching order."""
        return [kata for kata in self.katas if kata.name not in self.reviews]

    @property
    def has_started(self) -> bool:
        """Whether the track's first whole problem has been attempted. Mocks wait for that."""
        return self._first_problem.name in self.reviews

    @property
    def kata_reviews(self) -> list[Review]:
        return [review for review in self.reviews.values() if review.is_kata]

    def assume_done(self, task: Task, day: date) -> None:
        """Update the simulation as if the task had been done on `day`."""
        if task.kind is TaskKind.MOCK:
            self.last_mock = day
        elif task.kind is TaskKind.DRILL:
            self.last_hunt = day
            self.hunts[task.subject] += 1
        elif task.kind is TaskKind.QUIZ:
            self.last_quizzed[task.subject] = day
            due_days = sorted(self.missed.get(task.subject, []))
            self.missed[task.subject] = due_days[TOPICS[task.subject].size :]
        elif task.kind is TaskKind.NEW:
            self.last_new = day
        if task.subject in self._progress.subjects and not task.command.endswith("--find-bug"):
            self._review(task.subject, task.kind is not TaskKind.QUIZ, day)

    def _review(self, name: str, is_kata: bool, day: date) -> None:
        """Schedule the next review, assuming the FSRS rating Good, or Hard after a failure."""
        before, progress = self.reviews.get(name), self._progress
        rating = Rating.Hard if before and before.rating == "again" else Rating.Good
        review = review_after(name, is_kata, before, day, rating)
        if progress.interview:
            review = before_interview(review, progress.interview, progress.subjects)
        self.reviews[name] = review
