"""Edits that make the code faster without changing its answers."""

from collections.abc import Iterator

from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.syntax.dialect import Action, End
from graders.syntax.entries import operation_of
from graders.syntax.nodes import (
    Assign,
    Binary,
    Binding,
    Block,
    Call,
    Comprehension,
    Effect,
    ForEach,
    Function,
    Group,
    Node,
)
from graders.syntax.operations import Operation
from graders.syntax.scopes import Variable
from graders.syntax.types import CONTAINERS

_COPIES = ("set", "list", "sorted", "tuple", "frozenset", "copy", "Set", "HashSet")
_PRINTS = ("print", "println", "Println", "printf", "Printf", "log")
_SET_IDIOMS = {Action.CONTAINS: "contains", Action.ADD: "add", Action.REMOVE: "discard"}


def _is_repeated(editor: Editor, node: Node) -> bool:
    """Return whether a node may run many times: in a loop, or in a helper function."""
    is_in_a_helper = node.function not in editor.code.entries or editor.kata.signature.methods
    return bool(is_in_a_helper or node.loops or node.enclosing(Comprehension))


@family()
def sets_for_lists(editor: Editor) -> Iterator[Edit]:
    """Look items up in a set: one for each list that is scanned, and then for all of them."""
    code, edits = editor.code, []
    for variable in code.scopes:
        own = [
            found for found in code.operations if code.scopes.variable(found.container) is variable
        ]
        scans = [found.node for found in own if found.action is Action.CONTAINS]
        scans = [scan for scan in scans if _is_repeated(editor, scan)]
        if scans and variable.writes and code.types.is_a(variable, "list", "deque", "queue"):
            title = f"{editor.quote(scans[0])} scans the whole list each time"
            if splices := _with_a_set(editor, variable, own):
                edits.append(editor.edit(EditKind.LIST_SCAN, 1.0, scans[0], title, *splices))
    yield from edits
    if len(edits) > 1:
        lines = tuple(dict.fromkeys(line for edit in edits for line in edit.lines))
        yield edits[0]._replace(splices=sum((edit.splices for edit in edits), ()), lines=lines)


def _with_a_set(editor: Editor, variable: Variable, own: list[Operation]) -> list[Splice]:
    """Turn a list into a set. If its order matters or its type is fixed, keep a set beside it."""
    code, write = editor.code, editor.write
    is_ordered = any(found.action in (Action.POP, Action.GET, Action.STORE) for found in own)
    is_replaced = len(variable.values) == 1 and not (is_ordered or code.dialect.is_typed)
    name = (
        variable.name
        if is_replaced
        else editor.fresh_name(f"{variable.name.rpartition('.')[2]}_set")
    )
    function = variable.writes[0].function
    if is_replaced:
        splices = [editor.swap(variable.values[0], _as_a_set(editor, variable.values[0]))]
    elif not (function and isinstance(function.body, Block) and write.idiom("as set", name)):
        return []
    elif not variable.is_parameter:
        copy = write.declaration(name, _as_a_set(editor, variable.writes[0]))
        splices = [editor.after(variable.writes[0].statement, copy)]
    elif function in code.entries:
        copy = write.declaration(name, _as_a_set(editor, variable.writes[0]))
        splices = [
            editor.before(
                next(s for s in function.body.statements if getattr(s, "kind", "") != "Docstring"),
                copy,
            )
        ]
    else:  # the caller has the list, and can convert it once
        position = [parameter.target for parameter in function.parameters].index(variable.writes[0])
        given = (code.scopes.variable(call.arguments[position]) for call in code.calls_to(function))
        lists = [
            found for found in given if found and found.is_parameter and found.scope in code.entries
        ]
        if (
            not lists
            or code.dialect.has_braces
            or not isinstance(entry := lists[0].scope, Function)
        ):
            return []
        return [editor.before(entry.body.children[0], f"{lists[0].name} = set({lists[0].name})")]
    for action, node, _, _, arguments, *_ in (
        found for found in own if found.action in _SET_IDIOMS
    ):
        new = write.idiom(_SET_IDIOMS[action], name, arguments[0], kind="set") or ""
        if action is Action.ADD and not is_replaced:
            splices.append(editor.after(node.statement, write.statement(new)))
        else:
            is_negated = getattr(node, "operators", []) == ["not in"]
            splices.append(editor.swap(node, write.negated(new) if is_negated else new))
    return splices


def _as_a_set(editor: Editor, items: Node) -> str:
    text = editor.code.of(items)
    if (
        isinstance(items, (Group, Comprehension))
        and items.children
        and not editor.code.dialect.has_braces
    ):
        return f"{{{text[1:-1]}}}"
    if isinstance(items, Call) and items.name == "list":
        return f"set{text.removeprefix('list')}"
    return str(editor.write.idiom("as set", "" if text == "[]" else items))


@family()
def repeated_work(editor: Editor) -> Iterator[Edit]:
    """Take a copy out of a loop, change a container in place, or remove the prints of one."""
    code, prints = editor.code, []
    for call in (call for call in code.all(Call) if call.loops):
        used = [
            found for found in code.scopes.variables_in(call) if code.types.is_a(found, *CONTAINERS)
        ]
        if call.name in _PRINTS and used and isinstance(call.parent, Effect):
            prints.append(call.statement)
        elif call.name in _COPIES and used and used == code.scopes.variables_in(call):
            title = f"{editor.quote(call)} copies all of `{used[0].name}` on every iteration"
            if code.types.is_a(used[0], "set", "dict"):
                yield editor.replace(EditKind.REPEATED_WORK, 2.4, call, title, used[0])
            if not any(map(call.loops[-1].contains, used[0].writes)):
                name = editor.fresh_name("words", "listed", "known")
                once = editor.before(call.loops[-1], editor.write.declaration(name, call))
                yield editor.edit(
                    EditKind.REPEATED_WORK, 1.5, call, title, editor.swap(call, name), once
                )
    for assignment in code.all(Assign) if not code.dialect.has_braces else ():
        match assignment.bindings:
            case [Binding(target, Binary(left, operator, right))] if assignment.loops:
                if code.are_same(target, left) and code.types.is_a(target, "list", "set"):
                    title = (
                        f"{editor.quote(assignment)} copies all of {editor.quote(target)} each time"
                    )
                    new = editor.write.assignment(target, right, f"{operator}=")
                    yield editor.edit(
                        EditKind.REPEATED_WORK,
                        1.5,
                        assignment,
                        title,
                        editor.instead([assignment], new),
                    )
    if prints:
        title = f"{editor.quote(prints[0])} prints a whole container on every iteration"
        yield editor.edit(
            EditKind.REPEATED_WORK, 0.6, prints[0], title, *map(editor.removal, prints)
        )


@family()
def uncleared_groups(editor: Editor) -> Iterator[Edit]:
    """Empty a group of neighbors once the search has iterated over it."""
    code = editor.code
    for search in code.searches:
        for loop in (node for node in search.body if isinstance(node, ForEach) and node.loops):
            values = [
                value for used in code.scopes.variables_in(loop.items) for value in used.values
            ]
            sources = [loop.items, *(value for value in values if value in search.body)]
            for group in (found for found in code.operations if found.action is Action.GET):
                if any(source.contains(group.node) for source in sources) and code.types.is_a(
                    group.container, "dict", "record"
                ):
                    kind = code.types.of(group.node).name or "list"
                    clear = editor.write.statement(
                        editor.write.idiom("clear", group.node, kind=kind) or ""
                    )
                    title = f"{editor.quote(group.node)} is scanned again for each state in it"
                    yield editor.edit(
                        EditKind.UNCLEARED, 1.5, loop, title, editor.after(loop, clear)
                    )


@family("javascript")
def shifts(editor: Editor) -> Iterator[Edit]:
    """Keep the index of the next entry, because `shift` moves every entry of a large array."""
    code = editor.code
    for search in code.searches:
        pop = operation_of(code, search.pop)
        if not (
            pop
            and pop.variable
            and getattr(pop.node, "name", "") == "shift"
            and len(pop.variable.writes) == 1
        ):
            continue
        head, queue = editor.fresh_name("head", "front"), pop.variable
        declaration = editor.write.declaration(head, "0", will_change=True)
        splices = [
            editor.swap(pop.node, f"{queue.name}[{head}++]"),
            editor.after(queue.writes[0].statement, declaration),
        ]
        for size in code.operations:
            if size.variable is queue and size.action is Action.SIZE:
                splices.append(editor.swap(size.node, editor.write.binary(size.node, "-", head)))
        title = f"{editor.quote(pop.node)} moves every entry that is left in the array"
        yield editor.edit(EditKind.SHIFT, 1.0, pop.node, title, *splices)
