"""What the tests check course_schedule_ii against."""

from itertools import permutations

import networkx as nx
import pytest

from graders.catalog.course_schedule_ii.kata import KATA
from tests.catalog.cross_check import CrossCheck
from tests.catalog.edge_graphs import random_edges, requirements


def solve(count, prerequisites):
    graph = requirements(count, prerequisites)
    return list(nx.topological_sort(graph)) if nx.is_directed_acyclic_graph(graph) else []


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=lambda rng: random_edges(rng, is_directed=True),
    illegal_inputs={"2, [[1,1]]": "join a course to itself"},
)


def test_exactly_the_valid_orders_are_accepted():
    args = 5, [[1, 0], [2, 0], [3, 1], [3, 2]]
    test = KATA.solved_input(args)
    accepted = {o for o in permutations(range(5)) if KATA.answer.failure_reason(test, o) is None}
    assert accepted == set(map(tuple, nx.all_topological_sorts(requirements(*args))))


@pytest.mark.parametrize(
    ("pairs", "order", "reason"),
    [
        ([[1, 0], [2, 1]], [0, 2, 1], "prerequisite [2, 1]: course 1 must come before course 2"),
        ([[1, 0]], [0, 1], "2 is missing"),
        ([[1, 0]], [0, 1, 1], "course 1 twice"),
        ([[1, 0]], [0, 1, 3], "no course 3"),
        ([[1, 0]], [], "means that no order is valid"),
        ([[1, 2], [2, 1]], [0], "cycle 1 → 2 → 1"),
    ],
)
def test_a_wrong_order_is_explained(pairs, order, reason):
    assert reason in KATA.answer.failure_reason(KATA.solved_input((3, pairs)), order)
