"""`kata solution`: the reference solution."""

import sys

import click
from rich.console import Console

from graders.catalog.base.kata import Kata
from graders.catalog.interviews import interview_script
from graders.catalog.interviews.script import Editorial
from graders.cli.arguments import KATA
from graders.cli.help_recorder import HelpRecorder
from graders.cli.session import language_for, language_option
from graders.languages.names import language_id
from graders.practice.history.models import EventKind
from graders.terminal.code import print_code
from graders.terminal.console import make_console, say
from graders.terminal.layout import labeled_rows, section


@click.command("solution")
@click.argument("kata", type=KATA)
@language_option
def command(kata: Kata) -> None:
    """Show the reference solution, and why it is correct.

    Your own file is not changed. If you view the solution during a timed attempt, the attempt does
    not count for mastery. In a pipe, only the code goes to standard output.

    \b
    Example:
      kata solution word_ladder
    """
    HelpRecorder(kata).record(EventKind.SOLUTION)
    language = language_for(kata)
    path = language.reference(kata) or kata.reference
    source = kata.reference_source if path == kata.reference else path.read_text(encoding="utf-8")
    is_piped = not sys.stdout.isatty()
    if is_piped:
        sys.stdout.write(source)
        sys.stdout.flush()
    else:
        print_code(make_console(), source, language_id(path))
    if language_id(path) != language.id:
        say(f"This is Python: {kata.name} has no {language.name} solution.", stderr=True)
    if script := interview_script(kata.name):
        _print_editorial(make_console(stderr=is_piped), script.editorial)


def _print_editorial(console: Console, editorial: Editorial) -> None:
    rows = [
        ("The idea", editorial.idea),
        ("Why it works", editorial.why),
        ("Pitfall", editorial.pitfall),
        ("Complexity", editorial.cost),
    ]
    if editorial.alternatives:
        rows.append(("Alternatives", "\n".join(editorial.alternatives)))
    console.print(section("Editorial", labeled_rows(rows)))
