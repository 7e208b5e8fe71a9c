"""Finds the function or class to grade in a syntax tree."""

import re
from typing import NamedTuple

from tree_sitter import Node

from graders.catalog.base.signature import Signature
from graders.languages.braces.syntax import (
    CLASSES,
    FUNCTIONS,
    Syntax,
    ancestors,
    field,
    parameters_of,
    statements_in,
    words_in,
)


class Entry(NamedTuple):
    name: str  # of the function; for a class, of the class or its constructor function
    owners: tuple[str, ...] = ()  # the enclosing classes, outermost first
    node: Node | None = None  # None if the file is too broken to tell
    methods: dict[str, Node] = {}  # noqa: RUF012 - for a class, by the kata's method names
    other_solutions: int = 0

    @property
    def class_path(self) -> tuple[str, ...]:
        """The class to construct, after the classes that enclose it. Empty for a free function."""
        return (*self.owners, self.name) if self.methods else self.owners


def find_entry(syntax: Syntax, signature: Signature) -> Entry | None:
    """Return the function or class to grade, or None if the file has none.

    Among several, it prefers one that is not a stub, then the kata's exact name, then one that is
    not a helper, and then the last.
    """
    if signature.methods:
        return _find_class(syntax, signature)
    count = len(signature.parameters)
    variant = re.compile(rf"({'|'.join(signature.names)})(_\w+|\d\w*|[A-Z]\w*)?", re.I)
    found = [
        node
        for node in syntax.all(FUNCTIONS)
        if variant.fullmatch(name := syntax.name_of(node)) and not any(ancestors(node, FUNCTIONS))
        if name in signature.names or len(parameters_of(node)) == count
    ]
    fitting = [node for node in found if can_take(node, count)]

    def rank(node: Node) -> tuple[bool, ...]:
        name = syntax.name_of(node)
        is_a_helper = any(
            name in words_in(syntax.code(field(other, "body")))
            for other in fitting
            if syntax.name_of(other) != name
        )
        return not is_blank(syntax, node), name in signature.names, not is_a_helper

    node = max(reversed(fitting or found), key=rank, default=None)
    if node is None:
        return None
    owners = [syntax.name_of(owner) for owner in ancestors(node, CLASSES)][::-1]
    header = syntax.code(field(node, "declarator")).partition("(")[0]
    owners += re.findall(r"(\w+)::", header)
    others = sum(other != node and rank(other)[::2] == (True, True) for other in fitting)
    return Entry(syntax.name_of(node), tuple(owners), node, other_solutions=others)


def can_take(function: Node, count: int) -> bool:
    """Return whether the function can be called with exactly `count` arguments."""
    parameters = parameters_of(function)
    return len(parameters) >= count and all(
        any(token.type in ("=", "?", "...") for token in extra.children)
        for extra in parameters[count:]
    )


def is_blank(syntax: Syntax, function: Node) -> bool:
    """Return whether the function is a stub: its body is empty, or only throws."""
    body = field(function, "body")
    code = [syntax.code(statement) for statement in (statements_in(body) if body else ())]
    return all(text.startswith(("throw ", "panic(")) for text in code)


def _find_class(syntax: Syntax, signature: Signature) -> Entry | None:
    functions = {syntax.name_of(function).lower(): function for function in syntax.all(FUNCTIONS)}
    methods = {
        method.name: functions[key]
        for method in signature.methods
        if (key := method.name.lower()) in functions
    }
    classes = [node for node in syntax.all(CLASSES) if syntax.name_of(node) == signature.name]
    if classes:
        owners = [syntax.name_of(owner) for owner in ancestors(classes[-1], CLASSES)][::-1]
        return Entry(signature.name, tuple(owners), classes[-1], methods)
    constructors = (signature.name, f"New{signature.name}", "Constructor")
    node = next(
        (functions[name.lower()] for name in constructors if name.lower() in functions), None
    )
    if node and signature.name in words_in(syntax.text):
        return Entry(syntax.name_of(node), (), node, methods)
    return None
