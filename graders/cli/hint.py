"""`kata hint`: the next hint."""

from pathlib import Path

import click

from graders.cli.arguments import kata_named, target_argument
from graders.cli.help_recorder import HelpRecorder
from graders.cli.session import chosen_language, find_session, language_option
from graders.cli.targets import names_a_file, resolve_target
from graders.languages.registry import kata_of
from graders.practice.hints import hints_for
from graders.practice.history.models import HintsRead
from graders.terminal.console import make_console
from graders.terminal.hints import NO_MASTERY, print_hints
from graders.terminal.history import history_is_optional
from graders.terminal.spinner import Spinner
from graders.text import shell_quoted


@click.command("hint")
@target_argument
@click.option("--all", "show_all", is_flag=True, help="Show every hint at once.")
@language_option
def command(target: str, show_all: bool) -> None:
    """Get a hint about your code, or the next general hint.

    If a small edit would fix your code, the first hint points to that bug. The others go from a
    general idea to a full outline, and skip the steps that your code already has. Each is shown
    once, until a fresh stub restarts them. If you take a hint during a timed attempt, the attempt
    does not count for mastery.

    \b
    Example:
      kata hint word_ladder
    """
    session = find_session()
    path: Path | None
    if names_a_file(target):
        path, named = resolve_target(target, None, chosen_language())
        kata = named or kata_of(path)
    else:
        kata = kata_named(target)
        path = session.solution_path(kata) if session else None
    recorder = HelpRecorder(kata, path)
    with Spinner(kata.name) as progress:
        progress("reading your code")
        hints = hints_for(kata, path, recorder.seed or 0)

    name, shown, timed = shell_quoted(target), hints.next_after(HintsRead()), False
    more = f"`kata hint {name} --all` shows the rest."
    if session and recorder.has_history:
        with history_is_optional():
            shown = session.take_hint(kata, hints, take_all=show_all)
            timed = not shown.is_empty and session.running_at(kata) is not None
            more = f"Run `kata hint {name}` again for the next hint."
    shown = hints if show_all else shown
    if hints.has_repair:
        more = f"`kata fix {name}` shows the fix."
    elif shown.is_empty or hints.total in shown.general:
        more = f"That was the last hint. `kata solution {kata.name}` shows the reference solution."

    console = make_console()
    print_hints(console, shown)
    console.print(f"\n{more}", style="dim")
    if timed:
        console.print(NO_MASTERY, style="yellow")
