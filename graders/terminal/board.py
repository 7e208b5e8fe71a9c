"""Draws a grid as panels side by side: the input, the distances, and the learner's search."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from rich.text import Text

from graders.record import Board, Picture, Replay, Square
from graders.terminal.console import wrap
from graders.text import printable

_GAP = 4  # columns between panels
_SYMBOLS = {
    "#": "# a cell that cannot be entered",
    "·": "· not reached",
    "→": "→ a snake or a ladder",
}

Position = tuple[int, int]
Glyph = tuple[str, str]  # a cell's text and its style


class Panel(NamedTuple):
    """One drawing of the grid, and the legend for its symbols."""

    lines: list[Text]  # the title and then the rows, all of the same width
    legend: list[str]

    @property
    def width(self) -> int:
        return len(self.lines[0])


def board_lines(picture: Picture, width: int, replay: Replay | None = None) -> Iterator[Text]:
    """Yield the lines of the drawing, or nothing if there is no board or it is too wide."""
    board = picture.board
    if board is None:
        return
    panels = [
        _panel("input", board, lambda square, _: (square.text, "dim" if square.is_wall else "")),
        _labels(board) if board.label_title else _distances(picture, board),
    ]
    if replay and replay.searches:
        panels.append(_learner_searches(replay, board))
    elif replay and replay.steps:
        panels.append(_learner_levels(replay, board))
        if replay.initially_visited is not None:
            panels.append(_learner_visited(replay, board))
    if max(panel.width for panel in panels) > width:
        return
    row: list[Panel] = []
    for panel in panels:
        if sum(placed.width + _GAP for placed in row) + panel.width > width:
            yield from [*_side_by_side(row), Text()]
            row = []
        row.append(panel)
    yield from _side_by_side(row)
    legend = list(dict.fromkeys(entry for panel in panels for entry in panel.legend))
    if board.is_cropped:
        legend.append("only part of the grid is shown")
    if legend:
        yield from wrap(Text("; ".join(legend), "dim"), width)


def _panel(title: str, board: Board, glyph: Callable[[Square, Position], Glyph]) -> Panel:
    rows = [
        [glyph(square, (r, c)) for c, square in enumerate(row)] for r, row in enumerate(board.rows)
    ]
    cell_width = max(len(text) for row in rows for text, _ in row)
    lines = [Text.assemble((title, "dim"))]
    for row in rows:
        cells = (Text(printable(text).rjust(cell_width), style) for text, style in row)
        lines.append(Text(" ").join(cells))
    width = max(map(len, lines))
    for line in lines:
        line.set_length(width)
    drawn = "".join(text for row in rows for text, _ in row)
    return Panel(lines, [entry for symbol, entry in _SYMBOLS.items() if symbol in drawn])


def _blank(square: Square) -> Glyph:
    return "#" if square.is_wall else "·", "dim"


def _labels(board: Board) -> Panel:
    def glyph(square: Square, _: Position) -> Glyph:
        return (square.label, "bold green") if square.label else (".", "dim")

    return _panel(board.label_title, board, glyph)._replace(legend=[board.label_legend])


def _distances(picture: Picture, board: Board) -> Panel:
    path = {board.squares.get(state) for state in picture.path}

    def glyph(square: Square, position: Position) -> Glyph:
        if square.distance is None:
            return _blank(square)
        return (
            (f"*{square.distance}", "bold green")
            if position in path
            else (str(square.distance), "")
        )

    panel = _panel("fewest steps", board, glyph)
    if path:
        panel.legend.append("* on a correct path")
    return panel


def _learner_levels(replay: Replay, board: Board) -> Panel:
    levels = (*replay.layers, *replay.goal_layers)
    entries = [entry for level in levels for entry in level if entry.is_legal]
    first = {board.squares.get(entry.state): entry for entry in reversed(entries)}
    repeats = Counter(board.squares.get(entry.state) for entry in entries if entry.repeat)
    missed = {board.squares.get(state) for step in replay.steps for state in step.missed}

    def glyph(square: Square, position: Position) -> Glyph:
        if position not in first:
            return ("!", "bold red") if position in missed else _blank(square)
        entry = first[position]
        is_wrong = repeats[position] or (entry.layer != square.distance and not entry.from_goal)
        text = f"+{entry.layer}" if repeats[position] else str(entry.layer)
        return text, "yellow" if is_wrong and replay.divergence else ""

    panel = _panel("your levels", board, glyph)
    if repeats:
        panel.legend.append("+ enqueued again")
    if missed - first.keys():
        panel.legend.append("! missed")
    return panel


def _learner_searches(replay: Replay, board: Board) -> Panel:
    first = {
        board.squares.get(entry.state): number
        for number, search in reversed(list(enumerate(replay.searches, 1)))
        for entry in search.visited
    }
    missed = {board.squares.get(state) for search in replay.searches for state in search.missed}

    def glyph(square: Square, position: Position) -> Glyph:
        if position in first:
            return str(first[position]), "yellow" if position in missed else "cyan"
        return ("!", "bold red") if position in missed else _blank(square)

    panel = _panel("your searches", board, glyph)
    panel.legend.append("each cell shows which of your searches visited it first")
    if missed - first.keys():
        panel.legend.append("! missed")
    return panel


def _learner_visited(replay: Replay, board: Board) -> Panel:
    states = [*(replay.initially_visited or ()), *(s for step in replay.steps for s in step.marked)]
    visited = {board.squares.get(state) for state in states}

    def glyph(square: Square, position: Position) -> Glyph:
        return ("✓", "cyan") if position in visited else _blank(square)

    return _panel("you visited", board, glyph)


def _side_by_side(panels: Sequence[Panel]) -> Iterator[Text]:
    for parts in zip(*(panel.lines for panel in panels)):
        line = Text(" " * _GAP).join(parts)
        line.rstrip()
        yield line
