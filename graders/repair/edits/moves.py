"""Edits to the list of moves: as pairs, as two parallel arrays, or as a table of neighbors."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.syntax.nodes import Binary, ForEach, Group, Keyed, Literal, Name, Node, While, integer

from graders.syntax.scopes import binder_of

Move = tuple[int, ...]

_NEARBY = list(product(range(-2, 3), repeat=2))
_USUAL_MOVES: list[list[Move]] = [
    [(a, b) for a, b in _NEARBY if abs(a) + abs(b) == 1],
    [(a, b) for a, b in _NEARBY if max(abs(a), abs(b)) == 1],  # a king's
    [(a, b) for a, b in _NEARBY if abs(a * b) == 2],  # a knight's
    [(-1,), (1,)],  # along an array, or around a wheel
]


def _term(node: Node) -> tuple[str, int] | None:
    """Split `-1`, `r` or `r + 1` into a variable and an offset."""
    match node:
        case Literal(int(offset)):
            return "", offset
        case Name(base):
            return base, 0
        case Binary(Name(base), "+" | "-" as sign, Literal(int(offset))):
            return base, offset if sign == "+" else -offset
    return None


def _spelled(base: str, offset: int) -> str:
    if not (base and offset):
        return base or str(offset)
    return f"{base} {'+' if offset > 0 else '-'} {abs(offset)}"


@family()
def move_lists(editor: Editor) -> Iterator[Edit]:
    """Turn a list into the usual set of moves that it is closest to."""
    lists = [group for group in editor.code.all(Group) if group.items and not binder_of(group)]
    for group in lists:
        if all(isinstance(item, Group) for item in group.items) and group.items[1:]:
            yield from _completed(editor, [group], [item.children for item in group.items])
        elif (
            isinstance(group.statement, ForEach)
            and len(group.items) <= 2
            and not isinstance(group.parent, Group)
        ):
            yield from _completed(editor, [group], [[item] for item in group.items])
    for first, second in pairwise(group for group in lists if not isinstance(group.parent, Group)):
        if len(first.items) == len(second.items) > 2:
            yield from _completed(editor, [first, second], list(zip(first.items, second.items)))


def _completed(
    editor: Editor, groups: list[Group], rows: Sequence[Sequence[Node]]
) -> Iterator[Edit]:
    """Yield edits to lists that hold these moves, each of which is a row of coordinates."""
    terms = [[term for term in map(_term, row) if term] for row in rows]
    bases = [base for base, _ in terms[0]]
    if any(
        [base for base, _ in row] != bases or len(row) != len(own) for row, own in zip(terms, rows)
    ):
        return
    present = [tuple(offset for _, offset in row) for row in terms]
    for wanted in _USUAL_MOVES:
        strays = [
            at for at, move in enumerate(present) if move not in wanted or move in present[:at]
        ]
        missing = [move for move in wanted if move not in present]
        if not (missing or set(present) - set(wanted)) or 2 * len(strays) > len(present):
            continue
        new = [list(map(_spelled, bases, move)) for move in missing]
        splices = _bounds(editor, len(present), len(wanted))
        for axis, group in enumerate(groups):
            texts = [row[axis] if groups[1:] else _like(editor, group.items[0], row) for row in new]
            splices += _with_items(editor, group, strays, texts)
        if missing:
            kind, named = EditKind.MISSING_MOVE, missing
        else:
            kind, named = EditKind.EXTRA_MOVE, [present[at] for at in strays]
        listed = str(named[0] if named[0][1:] else named[0][0])
        listed += f" and {len(named) - 1} more" if named[1:] else ""
        title = f"the moves {'leave out' if missing else 'include'} {listed}"
        title += "" if missing else ", which the problem does not allow"
        node = groups[0].items[strays[0]] if strays and missing else groups[0]
        edit = editor.edit(kind, 1.2 if len(named) == 1 else 1.8, node, title, *splices)
        yield (
            edit
            if not groups[1:]
            else edit._replace(lines=tuple(sorted({editor.code.line_at(s.start) for s in splices})))
        )


def _like(editor: Editor, model: Node, row: list[str]) -> str:
    """Write a move in the same brackets as another."""
    if not isinstance(model, Group):
        return row[0]
    return editor.changed(model, [editor.swap(old, new) for old, new in zip(model.items, row)])


def _with_items(editor: Editor, group: Group, strays: list[int], new: list[str]) -> list[Splice]:
    """Put new items in place of the stray ones. Append or remove any that are left over."""
    items = group.items
    splices = [
        editor.swap(items[at], text)
        for at, text in zip(strays, new)
        if editor.code.of(items[at]) != text
    ]
    if added := new[len(strays) :]:
        splices.append(Splice(items[-1].end, items[-1].end, ", " + ", ".join(added)))
    removed = strays[len(new) :]
    for at in removed:
        is_leading = removed[: at + 1] == list(range(at + 1))
        span = (
            (items[at].start, items[at + 1].start)
            if is_leading
            else (items[at - 1].end, items[at].end)
        )
        splices.append(Splice(*span, ""))
    return splices


def _bounds(editor: Editor, old: int, new: int) -> list[Splice]:
    """Update the literal in a loop such as `for (int d = 0; d < 4; d++)`, and in `int dr[4]`."""
    pattern = re.compile(
        rf"(?:(?<=range\()|(?<=< )|(?<=<)|(?<=\[)){old}(?=\)|;|\](?:\[2\])? =|\](?:\[2\])?int)"
    )
    found = pattern.finditer(editor.code.text) if old != new else ()
    return [Splice(*match.span(), str(new)) for match in found]


@family()
def neighbor_tables(editor: Editor) -> Iterator[Edit]:
    """Make a table of neighbors symmetric, as the one for the sliding puzzle must be."""
    for table in editor.code.all(Group):
        rows = [item.value if isinstance(item, Keyed) else item for item in table.items]
        lists = [row for row in rows if isinstance(row, Group)]
        numbers = [[integer(item) for item in row.items] for row in lists]
        if len(lists) < max(len(rows), 4) or not all(
            n in range(len(rows)) for row in numbers for n in row
        ):
            continue
        links = {(a, b) for a, row in enumerate(numbers) for b in row if b is not None}
        one_way = [(a, b) for a, b in sorted(links) if (b, a) not in links]
        for a, b in one_way if len(one_way) <= 2 else ():
            title = f"the table lists {b} as a neighbor of {a}, but not {a} as a neighbor of {b}"
            strays = [numbers[b].index(other) for at, other in one_way if at == b]
            added = _with_items(editor, lists[b], strays, [str(a)])
            yield editor.edit(EditKind.MISSING_MOVE, 1.2, lists[b], title, *added)
            removed = (
                _with_items(editor, lists[a], [numbers[a].index(b)], []) if numbers[a][1:] else []
            )
            yield editor.edit(EditKind.EXTRA_MOVE, 1.6, lists[a], title, *removed)
