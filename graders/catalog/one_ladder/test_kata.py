"""What the tests check one_ladder against."""

from graders.catalog.one_ladder.kata import KATA
from tests.catalog.cross_check import LADDER_CAPS, CrossCheck
from tests.diagnosis.matrix.plain import SEARCH, WORDS, PlainSolution
from tests.second_opinion import ladders, random_puzzle


def solve(begin, end, words):
    return next(iter(ladders(begin, end, words)), [])


def draw(rng):
    return random_puzzle(rng, KATA.inputs.vocabulary)


PLAIN = PlainSolution(
    "begin, end, listed",
    WORDS
    + """parent = {begin: None}
def ladder(word):
    back = [word]
    while parent[back[-1]]:
        back.append(parent[back[-1]])
    return back[::-1]
"""
    + SEARCH,
    slots={"FOUND": "ladder(state)", "NO_PATH": "[]", "LINK": "parent.setdefault(other, state)"},
    bugs={"illegal-step": [("back[::-1]", "back")]},
)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={"Hit cog hot": 'a to z, but "Hit"'},
    caps=LADDER_CAPS,
    plain=PLAIN,
)
