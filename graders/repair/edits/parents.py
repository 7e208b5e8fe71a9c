"""Edits for a search that must find every shortest path, and so every parent of a state."""

from collections.abc import Iterator
from itertools import permutations, product

from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.mark_rewriting import NewSet
from graders.repair.kinds import EditKind
from graders.syntax.dialect import Action
from graders.syntax.entries import marks_the_dequeued
from graders.syntax.nodes import Call, Group, If, Logical
from graders.syntax.operations import Operation
from graders.syntax.scopes import Variable

_VERBS = {Action.ADD: "add", Action.REMOVE: "discard"}


def _mark_all(editor: Editor, verb: str, visited: Variable, level: Variable | str) -> str:
    """Return code that adds or discards each state of a level. A `str` names a new set."""
    write, name = editor.write, editor.fresh_name("state", "each")
    states = write.idiom("keys", level) or level
    if whole := write.idiom(f"{verb} all", visited, states):
        return write.statement(whole)
    has_keys = isinstance(level, str) or editor.code.types.is_a(level, "dict")
    form = "for each dict" if has_keys and editor.code.dialect.id == "go" else "for each"
    mark = write.statement(write.idiom(verb, visited, name) or "")
    return write.block(form, [name, states], mark)


@family(when=lambda kata: kata.answer.needs_all_paths)
def marks_by_level(editor: Editor) -> Iterator[Edit]:
    """Mark the states of a level only when it is complete, so that each keeps all its parents."""
    code, write = editor.code, editor.write
    for search, mark in ((found, mark) for found in code.queue_searches for mark in found.marks):
        change = mark.operation
        action, node, visited, key = change.action, change.node, change.variable, change.key
        loop, level, push = search.level_loop, search.pushes[0].queue, search.pushes[0].node
        if not (loop and level and visited and action in _VERBS and loop.contains(node)):
            continue
        is_a_list_of_parents = code.scopes.variable(change.container) is not visited
        is_a_check = isinstance(node.statement, If)
        if is_a_list_of_parents or is_a_check or marks_the_dequeued(code, search, mark):
            continue
        splices = [editor.removal(node.statement)]
        reached = NewSet(write, editor.fresh_name("reached", "this_level"))
        if not code.types.is_a(level, "set", "dict"):  # then it must not get a state twice
            is_new, adding = write.negated(reached.has(key)), editor.text_of(push.statement)
            splices += [
                editor.before(loop, reached.declaration("str") or ""),
                editor.instead([push.statement], write.if_(is_new, reached.adding(key), adding)),
            ]
        states = reached.name if splices[1:] else level
        splices.append(editor.after(loop, _mark_all(editor, _VERBS[action], visited, states)))
        title = f"{editor.quote(node)} hides a state from its other parents in the same level"
        yield editor.edit(EditKind.ONE_PARENT, 1.5, node.statement, title, *splices)


@family(when=lambda kata: kata.answer.needs_all_paths)
def unmarked_levels(editor: Editor) -> Iterator[Edit]:
    """When a level is complete, mark its states in a set that the search consults."""
    code = editor.code
    for search in code.queue_searches:
        if not (loop := search.level_loop):
            continue
        changes = code.operations_in(loop, Action.ADD, Action.STORE, Action.REMOVE)
        filled = dict.fromkeys(change.variable for change in changes if change.variable)
        levels = [
            found for found in filled if found in search.queues or code.types.is_a(found, "dict")
        ]
        for visited in code.scopes.variables_in(loop):
            if code.types.is_a(visited, "set") and visited not in (*filled, *search.queues):
                for level, verb in product(levels, _VERBS.values()):
                    done = "added to" if verb == "add" else "removed from"
                    title = f"the states of a finished level are not all {done} `{visited.name}`"
                    change = editor.after(loop, _mark_all(editor, verb, visited, level))
                    cost, place = 1.8 if level in search.queues else 2.6, editor.following(loop)
                    yield editor.edit(EditKind.MARK, cost, [*place, loop][0], title, change)


@family(when=lambda kata: kata.answer.needs_all_paths)
def further_parents(editor: Editor) -> Iterator[Edit]:
    """Record a parent, or add its count, when a state is reached again at the same distance."""
    code, write = editor.code, editor.write
    for search in code.queue_searches:
        branch = search.pushes[0].node.enclosing(If)
        if not branch or branch.otherwise or branch not in search.body:
            continue
        changes = code.operations_in(branch.body, Action.ADD, Action.STORE)
        changes = [change for change in changes if change.variable not in search.queues]
        for depth, record in permutations(changes, 2):
            key, value = depth.key, depth.arguments[-1]
            again = _recorded_again(editor, record)
            if depth.action is Action.STORE and code.types.is_a(value, "int") and again:
                may_be_missing = isinstance(branch.test, Logical) or isinstance(depth.node, Call)
                safely = may_be_missing and write.idiom("get or", depth.container, key, "-1")
                stored = safely or write.idiom("get", depth.container, key) or ""
                is_as_near = write.binary(stored, "==", value)
                added = _otherwise(editor, branch, write.if_(is_as_near, again))
                title = f"{editor.quote(key)} keeps only the first parent that reaches it"
                yield editor.edit(EditKind.ONE_PARENT, 1.8, record.node.statement, title, added)


def _recorded_again(editor: Editor, record: Operation) -> str | None:
    """Given a statement that records a first parent, return one that adds another."""
    write, statement, value = editor.write, record.node.statement, record.arguments[-1]
    if record.action is Action.ADD or getattr(statement, "operator", "=") != "=":
        return editor.text_of(statement)
    stored = write.idiom("get", record.container, record.key) or ""
    if isinstance(value, Group) and len(value.items) == 1:
        added = write.idiom("add", stored, value.items[0], kind=value.kind or "list")
        return added and write.statement(added)
    if not editor.code.types.is_a(value, "int"):
        return None
    if isinstance(record.node, Call):
        return editor.changed(statement, [editor.swap(value, write.binary(stored, "+", value))])
    return write.assignment(stored, value, "+=")


def _otherwise(editor: Editor, branch: If, added: str) -> Splice:
    """Turn a new `if` into the `else if` of another."""
    if not editor.code.dialect.has_braces:
        return editor.after(branch, f"el{added}")
    splice = editor.after(branch, f"else {added}")
    is_after_the_brace = splice.start == branch.end
    return splice._replace(text=f" {splice.text.lstrip()}") if is_after_the_brace else splice
