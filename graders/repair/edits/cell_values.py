"""Edits to the values that a flood fill looks for in a grid's cells, and writes to them."""

from collections.abc import Iterator
from itertools import pairwise, product

from graders.catalog.base.kata import Family, Kata
from graders.inputs.grids import Grids
from graders.repair.edit import Edit, Splice, singly_and_together
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.aggregates import recursions
from graders.repair.edits.expressions import is_a_condition
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.nodes import (
    Binary,
    Binding,
    Call,
    Compare,
    Conditional,
    If,
    Index,
    Literal,
    Member,
    Name,
    Node,
    Unary,
    indices_of,
)
from graders.syntax.types import STRINGS
from graders.syntax.writing import MIRRORED
from graders.text import series

_LARGEST_INT = 2**31 - 1
_INFINITIES = frozenset({'float("inf")', "math.inf", "inf", "Infinity"})


def is_a_flood(kata: Kata) -> bool:
    return kata.family is Family.ISLANDS


def _is_a_paint_bucket(kata: Kata) -> bool:
    return is_a_flood(kata) and len(kata.signature.parameters) > 1


def _has_heights(kata: Kata) -> bool:
    return is_a_flood(kata) and not (_has_few_values(kata) or _is_a_paint_bucket(kata))


def _has_few_values(kata: Kata) -> bool:
    """Select the grids of land and water, and those of walls, gates and rooms."""
    has_walls = isinstance(kata.inputs, Grids) and kata.inputs.wall is not None
    return has_walls and (is_a_flood(kata) or kata.signature.changes is not None)


def _has_an_infinity(kata: Kata) -> bool:
    return (
        isinstance(kata.inputs, Grids)
        and _has_few_values(kata)
        and _LARGEST_INT in kata.inputs.values
    )


def is_a_cell(node: Node) -> bool:
    return len(indices_of(node)) == 2


@family(when=_is_a_paint_bucket)
def old_color(editor: Editor) -> Iterator[Edit]:
    """Return at once if the start has the new color, and save its color before it is painted."""
    code, write, problem = editor.code, editor.write, editor.problem
    if not (problem.function and problem.statements and len(problem.parameters) == 4):
        return
    image, row, column, color = problem.parameters
    start = problem.cell(image, row, column)
    saved = [own for own in _old_colors(editor) if own.statement in problem.statements]
    old = write.snippet(saved[0].target) if saved else start
    guard = write.if_(write.equal(old, color), write.returning(image))
    title = f"the case where `{old}` already equals `{color.name}` is not handled"
    if saved:
        yield editor.add_after(EditKind.SPECIAL_CASE, 1.2, saved[0].statement, title, guard)
        return
    yield editor.add_before(EditKind.SPECIAL_CASE, 1.4, problem.statements[0], title, guard)
    tested = (own for own in problem.function.find(Index) if isinstance(own.parent, Compare))
    reads = [own for own in tested if own in code.search_nodes and code.of(own) == start.text]
    if reads and not any(name is not own.writes[0] for own in (row, column) for name in own.writes):
        name = editor.fresh_name("old_color", "original")
        title = f"`{start}` is read again after it has been painted"
        changes = [editor.swap(read, name) for read in reads]
        declaration = editor.at_the_start(problem.function, write.declaration(name, start))
        yield editor.edit(EditKind.VARIABLE, 1.3, reads[0], title, declaration, *changes)


def _old_colors(editor: Editor) -> list[Binding]:
    """Return the assignments that save the color of the start."""
    if not editor.problem.parameters:
        return []
    code, (image, row, column, *_) = editor.code, editor.problem.parameters
    start = editor.problem.cell(image, row, column).text
    return [own for own in code.all(Binding) if own.value and code.of(own.value) == start]


@family(when=lambda kata: _has_few_values(kata) or _is_a_paint_bucket(kata))
def loose_cell_tests(editor: Editor) -> Iterator[Edit]:
    """Enter only a cell that is open and unvisited, and not any that is merely no wall."""
    code, inputs = editor.code, editor.kata.inputs
    assert isinstance(inputs, Grids)
    wanted = [editor.problem.cell_value(inputs.values[-1])]
    if inputs.wall is None:
        wanted = [code.of(own.target) for own in _old_colors(editor)]
    for test, value in product(code.all(Compare), wanted):
        cell, other, *_ = test.operands
        if test in code.search_nodes and is_a_cell(cell) and code.of(other) != value:
            title = f"{editor.quote(test)} does not test whether the cell still holds `{value}`"
            for operator in ("==", "!="):
                new = editor.write.binary(cell, operator, value)
                yield editor.replace(EditKind.CONDITION, 2.3, test, title, new)


@family("python", "javascript", when=_has_an_infinity)
def true_infinities(editor: Editor) -> Iterator[Edit]:
    """Use the number that stands for infinity in the grid, in place of the language's own."""
    code, edits = editor.code, []
    for node in code.all(Call, Member, Name, Literal):
        if code.of(node).replace("'", '"') in _INFINITIES:
            title = f"the grid uses {_LARGEST_INT} for infinity, not {editor.quote(node)}"
            edits.append(editor.replace(EditKind.NUMBER, 1.4, node, title, str(_LARGEST_INT)))
    yield from singly_and_together(edits)


@family(when=_has_few_values)
def impossible_values(editor: Editor) -> Iterator[Edit]:
    """Compare a cell with a value that it can hold, such as "O" for "0", or INF for infinity."""
    code, inputs = editor.code, editor.kata.inputs
    assert isinstance(inputs, Grids)
    stores = (own.value for own in code.all(Binding) if is_a_cell(own.target))
    possible = {*inputs.values, *(own.value for own in stores if isinstance(own, Literal))}
    tests = [own for own in code.all(Compare) if own.operators in (["=="], ["!="])]
    others = [own.operands[1] for own in tests if is_a_cell(own.operands[0])]
    odd = dict.fromkeys(filter(None, (_constant(code, other) for other in others)))
    values = series(map(editor.problem.cell_value, inputs.values), "or")
    titles = {
        node: f"the input's cells hold {values}, never {editor.quote(node)}"
        for node in odd
        if getattr(node, "value", None) not in possible
    }
    for value in map(editor.problem.cell_value, inputs.values):
        edits = [editor.replace(EditKind.NUMBER, 1.2, node, titles[node], value) for node in titles]
        yield from singly_and_together(edits)


@family("python", "javascript", when=_has_few_values)
def truthy_letters(editor: Editor) -> Iterator[Edit]:
    """Compare a cell with a letter, where a bare test of it is true even for "0"."""
    code, inputs = editor.code, editor.kata.inputs
    assert isinstance(inputs, Grids)
    letters = [editor.problem.cell_value(own) for own in inputs.values if isinstance(own, str)]
    cells = [own for own in code.all(Index) if is_a_cell(own) and is_a_condition(own)]
    strings = [cell for cell in cells if code.types.is_a(cell, *STRINGS)]
    for letter in letters:
        both, edits = series(letters, "and"), []
        for cell in strings:
            test = cell.parent if isinstance(cell.parent, Unary) else cell
            new = editor.write.binary(cell, "==" if test is cell else "!=", letter)
            title = f"{editor.quote(cell)} is true for both of the strings {both}"
            edits.append(editor.replace(EditKind.CONDITION, 1.0, test, title, new))
        yield from singly_and_together(edits)


@family(when=_has_an_infinity)
def overwritten_cells(editor: Editor) -> Iterator[Edit]:
    """Leave a cell as it is, where one that has no distance is given a fixed value."""
    for store in (own for own in editor.code.all(Binding) if is_a_cell(own.target)):
        match store.value:
            case (
                Call("get" | "getOrDefault", [_, default])
                | Binary(_, "??", default)
                | Conditional(_, _, default)
            ) if _constant(editor.code, default):
                title = f"{editor.quote(default)} overwrites each cell that was not reached"
                yield editor.replace(EditKind.NUMBER, 1.4, default, title, store.target)


def _constant(code: Code, node: Node) -> Node | None:
    """Return the expression behind a name that is set once, if it depends on no variable."""
    variable = code.scopes.variable(node)
    if variable and len(variable.writes) == len(variable.values) == 1:
        node = variable.values[0]
    return None if code.scopes.variables_in(node) else node


@family(when=_has_few_values)
def other_values(editor: Editor) -> Iterator[Edit]:
    """Use the grid's other letter, where a cell is compared with one or is given one."""
    inputs = editor.kata.inputs
    assert isinstance(inputs, Grids)
    for node in (own for own in editor.code.all(Literal) if isinstance(own.value, str)):
        owner = node.parent
        if isinstance(owner, (Compare, Binding)) and is_a_cell(owner.children[0]):
            title = f"{editor.quote(node)} is the wrong value in {editor.quote(owner)}"
            for value in (own for own in inputs.values if own != node.value):
                new = editor.problem.cell_value(value)
                yield editor.replace(EditKind.TEXT, 2.2, node, title, new)


@family(when=is_a_flood)
def second_tests(editor: Editor) -> Iterator[Edit]:
    """Chain two `if`s, if the second one tests the cell that the first has just changed."""
    code, has_braces = editor.code, editor.code.dialect.has_braces
    for first, second in pairwise(code.all(If)):
        if first.otherwise or editor.following(first)[:1] != [second]:
            continue
        changed = [own.target for own in first.body.find(Binding) if is_a_cell(own.target)]
        if any(code.are_same(cell, read) for cell in changed for read in second.test.find(Index)):
            title = f"this `if` tests a cell that line {code.line_of(changed[0])} has just changed"
            change = Splice(second.start, second.start, "else " if has_braces else "el")
            if has_braces and code.text[first.end - 1 : second.start].strip() == "}":
                change = Splice(first.end, second.start, " else ")
            yield editor.edit(EditKind.FLOW, 1.4, second, title, change)


@family(when=lambda kata: is_a_flood(kata) and kata.signature.changes is not None)
def unrestored_cells(editor: Editor) -> Iterator[Edit]:
    """Give the marked cells their letter back, in the pass that changes the others."""
    code, write, inputs = editor.code, editor.write, editor.kata.inputs
    assert isinstance(inputs, Grids)
    stores = [own for own in code.all(Binding) if is_a_cell(own.target)]
    written = {own.value.value: own for own in stores if isinstance(own.value, Literal)}
    capture, (_, opened) = written.get(inputs.wall), inputs.values
    choice = capture and capture.enclosing(If)
    if not (capture and choice and choice.is_statement) or opened in written:
        return
    for letter in (own for own in written if isinstance(own, str) and own not in inputs.values):
        restore = write.assignment(capture.target, write.letter(opened))
        new = write.if_(write.equal(capture.target, write.letter(letter)), restore)
        title = f"the cells that are marked {write.letter(letter)} are never changed back"
        yield editor.add_after(EditKind.MISSING, 1.4, choice, title, new)


@family(when=_has_heights)
def first_heights(editor: Editor) -> Iterator[Edit]:
    """Start a search with the height of its own cell."""
    code = editor.code
    for seed in (seed for search in code.searches for seed in search.seeds):
        others = (own for own in seed.parts if not code.types.is_a(own, "list", "array", "set"))
        start = [own for own in others if not is_a_cell(own)][:2]
        for cell in filter(is_a_cell, seed.parts) if len(start) == 2 else ():
            if not all(map(code.are_same, indices_of(cell), start)):
                title = f"{editor.quote(cell)} is not the cell that this search starts from"
                changes = map(editor.swap, indices_of(cell), start)
                yield editor.edit(EditKind.VARIABLE, 1.2, cell, title, *changes)


@family(when=_has_heights)
def carried_heights(editor: Editor) -> Iterator[Edit]:
    """Pass on the current cell's height, and not the one that it was compared with."""
    variable = editor.code.scopes.variable
    for search, function in recursions(editor.code):
        for test, (at, parameter) in product(function.find(Compare), enumerate(search.popped)):
            passed = [part for push in search.pushes for part in push.parts[at : at + 1]]
            is_unchanged = {*map(variable, passed)} == {variable(parameter)}
            if is_unchanged and variable(parameter) in map(variable, test.operands):
                for cell in filter(is_a_cell, test.operands):
                    title = f"{editor.quote(parameter)} is passed on unchanged from cell to cell"
                    changes = (editor.swap(part, cell) for part in passed)
                    yield editor.edit(EditKind.VARIABLE, 1.6, passed[0], title, *changes)


@family(when=_has_heights)
def reversed_slopes(editor: Editor) -> Iterator[Edit]:
    """Go uphill where the search goes downhill, or the reverse."""
    for test in (own for own in editor.code.all(Compare) if own in editor.code.search_nodes):
        if any(map(is_a_cell, test.operands)) and (other := MIRRORED.get(test.operators[0])):
            title = f"{editor.quote(test)} follows the slope in the wrong direction"
            yield editor.edit(EditKind.COMPARISON, 1.4, test, title, editor.operator(test, other))
