"""Decides which of LeetCode's node classes a file is given: those that it needs and lacks."""

from collections.abc import Iterator, Mapping

from graders.catalog.base.signature import GRAPH_NODE, LINKED_LIST, TREE, Signature, Type
from graders.languages.braces.syntax import (
    CLASSES,
    FUNCTIONS,
    Syntax,
    ancestors,
    field,
    words_in,
)

# The names of each class. LeetCode's JavaScript says `_Node`, because browsers have a `Node`.
NAMES = {TREE: ("TreeNode",), LINKED_LIST: ("ListNode",), GRAPH_NODE: ("Node", "_Node")}
LINKED = NAMES.keys()

_ALIASES = {
    "type_spec", "type_alias", "type_alias_declaration", "interface_declaration", "preproc_def",
    "alias_declaration", "type_definition", "variable_declarator", "import_specifier",
}  # fmt: skip
_SCOPES = CLASSES - {"namespace_definition"} | FUNCTIONS


def types_in(signature: Signature) -> list[Type]:
    """Return every type that the signature and its methods use, at any depth."""

    def within(kind: Type) -> Iterator[Type]:
        yield kind
        for part in kind.parts:
            yield from within(part)

    functions = signature, *signature.methods
    declared = (kind for each in functions for kind in (*each.parameters.values(), each.returns))
    return list(dict.fromkeys(inner for kind in declared for inner in within(kind)))


def linked_types(signature: Signature) -> list[Type]:
    return [kind for kind in types_in(signature) if kind in LINKED]


def wanted_classes(text: str, signature: Signature, usual: Mapping[Type, str]) -> dict[str, Type]:
    """Return the classes that the code or its caller uses, by name.

    As on LeetCode, `TreeNode` and `ListNode` exist in every problem, and `Node` only where the
    problem has one. `usual` is the name to use for a class that the code never mentions.
    """
    needed = linked_types(signature)
    words = words_in(text) if "Node" in text else set()
    wanted: dict[str, Type] = {}
    for kind in dict.fromkeys((*needed, TREE, LINKED_LIST)):
        mentioned = [name for name in NAMES[kind] if name in words]
        wanted |= dict.fromkeys(mentioned or ([usual[kind]] if kind in needed else []), kind)
    return wanted


def top_level_names(syntax: Syntax) -> set[str]:
    """Return the names that the file defines outside any class or function."""
    names: set[str] = set()
    for node in syntax.all(CLASSES, _ALIASES, {"function_declaration"}):
        is_only_mentioned = node.type in CLASSES and not field(node, "body")
        if not (is_only_mentioned or any(ancestors(node, _SCOPES))):
            names |= words_in(syntax.name_of(node))
    return names
