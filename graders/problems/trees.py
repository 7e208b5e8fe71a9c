"""Converts between a binary tree's level-order list and nodes that are easy to edit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

LevelOrder = list[int | None]


@dataclass(eq=False)
class Node:
    value: int
    children: list["Node | None"] = field(default_factory=lambda: [None, None])


def nodes_of(values: Sequence[int | None]) -> list[Node]:
    """Return a tree's nodes in level order, root first. Raise ValueError if one has no parent."""
    nodes: list[Node] = []
    for position, value in enumerate(values):
        if value is None:
            continue
        node, (parent, side) = Node(value), divmod(position - 1, 2)
        if parent >= len(nodes):
            raise ValueError(f"the node {value} has no parent")
        if position:
            nodes[parent].children[side] = node
        nodes.append(node)
    return nodes


def level_order(root: Node | None) -> LevelOrder:
    queue = [root]
    for node in queue:
        queue += node.children if node else ()
    while queue and queue[-1] is None:
        queue.pop()
    return [node.value if node else None for node in queue]


def search_tree(values: Sequence[int]) -> LevelOrder:
    """Return the binary search tree that results from inserting the distinct values in order."""
    nodes = [Node(value) for value in dict.fromkeys(values)]
    for node in nodes[1:]:
        parent = nodes[0]
        while child := parent.children[node.value > parent.value]:
            parent = child
        parent.children[node.value > parent.value] = node
    return level_order(nodes[0] if nodes else None)


def mirrored(values: Sequence[int | None]) -> Node | None:
    """Return the root of the tree's mirror image."""
    nodes = nodes_of(values)
    for node in nodes:
        node.children.reverse()
    return nodes[0] if nodes else None


def smaller_trees(values: Sequence[int | None]) -> Iterator[LevelOrder]:
    """Yield the tree with one subtree removed, or replaced by one of its own two subtrees."""
    nodes = nodes_of(values)
    if not nodes:
        return
    yield from map(level_order, dict.fromkeys([None, *nodes[0].children]))
    for node in nodes:
        for side, child in enumerate(node.children):
            for replacement in dict.fromkeys([None, *child.children]) if child else ():
                node.children[side] = replacement
                yield level_order(nodes[0])
            node.children[side] = child
