"""The nodes of the language-neutral syntax tree.

Operators have one spelling in every language: Python's, so `&&` is "and" and `===` is "==".
Parentheses have no node. Any node whose parent is a `Block` is a statement.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from itertools import zip_longest
from typing import TypeVar

N = TypeVar("N", bound="Node")

# Anything nested more deeply becomes an `Other` with no parts, so that the code which builds and
# analyzes the tree can recurse within Python's default limit.
MAX_DEPTH = 80


@dataclass(eq=False, repr=False)
class Node:
    """A span of the source text. Nodes are equal only to themselves."""

    start: int = field(default=0, init=False)
    end: int = field(default=0, init=False)
    parent: "Node | None" = field(default=None, init=False)
    children: list["Node"] = field(default_factory=list, init=False)  # in source order

    def at(self: N, start: int, end: int) -> N:
        """Set the span and adopt the nodes in the fields. An adapter calls this on each node."""
        values = (value for name, value in vars(self).items() if name not in ("parent", "children"))
        parts = (part for value in values for part in (value if type(value) is list else [value]))
        self.children = sorted(
            (part for part in parts if isinstance(part, Node)), key=lambda part: part.start
        )
        for child in self.children:
            child.parent = self
        self.start, self.end = start, end
        return self

    def walk(self) -> Iterator["Node"]:
        """Yield this node and all the nodes inside it, in source order."""
        stack = [self]
        while stack:
            yield (node := stack.pop())
            stack += reversed(node.children)

    def find(self, *kinds: type[N]) -> list[N]:
        return [node for node in self.walk() if isinstance(node, kinds)]

    def ancestors(self) -> Iterator["Node"]:
        node = self.parent
        while node:
            yield node
            node = node.parent

    def enclosing(self, *kinds: type[N]) -> N | None:
        return next((node for node in self.ancestors() if isinstance(node, kinds)), None)

    def contains(self, other: "Node") -> bool:
        """Return whether the other node is this one, or is inside it."""
        is_in_span = self.start <= other.start and other.end <= self.end
        return is_in_span and (other is self or self in other.ancestors())

    @property
    def is_statement(self) -> bool:
        return isinstance(self.parent, Block)

    # These are cached, so an adapter must not read them while it builds the tree.

    @cached_property
    def statement(self) -> "Node":
        """The innermost statement that is this node or contains it."""
        return self if self.is_statement or not self.parent else self.parent.statement

    @cached_property
    def function(self) -> "Function | None":
        return self.enclosing(Function)

    @cached_property
    def loops(self) -> list["Loop"]:
        """The loops around this node in its own function, innermost first."""
        if self.parent is None or isinstance(self.parent, Function):
            return []
        outer = self.parent.loops
        return [self.parent, *outer] if isinstance(self.parent, Loop) else outer


class Layout(Enum):
    """How a block is written."""

    LINES = "lines"  # in braces, or indented on lines of its own
    BARE = "bare"  # with no braces; in Python, on the line of its header
    CHAINED = "chained"  # the lone `if` of an `elif` or an `else if`


@dataclass(eq=False, repr=False)
class Block(Node):
    statements: list[Node]
    layout: Layout = Layout.LINES


@dataclass(eq=False, repr=False)
class Other(Node):
    """Anything that has no node of its own, such as a `switch`, a `try` or an import."""

    kind: str  # the adapter's name for it
    parts: list[Node]


# Expressions


@dataclass(eq=False, repr=False)
class Name(Node):
    id: str


@dataclass(eq=False, repr=False)
class Literal(Node):
    """A number with its sign, a string or character, a boolean, or null."""

    value: int | float | str | bool | None


@dataclass(eq=False, repr=False)
class Template(Node):
    """An f-string or a template literal."""

    parts: list[Node]  # the expressions in it


@dataclass(eq=False, repr=False)
class Unary(Node):
    operator: str  # "not", "neg", "pos", "~", "deref", "address" or "spread"
    operand: Node


@dataclass(eq=False, repr=False)
class Binary(Node):
    left: Node
    operator: str
    right: Node


@dataclass(eq=False, repr=False)
class Logical(Node):
    operator: str  # "and" or "or"
    operands: list[Node]  # `a and b and c` is one node


@dataclass(eq=False, repr=False)
class Compare(Node):
    operands: list[Node]  # two, unless it is a chain such as Python's `0 <= r < n`
    operators: list[str]


@dataclass(eq=False, repr=False)
class Conditional(Node):
    test: Node
    then: Node
    otherwise: Node


@dataclass(eq=False, repr=False)
class Member(Node):
    owner: Node
    name: str


@dataclass(eq=False, repr=False)
class Index(Node):
    owner: Node
    index: Node


@dataclass(eq=False, repr=False)
class Slice(Node):
    owner: Node
    low: Node | None
    high: Node | None
    step: Node | None = None


@dataclass(eq=False, repr=False)
class Call(Node):
    """A call, a construction such as `new int[n][m]`, or a cast."""

    name: str  # with no namespace and no type arguments. "" if the callee is an expression
    arguments: list[Node]
    receiver: Node | None = None  # the `x` of `x.name()`, or the expression that is called
    creates: str = ""  # the type as it is written, in a construction or a cast


@dataclass(eq=False, repr=False)
class Keyed(Node):
    """An entry of a dictionary or an object, or a named argument."""

    key: Node | str
    value: Node


@dataclass(eq=False, repr=False)
class Group(Node):
    """A literal with several values, or a pattern that unpacks one."""

    kind: str  # "tuple", "list", "set", "dict" or "record"; "" for bare braces, as in `{r, c}`
    items: list[Node]
    creates: str = ""  # the type, if it is written


@dataclass(eq=False, repr=False)
class Clause(Node):
    """One `for` of a comprehension, with its `if`s."""

    target: Node
    items: Node
    tests: list[Node]


@dataclass(eq=False, repr=False)
class Comprehension(Node):
    kind: str  # "list", "set", "dict" or "generator"
    item: Node
    clauses: list[Clause]


# Statements. An `Assign` or a `Function` can also be part of an expression.


@dataclass(eq=False, repr=False)
class Binding(Node):
    """One target with its value: a part of an assignment, or a parameter with its default."""

    target: Node
    value: Node | None
    declared: str = ""  # the type or keyword as it is written, such as `auto&` or `const`


@dataclass(eq=False, repr=False)
class Assign(Node):
    """An assignment or a declaration. `a, b = 1, 2` has two bindings, and `a, b = pair` has one."""

    bindings: list[Binding]
    operator: str = "="  # or "+=" and the like; "++" and "--" have no value
    declares: bool = False  # never in Python

    @property
    def target(self) -> Node:
        """The first binding's target."""
        return self.bindings[0].target


@dataclass(eq=False, repr=False)
class Effect(Node):
    """An expression that is used as a statement."""

    value: Node


@dataclass(eq=False, repr=False)
class Return(Node):
    value: Node | None


@dataclass(eq=False, repr=False)
class Jump(Node):
    keyword: str  # "break" or "continue"


@dataclass(eq=False, repr=False)
class If(Node):
    test: Node
    body: Block
    otherwise: Block | None = None
    initializer: Node | None = None  # as in Go's `if d, ok := dist[w]; ok`


@dataclass(eq=False, repr=False)
class Loop(Node):
    body: Block


@dataclass(eq=False, repr=False)
class While(Loop):
    """A loop with a condition: `while`, `do`, or a C-style `for`."""

    test: Node | None
    initializer: Node | None = None
    update: Node | None = None
    otherwise: Block | None = None


@dataclass(eq=False, repr=False)
class ForEach(Loop):
    target: Node  # in Go, the index, or a group of the index and the item
    items: Node
    declared: str = ""
    gives_keys: bool = False  # JavaScript's `for...in` and Go's `range`
    otherwise: Block | None = None


@dataclass(eq=False, repr=False)
class Function(Node):
    name: str  # a lambda takes the name of its variable, if it has one
    parameters: list[Binding]  # without `self`
    body: Node  # a block, or a lambda's expression
    returns: str = ""  # the type as it is written
    receiver: str = ""  # the name of the instance, in a method of Python or Go


@dataclass(eq=False, repr=False)
class Class(Node):
    name: str
    body: Block


def integer(node: Node | None) -> int | None:
    """Return the value of an integer literal, or None for any other node."""
    return node.value if isinstance(node, Literal) and type(node.value) is int else None


def name_of(node: Node | None) -> str:
    """Return the name of a call or the operator of an operation, or "" for any other node."""
    return node.name if isinstance(node, Call) else getattr(node, "operator", "")


def is_a_sum(node: Node | None) -> bool:
    return name_of(node) in ("+", "-")


def is_an_increment(node: Node | None) -> bool:
    """Return whether this is `i++` or `i += 1`."""
    if not isinstance(node, Assign):
        return False
    return node.operator == "++" or (node.operator == "+=" and integer(node.bindings[0].value) == 1)


def root_of(node: Node) -> Node:
    """Return the `grid` of `grid[r][c]`."""
    return root_of(node.owner) if isinstance(node, Index) else node


def indices_of(node: Node) -> list[Node]:
    """Return the `r` and `c` of `grid[r][c]`."""
    return [*indices_of(node.owner), node.index] if isinstance(node, Index) else []


def bindings_of(targets: list[Node], values: list[Node], declared: str = "") -> list[Binding]:
    """Pair targets with values, or unpack a single value into all of the targets."""
    if len(values) not in (0, len(targets)):
        targets = [group_of(targets)]
        values = [group_of(values)]
    pairs = zip_longest(targets, values)
    return [
        Binding(target, value, declared).at(target.start, (value or target).end)
        for target, value in pairs
    ]


def group_of(nodes: list[Node]) -> Node:
    """Return the only node, or else a tuple of the nodes."""
    return nodes[0] if len(nodes) == 1 else Group("tuple", nodes).at(nodes[0].start, nodes[-1].end)
