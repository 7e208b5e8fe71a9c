"""What the shared tests check a kata against. Its `test_kata.py` sets `CROSS_CHECK` to one."""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from random import Random
from typing import Any, NamedTuple

from graders.inputs.base import Args
from tests.diagnosis.matrix.plain import PlainSolution

# The caps of a word ladder kata that has LeetCode's limits.
LADDER_CAPS = {"depth": 4_999, "queue": 4_700, "degree": 230, "length": 9}


class CrossCheck(NamedTuple):
    # These two share no code with the kata. `solve` takes plain data, and returns a correct answer.
    solve: Callable[..., Any]
    draw: Callable[[Random], Args]  # a small random input; over half of them must be legal
    # Typed inputs that break a constraint, each with a pattern for the error message.
    illegal_inputs: Mapping[str, str]
    # For a shortest-path search: caps that the hidden tests must catch, on its "depth", the size of
    # its "queue", the "degree" of a state, or the "length" of a word.
    caps: Mapping[str, int] | None = None
    plain: PlainSolution | None = None  # for a shortest-path search: puts it in the bug matrix
    statement_may_say: tuple[str, ...] = ()  # words that would otherwise reveal the algorithm
    is_slow_to_grade: bool = False  # so its reference is graded only in the sweep
    is_slow_to_solve: bool = False  # even on a small input, so the tests draw fewer


def cross_check(kata) -> CrossCheck:
    return import_module(f"graders.catalog.{kata.name}.test_kata").CROSS_CHECK


@cache
def hidden_tests(kata):
    """Return every input of the kata's tests on one seed, the large ones first."""
    return [test for case in reversed(kata.all_cases()) for test in kata.solved_inputs(case, 3)]


def hidden_answers(kata):
    return [test.expected for test in hidden_tests(kata)]
