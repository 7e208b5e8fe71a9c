"""Edits that make a search work on one whole level at a time."""

from collections.abc import Iterator

from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.late_marks import marks_the_dequeued
from graders.repair.edits.rewriting import queue_searches
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Assign,
    Block,
    Call,
    Compare,
    Group,
    If,
    Logical,
    Node,
    While,
    integer,
)
from graders.syntax.operations import Operation
from graders.syntax.search import Mark, Search
from graders.syntax.scopes import Variable
from graders.syntax.writing import Expression


def _operations_in(code: Code, node: Node, like: Operation, *actions: Action) -> list[Operation]:
    """Return these operations inside a node, on the same container as another operation."""
    own = (found for found in code.operations if found.variable is like.variable)
    return [found for found in own if found.action in actions and node.contains(found.node)]


def _pops(code: Code) -> list[Operation]:
    return [found for found in code.operations if found.action is Action.POP and found.variable]


def _for_one_level(editor: Editor, pop: Operation, *body: str) -> str:
    size = editor.write.idiom("length", pop.container) or ""
    return editor.write.block("repeat", [editor.fresh_name("size", "remaining"), size], *body)


@family()
def missing_level_loops(editor: Editor) -> Iterator[Edit]:
    """Dequeue a whole level before a count increases, or before the other side has its turn."""
    code, loops = editor.code, [search.loop for search in editor.code.searches]
    steps = {}  # for each pop outside a level loop, the statements that expand its state
    for pop in _pops(code):
        block = pop.node.statement.parent
        if not isinstance(block, Block) or any(loop not in loops for loop in pop.node.loops[:1]):
            continue
        actions = Action.PEEK, Action.POP, Action.GET, Action.ADD, Action.ADD_ALL
        own = [node for node in block.statements if _operations_in(code, node, pop, *actions)]
        if (
            _operations_in(code, block, pop, Action.ADD, Action.ADD_ALL)
            and own[0].start <= pop.node.start
        ):
            steps[pop.node] = (
                pop,
                [n for n in block.statements if own[0].start <= n.start <= own[-1].start],
            )
    halves = []
    for pop, step in steps.values():
        counts = [
            node for loop in pop.node.loops[:1] for node in loop.find(Assign) if _is_a_count(node)
        ]
        for count in counts if len(steps) == 1 else ():
            yield from _counted_by_level(editor, pop, step, count)
        halves.append(editor.instead(step, _for_one_level(editor, pop, editor.text_of(*step))))
    for pop, _ in list(steps.values())[:1]:
        title = f"{editor.quote(pop.node)} takes one state per round, not a whole level"
        edit = editor.edit(EditKind.HALF_LAYER, 2.4, pop.node.statement, title, *halves)
        yield edit._replace(lines=tuple(map(code.line_of, steps)))


def _is_a_count(assignment: Assign) -> bool:
    is_by_one = assignment.operator == "+=" and integer(assignment.bindings[0].value) == 1
    return is_by_one or assignment.operator == "++"


def _counted_by_level(
    editor: Editor, pop: Operation, step: list[Node], count: Assign
) -> Iterator[Edit]:
    code = editor.code
    if not count.is_statement and count.parent is not pop.node.loops[0]:
        return
    kept = [statement for statement in step if statement is not count]
    removals = {node: [editor.removal(count)] if node.contains(count) else [] for node in kept}
    margin = "\n" + code.text[code.line_span(code.line_of(step[0]))[0] : step[0].start]
    body = (editor.changed(node, inner).replace(margin, "\n") for node, inner in removals.items())
    texts = [level := _for_one_level(editor, pop, *body)]
    if any(statement.contains(count) for statement in step):
        texts = [f"{level}\n{code.of(count)}", f"{code.of(count)}\n{level}"]
    title = f"{editor.quote(count)} runs once for each state, not once for each level"
    for text in texts:
        edit = editor.edit(EditKind.LAYER_LOOP, 1.8, count, title, editor.instead(step, text))
        yield edit._replace(lines=(code.line_of(count), code.line_of(pop.node)))


@family()
def changing_level_sizes(editor: Editor) -> Iterator[Edit]:
    """Bound a level loop by the size that the queue had before it."""
    code = editor.code
    for pop in _pops(code):
        match pop.node.loops:
            case [While(body, Node() as test) as loop, _, *_] if _operations_in(
                code, body, pop, Action.ADD
            ):
                sizes = _operations_in(code, test, pop, Action.SIZE)
            case _:
                continue
        variables = code.scopes.variables_in(test)
        if variables == [pop.variable]:
            title = f"{editor.quote(loop)} runs on into the next level, as that is enqueued"
            change = editor.instead(
                [loop], _for_one_level(editor, pop, editor.text_of(*body.statements))
            )
            yield editor.edit(EditKind.LAYER_LOOP, 1.8, loop, title, change)._replace(
                lines=(code.line_of(loop),)
            )
        elif sizes and isinstance(test, Compare):
            name, size = editor.fresh_name("level_size", "width"), sizes[0].node
            title = f"{editor.quote(size)} changes while the loop over one level runs"
            saved = editor.before(loop, editor.write.declaration(name, size))
            yield editor.edit(EditKind.LAYER_SIZE, 0.8, test, title, editor.swap(size, name), saved)


@family()
def marks_by_level(editor: Editor) -> Iterator[Edit]:
    """Mark the states of a level only when it is complete, so that each keeps all its parents."""
    code = editor.code
    for search in queue_searches(code) if editor.kata.answer.needs_all_paths else ():
        level_loop, level = search.level_loop, search.pushes[0].queue
        if not (level_loop and level):
            continue
        for mark in search.marks:
            action, node, *_ = mark.operation
            if action in (Action.ADD, Action.REMOVE) and level_loop.contains(node):
                yield from _marked_afterwards(editor, search, mark, level_loop)
        for check in code.operations if not search.marks else ():
            if check.action is Action.CONTAINS and level_loop.contains(check.node):
                title = f"the states of a finished level are never marked in {editor.quote(check.container)}"
                for verb in ("discard", "add") if code.types.is_a(check.container, "set") else ():
                    text = _mark_all(editor, verb, check.container, level)
                    yield editor.add_after(EditKind.MARK, 2.0, level_loop, title, text)


def _mark_all(editor: Editor, verb: str, visited: Node, level: Variable | str) -> str:
    """Return code that adds or discards each state of a level. A `str` names a new set."""
    write, name = editor.write, editor.fresh_name("state", "each")
    states = write.idiom("keys", level) or level
    if whole := write.idiom(f"{verb} all", visited, states):
        return write.statement(whole)
    is_a_map = isinstance(level, str) or editor.code.types.is_a(level, "dict")
    form = (
        "for each dict"
        if is_a_map and "for each dict" in editor.code.dialect.idioms
        else "for each"
    )
    return write.block(
        form, [name, states], write.statement(write.idiom(verb, visited, name) or "")
    )


def _marked_afterwards(
    editor: Editor, search: Search, mark: Mark, level_loop: Node
) -> Iterator[Edit]:
    code, write, operation = editor.code, editor.write, mark.operation
    statement, key, level = operation.node.statement, operation.arguments[0], search.pushes[0].queue
    verb = "add" if operation.action is Action.ADD else "discard"
    if isinstance(statement, If) or not level or marks_the_dequeued(code, search, mark):
        return
    title = f"{editor.quote(operation.node)} hides a state from its other parents in the same level"
    if code.types.is_a(level, "set", "dict"):  # it cannot hold a state twice
        later = editor.after(level_loop, _mark_all(editor, verb, operation.container, level))
        yield editor.edit(
            EditKind.ONE_PARENT, 1.5, statement, title, editor.removal(statement), later
        )
        return
    name, push = editor.fresh_name("reached", "this_level"), search.pushes[0].node.statement
    if made := write.idiom("new set", name, kind=code.types.of(key).name or "str"):
        is_new = write.negated(write.idiom("contains", name, key, kind="set") or "")
        adding = write.statement(write.idiom("add", name, key, kind="set") or "")
        yield editor.edit(
            EditKind.ONE_PARENT,
            1.6,
            statement,
            title,
            editor.before(level_loop, write.statement(made)),
            editor.removal(statement),
            editor.instead([push], write.if_(is_new, adding, editor.text_of(push))),
            editor.after(level_loop, _mark_all(editor, verb, operation.container, name)),
        )


@family()
def further_parents(editor: Editor) -> Iterator[Edit]:
    """Record a parent, or add its count, when a state is reached again at the same distance."""
    code, write = editor.code, editor.write
    for search in queue_searches(code) if editor.kata.answer.needs_all_paths else ():
        branch = search.pushes[0].node.enclosing(If)
        if not branch or branch.otherwise or branch not in search.body:
            continue
        changes = [found for found in code.operations if found.node.statement.parent is branch.body]
        changes = [
            found for found in changes if found.is_a_change and found.variable not in search.queues
        ]
        for depth in (found for found in changes if found.action is Action.STORE):
            key, value = depth.arguments[0], depth.arguments[-1]
            if not code.types.is_a(value, "int") or not (stored := _read(editor, depth, branch)):
                continue
            for record in (found for found in changes if found.variable is not depth.variable):
                if again := _recorded_again(editor, record):
                    added = write.if_(write.binary(stored, "==", value), again)
                    title = f"{editor.quote(key)} keeps only the first parent that reaches it"
                    yield editor.edit(
                        EditKind.ONE_PARENT,
                        1.8,
                        record.node.statement,
                        title,
                        _otherwise(editor, branch, added),
                    )


def _read(editor: Editor, store: Operation, branch: If) -> Expression | None:
    """Return the value that a store has set. Its key may be missing if `branch` tests more."""
    if not editor.code.dialect.has_braces and isinstance(branch.test, Logical):
        return f"{editor.code.of(store.container)}.get({editor.code.of(store.arguments[0])})"
    if editor.code.dialect.id == "java" and isinstance(store.node, Call):
        return f"{editor.code.of(store.container)}.getOrDefault({editor.code.of(store.arguments[0])}, -1)"
    return editor.write.idiom("get", store.container, store.arguments[0])


def _recorded_again(editor: Editor, record: Operation) -> str | None:
    """Given a statement that records a first parent, return one that adds another."""
    write, statement = editor.write, record.node.statement
    if record.action is Action.ADD or getattr(statement, "operator", "=") != "=":
        return editor.text_of(statement)
    if record.action is not Action.STORE or record.node.find(Call)[1:]:
        return None
    key, value = record.arguments[0], record.arguments[-1]
    stored = write.idiom("get", record.container, key) or ""
    if isinstance(value, Group) and len(value.items) == 1:
        added = write.idiom("add", stored, value.items[0], kind=value.kind or "list")
        return added and write.statement(added)
    if isinstance(record.node, Call):
        total = write.binary(stored, "+", value)
        return editor.changed(statement, [editor.swap(value, total)])
    return write.assignment(stored, value, "+=")


def _otherwise(editor: Editor, branch: If, added: str) -> Splice:
    """Add an `else if` to an `if`."""
    margin = editor.code.text[editor.code.line_span(editor.code.line_of(branch))[0] : branch.start]
    if editor.code.dialect.has_braces:
        return Splice(branch.end, branch.end, " else " + added.replace("\n", f"\n{margin}"))
    return editor.after(branch, f"el{added}")
