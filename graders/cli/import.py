"""`kata import`: merges in another workspace's history, or this one's backup."""

import sys
from pathlib import Path

import click

from graders.cli.exits import BAD_USAGE
from graders.cli.session import require_session
from graders.practice.importing import Importer
from graders.terminal.console import say, warn
from graders.text import plural, series

_NOUNS = {
    "attempts": "timed attempt",
    "gradings": "grading",
    "answers": "quiz answer",
    "notes": "note",
    "log": "logged file",
    "saved": "saved file",
    "problems": "problem",
}


@click.command("import")
@click.argument("folder", metavar="[DIR]", required=False, type=click.Path(path_type=Path))
def command(folder: Path | None) -> None:
    """Import another workspace's history, or restore the backup.

    Merges the history, log, notes, saved work and problems of the workspace DIR into this one. DIR
    is not changed, nothing here is lost, and importing twice changes nothing. With no DIR, merges
    this workspace's automatic backup, which restores a deleted .kata/ folder.

    \b
    Examples:
      kata import
      kata import /media/old-laptop/ladders
    """
    session = require_session()
    was_running = session.history.attempts.running()
    importer = Importer(session.workspace)
    importer.run(folder)

    source = folder or "the backup"
    counts = [
        plural(importer.added[kind], noun) for kind, noun in _NOUNS.items() if importer.added[kind]
    ]
    if counts:
        say(f"Imported {series(counts)} from {source}.")
    elif importer.has_changed:
        say(f"Updated the history from {source}.")
    elif not importer.errors:
        say(f"Nothing new in {source}.")
    for file in importer.differing:
        say(f"Kept your problems/{file.name}, which differs from {file}")
    for kata in importer.still_running:
        say(
            f"An attempt at {kata} is still running there, so it was skipped. "
            "Finish it, or end it with `kata practice --stop` there, then import again."
        )
    running = session.history.attempts.running()
    if running and not was_running:
        say(f"Your attempt at {running.kata} is running again. `kata practice` resumes it.")
    elif was_running and not running:
        say(f"Your attempt at {was_running.kata} had ended there, so it has ended here.")
    for error in importer.errors:
        warn(str(error))
    sys.exit(BAD_USAGE if importer.errors else 0)
