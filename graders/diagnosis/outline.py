"""Answers the checks' questions about a file's lines, mostly to find a finding's line."""

from collections.abc import Iterator

from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Binary,
    Call,
    Effect,
    ForEach,
    Function,
    Group,
    Literal,
    Loop,
    Name,
    Node,
    Return,
    Unary,
    While,
)
from graders.syntax.scopes import binder_of
from graders.syntax.search import is_tested
from graders.syntax.types import SEQUENCES

_UNPREDICTABLE = frozenset({"random", "time", "datetime", "input", "os", "threading", "open"})


class Outline:
    def __init__(self, code: Code) -> None:
        self._code = code

    def is_return(self, line: int) -> bool:
        return bool(self._code.at_line(line, Return))

    def returns_a_literal(self, line: int) -> bool:
        return any(not node.find(Name) for node in self._code.at_line(line, Return)[:1])

    def is_in_a_loop(self, line: int) -> bool:
        return bool(self._loops_around(line))

    def is_in_a_loop_over(self, name: str, line: int) -> bool:
        loops = (loop for loop in self._loops_around(line) if isinstance(loop, ForEach))
        return any(self._code.of(loop.items) in (name, f"enumerate({name})") for loop in loops)

    def sets_flag(self, line: int) -> bool:
        """Return whether the line adds to a set, or stores a constant."""
        return any(
            found.action is Action.ADD
            or (found.action is Action.STORE and not found.arguments[-1].find(Name))
            for found in self._code.operations
            if self._code.line_of(found.node) == line and found.arguments
        )

    def path_building_lines(self, beside: int) -> list[int]:
        """Return the lines that copy a list, in the same outer loop as `beside`."""
        nodes = (node for loop in self._code.at_line(beside, Loop)[:1] for node in loop.walk())
        return [self._code.line_of(node) for node in nodes if self._copies_a_list(node)]

    def has_membership_test(self, name: str) -> bool:
        return any(
            found.action is Action.CONTAINS
            or (found.action is Action.GET and is_tested(found.node))
            for found in self._code.operations
            if self._code.of(found.container) == name
        )

    def while_loops(self) -> dict[int, tuple[int, frozenset[str]]]:
        """Map a while loop's first line to (last line, variables that only count or collect).

        Only Python's worker can compare one iteration with the next.
        """
        code, loops = self._code, {}
        if code.dialect.has_braces or _mentioned(code.root) & _UNPREDICTABLE:
            return {}
        for loop in code.all(While):
            names = _mentioned(loop)
            helpers = (function for function in code.all(Function) if function.name in names)
            read = set(_names_that_affect_flow(loop)).union(*map(_mentioned, helpers))
            loops[code.line_of(loop)] = code.lines_of(loop)[-1], frozenset(names - read)
        return loops

    def lines_of(self, method: str) -> range:
        """Return the lines of the method that the kata calls by this name."""
        entries = self._code.entries.items()
        named = (function for function, signature in entries if signature.name == method)
        return next(map(self._code.lines_of, named), range(0))

    def _loops_around(self, line: int) -> list[Loop]:
        code = self._code
        return [
            loop
            for loop in self._code.at_line(line, Loop)
            if code.line_of(loop) < line <= code.lines_of(loop.body)[-1]
        ]

    def _copies_a_list(self, node: Node) -> bool:
        match node:
            case Binary(left, "+", right):
                return any(getattr(side, "kind", "") == "list" for side in (left, right))
            case Unary("spread"):
                return (
                    isinstance(node.parent, Group) or getattr(node.parent, "name", "") == "append"
                )
            case Call("concat" | "copy"):
                return True
            case Call(_, [source], None, creates) if creates and not isinstance(source, Literal):
                return all(self._code.types.is_a(part, *SEQUENCES) for part in (node, source))
        return False


def _mentioned(node: Node) -> set[str]:
    """Return the names of the variables, functions and attributes in a node."""
    return {getattr(part, "id", None) or getattr(part, "name", "") for part in node.walk()} - {""}


def _names_that_affect_flow(node: Node) -> Iterator[str]:
    """Yield the names that are read, except in a `return` or as the list of an `append`."""
    parts = node.children
    match node:
        case Name(name) if not binder_of(node):
            yield name
        case Effect(Call("append", arguments, Name())):
            parts = arguments
        case Call(name, _, None):
            yield name
    for part in parts:
        if not isinstance(part, Return):
            yield from _names_that_affect_flow(part)
