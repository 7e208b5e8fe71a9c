"""What the tests check jump_game against."""

import networkx as nx
import pytest

from graders.catalog.jump_game.kata import KATA
from tests.catalog.cross_check import CrossCheck
from tests.catalog.shortcuts import heap_by_state_fails
from tests.diagnosis.matrix.bugs import UNSEEN
from tests.diagnosis.matrix.plain import SEARCH, PlainSolution
from tests.second_opinion import graph_of


def solve(arr):
    graph = graph_of(range(len(arr)), lambda a, b: abs(a - b) == 1 or arr[a] == arr[b])
    return nx.shortest_path_length(graph, 0, len(arr) - 1)


def draw(rng):
    return (rng.choices(range(rng.randint(1, 25)), k=rng.randint(1, 25)),)


PLAIN = PlainSolution(
    "arr",
    """groups = defaultdict(list)
for index, value in enumerate(arr):
    groups[value].append(index)
starts, is_goal = [0], (len(arr) - 1).__eq__
def neighbors(at):
    yield from groups[arr[at]]
    groups[arr[at]] = []
    for near in MOVES:
        if 0 <= near < len(arr):
            yield near
"""
    + SEARCH,
    slots={"MOVES": "[at + 1, at - 1]"},
    bugs={
        "move-gap": [(", at - 1", "")],
        "bad-bounds": [("0 <= near", "0 < near + 2")],
        "no-visited": [
            (UNSEEN, "if True:"),
            ("seen.add(other)", "pass"),
            ("groups[arr[at]] = []", "pass"),
        ],
        "all-pairs": [
            (
                "yield from groups[arr[at]]",
                "for near, value in enumerate(arr):\n    if value == arr[at]:\n        yield near",
            )
        ],
        "bucket-not-cleared": [("groups[arr[at]] = []", "pass")],
    },
)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={"[100000001]": "100,000,000, but is 100,000,001"},
    caps={"depth": 49_998},
    plain=PLAIN,
    is_slow_to_grade=True,
)


@pytest.mark.parametrize("sign", [1, -1], ids=["ascending", "descending"])
def test_a_heap_ordered_by_state_takes_exponential_time(sign):
    assert heap_by_state_fails(KATA, sign)
