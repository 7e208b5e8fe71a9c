from itertools import islice
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from graders.catalog import find_kata
from graders.inputs import trees
from graders.problems.definition import read_definition
from graders.problems.random_inputs import InputDrawer
from graders.problems.shrinking import simpler_inputs
from graders.problems.values import conform_arguments
from tests.problems.samples import TOTAL, add_problem, sample_kata

EVERY_TYPE = read_definition(
    Path("problems/types.py"),
    b"""
EXAMPLES = [(1, 0.5, True, "ab", [[1, 2]], ["x"], [["a"]], [1, None, 2], [1], {"a": [1]}, [[1]])]
def f(
    a: int, b: float, c: bool, d: str, e: list[list[int]], f: list[str], grid: list[list[str]],
    g: TreeNode, h: ListNode, i: dict[str, list[int]], j: list[TreeNode],
) -> int:
    return 1
def is_valid(*args):
    return True
""",
)


@settings(max_examples=12, deadline=None, derandomize=True)
@given(st.integers(), st.integers(0, 5))
def test_drawn_mutated_and_shrunk_inputs_keep_their_types(seed, size):
    drawer, signature = InputDrawer(EVERY_TYPE, Random(seed)), EVERY_TYPE.signature
    inputs = [drawer.draw(size)]
    for _ in range(15):
        inputs.append(drawer.mutate(inputs[-1], inputs[0]))
    inputs += islice(simpler_inputs(inputs[0], list(signature.parameters.values())), 0, 400, 7)
    for args in inputs:
        assert repr(conform_arguments(args, signature)) == repr(args)


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.lists(st.integers(), min_size=1, max_size=9))
def test_every_smaller_tree_has_fewer_nodes(values):
    tree = trees.search_tree(values)
    assert trees.tree_of(trees.rows_of(tree)) == tree
    assert max(len(trees.rows_of(own)) for own in trees.smaller_trees(tree)) == len({*values}) - 1


def test_search_trees_and_symmetric_trees():
    assert trees.search_tree([2, 4, 2, 1, 3]) == [2, 1, 4, None, None, 3]
    assert trees.symmetric_tree(1, [2, None, 3]) == [1, 2, 2, None, 3, 3]
    assert trees.symmetric_tree(1, []) == [1]


def inputs_of(kata, **wanted):
    cases = [case for case in kata.all_cases() if wanted.items() <= case._asdict().items()]
    return [solved for case in cases for solved in kata.solved_inputs(case, 0)]


def test_a_rare_constraint_is_met_often_and_never_broken(session):
    lists = [solved.args[0] for solved in inputs_of(sample_kata(session, "search"))]
    assert all(nums and nums == sorted(set(nums)) for nums in lists)
    assert len(set(map(repr, lists))) > 100
    assert {1, 2, 8} <= set(map(len, lists))
    assert max(abs(num) for nums in lists for num in nums) < 10_000  # no limit was declared


@pytest.mark.sweep
def test_a_rare_answer_gets_many_inputs(session):
    solved = inputs_of(sample_kata(session, "brackets"))
    assert sum(own.expected and len(own.args[0]) >= 6 for own in solved) >= 10


@pytest.mark.sweep
def test_large_tests_reach_the_declared_limits(session):
    large = [solved.args[0] for solved in inputs_of(sample_kata(session, "window_sum"))]
    assert max(map(len, large)) == 30_000
    assert (min(map(min, large)), max(map(max, large))) == (-10_000, 10_000)


@pytest.mark.sweep
def test_the_largest_size_follows_from_counted_work(session):
    """At size 5,000, this reference runs 5 million lines, though in very little time."""
    body = "for _ in range(len(nums) ** 2 // 10):\n        pass\n    return sum(nums)"
    text = TOTAL.problem.replace("return sum(nums)", body).replace("<= 6", "<= 10**5")
    add_problem(session, "total", f"{text}\n\ndef generate(rng, size):\n    return [1] * size\n")
    assert "reach size 2,000: the reference" in find_kata("total").problem_file.large_tests_text()


@pytest.mark.sweep
def test_only_python_gets_integers_beyond_32_bits(session):
    kata = sample_kata(session, "product")
    assert max(solved.expected for solved in inputs_of(kata, needs_big_integers=False)) < 2**31
    assert 10**10 in [solved.expected for solved in inputs_of(kata, needs_big_integers=True)]
