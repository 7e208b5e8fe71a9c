"""What the tests check all_mutations against."""

from graders.catalog.all_mutations.kata import KATA
from tests.catalog.cross_check import CrossCheck, hidden_answers
from tests.diagnosis.matrix.plain import ALL_LADDERS, GENES, LADDERS, SEARCH, WORDS, PlainSolution
from tests.second_opinion import ladders, random_puzzle


def draw(rng):
    return random_puzzle(rng, KATA.inputs.vocabulary)


PLAIN = PlainSolution(
    "begin, end, listed",
    WORDS + LADDERS + SEARCH,
    slots=ALL_LADDERS | GENES,
)


CROSS_CHECK = CrossCheck(
    solve=ladders,
    draw=draw,
    illegal_inputs={"AAAA AAAC AAAC": "must be 8, but is 4"},
    caps={"depth": 499, "queue": 100, "degree": 15},
    plain=PLAIN,
)


def test_some_input_has_thousands_of_ladders():
    assert max(map(len, hidden_answers(KATA))) > 2_000
