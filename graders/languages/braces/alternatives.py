"""Compares a file with an edited version, and finds the smallest parts that a switch can swap."""

from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from enum import Enum
from typing import NamedTuple

from tree_sitter import Node

from graders.languages.braces.syntax import (
    BRACED,
    FUNCTIONS,
    LOOPS,
    Syntax,
    field,
    is_statement,
    subtree,
)

BODIES = BRACED | {"statement_list", "constructor_body"}

_BRACKETS = {"parenthesized_expression", "condition_clause"}
_LOGICAL = {"&&", "||", "!", "and", "or", "not"}
_NO_EXPRESSIONS = {
    "condition_clause", "declaration", "expression_statement", "empty_statement", "for_clause",
    "range_clause", "init_statement",
}  # fmt: skip


_LISTS = {"initializer_list", "array_initializer", "argument_list"}
_DECLARATORS = {"init_declarator", "variable_declarator", "field_declaration", "field_definition"}


class Form(Enum):
    STATEMENTS = "statements"  # one statement, the rest of a block, or a gap between statements
    CONDITION = "condition"  # or an operand of `&&`, `||` or `!` in one
    VALUE = "value"  # a variable's initial value, or a part of it


class Place(NamedTuple):
    """A part of the original code that has alternatives."""

    form: Form
    owner: int  # the id of the expression, or of the body that holds the statements
    start: int
    end: int

    @classmethod
    def of_statements(cls, body: Node, first: int, stop: int) -> "Place":
        """Return the place of a slice of a body's statements. An empty slice is a gap."""
        statements = items_in(body)
        # The last gap is in the scope of the last statement, so it counts as inside that one.
        last = (statements[-1] if statements else body).end_byte - 1
        start = statements[first].start_byte if statements[first:] else last
        end = statements[stop - 1].end_byte if first < stop else start
        return cls(Form.STATEMENTS, body.id, start, end)

    def overlaps(self, other: "Place") -> bool:
        return self.start < other.end and other.start < self.end


class Alternative(NamedTuple):
    place: Place
    syntax: Syntax  # of the edited file
    nodes: Sequence[Node]  # what that file has in this place

    @property
    def code(self) -> str:
        return " ".join(map(self.syntax.code, self.nodes))


class Comparison(NamedTuple):
    """Compares two syntax trees. Its methods return None if no switch can cover a difference."""

    original: Syntax
    edited: Syntax
    is_a_switchable_value: Callable[[Node], bool]

    def alternatives(self, old: Node, new: Node) -> list[Alternative] | None:
        if self.original.code(old) == self.edited.code(new):
            return []
        if is_opaque(self.original, old):
            return None
        if (found := self._in_children(old, new)) is not None:
            return found
        if _is_a_condition(old) and _is_a_condition(new):
            form = Form.CONDITION
        elif self.is_a_switchable_value(old) and self.is_a_switchable_value(new):
            form = Form.VALUE
        else:
            return None
        return [Alternative(Place(form, old.id, old.start_byte, old.end_byte), self.edited, [new])]

    def _in_children(self, old: Node, new: Node) -> list[Alternative] | None:
        if old.type != new.type or old.child_count != new.child_count or not old.child_count:
            return None
        found, bodies = [], bodies_of(old)
        for before, after in zip(old.children, new.children):
            compare = self._in_body if before in bodies else self.alternatives
            if (own := compare(before, after)) is None:
                return None
            found += own
        return found

    def _in_body(self, old: Node, new: Node) -> list[Alternative] | None:
        before, after = items_in(old), items_in(new)
        headers = (
            [_header(self.original, node) for node in before],
            [_header(self.edited, node) for node in after],
        )
        found: list[Alternative] = []

        def replace(first: int, stop: int, nodes: Sequence[Node]) -> Alternative:
            return Alternative(Place.of_statements(old, first, stop), self.edited, nodes)

        for _, first, stop, new_first, new_stop in SequenceMatcher(None, *headers).get_opcodes():
            # Statements are paired in order, and the last old one takes the remaining new ones.
            for index in range(first, max(stop, first + 1)):
                at = min(new_first + index - first, new_stop)
                removed = before[index : min(index + 1, stop)]
                added = after[at : min(at + 1, new_stop) if index < stop - 1 else new_stop]
                is_a_pair = len(removed) == len(added) == 1
                if is_a_pair and (inner := self.alternatives(removed[0], added[0])) is not None:
                    found += inner
                elif not any(map(_declares, removed + added)):
                    found.append(replace(index, index + len(removed), added))
                elif _may_use_later_names(before, index):
                    return [replace(0, len(before), after)]
                else:  # a switch would end the variable's scope, so it takes in the whole scope
                    return [*found, replace(index, len(before), after[at:])]
        return found


def bodies_of(node: Node) -> list[Node]:
    """Return the children that hold statements. A loop's or a branch's may have no braces."""
    if node.type in LOOPS or node.type == "if_statement":
        bodies = filter(None, map(node.child_by_field_name, ("body", "consequence", "alternative")))
        return [body for body in bodies if body.type != "else_clause"]
    if node.type == "else_clause":
        return node.named_children[-1:]
    blocks = [] if node.type == "switch_statement" else node.named_children
    return [block for block in blocks if block.type in BODIES]


def items_in(body: Node) -> list[Node]:
    """Return a body's statements, and whatever stands between them, such as a local struct."""
    items = body.named_children if body.type in BODIES else [body]
    return items[0].named_children if items and items[0].type == "statement_list" else items


def is_an_initial_value(node: Node) -> bool:
    """Return whether this expression initializes a variable, alone or in a list of values."""
    if not node.is_named or node.type in _LISTS | FUNCTIONS:
        return False
    while node.parent and node.parent.type in _LISTS:
        node = node.parent
    owner = node.parent
    if owner is None or owner.type not in _DECLARATORS:
        return False
    return node == field(owner, "value", "default_value")


def is_opaque(syntax: Syntax, node: Node) -> bool:
    """Return whether this is a function to which no code can be added."""
    if node.type not in FUNCTIONS:
        return False
    return node.has_error or "constexpr" in syntax.code(node).partition("{")[0]


def _header(syntax: Syntax, statement: Node) -> str:
    """Return the text by which statements are matched, so that a loop matches its edited self."""
    ends = (body.start_byte for body in bodies_of(statement))
    return syntax.text[statement.start_byte : min(ends, default=statement.end_byte)]


def _is_a_condition(node: Node) -> bool:
    """Return whether only the node's truth matters. A switch would make `while (true)` end."""
    if not node.is_named or node.type in _NO_EXPRESSIONS or node.text in (b"true", b"(true)"):
        return False
    while parent := node.parent:
        operator = field(parent, "operator")
        if parent.type not in _BRACKETS and not (operator and operator.type in _LOGICAL):
            break
        node = parent
    return _is_a_test(node)


def _is_a_test(node: Node) -> bool:
    parent = node.parent
    if parent is None or parent.type.startswith("switch"):
        return False
    is_a_go_while = parent.type == "for_statement" and parent.child_count == 3
    return node == (parent.children[1] if is_a_go_while else field(parent, "condition"))


def _declares(statement: Node) -> bool:
    return statement.type.endswith("declaration") or not is_statement(statement)


def _may_use_later_names(statements: Sequence[Node], index: int) -> bool:
    """Return whether the statements before this one may use a later name, as JavaScript allows."""
    earlier = (node.type for statement in statements[:index] for node in subtree(statement))
    is_hoisted = any(node.type.endswith("function_declaration") for node in statements)
    return is_hoisted or not {"arrow_function", "function_expression"}.isdisjoint(earlier)
