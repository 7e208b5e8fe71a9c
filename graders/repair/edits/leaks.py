"""Edits for a change that outlives its purpose: it reaches the next neighbor, or the next path."""

from collections.abc import Iterator

from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.problem import Problem
from graders.repair.kinds import EditKind
from graders.syntax.dialect import Action, End
from graders.syntax.nodes import (
    Assign,
    Binding,
    Index,
    Literal,
    Loop,
    Member,
    Node,
    Return,
)
from graders.syntax.operations import Operation
from graders.syntax.writing import Expression


@family()
def leaks(editor: Editor) -> Iterator[Edit]:
    """Give each neighbor its own copy of the parts of the dequeued state that it changes."""
    code = editor.code
    for search in code.searches:
        popped = {code.scopes.variable(target): target for target in search.popped}
        changes: dict[Loop, dict[str, Binding]] = {}
        for binding in (node for node in search.body if isinstance(node, Binding) and node.loops):
            part = binding.target
            is_a_field = isinstance(part, Member) or isinstance(
                getattr(part, "index", None), Literal
            )
            variable = code.scopes.variable(part.children[0] if is_a_field else part)
            if variable and variable in popped and not binding.loops[0].contains(popped[variable]):
                changes.setdefault(binding.loops[0], {}).setdefault(code.of(part), binding)
        for loop, leaking in changes.items():
            first = next(iter(leaking.values()))
            names = " and ".join(f"`{name}`" for name in leaking)
            title = f"a change to {names} for one neighbor carries over to the next neighbor"
            splices = [
                splice for binding in leaking.values() for splice in _copied(editor, loop, binding)
            ]
            yield editor.edit(EditKind.LEAK, 1.2, first, title, *splices)


def _copied(editor: Editor, loop: Loop, change: Binding) -> Iterator[Splice]:
    """Declare a new variable for the changed one, and use that for the rest of the loop's body."""
    code, write, old = editor.code, editor.write, change.target
    word = getattr(old, "name", getattr(old, "id", "value"))
    name = editor.fresh_name(f"next_{word}", f"new_{word}")
    top = next((node for node in loop.body.statements if node.contains(change)), loop)
    uses = [
        node for node in loop.body.walk() if type(node) is type(old) and code.are_same(node, old)
    ]
    if isinstance(top, Assign) and len(top.bindings) == 1:
        value: Expression = change.value or "1"
        if top.operator != "=":
            value = write.binary(old, top.operator[:-1], value)
        uses = [use for use in uses if use.start >= top.end]
        is_changed_again = any(getattr(use.parent, "target", None) is use for use in uses)
        yield editor.instead([top], write.declaration(name, value, will_change=is_changed_again))
    else:
        uses = [use for use in uses if use.start >= top.start]
        yield editor.before(top, write.declaration(name, old, will_change=True))
    for use in uses:
        is_shorthand = getattr(use.parent, "kind", "") == "record"  # JavaScript's `{ keys }`
        yield Splice(use.start, use.end, f"{word}: {name}" if is_shorthand else name)


@family()
def restorations(editor: Editor) -> Iterator[Edit]:
    """Restore an item that was changed in place, before the loop goes on to the next position."""
    code, write = editor.code, editor.write
    for store in code.operations:
        if store.action is not Action.STORE or not store.variable or len(store.arguments) != 2:
            continue
        container, index = store.container, store.arguments[0]
        position = code.scopes.variable(index)
        loop = next(iter(position.writes[0].loops), None) if position and position.writes else None
        loop = next(
            (
                own
                for own in store.node.loops
                if position and any(map(own.contains, position.writes))
            ),
            None,
        )
        if not loop or not code.types.may_be(container, "str", "list", "array"):
            continue
        is_shared = not any(map(loop.contains, store.variable.writes))
        wholes = (name for name in store.variable.reads if not isinstance(name.parent, Index))
        if not (
            is_shared
            and any(name.start > store.node.start and loop.contains(name) for name in wholes)
        ):
            continue
        top = next((node for node in loop.body.statements if node.contains(store.node)), loop)
        end = top if isinstance(top, Loop) else loop.body.statements[-1]
        item = write.idiom("get", container, index) or container
        title = f"`{item}` is not restored, so the change stays for the next position"
        if isinstance(top, Assign) and len(top.bindings) == 2:  # a swap undoes itself
            yield editor.edit(
                EditKind.UNRESTORED, 1.6, top, title, editor.after(end, editor.text_of(top))
            )
            continue
        saved = [
            own
            for own in Problem(editor).live(top)
            if list(map(code.of, own.values)) == [write.snippet(item).text]
        ]
        name = saved[0].name if saved else editor.fresh_name("original", "old_value")
        undo = editor.changed(store.node.statement, [editor.swap(store.arguments[1], name)])
        splices = [] if saved else [editor.before(top, write.declaration(name, item))]
        yield editor.edit(
            EditKind.UNRESTORED, 1.6, store.node.statement, title, *splices, editor.after(end, undo)
        )


@family()
def backtracking(editor: Editor) -> Iterator[Edit]:
    """Undo a step of a recursive search when the calls after it are done, or on an early return."""
    code = editor.code
    for step in code.operations:
        statement, function = step.node.statement, step.node.function
        if not (step.is_a_change and step.variable and function and statement.is_statement):
            continue
        later, calls = editor.following(statement), code.calls_to(function)
        undo = _undoing(editor, step)
        if not undo or not any(node.contains(call) for node in later for call in calls):
            continue
        title = f"{editor.quote(statement)} is never undone, so it stays for the next path"
        if any(code.of(node) == undo for node in later):
            title = f"this early `return` does not undo {editor.quote(statement)}"
            for end in (end for node in later[:-1] for end in node.find(Return)):
                yield editor.edit(EditKind.MISSING, 2.2, end, title, editor.before(end, undo))
        elif isinstance(later[-1], Return):
            yield editor.add_before(EditKind.MISSING, 2.0, later[-1], title, undo)
        else:
            yield editor.add_after(EditKind.MISSING, 2.0, later[-1], title, undo)


def _undoing(editor: Editor, step: Operation) -> str | None:
    write, container = editor.write, step.container
    undo = None
    if step.action is Action.ADD and editor.code.types.is_a(container, "set"):
        undo = write.idiom("discard", container, *step.arguments[:1])
    elif step.action is Action.ADD and step.end is End.BACK:
        undo = write.idiom("remove last", container)
    elif step.action is Action.REMOVE and step.arguments:
        undo = write.idiom("add", container, step.arguments[0])
    elif step.action is Action.STORE and getattr(step.arguments[-1], "value", None) is True:
        undo = write.idiom("store", container, step.arguments[0], write.constant(False))
    return undo and write.statement(undo)


@family()
def swaps(editor: Editor) -> Iterator[Edit]:
    """Fix `a = b` followed by `b = a`, which loses the old `a`."""
    code, write = editor.code, editor.write
    for first in (node for node in code.statements if isinstance(node, Assign)):
        match first, editor.following(first):
            case Assign([Binding(a, Node() as b)], "="), [
                Assign([Binding(c, Node() as d)], "=") as second,
                *_,
            ]:
                if first.declares or not (code.are_same(a, d) and code.are_same(b, c)):
                    continue
                new = write.assignment(f"{code.of(a)}, {code.of(b)}", f"{code.of(b)}, {code.of(a)}")
                if code.dialect.has_braces:
                    name = editor.fresh_name("saved", "old_value")
                    new = "\n".join(
                        [
                            write.declaration(name, a),
                            write.assignment(a, b),
                            write.assignment(b, name),
                        ]
                    )
                title = f"the swap overwrites {editor.quote(a)} before it reads the old value"
                yield editor.edit(
                    EditKind.SWAP, 0.9, first, title, editor.instead([first, second], new)
                )
