"""Edits to positions: rows and columns, the squares of a board, and the digits of a lock."""

from collections import defaultdict
from collections.abc import Iterator

from graders.catalog.base.signature import INT
from graders.inputs.boards import Boards
from graders.inputs.lock import Locks
from graders.repair.edit import Edit, singly_and_together
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.expressions import destination_of, usable, values
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Binary,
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
    is_a_sum,
    name_of,
)
from graders.syntax.writing import Snippet

_AXES = ("row", "column")


@family()
def rows_for_columns(editor: Editor) -> Iterator[Edit]:
    """Measure the other side of the grid. It is likely if a row is limited by the columns."""
    code, problem, mismatches = editor.code, editor.problem, []
    if problem.grid is None or problem.dimensions != 2:
        return
    axes = defaultdict(set)
    for cell in (cell for cell in code.all(Index) if isinstance(cell.owner, Index)):
        for position, index in enumerate(indices_of(cell)[:2]):
            axes[code.scopes.variable(index)].add(position)
    for size in values(code, "int"):
        if (axis := _axis_of(code, size)) is None:
            continue
        own, other, new = _AXES[axis], _AXES[1 - axis], problem.size(problem.grid, 1 - axis, size)
        limited, quoted = code.scopes.variable(_limited_by(size)), editor.quote(size)
        if new.text == code.of(size):  # the grid is square
            continue
        if limited and axes[limited] == {1 - axis}:
            title = f"`{limited.name}` is a {other}, but its limit {quoted} is the number of {own}s"
            mismatches.append(editor.replace(EditKind.BOUND, 1.2, size, title, new))
        elif not code.scopes.variable(size):
            title = f"{quoted} is the number of {own}s, not of {other}s"
            yield editor.replace(EditKind.BOUND, 1.8, size, title, new)
    yield from singly_and_together(mismatches)


@family()
def wrong_size(editor: Editor) -> Iterator[Edit]:
    """Take a limit that comes from the length of a word from the size of a container instead."""
    code = editor.code
    for size in code.operations:
        if size.action is Action.SIZE and is_a_sum(size.node.parent):
            title = f"{editor.quote(size.node)} measures the wrong thing"
            for variable in usable(code, size.node):
                if variable is not size.variable and code.types.is_a(variable, "list", "set"):
                    other = str(editor.write.idiom("length", variable))
                    yield editor.replace(EditKind.VARIABLE, 3.6, size.node, title, other)


@family(when=lambda kata: isinstance(kata.inputs, Boards))
def counted_from_the_wrong_end(editor: Editor) -> Iterator[Edit]:
    """Turn `row` into `n - 1 - row`, or back. The board is numbered from its bottom row."""
    code, write = editor.code, editor.write
    for node in values(code, "int"):
        title = f"{editor.quote(node)} counts from the wrong side of the board"
        match node, destination_of(node):
            case Binary(Binary(_, "-", Literal(1)), "-", inner), _:
                yield editor.replace(EditKind.REVERSAL, 2.4, node, title, inner)
                continue
            case Name(), Binary(_, "%", Literal(2)) | Binary(_, "&", Literal(1)):
                cost = 1.4
            case Name() | Binary(_, "/" | "//" | "%"), Index() | Group():
                cost = 2.2
            case _:
                continue
        for size in usable(code, node):
            if any(_axis_of(code, use) is not None or _is_a_divisor(use) for use in size.reads):
                mirrored = write.binary(write.binary(size, "-", "1"), "-", node)
                yield editor.replace(EditKind.REVERSAL, cost, node, title, mirrored)
                if isinstance(node.parent, Binary):  # a parity, which may also count from 1
                    from_1 = write.binary(size, "-", node)
                    yield editor.replace(EditKind.REVERSAL, cost + 0.2, node, title, from_1)


@family(when=lambda kata: isinstance(kata.inputs, Boards))
def ignored_snakes(editor: Editor) -> Iterator[Edit]:
    """Follow every snake and ladder, where the code follows only those that go up."""
    for test in editor.code.all(Compare):
        match test:
            case Compare([cell, Name()], [">" | ">="]) if editor.code.types.may_be(cell, "int"):
                title = f"{editor.quote(test)} holds for a ladder, but not for a snake"
                has_a_jump = editor.write.binary(cell, "!=", "-1")
                yield editor.replace(EditKind.CONDITION, 2.0, test, title, has_a_jump)


@family("java", "cpp", "javascript", "go")
def negative_remainder(editor: Editor) -> Iterator[Edit]:
    edits = []
    for node in editor.code.all(Binary):
        if node.operator == "%" and is_a_sum(node.left) and integer(node.right):
            title = f"{editor.quote(node)} does not wrap around when the sum goes below 0"
            raised = editor.write.binary(node.left, "+", node.right)
            edits.append(editor.replace(EditKind.WRAPAROUND, 1.2, node.left, title, raised))
    return singly_and_together(edits)


@family(when=lambda kata: isinstance(kata.inputs, Locks))
def missing_wraparound(editor: Editor) -> Iterator[Edit]:
    """Take a turned digit modulo 10, in place of any `abs`, `min`, `max` or `if` that stops it."""
    code, edits = editor.code, []
    for node in code.all(Binary):
        whole = node.parent if name_of(node.parent) in ("abs", "min", "max") else node
        if not (whole and is_a_sum(node) and _is_a_digit(code, node.left)) or is_a_sum(node.parent):
            continue
        title = f"{editor.quote(whole)} does not wrap around between 9 and 0"
        if name_of(whole.parent) != "%":
            wrapped = _wrapped(editor, node)
            edits.append(editor.replace(EditKind.WRAPAROUND, 1.6, whole, title, wrapped))
            if (branch := node.enclosing(If)) and branch.body.statements == [node.statement]:
                always = editor.instead([branch], editor.changed(node.statement, edits[-1].splices))
                yield editor.edit(EditKind.WRAPAROUND, 2.0, branch, title, always)
        elif whole is not node:
            yield editor.replace(EditKind.WRAPAROUND, 1.6, whole, title, node)
    yield from singly_and_together(edits)


@family()
def unconverted_target(editor: Editor) -> Iterator[Edit]:
    """Fold or shift a target on an endless board, in the way that the search does its squares."""
    code, write, problem = editor.code, editor.write, editor.problem
    if set(problem.parameters.values()) != {INT}:
        return
    signed = [
        variable
        for variable in problem.parameters
        if len(variable.writes) == 1 and any(name_of(use.parent) != "abs" for use in variable.reads)
    ]
    if signed:
        title = f"`{signed[0].name}` can be negative, but the search needs its absolute value"
        folds = (write.assignment(name, str(write.idiom("abs", name))) for name in signed)
        first = next(line for line in problem.statements if not isinstance(line, Other))
        is_used_once = sum(len(variable.reads) for variable in signed) == 1  # so fix it there
        cost = 2.2 if is_used_once else 1.9
        yield editor.add_before(EditKind.TERM, cost, first, title, "\n".join(folds))
    uses = defaultdict(list)
    for use in (use for variable in problem.parameters for use in variable.reads):
        if name_of(use.parent) != "abs":
            uses[use.statement].append(use)
    for found in uses.values():
        title = f"{editor.quote(found[0])} can be negative, but this line needs its absolute value"
        changes = (editor.swap(use, str(write.idiom("abs", use))) for use in found)
        yield editor.edit(EditKind.TERM, 2.0, found[0], title, *changes)
        for shift in usable(code, found[0]):
            if len(shift.writes) == 1 and any(map(integer, shift.values)):
                title = f"the search shifts its squares by `{shift.name}`, but not the target"
                changes = (editor.swap(use, write.binary(use, "+", shift)) for use in found)
                yield editor.edit(EditKind.TERM, 1.4, found[0], title, *changes)


def _axis_of(code: Code, size: Node) -> int | None:
    """Return 0 if this is the number of rows of a grid, 1 if of its columns, and otherwise None."""
    variable = code.scopes.variable(size)
    node = variable.values[0] if variable and len(variable.values) == 1 else size
    found = code.operation_of(node)
    if found and found.action is Action.SIZE and found.variable and found.variable.is_parameter:
        return min(len(indices_of(found.container)), 1)
    return None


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


def _is_a_divisor(node: Node) -> bool:
    parent = node.parent or node
    return name_of(parent) in ("/", "//", "%", "divmod") and node is parent.children[-1]


def _is_a_digit(code: Code, node: Node) -> bool:
    """Return whether this may be the value of a wheel, and not a position or a count."""
    variable = code.scopes.variable(node)
    origin = variable.values[0] if variable and variable.values else node
    if isinstance(origin, Index) and code.types.is_a(origin.owner, "list", "tuple"):
        return True
    return any(code.types.is_a(part, "letter") for part in (node, origin, *origin.children))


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
