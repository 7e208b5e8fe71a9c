"""A kata's parameters and return type, described independently of any language."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Type(NamedTuple):
    """A type such as list[str]: its name, and its type arguments."""

    name: str
    parts: tuple["Type", ...] = ()


INT = Type("int")
LONG = Type("long")  # needs 64 bits
FLOAT = Type("float")
BOOL = Type("bool")
STR = Type("str")
LETTER = Type("letter")
NOTHING = Type("nothing")
STATE = Type("state")  # any hashable value
NEIGHBORS = Type("neighbors")  # a function from a state to a list of states
WORD_SERVICE = Type("word service")  # an object that supports only `in` and `len`

# Linked structures are plain data everywhere in the grader. Only a harness builds the nodes.
TREE = Type("tree")  # `TreeNode`: LeetCode's level-order list, with None for a missing child
GRAPH_NODE = Type("graph node")  # `Node`: an adjacency list, whose row i is the node with val i + 1
LINKED_LIST = Type("linked list")  # `ListNode`: the list of its values


def list_of(item: Type) -> Type:
    return Type("list", (item,))


def set_of(item: Type) -> Type:
    return Type("set", (item,))


def dict_of(key: Type, value: Type) -> Type:
    return Type("dict", (key, value))


def optional(item: Type) -> Type:
    return Type("optional", (item,))


MATRIX = list_of(list_of(INT))
LETTER_GRID = list_of(list_of(LETTER))


class Signature(NamedTuple):
    """The function that a kata asks for or, if it has `methods`, the class."""

    name: str
    parameters: Mapping[str, Type]
    returns: Type
    methods: Sequence["Signature"] = ()  # for a class, whose `parameters` are its constructor's
    other_names: Sequence[str] = ()  # what other sites call the function
    changes: str | None = None  # the parameter that is changed in place, and is then the answer
    # The parameters, and "return" for the result, that are a `List` in Java and not an array.
    as_lists: Sequence[str] = ()

    @property
    def names(self) -> tuple[str, ...]:
        """Every name by which the function is recognized, the kata's own first."""
        return self.name, *self.other_names

    @property
    def answer_type(self) -> Type:
        """The type of what is graded: the result, or else the argument that is changed."""
        return self.parameters[self.changes] if self.changes else self.returns
