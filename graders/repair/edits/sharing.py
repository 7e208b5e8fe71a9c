"""Edits for state that is shared by mistake, between rows or calls, or that is declared twice."""

import re
from collections.abc import Iterator

from graders.repair.edit import Edit, Splice, singly_and_together
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import Assign, Binary, Block, Call, Class, Function, Group, Member, Node
from graders.syntax.scopes import Variable, targets_in
from graders.syntax.types import MUTABLE

_CONSTRUCTORS = ("__init__", "constructor")


@family(on_sight=True)
def repeated_rows(editor: Editor) -> Iterator[Edit]:
    """Build each row of a grid, or each value of a dictionary, by itself."""
    code = editor.code
    for node in code.all(Binary, Call):
        if separate := _separately(editor, node):
            maker = getattr(node, "name", "[...] * n")
            title = f"`{maker}` repeats one object, so a change to one row or value shows in all"
            # It is harmless if the rows are only read, or are replaced whole.
            table = code.scopes.variable(getattr(node.parent, "target", None))
            uses = code.uses_of(table, Action.ADD, Action.STORE)
            is_changed = any(not code.scopes.variable(use.container) for use in uses)
            is_replaced = any(code.scopes.variable(use.container) for use in uses)
            cost = 0.8 if is_changed and not is_replaced else 1.3
            yield editor.replace(EditKind.SHARED, cost, node, title, separate)


@family("python")
def mutable_defaults(editor: Editor) -> Iterator[Edit]:
    code, write = editor.code, editor.write
    for function in code.all(Function):
        for parameter in function.parameters if isinstance(function.body, Block) else []:
            name, default = code.of(parameter.target), parameter.value
            if isinstance(default, (Call, Group)) and code.types.is_a(default, *MUTABLE):
                fresh = write.if_(f"{name} is None", write.assignment(name, default))
                changes = editor.swap(default, "None"), editor.at_the_start(function, fresh)
                title = f"the default of `{name}` is created once, and every call shares it"
                yield editor.edit(EditKind.SHARED, 1.1, default, title, *changes)


@family()
def leftover_state(editor: Editor) -> Iterator[Edit]:
    """Reset a field or a global variable when a graded function starts."""
    code = editor.code
    lasting = [variable for variable in code.scopes if _is_lasting_state(code, variable)]
    for entry in code.entries:
        if isinstance(entry.body, Block) and entry.body.statements:
            resets = (_reset(editor, variable, entry) for variable in lasting)
            yield from singly_and_together(list(filter(None, resets)))


@family("cpp", "javascript")
def lasting_locals(editor: Editor) -> Iterator[Edit]:
    """Make a local variable new in each call: C++'s `static`, or JavaScript's `f.seen ??= ...`."""
    code = editor.code
    for node in (node for node in code.all(Assign) if node.function and node.bindings):
        target, value = node.target, node.bindings[0].value
        title = f"{editor.quote(target)} keeps its value from one call to the next"
        if found := re.match(r"static +(?!const)", code.of(node)):
            change = Splice(node.start, node.start + found.end(), "")
            yield editor.edit(EditKind.SHARED, 1.2, node, title, change)
        elif value and isinstance(target, Member) and node.operator in ("??=", "||="):
            fresh = editor.write.assignment(target, value) if node.is_statement else value
            yield editor.replace(EditKind.SHARED, 1.2, node, title, fresh)


@family("go", "java", "cpp", "javascript")
def redeclarations(editor: Editor) -> Iterator[Edit]:
    """Assign to an outer variable, where the code declares a new one with the same name."""
    code, write = editor.code, editor.write
    for node in code.statements:
        if not (isinstance(node, Assign) and node.declares and node.parent):
            continue
        outer = {variable.name for variable in code.scopes.visible(node.parent, node.start)}
        lines, hidden = [], []
        for binding in node.bindings:
            names = [code.of(name) for name in targets_in(binding.target)]
            if binding.value is None:
                break
            value = code.of(binding.value)
            if isinstance(binding.value, Call) and value.startswith("("):
                value = binding.value.creates + value  # C++'s `vector<int> seen(n)`
            if set(names) - {"_"} <= outer:
                hidden += [name for name in names if name != "_"]
                lines.append(write.assignment(binding.target, value))
            else:
                lines.append(write.declaration(code.of(binding.target), value))
        if hidden and len(lines) == len(node.bindings):
            title = f"this declares a new `{hidden[0]}`, so the outer `{hidden[0]}` does not change"
            change = editor.instead([node], "\n".join(lines))
            yield editor.edit(EditKind.REDECLARED, 1.1, node, title, change)


def _separately(editor: Editor, node: Node) -> str | None:
    """Return code that makes a new container for each place, if the node repeats a single one."""
    code = editor.code

    match node:
        case Binary(Group("list", [item]), "*", count) | Binary(count, "*", Group("list", [item])):
            form = f"[{{}} for _ in range({code.of(count)})]"
        case Call("fromkeys", [keys, item]):
            key = editor.fresh_name("key", "k", "each")
            form = f"{{{key}: {{}} for {key} in {code.of(keys)}}}"
        case Call("fill", [item], Node() as array):
            form = f"{code.of(array)}.fill(0).map(() => {{}})"
        case Call("fill", [array, item]) if code.dialect.id == "java":
            form = f"Arrays.setAll({code.of(array)}, {editor.fresh_name('i', 'index')} -> {{}})"
        case _:
            return None
    is_filled = isinstance(item, Call) and item.name == "fill"
    if not (is_filled or code.types.is_a(item, *MUTABLE)):
        return None
    is_a_variable = code.scopes.variable(item) is not None
    fresh = editor.write.idiom("copy", item) if is_a_variable else _separately(editor, item)
    return form.replace("{}", str(fresh or code.of(item)), 1)


def _is_lasting_state(code: Code, variable: Variable) -> bool:
    is_outer = isinstance(variable.scope, Class) or variable.scope is code.root
    changes = code.changes_to(variable) + variable.writes[1:]
    return is_outer and bool(variable.writes) and any(node.function for node in changes)


def _reset(editor: Editor, variable: Variable, entry: Function) -> Edit | None:
    """Return the edit that gives a variable its first value again at the start of `entry`."""
    code, write = editor.code, editor.write
    first, value = variable.writes[0], next(iter(variable.values), None)
    declaration = first.statement
    is_set_here = any(
        entry.contains(name) and not name.loops
        for name in variable.writes
        if name not in variable.reads
    )
    if is_set_here or (first.function and entry.name in _CONSTRUCTORS):
        return None
    modifiers = code.text[declaration.start : first.start]
    is_constant = re.search(r"\b(const|final|readonly)\b", modifiers)
    is_a_field = isinstance(variable.scope, Class)
    is_assignable = not is_constant if code.dialect.has_braces else is_a_field
    if value and is_assignable and first.parent is value.parent:
        reset = write.assignment(variable, value)
    elif code.types.is_a(variable, *MUTABLE) and (emptying := write.idiom("clear", variable)):
        reset = write.statement(emptying)
    else:
        return None
    title = f"`{variable.name}` still holds what earlier calls left in it when `{entry.name}` runs"
    change = editor.at_the_start(entry, reset)
    if first.function:  # a field of the instance, which the constructor rightly sets
        return editor.edit(EditKind.SHARED, 2.0, entry, title, change)
    if is_a_field and not code.dialect.has_braces:  # a class attribute, which becomes a field
        return editor.edit(EditKind.SHARED, 1.4, first, title, change, editor.removal(declaration))
    return editor.edit(EditKind.SHARED, 1.8, entry, title, change)
