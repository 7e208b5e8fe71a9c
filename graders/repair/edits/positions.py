"""Edits to positions: rows and columns, the squares of a board, and the digits of a lock."""

from collections import defaultdict
from collections.abc import Iterator

from graders.catalog.base.signature import INT
from graders.inputs.boards import Boards
from graders.inputs.lock import Locks
from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.expressions import each_and_all, holder_of, is_a_sum, usable, values
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Binary,
    Block,
    Call,
    Compare,
    Group,
    If,
    Index,
    Literal,
    Name,
    Node,
    Other,
    indices_of,
    integer,
)
from graders.syntax.scopes import Variable
from graders.syntax.types import CONTAINERS, item_of
from graders.syntax.writing import Expression, Snippet

_AXES = ("row", "column")


@family()
def rows_for_columns(editor: Editor) -> Iterator[Edit]:
    """Fix a row that is limited by the number of columns, or the reverse."""
    code, edits = editor.code, []
    axes: defaultdict[Variable | None, set[int]] = defaultdict(set)
    for cell in code.all(Index) if editor.kata.inputs.is_indexed else ():
        for axis, index in enumerate(indices_of(cell)[:2] if isinstance(cell.owner, Index) else []):
            axes[code.scopes.variable(index)].add(axis)
    for size in values(code, "int"):
        measured, position = _dimension(code, size), code.scopes.variable(_limited_by(size))
        if measured and position and axes[position] == {1 - measured[1]}:
            grid, axis = measured
            title = (
                f"`{position.name}` is a {_AXES[1 - axis]}, but its limit {editor.quote(size)} "
                f"is the number of {_AXES[axis]}s"
            )
            if other := _size(editor, size, grid, 1 - axis):
                edits.append(editor.replace(EditKind.BOUND, 1.2, size, title, other))
    yield from each_and_all(edits)


@family()
def wrong_size(editor: Editor) -> Iterator[Edit]:
    """Measure the other side of the grid, or another container."""
    code = editor.code
    for size in (found for found in code.operations if found.action is Action.SIZE):
        node, quoted = size.node, editor.quote(size.node)
        if measured := _dimension(code, node):
            grid, axis = measured
            title = f"{quoted} is the number of {_AXES[axis]}s, not of {_AXES[1 - axis]}s"
            if other := _size(editor, node, grid, 1 - axis):
                yield editor.replace(EditKind.BOUND, 1.8, node, title, other)
            continue
        for variable in usable(code, node) if not isinstance(node.parent, Compare) else ():
            if variable is not size.variable and code.types.is_a(variable, "str", *CONTAINERS):
                title = f"{quoted} is the size of the wrong thing"
                if other := editor.write.idiom("length", variable):
                    yield editor.replace(EditKind.VARIABLE, 3.8, node, title, other)


@family()
def counted_from_the_wrong_end(editor: Editor) -> Iterator[Edit]:
    """Turn `row` into `n - 1 - row`, or back. The board is numbered from its bottom row."""
    code, write = editor.code, editor.write
    for node in values(code, "int") if isinstance(editor.kata.inputs, Boards) else ():
        title = f"{editor.quote(node)} counts from the wrong side of the board"
        match node, holder_of(node):
            case Binary(Binary(_, "-", Literal(1)), "-", inner), _:
                yield editor.replace(EditKind.REVERSAL, 2.4, node, title, inner)
                continue
            case Name(), Binary(_, "%", Literal(2)) | Binary(_, "&", Literal(1)):
                cost = 1.4
            case Name() | Binary(_, "/" | "//" | "%"), Index() | Group():
                cost = 2.2
            case _:
                continue
        sizes = (variable for variable in usable(code, node) if variable.values)
        for size in (size for size in sizes if _dimension(code, size.values[0])):
            mirrored = write.binary(write.binary(size, "-", "1"), "-", node)
            yield editor.replace(EditKind.REVERSAL, cost, node, title, mirrored)


@family("java", "cpp", "javascript", "go")
def negative_remainder(editor: Editor) -> Iterator[Edit]:
    edits = []
    for node in editor.code.all(Binary):
        if node.operator == "%" and is_a_sum(node.left) and integer(node.right):
            title = f"{editor.quote(node)} does not wrap around when the sum goes below 0"
            raised = editor.write.binary(node.left, "+", node.right)
            edits.append(editor.replace(EditKind.WRAPAROUND, 1.2, node.left, title, raised))
    yield from each_and_all(edits)


@family()
def missing_wraparound(editor: Editor) -> Iterator[Edit]:
    """Take a turned digit modulo 10, in place of any `abs`, `min`, `max` or `if` that stops it."""
    code, edits = editor.code, []
    for node in code.all(Binary) if isinstance(editor.kata.inputs, Locks) else ():
        whole = node.parent if getattr(node.parent, "name", "") in ("abs", "min", "max") else node
        if not (whole and is_a_sum(node) and _is_a_digit(code, node.left)) or is_a_sum(node.parent):
            continue
        title = f"{editor.quote(whole)} does not wrap around between 9 and 0"
        if getattr(whole.parent, "operator", "") == "%":
            if whole is not node:
                yield editor.replace(EditKind.WRAPAROUND, 1.6, whole, title, node)
            continue
        edits.append(editor.replace(EditKind.WRAPAROUND, 1.6, whole, title, _wrapped(editor, node)))
        branch = node.statement.parent and node.statement.parent.parent
        if isinstance(branch, If) and len(branch.body.statements) == 1 and not branch.otherwise:
            always = editor.changed(node.statement, edits[-1].splices)
            yield editor.edit(
                EditKind.WRAPAROUND, 2.0, branch, title, editor.instead([branch], always)
            )
    yield from each_and_all(edits)


@family()
def unconverted_target(editor: Editor) -> Iterator[Edit]:
    """Fold or shift a target on an endless board in the way that the search does its squares."""
    code, write = editor.code, editor.write
    for entry, signature in code.entries.items():
        if set(signature.parameters.values()) != {INT} or not isinstance(entry.body, Block):
            continue
        names = (code.scopes.variable(parameter.target) for parameter in entry.parameters)
        signed = [variable for variable in names if variable and len(variable.writes) == 1]
        if not signed:
            continue
        title = f"`{signed[0].name}` can be negative, but this code needs its absolute value"
        folds = (write.assignment(name, write.idiom("abs", name) or name) for name in signed)
        first = next(line for line in entry.body.statements if not isinstance(line, Other))
        yield editor.add_before(EditKind.TERM, 2.4, first, title, "\n".join(folds))
        uses = defaultdict(list)
        for use in (use for variable in signed for use in variable.reads):
            if getattr(use.parent, "name", "") != "abs":
                uses[use.statement].append(use)
        for found in uses.values():
            title = (
                f"{editor.quote(found[0])} can be negative, but this line needs its absolute value"
            )
            changes = (editor.swap(use, write.idiom("abs", use) or use) for use in found)
            yield editor.edit(EditKind.TERM, 2.0, found[0], title, *changes)
            for shift in usable(code, found[0]):
                if len(shift.writes) == 1 and any(map(integer, shift.values)):
                    title = f"the search shifts its squares by `{shift.name}`, but not the target"
                    changes = (editor.swap(use, write.binary(use, "+", shift)) for use in found)
                    yield editor.edit(EditKind.TERM, 2.2, found[0], title, *changes)


def _dimension(code: Code, size: Node) -> tuple[Node, int] | None:
    """Return the grid and the axis of which this is the size, or None."""
    variable = code.scopes.variable(size)
    node = variable.values[0] if variable and len(variable.values) == 1 else size
    sizes = (found for found in code.operations if found.action is Action.SIZE)
    match next((found.container for found in sizes if found.node is node), None):
        case Index(grid, Literal(0)):
            return grid, 1
        case Node() as grid if (variable := code.scopes.variable(grid)) and variable.is_parameter:
            is_a_grid = (
                item_of(code.types.of(grid)).name in ("list", "array") or "grid" in variable.name
            )
            return (grid, 0) if is_a_grid else None
    return None


def _size(editor: Editor, place: Node, grid: Node, axis: int) -> Expression | None:
    """Return the grid's size along this axis, by its name if it has one here."""
    code, write = editor.code, editor.write
    for variable in usable(code, place):
        if any((_dimension(code, value) or (grid, None))[1] == axis for value in variable.values):
            return variable
    if axis == 0:
        return write.idiom("length", grid)
    return write.idiom("length", f"{code.of(grid)}[0]", kind=item_of(code.types.of(grid)).name)


def _limited_by(size: Node) -> Node | None:
    """Return the `r` of `r < size`, `r == size - 1` or `for r in range(size)`."""
    match size.parent:
        case Binary(_, "-", Literal()) as limit:
            return _limited_by(limit)
        case Compare(operands):
            return operands[operands.index(size) - 1]
        case Call("range") as call:
            return getattr(call.parent, "target", None)
    return None


def _is_a_digit(code: Code, node: Node) -> bool:
    """Return whether this may be the value of a wheel, and not a position or a count."""
    if variable := code.scopes.variable(node):
        return any(
            _is_a_digit(code, value) for value in variable.values[:1] if node not in value.walk()
        )
    if isinstance(node, (Call, Binary)) and not code.types.is_a(node, "letter"):
        return any(code.types.is_a(part, "letter") for part in node.children)
    return code.types.is_a(node, "letter") or (
        isinstance(node, Index) and code.types.is_a(node.owner, "list", "tuple")
    )


def _wrapped(editor: Editor, turn: Binary) -> Snippet:
    """Return the sum modulo 10. For a character, that is counted from '0'."""
    code, write = editor.code, editor.write
    is_a_letter = code.dialect.is_typed and code.types.is_a(turn.left, "letter")
    digit = write.binary(turn.left, "-", "'0'") if is_a_letter else turn.left
    total = write.binary(digit, turn.operator, turn.right)
    if code.dialect.has_braces and (turn.operator, integer(turn.right)) != ("+", 1):
        total = write.binary(total, "+", "10")
    wrapped = write.binary(total, "%", "10")
    return write.binary(wrapped, "+", "'0'") if is_a_letter else wrapped
