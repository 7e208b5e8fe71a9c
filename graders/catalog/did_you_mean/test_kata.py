"""What the tests check did_you_mean against."""

from graders.catalog.did_you_mean.kata import KATA
from graders.inputs.words.vocabulary import Vocabulary
from tests.catalog.cross_check import CrossCheck, hidden_tests
from tests.diagnosis.matrix.bugs import ONE_EDIT
from tests.diagnosis.matrix.plain import PlainSolution
from tests.second_opinion import edit_distance, random_words


def solve(new, *calls):
    def suggest(query):
        distance, _, word = min((edit_distance(query, w), -n, w) for w, n in new[1].items())
        return word if distance <= 2 else None

    return [suggest(query) for _, query in calls]


def draw(rng):
    words = random_words(rng, Vocabulary(lengths=range(1, 5), one_length=False), 8)
    known = {word: rng.randint(1, 3) for word in rng.sample(words, len(words) // 2)}
    return ("Speller", known), *(("suggest", word) for word in rng.sample(words, 2))


CLASS = """
class Speller:
    def __init__(self, frequencies):
        self.words = frequencies
    def suggest(self, word):
        return answer(word, self.words)
"""


PLAIN = PlainSolution(
    "word, words",
    """def changed(word):
    for i in range(len(word) + 1):
        yield word[:i] + word[i + 1 :]
        yield from (word[:i] + letter + word[i:] for letter in LETTERS)
        yield from (word[:i] + letter + word[i + 1 :] for letter in LETTERS)
ring = {word}
for distance in range(3):
    if distance:
        ring = {other for inner in ring for other in changed(inner)}
    known = [other for other in ring if other in words]
    if known:
        return FOUND
return None
""",
    slots={"FOUND": "min(known, key=lambda other: (-words[other], other))"},
    wrapper=CLASS,
    bugs={
        "slip": [("if other in words]", "if other in words.keys]")],
        "return-shape": [("FOUND", "[FOUND]")],
        "false-neighbour": [
            (
                "yield word[:i] + word[i + 1 :]",
                "yield word[:i] + word[i + 1 :]\n"
                "yield word[:i] + word[i + 1 : i + 2] + word[i : i + 1] + word[i + 2 :]",
            )
        ],
        "state-leak": [
            ("class Speller:", "class Speller:\n    words = {}"),
            ("self.words = frequencies", "self.words.update(frequencies)"),
        ],
        "list-membership": [
            ("ring = {word}", "ring, listed = {word}, list(words)"),
            ("if other in words", "if other in listed"),
        ],
        "work-per-query": [
            (
                "ring = {word}",
                f"{ONE_EDIT}if word not in words and (known := [other for other in words "
                f"if is_near(other, word)]):\n    return FOUND\nring = {{word}}",
            )
        ],
        "costly-line": [("ring = {word}", "backup = sorted(map(str, words))\nring = {word}")],
    },
)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={'{"cat": 0}, "cat"': 'frequency of "cat" must be at least 1'},
    plain=PLAIN,
    is_slow_to_grade=True,
)


def test_a_long_query_needs_its_second_edit():
    [test] = [
        test
        for test in hidden_tests(KATA)
        if max(map(len, test.args[0][1])) == 45 > len(test.args[0][1])
    ]
    assert [(distance, len(words[0])) for distance, words in KATA.inputs.candidates(test.args)][
        -2:
    ] == [
        (2, 21),
        (1, 45),
    ]
