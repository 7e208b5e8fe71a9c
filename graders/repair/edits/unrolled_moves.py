"""Rolls a push for each direction into one loop, so that a new check is written only once."""

from collections.abc import Sequence
from typing import NamedTuple

from graders.repair.editor import Editor
from graders.syntax.entries import entry_of, fields_of
from graders.syntax.nodes import Node
from graders.syntax.search import Push

_CELLS_PER_LINE = 4  # also the fewest moves that a grid has


class UnrolledMoves(NamedTuple):
    """Consecutive pushes that differ only in their row and column."""

    editor: Editor
    statements: list[Node]
    cells: list[list[Node]]
    names: dict[Node, str]  # the loop's variables, for the row and column of the first push

    def loop(self, body: str) -> str:
        write = self.editor.write
        cells = [str(write.idiom("cell", *cell)) for cell in self.cells]
        starts = range(0, len(cells), _CELLS_PER_LINE)
        lines = (", ".join(cells[start : start + _CELLS_PER_LINE]) for start in starts)
        name = self.editor.fresh_name("cell", "neighbor")
        parts = [*self.names.values(), name, f",\n{write.indent * 2}".join(lines)]
        unpacking = write.idiom("unpack cell", *parts)
        opening = [write.statement(unpacking)] if unpacking else []
        return write.block("for each cell", parts, *opening, body)


def unrolled_moves(editor: Editor, pushes: Sequence[Push]) -> UnrolledMoves | None:
    """Return the moves, if that is what the pushes of one block are."""
    code, statements = editor.code, list(dict.fromkeys(push.node.statement for push in pushes))
    entries = [fields_of(entry_of(code, push)) for push in pushes]
    are_consecutive = editor.following(statements[0])[: len(statements) - 1] == statements[1:]
    if len(pushes) < _CELLS_PER_LINE or not are_consecutive or len(set(map(len, entries))) > 1:
        return None
    varying = [fields for fields in zip(*entries) if len(set(map(code.of, fields))) > 1]
    cells = [list(cell) for cell in zip(*varying)]
    if len(varying) != 2 or any(push.is_bulk for push in pushes):
        return None
    return UnrolledMoves(editor, statements, cells, dict(zip(cells[0], _names(editor, cells[0]))))


def _names(editor: Editor, cell: list[Node]) -> list[str]:
    """Return names for a neighbor's coordinates: `nx, ny` after `cx, cy`, or else `nr, nc`."""
    texts = list(map(editor.code.of, cell))
    letters = next(
        (two for two in ("xy", "yx", "ij") if two[0] in texts[0] and two[1] in texts[1]), "rc"
    )
    return [editor.fresh_name(f"n{letter}", f"next_{letter}") for letter in letters]
