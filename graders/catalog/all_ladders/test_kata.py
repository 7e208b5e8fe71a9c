"""What the tests check all_ladders against."""

from graders.catalog.all_ladders.kata import KATA
from tests.catalog.cross_check import CrossCheck, hidden_answers
from tests.diagnosis.matrix.plain import ALL_LADDERS, LADDERS, SEARCH, WORDS, PlainSolution
from tests.second_opinion import ladders, random_puzzle


def draw(rng):
    return random_puzzle(rng, KATA.inputs.vocabulary)


PLAIN = PlainSolution("begin, end, listed", WORDS + LADDERS + SEARCH, slots=ALL_LADDERS)


CROSS_CHECK = CrossCheck(
    solve=ladders,
    draw=draw,
    illegal_inputs={"aaaaaa aaaaab aaaaab": "from 1 to 5, but is 6"},
    caps={"depth": 499, "queue": 330, "degree": 110, "length": 4},
    plain=PLAIN,
)


def test_some_input_has_thousands_of_ladders():
    assert max(map(len, hidden_answers(KATA))) > 2_000
