"""Linked structures as plain data and as tables of nodes."""

import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from graders.linked import NodeTable, from_table, to_table
from tests.kit import seeded

PAIR = [[2], [1]]
PAIR_ROWS = [[1, 1], [2, 0]]

trees = st.recursive(st.none(), lambda inner: st.tuples(st.integers(-2, 2), inner, inner))


def level_order(tree):
    values, level = [], [tree]
    while level:
        values += [node and node[0] for node in level]
        level = [child for node in level if node for child in node[1:]]
    while values and values[-1] is None:
        values.pop()
    return values


def nested(rows, at):
    return None if at is None else (rows[at][0], *(nested(rows, link) for link in rows[at][1:]))


@seeded
@given(trees)
def test_a_tree_survives_both_conversions(tree):
    table = to_table("tree", level_order(tree))
    assert nested(table.rows, table.root) == tree
    assert from_table("tree", table) == level_order(tree)


@pytest.mark.parametrize(
    ("kind", "data"),
    [("tree", [0, *[None, 7] * 5_000]), ("linked list", [*range(5_000)]), ("graph node", PAIR)],
    ids=["tree", "list", "graph"],
)
def test_depth_needs_no_recursion(kind, data):
    assert from_table(kind, to_table(kind, data)) == data


def test_a_subtree_may_be_used_twice_as_on_leetcode():
    assert from_table("tree", NodeTable(0, [[1, 1, 1], [2, None, None]])) == [1, 2, 2]


@pytest.mark.parametrize(
    ("kind", "rows", "problem"),
    [
        ("tree", [[1, None, 1], [2, 0, None]], "value 2 links back to the node with the value 1"),
        ("linked list", [[1, 1], [2, 1]], "value 2 links back to itself"),
        ("linked list", [[1, "a list"]], "links to a list, not to a `ListNode`"),
        ("tree", [[0, at, at] for at in range(1, 60)] + [[0, None, None]], "far too large"),
    ],
)
def test_nodes_that_have_no_plain_data(kind, rows, problem):
    invalid = pickle.loads(pickle.dumps(from_table(kind, NodeTable(0, rows))))
    assert problem in invalid.problem


@pytest.mark.parametrize(
    ("root", "rows", "problem"),
    [
        (0, PAIR_ROWS, "returned the original node 1"),
        (2, [*PAIR_ROWS, [1, 1]], "copy of node 1 has the original node 2 as a neighbor"),
        (2, [*PAIR_ROWS, [1, 3], [2, 4], [1]], "2 different nodes with the value 1"),
        (2, [*PAIR_ROWS, [1, 3], [0, 2]], "a node with the value 0"),
        (2, [*PAIR_ROWS, [1, None]], "links to a null value"),
        (3, [*PAIR_ROWS, [1, 3], [2, 2]], "returned node 2"),
        (2, [[1], [2, 0], [1, 3], [2, 2]], "changed the neighbors of the original node 1"),
        (2, [[1, 1], [-2, 0], [1, 3], [2, 2]], "value of the original node 2 to -2"),
    ],
)
def test_a_graph_that_is_no_deep_copy(root, rows, problem):
    assert problem in from_table("graph node", NodeTable(root, rows), PAIR).problem
