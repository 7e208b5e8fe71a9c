"""Edits to the list of moves: as pairs, as two parallel arrays, or as a table of neighbors."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.syntax.entries import fields_of
from graders.syntax.nodes import (
    Binary,
    Compare,
    ForEach,
    Function,
    Group,
    If,
    Index,
    Literal,
    Loop,
    Name,
    Node,
    integer,
)
from graders.syntax.scopes import binder_of

Move = tuple[int, ...]

_SMALLEST_TABLE = 5  # rows; with fewer, a list of moves can look like one
_UNKNOWN = "?"  # the variable of a coordinate that is not a simple sum
_NEARBY = list(product(range(-2, 3), repeat=2))
_USUAL_MOVES: list[list[Move]] = [
    [(a, b) for a, b in _NEARBY if abs(a) + abs(b) == 1],
    [(a, b) for a, b in _NEARBY if max(abs(a), abs(b)) == 1],  # a king's
    [(a, b) for a, b in _NEARBY if abs(a * b) == 2],  # a knight's
    [(-1,), (1,)],  # along an array, or around a wheel
]


def term(node: Node) -> tuple[str, int]:
    """Split `-1`, `r` or `r + 1` into a variable and an offset."""
    match node:
        case Literal(int(offset)):
            return "", offset
        case Name(base):
            return base, 0
        case Binary(Name(base), "+" | "-" as sign, Literal(int(offset))):
            return base, offset if sign == "+" else -offset
    return _UNKNOWN, 0


def spelled(base: str, offset: int) -> str:
    if not (base and offset):
        return base or str(offset)
    return f"{base} {'+' if offset > 0 else '-'} {abs(offset)}"


@family()
def move_lists(editor: Editor) -> Iterator[Edit]:
    """Turn a list into one of the usual sets of moves, if it has at least half of them right."""
    groups = (group for group in editor.code.all(Group) if group.items and not binder_of(group))
    lists = [group for group in groups if not isinstance(group.parent, Group)]
    for group in lists:
        if all(isinstance(item, Group) for item in group.items) and group.items[1:]:
            yield from _completed(editor, [group], [item.children for item in group.items])
        elif isinstance(group.statement, ForEach) and len(group.items) <= 2:
            yield from _completed(editor, [group], [[item] for item in group.items])
    for first, second in pairwise(lists):
        if len(first.items) == len(second.items) > 2:
            yield from _completed(editor, [first, second], list(zip(first.items, second.items)))


def _completed(
    editor: Editor, lists: list[Group], rows: Sequence[Sequence[Node]]
) -> Iterator[Edit]:
    """Yield edits to the lists that hold these moves, each of which is a row of coordinates."""
    terms = [list(map(term, row)) for row in rows]
    bases = [base for base, _ in terms[0]]
    if _UNKNOWN in bases or any([base for base, _ in row] != bases for row in terms):
        return
    moves = [tuple(offset for _, offset in row) for row in terms]
    for wanted in _USUAL_MOVES:
        strays = [at for at, move in enumerate(moves) if move not in wanted or move in moves[:at]]
        missing = [move for move in wanted if move not in moves]
        if set(moves) == set(wanted) or 2 * len(strays) > len(moves):
            continue
        new = [list(map(spelled, bases, move)) for move in missing]
        splices = _counts(editor, len(moves), len(wanted))
        for axis, group in enumerate(lists):
            texts = [_like(editor, group.items[0], row[axis:]) for row in new]
            splices += _with_items(editor, group, strays, texts)
        first, *others = missing or [moves[at] for at in strays]
        named = str(first) if first[1:] else f"the step {first[0]:+}"
        named += f" and {len(others)} more" if others else ""
        kind, title = EditKind.MISSING_MOVE, f"the moves leave out {named}"
        if not missing:
            kind, title = EditKind.EXTRA_MOVE, f"the moves include {named}, which is not allowed"
        cost = 1.8 if others else 1.2
        if len(missing) == 1 and len(set(moves)) < len(moves):
            cost = 0.6  # nobody lists a move twice on purpose
        edit = editor.edit(kind, cost, lists[0], title, *splices)
        # Of two parallel arrays, point at one that changes.
        touched = {editor.code.line_at(splice.end) for splice in splices}
        changed = [line for line in edit.lines if line in touched]
        yield edit._replace(lines=tuple(changed) or edit.lines)


def _like(editor: Editor, model: Node, row: list[str]) -> str:
    """Write a move in the same brackets as another. In a flat list, write its first coordinate."""
    if not isinstance(model, Group):
        return row[0]
    return editor.changed(model, [editor.swap(old, new) for old, new in zip(model.items, row)])


def _with_items(editor: Editor, group: Group, strays: list[int], new: list[str]) -> list[Splice]:
    """Put new items in place of the stray ones. Append or remove any that are left over."""
    items = group.items
    pairs = ((items[at], text) for at, text in zip(strays, new))
    splices = [editor.swap(item, text) for item, text in pairs if editor.code.of(item) != text]
    if added := new[len(strays) :]:
        splices.append(Splice(items[-1].end, items[-1].end, ", " + ", ".join(added)))
    removed = strays[len(new) :]
    for at in removed:
        if removed[: at + 1] == list(range(at + 1)):  # no item is left before it
            splices.append(Splice(items[at].start, items[at + 1].start, ""))
        else:
            splices.append(Splice(items[at - 1].end, items[at].end, ""))
    return splices


def _counts(editor: Editor, old: int, new: int) -> list[Splice]:
    """Update the number of moves in `range(4)`, in `d < 4;` and in a type such as `int dr[4]`."""
    pattern = rf"range\(({old})\)|< ?({old});|\[({old})\](?:\[2\])?(?: =|int)"
    found = re.finditer(pattern, editor.code.text) if old != new else ()
    return [Splice(*match.span(match.lastindex or 0), str(new)) for match in found]


@family()
def one_way_steps(editor: Editor) -> Iterator[Edit]:
    """Along an array, add `i - 1` to a search that only tries `i + 1`, or the reverse."""
    code, problem = editor.code, editor.problem
    for search in code.searches[:1] if problem.dimensions == 1 else ():
        indices = {code.of(node.index) for node in search.body if isinstance(node, Index)}
        firsts = {term(node): node for node in reversed(search.body) if isinstance(node, Binary)}
        for (base, offset), step in firsts.items():
            if base not in indices or abs(offset) != 1 or (base, -offset) in firsts:
                continue
            other, statement = spelled(base, -offset), _whole_move(step)
            title = f"the search tries {editor.quote(step)}, but never the step {-offset:+}"
            is_pushed = any(step in push.parts for push in search.pushes)
            if isinstance(step.parent, Group) and not is_pushed:
                change = Splice(step.end, step.end, f", {other}")
            else:
                size = problem.sizes(statement)[0]
                bound = f"{other} >= 0" if offset > 0 else f"{other} < {size}"
                change = editor.after(statement, _mirrored(editor, step, other, bound))
            yield editor.edit(EditKind.MISSING_MOVE, 1.6, step, title, change)


def _whole_move(step: Node) -> Node:
    """Return the statement that makes a step, with any `if`s around it."""
    outer = step.statement.enclosing(If, Loop, Function)
    return _whole_move(outer) if isinstance(outer, If) else step.statement


def _mirrored(editor: Editor, step: Node, other: str, bound: str) -> str:
    """Return the statement of one step, rewritten for the other step with its own bound."""
    code, statement, index = editor.code, _whole_move(step), step.children[0]
    limits = [
        test
        for test in statement.find(Compare)
        if test.operators[0][0] in "<>" and not test.find(Index)
        if any(code.are_same(name, index) for name in test.find(Name))
    ]
    steps = {node for node in statement.find(Binary) if code.are_same(node, step)}
    steps -= {node for test in limits for node in test.walk()}
    splices = [editor.swap(test, bound) for test in limits]
    splices += [editor.swap(node, other) for node in steps]
    return editor.text_of(statement, changes=splices)


@family()
def neighbor_tables(editor: Editor) -> Iterator[Edit]:
    """Make a table of neighbors symmetric, as the one for the sliding puzzle must be."""
    for table in editor.code.all(Group):
        rows = [row for row in fields_of(table) if isinstance(row, Group)]
        numbers = [[integer(item) for item in row.items] for row in rows]
        links = [(a, b) for a, row in enumerate(numbers) for b in row if b is not None]
        if len(rows) < _SMALLEST_TABLE or not all(b in range(len(rows)) for _, b in links):
            continue
        one_way = [(a, b) for a, b in links if (b, a) not in links]
        for a, b in one_way if len(one_way) <= 2 else ():  # one mistyped number makes two
            title = f"the table lists {b} as a neighbor of {a}, but not {a} as a neighbor of {b}"
            strays = [numbers[b].index(other) for at, other in one_way if at == b]
            added = _with_items(editor, rows[b], strays, [str(a)])
            yield editor.edit(EditKind.MISSING_MOVE, 1.2, rows[b], title, *added)
            if numbers[a][1:]:
                removed = _with_items(editor, rows[a], [numbers[a].index(b)], [])
                yield editor.edit(EditKind.EXTRA_MOVE, 1.6, rows[a], title, *removed)
