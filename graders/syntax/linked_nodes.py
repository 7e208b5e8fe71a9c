"""Finds where code reads, creates and links the nodes of a tree or of a linked graph."""

import re
from collections.abc import Iterator

from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Binding,
    Call,
    Clause,
    Compare,
    Conditional,
    ForEach,
    Group,
    If,
    Literal,
    Logical,
    Member,
    Name,
    Node,
    Return,
    Unary,
    name_of,
)
from graders.syntax.operations import Operation
from graders.syntax.scopes import Variable, binder_of, targets_in
from graders.syntax.search import Guard, guards_of

CHILDREN = ("left", "right")
_FIELDS = ("val", "neighbors", *CHILDREN)
_GRAPH_NODE = re.compile(r"&?_?Node")


def field_of(node: Node | None) -> str:
    """Return the name of the field that is read, in lowercase, since Go capitalizes it."""
    return node.name.lower() if isinstance(node, Member) else ""


def children_in(node: Node) -> list[Member]:
    """Return each `x.left` and `x.right` in some code."""
    return [member for member in node.find(Member) if field_of(member) in CHILDREN]


def is_a_node(code: Code, value: Node) -> bool:
    """Return whether this is a child, or a variable that is used as a node somewhere."""
    variable = code.scopes.variable(value)
    reads = variable.reads if variable else []
    return field_of(value) in CHILDREN or any(field_of(read.parent) in _FIELDS for read in reads)


def new_nodes(code: Code) -> list[Node]:
    """Return the expressions that create a node of a graph."""
    calls = (call for call in code.all(Call) if _GRAPH_NODE.fullmatch(call.creates or call.name))
    return [*calls, *(group for group in code.all(Group) if _GRAPH_NODE.fullmatch(group.creates))]


def registrations(code: Code) -> list[Operation]:
    """Return the stores that put a new node in a map, as in `copies[node] = copy`."""
    created = new_nodes(code)

    def is_new(value: Node) -> bool:
        variable = code.scopes.variable(value)
        sources = variable.values if variable else [value]
        return any(source.contains(node) for source in sources for node in created)

    stores = code.all_operations(Action.STORE)
    return [
        own for own in stores if own.variable and own.arguments[1:] and is_new(own.arguments[1])
    ]


def late_registrations(code: Code) -> list[Operation]:
    """Return the registrations in a recursive function, if all follow its call to itself."""
    stores = registrations(code)
    for function in filter(None, (store.node.function for store in stores)):
        calls = code.recursive_calls(function)
        if calls and all(store.node.end >= calls[0].end for store in stores):
            return stores
    return []


def is_created_unchecked(code: Code, created: Node) -> bool:
    """Return whether nothing but a test for null comes before a node is created."""
    tested = (own for guard in guards_of(created) for own in code.scopes.variables_in(guard.test))
    is_put_if_absent = name_of(created.parent) in ("setdefault", "putIfAbsent")
    is_a_default = is_put_if_absent or isinstance(created.parent, (Conditional, Logical))
    # A helper's callers may make the test, and a lambda is the default of a map.
    calls = code.calls_to(created.function) if created.function and not created.loops else []
    is_called_under_a_test = any(call.enclosing(If) and call.loops for call in calls)
    is_a_lambda = created.function is not None and not created.function.name
    if is_a_default or is_called_under_a_test or is_a_lambda:
        return False
    return all(is_a_node(code, own.writes[0]) for own in tested if own.writes)


def neighbor_additions(code: Code) -> list[Operation]:
    """Return the operations that add to a node's neighbors."""
    additions = code.all_operations(Action.ADD)
    return [own for own in additions if own.arguments and field_of(own.container) == "neighbors"]


def misused_originals(code: Code) -> Iterator[tuple[Node, str]]:
    """Yield each use of an original node where its copy belongs, with a title for that bug."""
    originals, variable = _originals(code), code.scopes.variable
    for link in neighbor_additions(code):
        if variable(item := link.key) in originals:
            yield item, f"the copy is linked to `{code.of(item)}`, which is an original node"
        if variable(owner := link.container.children[0]) in originals:
            yield owner, f"the neighbor is added to `{code.of(owner)}`, which is an original node"
    for end in code.all(Return):
        is_null = any(_means_null(guard) for guard in guards_of(end))
        if end.value and variable(end.value) in originals and not is_null:
            yield end.value, f"`return {code.of(end.value)}` gives an original node, not its copy"
    created = new_nodes(code)
    for member in (own for own in code.all(Member) if field_of(own) == "neighbors"):
        statement = member.statement
        is_given = any(node.contains(member) for node in created)
        is_assigned = any(
            field_of(own.target) == "neighbors" and own.value is member
            for own in statement.find(Binding)
        )
        is_mapped = any(map(code.scopes.callee, statement.walk()))
        if (is_given or is_assigned) and not is_mapped and not _is_iterated(member):
            yield member, f"the copy gets `{code.of(member)}`, which holds the original nodes"


def _means_null(guard: Guard) -> bool:
    """Return whether a guard lets only a missing node through, as `if not node` does."""
    match guard.test:
        case Unary("not", Name()) | Compare(
            [Name() | Literal(), Name() | Literal()], ["==" | "is"]
        ):
            return guard.holds
        case Name() | Compare([Name() | Literal(), Name() | Literal()], ["!=" | "is not"]):
            return not guard.holds
    return False


def _is_iterated(member: Member) -> bool:
    """Return whether a list of neighbors is looped over or measured, and not used as it is."""
    return isinstance(member.parent, (Clause, Member)) or (
        isinstance(member.parent, Call) and member.parent.name in ("len", "map", "size")
    )


def _originals(code: Code) -> set[Variable]:
    """Return both variables of each `for neighbor in node.neighbors`, and the given node."""
    loops: list[ForEach | Clause] = [*code.all(ForEach), *code.all(Clause)]
    names = [parameter.target for function in code.entries for parameter in function.parameters]
    for loop in (loop for loop in loops if field_of(loop.items) == "neighbors"):
        names += [loop.items.children[0], targets_in(loop.target)[-1]]
    created = new_nodes(code)
    return {
        variable
        for variable in filter(None, map(code.scopes.variable, names))
        if not any(binder.contains(node) for binder in _assignments(variable) for node in created)
    }


def _assignments(variable: Variable) -> list[Node]:
    return [binder for binder in map(binder_of, variable.writes) if isinstance(binder, Binding)]
