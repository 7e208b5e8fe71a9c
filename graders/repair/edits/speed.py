"""Edits that make the code faster without changing its answers."""

from collections.abc import Iterator
from itertools import product

from graders.catalog.base.families import is_about_nodes
from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.mark_rewriting import NewSet
from graders.repair.kinds import EditKind
from graders.syntax.dialect import Action
from graders.syntax.entries import is_per_neighbor
from graders.syntax.nodes import Call, Comprehension, Effect, ForEach, Loop, Member, Node
from graders.syntax.operations import Operation
from graders.syntax.scopes import Variable
from graders.syntax.search import guards_of
from graders.syntax.types import CONTAINERS, TABLES
from graders.syntax.writing import Expression

_COPIES = ("set", "list", "sorted", "tuple", "frozenset", "copy", "Set", "HashSet")
_PRINTS = ("print", "println", "Println", "printf", "Printf", "log")
_SET_IDIOMS = {Action.CONTAINS: "contains", Action.ADD: "add", Action.REMOVE: "discard"}


@family()
def sets_for_lists(editor: Editor) -> Iterator[Edit]:
    """Look items up in a set: for each list that is scanned, and then for all of them."""
    code, edits = editor.code, []
    for variable in (found for found in code.scopes if code.types.is_a(found, "list", "deque")):
        uses = [use for use in code.operations if code.scopes.variable(use.container) is variable]
        scans = [use.node for use in uses if use.action is Action.CONTAINS]
        scans = [scan for scan in scans if _is_repeated(editor, scan)]
        if scans and variable.writes and (splices := _with_a_set(editor, variable, uses)):
            title = f"{editor.quote(scans[-1])} scans the whole list each time"
            edits.append(editor.edit(EditKind.LIST_SCAN, 1.0, scans[-1], title, *splices))
    yield from edits
    if len(edits) > 1:
        lines = tuple(dict.fromkeys(line for edit in edits for line in edit.lines))
        yield edits[0]._replace(splices=sum((edit.splices for edit in edits), ()), lines=lines)


def _is_repeated(editor: Editor, node: Node) -> bool:
    is_in_a_helper = node.function not in editor.code.entries or editor.kata.signature.methods
    return bool(is_in_a_helper or node.enclosing(Loop, Comprehension))


def _with_a_set(editor: Editor, variable: Variable, uses: list[Operation]) -> list[Splice]:
    """Turn a list into a set. If its order matters or its type is fixed, keep a set beside it."""
    code, write, first = editor.code, editor.write, variable.writes[0]
    is_ordered = any(use.action in (Action.POP, Action.GET, Action.STORE) for use in uses)
    is_replaced = len(variable.writes) == 1 and not (is_ordered or code.dialect.is_typed)
    name = variable.name if is_replaced else editor.fresh_name("word_set", "members")
    if not (as_a_set := write.idiom("as set", variable)):
        return []
    if variable.is_parameter:
        splices = _at_the_top(editor, variable, name, as_a_set)
    elif is_replaced and variable.values:
        splices = [editor.swap(variable.values[0], _as_a_set(editor, variable.values[0]))]
    else:
        splices = [editor.after(first.statement, write.declaration(name, as_a_set))]
    for operation in (use for use in uses if use.action in _SET_IDIOMS):
        action, node = operation.action, operation.node
        new = write.idiom(_SET_IDIOMS[action], name, operation.key, kind="set") or ""
        if action is Action.ADD and not is_replaced:
            splices.append(editor.after(node.statement, write.statement(new)))
        elif code.dialect.has_braces or action is Action.ADD:
            splices.append(editor.swap(node, new))
        elif not is_replaced:  # Python's `in` and `remove` work on a set as they are
            splices += [editor.swap(use, name) for use in variable.reads if use.parent is node]
    return splices


def _at_the_top(
    editor: Editor, parameter: Variable, name: str, as_a_set: Expression
) -> list[Splice]:
    """Convert a list when the solution starts. A helper's caller may use the same name for it."""
    for function in editor.code.entries:
        if any(editor.code.of(own.target) == parameter.name for own in function.parameters):
            assign = editor.write.assignment if name == parameter.name else editor.write.declaration
            return [editor.at_the_start(function, assign(name, as_a_set))]
    return []


def _as_a_set(editor: Editor, items: Node) -> str:
    text = editor.code.of(items)
    if text.startswith("[") and items.children and not editor.code.dialect.has_braces:
        return f"{{{text[1:-1]}}}"
    return str(editor.write.idiom("as set", "" if text in ("[]", "list()") else items))


@family()
def repeated_work(editor: Editor) -> Iterator[Edit]:
    """Take a copy out of a loop, or remove the prints of a container."""
    code, prints, kind = editor.code, [], EditKind.REPEATED_WORK
    for call in (call for call in code.all(Call) if call.loops):
        used = code.scopes.variables_in(call)
        containers = [variable for variable in used if code.types.is_a(variable, *CONTAINERS)]
        if call.name in _PRINTS and containers and isinstance(call.parent, Effect):
            prints.append(call.statement)
        elif call.name in _COPIES and used and used == containers:
            title = f"{editor.quote(call)} copies all of `{used[0].name}` on every iteration"
            if code.types.is_a(used[0], "set", "dict"):
                yield editor.replace(kind, 2.4, call, title, used[0])
            if not any(map(call.loops[-1].contains, used[0].writes)):
                name = editor.fresh_name("words", "listed", "known")
                once = editor.before(call.loops[-1], editor.write.declaration(name, call))
                yield editor.edit(kind, 1.5, call, title, editor.swap(call, name), once)
    if prints:
        title = f"{editor.quote(prints[0])} prints a whole container on every iteration"
        yield editor.edit(kind, 0.6, prints[0], title, *map(editor.removal, prints))


@family(when=lambda kata: not is_about_nodes(kata))  # there, a list holds one node's edges
def rescanned_groups(editor: Editor) -> Iterator[Edit]:
    """Empty a bucket of neighbors after its first scan, or skip a bus route after its first."""
    code, write = editor.code, editor.write
    for search, loop in product(code.searches[:1], code.all(ForEach)):
        if not is_per_neighbor(search, loop.body):
            continue
        lists = code.scopes.variables_in(loop.items)
        values = [value for own in lists for value in own.values]
        values += [use.node for own in lists for use in code.uses_of(own, Action.ADD_ALL)]
        sources = [loop.items, *(value for value in values if value in search.body)]
        for group in (use for node in sources for use in code.operations_in(node, Action.GET)):
            title = f"{editor.quote(group.node)} is scanned again for each state in it"
            key, scanned = group.key, NewSet(write, editor.fresh_name("scanned"))
            for removal in code.uses_of(group.variable, Action.REMOVE):
                for other in (own for own in removal.arguments[:1] if not code.are_same(own, key)):
                    wrong = f"{editor.quote(removal.node)} does not remove the key that was scanned"
                    yield editor.replace(EditKind.VARIABLE, 1.5, other, wrong, key)
            if code.types.is_a(group.container, *TABLES):
                kind = code.types.of(group.node).name or "list"
                clear = write.idiom("clear", group.node, kind=kind)
                change = editor.after(loop, write.statement(clear or ""))
                yield editor.edit(EditKind.UNCLEARED, 1.5, loop, title, change)
            elif is_per_neighbor(search, loop) and group.node is loop.items:
                marks = (mark for mark in search.marks if mark.operation.node.start < loop.start)
                is_guarded = any(code.of(key) in code.of(own.test) for own in guards_of(loop))
                if is_guarded and any([*map(code.of, own.key)] == [code.of(key)] for own in marks):
                    continue  # the code already skips a route that it has scanned
                if unfilled := _unfilled_set(editor, loop, key):
                    never = f"`{unfilled.name}` is checked, but nothing is ever added to it"
                    adding = write.statement(write.idiom("add", unfilled, key) or "")
                    yield editor.add_before(EditKind.UNCLEARED, 1.3, loop, never, adding)
                    continue
                skip = write.if_(scanned.has(key), write.statement("continue"))
                made = editor.before(search.loop, scanned.declaration("int") or "")
                change = editor.before(loop, f"{skip}\n{scanned.adding(key)}")
                yield editor.edit(EditKind.UNCLEARED, 1.5, loop, title, made, change)


def _unfilled_set(editor: Editor, loop: Loop, key: Node) -> Variable | None:
    """Return a set that is checked for this key on the way to the loop, but is only ever read."""
    code = editor.code
    for guard in guards_of(loop):
        for check in code.operations_in(guard.test, Action.CONTAINS):
            checked = check.variable
            if checked and code.types.is_a(checked, "set") and code.are_same(check.key, key):
                is_empty = not any(map(code.scopes.variables_in, checked.values))
                if is_empty and checked.reads == [check.container]:
                    return checked
    return None


@family("javascript")
def shifts(editor: Editor) -> Iterator[Edit]:
    """Keep the index of the next entry, because `shift` moves every entry of a large array."""
    code, write, head = editor.code, editor.write, editor.fresh_name("head", "front")
    for operation in code.all_operations(Action.POP):
        pop, queue = operation.node, operation.variable
        if isinstance(pop, Call) and pop.name == "shift" and queue and len(queue.writes) == 1:
            uses = (use.parent for use in queue.reads)
            sizes = (use for use in uses if isinstance(use, Member) and use.name == "length")
            splices = [editor.swap(size, write.binary(size, "-", head)) for size in sizes]
            index = write.declaration(head, "0", will_change=True)
            splices += [editor.after(queue.writes[0].statement, index)]
            splices += [editor.swap(pop, f"{queue.name}[{head}++]")]
            title = f"{editor.quote(pop)} moves every entry that is left in the array"
            yield editor.edit(EditKind.SHIFT, 1.0, pop, title, *splices)
