"""Prints past submissions, their findings, and notes."""

from collections.abc import Sequence

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from graders.practice.clock import local_time
from graders.practice.history.models import BugLocation, Note, PastSubmission
from graders.terminal.layout import labeled_rows
from graders.text import clip, printable

_MODE_NAMES = {None: "", "practice": "timed", "find-bug": "bug hunt"}


def print_log(console: Console, submissions: Sequence[PastSubmission]) -> None:
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column("#", justify="right", style="bold")
    for heading in ("When", "Mode", "Verdict"):
        table.add_column(heading, no_wrap=True)
    table.add_column("Findings")
    for past in submissions:
        findings = (
            f"{finding.id} (line {finding.line})" if finding.line else finding.id
            for finding in past.findings
        )
        table.add_row(
            str(past.number),
            when_text(past.at),
            _MODE_NAMES.get(past.mode, past.mode),
            verdict_text(past),
            Text(printable(", ".join(findings))),
        )
    console.print(table)


def print_latest(console: Console, submissions: Sequence[PastSubmission]) -> None:
    """Print submissions to several katas, each on one line, with its first finding."""
    table = Table(box=None, pad_edge=False, header_style="dim")
    for heading in ("When", "Kata", "#", "Verdict"):
        table.add_column(heading, no_wrap=True, justify="right" if heading == "#" else "left")
    table.add_column("Finding")
    for past in submissions:
        finding = past.findings[0].id if past.findings else ""
        when, kata = f"{local_time(past.at):%b %d %H:%M}", Text(printable(past.kata))
        table.add_row(when, kata, str(past.number), verdict_text(past), Text(printable(finding)))
    console.print(table)


def when_text(moment: float) -> str:
    return f"{local_time(moment):%Y-%m-%d %H:%M}"


def verdict_text(past: PastSubmission) -> Text:
    return Text(past.verdict.replace("_", " "), "green" if past.verdict == "passed" else "red")


def findings_rows(past: PastSubmission) -> RenderableType:
    """Return the failing input and the findings of a past submission."""
    rows = [("input", past.failure)] if past.failure else []
    for finding in past.findings:
        lines = [f"{finding.id}. {finding.message or ''}".strip()]
        lines += [f"{finding.line} │ {finding.code}"] if finding.code else []
        rows.append((finding.severity, "\n".join(lines)))
    return labeled_rows((f"  {label}", text) for label, text in rows)


def location_text(location: BugLocation, width: int = 60) -> str:
    """Return a line of code that had a bug, and the command that shows its submission."""
    command = f"kata log {location.kata} {location.number}"
    return f"{clip(location.code, width)}\n  line {location.line} of `{command}`"


def notes_table(notes: Sequence[Note]) -> RenderableType:
    return labeled_rows((f"{local_time(note.at):%Y-%m-%d}", note.text) for note in notes)


def latest_notes_table(notes: Sequence[tuple[str, Note]]) -> RenderableType:
    return labeled_rows(
        (f"{local_time(note.at):%Y-%m-%d}  {kata}", note.text) for kata, note in notes
    )
