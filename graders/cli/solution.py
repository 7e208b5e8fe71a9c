"""`kata solution`: the reference solution."""

import sys

import click

from graders.catalog.base.kata import Kata
from graders.cli.arguments import KATA
from graders.cli.session import find_session


@click.command("solution")
@click.argument("kata", type=KATA)
def command(kata: Kata) -> None:
    """Show the reference solution.

    Your own file is not touched. In a timed attempt the look is recorded, and that attempt earns no
    mastery.

    \b
    Example:
      kata solution word_ladder
    """
    from graders.practice.history.facts import EventKind
    from graders.screens.hints import NO_MASTERY
    from graders.screens.history import history_is_optional

    timed = False
    if session := find_session():
        with history_is_optional():
            timed = session.note(kata, EventKind.SOLUTION)
    _print_source(kata.reference.read_text(encoding="utf-8"))
    if timed:
        click.echo(f"\n{NO_MASTERY}", err=True)


def _print_source(source: str) -> None:
    """Exactly as it is on disk when piped, and never re-wrapped, so that it can be copied."""
    if not sys.stdout.isatty():
        sys.stdout.write(source)
        return
    from rich.syntax import Syntax

    from graders.screens.console import make_console

    text = Syntax(source, "python", theme="ansi_dark").highlight(source)
    make_console().print(text, soft_wrap=True, end="")
