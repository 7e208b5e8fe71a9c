"""Edits for code that iterates over the wrong thing, or that loses the result of a call."""

from collections.abc import Iterator
from itertools import pairwise

from graders.repair.edit import Edit, Splice, singly_and_together
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Assign,
    Binary,
    Binding,
    Call,
    Comprehension,
    Effect,
    ForEach,
    Group,
    Index,
    Keyed,
    Loop,
    Name,
    Node,
    Other,
    Return,
)
from graders.syntax.types import STRINGS, item_of

_FROM_ITEMS = frozenset({"set", "frozenset", "deque", "list", "Set"})
_ITERABLE = STRINGS | {"tuple"}  # single values that have parts
_ADDING_ONE = {"extend": "append", "update": "add"}
_LAZY = frozenset({"map", "filter", "zip", "enumerate", "reversed"})
# Methods that change their object, with the expression that gives a changed copy.
_IN_PLACE = {
    "python": {
        "append": "{0} + [{1}]", "extend": "{0} + {1}", "insert": "[{2}] + {0}",
        "add": "{0} | {{{1}}}", "update": "{0} | {1}", "remove": "{0} - {{{1}}}",
        "discard": "{0} - {{{1}}}", "reverse": "{0}[::-1]", "sort": "sorted({0})",
    },
    "javascript": {"push": "[...{0}, {1}]", "unshift": "[{1}, ...{0}]"},
}  # fmt: skip
_MAKING_A_VALUE = frozenset({
    "union", "difference", "intersection", "replace", "sorted", "reversed", "set", "lower",
    "concat", "slice", "filter", "substring", "substr", "toLowerCase", "toReversed", "toSorted",
})  # fmt: skip


@family("python", "javascript", on_sight=True)
def split_values(editor: Editor) -> Iterator[Edit]:
    """Wrap one value in a list, where a constructor, `extend` or `+=` would iterate over it."""
    code, types, quote = editor.code, editor.code.types, editor.quote
    kind = EditKind.SPLIT_STRING
    for node in code.all(Call, Binary, Assign):
        match node:
            case Call(name, [value]) if name in _FROM_ITEMS and types.may_be(value, *_ITERABLE):
                call = quote(node)
                title = f"{call} iterates over its argument, and does not hold it as one item"
                is_sure = types.is_a(value, "str") and _collects_whole_values(code, node)
                cost = 2.6 if name == "list" else 1.0 if is_sure else 1.5
                yield editor.replace(kind, cost, value, title, f"[{code.of(value)}]")
            case Call(name, [value]) if name in _ADDING_ONE:
                title = f"`{name}` adds each part of {quote(value)} as an item of its own"
                yield editor.edit(kind, 1.8, node, title, editor.rename(node, _ADDING_ONE[name]))
            case Assign([Binding(whole, Node() as value)], "+=" | "|=") | Binary(whole, "+", value):
                is_a_bucket = isinstance(whole, Index) and code.types.is_a(whole.owner, "dict")
                is_a_container = is_a_bucket or code.types.is_a(whole, "list", "deque", "set")
                if is_a_container and types.may_be(value, *_ITERABLE):
                    title = f"{quote(value)} is treated as several items, and not as one"
                    form = "{{{}}}" if code.types.is_a(whole, "set") else "[{}]"
                    yield editor.replace(kind, 1.6, value, title, form.format(code.of(value)))


@family("python", "javascript")
def unpacked_entries(editor: Editor) -> Iterator[Edit]:
    """Make one entry of values that are added to a container one by one."""
    code = editor.code
    entry = "[{}]" if code.dialect.has_braces else "({})"
    places = [(use.arguments, entry) for use in code.all_operations(Action.ADD)]
    places += [(call.arguments, f"[{entry}]") for call in code.all(Call) if call.name == "deque"]
    for group in code.all(Group):
        owner = group.parent if getattr(group.parent, "name", "") in _FROM_ITEMS else group
        if group.kind in ("list", "set") and owner and _collects_whole_values(code, owner):
            places.append((group.items, entry))
    for parts, form in places:
        if len(parts) > 1 and not any(isinstance(part, Keyed) for part in parts):
            start, end = parts[0].start, parts[-1].end
            title = f"`{code.text[start:end]}` are separate values here, and not one entry"
            change = Splice(start, end, form.format(code.text[start:end]))
            yield editor.edit(EditKind.SPLIT_STRING, 1.5, parts[0], title, change)


@family("python")
def used_iterators(editor: Editor) -> Iterator[Edit]:
    """Make a list of an iterator that is stored or returned."""
    code = editor.code
    for node in code.all(Call, Comprehension):
        is_kept = isinstance(node.parent, (Binding, Keyed, Return))
        if is_kept and _is_lazy(code, node):
            title = f"{editor.quote(node)} is an iterator, so it is empty after it is read once"
            text = code.of(node)
            listed = f"list({text})" if isinstance(node, Call) else f"[{text[1:-1]}]"
            yield editor.replace(EditKind.USED_ITERATOR, 1.8, node, title, listed)


@family("javascript")
def for_in_loops(editor: Editor) -> Iterator[Edit]:
    """Turn `for...in` into `for...of`, or into a loop with a counter."""
    code, edits = editor.code, []
    for loop in code.all(ForEach):
        if not loop.gives_keys or code.types.is_a(loop.items, "record"):
            continue
        name, items = code.of(loop.target), editor.quote(loop.items)
        title = f"`for...in` gives `{name}` the indices of {items}, not its items"
        change = Splice(loop.target.end, loop.items.start, " of ")
        edits.append(editor.edit(EditKind.FOR_IN, 0.6, loop.target, title, change))
        title = f"`for...in` makes `{name}` a string, so `+` joins text instead of adding"
        counting = f"for (let {name} = 0; {name} < {code.of(loop.items)}.length; {name}++"
        change = Splice(loop.start, loop.items.end, counting)
        yield editor.edit(EditKind.TEXT_INDEX, 0.8, loop.target, title, change)
    yield from singly_and_together(edits)


@family("go")
def range_indices(editor: Editor) -> Iterator[Edit]:
    """Turn `for x := range items` into `for _, x := range items`."""
    code = editor.code
    for loop in code.all(ForEach):
        index = loop.target
        is_of_numbers = item_of(code.types.of(loop.items)).name in ("int", "letter", "")
        if isinstance(index, Name) and is_of_numbers and code.types.may_be(index, "int"):
            name, items = index.id, code.of(loop.items)
            if f"{items}[{name}]" not in code.of(loop) and not code.types.is_a(loop.items, "int"):
                title = f"`range` gives `{name}` the indices of `{items}`, not its items"
                yield editor.replace(EditKind.RANGE_INDEX, 1.4, index, title, f"_, {name}")


@family()
def lost_results(editor: Editor) -> Iterator[Edit]:
    """Keep a result that is dropped, or stop using the result of a method that works in place."""
    code, write = editor.code, editor.write
    for call in code.all(Call):
        subject, parent = call.receiver or next(iter(call.arguments), None), call.parent
        if subject is None or code.scopes.callee(call):
            continue
        if isinstance(parent, Effect):
            is_a_store = call.name == "set" and call.receiver
            if call.name in _MAKING_A_VALUE and code.holder_of(subject) and not is_a_store:
                value = f"{code.of(subject)}[::-1]" if call.name == "reversed" else call
                title = f"`{call.name}` returns a new value, and this line does not keep it"
                changes = _assigning(editor, parent, subject, str(write.snippet(value)))
                yield editor.edit(EditKind.IN_PLACE, 1.1, parent, title, *changes)
        elif call.receiver and (form := _IN_PLACE.get(code.dialect.id, {}).get(call.name)):
            if not isinstance(parent, (Binding, Call, Group, Keyed, Return, Comprehension)):
                continue
            title = f"`{call.name}` changes {editor.quote(subject)}, but does not return it"
            if isinstance(parent, Binding) and code.are_same(parent.target, subject):
                change = editor.instead([parent.statement], write.statement(call))
                yield editor.edit(EditKind.IN_PLACE, 1.1, parent.statement, title, change)
            text = form.format(write.operand(subject, ""), *map(code.of, call.arguments), "", "")
            yield editor.replace(EditKind.IN_PLACE, 1.2, call, title, text)


@family("python", "javascript")
def string_writes(editor: Editor) -> Iterator[Edit]:
    code, write = editor.code, editor.write
    for node in code.statements:
        match node:
            case Assign([Binding(Index(word, index), Node() as letter)], "="):
                if code.types.is_a(word, *STRINGS):
                    after = write.binary(index, "+", "1")
                    changed = write.idiom("with letter", word, index, letter, after)
                    title = f"{editor.quote(word)} is a string, whose letters cannot be assigned"
                    changes = _assigning(editor, node, word, str(changed))
                    yield editor.edit(EditKind.STRING_WRITE, 1.2, node, title, *changes)


def _collects_whole_values(code: Code, container: Node) -> bool:
    """Return whether a new container goes into a variable to which words or tuples are added."""
    if not isinstance(container.parent, Binding):
        return False
    variable = code.scopes.variable(container.parent.target)
    added = [part for use in code.uses_of(variable, Action.ADD) for part in use.arguments]
    return any(isinstance(part, Group) or code.types.is_a(part, "str") for part in added)


def _is_lazy(code: Code, node: Node) -> bool:
    if helper := code.scopes.callee(node):
        yields = any(other.kind.startswith("Yield") for other in helper.find(Other))
        results = (part for found in helper.find(Return) for part in found.children)
        return yields or any(getattr(part, "kind", "") == "generator" for part in results)
    return getattr(node, "kind", "") == "generator" or getattr(node, "name", "") in _LAZY


def _assigning(editor: Editor, statement: Node, target: Node, value: str) -> Iterator[Splice]:
    """Replace a statement with an assignment, and turn the target's `const` into `let`."""
    yield editor.instead([statement], editor.write.assignment(target, value))
    variable = editor.code.scopes.variable(target)
    for binder in variable.binders[:1] if variable else []:
        if getattr(binder, "declared", "") == "const":
            start = editor.code.text.rindex("const", 0, binder.target.start)
            yield Splice(start, start + len("const"), "let")


@family()
def loop_order(editor: Editor) -> Iterator[Edit]:
    """Make the innermost of three loops the outermost, as Floyd-Warshall's middle node must be."""
    code = editor.code
    for inner in code.all(Loop):
        nest = [inner, *inner.loops[:2]][::-1]
        if len(nest) < 3 or any(outer.body.statements != [own] for outer, own in pairwise(nest)):
            continue
        headers = list(map(editor.header, nest))
        title = f"{editor.quote(inner)} is the innermost loop, but must run around the other two"
        changes = (old._replace(text=headers[at - 1].text) for at, old in enumerate(headers))
        if not _depends_on_outer_loops(code, inner):
            yield editor.edit(EditKind.MOVED, 2.0, inner, title, *changes)


def _depends_on_outer_loops(code: Code, loop: Loop) -> bool:
    """Return whether a loop's header reads a variable that the loops around it set."""
    header = (part for part in loop.children if part is not loop.body)
    used = (variable for part in header for variable in code.scopes.variables_in(part))
    return any(name.enclosing(Loop) in loop.loops for own in used for name in own.writes)
