"""Edits to a flood fill: its marks, its moves, and the cells from which it starts."""

from collections.abc import Iterator
from itertools import product

from graders.inputs.grids import Grids
from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family, is_a_traversal
from graders.repair.edits.aggregates import restarts
from graders.repair.edits.cell_values import is_a_cell, is_a_flood
from graders.repair.edits.marks import marks_for
from graders.repair.edits.moves import spelled, term
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.entries import Substitution
from graders.syntax.nodes import Binding, Function, Index, Node, indices_of, integer, name_of
from graders.syntax.operations import Operation
from graders.syntax.search import Guard, Push, conditions_of, guards_of
from graders.syntax.writing import Snippet, Writer
from graders.text import series

_MOVES = [(1, 0), (-1, 0), (0, 1), (0, -1)]


@family(when=is_a_traversal)
def unmarked_calls(editor: Editor) -> Iterator[Edit]:
    """Mark a state once it has passed the checks at the top of the call, or after the pop."""
    code, noun = editor.code, editor.kata.inputs.noun
    for search in (own for own in code.searches if own.pushes and not own.marks):
        push = search.pushes[0].node
        inner = [loop for loop in push.loops if not loop.contains(search.pop)]
        place = inner[-1] if inner else push.statement
        for guard in conditions_of(place, search.loop):
            for check in code.operations_in(guard.test, Action.CONTAINS, Action.GET):
                title = f"a {noun} is never marked as visited, so the search comes back to it"
                for cost, mark in marks_for(editor, check, guard):
                    yield editor.add_before(EditKind.MARK, cost, place, title, mark)


@family(when=is_a_traversal)
def unread_marks(editor: Editor) -> Iterator[Edit]:
    """Also reject a visited state, in the check that comes before its mark."""
    code = editor.code
    for search in code.searches:
        known = {None, *search.queues, *(test.variable for test in search.visited_tests)}
        for mark in code.all_operations(Action.ADD, Action.STORE):
            if mark.node not in search.body or mark.variable in known:
                continue
            is_visited = _visited_test(code, mark, code.write)
            if is_visited and (guard := next(guards_of(mark.node, search.loop), None)):
                noun = editor.kata.inputs.noun
                title = f"{editor.quote(mark.node)} marks a {noun}, but nothing checks the mark"
                yield _rejecting(editor, guard, is_visited, title)


@family(when=is_a_flood)
def visited_starts(editor: Editor) -> Iterator[Edit]:
    """Start no search from a cell that an earlier one has visited."""
    code = editor.code
    for search in code.searches:
        guards = (own for start in restarts(code, search) for own in guards_of(start))
        for guard, mark in product(guards, search.marks[:1]):
            cells = list(filter(is_a_cell, guard.test.find(Index)))
            name = mark.operation.variable.name if mark.operation.variable else ""
            is_tested = name in (own.name for own in code.scopes.variables_in(guard.test))
            is_visible = name in (own.name for own in editor.problem.live(guard.test))
            if cells and len(mark.key) == 2 and is_visible and not is_tested:
                write = Substitution(code, search, dict(zip(mark.key, indices_of(cells[0]))))
                if is_visited := _visited_test(code, mark.operation, write):
                    title = f"a new search starts even from a cell that is marked in `{name}`"
                    yield _rejecting(editor, guard, is_visited, title)


def _visited_test(code: Code, mark: Operation, write: Writer) -> Snippet | None:
    """Return the condition that holds once a flag is set, or an item is added to a set."""
    if isinstance(mark.node, Binding) and code.types.is_a(mark.node.target, "bool"):
        return write.snippet(mark.node.target)
    is_a_set = mark.arguments and code.types.is_a(mark.container, "set")
    return write.idiom("contains", mark.container, mark.key) if is_a_set else None


def _rejecting(editor: Editor, guard: Guard, unwanted: Snippet, title: str) -> Edit:
    write = editor.write
    added = write.negated(unwanted) if guard.holds else unwanted
    new = write.joined("and" if guard.holds else "or", [guard.test, added])
    return editor.replace(EditKind.MISSING_CHECK, 1.5, guard.test, title, new)


@family(when=is_a_traversal)
def unmarked_roots(editor: Editor) -> Iterator[Edit]:
    """Give the state that a search starts from the mark that its neighbors get."""
    code, noun = editor.code, editor.kata.inputs.noun
    title = f"the {noun} that the search starts from is not marked as visited"
    for search in (own for own in code.searches if own.pushes and own.seeds):
        push, seed = search.pushes[0], search.seeds[0]
        for mark in search.marks:
            statement = mark.operation.node.statement
            is_beside = statement.parent is push.node.statement.parent and push.node.loops
            if not (is_beside and {*map(code.of, mark.key)} <= {*map(code.of, push.parts)}):
                continue
            if isinstance(search.loop, Function):
                write = Substitution(code, search, dict(zip(push.parts, search.popped)))
                change = editor.before(push.node.loops[-1], write.snippet(statement).text)
                yield editor.edit(EditKind.MARK, 1.8, seed.node, title, change)
            elif len(search.seeds) == 1 and len(seed.parts) == len(push.parts):
                write = Substitution(code, search, dict(zip(push.parts, seed.parts)))
                change = editor.after(seed.node.statement, write.snippet(statement).text)
                yield editor.edit(EditKind.MARK, 1.8, seed.node.statement, title, change)


@family(when=lambda kata: isinstance(kata.inputs, Grids) and len(kata.inputs.directions) == 4)
def unrolled_directions(editor: Editor) -> Iterator[Edit]:
    """Add or remove directions, where each one is a call or a push of its own."""
    for search in editor.code.searches:
        rows = [list(map(term, push.parts)) for push in search.pushes]
        axes = [at for at, column in enumerate(zip(*rows)) if len(set(column)) > 1]
        # In separate blocks, each would have a bounds check of its own.
        if len(axes) != 2 or len({push.node.statement.parent for push in search.pushes}) > 1:
            continue
        moves = [tuple(row[at][1] for at in axes) for row in rows]
        strays = [push.node for push, move in zip(search.pushes, moves) if move not in _MOVES]
        missing = [move for move in _MOVES if move not in moves]
        if strays and not missing:
            title = f"{editor.quote(strays[0])} moves diagonally, which is not allowed"
            removals = (_without(editor, stray) for stray in strays)
            yield editor.edit(EditKind.EXTRA_MOVE, 1.3, strays[0], title, *removals)
        elif missing and len(moves) + len(missing) == len(_MOVES):
            yield _with_moves(editor, search.pushes[-1], axes, missing)


def _as_a_term(call: Node) -> Node:
    """Return a call that is part of a sum, or else its statement."""
    return call if name_of(call.parent) == "+" else call.statement


def _without(editor: Editor, call: Node) -> Splice:
    if call.parent is None or _as_a_term(call) is not call:
        return editor.removal(call.statement)
    left, right = call.parent.children
    return Splice(left.end, right.end, "") if call is right else Splice(left.start, right.start, "")


def _with_moves(editor: Editor, model: Push, axes: list[int], moves: list[tuple[int, int]]) -> Edit:
    """Return the edit that copies a push once for each of these moves."""
    place, parts = _as_a_term(model.node), [model.parts[at] for at in axes]
    cells = [[spelled(term(part)[0], step) for part, step in zip(parts, move)] for move in moves]
    copies = [editor.changed(place, list(map(editor.swap, parts, cell))) for cell in cells]
    title = f"the search never moves to {series((f'`({r}, {c})`' for r, c in cells), 'or')}"
    change = Splice(place.end, place.end, "".join(f" + {copy}" for copy in copies))
    if place.is_statement:
        change = editor.after(place, "\n".join(copies))
    return editor.edit(EditKind.MISSING_MOVE, 1.3, place, title, change)


@family(when=is_a_flood)
def missing_side(editor: Editor) -> Iterator[Edit]:
    """Also start from the last row or column, where a loop starts only from the first."""
    code, problem = editor.code, editor.problem
    seeds = [seed for search in code.searches for seed in search.seeds]
    for seed in (own for own in seeds if len(own.node.loops) == 1 and problem.grid):
        loop = seed.node.loops[0]
        cell = [part for part in seed.parts if code.types.is_a(part, "int")][:2]
        is_alone = sum(loop.contains(other.node) for other in seeds) == 1
        for axis in (axis for axis, part in enumerate(cell) if integer(part) == 0 and is_alone):
            last = problem.last_cell(seed.node)[axis]
            zeros = [node for node in loop.body.walk() if integer(node) == 0]
            body = loop.body.statements
            copy = editor.text_of(*body, changes=(editor.swap(zero, last) for zero in zeros))
            title = f"no search starts from the last {('row', 'column')[axis]}"
            yield editor.add_after(EditKind.MISSING, 1.8, body[-1], title, copy)
