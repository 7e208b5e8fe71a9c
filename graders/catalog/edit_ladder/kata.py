"""Word Ladder in which a step may also insert or delete a letter."""

from collections.abc import Iterable, Iterator
from functools import partial
from random import Random

from graders.catalog.base.answers import Distance
from graders.catalog.base.cases import Case
from graders.catalog.base.hints import HintList, Milestone
from graders.catalog.base.kata import Example, Family, Kata, ProblemStatement, Summary
from graders.catalog.base.ladders import LADDER_CONSTRAINTS, LADDER_PARAMETERS
from graders.catalog.base.large_tests import LargeTests, word_scalings
from graders.catalog.base.signature import INT, Signature
from graders.catalog.base.small_tests import small_cases
from graders.graphs.graph import Graph
from graders.inputs.base import Args
from graders.inputs.words import large
from graders.inputs.words.edits import mistyped
from graders.inputs.words.ladders import WordPuzzles
from graders.inputs.words.puzzle import Puzzle, edit_graph, word_graph
from graders.inputs.words.vocabulary import Vocabulary, shuffled

_GROWING = ["b ab", "a ab", "ab acb", "a aa", "b ab cab dcab", "a ab abc abcd", "ab acb adcb adccb"]
_NEAR_MISSES = ["a abc", "ab cabd", "ab bca", "abc ca", "ab cb cbdd", "aba ab ba"]


WORDS = WordPuzzles(Vocabulary(one_length=False))
_ANSWER = Distance(no_path=0, counts="words")
_LARGE = LargeTests(WORDS, _ANSWER)


def _graph(args: Args) -> Graph:
    return word_graph(Puzzle(*args), edit_graph)


def _cases() -> Iterable[Case]:
    return [
        *small_cases(WORDS),
        Case("insertions", lambda rng: _chains(rng, _GROWING, 1)),
        Case("deletions", lambda rng: _chains(rng, _GROWING, -1)),
        Case("near misses of other lengths", lambda rng: _chains(rng, _NEAR_MISSES, 1)),
        Case("every letter inserted", _every_letter),
        Case("through much longer or shorter words", _other_lengths),
        Case("random mixed lengths", _mixed_lengths),
        *_LARGE.full_size(1.8),
        Case("dense block of mixed lengths", _dense, 1.5),
    ]


def _chains(rng: Random, chains: list[str], direction: int) -> Iterator[Args]:
    for chain in chains * 2:
        letters = "".join(rng.sample(WORDS.vocabulary.letters, 4))
        yield WORDS.as_args(
            WORDS.vocabulary.in_alphabet(Puzzle.along(chain.split()[::direction]), letters)
        )


def _every_letter(rng: Random) -> Iterator[Args]:
    for letter in WORDS.vocabulary.letters:
        other = rng.choice(WORDS.vocabulary.letters.replace(letter, ""))
        yield WORDS.as_args(Puzzle.along([other * 3, other * 3 + letter, other * 2 + letter]))
    longest = rng.choice(WORDS.vocabulary.letters)
    yield WORDS.as_args(Puzzle.along([longest * size for size in WORDS.vocabulary.lengths]))


def _other_lengths(rng: Random) -> Iterator[Args]:
    a, b = rng.sample(WORDS.vocabulary.letters, 2)
    for own, far in ((3, 1), (10, 1), (2, 4), (2, 10)):
        sizes = range(min(own, far), max(own, far) + 1)
        words = [letter * size for letter in (a, b) for size in sizes]
        words += [a * cut + b * (far - cut) for cut in range(1, far)]
        yield WORDS.as_args(shuffled(Puzzle(a * own, b * own, words).without(a * own), rng))


def _mixed_lengths(rng: Random) -> Iterator[Args]:
    for _ in range(150):
        letters = "".join(rng.sample(WORDS.vocabulary.letters, 3))
        words, size = [letters[: rng.randint(1, 3)]], rng.randint(2, 16)
        while len(words) < size:
            word = mistyped(rng, rng.choice(words[-3:]), letters)
            if word not in words and len(word) <= 8:
                words.append(word)
        yield WORDS.as_args(shuffled(Puzzle.along(words).without(rng.choice(words[:-1])), rng))


def _dense(rng: Random) -> list[Args]:
    letters = "".join(rng.sample(WORDS.vocabulary.letters, 3))
    words = [word for length in range(1, 8) for word in large.block(letters, length)]
    unreachable = next(letter for letter in WORDS.vocabulary.letters if letter not in letters) * 8
    return [WORDS.as_args(shuffled(Puzzle.along([*words, unreachable]), rng))]


_STATEMENT = """A ladder is a sequence of words that starts with beginWord and ends with endWord.
    Each step replaces one letter, inserts one letter at any position, or deletes one letter. Every
    word except beginWord must be in wordList.

    Return the number of words in a shortest ladder, including beginWord and endWord. Return 0 if
    no ladder exists."""

KATA = Kata(
    "edit_ladder",
    "Word Ladder with Insertions and Deletions",
    Family.SCALE,
    order=100,
    target_minutes=20,
    summary=Summary(
        returns="LC 127 with insertions and deletions",
        passes="Generating edits; deletion buckets",
        fails="Only substitutions; no insertion at an end",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "Words have 1 to 10 letters, from a to z. Their lengths may differ.",
            *LADDER_CONSTRAINTS[1:],
        ),
        examples=(
            Example(
                ("at", "chart", ["cat", "cart", "chart", "art"]),
                "at, cat, cart, chart is a shortest ladder.",
            ),
            Example(
                ("stone", "ten", ["tone", "ton", "ten"]),
                "Delete s, delete e, then replace o with e.",
            ),
            Example(("on", "no", ["no"]), "Swapping two letters is not a single step."),
        ),
    ),
    hints=HintList(
        nudges={
            "The BFS is the same as in Word Ladder. "
            "Only the way you find neighbors changes.": Milestone.QUEUE,
            "A word with L letters has L positions to delete or replace, but L + 1 positions to "
            "insert. With wildcard buckets, the pattern *cat finds every insertion at the front of "
            "cat.": None,
        },
        outline={
            "Map each wildcard pattern to its words.": Milestone.FAST_NEIGHBORS,
            "To find a word's neighbors, look up its L replacement patterns and its L + 1 "
            "insertion patterns, and check which of its deletions are in wordList.": None,
            "Run a standard BFS.": Milestone.QUEUE,
        },
    ),
    signature=Signature("editLadderLength", LADDER_PARAMETERS, INT),
    inputs=WORDS,
    graph=_graph,
    answer=_ANSWER,
    cases=_cases,
    scaling_inputs=partial(word_scalings, WORDS),
)
