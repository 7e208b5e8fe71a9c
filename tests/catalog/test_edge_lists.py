"""The edge-list input type, its pictures, and the traps of the katas on whole graphs."""

import re
from functools import cache
from itertools import islice, pairwise
from random import Random

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from graders.catalog import find_kata
from graders.catalog.typed.reading import parse_input
from graders.diagnosis.picture import draw
from graders.grading.shrink import shrink
from graders.graphs.traversal import find_cycle, traversal
from graders.inputs import edge_shapes
from graders.report import graph_layout
from graders.terminal.adjacency import adjacency_lines
from tests.catalog.edge_graphs import random_edges, undirected
from tests.kit import seeded

TRIANGLE = 4, [[0, 1], [1, 2], [2, 0]]
A, B = "a@x.io", "b@x.io"
TRAPS = [
    ("number_of_provinces", ([[1, 0, 1], [0, 1, 0], [1, 0, 1]],), 2),
    ("number_of_provinces", ([[1, 0, 1], [0, 1, 1], [1, 1, 1]],), 1),
    ("connected_components", (2, [[1, 0]]), 1),
    ("connected_components", TRIANGLE, 2),
    ("valid_tree", TRIANGLE, False),
    ("valid_tree", (2, []), False),
    ("accounts_merge", ([["A", A], ["A", B], ["A", A, B]],), [["A", A, B]]),
    ("accounts_merge", ([["A", A], ["A", B]],), [["A", B], ["A", A]]),
    ("course_schedule", (3, [[0, 1], [1, 0], [0, 2]]), False),
    ("course_schedule", (3, [[0, 1], [0, 2], [1, 2]]), True),
    ("course_schedule_ii", (3, [[1, 0], [2, 0], [1, 2]]), [0, 2, 1]),
    ("course_schedule_ii", (4, [[0, 1], [1, 2], [2, 3], [3, 1]]), []),
    ("alien_dictionary", (["abc", "ab"],), ""),
    ("alien_dictionary", (["zazb"],), "bza"),
]


@cache
def small_tests(name):
    kata = find_kata(name)
    cases = [case for case in kata.all_cases() if not case.large_limit]
    return [test for case in cases for test in kata.solved_inputs(case, 0)]


@pytest.mark.parametrize(("name", "args", "answer"), TRAPS)
def test_a_trap_is_among_the_hidden_tests(name, args, answer):
    test = next(test for test in small_tests(name) if test.args == args)
    assert find_kata(name).answer.failure_reason(test, answer) is None


@pytest.mark.parametrize("name", sorted({name for name, *_ in TRAPS}))
@settings(seeded, max_examples=8)
@given(seed=st.integers(0, 10**6))
def test_any_input_shrinks_to_a_tiny_one(name, seed):
    kata, rng = find_kata(name), Random(seed)
    args = next(filter(None, (kata.inputs.draw(rng, 12) for _ in range(20))))
    smallest = shrink(kata, args, lambda _: True)
    assert kata.inputs.is_legal(smallest) and len(repr(smallest)) <= len("([['A', 'a@x.io']],)")


def test_a_long_cycle_shrinks_to_a_triangle():
    kata = find_kata("valid_tree")
    args = kata.inputs.from_pairs(40, edge_shapes.shuffled(Random(0), 40, edge_shapes.cycle(30)))
    size, edges = shrink(kata, args, lambda args: bool(nx.cycle_basis(undirected(*args))))
    assert size == len(edges) == 3


@seeded
@given(seed=st.integers(0, 10**6), is_directed=st.booleans())
def test_a_cycle_is_found_exactly_if_there_is_one(seed, is_directed):
    count, edges = random_edges(Random(seed), is_directed)
    cycle = find_cycle(traversal(range(count), edges, is_directed=is_directed, legend=""))
    graph = (nx.DiGraph if is_directed else nx.Graph)(edges)
    assert bool(cycle) == any(islice(nx.simple_cycles(graph), 1))
    assert cycle[:1] == cycle[-1:] and all(graph.has_edge(*pair) for pair in pairwise(cycle))


def test_a_typed_graph_may_have_no_edges():
    kata = find_kata("connected_components")
    assert parse_input(kata, "3, []") == (3, []) and not kata.inputs.is_legal((3, []))


def test_a_directed_graph_is_drawn_with_every_arrow_and_no_levels():
    graph = find_kata("course_schedule").graph((4, [[1, 0], [0, 1], [2, 1], [2, 2]]))
    picture = draw(graph, graph.shortest_path(), None)
    lines = [line.plain for line in adjacency_lines(picture, 80)]
    assert lines[:-1] == ["0 → 1", "1 → 0, 2", "2 → 2", "3"]
    drawing = graph_layout.draw(picture)
    assert len({link.path for link in drawing.edges if link.is_one_way}) == 4
    assert not drawing.captions and not picture.path


def test_the_arrow_that_closes_a_long_cycle_passes_above_the_nodes():
    kata = find_kata("course_schedule")
    graph = kata.graph(kata.inputs.from_pairs(4, edge_shapes.cycle(4)))
    drawing = graph_layout.draw(draw(graph, [], None))
    [height] = [found for link in drawing.edges for found in re.findall(r"(\d+)H", link.path)]
    assert int(height) < min(node.y for node in drawing.nodes) - drawing.node_height / 2
