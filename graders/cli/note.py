"""`kata note`: the learner's own notes on a kata."""

import click

from graders.catalog import lookup
from graders.cli.arguments import name_argument, recorded_name
from graders.cli.help_recorder import HelpRecorder
from graders.cli.session import language_option, require_session
from graders.errors import KataError
from graders.practice.history.models import EventKind, Note
from graders.practice.session import Session
from graders.terminal.console import make_console, say
from graders.terminal.log import latest_notes_table, notes_table

_LATEST_COUNT = 10


@click.command("note", context_settings={"ignore_unknown_options": True})
@name_argument
@click.argument("words", metavar="[TEXT]", nargs=-1)
@language_option
def command(name: str | None, words: tuple[str, ...]) -> None:
    """Add a note on a kata, or list your notes.

    With no KATA, lists your latest notes. Your notes are shown again after your next timed attempt
    at that kata, in any language. Reading them during an attempt counts as help.

    \b
    Example:
      kata note word_ladder "count words, not steps"
    """
    session, text = require_session(), " ".join(words).strip()
    if name is None:
        _list_latest(session)
        return
    name = recorded_name(name, session)
    if words and not text:
        raise KataError("The note is empty.", f"`kata note {name}` lists your notes.")
    if text:
        session.history.notes.add(name, Note(session.clock.now(), text))
        say(f"Saved. You will see this note after your next attempt at {name}.")
    elif notes := session.history.notes.on(name):
        kata = lookup(name)
        running = session.running_at(kata) if kata else None
        if kata and running and notes[0].at <= running.started_at:
            HelpRecorder(kata).record(EventKind.NOTES)
        make_console().print(notes_table(notes))
    else:
        say(f'You have no notes yet. `kata note {name} "TEXT"` adds one.')


def _list_latest(session: Session) -> None:
    """List the latest notes, except those on the kata being attempted, which would be help."""
    running = session.history.attempts.running()
    latest = session.history.notes.latest(_LATEST_COUNT)
    shown = [(kata, note) for kata, note in latest if not (running and running.kata == kata)]
    if not latest:
        say('You have no notes yet. `kata note KATA "TEXT"` adds one.')
    if shown:
        make_console().print(latest_notes_table(shown))
        say("\n`kata note KATA` lists all your notes on one kata.")
    if running and len(shown) < len(latest):
        say(f"Your notes on {running.kata} are hidden during your attempt.")
