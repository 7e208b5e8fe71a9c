"""Progress as the document of `kata progress --json`."""

from typing import Any

from graders.practice.clock import local_time
from graders.practice.curriculum import Readiness, readiness
from graders.practice.history.models import Attempt, BugCount
from graders.practice.mastery import Mastery
from graders.practice.plan.next_step import Step
from graders.practice.progress import Progress
from graders.practice.questions.repetition import due_day
from graders.practice.schedule import Review


def progress_document(progress: Progress, step: Step) -> dict[str, Any]:
    return {
        "schema": 1,
        "mastery": [_mastery(mastery) for mastery in progress.mastery],
        "attempts": [_attempt(attempt, progress.now) for attempt in progress.attempts],
        "due": [_review(review) for review in progress.due],
        "upcoming": [_review(review) for review in progress.reviews if review.due > progress.today],
        "faults": [_bug(bug, progress) for bug in progress.bugs],
        "readiness": [_readiness(family) for family in readiness(progress.track, progress.reviews)],
        "missed_questions": [
            {"id": id, "topic": question.topic, "due": due_day(question).isoformat()}
            for id, question in progress.questions.items()
            if not question.streak
        ],
        "interview_date": progress.interview_day and progress.interview_day.isoformat(),
        "track": progress.track.value,
        "next": step.command,
    }


def _bug(bug: BugCount, progress: Progress) -> dict[str, Any]:
    places = progress.bug_locations.get(bug.name, [])
    return {
        "id": bug.id,
        "kind": bug.kind,
        "times": bug.times,
        "last": _moment(bug.last_at),
        "katas": bug.katas,
        "places": [
            {"kata": place.kata, "submission": place.number, "line": place.line, "code": place.code}
            for place in places
        ],
    }


def _readiness(group: Readiness) -> dict[str, Any]:
    return {
        "family": group.family.value,
        "katas": group.katas,
        "tried": group.tried,
        "ready": group.ready,
    }


def _mastery(mastery: Mastery) -> dict[str, Any]:
    return {
        "id": mastery.criterion.id,
        "goal": mastery.criterion.goal,
        "met": mastery.met,
        "met_at": _moment(mastery.met_at),
        "limit_seconds": mastery.criterion.limit,
        "best_seconds": _seconds(mastery.best),
        "latest_seconds": _seconds(mastery.latest.seconds if mastery.latest else None),
        "tries": mastery.tries,
        "self_assessed": mastery.self_assessed,
    }


def _attempt(attempt: Attempt, now: float) -> dict[str, Any]:
    return {
        "kata": attempt.kata,
        "seconds": _seconds(attempt.seconds(now)),
        "outcome": attempt.outcome.value,
        "started_at": _moment(attempt.started_at),
        "seed": attempt.seed,
        "countdown_seconds": attempt.countdown,
        "par_seconds": attempt.kata_target_seconds,
        "submissions": attempt.submissions,
        "hints": attempt.hints,
        "clean": attempt.is_clean_solve,
        "help": attempt.help_used,
        "mode": attempt.mode.value,
        "language": attempt.language,
    }


def _review(review: Review) -> dict[str, Any]:
    return {
        "name": review.name,
        "kata": review.name if review.is_kata else None,
        "due": review.due.isoformat(),
        "last": review.last.isoformat(),
        "rating": review.rating,
        "command": review.command,
    }


def _seconds(seconds: float | None) -> float | None:
    return None if seconds is None else round(seconds, 3)


def _moment(moment: float | None) -> str | None:
    return None if moment is None else local_time(moment).isoformat(timespec="seconds")
