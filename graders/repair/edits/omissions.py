"""Edits that add a forgotten statement: an update, a push, a dequeue, an edge or a lock."""

import re
from collections.abc import Iterator
from itertools import pairwise

from graders.catalog.base.families import is_about_order
from graders.inputs.key_grids import KeyGrids
from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.syntax.dialect import Action
from graders.syntax.entries import entry_of
from graders.syntax.nodes import (
    Assign,
    Block,
    Call,
    Effect,
    ForEach,
    If,
    Index,
    Node,
    While,
    integer,
    name_of,
)
from graders.syntax.operations import Operation
from graders.syntax.types import are_alike


@family()
def stuck_variables(editor: Editor) -> Iterator[Edit]:
    """Update a variable that is set before a loop, and that nothing ever changes."""
    code, problem, write = editor.code, editor.problem, editor.write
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
def missing_level_change(editor: Editor) -> Iterator[Edit]:
    """Go on to the next level, if it is filled but never used."""
    code = editor.code
    containers = {operation.container for operation in code.operations}
    for search in (found for found in code.searches if found.pushes):
        loop, following = search.pop, search.pushes[0].queue
        if not (isinstance(loop, ForEach) and following and containers.issuperset(following.reads)):
            continue
        if (level := code.scopes.variable(loop.items)) and level is not following:
            title = f"`{following.name}` is filled, but never becomes the next `{level.name}`"
            update = editor.write.assignment(level, following)
            yield editor.add_after(EditKind.MISSING, 1.4, loop, title, update)


@family()
def missing_dequeue(editor: Editor) -> Iterator[Edit]:
    """Remove the entry that was only read, in a language in which those are two steps."""
    code = editor.code
    popped = {own.variable for own in code.all_operations(Action.POP)}
    filled = {own.variable for own in code.all_operations(Action.ADD)} - popped
    for read in (own for own in code.operations if own.variable in filled and own.node.loops):
        is_first = read.action is Action.GET and [*map(integer, read.arguments)] == [0]
        pop = editor.write.idiom("remove first", read.container)
        if pop and (is_first or read.action is Action.PEEK):
            title = f"{editor.quote(read.node)} is read, but never removed from the queue"
            new = editor.write.statement(pop)
            yield editor.add_after(EditKind.MISSING, 1.4, read.node.statement, title, new)


@family()
def missing_enqueue(editor: Editor) -> Iterator[Edit]:
    """Enqueue what is marked, in the form of the first entry, if the loop enqueues nothing."""
    code, write = editor.code, editor.write
    for search in (own for own in code.searches[:1] if own.seeds and not own.pushes):
        seed, queue = search.seeds[0], search.queues[0]
        entry = entry_of(code, seed)
        for operation, key in search.marks:
            counts = [write.binary(name, "+", "1") for name in search.popped[len(key) :]]
            parts = [*map(write.snippet, key), *counts]
            if len(parts) == len(seed.parts) and not seed.is_bulk:
                new = editor.changed(entry, list(map(editor.swap, seed.parts, parts)))
                if not getattr(entry, "name", "").startswith("emplace"):
                    new = str(write.idiom("add", queue, new))
                title = f"a neighbor is marked as visited, but never added to `{queue.name}`"
                mark = operation.node.statement
                yield editor.add_after(EditKind.MISSING, 1.4, mark, title, write.statement(new))


@family()
def missing_first_item(editor: Editor) -> Iterator[Edit]:
    """Also add the item to a new bucket, where the `else` of `if key in table` only creates one."""
    code, write = editor.code, editor.write
    changes = {own.node.statement: own for own in code.operations if own.is_a_change}
    for choice in code.all(If):
        match choice:
            case If(test, Block([adding]), Block([creating]), None):
                add, store = changes.get(adding), changes.get(creating)
            case _:
                continue
        if not (add and store and (add.action, store.action) == (Action.ADD, Action.STORE)):
            continue
        if add.variable is store.variable and not code.scopes.variables_in(store.arguments[-1]):
            title = f"{editor.quote(creating)} creates the bucket without its first item"
            first = write.if_(write.negated(test), editor.text_of(creating))
            change = editor.instead([choice], f"{first}\n{editor.text_of(adding)}")
            yield editor.edit(EditKind.MISSING, 1.6, creating, title, change)


@family(when=lambda kata: isinstance(kata.inputs, KeyGrids))
def missing_lock_test(editor: Editor) -> Iterator[Edit]:
    """Skip a lock whose key is not held. The test mirrors the code that picks up a key."""
    code, write = editor.code, editor.write
    if re.search(r"(?i:upper)|'A'|\"A", code.text):
        return
    for shift in (node for own in code.searches[:1] for node in own.body if name_of(node) == "<<"):
        pickup, union = shift.enclosing(If), shift.parent
        if pickup and pickup.loops[1:] and union and pickup.body.contains(union):
            test = write.snippet(pickup.test)._replace(text=_for_a_lock(code.of(pickup.test)))
            bit = _for_a_lock(code.of(shift))
            held = write.binary(union.children[0], "&", f"({bit})")
            is_locked = write.equal(f"({held})", "0")
            skip = write.if_(write.binary(test, "and", is_locked), write.statement("continue"))
            title = "nothing stops the search at a lock whose key it does not have"
            yield editor.add_before(EditKind.SPECIAL_CASE, 1.4, pickup, title, skip)


def _for_a_lock(text: str) -> str:
    """Return code about a key, with each lowercase letter or test turned into an uppercase one."""
    text = re.sub(r"""(['"])[a-z]+\1""", lambda found: found[0].upper(), text)
    return text.replace("lower", "upper").replace("Lower", "Upper").replace("97", "65")


@family(when=lambda kata: not (kata.inputs.is_indexed or is_about_order(kata)))
def reverse_edges(editor: Editor) -> Iterator[Edit]:
    """After `graph[a].add(b)`, also add `a` to `graph[b]`."""
    code = editor.code
    for edge in code.operations:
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
