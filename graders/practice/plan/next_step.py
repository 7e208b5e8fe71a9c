"""Chooses the one command that every screen suggests next."""

from typing import NamedTuple

from graders.practice.curriculum import katas_on
from graders.practice.file_states import FileState, kata_states, last_edited
from graders.practice.plan.planner import plan_today
from graders.practice.progress import Progress
from graders.practice.session import Session


class Step(NamedTuple):
    command: str
    reason: str = ""  # empty for a task of today's plan, which gives its own


def next_step(session: Session, progress: Progress) -> Step:
    """Return unfinished untimed work, or else today's first task, or else an extra attempt.

    A running attempt or a due review comes before untimed work.
    """
    if not (progress.running or progress.due) and (step := _untimed_work(session, progress)):
        return step
    today = plan_today(progress)
    if tasks := today.days[0].tasks:
        return Step(tasks[0].command)
    state = "You have finished today's tasks" if today.done else "Nothing is planned for today"
    return Step("kata practice", f"{state}. This is an extra attempt.")


def _untimed_work(session: Session, progress: Progress) -> Step | None:
    """Return a step for the last edited kata that neither passes nor has been timed."""
    timed = {attempt.kata for attempt in progress.attempts}
    katas = [kata for kata in katas_on(progress.track) if kata.name not in timed]
    workspace = session.workspace.with_language(None)  # the step's command names no language
    latest = session.history.gradings.latest([kata.name for kata in katas])
    states = kata_states(workspace, latest, None)
    unfinished = (FileState.STARTED, FileState.FAILING)
    kata = last_edited(workspace, [kata for kata in katas if states[kata.name] in unfinished])
    if kata is None:
        return None
    if states[kata.name] is FileState.FAILING:
        reason = "Your code does not pass yet. This grades it each time you save."
        return Step(f"kata watch {kata.name}", reason)
    return Step(f"kata grade {kata.name}", "See whether your latest edit passes.")
