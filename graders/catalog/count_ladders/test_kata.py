"""What the tests check count_ladders against."""

from graders.catalog.count_ladders.kata import KATA
from tests.catalog.cross_check import LADDER_CAPS, CrossCheck, hidden_answers
from tests.diagnosis.matrix.bugs import POP, PUSH, UNSEEN
from tests.diagnosis.matrix.plain import SAME_LAYER, SEARCH, WORDS, PlainSolution
from tests.second_opinion import ladders, random_puzzle


def solve(begin, end, words):
    return len(ladders(begin, end, words))


def draw(rng):
    return random_puzzle(rng, KATA.inputs.vocabulary)


PLAIN = PlainSolution(
    "begin, end, listed",
    WORDS + "level, ways = {begin: 0}, defaultdict(int, {begin: 1})\n" + SEARCH,
    slots={
        "FOUND": "ways[state]",
        "NO_PATH": "0",
        "LINK": SAME_LAYER + "ways[other] += ways[state]",
    },
    bugs={
        "path-explosion": [
            ("(start, 0) for start in starts)", "([start], 0) for start in starts)"),
            (POP, "path, steps = queue.popleft()\nstate = path[-1]"),
            ("return FOUND", "return 1 + sum(rest[-1] == end for rest, _ in queue)"),
            (UNSEEN, "if level[other] == steps + 1:"),
            (PUSH, "queue.append((path + [other], steps + 1))"),
        ],
    },
)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={"a b b,b": "no duplicates"},
    caps=LADDER_CAPS,
    plain=PLAIN,
    is_slow_to_grade=True,
)


def test_some_counts_are_too_large_for_a_float():
    counts = hidden_answers(KATA)
    assert any(count < 1e300 and int(float(count)) != count for count in counts)
    assert max(counts) > 10**308
