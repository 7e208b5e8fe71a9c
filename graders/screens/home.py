"""Where the learner stands, in a few lines that end with the one command to run next."""

from collections import Counter

from rich.console import Console
from rich.text import Text

from graders.catalog import all_katas
from graders.practice.clock import day_text
from graders.practice.file_states import State, kata_states, last_edited
from graders.practice.progress import NextStep, Progress, next_step, survey
from graders.practice.session import Session
from graders.screens.debrief import labelled, time_left
from graders.screens.history import history_is_optional
from graders.text import printable, series

_TITLE = Text("Ladder Katas", "bold")


def print_welcome(console: Console) -> None:
    console.print(_TITLE)
    console.print("Word-ladder interview practice, with a grader that names your mistake.")
    console.print("This folder is not a workspace. `kata grade FILE` works without one.")
    _print_next(console, NextStep("kata init", "make a workspace here, with a stub for each kata"))


def print_home(console: Console, session: Session) -> None:
    progress, latest = None, {}
    with history_is_optional():
        progress = survey(session)
        latest = session.history.gradings.latest([kata.name for kata in all_katas()])
    states = kata_states(session.workspace, latest, progress.running if progress else None)
    counts = Counter(states.values())
    tally = [f"{counts[it]} {it.value.replace('_', ' ')}" for it in reversed(State) if counts[it]]

    console.print(Text.assemble(_TITLE, (f"  {printable(str(session.workspace.root))}\n", "dim")))
    console.print(labelled([("Katas", ", ".join(tally)), *(_rows(progress) if progress else [])]))
    _print_next(console, _step(session, progress, states))
    if progress and not progress.attempts and counts[State.NOT_STARTED] == len(states):
        console.print("Or with no clock: edit a file in katas/ beside `kata watch`.", style="dim")
    console.print("`kata --help` lists every command.", style="dim")


def _rows(progress: Progress) -> list[tuple[str, str]]:
    rows = [("Mastery", f"{progress.criteria_met} of {len(progress.mastery)} criteria met")]
    if attempt := progress.running:
        paused = ", paused" if attempt.is_paused else ""
        rows.append(("Running", f"{attempt.kata}, {time_left(attempt, progress.now)}{paused}"))
    if progress.due:
        rows.append(("Due", series(review.name for review in progress.due)))
    elif progress.reviews:
        first = progress.reviews[0]
        rows.append(("Due", f"nothing; {first.name} {day_text(first.due, progress.today)}"))
    if day := progress.interview_day:
        rows.append(("Interview", f"{day_text(day, progress.today)} ({day})"))
    return rows


def _step(session: Session, progress: Progress | None, states: dict[str, State]) -> NextStep:
    """Unfinished untimed work comes after what is running or due, and before anything new."""
    if progress and (progress.running or progress.due):
        return next_step(progress)
    unfinished = [
        kata
        for kata in all_katas()
        if states[kata.name] in (State.STARTED, State.FAILING)
        and not (progress and kata.name in progress.by_kata)  # the schedule brings those back
    ]
    if kata := last_edited(session.workspace, unfinished):
        if states[kata.name] is State.FAILING:
            return NextStep(f"kata watch {kata.name}", "it does not pass yet; grade it as you edit")
        return NextStep(f"kata grade {kata.name}", "see whether your latest edit passes")
    return next_step(progress) if progress else NextStep("kata list", "pick a kata to solve")


def _print_next(console: Console, step: NextStep) -> None:
    reason = f"\n      {step.reason[0].upper()}{step.reason[1:]}.\n"
    console.print(Text.assemble("\nNext: ", (step.command, "bold cyan"), reason))
