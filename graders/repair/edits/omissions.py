"""Edits that add a forgotten statement: an update, a reset, a dequeue or a reverse edge."""

from collections.abc import Iterator

from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.problem import Problem
from graders.repair.kinds import EditKind
from graders.syntax.dialect import Action
from graders.syntax.nodes import Call, Index, Loop, While, integer
from graders.syntax.scopes import Variable
from graders.syntax.types import CONTAINERS, are_alike


@family()
def stuck_variables(editor: Editor) -> Iterator[Edit]:
    """Update a variable that is set before a loop, and that nothing ever changes."""
    code, problem, write = editor.code, Problem(editor), editor.write
    pushes = [push.node.statement for search in code.searches[:1] for push in search.pushes]
    for loop in code.all(While):
        if not (body := loop.body.statements):
            continue
        tested = code.scopes.variables_in(loop.test) if loop.test else []
        for stuck in problem.live(loop):
            if any(map(loop.contains, stuck.writes)) or (
                stuck.is_parameter and stuck not in tested
            ):
                continue
            title = f"`{stuck.name}` never changes inside {editor.quote(loop)}"
            starts_as_a_number = [integer(value) is not None for value in stuck.values] == [True]
            if starts_as_a_number and len(stuck.writes) == 1 and not stuck.name.isupper():
                step = write.assignment(stuck, "1", "+=")
                yield editor.add_after(EditKind.MISSING, 1.9, body[-1], title, step)
                yield editor.add_before(EditKind.MISSING, 2.0, body[0], title, step)
            elif (
                starts_as_a_number and not loop.loops
            ):  # counted up earlier, like the fresh oranges
                for push in pushes:
                    step = write.assignment(stuck, "1", "-=")
                    yield editor.add_before(EditKind.MISSING, 1.9, push, title, step)
            for other in problem.live(body[-1], body[-1].end) if stuck in tested else ():
                if value := _successor(editor, problem, loop, stuck, other):
                    update = write.assignment(stuck, value)
                    yield editor.add_after(EditKind.MISSING, 2.2, body[-1], title, update)


def _successor(
    editor: Editor, problem: Problem, loop: Loop, stuck: Variable, other: Variable
) -> str:
    """Return the next value of `level` or `node`: `next_level` or `parent[node]`. Or else ""."""
    types = editor.code.types
    if types.is_a(other, "dict") and not types.is_a(stuck, *CONTAINERS):
        return problem.cell(other, stuck).text
    is_new = loop.body.contains(other.writes[0])
    return other.name if is_new and types.of(other).name == types.of(stuck).name else ""


@family()
def missing_dequeue(editor: Editor) -> Iterator[Edit]:
    """Remove the entry that was only read, in a language in which those are two steps."""
    operations = editor.code.operations
    for read in operations:
        is_first = (
            read.action is Action.GET and integer(read.arguments[0]) == 0
            if read.arguments
            else read.action is Action.PEEK
        )
        own = [op for op in operations if op.variable is read.variable]
        is_a_queue = any(op.action is Action.ADD for op in own) and read.variable
        if not (is_first and is_a_queue and read.node.loops) or any(
            op.action is Action.POP for op in own
        ):
            continue
        if pop := editor.write.idiom("remove first", read.container):
            title = f"{editor.quote(read.node)} is read, but never removed from the queue"
            yield editor.add_after(
                EditKind.MISSING, 1.4, read.node.statement, title, editor.write.statement(pop)
            )


@family()
def reverse_edges(editor: Editor) -> Iterator[Edit]:
    """After `graph[a].add(b)`, also add `a` to `graph[b]`."""
    code = editor.code
    for edge in code.operations:
        row, statement = edge.container, edge.node.statement
        if edge.action not in (Action.ADD, Action.STORE) or not (
            edge.arguments and statement.loops
        ):
            continue
        keys = (
            [row.index]
            if isinstance(row, Index)
            else row.arguments[:1]
            if isinstance(row, Call)
            else []
        )
        if not keys or isinstance(statement, Loop) or getattr(statement, "test", None):
            continue
        one, other = keys[0], edge.arguments[0]
        if type(one) is not type(other) or not are_alike(code.types.of(one), code.types.of(other)):
            continue
        if code.of(one) in code.of(other) or code.of(other) in code.of(one):
            continue
        if edge.action is Action.STORE and editor.kata.inputs.is_indexed:
            continue
        splices = [
            editor.swap(node, new)
            for node in statement.walk()
            for old, new in ((one, other), (other, one))
            if type(node) is type(old) and code.are_same(node, old)
        ]
        title = f"the edge from {editor.quote(one)} to {editor.quote(other)} is added only one way"
        yield editor.add_after(
            EditKind.DIRECTION, 2.2, statement, title, editor.changed(statement, splices)
        )
