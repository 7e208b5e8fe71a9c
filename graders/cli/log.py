"""`kata log`: past submissions, with their code."""

import json
from pathlib import Path
from typing import Any

import click
from rich.console import Console

from graders.catalog import lookup
from graders.cli.arguments import json_option, name_argument, recorded_name
from graders.cli.help_recorder import HelpRecorder
from graders.cli.session import language_option, require_session
from graders.diffs import diff_text
from graders.errors import KataError
from graders.languages.reading import Unloadable, decode_source
from graders.practice.clock import local_time
from graders.practice.history.models import EventKind, PastSubmission
from graders.practice.session import Session
from graders.practice.workspace import relative_path
from graders.terminal.code import print_code
from graders.terminal.console import make_console
from graders.terminal.diff import print_diff
from graders.terminal.layout import section
from graders.terminal.log import findings_rows, print_latest, print_log, verdict_text, when_text
from graders.text import plural

DEFAULT_COUNT = 15


@click.command("log")
@name_argument
@click.argument("numbers", metavar="[N [M]]", nargs=-1, type=int)
@click.option(
    "--all", "show_all", is_flag=True, help=f"List all, not only the last {DEFAULT_COUNT}."
)
@json_option
@language_option
def command(name: str | None, numbers: tuple[int, ...], show_all: bool, as_json: bool) -> None:
    """List your past submissions, show one, or compare two.

    With no KATA, lists the latest of any kata. The code of each submission is kept as a plain file
    in .kata/log/. During a timed attempt, viewing code from before the attempt counts as help.

    \b
    Examples:
      kata log word_ladder
      kata log word_ladder 3
      kata log word_ladder 3 4
    """
    if len(numbers) > 2:
        raise click.UsageError("Give one number to show a submission, or two to compare them.")
    session = require_session()
    if name is None:
        _list_latest(session, show_all=show_all, as_json=as_json)
        return
    name = recorded_name(name, session)
    submissions = session.history.submissions.of(name)
    chosen = [_find(submissions, name, number) for number in numbers]
    submissions = [
        past for past in submissions if session.workspace.language in (None, past.language)
    ]
    folder = session.workspace.log_dir(name)
    if as_json:
        entries = [_entry(past, folder) for past in chosen or submissions]
        print(json.dumps({"schema": 1, "kata": name, "submissions": entries}))
        return
    kata = lookup(name)
    running = session.running_at(kata) if kata else None
    if kata and running and any(past.attempt_id != running.id for past in chosen):
        HelpRecorder(kata).record(EventKind.EARLIER_CODE)
    if len(chosen) == 2:
        _compare(make_console(), *chosen, folder=folder)
    elif chosen:
        _show(make_console(), chosen[0], folder)
    else:
        _list(make_console(), name, submissions, show_all=show_all)


def _find(submissions: list[PastSubmission], name: str, number: int) -> PastSubmission:
    if not 1 <= number <= len(submissions):
        raise KataError(f"{name} has no submission {number}.", f"`kata log {name}` lists them.")
    return submissions[number - 1]


def _entry(past: PastSubmission, folder: Path) -> dict[str, Any]:
    return {
        "number": past.number,
        "at": local_time(past.at).isoformat(timespec="seconds"),
        "timed": past.attempt_id is not None,
        "language": past.language,
        "verdict": past.verdict,
        "findings": [finding.id for finding in past.findings],
        "lines": [finding.line for finding in past.findings],
        "file": past.file and str(folder / past.file),
    }


def _list(
    console: Console, name: str, submissions: list[PastSubmission], *, show_all: bool
) -> None:
    if not submissions:
        console.print(f"You have no submissions yet. `kata grade {name}` submits.")
        return
    shown = submissions if show_all else submissions[-DEFAULT_COUNT:]
    print_log(console, shown)
    console.print(f"\nTo show one: `kata log {name} N`", style="dim")
    console.print(f"To compare two: `kata log {name} N M`", style="dim")
    _mention_older(console, len(submissions) - len(shown))


def _list_latest(session: Session, *, show_all: bool, as_json: bool) -> None:
    workspace, console = session.workspace, make_console()
    every = session.history.submissions.of_every_kata()
    every = [past for past in every if workspace.language in (None, past.language)]
    shown = every if show_all else every[-DEFAULT_COUNT:]
    if as_json:
        entries = [
            {"kata": past.kata} | _entry(past, workspace.log_dir(past.kata)) for past in shown
        ]
        print(json.dumps({"schema": 1, "kata": None, "submissions": entries}))
    elif shown:
        print_latest(console, shown)
        console.print("\nTo show one: `kata log KATA N`", style="dim")
        _mention_older(console, len(every) - len(shown))
    else:
        console.print("You have no submissions yet. `kata grade KATA` submits.")


def _mention_older(console: Console, count: int) -> None:
    if count:
        console.print(f"--all also lists {plural(count, 'older submission')}.", style="dim")


def _show(console: Console, past: PastSubmission, folder: Path) -> None:
    try:
        print_code(console, _code(past, folder), past.language, numbered=True)
        where = str(relative_path(folder / (past.file or "")))
    except KataError as error:
        where = error.cause
    title = f"Submission {past.number}, {when_text(past.at)}"
    console.print(section(title, verdict_text(past), findings_rows(past)))
    console.print(where, style="dim", soft_wrap=True)


def _compare(console: Console, old: PastSubmission, new: PastSubmission, *, folder: Path) -> None:
    names = (f"submission {past.number}, {past.verdict.replace('_', ' ')}" for past in (old, new))
    if diff := diff_text(_code(old, folder), _code(new, folder), *names):
        print_diff(console, diff)
    else:
        console.print(f"Submissions {old.number} and {new.number} have the same code.")


def _code(past: PastSubmission, folder: Path) -> str:
    cause = f"The code of submission {past.number} was not kept."
    if past.file:
        try:
            return decode_source((folder / past.file).read_bytes()).text
        except (OSError, Unloadable):
            cause = f"Cannot read {relative_path(folder / past.file)} as text."
    raise KataError(cause, f"Pick another from `kata log {past.kata}`.")
