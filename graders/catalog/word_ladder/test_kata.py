"""What the tests check word_ladder against."""

from graders.catalog.word_ladder.kata import KATA
from tests.catalog.cross_check import LADDER_CAPS, CrossCheck
from tests.diagnosis.matrix.bugs import hook
from tests.diagnosis.matrix.plain import LENGTH, SEARCH, WORDS, PlainSolution
from tests.second_opinion import ladders, random_puzzle, words_in


def solve(begin, end, words):
    return words_in(ladders(begin, end, words))


def draw(rng):
    return random_puzzle(rng, KATA.inputs.vocabulary)


PLAIN = PlainSolution(
    "begin, end, listed",
    WORDS + SEARCH,
    slots=LENGTH,
    bugs={"input-changed": hook("listed.append(listed[0])")},
)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={
        "hit cogs hot": 'same length, but "hit" and "cogs"',
        "hit hit hot": 'must be different, but both are "hit"',
        '"a" "b" []': "from 1 to 5,000, but is 0",
    },
    caps=LADDER_CAPS,
    plain=PLAIN,
)
