"""An input that is one binary tree, written as LeetCode's level-order list."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from random import Random
from typing import Any

from graders.graphs.graph import Graph
from graders.inputs.base import Args, GraphOf, InputType, StateEncoding
from graders.inputs.limits import Violations, check_number, check_numbers
from graders.linked import NodeTable, level_order, to_table

Tree = list[int | None]
Rows = Sequence[Sequence[Any]]  # each node in level order: its value, and its children's rows

_LEFT, _RIGHT = 1, 2  # positions in a row
_FEW_NODES = 30  # up to here, shrinking tries to simplify each value alone
# Above 1 on average, gaps make a tree deep and narrow. Below 1, they make it bushy.
_GAP_CHOICES = ((0, 0, 0, 1), (0, 0, 1, 2), (0, 1, 2), (0, 1, 2, 3))


class Trees(InputType):
    example = "[1,2,3,null,4]"
    noun = "node"

    def __init__(self, most_nodes: int, highest_value: int) -> None:
        self.sizes = range(most_nodes + 1)
        self.values = range(-highest_value, highest_value + 1)

    def graph(self, args: Args) -> Graph:
        """Return the graph whose states are the nodes' positions in level order."""
        rows, values = rows_of(args[0]), values_of(args[0])

        def label(node: int) -> str:
            is_repeated = values.count(values[node]) > 1
            return f"{values[node]} (node {node + 1})" if is_repeated else str(values[node])

        return Graph(
            [0] if rows else [],
            lambda node: [child for child in rows[node][1:] if child is not None],
            None,
            label,
            places=range(len(rows)),
            is_traversal=True,
            is_directed=True,
            tree=rows,
        )

    def state_encodings(self, args: Args) -> Sequence[StateEncoding]:
        """A trace knows a node by its value alone, so it cannot follow a tree that repeats one."""
        values = values_of(args[0])
        nodes = {value: node for node, value in enumerate(values)}
        return [StateEncoding((int,), nodes.get)] if len(nodes) == len(values) else []

    def violations(self, args: Args) -> Violations:
        values = values_of(args[0])
        yield from check_number("The number of nodes", len(values), self.sizes)
        yield from check_numbers("Each value", values, self.values)

    def weight(self, args: Args) -> int:
        """Prefer fewer nodes, and then the values 1, 2, 3 and so on, which tell the nodes apart."""
        values = values_of(args[0])
        unusual = (value for number, value in enumerate(values, 1) if value != number)
        return 20 * len(values) + len(args[0]) + sum(len(str(value)) for value in unusual)

    def shrink_candidates(self, args: Args, graph_of: GraphOf) -> Iterator[Args]:
        return ((tree,) for tree in _simpler(args[0]))

    def draw(self, rng: Random, size: int) -> Args:
        """Return a tree of a random shape, whose values are mostly distinct, or mostly repeated."""
        size = min(size, self.sizes[-1])
        values = rng.choices(rng.choice((self.values, self.values, range(-1, 2))), k=size)
        return (from_gaps(values, rng.choices(rng.choice(_GAP_CHOICES), k=size)),)


def rows_of(tree: Tree) -> Rows:
    return to_table("tree", tree).rows


def tree_of(rows: Rows, root: int | None = 0) -> Tree:
    """Return the subtree under this row. The rows may be in any order."""
    return level_order(NodeTable(root if rows else None, rows))


def values_of(tree: Tree) -> list[int]:
    return [value for value in tree if value is not None]


def from_gaps(values: Sequence[int], gaps: Iterable[int]) -> Tree:
    """Return a tree of these values, with a gap of missing children before each but the root.

    A gap is cut short where the value would otherwise have no parent.
    """
    tree: Tree = [*values[:1]]
    for nodes, value, gap in zip(count(1), values[1:], gaps):
        tree += [None] * min(gap, _widest_gap(tree, nodes))
        tree.append(value)
    return tree


def every_shape(most_nodes: int) -> Iterator[Tree]:
    """Yield the trees of every shape, the smallest first, with the values 1, 2, 3 and so on."""
    yield []
    trees: list[Tree] = [[1]]
    for nodes in range(1, most_nodes + 1):
        yield from trees
        trees = [
            [*tree, *[None] * gap, nodes + 1]
            for tree in trees
            for gap in range(_widest_gap(tree, nodes) + 1)
        ]


def search_tree(values: Sequence[int]) -> Tree:
    """Return the binary search tree that results from inserting the distinct values in order."""
    rows: list[list[Any]] = [[value, None, None] for value in dict.fromkeys(values)]
    for node, (value, _, _) in enumerate(rows[1:], 1):
        parent = rows[0]
        while child := parent[side := _LEFT if value < parent[0] else _RIGHT]:
            parent = rows[child]
        parent[side] = node
    return tree_of(rows)


def symmetric_tree(value: int, left: Tree) -> Tree:
    """Return the tree whose root has this left subtree, and its mirror image on the right."""
    rows = rows_of(left)
    size = len(rows)
    mirrored = [[own, *(child and child + size for child in links[::-1])] for own, *links in rows]
    return tree_of([*rows, *mirrored, [value, 0, size]], 2 * size) if rows else [value]


def smaller_trees(tree: Tree) -> Iterator[Tree]:
    """Yield the tree with one subtree removed, or replaced by one of its own two subtrees."""
    rows = rows_of(tree)
    for root in dict.fromkeys([None, *rows[0][1:]]) if rows else ():
        yield tree_of(rows, root)
    for parent in range(len(rows)):
        yield from _pruned(rows, parent)


def _widest_gap(tree: Tree, nodes: int) -> int:
    """Return the gap after which the next value is the right child of the last node."""
    return 2 * nodes - len(tree)


def _simpler(tree: Tree) -> Iterator[Tree]:
    rows, values = rows_of(tree), values_of(tree)
    yield []
    for top in (tree[: len(tree) // 2], tree[: len(tree) * 3 // 4]):
        yield tree_of(rows_of(top))
    yield _with_values(tree, count(1))
    yield from (tree_of(rows, root) for root in range(1, len(rows)))
    for parent, row in enumerate(rows):
        yield from _pruned(rows, parent)
        yield tree_of([*rows[:parent], [row[0], row[_RIGHT], row[_LEFT]], *rows[parent + 1 :]])
    for at in range(len(values)) if len(values) <= _FEW_NODES else ():
        for value in (at + 1, 0, 1, -1):
            yield _with_values(tree, iter([*values[:at], value, *values[at + 1 :]]))


def _pruned(rows: Rows, parent: int) -> Iterator[Tree]:
    """Yield the tree without each child's subtree, and with only that child removed."""
    row = rows[parent]
    for side in (_LEFT, _RIGHT):
        if row[side] is not None:
            for replacement in dict.fromkeys([None, *rows[row[side]][1:]]):
                changed = [*row[:side], replacement, *row[side + 1 :]]
                yield tree_of([*rows[:parent], changed, *rows[parent + 1 :]])


def _with_values(tree: Tree, values: Iterator[int]) -> Tree:
    return [None if old is None else next(values) for old in tree]
