"""`kata list`: the katas, and the state of each."""

import json
from typing import Any

import click
from rich.segment import Segments
from rich.table import Table
from rich.text import Text

from graders.catalog.base.kata import Family, Kata
from graders.cli.arguments import json_option
from graders.cli.session import find_session
from graders.cli.track_option import track_option
from graders.practice.clock import duration_text
from graders.practice.curriculum import katas_on
from graders.practice.file_states import FileState, kata_states
from graders.practice.mastery import personal_best
from graders.practice.own_problems import own_problems
from graders.practice.tracks import Track, is_extra
from graders.terminal.console import make_console, warn
from graders.terminal.history import history_is_optional

_STYLES = {"passing": "green", "failing": "red", "started": "yellow", "running": "bold cyan"}
_BADGES = {Track.BLIND_75: "B75", Track.NEETCODE_150: "N150", Track.GRIND_75: "G75"}
# The terminal widths from which more columns fit without wrapping.
_FITS_NUMBERS, _FITS_TITLES = 76, 120


@click.command("list")
@track_option("Show only the katas of one track")
@json_option
def command(track: Track | None, as_json: bool) -> None:
    """List the katas by topic, with their study lists and states.

    A kata shows as passing or failing only if its file has not changed since it was last graded.

    \b
    Example:
      kata list --track neetcode150
    """
    entries = _entries(katas_on(track or Track.ALL))
    if as_json:
        print(json.dumps({"schema": 1, "katas": entries}))
    else:
        _print_table(entries)
    for error in own_problems().errors().values():
        warn(str(error))


def _entries(katas: list[Kata]) -> list[dict[str, Any]]:
    names = [kata.name for kata in katas]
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
            "lists": [track.value for track in _BADGES if track.study_list in kata.lists],
            "companies": kata.companies if kata.leetcode else None,
            "extra": is_extra(kata),
            "par_minutes": kata.target_minutes,
            "state": states[kata.name].value,
            "best_seconds": personal_best([past for past in attempts if past.kata == kata.name]),
            "file": str(session.solution_path(kata)) if session else None,
        }
        for kata in katas
    ]


def _print_table(entries: list[dict[str, Any]]) -> None:
    console = make_console()
    families = [family.value for family in Family]
    entries = sorted(entries, key=lambda entry: families.index(entry["family"]))
    table = _table(entries, console.width)
    # One table keeps the columns aligned. Each family's heading goes above its first kata.
    first_katas = {_heading(entry): entry["name"] for entry in reversed(entries)}
    headings = {name: family for family, name in first_katas.items()}
    for line in console.render_lines(table, pad=False, new_lines=True):
        if heading := headings.get(line[0].text.strip()):
            console.print(heading, style="cyan")
        console.print(Segments(line), end="")
    key = ", ".join(f"{badge}: {track.label}" for track, badge in _BADGES.items())
    if console.width >= _FITS_NUMBERS:
        key += ". Asked: at how many companies"
    console.print(f"\n{key}.", style="dim")
    console.print(
        "`kata show KATA` shows a problem, and `kata new NAME` adds your own.", style="dim"
    )
    if entries[0]["file"]:
        console.print("`kata practice KATA` starts a timed attempt.", style="dim")
    else:
        console.print("`kata init` creates a workspace, with a stub for each kata.", style="dim")


def _heading(entry: dict[str, Any]) -> str:
    return f"{entry['family']}{' (extras)' if entry['extra'] else ''}"


def _table(entries: list[dict[str, Any]], width: int) -> Table:
    rows = [_cells(entry) for entry in entries]
    needs = {"LC": _FITS_NUMBERS, "Asked": _FITS_NUMBERS, "Title": _FITS_TITLES}
    columns = [name for name in rows[0] if width >= needs.get(name, 0)]
    table = Table(box=None, pad_edge=False, header_style="dim", padding=(0, 1, 0, 0))
    for name in columns:
        is_number = name in ("LC", "Asked", "Target", "Best")
        table.add_column(name, justify="right" if is_number else "left", no_wrap=name != "Title")
    for row in rows:
        table.add_row(*(row[name] for name in columns))
    return table


def _cells(entry: dict[str, Any]) -> dict[str, Text]:
    best, state = entry["best_seconds"], entry["state"]
    badges = (
        badge if track.value in entry["lists"] else " " * len(badge)
        for track, badge in _BADGES.items()
    )
    return {
        "Kata": Text(f"  {entry['name']}", "bold"),
        "LC": Text(str(entry["leetcode"] or ""), "dim"),
        "Title": Text(entry["title"]),
        "Lists": Text(" ".join(badges)),
        "Asked": Text(str(entry["companies"] or "")),
        "Target": Text(duration_text(60 * entry["par_minutes"])),
        "Best": Text("" if best is None else duration_text(best)),
        "State": Text(state.replace("_", " "), _STYLES.get(state, "dim")),
    }
