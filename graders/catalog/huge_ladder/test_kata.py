"""What the tests check huge_ladder against."""

from graders.catalog.huge_ladder.kata import KATA
from tests.catalog.cross_check import CrossCheck
from tests.diagnosis.matrix.plain import LENGTH, SEARCH, WORDS, PlainSolution
from tests.second_opinion import ladders, random_puzzle, words_in


def solve(begin, end, words):
    return words_in(ladders(begin, end, words))


def draw(rng):
    return random_puzzle(rng, KATA.inputs.vocabulary)


PLAIN = PlainSolution(
    "begin, end, listed",
    WORDS.replace("set(listed)", "listed") + SEARCH,
    slots=LENGTH,
)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={"a a b": "must be different"},
    caps={"depth": 2_999, "length": 9},
    plain=PLAIN,
)
