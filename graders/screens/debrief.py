"""What to tell the learner about an attempt, while it runs and once it has ended."""

from rich.console import Console, Group, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from graders.practice.clock import countdown_text, day_text, duration_text
from graders.practice.history.facts import Attempt, Outcome
from graders.practice.mastery import criterion_for, personal_best
from graders.practice.session import Session
from graders.text import plural, series


def time_left(attempt: Attempt, now: float) -> str:
    return countdown_text(attempt.countdown, attempt.seconds(now))


def submission_notice(attempt: Attempt, now: float) -> str:
    clock = "is paused" if attempt.is_paused else "runs on"
    return (
        f"Submission {attempt.submissions} did not pass. "
        f"The clock {clock}: {time_left(attempt, now)}."
    )


def print_debrief(console: Console, session: Session, attempt: Attempt) -> None:
    from graders.practice.progress import next_step, survey  # brings in fsrs

    progress = survey(session)
    earlier = [it for it in progress.by_kata.get(attempt.kata, []) if it.id < attempt.id]
    rows = [
        ("Time", _time(attempt)),
        ("Submissions", _submissions(attempt)),
        ("Faults", ", ".join(session.history.gradings.faults_in(attempt)) or "none"),
        ("Hints", str(attempt.hints or "none")),
        ("Personal best", _best(attempt, personal_best(earlier))),
    ]
    if mastery := _mastery(attempt):
        rows.append(("Mastery", mastery))
    for review in progress.reviews:
        if review.name == attempt.kata:
            rows.append(("Review", f"{day_text(review.due, progress.today)} ({review.due})"))
    if attempt.outcome is Outcome.ABANDONED:
        rows.append(("Study it", f"kata solution {attempt.kata}"))
    if attempt.sitting_id is None:
        rows.append(("Next", next_step(progress).command))

    solved = attempt.outcome is Outcome.SOLVED
    title = f"{'Solved' if solved else 'Abandoned'}: {attempt.kata}"
    console.print(section(title, labelled(rows), style="green" if solved else "yellow"))


def section(title: str, *body: RenderableType, style: str = "cyan") -> Group:
    return Group("", Rule(Text(title, style=f"bold {style}"), align="left", style=style), *body)


def labelled(rows: list[tuple[str, str]]) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column(overflow="fold")
    for label, value in rows:
        table.add_row(Text(label), Text(value))
    return table


def _time(attempt: Attempt) -> str:
    taken, par = int(attempt.final_seconds), int(attempt.par)
    if attempt.outcome is not Outcome.SOLVED:
        return duration_text(taken)
    margin = f"{duration_text(abs(par - taken))} {'under' if taken <= par else 'over'}"
    return f"{duration_text(taken)}, which is {margin} the par of {duration_text(par)}"


def _submissions(attempt: Attempt) -> str:
    failed = f" ({attempt.failed_submissions} failed)" if attempt.failed_submissions else ""
    return f"{attempt.submissions or 'none'}{failed}"


def _best(attempt: Attempt, before: float | None) -> str:
    taken = duration_text(attempt.final_seconds)
    if not attempt.is_clean_solve:
        return "none yet" if before is None else duration_text(before)
    if before is None:
        return f"{taken}, your first"
    if attempt.final_seconds < before:
        return f"{taken}, a new best (it was {duration_text(before)})"
    return duration_text(before)


def _mastery(attempt: Attempt) -> str:
    criterion = criterion_for(attempt.kata)
    if attempt.outcome is not Outcome.SOLVED:
        return ""
    if attempt.blemishes:
        return f"does not count, after {series(attempt.blemishes)}"
    if criterion is None or criterion.limit is None:
        return ""
    if attempt.final_seconds > criterion.limit:
        return f"not this time: it takes a pass within {plural(criterion.limit // 60, 'minute')}"
    return f"✓ meets the {criterion.id} criterion"
