"""What the tests check genetic_mutation against."""

from graders.catalog.genetic_mutation.kata import KATA
from tests.catalog.cross_check import CrossCheck
from tests.diagnosis.matrix.plain import GENES, SEARCH, WORDS, PlainSolution
from tests.second_opinion import ladders, random_puzzle, words_in


def solve(begin, end, words):
    return words_in(ladders(begin, end, words)) - 1


def draw(rng):
    return random_puzzle(rng, KATA.inputs.vocabulary)


PLAIN = PlainSolution("begin, end, listed", WORDS + SEARCH, slots=GENES)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={"AAAAAAAA AAAAAAAX AAAAAAAC": 'A, C, G and T, but "AAAAAAAX"'},
    caps={"depth": 9, "queue": 8, "degree": 8},
    plain=PLAIN,
)
