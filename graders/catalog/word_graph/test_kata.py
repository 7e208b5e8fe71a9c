"""What the tests check word_graph against."""

from graders.catalog.word_graph.kata import KATA
from tests.catalog.cross_check import CrossCheck, hidden_tests
from tests.diagnosis.matrix.plain import PlainSolution
from tests.second_opinion import graph_of, random_puzzle


def solve(words):
    return {w: list(others) for w, others in graph_of(words).adj.items()}


def draw(rng):
    _, _, listed = random_puzzle(rng, KATA.inputs.vocabulary)
    return (listed,)


PLAIN = PlainSolution(
    "words",
    """table = defaultdict(list)
for word in words:
    for i in range(len(word)):
        table[word[:i] + "*" + word[i + 1 :]].append(word)
graph = {word: set() for word in words}
for group in table.values():
    for word in group:
        graph[word].update(other for other in group if other != word)
return FOUND
""",
    slots={"FOUND": "graph"},
    bugs={
        "false-neighbour": [('word[:i] + "*" + word[i + 1 :]', "word[:i] + word[i + 1 :]")],
        "order-dependent": [
            ("for other in group if other != word", "for other in group[group.index(word) + 1 :]")
        ],
    },
)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={"a,b1": '"b1"'},
    plain=PLAIN,
    is_slow_to_grade=True,
)


def test_some_inputs_have_long_words_and_many_neighbors():
    small = [test for test in hidden_tests(KATA) if len(test.args[0]) < 500]
    linked = [
        (word, neighbors)
        for test in small
        for word, neighbors in test.expected.items()
        if neighbors
    ]
    assert max(len(word) for word, _ in linked) == 45
    assert max(len(neighbors) for _, neighbors in linked) >= 140
