"""What the tests check alien_dictionary against."""

from itertools import permutations
from random import Random

import pytest

from graders.catalog.alien_dictionary.kata import KATA
from tests.catalog.cross_check import CrossCheck


def sorts(order, words):
    return words == sorted(words, key=lambda word: [order.index(letter) for letter in word])


def orders(words):
    return map("".join, permutations(sorted(set("".join(words)))))


def solve(words):
    return next((order for order in orders(words) if sorts(order, words)), "")


def draw(rng):
    return (["".join(rng.choices("abcd", k=rng.randint(1, 3))) for _ in range(rng.randint(1, 5))],)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={'["a",""]': "1 to 100 lowercase letters", "a " * 101: "from 1 to 100"},
)


def test_exactly_the_orders_that_sort_the_words_are_accepted():
    for [words] in map(draw, [Random(0)] * 100):
        test = KATA.solved_input((words,))
        for order in orders(words):
            assert (KATA.answer.failure_reason(test, order) is None) == sorts(order, words)


@pytest.mark.parametrize(
    ("words", "order", "reason"),
    [
        (["cb", "ca"], "abc", "'b' must come before 'a', because \"cb\" is listed before \"ca\""),
        (["ab", "a"], "ab", "before its own prefix"),
        (["a", "b", "a"], "ab", "cycle a → b → a"),
    ],
)
def test_a_wrong_order_is_explained(words, order, reason):
    assert reason in KATA.answer.failure_reason(KATA.solved_input((words,)), order)
