"""Parses values and calls, as any of the six languages writes them, in one pass."""

import ast
import re
import warnings
from collections.abc import Callable
from typing import Any, NamedTuple

from graders.text import clip

STRING = r""""(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?"""  # even unclosed, so nothing is rescanned
_TOKEN = re.compile(
    rf"""(?P<string>{STRING})
    |(?P<number>(?<!\w)[-+]?\d[\d_]*(?:\.\d+)?(?:[eE][-+]?\d{{1,2}}\b)?)[lL]{{0,2}}
    |(?P<ignored>\s+ | (?://|\#).* | (?:new|const|let|var|auto|final)\b
        | (?<=\w)<[\w\s,:<>?]{{0,99}}>&?              # type arguments
        | (?<=[A-Za-z>])(?:\[\])+                     # Java's and TypeScript's arrays
        | (?:\[\]|map\[\w+\]){{1,9}}[a-z]\w*          # Go's types
        | :\ *[A-Za-z][\w<>\[\]]*(?=\ *=))            # an annotation
    |(?P<name>\.?[A-Za-z_$][\w$]*(?:(?:\.|::)[A-Za-z_$][\w$]*)*)
    |(?P<mark>:=|.)""",
    re.VERBOSE,
)
_CONSTANTS = {
    "None": None,
    "null": None,
    "nullptr": None,
    "nil": None,
    "True": True,
    "true": True,
    "False": False,
    "false": False,
}
_CLOSERS = {"[": "]", "(": ")", "{": "}"}
_MAX_DEPTH = 20  # no kata's input is deeper than four
_MAX_DIGITS = 40


class InputSyntaxError(ValueError):
    """The text is not a valid input. The message is a sentence that says why."""


class Argument(NamedTuple):
    """A parsed value, with its name if it was written as `name = value`."""

    name: str | None
    value: Any


class CallLiteral(NamedTuple):
    name: str  # without its receiver
    arguments: list[Argument]


class VariableReference(NamedTuple):
    name: str


class _Token(NamedTuple):
    kind: str
    text: str


def parse_code(text: str) -> list[Argument]:
    """Return the values and calls in the text, each with its name if it has one."""
    return _LiteralParser(text).items("", 0)


def parse_words(text: str) -> list[Argument]:
    """Like `parse_code`, for unquoted words. A name gets all the words up to the next name."""
    unnamed, *named = re.split(r"(?<![^\s,;])([A-Za-z_]\w*)\s*=", text)
    arguments = [Argument(None, word) for word in _words(unnamed)]
    for name, part in zip(named[::2], named[1::2]):
        words = _words(part)
        if words or "[" in part:
            arguments.append(Argument(name, words[0] if len(words) == 1 else words))
    return arguments


def _words(text: str) -> list[str]:
    if text.count("[") != text.count("]"):
        raise InputSyntaxError("The brackets do not match.")
    return re.findall(r"[^\s,;\[\]]+", text)


class _LiteralParser:
    def __init__(self, text: str) -> None:
        found = (match for match in _TOKEN.finditer(text) if match.lastgroup != "ignored")
        self._tokens = [_Token(kind, match[kind]) for match in found if (kind := match.lastgroup)]
        self._at = 0

    def items(self, closer: str, depth: int) -> list[Argument]:
        """Parse items up to the closing bracket. Commas between them are optional."""
        items = []
        while not self._skip(closer):
            if not self._skip(",", ";"):
                items.append(Argument(self._label(), self._value(depth)))
        return items

    def _label(self) -> str | None:
        while self._peek().kind == self._peek(1).kind == "name" and self._peek(2).text == "=":
            self._at += 1  # the type in a declaration
        if self._peek().kind != "name" or self._peek(1).text not in ("=", ":=", ":"):
            return None
        self._at += 2
        return self._peek(-2).text

    def _value(self, depth: int) -> Any:
        if depth > _MAX_DEPTH:
            raise InputSyntaxError("The brackets are nested too deeply.")
        value = self._operand(depth)
        while True:
            if isinstance(value, dict) and self._skip("|"):
                other = self._operand(depth)
                if not isinstance(other, dict):
                    raise InputSyntaxError("`|` needs a map on each side.")
                value.update(other)
            elif isinstance(value, CallLiteral) and self._peek().text.startswith("."):
                value = self._operand(depth)  # so far it was only the receiver: Solution()
            elif not self._skip(".get"):
                return value

    def _operand(self, depth: int) -> Any:
        kind, text = self._peek()
        self._at += 1
        if kind == "string":
            return _string(text)
        if kind == "number":
            return _number(text)
        if kind == "name":
            return self._named(text, depth)
        if text == "{":
            return self._braces(depth + 1)
        if text in ("[", "("):
            values = _unnamed(self.items(_CLOSERS[text], depth + 1))
            return values if text == "[" else tuple(values)
        if kind == "end":
            raise InputSyntaxError("A value or a closing bracket is missing at the end.")
        raise InputSyntaxError(f"There is an unexpected `{text}`.")

    def _named(self, name: str, depth: int) -> Any:
        if name in _CONSTANTS:
            return _CONSTANTS[name]
        if self._skip("{"):  # the name was its type
            return self._braces(depth + 1)
        if not self._skip("("):
            return VariableReference(name)
        arguments = self.items(")", depth + 1)
        *_, owner, method = ["", *re.split(r"\.|::", name)]
        if build := _BUILDERS.get(f"{owner}.{method}") or _BUILDERS.get(method):
            try:
                return build(*_unnamed(arguments))
            except (TypeError, ValueError):
                raise InputSyntaxError(f"The arguments of `{name}` are not valid.") from None
        if len(arguments) == 1 and isinstance(arguments[0].value, CallLiteral):  # print(...)
            return arguments[0].value
        return CallLiteral(method, arguments)

    def _braces(self, depth: int) -> list[Any] | dict[Any, Any]:
        """Parse a map, or a list as Java, C++ and Go write one."""
        rows: list[list[Any]] = []
        while not self._skip("}"):
            if not self._skip(","):
                first = self._value(depth)
                if self._skip(":"):
                    key = first.name if isinstance(first, VariableReference) else first
                    rows.append([key, self._value(depth)])
                else:
                    rows.append([first])
        if all(len(row) == 1 for row in rows):
            return [value for (value,) in rows]
        return as_map(rows)

    def _peek(self, ahead: int = 0) -> _Token:
        at = self._at + ahead
        return self._tokens[at] if at < len(self._tokens) else _Token("end", "")

    def _skip(self, *texts: str) -> bool:
        """Consume the next token if it is one of these, and return whether it was."""
        is_next = self._peek().text in texts
        if is_next:
            self._at += 1
        return is_next


def as_map(pairs: Any) -> dict[Any, Any]:
    """Return a dict of the pairs, or raise InputSyntaxError if they do not form one."""
    try:
        table = dict(pairs)
    except (TypeError, ValueError):
        raise InputSyntaxError("A map must have key-value pairs, with hashable keys.") from None
    if len(table) < len(pairs):
        raise InputSyntaxError("A map has the same key twice.")
    return table


def _unnamed(items: list[Argument]) -> list[Any]:
    for name, _ in items:
        if name:
            raise InputSyntaxError(f"A closing bracket is missing before `{name} =`.")
    return [value for _, value in items]


def _string(text: str) -> str:
    if len(text) > 1 and text[-1] == text[0] and "\\" not in text:
        return text[1:-1]
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return str(ast.literal_eval(text))
    except (SyntaxError, ValueError):
        raise InputSyntaxError(
            f"The string {clip(text, 20)} has no closing quote, or a bad escape."
        ) from None


def _number(text: str) -> int | float:
    if len(text) > _MAX_DIGITS:
        raise InputSyntaxError(f"The number {clip(text, 20)} is too long.")
    digits = text.replace("_", "")
    return int(digits) if digits.lstrip("+-").isdecimal() else float(digits)


def _as_list(*values: Any) -> list[Any]:
    return list(values)


def _copy(source: Any = ()) -> Any:
    return source


# Calls that build a value, by name, with or without their class.
_BUILDERS: dict[str, Callable[..., Any]] = {
    **dict.fromkeys(["List.of", "Set.of", "Arrays.asList", "Map.entry"], _as_list),
    **dict.fromkeys(["ArrayList", "LinkedList", "HashSet", "HashMap", "Map", "Set"], _copy),
    **dict.fromkeys(["vector", "list", "set"], _copy),
    **dict.fromkeys(["tree_from", "graph_from", "linked_list_from"], _copy),
    "frozenset": frozenset,
    "Map.of": lambda *values: as_map(list(zip(values[::2], values[1::2], strict=True))),
    "Map.ofEntries": lambda *pairs: as_map(pairs),
    "dict.fromkeys": dict.fromkeys,
}
