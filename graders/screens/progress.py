"""Progress on one screen."""

from itertools import groupby

from rich.console import Console
from rich.table import Table
from rich.text import Text

from graders.practice.clock import day_text, duration_text
from graders.practice.history.facts import Outcome
from graders.practice.mastery import Mastery, criterion_for, personal_best
from graders.practice.progress import Progress, next_step
from graders.screens.debrief import labelled, time_left
from graders.text import plural

FAULTS_SHOWN = 4
REVIEW_DAYS_SHOWN = 3


def print_progress(console: Console, progress: Progress) -> None:
    title = f"Mastery: {progress.criteria_met} of {len(progress.mastery)}"
    console.print(_mastery_table(title, progress.mastery, is_wide=console.width >= 60))
    if any(mastery.self_assessed for mastery in progress.mastery):
        console.print("  * self-assessed", style="dim")
    rows = [*_attempts(progress), *_faults(progress), *_reviews(progress)]
    console.print()
    console.print(labelled(rows))
    console.print(Text.assemble("\nNext: ", (next_step(progress).command, "bold cyan")))


def _mastery_table(title: str, criteria: tuple[Mastery, ...], *, is_wide: bool) -> Table:
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column(Text(title, "bold not dim"), overflow="fold")
    for heading in ("Limit", "Best", "Latest"):
        table.add_column(heading, justify="right", no_wrap=True)
    if is_wide:
        table.add_column(style="dim")
    for mastery in criteria:
        sign = ("✓ ", "bold green") if mastery.met else ("· ", "dim")
        name = mastery.criterion.id + ("*" if mastery.self_assessed else "")
        latest = mastery.latest.seconds if mastery.latest else None
        times = (mastery.criterion.limit, mastery.best, latest)
        remark = mastery.remark if mastery.latest else mastery.criterion.command
        table.add_row(
            Text.assemble(sign, name),
            *("-" if seconds is None else duration_text(seconds) for seconds in times),
            *([remark] if is_wide else []),
        )
    return table


def _attempts(progress: Progress) -> list[tuple[str, str]]:
    solved = sum(attempt.outcome is Outcome.SOLVED for attempt in progress.attempts)
    tally = f"{len(progress.attempts):,} timed, {solved:,} solved"
    if progress.mock_interviews:
        tally += f"; {plural(progress.mock_interviews, 'mock interview')}"
    rows = [("Attempts", tally if progress.attempts else "none yet")]
    if attempt := progress.running:
        rows.append(("Running", f"{attempt.kata}, {time_left(attempt, progress.now)}"))
    bests = [
        f"{kata} {duration_text(best)}"
        for kata, attempts in progress.by_kata.items()
        if not criterion_for(kata) and (best := personal_best(attempts)) is not None
    ]
    return [*rows, ("Other bests", ", ".join(bests))] if bests else rows


def _faults(progress: Progress) -> list[tuple[str, str]]:
    lines = [f"{it.id} ({it.times:,} times)" for it in progress.faults if it.times > 1]
    if lines:
        advice = f"`kata explain {progress.faults[0].id}` has the cure"
        return [("Keep coming back", ", ".join(lines[:FAULTS_SHOWN]) + f"\n{advice}")]
    once = ", ".join(fault.id for fault in progress.faults[:FAULTS_SHOWN])
    return [("Faults", f"none has come back; once each: {once}" if once else "none")]


def _reviews(progress: Progress) -> list[tuple[str, str]]:
    today = progress.today
    rows = [("Due now", ", ".join(review.name for review in progress.due) or "nothing")]
    later = groupby((it for it in progress.reviews if it.due > today), key=lambda it: it.due)
    for day, reviews in later:
        rows.append((f"Due {day_text(day, today)}", ", ".join(it.name for it in reviews)))
    del rows[1 + REVIEW_DAYS_SHOWN :]
    if interview := progress.interview_day:
        rows.append(("Interview", f"{day_text(interview, today)} ({interview})"))
    return rows
