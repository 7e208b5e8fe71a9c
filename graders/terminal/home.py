"""The screen of `kata` with no command: progress, today's tasks and the next command."""

from collections import Counter

from rich.console import Console
from rich.text import Text

from graders.catalog import all_katas
from graders.practice.file_states import FileState, kata_states
from graders.practice.plan.next_step import Step, next_step
from graders.practice.plan.planner import plan_today
from graders.practice.progress import Progress, load_progress
from graders.practice.session import Session
from graders.terminal.debrief import time_left
from graders.terminal.history import history_is_optional
from graders.terminal.layout import labeled_rows
from graders.terminal.plan import next_step_text, settings_rows, todays_tasks
from graders.text import printable

_TITLE = Text("Ladder Katas", "bold")
_TASKS_SHOWN = 8


def print_welcome(console: Console) -> None:
    """Print the screen that is shown outside a workspace."""
    console.print(_TITLE)
    console.print("Practice graph interview problems with a grader that names your bug.")
    console.print("This folder is not a workspace. `kata grade FILE` works without one.")
    step = Step("kata init", "Create a workspace here, with a stub for each kata.")
    console.print(next_step_text(step))


def print_home(console: Console, session: Session) -> None:
    progress, latest = None, {}
    with history_is_optional():
        progress = load_progress(session)
        latest = session.history.gradings.latest([kata.name for kata in all_katas()])
    states = kata_states(session.workspace, latest, progress.running if progress else None)
    counts = Counter(states.values())
    summary = [
        f"{counts[state]} {state.value.replace('_', ' ')}"
        for state in reversed(FileState)
        if counts[state]
    ]

    console.print(Text.assemble(_TITLE, (f"  {printable(str(session.workspace.root))}\n", "dim")))
    console.print(
        labeled_rows([("Katas", ", ".join(summary)), *(_rows(progress) if progress else [])])
    )
    step = Step("kata list", "Pick a kata to solve.")
    if progress:
        console.print()
        console.print(todays_tasks(progress, plan_today(progress), console.width, _TASKS_SHOWN))
        step = next_step(session, progress)
    console.print(next_step_text(step))
    console.print()
    if progress and not progress.attempts and counts[FileState.NOT_STARTED] == len(states):
        console.print(
            "To practice without a timer, run `kata watch` and edit a file in katas/.", style="dim"
        )
    console.print(
        "`kata plan` shows the days ahead. `kata --help` lists every command.", style="dim"
    )


def _rows(progress: Progress) -> list[tuple[str, str]]:
    rows = [("Mastery", f"{progress.criteria_met} of {len(progress.mastery)} criteria met")]
    if attempt := progress.running:
        paused = ", paused" if attempt.is_paused else ""
        rows.append(("Running", f"{attempt.kata}, {time_left(attempt, progress.now)}{paused}"))
    return rows + settings_rows(progress)
