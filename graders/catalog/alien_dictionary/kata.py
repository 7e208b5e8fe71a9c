"""LC 269: Alien Dictionary."""

from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from random import Random
from string import ascii_lowercase

from graders.catalog.alien_dictionary.inputs import SortedWords, rules, sorted_words, words_for
from graders.catalog.base.cases import Case, ScalingInputs, SolvedInput, fixed_case, random_case
from graders.catalog.base.hints import HintList
from graders.catalog.base.kata import (
    Example,
    Family,
    Kata,
    ProblemStatement,
    ResourceLimits,
    StudyList,
    Summary,
)
from graders.catalog.base.signature import STR, Signature, list_of
from graders.catalog.base.traversals import ValidOrder
from graders.graphs.graph import State
from graders.inputs import edge_shapes as shapes
from graders.inputs.base import Args
from graders.inputs.limits import shown
from graders.text import path_text

_INPUTS = SortedWords()


class _LetterOrder(ValidOrder):
    kind = STR
    noun = "letter"

    def solve(self, test: SolvedInput) -> str:
        return "".join(super().solve(test))

    def contradiction(self, test: SolvedInput) -> str:
        for word, following in pairwise(test.args[0]):
            if word != following and word.startswith(following):
                return f"{shown(word)} is listed before its own prefix, {shown(following)}."
        return super().contradiction(test)

    def broken_edge_text(self, test: SolvedInput, before: State, after: State) -> str:
        word, following = map(shown, rules(test.args[0])[before, after])
        return (
            f"{before!r} must come before {after!r}, because {word} is listed before {following}."
        )

    def cycle_text(self, cycle: list[State]) -> str:
        return f"Each letter in the cycle {path_text(cycle)} must come before the next."


def _tiny(rng: Random) -> Iterator[Args]:
    words = ["a", "b", "aa", "ab", "ba", "bb"]
    for count in (1, 2):
        yield from ((list(listed),) for listed in product(words, repeat=count))
    yield from ((list(listed),) for listed in product("abc", repeat=3))


def _random_rules(rng: Random) -> Iterator[Args]:
    for size in [*range(3, 9)] * 10:
        pairs = shapes.random_shape(rng, size) or shapes.path(size)
        if rng.random() < 0.4:
            pairs += shapes.flipped(shapes.random_pairs(rng, size, 1))
        yield (words_for(rng.sample(ascii_lowercase, size), rng.sample(pairs, len(pairs))),)


def _whole_alphabet(rng: Random) -> list[Args]:
    alphabet = rng.sample(ascii_lowercase, 26)
    return [(alphabet,), ([*alphabet, alphabet[0]],), (["".join(alphabet)],)]


def _longest(rng: Random) -> Iterator[Args]:
    alphabet = rng.sample(ascii_lowercase, 26)
    prefix = "".join(rng.choices(alphabet, k=98))
    words = [prefix + word for word in sorted_words(rng, alphabet, 100, longest=2)]
    yield (words,)
    yield ([*words[:-1], prefix],)
    yield ([*words[:-1], words[0]],)
    yield ([f"{prefix}a{letter}" for letter in alphabet],)
    yield (sorted_words(rng, alphabet, 100, longest=100),)
    yield (words_for(alphabet, shapes.braid(26, reach=4)),)


def _cases() -> Iterable[Case]:
    return [
        Case("every tiny list", _tiny),
        fixed_case(
            "a word and its prefix",
            (["abc", "ab"],),
            (["ab", "abc"],),
            (["c", "ab", "a"],),
            (["ab", "a", "c"],),
            (["ab", "c", "b"],),
        ),
        fixed_case("letters that no rule mentions", (["zazb"],), (["ax", "by"],), (["z", "z"],)),
        fixed_case("a rule that appears twice", (["ca", "cb", "da", "db"],), (["aa", "ab", "b"],)),
        random_case("a few random words", _INPUTS, 150, range(2, 7)),
        random_case("more random words", _INPUTS, 50, range(7, 25)),
        Case("random rules, with or without a cycle", _random_rules),
        Case("all 26 letters", _whole_alphabet),
        Case("100 words of 100 letters", _longest, 2.0),
    ]


def _scalings() -> list[ScalingInputs]:
    def words(count: int) -> Args:
        return (sorted_words(Random(0), ascii_lowercase, count, longest=5),)

    def braid(count: int) -> Args:
        return (words_for(ascii_lowercase, shapes.braid(count, reach=4)),)

    return [
        ScalingInputs("words", (6, 12, 25, 50, 100), words),
        ScalingInputs("letters with four rules each", range(6, 28, 2), braid, may_explode=True),
    ]


_STATEMENT = """A language is written with our lowercase letters, but its alphabet has them in an
    unknown order. words is supposed to be sorted as in a dictionary of that language: the first
    position at which two words differ decides their order, and a word comes before any longer word
    that starts with it.

    Return a string that has each letter used in words exactly once, in the order of that
    alphabet. If several orders fit words, return any of them. If none does, return an empty
    string."""

KATA = Kata(
    "alien_dictionary",
    "Alien Dictionary",
    Family.TOPOLOGICAL,
    order=420,
    leetcode=269,
    companies=17,
    lists=frozenset({StudyList.BLIND_75, StudyList.NEETCODE_150}),
    target_minutes=30,
    summary=Summary(
        returns='Any valid order of the letters, or `""`',
        passes="Kahn's algorithm; post-order DFS",
        fails="Accepting a word before its own prefix; leaving out letters that have no rule",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "There are 1 to 100 words, each of 1 to 100 lowercase letters.",
            "A word may be listed more than once.",
        ),
        examples=(
            Example((["to", "ta", "on", "an", "n"],), "t is before o, o before a, and a before n."),
            Example((["sun", "us"],), "s is before u, and n can go anywhere."),
            Example((["no", "on", "nn"],), "n would have to be both before and after o."),
        ),
    ),
    hints=HintList(
        nudges={
            "What do two adjacent words tell you about the alphabet? Which of their letters tell "
            "you nothing?": None,
            "Each fact has the form: this letter comes before that one. How do you order items "
            "under such rules?": None,
            "There are two ways for the list to be impossible. One of them involves no pair of "
            "different letters.": None,
        },
        outline={
            "Make a node for every letter in any word.": None,
            "For each pair of adjacent words, add one edge, at their first difference.": None,
            "If there is no difference and the first is longer, return an empty string.": None,
            "Sort the letters topologically, and return an empty string if there is a cycle.": None,
        },
    ),
    signature=Signature(
        "alienOrder", {"words": list_of(STR)}, STR, other_names=("foreignDictionary",)
    ),
    inputs=_INPUTS,
    graph=_INPUTS.graph,
    answer=_LetterOrder(),
    cases=_cases,
    scaling_inputs=_scalings,
    resource_limits=ResourceLimits(fits_quadratic_work=True),
)
