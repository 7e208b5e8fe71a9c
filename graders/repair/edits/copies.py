"""Edits for one object that is used where two were meant, and for the opposite."""

from collections.abc import Iterator

from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.syntax.code import REORDERINGS
from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Assign,
    Binding,
    Call,
    Clause,
    Effect,
    ForEach,
    Function,
    Group,
    Index,
    Member,
    Node,
    Other,
    Slice,
    Unary,
)
from graders.syntax.scopes import Variable
from graders.syntax.search import parts_of
from graders.syntax.types import MUTABLE, SEQUENCES, item_of
from graders.syntax.writing import PREFIX, Snippet

_SHALLOW_COPIES = frozenset({"copy", "list", "slice", "clone", "from", "copyOf"})
_VIEWS = frozenset({"keys", "values", "items", "keySet", "entrySet", "enumerate"})


@family()
def aliases(editor: Editor) -> Iterator[Edit]:
    """Copy a container that gets a second name, or the rows of a grid that was copied without."""
    code, quote = editor.code, editor.quote
    for binding in code.all(Binding):
        target, value = code.scopes.variable(binding.target), binding.value
        if not (target and value and getattr(binding.parent, "operator", "") == "="):
            continue
        original = _copied_in(value) or value
        is_changed = bool(code.changes_to(target))
        if not (is_changed or code.changes_to(code.holder_of(original))):
            continue
        # Slicing copies in Python, but not in Go.
        is_an_alias = original is value or (isinstance(value, Slice) and code.dialect.has_braces)
        title = f"{quote(binding.target)} is another name for {quote(original)}, not a copy of it"
        if is_an_alias and (copy := _copy_of(editor, original)):
            yield editor.replace(EditKind.COPY, 1.3 if is_changed else 2.0, value, title, copy)
        is_a_grid = item_of(code.types.of(original)).name in SEQUENCES & MUTABLE
        if is_a_grid and code.holder_of(original):
            if not is_an_alias:
                title = f"{quote(value)} is a shallow copy: it has the same rows as the original"
            if copy := editor.write.idiom("copy rows", original):
                yield editor.replace(EditKind.COPY, 1.5, value, title, copy)


@family()
def stored_references(editor: Editor) -> Iterator[Edit]:
    """Copy a container where it is stored or yielded."""
    code = editor.code
    stores = code.all_operations(Action.ADD, Action.STORE)
    entries = [use.arguments[-1] for use in stores if use.arguments]
    entries += [part for node in code.all(Other) if node.kind == "Yield" for part in node.parts]
    for part in (part for entry in entries for part in parts_of(entry)):
        variable, copy = code.scopes.variable(part), _copy_of(editor, part)
        if not (variable and copy):
            continue
        if isinstance(part.parent, Group) and part.parent.kind == "record":
            copy = Snippet(f"{variable.name}: {copy}")  # it was JavaScript's `{path}`
        title = f"{editor.quote(part)} is stored without a copy, so later changes to it show here"
        is_fresh = part.loops and all(map(part.loops[0].contains, variable.writes))
        if code.changes_to(variable):
            yield editor.replace(EditKind.COPY, 2.6 if is_fresh else 1.3, part, title, copy)
        elif part.loops and not is_fresh:
            title = f"every iteration stores the same object, {editor.quote(part)}, and not a copy"
            yield editor.replace(EditKind.COPY, 2.6, part, title, copy)


@family()
def changed_arguments(editor: Editor) -> Iterator[Edit]:
    """Give a helper its own copy of a path or a board that it changes."""
    code = editor.code
    for call in code.all(Call):
        helper = code.scopes.callee(call)
        for parameter, argument in zip(helper.parameters if helper else [], call.arguments):
            own = code.scopes.variable(parameter.target)
            # A copy of a visited set would turn a search into a walk over every path.
            if code.changes_to(own) and not code.uses_of(own, Action.CONTAINS):
                title = f"`{call.name}` changes {editor.quote(argument)}, which its caller needs"
                if copy := _copy_of(editor, argument):
                    yield editor.replace(EditKind.COPY, 2.2, argument, title, copy)


@family()
def changed_while_iterated(editor: Editor) -> Iterator[Edit]:
    code = editor.code
    loops: list[ForEach | Clause] = [*code.all(ForEach), *code.all(Clause)]
    for loop in loops:
        items = loop.items
        if isinstance(items, Call) and items.name in _VIEWS and items.children:
            items = items.children[0]
        resizing = code.uses_of(code.holder_of(items), Action.REMOVE, Action.POP, Action.ADD)
        if code.types.is_a(items, "dict"):
            resizing += code.uses_of(code.holder_of(items), Action.STORE)
        inside = set(code.scopes.reach(loop.parent or loop if isinstance(loop, Clause) else loop))
        actions = {use.action for use in resizing if use.node in inside}
        if actions and (snapshot := editor.write.idiom("snapshot", loop.items)):
            cost = 2.6 if actions == {Action.ADD} else 1.4  # a list can grow as a queue does
            title = f"{editor.quote(items)} is changed while this loop iterates over it"
            yield editor.replace(EditKind.COPY, cost, loop.items, title, snapshot)


@family()
def changes_to_a_shared_path(editor: Editor) -> Iterator[Edit]:
    """Extend or reverse a copy of a path, since the next neighbor needs the path as it was."""
    code, write = editor.code, editor.write
    for use in code.operations:
        if use.action is Action.ADD and len(use.arguments) == 1 and use.node.loops:
            path, statement = code.scopes.variable(use.container), use.node.statement
            if not path or any(map(use.node.loops[0].contains, path.writes[:1])):
                continue
            later = [name for name in _later_uses(path, statement) if _is_passed_on(name)]
            longer = write.idiom("extended", use.container, *use.arguments)
            title = f"`{path.name}` itself is extended, so the next neighbor gets this one as well"
            if later and longer and code.types.may_be(path, "list"):
                changes = editor.removal(statement), *(editor.swap(name, longer) for name in later)
                yield editor.edit(EditKind.COPY, 1.9, statement, title, *changes)
            elif later:
                yield from _on_a_copy(editor, statement, path, title)
    for call in (call for call in code.all(Call) if call.name in REORDERINGS):
        for path in code.scopes.variables_in(call)[:1]:
            title = f"`{call.name}` changes `{path.name}` itself, whose order is needed again"
            if isinstance(call.parent, Effect):
                yield from _on_a_copy(editor, call.statement, path, title)
            elif call.receiver and code.dialect.has_braces:
                copy = f"[...{code.of(call.receiver)}]"
                yield editor.replace(EditKind.COPY, 1.4, call.receiver, title, copy)


@family("go")
def shared_slices(editor: Editor) -> Iterator[Edit]:
    """Clone a slice before an `append` whose result goes somewhere else."""
    code = editor.code
    for call in code.all(Call):
        for first in call.arguments[:1] if call.name == "append" else []:
            is_kept = isinstance(call.parent, Binding) and code.are_same(call.parent.target, first)
            if not is_kept and not isinstance(first, (Call, Group)):
                array = editor.quote(first)
                title = f"`append` can write into the array of {array}, which is shared"
                copy = f"slices.Clone({code.of(first)})"
                yield editor.replace(EditKind.SHARED_SLICE, 1.0, first, title, copy)


@family("cpp")
def references(editor: Editor) -> Iterator[Edit]:
    """Add or remove the `&` of a parameter, a loop variable or a local variable."""
    code = editor.code
    binders: list[Binding | ForEach] = [*code.all(Binding), *code.all(ForEach)]
    for binder in binders:
        target, is_a_parameter = binder.target, isinstance(binder.parent, Function)
        source = binder.items if isinstance(binder, ForEach) else binder.value
        if not binder.declared or binder.parent in code.entries:
            continue
        variable, name = code.scopes.variable(target), editor.quote(target)
        is_changed = bool(code.changes_to(variable) or (variable and variable.writes[1:]))
        end = len(code.text[: target.start].rstrip())
        if binder.declared.endswith("&"):
            by_value = Splice(end - 1, end, "" if " " in code.text[end - 2 : end + 1] else " ")
            owners = code.scopes.variables_in(source)[:1] if source else []
            if owners and code.uses_of(owners[0], Action.POP, Action.ADD, Action.REMOVE):
                title = f"{name} refers to an item of `{owners[0].name}` that is removed or moved"
                cost = 0.6 if isinstance(source, Call) else 1.6
                yield editor.edit(EditKind.DANGLING, cost, target, title, by_value)
            elif is_changed and not code.uses_of(variable, Action.CONTAINS):
                title = f"{name} is a reference, so a change to it also changes the original"
                yield editor.edit(EditKind.COPY, 2.2, target, title, by_value)
        elif is_a_parameter or (source and code.holder_of(source)):
            by_reference, is_large = Splice(end, end, "&"), code.types.is_a(target, *MUTABLE)
            if isinstance(source, Index) and code.uses_of(variable, Action.CLEAR):
                title = f"{name} is a copy, so clearing it leaves {editor.quote(source)} as it was"
                yield editor.edit(EditKind.UNCLEARED, 0.8, target, title, by_reference)
            elif is_changed and (is_large or not isinstance(binder.parent, Assign)):
                title = f"{name} is a copy, so changes to it do not reach the original"
                cost = 0.3 if is_large and is_a_parameter else 1.6
                yield editor.edit(EditKind.BY_VALUE, cost, target, title, by_reference)
            elif is_large:
                title = f"{name} is a full copy, made each time that this line runs"
                yield editor.edit(EditKind.REPEATED_WORK, 1.6, target, title, by_reference)


@family("go")
def missing_pointers(editor: Editor) -> Iterator[Edit]:
    """Pass a pointer to an array, a slice or a counter that a function changes."""
    code = editor.code
    for function in code.all(Function):
        for position, parameter in enumerate(function.parameters):
            own = code.scopes.variable(parameter.target)
            if not own or function in code.entries or parameter.declared.startswith("*"):
                continue
            if own.writes[1:] or (code.types.is_a(own, "array") and code.changes_to(own)):
                given = [call.arguments[position] for call in code.calls_to(function)]
                inner = [name for name in {*own.reads, *own.writes[1:]} if name not in given]
                outer = [name for name in given if code.scopes.variable(name) is not own]
                start = code.text.index(parameter.declared, parameter.target.end)
                changes = [Splice(start, start, "*")]
                pointee = Snippet(f"*{own.name}", PREFIX)
                changes += sorted(editor.swap(use, pointee) for use in inner)
                changes += [editor.swap(use, f"&{code.of(use)}") for use in outer]
                title = f"`{own.name}` is a copy, so the caller of `{function.name}` sees no change"
                yield editor.edit(EditKind.BY_VALUE, 1.8, parameter.target, title, *changes)


def _copy_of(editor: Editor, node: Node) -> Snippet | None:
    """Return a copy of a variable, a field or a row. None if it is no container to be shared."""
    code = editor.code
    holder, kind = code.holder_of(node), code.types.of(node).name
    is_one = kind in MUTABLE if kind else bool(code.changes_to(code.scopes.variable(node)))
    is_stored = holder or isinstance(node, Member)
    return editor.write.idiom("copy", node) if is_stored and is_one else None


def _copied_in(value: Node) -> Node | None:
    """Return the `grid` of a shallow copy such as `grid[:]`, `list(grid)` or `[...grid]`."""
    match value:
        case Slice(original, None, None, None) | Group("list", [Unary("spread", original)]):
            return original
        case Call(name, arguments, receiver) if name in _SHALLOW_COPIES:
            return arguments[0] if arguments else receiver
    return None


def _later_uses(variable: Variable, statement: Node) -> list[Node]:
    """Return where the rest of the statement's block reads the variable."""
    end = (statement.parent or statement).end
    return [name for name in variable.reads if statement.end <= name.start < end]


def _is_passed_on(name: Node) -> bool:
    if isinstance(name.parent, Call):
        return name in name.parent.arguments
    return name.enclosing(Group) is not None


def _on_a_copy(editor: Editor, statement: Node, path: Variable, title: str) -> Iterator[Edit]:
    """Yield the edit that makes a statement, and the rest of its block, use a copy of `path`."""
    code, write = editor.code, editor.write
    copy = path if code.dialect.copies_containers else write.idiom("copy", path)
    if copy and (later := _later_uses(path, statement)):
        name = editor.fresh_name(f"new_{path.bare_name}")
        own = [node for node in statement.walk() if code.scopes.variable(node) is path]
        change = editor.changed(statement, [editor.swap(node, name) for node in own])
        both = editor.instead([statement], f"{write.declaration(name, copy)}\n{change}")
        renamings = (editor.swap(node, name) for node in later)
        yield editor.edit(EditKind.COPY, 2.1, statement, title, both, *renamings)
