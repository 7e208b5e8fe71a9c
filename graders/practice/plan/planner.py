"""Fills each day with tasks, up to the learner's daily minutes, and lists what did not fit."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from graders.catalog import find_kata
from graders.catalog.base.kata import Kata
from graders.practice.plan.outlook import Outlook
from graders.practice.plan.task_candidates import TaskCandidates
from graders.practice.plan.tasks import (
    SHORT_MOCK_MINUTES,
    Day,
    Task,
    TaskKind,
    done_today,
    unfinished,
)
from graders.practice.progress import Progress

_DEFAULT_DAYS = 21
_MAX_DAYS = 366


class LeftOut(NamedTuple):
    """The work that did not fit in the plan."""

    new: list[Kata]
    reviews: list[str]  # that are due by the last day
    has_no_mock: bool


class Plan(NamedTuple):
    days: list[Day]  # today first, with what is still to do
    done: list[Task]  # today
    left_out: LeftOut


def make_plan(progress: Progress, *, max_days: int = _MAX_DAYS) -> Plan:
    """Plan the days up to the interview. `left_out` is valid only if no days are cut off."""
    outlook, done = Outlook(progress), done_today(progress)
    days: list[Day] = []
    for day, days_left in _calendar(progress, max_days):
        days.append(_fill(progress, outlook, day, days_left, [] if days else done))
    late = [review for review in outlook.kata_reviews if review.due <= days[-1].date]
    reviews = [review.name for review in late if not review.brought_forward]
    has_no_mock = progress.daily_minutes < SHORT_MOCK_MINUTES
    return Plan(days, done, LeftOut(outlook.new_katas, reviews, has_no_mock))


def plan_today(progress: Progress) -> Plan:
    return make_plan(progress, max_days=1)


def pick_kata(progress: Progress) -> tuple[Kata, str]:
    """Return the kata that `kata practice` starts when none is named, and the reason."""
    outlook = Outlook(progress)
    for task in plan_today(progress).days[0].tasks:
        if task.kind in (TaskKind.NEW, TaskKind.REVIEW):
            return find_kata(task.subject), f"it is in today's plan ({task.why})"
    reviews = [review for review in progress.reviews if review.is_kata]
    if reviews and reviews[0].due <= progress.today:
        return find_kata(reviews[0].name), "its review is due"
    if outlook.new_katas:
        return outlook.new_katas[0], "it is the next new kata"
    return find_kata(reviews[0].name), "nothing is due, and its review comes next"


def pick_kata_to_hunt(progress: Progress) -> tuple[Kata, str]:
    """Return a kata for a bug hunt, and the reason.

    Prefer one that has been attempted, because a bug hunt reveals a solution.
    """
    outlook = Outlook(progress)
    attempted = [name for name in progress.by_kata if name in progress.subjects]
    if not attempted:
        if progress.track.has(loop := find_kata("bfs_body")):
            return loop, "it is the basic BFS loop"
        return outlook.katas[0], "it is the first kata of your track"
    name = min(attempted, key=outlook.hunts.__getitem__)
    return find_kata(name), "it has had the fewest bug hunts"


def _calendar(progress: Progress, max_days: int) -> Iterator[tuple[date, int]]:
    """Yield each day to plan, and the number of days left including that one.

    The day of the interview is included only if it is today.
    """
    today, last = progress.today, progress.interview_day
    count = max((last - today).days, 1) if last else _DEFAULT_DAYS
    for offset in range(min(count, max_days)):
        yield today + timedelta(days=offset), count - offset


def _fill(progress: Progress, outlook: Outlook, day: date, days_left: int, done: list[Task]) -> Day:
    left = progress.daily_minutes - sum(task.minutes for task in done)
    tasks: list[Task] = []
    if day == progress.today and (task := unfinished(progress)):
        tasks.append(task._replace(minutes=max(min(task.minutes, left), 0)))
        running = progress.running
        is_a_mock = task.command == "kata interview"
        if is_a_mock or (running and running.mode.starts_blank):
            outlook.assume_done(task._replace(kind=TaskKind.MOCK) if is_a_mock else task, day)
        left -= progress.daily_minutes if is_a_mock else task.minutes
    for task in TaskCandidates(progress, outlook, day, days_left):
        is_repeat = task.subject in (other.subject for other in (*done, *tasks) if other.subject)
        if task.minutes <= left and not is_repeat:
            tasks.append(task)
            left -= task.minutes
            outlook.assume_done(task, day)
    return Day(day, tasks)
