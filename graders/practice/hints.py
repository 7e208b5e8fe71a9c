"""Shows a kata's hints, a step at a time."""

from rich.console import Console
from rich.table import Table
from rich.text import Text

from graders.catalog.base.kata import Kata

NO_MASTERY = "This is recorded: the running attempt will not count for mastery."


def print_hints(console: Console, kata: Kata, first: int, last: int) -> None:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold cyan", no_wrap=True)
    table.add_column(overflow="fold")
    for number in range(first, last + 1):
        table.add_row(f"Hint {number} of {len(kata.hints)}", Text(kata.hints[number - 1]))
    console.print(table)
