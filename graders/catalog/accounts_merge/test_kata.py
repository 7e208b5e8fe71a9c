"""What the tests check accounts_merge against."""

from itertools import combinations

import networkx as nx
import pytest

from graders.catalog.accounts_merge.kata import KATA
from tests.catalog.cross_check import CrossCheck
from tests.catalog.edge_graphs import undirected


def solve(accounts):
    pairs = combinations(range(len(accounts)), 2)
    links = [(i, j) for i, j in pairs if set(accounts[i][1:]) & set(accounts[j][1:])]
    return [
        [accounts[min(group)][0], *sorted({address for i in group for address in accounts[i][1:]})]
        for group in nx.connected_components(undirected(len(accounts), links))
    ]


def draw(rng):
    names = rng.choices("AB", k=rng.randint(1, 8))
    return (
        [
            [name, *(f"{rng.randrange(12)}@{name}.io" for _ in range(rng.randint(1, 3)))]
            for name in names
        ],
    )


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={
        '[["A"]]': "a name and 1 to 9 addresses",
        '[["A","a"]]': "must look like a@x.io",
        '[["a@x.io","b@x.io"]]': "English letters",
        '[["A","a@x.io"],["B","a@x.io"]]': "must have the same name",
    },
)


@pytest.mark.parametrize(
    ("accounts", "reason"),
    [
        ([["A", "a@x", "b@x", "c@x"]], "belong to different people"),
        ([["A", "a@x"], ["A", "b@x"], ["A", "c@x"]], "but not merged"),
        ([["A", "b@x", "a@x"], ["A", "c@x"]], "must be sorted"),
        ([["A", "a@x", "b@x", "b@x"], ["A", "c@x"]], "more than once"),
        ([["A", "a@x", "b@x"]], '"c@x" is missing'),
        ([["A", "a@x", "b@x"], ["B", "c@x"]], 'not to "B"'),
        ([["A", "A", "a@x", "b@x"], ["A", "c@x"]], "not an address"),
        ([["a@x", "b@x"], []], "must be a name"),
    ],
)
def test_a_wrong_answer_is_explained(accounts, reason):
    test = KATA.solved_input(([["A", "b@x", "a@x"], ["A", "c@x"]],))
    assert reason in KATA.answer.failure_reason(test, accounts)
