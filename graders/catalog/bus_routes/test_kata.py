"""What the tests check bus_routes against."""

from itertools import combinations

import networkx as nx
import pytest

from graders.catalog.bus_routes.kata import KATA
from tests.catalog.cross_check import CrossCheck
from tests.catalog.shortcuts import heap_by_state_fails
from tests.diagnosis.matrix.bugs import UNSEEN
from tests.diagnosis.matrix.plain import SEARCH, PlainSolution
from tests.second_opinion import min_steps


def solve(routes, source, target):
    graph = nx.Graph(pair for route in routes for pair in combinations(route, 2))
    return 0 if source == target else min_steps(graph, source, target.__eq__)


def draw(rng):
    stops = range(rng.randint(4, 14))
    routes = [rng.sample(stops, rng.randint(1, 4)) for _ in range(rng.randint(1, 8))]
    return routes, *rng.choices(stops, k=2)


PLAIN = PlainSolution(
    "routes, source, target",
    """groups = defaultdict(list)
for bus, route in enumerate(routes):
    for stop in route:
        groups[stop].append(bus)
starts, is_goal = [source], target.__eq__
def neighbors(at):
    for bus in groups[at]:
        yield from routes[bus]
        routes[bus] = []
"""
    + SEARCH,
    bugs={
        "no-visited": [
            (UNSEEN, "if True:"),
            ("seen.add(other)", "pass"),
            ("routes[bus] = []", "pass"),
        ],
        "all-pairs": [
            (
                "for bus in groups[at]:",
                "for bus in range(len(routes)):\n    if at not in routes[bus]:\n        continue",
            )
        ],
        "bucket-not-cleared": [("routes[bus] = []", "pass")],
    },
)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={
        "[[1,1]], 1, 2": "no duplicates, but 1 appears",
        "[[1]], 1, -2": "target must be from 0 to 999,999",
    },
    caps={"depth": 499},
    plain=PLAIN,
    is_slow_to_grade=True,
)


@pytest.mark.parametrize("sign", [1, -1], ids=["ascending", "descending"])
def test_a_heap_ordered_by_state_takes_exponential_time(sign):
    assert heap_by_state_fails(KATA, sign)
