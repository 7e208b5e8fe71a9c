"""Edits that keep a search inside its grid and out of its walls."""

from collections.abc import Iterator
from typing import NamedTuple

from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.problem import Problem, comparisons_in, condition_around
from graders.repair.kinds import EditKind
from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Binary,
    Compare,
    Group,
    Index,
    Literal,
    Logical,
    Node,
    indices_of,
    integer,
)
from graders.syntax.scopes import Variable
from graders.syntax.writing import Expression, Snippet

_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}


class Position(NamedTuple):
    """A cell that a search reads, writes or enqueues."""

    table: Variable
    indices: list[Node]
    use: Node  # the first


class Bound(NamedTuple):
    """A comparison of an index with one end of its range."""

    test: Compare
    subject: Node
    is_lower: bool
    accepts: bool  # it is true for an index inside the range


def is_a_bounds_test(editor: Editor, node: Node) -> bool:
    """Return whether a node only compares the order of an index and a limit."""
    if not (editor.kata.inputs.is_indexed and isinstance(node, Compare)):
        return False
    if set(node.operators) - set(_MIRRORED) or any(
        isinstance(side, Index) for side in node.operands
    ):
        return False
    code = editor.code
    return any(
        code.are_same(side, cell.index)
        for cell in code.all(Index)
        for side in node.operands
        if not isinstance(side, Literal)
    )


@family()
def missing_bounds(editor: Editor) -> Iterator[Edit]:
    problem, write = Problem(editor), editor.write
    for position, bounds in _positions(editor, problem):
        table, indices, use = position
        missing = [
            (index, None if is_lower else problem.size(table, axis, use))
            for axis, index in enumerate(indices)
            for is_lower in _ends_to_check(index)
            if not any(bound.subject is index and bound.is_lower == is_lower for bound in bounds)
        ]
        if not missing:
            continue
        names = " and ".join(dict.fromkeys(editor.quote(index) for index, _ in missing))
        limits = {f"`{size}`" if size else "0" for _, size in missing}
        limit = limits.pop() if len(limits) == 1 else f"the bounds of `{table.name}`"
        title = f"{names} {'are' if '` and `' in names else 'is'} never checked against {limit}"
        if bounds:
            splices = _beside(editor, bounds, missing)
            yield editor.edit(EditKind.BOUND, 1.8, bounds[0].test, title, *splices)
            continue
        inside = [_bound(editor, index, size, accepts=True) for index, size in missing]
        if test := condition_around(use):
            splice = problem.extended(test, *inside, is_first=True)
            yield editor.edit(EditKind.BOUND, 2.2, test, title, splice)
        if use.loops and not (test and problem.is_a_skip(test)):
            outside = write.joined("or", [write.negated(part) for part in inside])
            skip = write.if_(outside, write.statement("continue"))
            yield editor.add_before(EditKind.BOUND, 2.5, use.statement, title, skip)


@family()
def late_bounds(editor: Editor) -> Iterator[Edit]:
    """Test the bounds first, in a condition that reads a cell before it tests them."""
    for node in editor.code.all(Logical):
        parts = node.operands
        tests = [part for part in parts if not part.find(Index) or is_a_bounds_test(editor, part)]
        reads = [part for part in parts if part not in tests]
        is_late = any(_may_guard(editor, test, read) for test in tests for read in reads)
        if is_late:
            title = (
                f"{editor.quote(reads[0].find(Index)[0])} is read before the test that guards it"
            )
            kind = EditKind.BOUND if editor.kata.inputs.is_indexed else EditKind.CONDITION
            yield editor.replace(
                kind, 1.4, node, title, editor.write.joined(node.operator, tests + reads)
            )


@family()
def missing_walls(editor: Editor) -> Iterator[Edit]:
    problem, write = Problem(editor), editor.write
    for (_, indices, use), bounds in _positions(editor, problem):
        test = condition_around(bounds[-1].test if bounds else use)
        if not (test and problem.grid in problem.live(test) and problem.grid and indices[1:]):
            continue
        for wall in problem.walls:
            cell = problem.cell(problem.grid, *indices)
            title = f"the search also enters blocked cells, where `{cell}` is {wall}"
            splice = problem.extended(test, write.binary(cell, "!=", wall))
            yield editor.edit(EditKind.MISSING_CHECK, 2.2, test, title, splice)


@family()
def wrapping_rows(editor: Editor) -> Iterator[Edit]:
    """Stop a sideways move from changing rows, on a fixed board that is stored as one sequence."""
    problem, write = Problem(editor), editor.write
    grids = [example.args[0] for example in editor.kata.statement.examples]
    widths = {str(len(grid[0])) for grid in grids} if problem.dimensions == 2 else set()
    flat = [found for found in _positions(editor, problem) if len(found[0].indices) == 1]
    for (table, [new], _), bounds in flat if len(widths) == 1 else ():
        test = condition_around(bounds[-1].test) if bounds else None
        for (other, [old], _), _ in flat:
            if test and other is table and old is not new:
                columns = (write.binary(index, "%", min(widths)) for index in (new, old))
                distance = write.idiom("abs", write.joined("-", list(columns))) or new
                title = f"a sideways move to {editor.quote(new)} can wrap around to another row"
                splice = problem.extended(test, write.binary(distance, "<=", "1"))
                yield editor.edit(EditKind.BOUND, 2.6, test, title, splice)


def _positions(editor: Editor, problem: Problem) -> Iterator[tuple[Position, list[Bound]]]:
    """Yield each distinct position in the searches, with the bounds tests on its indices."""
    code = editor.code
    for search in code.searches if problem.grid else ():
        body = set(search.body)
        popped = [own for target in search.popped for own in code.scopes.variables_in(target)]
        found = [
            Position(op.variable, [*indices_of(op.container), op.arguments[0]][:2], op.node)
            for op in code.operations
            if op.action in (Action.GET, Action.STORE) and op.node in body and op.arguments
            if op.variable and op.variable not in (*search.queues, *popped)
            if code.types.may_be(op.variable, "list", "array", "str")
            if not any(isinstance(value, Group) and value.items[1:] for value in op.variable.values)
        ]
        for push in search.pushes:
            if problem.grid and len(push.parts) >= problem.dimensions:
                found.append(Position(problem.grid, push.parts[: problem.dimensions], push.node))
        tests = [node for node in search.body if isinstance(node, Compare)]
        seen = set()
        for position in sorted(found, key=lambda position: position.use.start):
            key = (position.use.function, *map(code.of, position.indices))
            if key in seen or any(isinstance(index, Literal) for index in position.indices):
                continue
            seen.add(key)
            nearby = (test for test in tests if test.function is position.use.function)
            bounds = [bound for test in nearby for bound in _bounds_in(editor, test, position)]
            is_new = not all(code.scopes.variable(index) in popped for index in position.indices)
            if bounds or is_new:
                yield position, bounds


def _bounds_in(editor: Editor, test: Compare, position: Position) -> Iterator[Bound]:
    for left, operator, right in comparisons_in(test):
        sides = [(left, operator, right), (right, _MIRRORED.get(operator, ""), left)]
        for side, order, limit in sides if operator in _MIRRORED else ():
            for index in (own for own in position.indices if editor.code.are_same(own, side)):
                is_lower = integer(limit) in (-1, 0, 1)
                yield Bound(test, index, is_lower, accepts=order.startswith(">") == is_lower)


def _ends_to_check(index: Node) -> list[bool]:
    """Return `is_lower` for each end that an index can pass. `i + 1` has only an upper one."""
    is_a_step = isinstance(index, Binary) and index.operator in "+-" and integer(index.right)
    return [getattr(index, "operator", "") == "-"] if is_a_step else [True, False]


def _bound(editor: Editor, index: Node, size: Snippet | None, *, accepts: bool) -> Snippet:
    """Return a test of an index against a size, or against 0 if there is no size."""
    return editor.write.binary(index, "<" if accepts == bool(size) else ">=", size or "0")


def _beside(
    editor: Editor, bounds: list[Bound], missing: list[tuple[Node, Snippet | None]]
) -> Iterator[Splice]:
    """Add each missing bound next to a test of the same index, or else next to the last test."""
    write, hosts = editor.write, {bound.subject: bound for bound in bounds}
    for host in dict.fromkeys(hosts.get(index, bounds[-1]) for index, _ in missing):
        own = [(index, size) for index, size in missing if hosts.get(index, bounds[-1]) is host]
        added = [_bound(editor, index, size, accepts=host.accepts) for index, size in own]
        is_only_lower = own == [(host.subject, None)]
        parts: list[Expression] = [*added, host.test] if is_only_lower else [host.test, *added]
        new = write.joined("and" if host.accepts else "or", parts)
        can_chain = host.accepts and not editor.code.dialect.has_braces
        if (
            is_only_lower
            and can_chain
            and editor.code.are_same(host.test.operands[0], host.subject)
        ):
            new = Snippet(f"0 <= {editor.code.of(host.test)}", "<")
        yield editor.swap(host.test, new)


def _may_guard(editor: Editor, test: Node, read: Node) -> bool:
    """Return whether a later test is about an index of an earlier read."""
    variables_in = editor.code.scopes.variables_in
    indices = {variable for cell in read.find(Index) for variable in variables_in(cell.index)}
    return read.start < test.start and not indices.isdisjoint(variables_in(test))
