"""The node classes that LeetCode predefines, and functions that build them from its notation.

A failing input is shown as a call of these functions, so a learner may import them.
"""

from collections.abc import Callable, Sequence
from typing import Any

from graders.linked import to_table


class _BaseNode:
    val: Any

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.val!r})"


class TreeNode(_BaseNode):
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val = val
        self.left = left
        self.right = right


class ListNode(_BaseNode):
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val = val
        self.next = next


class Node(_BaseNode):
    def __init__(self, val: Any = 0, neighbors: Any = None) -> None:
        self.val = val
        self.neighbors = neighbors if neighbors is not None else []


# By the name of the linked `Type`: its class, and the attributes that hold its links.
CLASSES: dict[str, type] = {"tree": TreeNode, "linked list": ListNode, "graph node": Node}
LINKS = {"tree": ("left", "right"), "linked list": ("next",), "graph node": ("neighbors",)}


def build_nodes(kind: str, data: Sequence[Any], make: Callable[[Any], Any]) -> list[Any]:
    """Return the linked nodes for plain data, with the root first."""
    rows = to_table(kind, data).rows
    nodes = [make(row[0]) for row in rows]
    for node, (_, *links) in zip(nodes, rows):
        linked = [None if link is None else nodes[link] for link in links]
        if kind == "graph node":
            node.neighbors = linked
        else:
            for attribute, target in zip(LINKS[kind], linked):
                setattr(node, attribute, target)
    return nodes


def can_stand_in(own_class: Any, kind: str) -> bool:
    """Return whether a class of the learner's works as LeetCode's class of the same name does."""
    try:
        node = own_class(0)
        has_links = all(hasattr(node, attribute) for attribute in LINKS[kind])
        return bool(has_links and node.val == 0 and len({node, own_class(0)}) == 2)
    except Exception:
        return False


def tree_from(level_order: Sequence[Any]) -> Any:
    """Return the root of a tree, given its values level by level with None for a missing child."""
    return next(iter(build_nodes("tree", level_order, TreeNode)), None)


def linked_list_from(values: Sequence[Any]) -> Any:
    """Return the head of a linked list with these values."""
    return next(iter(build_nodes("linked list", values, ListNode)), None)


def graph_from(adjacency_list: Sequence[Sequence[int]]) -> Any:
    """Return node 1 of a graph. Row i lists the neighbors of the node with the value i + 1."""
    return next(iter(build_nodes("graph node", adjacency_list, Node)), None)


BUILDERS = {"tree": tree_from, "linked list": linked_list_from, "graph node": graph_from}
