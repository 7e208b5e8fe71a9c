"""Prints `kata trace`: the learner's queue, level by level, beside a correct search."""

from collections.abc import Iterator, Sequence
from itertools import compress

from rich import box
from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from graders.record import Replay
from graders.terminal.adjacency import adjacency_lines
from graders.terminal.board import board_lines
from graders.terminal.flow import Flow
from graders.terminal.layer_tables import LayerEntry, LayerRow, LayerTable, layer_tables
from graders.terminal.layout import Paragraph
from graders.terminal.result import call_lines, printed_text
from graders.text import clip, printable

_MAX_BUCKETS = 8
_MAX_LEVELS = 10  # besides the last two
_MAX_STATES = 12  # in one level or bucket
_MAX_PRINTED_LINES = 8
_MAX_CALL_LENGTH = 400

_STYLES = {
    "repeat": "yellow",
    "misplaced": "yellow",
    "missed": "bold red",
    "unqueued": "dim",
    "illegal": "magenta",
}


def print_replay(console: Console, replay: Replay) -> None:
    """Print the input, the grid, the buckets, each level, the first difference and the answer."""
    console.print("Input", style="bold")
    console.print(Group(*call_lines(clip(replay.call, _MAX_CALL_LENGTH), console.width)))
    for heading, body in _sections(replay, console.width):
        console.print()
        console.print(Text(printable(heading), "bold"))
        console.print(Padding(body, (0, 0, 0, 2), expand=False))


def _sections(replay: Replay, width: int) -> Iterator[tuple[str, RenderableType]]:
    if replay.picture and (lines := list(board_lines(replay.picture, width - 2, replay))):
        yield "The grid", Text("\n").join(lines)
    elif replay.picture and (lines := list(adjacency_lines(replay.picture, width - 2))):
        yield "The graph", Text("\n").join(lines)
    if replay.buckets:
        yield _buckets(replay)
    if replay.no_steps_reason:
        yield "Your search could not be traced", Paragraph(replay.no_steps_reason)
    for table in layer_tables(replay):
        yield _layers_heading(replay, table), _layers(table, replay.truncated)
    for note in replay.notes:
        yield "Note", Paragraph(note)
    listed = (*replay.layers, *replay.goal_layers, *(search.visited for search in replay.searches))
    if any(not entry.is_legal for entries in listed for entry in entries):
        yield "(?) means", Paragraph("This value is not a legal state.")
    if replay.divergence:
        unit = "call" if replay.is_recursive else "step"
        heading = f"First difference, at {unit} {replay.divergence.step + 1}"
        yield heading, Paragraph(replay.divergence.message)
    if replay.search_note:
        yield "No difference", Paragraph(replay.search_note)
    if replay.printed:
        yield "Your code printed", Paragraph(printed_text(replay.printed, _MAX_PRINTED_LINES))
    yield "Result", _result(replay)


def _buckets(replay: Replay) -> tuple[str, Table]:
    largest = sorted(replay.buckets, key=lambda bucket: -len(bucket[1]))[:_MAX_BUCKETS]
    grid = Table.grid(Column(no_wrap=True), Column(overflow="fold"), padding=(0, 2))
    for key, states in largest:
        entries = (
            _entries([LayerEntry(state) for state in states]) if states else Text("(empty)", "dim")
        )
        grid.add_row(Text(clip(printable(key), 20), "cyan"), entries)
    if len(largest) == len(replay.buckets):
        return "Your buckets", grid
    return f"Your buckets: the {len(largest)} largest of {len(replay.buckets):,}", grid


def _layers_heading(replay: Replay, table: LayerTable) -> str:
    if table.is_by_search:
        return "What each of your searches visited, in order"
    if not (replay.layers or replay.goal_layers):
        return "The correct levels"
    if replay.is_recursive:
        return f"The calls of `{replay.queue_name}`, by depth"
    if table.from_goal:
        return "Your search backward from the goal"
    queue = f"`{replay.queue_name}`" if replay.queue_name else "the queue"
    return f"What your code added to {queue}, by level"


def _layers(table: LayerTable, truncated: bool) -> Table:
    has_yours = any(row.yours for row in table.rows)
    grid = Table(box=box.MINIMAL, show_edge=False, pad_edge=False)
    grid.add_column("Search" if table.is_by_search else "Level", justify="right", no_wrap=True)
    right = "Correct (in part)" if table.is_partial else "Correct"
    right = "Reachable from its start" if table.is_by_search else right
    has_right = not table.is_by_search or any(row.right for row in table.rows)
    for heading in compress(("Yours", right), (has_yours, has_right)):
        grid.add_column(heading, overflow="fold")
    for row in _chosen_rows(table.rows):
        if row is None:
            grid.add_row("…", style="dim")
            continue
        depth = (
            Text(f"▶ {row.depth}", "bold red") if row.is_first_difference else Text(str(row.depth))
        )
        cells = compress((row.yours, row.right), (has_yours, has_right))
        grid.add_row(depth, *map(_entries, cells))
    if truncated:
        grid.add_row("…", "(the search continued)", style="dim")
    return grid


def _chosen_rows(rows: Sequence[LayerRow]) -> Iterator[LayerRow | None]:
    """Yield the first and last levels and those near the first difference, with None for gaps."""
    depths = range(len(rows))
    anchors = [0, *(depth for depth in depths if rows[depth].is_first_difference)]
    nearest = sorted(depths, key=lambda depth: min(abs(depth - anchor) for anchor in anchors))
    previous = -1
    for depth in sorted({*nearest[:_MAX_LEVELS], *depths[-2:]}):
        if depth > previous + 1:
            yield None
        yield rows[depth]
        previous = depth


def _entries(entries: Sequence[LayerEntry]) -> RenderableType:
    if not entries:
        return Text("-", "dim")
    # An entry with a remark is the last to be left out.
    indexes = sorted(
        range(len(entries)),
        key=lambda index: (not entries[index].remark, entries[index].kind == "illegal"),
    )[:_MAX_STATES]
    parts = [_entry(entries[index]) for index in sorted(indexes)]
    if len(entries) > _MAX_STATES:
        parts.append(Text(f"+{len(entries) - _MAX_STATES:,} more", "dim"))
    return Flow(parts)


def _entry(entry: LayerEntry) -> Text:
    remark = f"({entry.remark})" if entry.remark else ""
    return Text(clip(printable(entry.state), 40) + remark, _STYLES.get(entry.kind, ""))


def _result(replay: Replay) -> Group:
    sign, color = ("✓", "green") if replay.is_right else ("✗", "red")
    rows = [
        Paragraph(replay.expected_text, "Expected  "),
        Paragraph(f"{replay.actual_text or 'nothing'} {sign}", "Returned  ", color),
        Paragraph(replay.problem, "Problem   "),
    ]
    return Group(*(row for row in rows if row.text))
