"""Edits for a change that outlives its purpose: it reaches the next neighbor, or the next path."""

from collections.abc import Iterator
from itertools import pairwise

from graders.catalog.base.kata import Family
from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.syntax.dialect import Action, End
from graders.syntax.nodes import Assign, Binding, Block, Index, Literal, Loop, Member, Return
from graders.syntax.operations import Operation
from graders.syntax.writing import Expression


@family()
def leaks(editor: Editor) -> Iterator[Edit]:
    """Give each neighbor its own copy of the parts of the dequeued state that it changes."""
    code = editor.code
    for search in code.searches:
        popped = {code.scopes.variable(target): target for target in search.popped}
        loops = (push.node.loops[0] for push in search.pushes if push.node.loops)
        for loop in dict.fromkeys(loops):
            changes: dict[str, Binding] = {}
            for binding in loop.body.find(Binding):
                part = binding.target
                has_a_fixed_index = isinstance(part, Index) and isinstance(part.index, Literal)
                is_a_field = has_a_fixed_index or isinstance(part, Member)
                variable = code.scopes.variable(part.children[0] if is_a_field else part)
                if variable and variable in popped and not loop.contains(popped[variable]):
                    changes.setdefault(code.of(part), binding)
            if bindings := list(changes.values()):
                names = " and ".join(f"`{name}`" for name in changes)
                title = f"a change to {names} for one neighbor carries over to the next neighbor"
                splices = [splice for own in bindings for splice in _copied(editor, loop, own)]
                kind = EditKind.LEAK
                if any(bindings[0].contains(inner.pop) for inner in code.searches):
                    kind, title = EditKind.VARIABLE, f"the inner search overwrites {names}"
                    title += ", which the outer search still needs"
                yield editor.edit(kind, 1.2, bindings[0], title, *splices)


def _copied(editor: Editor, loop: Loop, change: Binding) -> Iterator[Splice]:
    """Declare a new variable for the changed one, and use that for the rest of the loop's body."""
    code, write, old = editor.code, editor.write, change.target
    word = getattr(old, "name", getattr(old, "id", "value"))
    name = editor.fresh_name(f"next_{word}", f"new_{word}")
    top = next(node for node in loop.body.statements if node.contains(change))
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
        word, loop = store.variable, _position_loop(editor, store)
        if not (word and loop):
            continue
        top = next(node for node in loop.body.statements if node.contains(store.node))
        end = top if isinstance(top, Loop) else loop.body.statements[-1]
        problem, (index, letter) = editor.problem, store.arguments
        item, statement = problem.cell(word, index).text, store.node.statement
        title = f"this loop changes `{item}`, and does not restore it for the next position"
        if isinstance(top, Assign) and len(top.bindings) == 2:  # a swap undoes itself
            splices = [editor.after(end, editor.text_of(top))]
        else:
            saved = [own.name for own in problem.live(top) if [*map(code.of, own.values)] == [item]]
            name = saved[0] if saved else editor.fresh_name("original", "old_value")
            splices = [] if saved else [editor.before(top, write.declaration(name, item))]
            restoring = editor.changed(statement, [editor.swap(letter, name)])
            splices.append(editor.after(end, restoring))
        yield editor.edit(EditKind.UNRESTORED, 1.6, loop, title, *splices)


def _position_loop(editor: Editor, store: Operation) -> Loop | None:
    """Return the loop over `i` that sets `word[i]` in a shared `word`, and then uses all of it."""
    code, word = editor.code, editor.code.scopes.variable(store.container)
    if not (store.action is Action.STORE and word and len(store.arguments) == 2):
        return None
    index = code.scopes.variable(store.arguments[0])
    if not (index and code.types.may_be(word, "str", "list", "array")):
        return None
    wholes = [use for use in word.reads if getattr(use.parent, "owner", None) is not use]
    for loop in store.node.loops:
        if any(map(loop.contains, index.writes)) and loop.body.contains(store.node):
            is_used = any(use.start > store.node.end and loop.contains(use) for use in wholes)
            return loop if is_used and not any(map(loop.contains, word.writes)) else None
    return None


@family()
def second_changes(editor: Editor) -> Iterator[Edit]:
    """Compute the second neighbor from the original item, as when a wheel turns up, then down."""
    code = editor.code
    stores = (own.node for own in code.operations if own.action is Action.STORE and own.node.loops)
    for first, second in pairwise(node for node in stores if isinstance(node, Binding)):
        item, is_a_sequel = first.target, first.statement.parent is second.statement.parent
        reads = [n for n in second.value.walk() if code.are_same(n, item)] if second.value else []
        if reads and is_a_sequel and code.are_same(second.target, item):
            name = editor.fresh_name("original", "old_value")
            saving = editor.before(first.statement, editor.write.declaration(name, item))
            title = f"{editor.quote(item)} was already changed for the previous neighbor"
            changes = (editor.swap(read, name) for read in reads)
            yield editor.edit(EditKind.LEAK, 1.5, second, title, saving, *changes)


@family(when=lambda kata: kata.family is not Family.ISLANDS)  # a flood fill never unmarks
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
        undo = write.idiom("add", container, step.key)
    elif step.action is Action.STORE and getattr(step.arguments[-1], "value", None) is True:
        undo = write.idiom("store", container, step.key, write.constant(False))
    return undo and write.statement(undo)


@family(on_sight=True)
def swaps(editor: Editor) -> Iterator[Edit]:
    """Fix `a = b` followed by `b = a`, which loses the old `a`."""
    code, write = editor.code, editor.write
    for first, second in (pair for block in code.all(Block) for pair in pairwise(block.statements)):
        match first, second:
            case Assign([Binding(a, b)], "=", False), Assign([Binding(c, d)], "="):
                if not (b and d and code.are_same(a, d) and code.are_same(b, c)):
                    continue
                new = [f"{code.of(a)}, {code.of(b)} = {code.of(b)}, {code.of(a)}"]
                if code.dialect.has_braces:
                    name = editor.fresh_name("saved", "old_value")
                    new = [write.declaration(name, a), code.of(first), write.assignment(b, name)]
                title = f"the swap overwrites {editor.quote(a)} before it reads the old value"
                change = editor.instead([first, second], "\n".join(new))
                yield editor.edit(EditKind.SWAP, 0.9, first, title, change)
