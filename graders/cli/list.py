"""`kata list`: the katas, and the state of each."""

import json
from typing import Any

import click
from rich.segment import Segments
from rich.table import Table
from rich.text import Text

from graders.catalog import all_katas
from graders.catalog.base.kata import Family
from graders.cli.arguments import json_option
from graders.cli.session import find_session
from graders.practice.clock import duration_text
from graders.practice.file_states import FileState, kata_states
from graders.practice.mastery import personal_best
from graders.practice.own_problems import own_problems
from graders.terminal.console import make_console, warn
from graders.terminal.history import history_is_optional

_STYLES = {"passing": "green", "failing": "red", "started": "yellow", "running": "bold cyan"}


@click.command("list")
@json_option
def command(as_json: bool) -> None:
    """List the katas by topic, with the state of each.

    A kata shows as passing or failing only if its file has not changed since it was last graded.

    \b
    Example:
      kata list --json
    """
    entries = _entries()
    if as_json:
        print(json.dumps({"schema": 1, "katas": entries}))
    else:
        _print_table(entries)
    for error in own_problems().errors().values():
        warn(str(error))


def _entries() -> list[dict[str, Any]]:
    names = [kata.name for kata in all_katas()]
    states = dict.fromkeys(names, FileState.NOT_STARTED)
    attempts, latest, running = [], {}, None
    if session := find_session():
        history = session.history
        with history_is_optional():
            attempts, running = history.attempts.every(), history.attempts.running()
            latest = history.gradings.latest(names)
        states = kata_states(session.workspace, latest, running)
    return [
        {
            "name": kata.name,
            "title": kata.title,
            "family": kata.family.value,
            "leetcode": kata.leetcode,
            "par_minutes": kata.target_minutes,
            "state": states[kata.name].value,
            "best_seconds": personal_best([past for past in attempts if past.kata == kata.name]),
            "file": str(session.solution_path(kata)) if session else None,
        }
        for kata in all_katas()
    ]


def _print_table(entries: list[dict[str, Any]]) -> None:
    console = make_console()
    table = Table(box=None, pad_edge=False, header_style="dim", padding=(0, 1, 0, 0))
    is_wide = console.width >= 80
    table.add_column("Kata", style="bold", no_wrap=True)
    if is_wide:
        table.add_column("LC", justify="right", style="dim", no_wrap=True)
        table.add_column("Title")
    table.add_column("Target", justify="right", no_wrap=True)
    table.add_column("Best", justify="right", no_wrap=True)
    table.add_column("State", no_wrap=True)
    families = [family.value for family in Family]
    entries = sorted(entries, key=lambda entry: families.index(entry["family"]))
    for entry in entries:
        best, state = entry["best_seconds"], entry["state"]
        table.add_row(
            f"  {entry['name']}",
            *([str(entry["leetcode"] or ""), entry["title"]] if is_wide else []),
            duration_text(60 * entry["par_minutes"]),
            "" if best is None else duration_text(best),
            Text(state.replace("_", " "), _STYLES.get(state, "dim")),
        )
    # One table keeps the columns aligned. Each family's heading goes above its first kata.
    first_katas = {entry["family"]: entry["name"] for entry in reversed(entries)}
    headings = {name: family for family, name in first_katas.items()}
    for line in console.render_lines(table, pad=False, new_lines=True):
        if heading := headings.get(line[0].text.strip()):
            console.print(heading, style="cyan")
        console.print(Segments(line), end="")
    console.print(
        "\n`kata show KATA` shows a problem, and `kata new NAME` adds your own.", style="dim"
    )
    if entries[0]["file"]:
        console.print("`kata practice KATA` starts a timed attempt.", style="dim")
    else:
        console.print("`kata init` creates a workspace, with a stub for each kata.", style="dim")
