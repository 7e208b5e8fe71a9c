"""Edits for a library call that does less than it seems to: `make`, `Push`, `forEach`, `str`."""

import re
from collections.abc import Iterator

from graders.inputs.lock import Locks
from graders.repair.edit import Edit, Splice, singly_and_together
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Block,
    Call,
    Compare,
    Effect,
    Function,
    Group,
    Index,
    Name,
    Return,
    Unary,
    name_of,
)

_TO_TEXT = frozenset({"str", "String", "toString", "valueOf", "to_string", "Itoa"})
_FOUR_DIGITS = {
    "python": "str({}).zfill(4)",
    "javascript": 'String({}).padStart(4, "0")',
    "java": 'String.format("%04d", {})',
    "cpp": "to_string(10000 + {}).substr(1)",
    "go": "strconv.Itoa(10000 + {})[1:]",
}


@family("go")
def lengths_for_capacities(editor: Editor) -> Iterator[Edit]:
    """Start with an empty slice, where `make([]T, n)` is filled only by `append`."""
    code = editor.code
    for items in code.scopes:
        if code.uses_of(items, Action.STORE) or not code.uses_of(items, Action.ADD):
            continue
        for value in items.values:
            found = re.fullmatch(r"make\(\[\][^,]+, *([^,]+)\)", code.of(value))
            if found and found[1] != "0" and f"copy({items.name}" not in code.text:
                title = f"`{items.name}` starts full of zero values, and `append` adds after them"
                start = value.start + found.start(1)
                yield editor.edit(EditKind.METHOD, 1.0, value, title, Splice(start, start, "0, "))


@family("go")
def nil_maps(editor: Editor) -> Iterator[Edit]:
    """Make a map that is only declared, as a variable or as the field of a struct."""
    code = editor.code
    for table in code.scopes:
        name = table.bare_name
        found = re.search(rf"(?m)^\s*(var +)?{name} +(map\[\S+)$", code.text)
        if table.values or not found or not code.uses_of(table, Action.STORE):
            continue
        title, empty = f"the map `{name}` is never made, so writing to it panics", f"{found[2]}{{}}"
        if found[1]:
            change = Splice(found.start(2), found.end(2), f"= {empty}")
            yield editor.edit(EditKind.MISSING, 1.0, table.writes[0], title, change)
        for literal in code.all(Group) if not found[1] else []:
            if literal.creates.isidentifier() and f"{name}:" not in code.of(literal):
                start = code.text.index("{", literal.start) + 1
                change = Splice(start, start, f"{name}: {empty}{', ' if literal.items else ''}")
                yield editor.edit(EditKind.MISSING, 1.4, literal, title, change)


@family("go")
def nil_inner_maps(editor: Editor) -> Iterator[Edit]:
    """Make the inner map of a map of maps before the first write to it."""
    code, write = editor.code, editor.write
    for store in code.operations:
        table, inner, statement = store.variable, store.container, store.node.statement
        if not (table and table.writes and store.action is Action.STORE):
            continue
        written = re.search(r"\](map\[\w+\](struct\{\}|\w+))", code.of(table.writes[0].statement))
        stores = code.uses_of(table, Action.STORE)
        is_made = any(code.scopes.variable(own.container) for own in stores)
        if written and isinstance(inner, Index) and not is_made:
            title = f"the inner map {editor.quote(inner)} is never made, so writing to it panics"
            making = write.assignment(inner, f"{written[1]}{{}}")
            change = editor.before(statement, write.if_(write.equal(inner, "nil"), making))
            yield editor.edit(EditKind.MISSING, 1.0, statement, title, change)


@family("go")
def bypassed_heaps(editor: Editor) -> Iterator[Edit]:
    """Call `heap.Push` and `heap.Pop`, and not the methods that those are built on."""
    code, edits = editor.code, []
    for heap in dict.fromkeys(re.findall(r"heap\.\w+\((&?\w+)", code.text)):
        for call in (call for call in code.all(Call) if call.name in ("Push", "Pop")):
            if call.loops and call.receiver and code.of(call.receiver) == heap.lstrip("&"):
                title = f"`{code.of(call.receiver)}.{call.name}` does not keep the heap in order"
                new = f"heap.{call.name}({', '.join([heap, *map(code.of, call.arguments)])})"
                edits.append(editor.replace(EditKind.HEAP, 1.0, call, title, new))
    return singly_and_together(edits)


@family("cpp")
def erased_tails(editor: Editor) -> Iterator[Edit]:
    """Erase one letter of a string. Given only a position, `erase` goes on to the end."""
    types = editor.code.types
    for call in editor.code.all(Call):
        match call:
            case Call("erase", [at], text) if text and types.is_a(text, "str"):
                if types.is_a(at, "int"):
                    title = f"{editor.quote(call)} removes all the letters from there to the end"
                    change = Splice(call.end - 1, call.end - 1, ", 1")
                    yield editor.edit(EditKind.SLICE, 1.0, call, title, change)


@family("cpp")
def unchecked_iterators(editor: Editor) -> Iterator[Edit]:
    """Compare the result of a search with the end of its range before it is dereferenced."""
    code, write = editor.code, editor.write
    for found in code.scopes:
        match found.values:
            case [Call("find" | "find_if", [_, end, _])] if name_of(end) == "end":
                if any(isinstance(use.parent, Compare) for use in found.reads):
                    continue
            case _:
                continue
        for read in (use.parent for use in found.reads):
            if isinstance(read, Unary) and isinstance(test := read.parent, Compare):
                title = f"{editor.quote(read)} reads past the end when the search finds nothing"
                guarded = write.joined("and", [write.binary(found, "!=", end), test])
                yield editor.replace(EditKind.MISSING_CHECK, 1.0, test, title, guarded)


@family("javascript")
def returns_in_callbacks(editor: Editor) -> Iterator[Edit]:
    """Turn `forEach` into a loop, so that a `return` in it ends the function."""
    code = editor.code
    for call in code.all(Call):
        match call:
            case Call("forEach", [Function(_, [item, *rest], Block() as body) as callback], items):
                ends = [end for end in body.find(Return) if end.function is callback]
            case _:
                continue
        results = [end for end in ends if end.value]
        if not (items and results and isinstance(call.parent, Effect)):
            continue
        target, source = code.of(item.target), code.of(items)
        if rest:
            target, source = f"[{code.of(rest[0].target)}, {target}]", f"{source}.entries()"
        skip = editor.write.statement("continue")
        yield editor.edit(
            EditKind.FLOW,
            1.2,
            results[0],
            f"{editor.quote(results[0])} ends only the callback, and `forEach` ignores its value",
            Splice(call.start, body.start, f"for (const {target} of {source}) "),
            *(editor.instead([end], skip) for end in ends if not end.value),
            Splice(body.end, call.parent.end, ""),
        )


@family(when=lambda kata: isinstance(kata.inputs, Locks))
def unpadded_codes(editor: Editor) -> Iterator[Edit]:
    """Keep the leading zeros when a lock's code is turned from a number into text."""
    code, edits = editor.code, []
    for call in code.all(Call):
        number = call.arguments[0] if call.arguments else call.receiver
        is_padded = getattr(call.parent, "name", "") in ("zfill", "rjust", "padStart")
        is_a_number = isinstance(number, Name) and code.types.is_a(number, "int")
        if call.name in _TO_TEXT and number and is_a_number and not is_padded:
            title = f"{editor.quote(call)} drops the leading zeros of a code such as 0001"
            padded = _FOUR_DIGITS[code.dialect.id].format(code.of(number))
            edits.append(editor.replace(EditKind.CONVERSION, 1.8, call, title, padded))
    return singly_and_together(edits)
