"""Checks a typed value against a parameter's type, and converts it to the grader's plain data."""

from typing import Any

from graders.catalog.base.signature import (
    FLOAT,
    LETTER,
    NEIGHBORS,
    STATE,
    STR,
    TREE,
    WORD_SERVICE,
    Type,
    list_of,
)
from graders.catalog.base.values import DATA_TYPES
from graders.catalog.typed.literals import CallLiteral, InputSyntaxError, VariableReference, as_map
from graders.inputs.limits import shown
from graders.linked import level_order, to_table
from graders.text import clip

_WORDS = list_of(STR)
TAKE_WORDS = (_WORDS, WORD_SERVICE, NEIGHBORS)
_SCALARS = {"int": int, "long": int, "float": float, "bool": bool, "str": str, "letter": str}
_NOUNS = {
    "list": "a list",
    "dict": "a map",
    "int": "an integer",
    "long": "an integer",
    "float": "a number",
    "bool": "true or false",
    "state": "hashable",
}


def convert(value: Any, kind: Type, subject: str) -> Any:
    """Return the value as the Python type for `kind`, or raise InputSyntaxError."""
    if isinstance(value, VariableReference):
        raise InputSyntaxError(
            f"`{clip(value.name, 30)}` is a name, not a value. Strings need quotes."
        )
    if isinstance(value, CallLiteral):
        raise InputSyntaxError(f"`{clip(value.name, 30)}(...)` is a call. Write its value instead.")
    if kind.name == "optional":
        is_null = value is None and kind.parts[0].name not in DATA_TYPES
        return None if is_null else convert(value, kind.parts[0], subject)
    if kind.name in DATA_TYPES:
        return _linked_structure(value, kind, subject)
    part = f"An element of {subject.removeprefix('An element of ')}"
    if kind == NEIGHBORS and isinstance(value, dict):
        kind = Type("dict", (STATE, list_of(STATE)))
    elif kind in TAKE_WORDS:
        kind, value = _WORDS, [value] if isinstance(value, str) else value
    if kind == STATE and not isinstance(value, list | dict):
        is_tuple = isinstance(value, tuple)
        return tuple(convert(element, STATE, part) for element in value) if is_tuple else value
    if kind == list_of(LETTER) and isinstance(value, str | list | tuple):
        return [_letter(element, part) for element in value]
    if kind.name == "list" and isinstance(value, list | tuple):
        return [convert(element, kind.parts[0], part) for element in value]
    if kind.name == "dict" and isinstance(value, dict | list | tuple):
        key, item = kind.parts
        return {convert(k, key, part): convert(v, item, part) for k, v in as_map(value).items()}
    if kind == FLOAT and type(value) is int:
        return float(value)
    if type(value) is _SCALARS.get(kind.name):
        return value
    noun = _NOUNS.get(kind.name, "a string")
    raise InputSyntaxError(f"{subject} must be {noun}, but is {shown(value)}.")


def _letter(value: Any, subject: str) -> str:
    """Return one cell of a character grid. A digit needs no quotes."""
    letter: str = str(value) if type(value) is int else convert(value, LETTER, subject)
    if len(letter) != 1:
        raise InputSyntaxError(f"{subject} must be one character, but is {shown(value)}.")
    return letter


def _linked_structure(value: Any, kind: Type, subject: str) -> list[Any]:
    """Return a tree, linked list or graph in the one form that a harness gives back."""
    data: list[Any] = convert([] if value is None else value, DATA_TYPES[kind.name], subject)
    try:
        table = to_table(kind.name, data)
    except ValueError as error:
        raise InputSyntaxError(str(error)) from None
    return level_order(table) if kind == TREE else data
