"""Edits that add a forgotten statement: an update, a reset, a dequeue or a reverse edge."""

from collections.abc import Iterator
from itertools import pairwise

from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.problem import Problem
from graders.repair.kinds import EditKind
from graders.syntax.dialect import Action
from graders.syntax.nodes import Assign, Call, Effect, Index, Loop, While, integer
from graders.syntax.scopes import Variable
from graders.syntax.types import CONTAINERS, are_alike, item_of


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
    is_a_link = types.is_a(other, "dict") and are_alike(item_of(types.of(other)), types.of(stuck))
    if is_a_link and not types.is_a(stuck, *CONTAINERS):
        return problem.cell(other, stuck).text
    is_new = loop.body.contains(other.writes[0])
    return other.name if is_new and types.of(other).name == types.of(stuck).name else ""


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
        statement = edge.node.statement
        if not (
            edge.action in (Action.ADD, Action.STORE) and isinstance(statement, (Assign, Effect))
        ):
            continue
        match edge.container, edge.arguments:
            case Index(_, source) | Call(_, [source, *_]), [target, *_]:
                ends = {code.of(source): target, code.of(target): source}
                uses = [
                    node
                    for node in statement.walk()
                    if type(node) is type(source) and code.of(node) in ends
                ]
                is_apart = all(first.end <= second.start for first, second in pairwise(uses))
                if (
                    is_apart
                    and type(source) is type(target)
                    and are_alike(code.types.of(source), code.types.of(target))
                ):
                    mirrored = editor.changed(
                        statement, [editor.swap(use, ends[code.of(use)]) for use in uses]
                    )
                    title = f"{editor.quote(statement)} adds the edge in one direction only"
                    yield editor.add_after(EditKind.DIRECTION, 2.2, statement, title, mirrored)
