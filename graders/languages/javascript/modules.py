"""Handles a script's imports, and the library globals that LeetCode provides."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from graders.languages.braces.node_classes import NAMES
from graders.languages.braces.syntax import (
    CALLS,
    FUNCTIONS,
    MEMBERS,
    Syntax,
    ancestors,
    arguments_of,
    blank_matches,
    field,
    line_of,
    parameters_of,
    spaces,
    subtree,
)
from graders.languages.braces.variables import Variables
from graders.languages.javascript.packages import GLOBALS, LIBRARIES, PRIORITY_QUEUE
from graders.record import Finding, LineNote, Severity

_NAMES = {"identifier", "type_identifier"}
_PROVIDED = {*GLOBALS, *(name for names in NAMES.values() for name in names)}
_HEAPS = {"PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"}
_KEYS = {"pair", "shorthand_property_identifier", "field_definition", "public_field_definition"}
_EXPORT = re.compile(r"(?m)^[ \t]*(export\s*\{[^}]*\};?|export(\s+default)?\b)")


def provided_globals(syntax: Syntax) -> list[str]:
    """Return the names such as `_` and `Queue` that the code uses, and does not define."""
    uses = [node for node in syntax.all(_NAMES) if syntax.code(node) in GLOBALS]
    if not uses:
        return []
    variables = Variables(syntax, has_implicit_globals=True)
    defined = {syntax.code(node) for node in uses if _is_a_definition(node)}
    provided = set()
    for node in uses:
        name = syntax.code(node)
        if _is_lodash(syntax, node) if name == "_" else not variables.named(name, node.end_byte):
            provided.add(name)
    return sorted(provided - defined)


def needs_libraries(syntax: Syntax) -> bool:
    """Return whether the code uses lodash or @datastructures-js, by import or as a global."""
    packages = "|".join(map(re.escape, LIBRARIES))
    return bool(provided_globals(syntax) or re.search(f"['\"`]({packages})", syntax.text))


def without_local_imports(syntax: Syntax) -> str:
    """Blank each import that binds nothing, or only a local copy of what LeetCode provides."""
    text = syntax.text
    for node in syntax.all({"import_statement"}):
        source = syntax.code(field(node, "source"))[1:-1]
        names = {syntax.code(name) for name in subtree(node) if name.type == "identifier"}
        if names <= _PROVIDED and not source.startswith(tuple(LIBRARIES)):
            text = text[: node.start_byte] + spaces(syntax.code(node)) + text[node.end_byte :]
    return text


def as_commonjs(syntax: Syntax) -> str:
    """Turn imports into calls of `require`, and drop `export`. No line moves."""
    text = syntax.text
    for node in reversed(syntax.all({"import_statement"})):
        module = f"require({syntax.code(field(node, 'source'))})"
        bindings = "".join(f"const {item};" for item in _bindings(syntax, node, module))
        breaks = "\n" * syntax.code(node).count("\n")
        text = text[: node.start_byte] + bindings + breaks + text[node.end_byte :]
    return blank_matches(_EXPORT, text)


def old_api_note(syntax: Syntax) -> Finding | None:
    """Return a note if the code is written for version 5 of the priority queue."""
    if "PriorityQueue" not in syntax.text:
        return None
    own = {syntax.name_of(node) for node in syntax.all(FUNCTIONS, {"class_declaration", "class"})}
    heaps = [
        node
        for node in syntax.all({"new_expression"})
        if syntax.code(field(node, "constructor")) in _HEAPS - own
    ]
    for node, old, new in _uses_of_version_5(syntax, heaps) if heaps else ():
        return Finding(
            "old-library-version",
            Severity.NOTE,
            f"{old} no longer exists in LeetCode's priority queue",
            f"Line {line_of(node)} is written for version 5 of {PRIORITY_QUEUE}, so your code was "
            "graded with that version. LeetCode now has version 6.",
            f"{new} `enqueue` takes only the item, and `dequeue()` returns the item itself, "
            "with no `.element`.",
            (LineNote(line_of(node), "needs version 5"),),
        )
    return None


def _uses_of_version_5(syntax: Syntax, heaps: list[Node]) -> Iterator[tuple[Node, str, str]]:
    """Yield each use that cannot work in version 6, what it is, and what has replaced it."""
    for heap in heaps:
        name = syntax.code(field(heap, "constructor"))
        options = "".join(syntax.code(node) for node in arguments_of(heap) if node.type == "object")
        if re.match(r"\{\s*priority\b", options):
            advice = f"Pass your function itself, not `{{ priority: f }}`: `new {name}(f)`."
            yield heap, "the `priority` option", advice
        elif name == "PriorityQueue" and re.match(r"\{\s*compare\b", options):
            advice = "Pass your function itself, not `{ compare: f }`: `new PriorityQueue(f)`."
            yield heap, "the `compare` option", advice
    keys = {re.split(r"\W", syntax.code(node))[0] for node in syntax.all(_KEYS)}
    keys |= set(re.findall(r"\.(\w+)\s*=(?!=)", syntax.text))
    keys |= set(re.findall(r"(?:public|private|readonly)\s+(\w+)", syntax.text))
    advice = "Store the priority in the item: `new MinPriorityQueue((item) => item[0])`."
    for node in syntax.all({"property_identifier", "shorthand_property_identifier_pattern"}):
        if (key := syntax.code(node)) in {"element", "priority"} - keys:
            yield node, f"the `.{key}` property", advice


def _is_a_definition(name: Node) -> bool:
    parent = name.parent
    assert parent
    if parent.type.startswith(("import", "namespace_import")):
        return True
    is_declared = parent.type.endswith("_declaration") or parent.type == "variable_declarator"
    is_at_the_top = not any(ancestors(parent, FUNCTIONS))
    return is_declared and name == field(parent, "name") and (is_at_the_top or name.text != b"_")


def _is_lodash(syntax: Syntax, name: Node) -> bool:
    """Return whether this `_` is the lodash library, and not an ignored parameter."""
    parameters = (
        item for function in ancestors(name, FUNCTIONS) for item in parameters_of(function)
    )
    is_called = name.parent is not None and name.parent.type in MEMBERS | CALLS
    is_unpacked = name.parent is not None and name == field(name.parent, "value")
    return (is_called or is_unpacked) and "_" not in map(syntax.code, parameters)


def _bindings(syntax: Syntax, statement: Node, module: str) -> Iterator[str]:
    for node in subtree(statement):
        if node.type == "import_specifier":
            name = syntax.code(field(node, "name"))
            yield f"{syntax.code(field(node, 'alias')) or name} = {module}.{name}"
        elif node.type == "identifier" and node.parent and node.parent.type != "import_specifier":
            yield f"{syntax.code(node)} = {module}"
