"""What the tests check edit_ladder against."""

from graders.catalog.edit_ladder.kata import KATA
from tests.catalog.cross_check import LADDER_CAPS, CrossCheck, hidden_tests
from tests.diagnosis.matrix.bugs import NEAR, ONE_EDIT
from tests.diagnosis.matrix.plain import LENGTH, SEARCH, WORDS, PlainSolution
from tests.second_opinion import ladders, one_apart, random_puzzle, words_in


def one_edit_apart(a, b):
    longer, shorter = sorted((a, b), key=len, reverse=True)
    return one_apart(a, b) or any(
        longer[:i] + longer[i + 1 :] == shorter for i in range(len(longer))
    )


def solve(begin, end, words):
    return words_in(ladders(begin, end, words, one_edit_apart))


def draw(rng):
    return random_puzzle(rng, KATA.inputs.vocabulary)


EDITS = """for i in range(len(word) + 1):
        yield word[:i] + word[i + 1 :]
        yield from (word[:i] + letter + word[i:] for letter in LETTERS)"""


PLAIN = PlainSolution(
    "begin, end, listed",
    WORDS + SEARCH,
    slots=LENGTH | {"EDITS": EDITS},
    bugs={
        "all-pairs": [
            (NEAR, f"{ONE_EDIT}return [other for other in words if is_near(other, word)]")
        ],
    },
)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={"a abcdefghijk a": "from 1 to 10, but is 11"},
    caps=LADDER_CAPS,
    plain=PLAIN,
)


def test_a_ladder_has_to_pass_through_the_shortest_and_the_longest_words():
    paths = [
        KATA.answer.correct_path(test) for test in hidden_tests(KATA) if len(test.args[2]) < 50
    ]
    lengths = {
        (len(path[0]), len(path[-1]), *sorted(map(len, path))[:: len(path) - 1])
        for path in paths
        if path
    }
    assert {(10, 10, 1, 10), (2, 2, 2, 10)} <= lengths
