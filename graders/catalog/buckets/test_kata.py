"""What the tests check buckets against."""

from graders.catalog.buckets.kata import KATA
from tests.catalog.cross_check import CrossCheck, hidden_answers
from tests.diagnosis.matrix.plain import PlainSolution
from tests.second_opinion import random_puzzle


def solve(words):
    patterns = {word[:i] + "*" + word[i + 1 :] for word in words for i in range(len(word))}
    return {p: [w for w in words if all(a in (b, "*") for a, b in zip(p, w))] for p in patterns}


def draw(rng):
    _, _, listed = random_puzzle(rng, KATA.inputs.vocabulary)
    return (listed,)


PLAIN = PlainSolution(
    "words",
    """table = defaultdict(list)
for word in words:
    for i in range(len(word)):
        table[word[:i] + "*" + word[i + 1 :]].append(word)
return FOUND
""",
    slots={"FOUND": "table"},
    bugs={"order-dependent": [(".append(word)", " = [word]")]},
)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={"hot,hot": '"hot" appears more than once'},
    plain=PLAIN,
)


def test_some_bucket_has_a_word_for_every_letter():
    assert max(len(words) for table in hidden_answers(KATA) for words in table.values()) == 26
