"""The plan as the document of `kata plan --json`."""

from typing import Any

from graders.practice.plan.planner import Plan
from graders.practice.plan.tasks import Task
from graders.practice.progress import Progress


def plan_document(progress: Progress, plan: Plan) -> dict[str, Any]:
    new, reviews, has_no_mock = plan.left_out
    return {
        "schema": 1,
        "track": progress.track.value,
        "minutes_a_day": progress.daily_minutes,
        "interview_date": progress.interview_day and progress.interview_day.isoformat(),
        "days": [
            {"date": day.date.isoformat(), "tasks": [*map(_task, day.tasks)]} for day in plan.days
        ],
        "done_today": [task.command for task in plan.done],
        "did_not_fit": {
            "new": [kata.name for kata in new],
            "reviews": reviews,
            "mock": has_no_mock,
        },
    }


def _task(task: Task) -> dict[str, Any]:
    return {
        "command": task.command,
        "minutes": task.minutes,
        "why": task.why,
        "kind": task.kind.value,
    }
