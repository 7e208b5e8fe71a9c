"""Edits for objects that are compared by identity, and for JavaScript's lookalike containers."""

import re
from collections.abc import Iterator

from graders.repair.edit import Edit, Splice, singly_and_together
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import Binary, Call, Compare, Function, Group, Literal, Member, Name, Node
from graders.syntax.types import STRINGS, item_of

_KEYED = (Action.ADD, Action.CONTAINS, Action.GET, Action.STORE, Action.REMOVE)
_BUILT_IN = ("list", "str", "set", "dict")
_BOXES = ("Integer", "Long", "Character")


@family("python")
def is_for_equals(editor: Editor) -> Iterator[Edit]:
    code, edits = editor.code, []
    for test in code.all(Compare):
        if test.operators[0] in ("is", "is not") and not _has_a_singleton(test):
            title = f"{editor.quote(test)} asks whether they are one object, not whether equal"
            change = editor.operator(test, "==" if test.operators[0] == "is" else "!=")
            edits.append(editor.edit(EditKind.IDENTITY, 1.1, test, title, change))
    return singly_and_together(edits)


@family("java", "javascript", on_sight=True)
def compared_references(editor: Editor) -> Iterator[Edit]:
    """Compare the contents of arrays, and of Java's strings, lists and boxed numbers."""
    code, write, edits = editor.code, editor.write, []
    for test in code.all(Compare, Call):
        is_a_call = isinstance(test, Call)
        operator = test.operators[0] if isinstance(test, Compare) else getattr(test, "name", "")
        if operator not in ("==", "!=", "equals") or len(test.children) != 2:
            continue
        kinds = {code.types.of(side).name for side in test.children} - {""}
        cost = 1.2
        if all(_is_boxed(code, side) for side in test.children) and kinds <= {"int", "letter"}:
            # Java shares its boxed letters, but no number above 127.
            kinds, cost = {"boxed"}, 1.0 if kinds == {"int"} else cost
        if len(kinds) != 1 or _has_a_singleton(test) or (is_a_call and kinds != {"array"}):
            continue
        if equal := write.idiom("equals", *test.children, kind=min(kinds)):
            kind, cost = (
                (EditKind.STRING_IDENTITY, 0.5) if kinds == {"str"} else (EditKind.IDENTITY, cost)
            )
            title = f"{editor.quote(test)} compares references, not contents"
            new = write.negated(equal) if operator == "!=" else equal
            edits.append(editor.replace(kind, cost, test, title, new))
    return singly_and_together(edits)


@family("java", "javascript", on_sight=True)
def arrays_as_keys(editor: Editor) -> Iterator[Edit]:
    """Use an array's text as the key, wherever one set or map is used."""
    code = editor.code
    array = "array" if code.dialect.is_typed else "list"
    for table in (found for found in code.scopes if code.types.is_a(found, "set", "dict")):
        uses = [use for use in code.uses_of(table, *_KEYED) if use.arguments]
        keys = [use.key for use in uses if code.scopes.variable(use.container)]
        if not any(code.types.is_a(key, array) for key in keys):
            continue
        given = (part for value in table.values for part in value.children)
        seeds = [item for part in given if isinstance(part, Group) for item in part.items]
        keys += seeds if code.types.is_a(table, "set") else [seed.children[0] for seed in seeds]
        changes = [editor.swap(key, editor.write.idiom("as key", key) or key) for key in keys]
        declaration = table.writes[0].statement
        for found in re.finditer(r"(?<=[pt]<)\w+\[\]", code.of(declaration)):
            text = "String" if code.dialect.is_typed else "string"
            start = declaration.start
            changes.append(Splice(start + found.start(), start + found.end(), text))
        title = f"`{table.name}` compares arrays by identity, so it never finds an equal one"
        tests = [use.key for use in uses if use.action is Action.CONTAINS]
        # An array that already exists, such as a route, is a sound key. A new one never is.
        cost = 1.0 if any(_is_new(code, key) for key in tests) else 1.2
        yield editor.edit(EditKind.IDENTITY, cost, (tests or keys)[0], title, *changes)


@family("javascript")
def wrong_container_idioms(editor: Editor) -> Iterator[Edit]:
    """Use the length, the membership test or the sort that a container really has."""
    code, write, quote = editor.code, editor.write, editor.quote
    for node in code.all(Member, Compare, Call):
        match node:
            case Member(owner, "length" | "size" as name) if code.types.is_a(owner, *_BUILT_IN):
                length = write.idiom("length", owner)
                if length and not length.text.endswith(name):
                    title = f"{quote(owner)} has no `{name}`, so {quote(node)} is `undefined`"
                    yield editor.replace(EditKind.METHOD, 1.0, node, title, length)
            case Compare([item, owner], ["in"]) if code.types.is_a(owner, *_BUILT_IN):
                title = f"`in` looks at the indices and properties of {quote(owner)}, not its items"
                found = write.idiom("contains", owner, item) or node
                yield editor.replace(EditKind.CONDITION, 0.8, node, title, found)
            case Call("sort", [], Node() as owner):
                title = "`sort()` compares numbers as text, so 10 comes before 9"
                numeric = f"{code.of(owner)}.sort((a, b) => a - b)"
                yield editor.replace(EditKind.METHOD, 2.0, node, title, numeric)
            case Call("sort", [Function(body=Binary(Name(), "-") as order)], Node() as owner):
                if item_of(code.types.of(owner)).name in ("", *STRINGS):
                    title = f"{quote(order)} is `NaN` for two strings, so it does not sort them"
                    as_text = f"{code.of(owner)}.sort()"
                    yield editor.replace(EditKind.METHOD, 1.1, node, title, as_text)


def _is_new(code: Code, array: Node) -> bool:
    """Return whether an array is a literal, or a variable that this iteration sets to one."""
    variable = code.scopes.variable(array)
    if variable and len(variable.writes) == 1 and variable.writes[0].loops == array.loops != []:
        return any(isinstance(value, Group) for value in variable.values)
    return isinstance(array, Group)


def _has_a_singleton(test: Node) -> bool:
    """Return whether one side is null or a boolean, for which identity is the right test."""
    literals = (side.value for side in test.children if isinstance(side, Literal))
    return any(value is None or isinstance(value, bool) for value in literals)


def _is_boxed(code: Code, node: Node) -> bool:
    if variable := code.scopes.variable(node):
        return any(getattr(binder, "declared", "") in _BOXES for binder in variable.binders)
    is_an_item = isinstance(node, Call) and node.name.startswith(("get", "peek", "poll"))
    return is_an_item and code.dialect.is_typed and not code.scopes.callee(node)
