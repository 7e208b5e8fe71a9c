"""The traps, the shrinking and the pictures of the katas on trees, copies and weighted graphs."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from graders.catalog import find_kata
from graders.catalog.base.tree_levels import levels
from graders.diagnosis.picture import draw_input
from graders.grading.shrink import shrink
from graders.inputs.trees import every_shape, from_gaps
from graders.linked import from_table, to_table
from graders.report import graph_layout
from graders.terminal.tree import tree_lines
from tests.catalog.binary_trees import values_by_depth
from tests.kit import seeded

ONE_PRICE = 4, [[0, 1, 1], [1, 2, 1], [0, 2, 3], [2, 3, 1]], 0, 3, 1
TRAPS = {
    "copies a node twice": ("clone_graph", ([[2], [1]],), [[2], [1]]),
    "no graph": ("clone_graph", ([],), []),
    "the source has no link": ("network_delay", ([[1, 2, 1]], 3, 3), -1),
    "first arrival wins": ("network_delay", ([[1, 2, 5], [1, 3, 1], [3, 2, 1]], 3, 1), 2),
    "one price per city": ("cheapest_flights", ONE_PRICE, 4),
    "relaxes in place": ("cheapest_flights", (3, [[0, 1, 1], [1, 2, 1]], 0, 2, 0), -1),
    "assumes full levels": ("level_order", ([1, None, 2, 3],), [[1], [2], [3]]),
    "a deeper left side": ("right_side_view", ([1, 2, 3, 4],), [1, 3, 4]),
    "zero is missing": ("right_side_view", ([0],), [0]),
}


@pytest.mark.parametrize(("name", "args", "answer"), TRAPS.values(), ids=TRAPS)
def test_a_trap_is_a_hidden_test(name, args, answer):
    kata = find_kata(name)
    tests = (test for case in kata.cases() for test in kata.solved_inputs(case, 0))
    assert next(test for test in tests if test.args == args).expected == answer


def test_every_shape_is_listed_once():
    trees = list(map(tuple, every_shape(5)))
    assert len(trees) == len(set(trees)) == 1 + 1 + 2 + 5 + 14 + 42  # the Catalan numbers


@seeded
@given(st.lists(st.integers(0, 5), max_size=20))
def test_any_gaps_make_a_tree_with_the_right_levels(gaps):
    tree = from_gaps(range(len(gaps) + 1), gaps)
    assert from_table("tree", to_table("tree", tree)) == tree
    assert levels(tree) == values_by_depth(tree)


def test_a_tree_shrinks_to_a_few_numbered_nodes():
    kata = find_kata("level_order")
    large = kata.inputs.draw(Random(0), 60)
    assert shrink(kata, large, lambda args: any(level[1:] for level in levels(*args))) == (
        [1, 2, 3],
    )


def test_a_linked_graph_stays_connected_as_it_shrinks():
    kata = find_kata("clone_graph")
    ring = kata.inputs.from_pairs(9, [(node, (node + 1) % 9) for node in range(9)])
    [rows] = shrink(kata, ring, lambda args: sum(map(len, args[0])) >= 2 * len(args[0]) > 0)
    assert list(map(sorted, rows)) == [[2, 3], [1, 3], [1, 2]]


def test_a_tree_is_drawn_with_left_and_right_apart():
    picture = draw_input(find_kata("level_order").graph(([7, -20, 7, None, 4, 7],)), [], None)
    assert [line.plain for line in tree_lines(picture, 80)] == [
        " ┌────7───┐",
        "-20─┐   ┌─7",
        "    4   7",
    ]
    assert not list(tree_lines(picture, 8))
    root, left, right, *_ = graph_layout.draw(picture).nodes
    assert left.x < root.x < right.x and root.y < left.y == right.y


def test_flights_are_drawn_between_cities_and_not_between_states():
    kata = find_kata("cheapest_flights")
    test = kata.solved_input(ONE_PRICE)
    picture = draw_input(test.graph, kata.answer.correct_path(test), None)
    assert (picture.path, len(picture.edges)) == (("0", "2", "3"), 4)


@pytest.mark.parametrize(
    ("name", "args", "actual", "reason"),
    [
        ("cheapest_flights", ONE_PRICE, 3, "0 → 1 → 2 → 3 costs 3, but has 2 stops, and k is 1"),
        ("cheapest_flights", (2, [], 0, 1, 1), 0, "No trip from city 0 to city 1"),
        ("network_delay", ([[1, 2, 5], [1, 3, 1]], 3, 1), 6, "signal is 2, at time 5"),
        ("network_delay", ([[1, 2, 5]], 3, 1), 5, "No path leads from node 1 to node 3"),
        ("level_order", ([1, 2, 3],), [(1,), (3, 2)], "Level 1 should give [2, 3]"),
        ("right_side_view", ([1, 2],), [1], "The tree has 2 levels, but your answer has 1 item"),
    ],
)
def test_a_wrong_answer_is_explained(name, args, actual, reason):
    kata = find_kata(name)
    assert reason in kata.answer.failure_reason(kata.solved_input(args), actual)
