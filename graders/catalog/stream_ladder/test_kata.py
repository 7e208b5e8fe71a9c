"""What the tests check stream_ladder against."""

from itertools import pairwise

from graders.catalog.stream_ladder.kata import KATA
from tests.catalog.cross_check import LADDER_CAPS, CrossCheck
from tests.diagnosis.matrix.plain import LENGTH, SEARCH, WORDS, PlainSolution
from tests.second_opinion import ladders, puzzle_among, random_words, words_in


def solve(_, *calls):
    added = [[call[1] for call in calls[:i] if len(call) == 2] for i in range(len(calls))]
    return [
        words_in(ladders(*call[1:], words)) for call, words in zip(calls, added) if len(call) == 3
    ]


def draw(rng):
    words = random_words(rng, KATA.inputs.vocabulary)
    begin, end, listed = puzzle_among(rng, words)
    calls = [("addWord", word) for word in listed]
    for ends in pairwise(rng.sample(words, min(len(words), 4))):
        calls.insert(rng.randint(0, len(calls)), ("ladderLength", *ends))
    return ("LadderStream",), *calls, ("ladderLength", begin, end)


CLASS = """
class LadderStream:
    def __init__(self):
        self.words = set()
    def addWord(self, word):
        self.words.add(word)
    def ladderLength(self, begin, end):
        return answer(begin, end, self.words)
"""


PLAIN = PlainSolution(
    "begin, end, listed",
    WORDS.replace("set(listed)", "listed") + SEARCH,
    slots=LENGTH,
    wrapper=CLASS,
    bugs={
        "list-membership": [
            ("self.words = set()", "self.words = []"),
            ("self.words.add", "self.words.append"),
        ],
        "work-per-query": [
            ("words = listed", "words = set()\nfor word in listed:\n    words.add(word)")
        ],
    },
)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={'["LadderStream", "addWord"] [[], ["a"]]': "queries must be from 1"},
    caps=LADDER_CAPS,
    plain=PLAIN,
)
