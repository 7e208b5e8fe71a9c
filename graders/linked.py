"""Trees, linked lists and linked graphs: as LeetCode's plain data, and as tables of nodes.

A harness in any language reports a structure as a `NodeTable`, which can hold cycles and shared
nodes. `from_table` then gives the plain data, or says why there is none. Nothing here recurses.
"""

from collections import Counter, deque
from collections.abc import Sequence
from typing import Any, NamedTuple

from graders.text import clip

# The name of each linked `Type`, and the class of its nodes on LeetCode.
NODE_CLASSES = {"tree": "TreeNode", "linked list": "ListNode", "graph node": "Node"}

_MAX_TREE_NODES = 1_000_000  # shared subtrees can spell out an exponentially large tree
_SHARED = "a graph that shares nodes with the original"
_CHANGED = "a graph, after changing the original"
_REPEATED = "nodes numbered"

# The index of a row, None for null, or a noun phrase for something that is not a node ("a list").
Link = int | str | None


class NodeTable(NamedTuple):
    """Each node once, as a row: its value, and then its links.

    The links are `left` and `right`, or `next`, or the neighbors. If the call was given a graph,
    the table of a returned graph starts with the given nodes, in order, as they are after the call.
    """

    root: Link
    rows: Sequence[Sequence[Any]]


class InvalidStructure(Exception):
    """Stands for returned nodes that are wrong whatever their values are. It equals nothing."""

    def __init__(self, summary: str, problem: str, data: list[Any] | None = None) -> None:
        super().__init__(summary, problem, data)
        self.summary = summary  # a noun phrase, shown in place of the value
        self.problem = problem  # a sentence
        self.data = data  # the plain data, if the nodes have any

    @property
    def involves_the_original(self) -> bool:
        """Whether a copy of a graph has an original node, or the original was changed."""
        return self.summary in (_SHARED, _CHANGED)

    @property
    def repeats_a_node(self) -> bool:
        return _REPEATED in self.summary

    def __repr__(self) -> str:
        return f"<{self.summary}>"


def to_table(kind: str, data: Sequence[Any]) -> NodeTable:
    """Return the nodes that plain data stands for. Raises ValueError, with a sentence, if none."""
    if kind == "tree":
        rows = _tree_rows(data)
    elif kind == "linked list":
        rows = [[value, at if at < len(data) else None] for at, value in enumerate(data, 1)]
    else:
        rows = _graph_rows(data)
    return NodeTable(0 if rows else None, rows)


def from_table(
    kind: str, table: NodeTable, original: Sequence[Sequence[int]] = ()
) -> list[Any] | InvalidStructure:
    """Return the plain data for the nodes. A graph must be a deep copy of any `original`."""
    try:
        reached = _reached_rows(kind, table)
        if kind == "graph node":
            return _adjacency_list(table, reached, original)
        _require_finite(kind, table, reached)
    except InvalidStructure as invalid:
        return invalid.with_traceback(None)
    return level_order(table) if kind == "tree" else [table.rows[at][0] for at in reached]


def level_order(table: NodeTable) -> list[Any]:
    """Return the plain data for a tree that is known to be valid, with no trailing None."""
    values: list[Any] = []
    length = 0  # up to the last node
    queue: deque[Any] = deque([table.root])
    while queue:
        at = queue.popleft()
        if at is None:
            values.append(None)
        else:
            value, *children = table.rows[at]
            values.append(value)
            queue.extend(children)
            length = len(values)
    return values[:length]


def _tree_rows(values: Sequence[Any]) -> list[list[Any]]:
    rows: list[list[Any]] = []
    for position, value in enumerate(values):
        if value is None:
            continue
        if position:
            parent, side = divmod(position - 1, 2)
            if parent >= len(rows):
                raise ValueError(f"The value {value!r} at index {position} has no parent.")
            rows[parent][1 + side] = len(rows)
        rows.append([value, None, None])
    return rows


def _graph_rows(adjacency: Sequence[Sequence[int]]) -> list[list[Any]]:
    for value, neighbors in enumerate(adjacency, 1):
        for neighbor in neighbors:
            if not 1 <= neighbor <= len(adjacency):
                raise ValueError(
                    f"Node {value} has the neighbor {neighbor}, "
                    f"but the nodes are numbered from 1 to {len(adjacency)}."
                )
    return [[value, *(other - 1 for other in row)] for value, row in enumerate(adjacency, 1)]


def _reached_rows(kind: str, table: NodeTable) -> list[int]:
    """Return the rows that the root leads to, in BFS order, and check that all are nodes."""
    node_class = NODE_CLASSES[kind]
    if isinstance(table.root, str):
        raise InvalidStructure(
            table.root, f"Your code returned {table.root}, not a `{node_class}`."
        )
    reached = [] if table.root is None else [table.root]
    seen = set(reached)
    for at in reached:
        value, *links = table.rows[at]
        for link in links:
            if isinstance(link, str) or (link is None and kind == "graph node"):
                raise InvalidStructure(
                    f"a `{node_class}` with an invalid link",
                    f"The node with the value {_shown(value)} links to {link or 'a null value'}, "
                    f"not to a `{node_class}`.",
                )
            if link is not None and link not in seen:
                seen.add(link)
                reached.append(link)
    return reached


def _require_finite(kind: str, table: NodeTable, reached: list[int]) -> None:
    """Reject a cycle. A subtree may be used twice, as on LeetCode, unless the tree gets huge."""
    sizes: dict[int, int] = {}  # of each subtree whose DFS has finished
    on_path: set[int] = set()
    stack = reached[:1]
    while stack:
        at = stack[-1]
        on_path.add(at)
        children = [link for link in table.rows[at][1:] if link is not None]
        child = next((child for child in children if child not in sizes), None)
        if child is None:
            sizes[at] = 1 + sum(sizes[child] for child in children)
            on_path.remove(stack.pop())
            if sizes[at] > max(_MAX_TREE_NODES, len(reached)):
                problem = "Your tree uses the same nodes in many places, and is far too large."
                raise InvalidStructure("a huge tree", problem)
        elif child in on_path:
            source, target = _shown(table.rows[at][0]), _shown(table.rows[child][0])
            back_to = "itself" if child == at else f"the node with the value {target}"
            raise InvalidStructure(
                f"a {kind} with a cycle",
                f"Your {kind} has a cycle: the node with the value {source} links back to "
                f"{back_to}.",
            )
        else:
            stack.append(child)


def _adjacency_list(
    table: NodeTable, reached: list[int], original: Sequence[Sequence[int]]
) -> list[Any]:
    rows = table.rows
    values, highest = [rows[at][0] for at in reached], len(original) or len(reached)
    wrong_values = [own for own in values if type(own) is not int or not 1 <= own <= highest]
    data = None
    if not wrong_values:  # of several nodes with one value, the first is shown
        neighbors = {rows[at][0]: [rows[link][0] for link in rows[at][1:]] for at in reached[::-1]}
        data = [neighbors.get(value, []) for value in range(1, max(neighbors, default=0) + 1)]
    if problem := _shared_node(table, reached, len(original)):
        raise InvalidStructure(_SHARED, problem, data)
    if problem := _changed_node(table, original):
        raise InvalidStructure(_CHANGED, problem, data)
    if wrong_values:
        raise InvalidStructure(
            "a graph with a wrong value",
            f"Your graph has a node with the value {_shown(wrong_values[0])}, "
            f"but the nodes are numbered from 1 to {highest}.",
        )
    for value, count in Counter(values).items():
        if count > 1:
            problem = f"Your graph has {count} different nodes with the value {value}, not one."
            raise InvalidStructure(f"a graph with {count} {_REPEATED} {value}", problem, data)
    if values and values[0] != 1:
        problem = f"Your code returned node {values[0]}, but should return node 1."
        raise InvalidStructure(f"node {values[0]} of a graph", problem, data)
    return data or []


def _shared_node(table: NodeTable, reached: list[int], original_size: int) -> str:
    """Return a sentence on the first original node that the copy leads to, or ""."""
    if reached and reached[0] < original_size:
        return f"Your code returned the original node {reached[0] + 1}, not a copy of it."
    for at in reached:
        value, *links = table.rows[at]
        for link in links:
            if link < original_size:
                return (
                    f"Your copy of node {_shown(value)} has the original node {link + 1} "
                    "as a neighbor, not a copy of it."
                )
    return ""


def _changed_node(table: NodeTable, original: Sequence[Sequence[int]]) -> str:
    """Return a sentence on the first original node that the call changed, or ""."""
    for (value, *links), (given, *given_links) in zip(table.rows, _graph_rows(original)):
        if value != given:
            return f"Your code changed the value of the original node {given} to {_shown(value)}."
        if Counter(links) != Counter(given_links):
            return f"Your code changed the neighbors of the original node {given}."
    return ""


def _shown(value: Any) -> str:
    return clip(repr(value), 40)
