"""Writes expressions and statements in a file's own language and style."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

from graders.syntax.dialect import Dialect
from graders.syntax.nodes import (
    Assign,
    Binary,
    Call,
    Compare,
    Conditional,
    Function,
    Group,
    Index,
    Logical,
    Member,
    Node,
    Slice,
    Unary,
)
from graders.syntax.scopes import Variable
from graders.syntax.types import Types

ATOM = ""  # the operator of a name, a call or a literal
PREFIX = "neg"  # of any prefix operator other than `not`
CONDITIONAL = "?"
COMMA = ","  # of a tuple with no parentheses

OPPOSITES = {"==": "!=", "<": ">=", ">": "<=", "in": "not in", "is": "is not"}
OPPOSITES |= {second: first for first, second in OPPOSITES.items()}
MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}  # the same test with its sides exchanged
_COMPARISON = re.compile(r" (?:[=!]==?|[<>]=?|not in|in|is not|is) ")


class Snippet(NamedTuple):
    """A new expression, with its outermost operator, which decides where it needs parentheses."""

    text: str
    operator: str = ATOM

    def __str__(self) -> str:
        return self.text


Expression = Node | Snippet | Variable | str  # a plain string must be an atom


class Writer:
    """Expressions come back as snippets. Statements come back as text, with no indentation."""

    def __init__(self, text: str, dialect: Dialect, types: Types) -> None:
        self._text, self._dialect, self._types = text, dialect, types
        levels = (COMMA, CONDITIONAL, *dialect.precedence, PREFIX)
        self._levels = {name: at for at, names in enumerate(levels) for name in names.split()}
        self._levels |= {"not in": self._levels["=="], "is not": self._levels["=="]}
        self._unspelled = {spelled: own for own, spelled in dialect.spellings.items()}
        self.indent = _indent_of(text)
        self._omits_semicolons = not dialect.is_typed and not re.search(r"(?m);\s*$", text)

    # Expressions

    def snippet(self, expression: Expression) -> Snippet:
        if isinstance(expression, Snippet):
            return expression
        if isinstance(expression, (str, Variable)):
            return Snippet(expression if isinstance(expression, str) else expression.name)
        text = self._text[expression.start : expression.end]
        return Snippet(text, operator_of(expression, text))

    def level(self, operator: str) -> int:
        """Return an operator's precedence. A higher level binds more tightly."""
        return self._levels.get(operator, len(self._levels))

    def operand(self, expression: Expression, operator: str, *, is_right: bool = False) -> str:
        """Return the text of an expression, in parentheses if this operator needs them."""
        text, own = self.snippet(expression)
        is_chain = own == operator and operator in ("and", "or")
        needed = self.level(operator) + (1 if is_right or operator in OPPOSITES else 0)
        return f"({text})" if own and self.level(own) < needed and not is_chain else text

    def in_place_of(self, node: Node, expression: Expression) -> str:
        """Return the text that can replace a node, with parentheses if its place needs them."""
        parent = node.parent
        if self._text[: node.start].rstrip()[-1:] + self._text[node.end :].lstrip()[:1] == "()":
            is_an_argument = isinstance(parent, Call) and node in parent.arguments
            if not is_an_argument:
                return self.snippet(expression).text
        if isinstance(parent, (Binary, Logical, Compare, Unary, Conditional)):
            is_right = isinstance(parent, Binary) and parent.right is node
            return self.operand(expression, operator_of(parent, ""), is_right=is_right)
        is_an_owner = getattr(parent, "receiver", None) is node or (
            isinstance(parent, (Member, Index, Slice)) and parent.owner is node
        )
        if is_an_owner:
            return self.operand(expression, ATOM)
        is_listed = isinstance(parent, (Call, Group))
        return self.operand(expression, CONDITIONAL if is_listed else COMMA)

    def spell(self, token: str) -> str:
        """Return this language's spelling of one of Python's operators or constants."""
        return self._dialect.spellings.get(token, token)

    def constant(self, value: object) -> str:
        """Return a number, a boolean, null, or a string in the quotes that this file prefers."""
        if not isinstance(value, str):
            return self.spell(repr(value))
        is_single = not self._dialect.is_typed and self._text.count("'") > self._text.count('"')
        return f"'{value}'" if is_single else f'"{value}"'

    def binary(self, left: Expression, operator: str, right: Expression) -> Snippet:
        sides = self.operand(left, operator), self.operand(right, operator, is_right=True)
        return Snippet(f"{sides[0]} {self.spell(operator)} {sides[1]}", operator)

    def joined(self, operator: str, parts: Sequence[Expression]) -> Snippet:
        """Return `a and b and c`, or the like."""
        first = self.snippet(parts[0])
        return reduce(lambda left, right: self.binary(left, operator, right), parts[1:], first)

    def letter(self, value: str) -> str:
        """Return one character, as indexing a string gives it."""
        return f"'{value}'" if self._dialect.is_typed else self.constant(value)

    def equal(self, left: Expression, right: Expression) -> Snippet:
        """Return a test of equal values, which for Java's strings is not `==`."""
        return self.idiom("equals", left, right) or self.binary(left, "==", right)

    def null_test(self, value: Expression, null: str, *, holds: bool = True) -> Snippet:
        """Return a test that a value is null, or is not. In JavaScript, `undefined` is null too."""
        same, different = ("==", "!=") if self._dialect.has_braces else ("is", "is not")
        return self.binary(value, same if holds else different, null)

    def negated(self, test: Expression) -> Snippet:
        """Return the opposite of a condition, as a person would write it."""
        if opposite := self._opposite(test):
            return opposite
        # De Morgan's law only helps if most parts lose a `not` or flip a comparison.
        if isinstance(test, Logical):
            opposites = [self._opposite(operand) for operand in test.operands]
            if 2 * opposites.count(None) <= len(opposites):
                other = "or" if test.operator == "and" else "and"
                return self.joined(other, [self.negated(operand) for operand in test.operands])
        word = self.spell("not")
        return Snippet(f"{word}{' ' if word.isalpha() else ''}{self.operand(test, 'not')}", "not")

    def _opposite(self, test: Expression) -> Snippet | None:
        """Return the opposite of a condition, if it can be written without adding a `not`."""
        text, operator = self.snippet(test)
        if isinstance(test, Unary) and operator == "not":
            return self.snippet(test.operand)
        if operator == "not":
            inner = text.removeprefix(self.spell("not")).lstrip()
            return Snippet(inner, "==" if " " in inner and not self._dialect.has_braces else ATOM)
        if operator not in OPPOSITES or (operator == "in" and self._dialect.has_braces):
            return None
        opposite = OPPOSITES[operator]
        if isinstance(test, Compare):
            left, right, *chained = test.operands
            return None if chained else self.binary(left, opposite, right)
        if len(_COMPARISON.findall(text)) != 1:
            return None
        return Snippet(_COMPARISON.sub(f" {self.spell(opposite)} ", text), opposite)

    def idiom(self, name: str, *parts: Expression, kind: str = "") -> Snippet | None:
        """Return one of the dialect's idioms, such as "contains", or None if it has no such form.

        The form depends on `kind`, which by default is the name of the first part's type.
        """
        if not kind and parts and isinstance(parts[0], (Node, Variable)):
            kind = self._types.of(parts[0]).name
        idioms = self._dialect.idioms
        if not (form := idioms.get(f"{name} {kind}", idioms.get(name))):
            return None
        outside = re.sub(r"\(.*\)|\[.*\]", "", form)
        words = (self._unspelled.get(word, word) for word in outside.split())
        operator = next((word for word in words if word in self._levels), ATOM)
        operator = "not" if form[0] == "!" else operator

        def text_of(position: int, part: Expression) -> str:
            if re.search(rf"\{{{position}\}}[.\[]", form):
                return self.operand(part, ATOM)
            is_an_operand = operator and f"{{{position}}}" in outside
            return self.operand(part, operator if is_an_operand else CONDITIONAL)

        return Snippet(form.format(*(text_of(*pair) for pair in enumerate(parts))), operator)

    # Statements

    def statement(self, expression: Expression) -> str:
        """Return an expression, or a keyword such as `continue`, as a statement."""
        text = self._dialect.idioms["statement"].format(self.snippet(expression))
        return text.removesuffix(";") if self._omits_semicolons else text

    def assignment(self, target: Expression, value: Expression, operator: str = "=") -> str:
        return self.statement(f"{self.snippet(target)} {operator} {self.snippet(value)}")

    def declaration(self, name: str, value: Expression, *, will_change: bool = False) -> str:
        idioms = self._dialect.idioms
        form = (will_change and idioms.get("declare variable")) or idioms["declare"]
        return self.statement(form.format(name, self.snippet(value)))

    def returning(self, value: Expression) -> str:
        return self.statement(f"return {self.snippet(value)}")

    def block(self, kind: str, parts: Sequence[Expression], *body: str) -> str:
        """Return a compound statement, whose header is the idiom `kind` with these parts.

        Every dialect has "if" (test), "for each" (name, items) and "repeat" (name, times).
        """
        header = self._dialect.idioms[kind].format(*map(self.snippet, parts))
        inner = indented("\n".join(body), self.indent)
        return f"{header} {{\n{inner}\n}}" if self._dialect.has_braces else f"{header}:\n{inner}"

    def if_(self, test: Expression, *body: str) -> str:
        return self.block("if", [test], *body)


def operator_of(node: Node, text: str) -> str:
    """Return a node's outermost operator. `text` is its source, which only a tuple needs."""
    match node:
        case Binary(_, operator) | Logical(operator) | Compare(_, [operator, *_]):
            return operator
        case Unary(operator):
            return "not" if operator == "not" else PREFIX
        case Conditional() | Function() | Assign():
            return CONDITIONAL
        case Group("tuple", [first, *_]) if first.start == node.start or text[0] != "(":
            return COMMA
        case Call(creates=creates) if creates and text.startswith("("):  # a cast
            return PREFIX
    return ATOM


def indented(text: str, margin: str) -> str:
    return "\n".join(margin + line if line.strip() else "" for line in text.split("\n"))


def _indent_of(text: str) -> str:
    """Return what the file most often adds to the margin when it opens a block."""
    margins = re.findall(r"(?m)^[ \t]*(?=[^\s*])", text)  # a `*` continues a block comment
    steps = Counter(
        inner[len(outer) :] for outer, inner in pairwise(margins) if len(inner) > len(outer)
    )
    return steps.most_common(1)[0][0] if steps else "    "
