"""Edits that add a forgotten statement: an update, a reset, a dequeue or a reverse edge."""

from collections.abc import Iterator
from itertools import pairwise

from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.problem import Problem
from graders.repair.kinds import EditKind
from graders.syntax.dialect import Action
from graders.syntax.nodes import Assign, Call, Effect, Index, Node, While, integer
from graders.syntax.operations import Operation
from graders.syntax.types import are_alike


@family()
def stuck_variables(editor: Editor) -> Iterator[Edit]:
    """Update a variable that is set before a loop, and that nothing ever changes."""
    code, problem, write = editor.code, Problem(editor), editor.write
    pushes = [push.node.statement for search in code.searches[:1] for push in search.pushes]
    for loop in (loop for loop in code.all(While) if loop.body.statements):
        first, last = loop.body.statements[0], loop.body.statements[-1]
        tested = code.scopes.variables_in(loop.test) if loop.test else []
        for stuck in (own for own in problem.live(loop) if not any(map(loop.contains, own.writes))):
            title = f"`{stuck.name}` never changes inside {editor.quote(loop)}"
            is_a_count = any(integer(value) in (-1, 0, 1, 2) for value in stuck.values)
            if is_a_count and len(stuck.writes) == 1:
                step = write.assignment(stuck, "1", "+=")
                yield editor.add_after(EditKind.MISSING, 1.9, last, title, step)
                yield editor.add_before(EditKind.MISSING, 2.0, first, title, step)
            elif is_a_count and stuck in problem.remaining_counts() and not loop.loops:
                step = write.assignment(stuck, "1", "-=")
                for push in pushes:
                    yield editor.add_before(EditKind.MISSING, 1.9, push, title, step)
            for other in problem.live(last, last.end) if stuck in tested else ():
                is_alike = code.types.is_a(other, code.types.of(stuck).name)
                if is_alike and other.writes[0].loops == last.loops:  # as `next_level` is
                    update = write.assignment(stuck, other)
                    yield editor.add_after(EditKind.MISSING, 2.2, last, title, update)


@family()
def missing_dequeue(editor: Editor) -> Iterator[Edit]:
    """Remove the entry that was only read, in a language in which those are two steps."""
    code = editor.code
    popped = {own.variable for own in code.operations if own.action is Action.POP}
    filled = {own.variable for own in code.operations if own.action is Action.ADD} - popped
    for read in (own for own in code.operations if own.variable in filled and own.node.loops):
        is_first = read.action is Action.GET and [*map(integer, read.arguments)] == [0]
        pop = editor.write.idiom("remove first", read.container)
        if pop and (is_first or read.action is Action.PEEK):
            title = f"{editor.quote(read.node)} is read, but never removed from the queue"
            new = editor.write.statement(pop)
            yield editor.add_after(EditKind.MISSING, 1.4, read.node.statement, title, new)


@family()
def reverse_edges(editor: Editor) -> Iterator[Edit]:
    """After `graph[a].add(b)`, also add `a` to `graph[b]`."""
    code = editor.code
    for edge in () if editor.kata.inputs.is_indexed else code.operations:
        statement, ends = edge.node.statement, _ends_of(edge)
        if not (ends and isinstance(statement, (Assign, Effect))):
            continue
        opposite = dict(zip(map(code.of, ends), reversed(ends)))
        uses = [node for node in statement.find(type(ends[0])) if code.of(node) in opposite]
        is_nested = any(first.contains(second) for first, second in pairwise(uses))
        if are_alike(*map(code.types.of, ends)) and not is_nested:
            splices = [editor.swap(use, opposite[code.of(use)]) for use in uses]
            title = f"{editor.quote(statement)} adds the edge in one direction only"
            mirrored = editor.changed(statement, splices)
            yield editor.add_after(EditKind.DIRECTION, 2.2, statement, title, mirrored)


def _ends_of(edge: Operation) -> list[Node]:
    """Return the `a` and `b` of `graph[a].add(b)` or `graph.get(a).add(b)`, or else nothing."""
    match edge.action, edge.container, edge.arguments:
        case Action.ADD | Action.STORE, Index(_, source) | Call(_, [source, *_]), [target, *_]:
            return [source, target] if type(source) is type(target) else []
    return []
