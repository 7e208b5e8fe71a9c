"""Prints hints."""

from rich.console import Console

from graders.practice.hints import Hints
from graders.terminal.layout import labeled_rows
from graders.text import clip

CONFIRM_HINT = "With a hint, this attempt will not count for mastery. Show one?"
NO_MORE_HINTS = "You have read every hint. `kata hint KATA --all` shows them again."
NO_MASTERY = "This counts as help, so the running attempt will not count for mastery."


def print_hints(console: Console, hints: Hints) -> None:
    """Print the hints about the learner's code, and then the general ones."""
    if hints.is_empty:
        console.print(NO_MORE_HINTS)
        return
    rows = [(f"Line {line}", f"{clip(code, 200)}\n{text}") for line, code, text in hints.own]
    rows += [(f"Hint {number} of {hints.total}", text) for number, text in hints.general.items()]
    console.print(labeled_rows(rows, label_style="bold cyan"))
    if hints.incomplete_text:
        console.print(hints.incomplete_text, style="yellow")
