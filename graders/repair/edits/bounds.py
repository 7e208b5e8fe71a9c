"""Edits that keep a search inside its grid and out of its walls."""

from collections.abc import Iterator
from itertools import permutations, product
from typing import NamedTuple

from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.syntax import nodes
from graders.syntax.dialect import Action
from graders.syntax.nodes import Compare, If, Index, Literal, Node, integer
from graders.syntax.scopes import Variable
from graders.syntax.writing import MIRRORED, Expression, Snippet

_Limit = tuple[Node, Snippet | None]  # an index with its size, or with None for its lower bound


class Bound(NamedTuple):
    """A comparison of an index with one end of its range."""

    test: Compare
    subject: Node
    is_lower: bool
    accepts: bool  # it is true for an index inside the range


class Position(NamedTuple):
    """A cell that a search reads, writes or enqueues."""

    table: Variable
    indices: list[Node]
    first_use: Node
    bounds: list[Bound]

    @property
    def condition(self) -> Node | None:
        """The condition that tests its bounds, or else the one in which it is first used."""
        node = self.bounds[-1].test if self.bounds else self.first_use
        owner = node.statement
        return owner.test if isinstance(owner, If) and owner.test.contains(node) else None


def is_a_bounds_test(editor: Editor, node: Node) -> bool:
    """Return whether a node only compares the order of an index and a limit."""
    if not (isinstance(node, Compare) and set(node.operators) <= set(MIRRORED)):
        return False
    code = editor.code
    indices = {code.of(cell.index) for cell in code.all(Index) if integer(cell.index) is None}
    is_about_an_index = not indices.isdisjoint(map(code.of, node.operands))
    has_a_cell = any(isinstance(side, Index) for side in node.operands)
    return editor.kata.inputs.is_indexed and is_about_an_index and not has_a_cell


@family()
def missing_bounds(editor: Editor) -> Iterator[Edit]:
    """Test each end of an index that is not tested: beside the other tests, or in a new one."""
    problem, write = editor.problem, editor.write
    for position in _positions(editor):
        table, indices, use, bounds = position
        # In `grid[r][c - 1]`, the row is that of the dequeued cell, which is already inside.
        moved = [index for index in indices if not _is_dequeued(editor, index)] or indices
        measured = problem.grid if problem.grid and len(indices) == problem.dimensions else table
        missing = [
            (index, None if is_lower else problem.size(measured, axis, use))
            for axis, index in enumerate(indices)
            if index in moved
            for is_lower in _ends_to_check(index)
            if not any(bound.subject is index and bound.is_lower == is_lower for bound in bounds)
        ]
        if corrections := list(_wrong_ends(editor, bounds, missing)):
            yield from corrections
            continue
        if not missing:
            continue
        names = list(dict.fromkeys(editor.quote(index) for index, _ in missing))
        limits = {f"`{size}`" if size else "0" for _, size in missing}
        which = "bounds" if "0" in limits else "upper bounds"
        limit = limits.pop() if len(limits) == 1 else f"the {which} of `{table.name}`"
        title = f"{' and '.join(names)} {'are' if names[1:] else 'is'} not checked against {limit}"
        inside = [_bound(editor, limit, accepts=True) for limit in missing]
        if bounds:
            splices = _beside(editor, bounds, missing)
            yield editor.edit(EditKind.BOUND, 1.8, bounds[0].test, title, *splices)
        elif test := position.condition:
            splice = problem.extended(test, *inside, is_first=True)
            yield editor.edit(EditKind.BOUND, 2.2, test, title, splice)
        if not bounds and use.statement.loops:
            outside = write.joined("or", [write.negated(part) for part in inside])
            skip = write.if_(outside, write.statement("continue"))
            yield editor.add_before(EditKind.BOUND, 2.5, use.statement, title, skip)


def _is_dequeued(editor: Editor, index: Node) -> bool:
    """Return whether an index is a part of the dequeued state, which nothing has changed since."""
    scopes = editor.code.scopes
    variable = scopes.variable(index)
    if not variable or variable.is_parameter:
        return False
    targets = [target for search in editor.code.searches for target in search.popped]
    inner = (name for name in variable.writes if name.loops and name.loops[-1].contains(index))
    return {any(target.contains(name) for target in targets) for name in inner} == {True}


def _wrong_ends(editor: Editor, bounds: list[Bound], missing: list[_Limit]) -> Iterator[Edit]:
    """Correct a test such as `c - 1 < columns`, which guards the end that the index moves from."""
    for bound, (index, size) in product(bounds, missing):
        is_useless = bound.subject is index and bound.is_lower not in _ends_to_check(index)
        if is_useless and len(bound.test.operands) == 2:
            danger = f"reach `{size}`" if size else "go below 0"
            title = f"{editor.quote(bound.test)} tests the wrong end: {editor.quote(index)} can "
            new = _bound(editor, (index, size), accepts=bound.accepts)
            yield editor.replace(EditKind.BOUND, 1.2, bound.test, title + danger, new)


def _ends_to_check(index: Node) -> list[bool]:
    """Return `is_lower` for each end that an index can pass. `i + 1` has only an upper one."""
    match index:
        case nodes.Binary(_, "+" | "-" as sign, Literal()):
            return [sign == "-"]
    return [True, False]


def _bound(editor: Editor, limit: _Limit, *, accepts: bool) -> Snippet:
    """Return the test that an index is inside this limit, or that it is outside."""
    index, size = limit
    return editor.write.binary(index, "<" if accepts == bool(size) else ">=", size or "0")


def _beside(editor: Editor, bounds: list[Bound], missing: list[_Limit]) -> Iterator[Splice]:
    """Add each missing bound next to a test of the same index, or else next to the last test."""
    code, hosts = editor.code, {bound.subject: bound for bound in bounds}
    for host in bounds:
        own = [limit for limit in missing if hosts.get(limit[0], bounds[-1]) is host]
        added = [_bound(editor, limit, accepts=host.accepts) for limit in own]
        is_only_lower = own == [(host.subject, None)]
        parts: list[Expression] = [*added, host.test] if is_only_lower else [host.test, *added]
        can_chain = host.accepts and code.are_same(host.test.operands[0], host.subject)
        if is_only_lower and can_chain and not code.dialect.has_braces:
            yield editor.swap(host.test, Snippet(f"0 <= {code.of(host.test)}", "<"))
        elif own:
            operator = "and" if host.accepts else "or"
            yield editor.swap(host.test, editor.write.joined(operator, parts))


@family()
def late_bounds(editor: Editor) -> Iterator[Edit]:
    """Test the bounds first, in a condition that reads a cell before it tests them."""
    for _, _, use, bounds in _positions(editor):
        whole = use.enclosing(nodes.Logical)
        late = [bound.test for bound in bounds if bound.test.start > use.start]
        if whole and any(map(whole.contains, late)):
            tests = [bound.test for bound in bounds]
            parts = sorted(whole.operands, key=lambda part: not any(map(part.contains, tests)))
            title = f"{editor.quote(use)} is read before its bounds are checked"
            new = editor.write.joined(whole.operator, parts)
            yield editor.replace(EditKind.BOUND, 1.2, whole, title, new)


@family()
def missing_walls(editor: Editor) -> Iterator[Edit]:
    problem, write = editor.problem, editor.write
    for position in _positions(editor):
        test, grid = position.condition, problem.grid
        if not (test and grid and position.indices[1:] and grid in problem.live(test)):
            continue
        cell = problem.cell(grid, *position.indices)
        for wall in map(problem.cell_value, problem.walls):
            title = f"the search also enters blocked cells, where `{cell}` is {wall}"
            splice = problem.extended(test, write.binary(cell, "!=", wall))
            yield editor.edit(EditKind.MISSING_CHECK, 2.2, test, title, splice)


@family()
def wrapping_rows(editor: Editor) -> Iterator[Edit]:
    """Stop a sideways move from changing rows, on a fixed board that is stored as one sequence."""
    problem, write = editor.problem, editor.write
    grids = [example.args[0] for example in editor.kata.statement.examples]
    widths = {str(len(grid[0])) for grid in grids} if problem.dimensions == 2 else set()
    flat = [position for position in _positions(editor) if not position.indices[1:]]
    for new, old in permutations(flat, 2) if len(widths) == 1 else ():
        if new.table is old.table and new.bounds and (test := new.condition):
            columns = [write.binary(index, "%", *widths) for index in new.indices + old.indices]
            distance = write.idiom("abs", write.joined("-", columns))
            title = f"a sideways move to {editor.quote(new.indices[0])} can wrap to another row"
            splice = problem.extended(test, write.binary(distance or "0", "<=", "1"))
            yield editor.edit(EditKind.BOUND, 2.6, test, title, splice)


def _positions(editor: Editor) -> Iterator[Position]:
    """Yield each distinct position in the searches that has a bounds test, or may need one."""
    problem = editor.problem
    code, grid, dimensions = editor.code, problem.grid, problem.dimensions
    for search in code.searches if grid else ():
        body = set(search.body)
        comparisons = [test for test in code.all(Compare) if test in body]
        popped = {own for target in search.popped for own in code.scopes.variables_in(target)}
        uses = [
            (own.variable, [*nodes.indices_of(own.container), own.key][:2], own.node)
            for own in code.all_operations(Action.GET, Action.STORE)
            if own.node in body and own.arguments
            if own.variable and own.variable not in (*search.queues, *popped)
            if code.types.may_be(own.variable, "list", "array", "str")
        ]
        pushed = [(grid, push.parts[:dimensions], push.node) for push in search.pushes if grid]
        seen = set()
        for table, indices, use in uses + pushed:
            key = (use.function, *map(code.of, indices))
            if key in seen or any(isinstance(index, Literal) for index in indices):
                continue
            seen.add(key)
            tests = (test for test in comparisons if test.function is use.function)
            bounds = [bound for test in tests for bound in _bounds_in(editor, test, indices)]
            is_new = not popped.issuperset(map(code.scopes.variable, indices))
            if bounds or (is_new and (table, indices, use) in uses):
                yield Position(table, indices, use, bounds)


def _bounds_in(editor: Editor, test: Compare, indices: list[Node]) -> Iterator[Bound]:
    for left, operator, right in zip(test.operands, test.operators, test.operands[1:]):
        sides = [(left, operator, right), (right, MIRRORED.get(operator, ""), left)]
        for side, order, limit in sides if operator in MIRRORED else ():
            for index in (own for own in indices if editor.code.are_same(own, side)):
                is_lower = integer(limit) in (-1, 0, 1)
                yield Bound(test, index, is_lower, accepts=order.startswith(">") == is_lower)
