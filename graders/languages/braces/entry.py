"""Finds the function or class to grade, and the part of the file that it needs."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from graders.catalog.base.signature import Signature
from graders.languages.braces.syntax import (
    CLASSES,
    DECLARATIONS,
    FUNCTIONS,
    LAMBDAS,
    LOOPS,
    Syntax,
    around,
    blanked,
    field,
    holds,
    parameters_of,
    statements_in,
    within,
)

_SET_UP = LOOPS | {"expression_statement", "if_statement"}  # at the top level of a script
_NAMED = DECLARATIONS | {"field_declaration", "type_declaration"}


class Entry(NamedTuple):
    name: str  # of the function, or in a class kata of what constructs it
    owners: tuple[str, ...] = ()  # the classes around it, from the outside in
    node: Node | None = None  # None if the file is too broken to tell
    methods: dict[str, Node] = {}  # noqa: RUF012 - in a class kata, by the contract's names
    rivals: int = 0  # other solutions in the file


def find_entry(syntax: Syntax, signature: Signature) -> Entry | None:
    """One that is started comes first, then one of the very name, and of equals the last."""
    if signature.methods:
        return _find_class(syntax, signature)
    count = len(signature.parameters)
    variant = re.compile(rf"{signature.name}(_\w+|\d\w*|[A-Z]\w*)?", re.I)
    found = [
        node
        for node in syntax.all(FUNCTIONS)
        if variant.fullmatch(name := syntax.name_of(node)) and not any(around(node, FUNCTIONS))
        if name == signature.name or len(parameters_of(node)) == count
    ]
    fitting = [it for it in found if len(parameters_of(it)) == count]

    def merits(node: Node) -> tuple[bool, ...]:
        name = syntax.name_of(node)
        is_a_helper = any(
            name in _words(syntax.code(field(it, "body")))
            for it in fitting
            if syntax.name_of(it) != name
        )
        return not is_blank(syntax, node), name == signature.name, not is_a_helper

    node = max(reversed(fitting or found), key=merits, default=None)
    if node is None:
        return None
    owners = [syntax.name_of(it) for it in around(node, CLASSES)][::-1]
    header = syntax.code(field(node, "declarator")).partition("(")[0]
    owners += re.findall(r"(\w+)::", header)
    rivals = sum(it != node and merits(it)[::2] == (True, True) for it in fitting)
    return Entry(syntax.name_of(node), tuple(owners), node, rivals=rivals)


def is_blank(syntax: Syntax, function: Node) -> bool:
    body = field(function, "body")
    code = [syntax.code(it) for it in (statements_in(body) if body else ())]
    return all(it.startswith(("throw ", "panic(")) for it in code)


def essentials(syntax: Syntax, entry: Entry) -> str:
    """The file without its tests, its other solutions and whatever else nothing uses."""
    if entry.node is None:
        return syntax.text
    anchor = entry.node
    parts = list(_parts(syntax.root, anchor))
    names = {part: _defined_by(syntax, part) for part in parts}
    owners = {syntax.name_of(it) for it in around(anchor, CLASSES)}
    # Of two that clash, the one nearer to the entry goes with it.
    by_nearness = sorted(
        parts, key=lambda it: (not holds(it, anchor), abs(it.start_byte - anchor.start_byte))
    )
    unique = {_clash_key(syntax, it, names[it]): it for it in reversed(by_nearness)}
    waiting = [it for it in unique.values() if it.type not in CLASSES or not names[it] & owners]
    kept, used = set(), {entry.name, "init"}
    while fresh := [it for it in waiting if _is_needed(syntax, it, names[it], entry, used)]:
        kept.update(fresh)
        used = used.union(*(_words(syntax.code(it)) for it in fresh)) - {"main"}
        waiting = [it for it in waiting if it not in kept]
    return blanked(syntax.text, (it for it in parts if it not in kept and not it.has_error))


def _find_class(syntax: Syntax, signature: Signature) -> Entry | None:
    functions = {syntax.name_of(it).lower(): it for it in syntax.all(FUNCTIONS)}
    methods = {
        it.name: functions[key] for it in signature.methods if (key := it.name.lower()) in functions
    }
    classes = [it for it in syntax.all(CLASSES) if syntax.name_of(it) == signature.name]
    if classes:
        owners = [syntax.name_of(it) for it in around(classes[-1], CLASSES)][::-1]
        return Entry(signature.name, tuple(owners), classes[-1], methods)
    makers = (signature.name, f"New{signature.name}", "Constructor")
    node = next((functions[it.lower()] for it in makers if it.lower() in functions), None)
    if node and signature.name in _words(syntax.text):
        return Entry(syntax.name_of(node), (), node, methods)
    return None


def _parts(body: Node, anchor: Node) -> Iterator[Node]:
    """The top-level items, with the members of each class around the entry in place of it."""
    for item in body.named_children:
        inner = field(item, "body") if item.type in CLASSES and item != anchor else None
        yield from _parts(inner, anchor) if inner and holds(inner, anchor) else [item]


def _defined_by(syntax: Syntax, part: Node) -> set[str]:
    """Nothing for an import, a constructor or an operator, which always stay."""
    if inner := field(part, "declaration"):  # an export
        return _defined_by(syntax, inner)
    if receiver := field(part, "receiver"):
        return set(re.findall(r"(\w+)\W*$", syntax.code(receiver)))
    if part.type in FUNCTIONS | CLASSES - {"namespace_definition"}:
        name = syntax.name_of(part)
        is_a_constructor = part.type == "constructor_declaration" or (
            part.type == "function_definition" and not field(part, "type")
        )
        return {name} if name and not is_a_constructor else set()
    if part.type not in _NAMED:
        return set()
    naming = ("variable_declarator", "init_declarator", "var_spec", "type_spec")
    nodes = (
        it
        for it in within(part)
        if it.type in naming and all(holds(f, part) for f in around(it, FUNCTIONS))
    )
    heads = (
        re.split("[=({]", syntax.code(it))[0]
        if it.type == "var_spec"
        else syntax.code(field(it, "name", "declarator"))
        for it in nodes
    )
    names = {name for head in heads for name in _words(head)}
    # `int a, b = 1;` also defines a name that has no declarator of its own.
    return names and names | {
        syntax.code(it)
        for it in part.children_by_field_name("declarator")
        if "identifier" in it.type
    }


def _clash_key(syntax: Syntax, part: Node, names: set[str]) -> object:
    if not names:
        return part
    if part.type not in FUNCTIONS:
        return part.parent, *sorted(names)
    is_overloadable = part.type in ("method_declaration", "function_definition")
    kinds = [syntax.code(field(it, "type")) for it in parameters_of(part) if is_overloadable]
    return part.parent, *names, *[syntax.name_of(part), *kinds] * is_overloadable


def _is_needed(syntax: Syntax, part: Node, names: set[str], entry: Entry, used: set[str]) -> bool:
    if entry.node and holds(part, entry.node):
        return True
    if part.type not in _SET_UP or part.has_error:
        return not names or bool(names & used)
    code = syntax.code(part)
    if any(it.type in LAMBDAS for it in within(part)) and (
        target := re.match(r"(\w+)[\w.]* *=", code)
    ):
        return target[1] in used
    is_a_test = bool(_words(code) & {entry.name, "console", "module", "exports"})
    return not is_a_test and bool(_words(code) & used - {"for", "if", "let", "const", "var", "of"})


def _words(code: str) -> set[str]:
    return set(re.findall(r"[^\W\d][\w$]*", code))
