"""Prints `kata progress` on one screen."""

from collections.abc import Iterable
from itertools import groupby, zip_longest

from rich.columns import Columns
from rich.console import Console, Group
from rich.table import Table
from rich.text import Text

from graders.catalog.base.kata import Family
from graders.practice.clock import day_text, duration_text
from graders.practice.curriculum import Readiness, readiness
from graders.practice.history.models import AttemptOutcome
from graders.practice.mastery import Mastery, criterion_for, personal_best
from graders.practice.plan.next_step import Step
from graders.practice.progress import Progress
from graders.practice.schedule import Review
from graders.practice.tracks import Track
from graders.terminal.debrief import time_left
from graders.terminal.layout import first_few, labeled_rows
from graders.terminal.log import location_text
from graders.terminal.plan import next_step_text
from graders.text import plural

_READINESS_KEY = (
    "█ ready  ▒ attempted  · not attempted. Ready means that your latest attempt met the target "
    "time, with no help, no warning and at most one failed submission.\n"
)
# Families go by one word, so that two columns fit beside the mastery table. For most, it is the
# name in `Family`.
_SHORT_NAMES = {
    Family.PARTS: "Basics",
    Family.PUZZLES: "Implicit",
    Family.SCALE: "Extras",
}
_LONGEST_BAR = 6  # a larger family gets a count instead
_REVIEWS_SHOWN = 3  # on one line
_BUGS_SHOWN = 4
_REVIEW_DAYS_SHOWN = 2


def print_progress(console: Console, progress: Progress, step: Step) -> None:
    title = f"Mastery: {progress.criteria_met} of {len(progress.mastery)}"
    tables = _mastery_table(title, progress.mastery), _readiness_table(progress)
    console.print(Columns(tables, padding=(1, 3)))
    if any(mastery.self_assessed for mastery in progress.mastery):
        console.print("* self-assessed", style="dim")
    console.print(_READINESS_KEY, style="dim")
    unmet = [
        f"{mastery.criterion.id}, {mastery.remark}"
        for mastery in progress.mastery
        if mastery.remark and not mastery.met
    ]
    rows = [("Not met yet", "; ".join(unmet))] if unmet else []
    console.print(
        labeled_rows([*rows, *_attempts(progress), *_bugs(progress), *_reviews(progress)])
    )
    console.print(next_step_text(step))


def _mastery_table(title: str, criteria: tuple[Mastery, ...]) -> Table:
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column(Text(title, "bold not dim"), overflow="fold")
    for heading in ("Limit", "Best", "Latest"):
        table.add_column(heading, justify="right", no_wrap=True)
    for mastery in criteria:
        sign = ("✓ ", "bold green") if mastery.met else ("· ", "dim")
        name = mastery.criterion.id + ("*" if mastery.self_assessed else "")
        latest = mastery.latest.seconds if mastery.latest else None
        times = (mastery.criterion.limit, mastery.best, latest)
        table.add_row(
            Text.assemble(sign, name),
            *("-" if seconds is None else duration_text(seconds) for seconds in times),
        )
    return table


def _readiness_table(progress: Progress) -> Group:
    families = readiness(progress.track, progress.reviews)
    ready = sum(len(family.ready) for family in families)
    total = sum(len(family.katas) for family in families)
    track = "" if progress.track is Track.ALL else f" ({progress.track.label})"
    cells = [(_SHORT_NAMES.get(row.family, row.family.name.title()), _bar(row)) for row in families]
    height = len(progress.mastery)
    table = Table.grid(padding=(0, 1))
    for left, right in zip_longest(cells[:height], cells[height:], fillvalue=()):
        table.add_row(*left, *right)
    return Group(Text(f"Ready: {ready} of {total}{track}", "bold"), table)


def _bar(family: Readiness) -> Text:
    if len(family.katas) > _LONGEST_BAR:
        return Text(f"{len(family.ready)}/{len(family.katas)}")
    return Text.assemble(
        ("█" * len(family.ready), "green"),
        ("▒" * (len(family.tried) - len(family.ready)), "yellow"),
        ("·" * (len(family.katas) - len(family.tried)), "dim"),
    )


def _attempts(progress: Progress) -> list[tuple[str, str]]:
    solved = sum(attempt.outcome is AttemptOutcome.SOLVED for attempt in progress.attempts)
    counts = f"{len(progress.attempts):,} timed, {solved:,} solved"
    if progress.mock_interviews:
        counts += f"; {plural(progress.mock_interviews, 'mock interview')}"
    rows = [("Attempts", counts if progress.attempts else "none yet")]
    if attempt := progress.running:
        rows.append(("Running", f"{attempt.kata}, {time_left(attempt, progress.now)}"))
    bests = [
        f"{kata} {duration_text(best)}"
        for kata, attempts in progress.by_kata.items()
        if not criterion_for(kata) and (best := personal_best(attempts)) is not None
    ]
    shown = ", ".join(bests) if len(bests) <= 3 else f"{len(bests)} katas: see `kata list`"
    return [*rows, ("Best times", shown)] if bests else rows


def _bugs(progress: Progress) -> list[tuple[str, str]]:
    if repeated := [f"{bug.name} ({bug.times:,} times)" for bug in progress.bugs if bug.times > 1]:
        first = progress.bugs[0]
        advice = f"`kata explain {first.topic}` shows how to avoid it"
        rows = [("Recurring bugs", f"{', '.join(repeated[:_BUGS_SHOWN])}\n{advice}")]
        locations = progress.bug_locations[first.name][:1]
        return rows + [("  last seen in", location_text(location)) for location in locations]
    once = first_few([bug.name for bug in progress.bugs], _BUGS_SHOWN)
    return [("Bugs", f"once each: {once}" if once else "none")]


def _reviews(progress: Progress) -> list[tuple[str, str]]:
    today = progress.today
    rows = [("Due now", _names(progress.due) or "nothing")]
    later = groupby(
        (review for review in progress.reviews if review.due > today), key=lambda review: review.due
    )
    for day, reviews in later:
        rows.append((f"Due {day_text(day, today)}", _names(reviews)))
    del rows[1 + _REVIEW_DAYS_SHOWN :]
    if interview := progress.interview_day:
        rows.append(("Interview", f"{day_text(interview, today)} ({interview})"))
    return rows


def _names(reviews: Iterable[Review]) -> str:
    return first_few([review.name for review in reviews], _REVIEWS_SHOWN)
