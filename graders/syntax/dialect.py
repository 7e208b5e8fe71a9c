"""What the model needs to know about a language, besides its syntax tree."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import NamedTuple


class Action(Enum):
    """What an operation does to a container."""

    ADD = "add"
    ADD_ALL = "add all"
    STORE = "store"  # sets the value at a key or an index
    REMOVE = "remove"  # a given item or key
    POP = "pop"  # takes the item at one end
    PEEK = "peek"
    CLEAR = "clear"
    CONTAINS = "contains"
    GET = "get"  # reads the value at a key or an index
    SIZE = "size"
    IS_EMPTY = "is empty"


class End(Enum):
    """Where an item is added or taken."""

    FRONT = "front"
    BACK = "back"
    BEST = "best"  # a heap decides


class Method(NamedTuple):
    action: Action
    end: End = End.BACK


def methods(action: Action, names: str, end: End = End.BACK) -> dict[str, Method]:
    return dict.fromkeys(names.split(), Method(action, end))


class Dialect(NamedTuple):
    id: str
    precedence: Sequence[str]  # the binary operators of each level, from the loosest
    spellings: Mapping[str, str]  # operators and constants that differ from Python's
    # Format strings. "length" is the usual form, and "length array" is the form for that type.
    # An empty string says that the type has no such form.
    idioms: Mapping[str, str]
    methods: Mapping[str, Method]  # called on a container
    functions: Mapping[str, Method]  # called with the container as their first argument
    has_braces: bool = True  # and so a scope for each block
    is_typed: bool = True  # a value of the wrong type does not compile
    fields_need_self: bool = False
    copies_containers: bool = False  # on assignment


C_PRECEDENCE = (
    "or ??", "and", "|", "^", "&", "== !=", "< <= > >= in", "<< >> >>>", "+ -", "* / %", "not",
)  # fmt: skip
C_SPELLINGS = {
    "and": "&&", "or": "||", "not": "!", "True": "true", "False": "false", "None": "null",
}  # fmt: skip
C_IDIOMS = {
    "statement": "{0};",
    "if": "if ({0})",
    "get": "{0}[{1}]",
    "store": "{0}[{1}] = {2}",
}
