"""The kinds of task in a plan, their estimated minutes, and today's finished tasks."""

from collections.abc import Sequence
from datetime import date
from enum import Enum
from math import ceil
from typing import NamedTuple

from graders.catalog import lookup
from graders.practice.clock import day_of, midnight
from graders.practice.history.models import Attempt, AttemptOutcome, Mode
from graders.practice.progress import Progress
from graders.practice.questions.topics import TOPICS

_SUMMARY_MINUTES = 2  # for reading the summary after an attempt
_REMOVED_MINUTES = 20  # for an own problem whose file is gone or broken
HUNT_MINUTES = 5
MOCK_MINUTES, SHORT_MOCK_MINUTES = 45, 25
MOCK_RESUMABLE_SECONDS = 6 * 3600


class TaskKind(str, Enum):
    RESUME = "resume"
    NEW = "new"
    REVIEW = "review"
    DRILL = "drill"
    QUIZ = "quiz"
    MOCK = "mock"


class Task(NamedTuple):
    kind: TaskKind
    subject: str  # a kata or a quiz topic; empty for a mock
    command: str
    minutes: int
    why: str


class Day(NamedTuple):
    date: date
    tasks: list[Task]

    @property
    def minutes(self) -> int:
        return sum(task.minutes for task in self.tasks)


def attempt_minutes(kata: str, earlier: Sequence[Attempt], daily_minutes: int) -> int:
    """Estimate an attempt's minutes from the last solve, within 50% of the target time.

    The estimate never exceeds the daily minutes, unless the target time itself does.
    """
    found = lookup(kata)
    target = found.target_minutes if found else _REMOVED_MINUTES
    last = next((attempt for attempt in reversed(earlier) if attempt.ended_at is not None), None)
    taken = last.final_seconds / 60 if last and last.outcome is AttemptOutcome.SOLVED else target
    expected = ceil(min(max(taken, target / 2), target * 1.5)) + _SUMMARY_MINUTES
    return min(expected, max(daily_minutes, target))


def unfinished(progress: Progress) -> Task | None:
    """Return a task to resume the running attempt or an interrupted interview, if any."""
    mock = progress.mocks[-1] if progress.mocks else None
    attempt = progress.running
    if attempt:
        command = "kata practice" if attempt.sitting_id is None else "kata interview"
        left = max(ceil((attempt.countdown - attempt.seconds(progress.now)) / 60), 1)
        why = f"resume your attempt at {attempt.kata}"
        return Task(TaskKind.RESUME, attempt.kata, command, left, why)
    if mock and mock.is_unfinished and progress.now - mock.started_at < MOCK_RESUMABLE_SECONDS:
        why = "finish your mock interview"
        return Task(TaskKind.RESUME, "", "kata interview", SHORT_MOCK_MINUTES, why)
    return None


def done_today(progress: Progress) -> list[Task]:
    """Return the tasks finished today.

    Each counts for at least its planned minutes, so that finishing early does not add tasks.
    """
    done, since = [], midnight(progress.today)
    for attempt in progress.attempts[-100:]:
        if attempt.ended_at and attempt.ended_at >= since and attempt.sitting_id is None:
            done += _attempt_done(progress, attempt)
    quizzed = [answer.topic for answer in progress.todays_answers if answer.topic in TOPICS]
    for topic in dict.fromkeys(quizzed):
        done.append(Task(TaskKind.QUIZ, topic, f"kata quiz {topic}", TOPICS[topic].minutes, ""))
    for mock in progress.mocks[-20:]:
        if mock.finished_at and day_of(mock.finished_at) == progress.today:
            coded = sum(attempt.sitting_id == mock.id for attempt in progress.attempts[-100:])
            minutes = MOCK_MINUTES if coded > 1 else SHORT_MOCK_MINUTES
            done.append(Task(TaskKind.MOCK, "", "kata interview", minutes, ""))
    return done


def _attempt_done(progress: Progress, attempt: Attempt) -> list[Task]:
    command = f"kata practice {attempt.kata}"
    if attempt.is_false_start:
        return []
    if attempt.mode is Mode.FIND_BUG:
        return [Task(TaskKind.DRILL, attempt.kata, f"{command} --find-bug", HUNT_MINUTES, "")]
    earlier = [other for other in progress.by_kata.get(attempt.kata, []) if other.id < attempt.id]
    taken = ceil(min(attempt.final_seconds, 2 * attempt.kata_target_seconds) / 60)
    minutes = max(taken, attempt_minutes(attempt.kata, earlier, progress.daily_minutes))
    if attempt.mode is Mode.EXAM:
        return [Task(TaskKind.MOCK, attempt.kata, f"{command} --exam", minutes, "")]
    return [Task(TaskKind.REVIEW if earlier else TaskKind.NEW, attempt.kata, command, minutes, "")]
