"""`kata hint`: the next hint."""

import click

from graders.catalog.base.kata import Kata
from graders.cli.arguments import KATA
from graders.cli.desk import find_desk


@click.command("hint")
@click.argument("kata", type=KATA)
@click.option("--all", "every", is_flag=True, help="Show every hint at once.")
def command(kata: Kata, every: bool) -> None:
    """Give the next hint, from a nudge to the outline.

    Hints start again with each fresh stub. In a timed attempt a hint is recorded, and that attempt
    earns no mastery.

    \b
    Example:
      kata hint word_ladder
    """
    from graders.practice.hints import NO_MASTERY, print_hints
    from graders.practice.history.database import history_is_optional
    from graders.practice.history.facts import EventKind
    from graders.report.console import make_console

    number = len(kata.hints) if every else 1
    timed, more = False, f"`kata hint {kata.name} --all` shows the rest."
    if desk := find_desk():
        with history_is_optional():
            number = max(number, desk.next_hint(kata))
            timed = desk.note(kata, EventKind.HINT, number)
            more = f"`kata hint {kata.name}` again gives the next one."
    if number == len(kata.hints):
        more = f"That is the last. `kata solution {kata.name}` shows the reference."

    console = make_console()
    print_hints(console, kata, 1, number)
    console.print(f"\n{more}", style="dim")
    if timed:
        console.print(NO_MASTERY, style="yellow")
