"""Spelling suggestions: find the nearest known word by edit distance."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from string import ascii_lowercase
from typing import Any

from graders.catalog.base.call_results import CallResults
from graders.catalog.base.cases import Case, KnownInput, ScalingInputs, SolvedInput
from graders.catalog.base.hints import HintList
from graders.catalog.base.kata import (
    Example,
    Family,
    Kata,
    ProblemStatement,
    ResourceLimits,
    Summary,
)
from graders.catalog.base.large_tests import DOUBLING_SIZES, corridor_words
from graders.catalog.base.signature import INT, NOTHING, STR, Signature, dict_of, list_of, optional
from graders.dictionary.english import english_frequencies
from graders.inputs.base import Args
from graders.inputs.words.edits import edits, mistyped
from graders.inputs.words.misspellings import (
    MAX_FAR_QUERIES,
    VOCABULARY,
    Misspellings,
    speller_calls,
)
from graders.inputs.words.puzzle import with_letter

_INPUTS = Misspellings()


class _Suggestions(CallResults):
    def solve(self, test: SolvedInput) -> list[str | None]:
        return [(found or [None])[0] for _, found in _INPUTS.candidates(test.args)]

    def is_well_formed(self, actual: Any) -> bool:
        return isinstance(actual, list) and all(
            word is None or type(word) is str for word in actual
        )


def _cases() -> Iterable[Case]:
    return [
        Case("known words", lambda _: [speller_calls({"a": 1, "ab": 9, "b": 5}, "a", "ab", "b")]),
        Case("each kind of edit", _each_edit),
        Case("every letter", _every_letter),
        Case("two edits, and three", _far),
        Case("ties", _ties),
        Case("huge frequencies", _huge_frequencies, needs_big_integers=True),
        Case("ties at two edits", _far_ties),
        Case("random dictionaries", _random),
        Case("950 queries on the English list", _english, 5.0),
        Case("long words", _long_words, 4.0),
    ]


def _scalings() -> Sequence[ScalingInputs]:
    def build(size: int) -> Args:
        words = corridor_words(VOCABULARY, size)
        return speller_calls(dict.fromkeys(words, 1), *(word + "s" for word in words[::40]))

    return [ScalingInputs("known words, with one query per 40 words", DOUBLING_SIZES[2:], build)]


def _each_edit(rng: Random) -> list[Args]:
    *letters, unused = rng.sample(ascii_lowercase, 4)
    word = "".join(letters)
    queries = sorted(set(edits(word, unused)))
    # The more frequent word is two edits from most queries, and wins if one edit is missed.
    return [
        speller_calls({word: 1}, *queries),
        speller_calls({word: 1, word + word[:1]: 9}, *queries),
    ]


def _every_letter(rng: Random) -> list[Args]:
    return [
        speller_calls(
            {letter * 3: 1}, letter * 2, with_letter(letter * 3, 1, other), other + letter
        )
        for letter, other in zip(ascii_lowercase, ascii_lowercase[1:] + "a")
    ]


def _far(rng: Random) -> list[Args]:
    templates = ["abc ba c abcdd add dab", "abc ddd abcddd cca", "ab ba", "abcd cdab d", "a bb"]
    table = str.maketrans("abcd", "".join(rng.sample(ascii_lowercase, 4)))
    relabeled = [template.translate(table).split() for template in templates]
    return [speller_calls({word: 1}, *queries) for word, *queries in relabeled]


def _ties(rng: Random) -> Iterator[Args]:
    for counts in [(1, 1, 1), (1, 2, 3), (2, 2, 1), (10, 9, 9)] * 4:
        *letters, stem, query = rng.sample(ascii_lowercase, 5)
        yield speller_calls(
            {stem + letter: n for letter, n in zip(letters, counts)}, stem + query, stem
        )
    stem = "".join(rng.choices(ascii_lowercase, k=20))
    for endings in ("bc", "cb"):  # only the last letter breaks the tie
        yield speller_calls({stem + letter: 1 for letter in endings}, stem + "a", stem)
    yield speller_calls({"ba": 1, "abc": 9}, "ab")  # a swap is two edits
    yield speller_calls({"ba": 9, "abc": 1}, "ab")
    yield speller_calls({"cd": 1, "dc": 2, "cc": 2}, "ab")


def _huge_frequencies(_: Random) -> list[Args]:
    """Return frequencies that a float cannot tell apart."""
    return [speller_calls({"ab": 2**60, "ac": 2**60 + 1, "bc": 1, "c": 2**70}, "a", "ad")]


def _far_ties(rng: Random) -> list[Args]:
    """Return inputs where all known words are two edits from the query, and each wins once."""
    table = str.maketrans("abcxy", "".join(rng.sample(ascii_lowercase, 5)))
    query, *rivals = "abc a c xxc ayy xxabc abcyy xbcy".translate(table).split()
    return [
        speller_calls({rival: 2 if rival == best else 1 for rival in rivals}, query)
        for best in [*rivals, ""]
    ]


def _random(rng: Random) -> Iterator[Args]:
    for _ in range(40):
        letters = "".join(rng.sample(ascii_lowercase, 3))
        words = ["".join(rng.choices(letters, k=rng.randint(1, 3))) for _ in range(6)]
        queries = [mistyped(rng, word, letters) for word in words]
        yield speller_calls({word: rng.randint(1, 3) for word in words}, *queries)


def _long_words(rng: Random) -> list[KnownInput]:
    """Return misspellings of long words. Most have two typos.

    The longest has one, because generating every string two edits from it would be too slow.
    """
    *letters, unused = rng.sample(ascii_lowercase, 7)
    *words, longest = ("".join(rng.choices(letters, k=size)) for size in (7, 10, 14, 21, 45))
    queries = [unused + word[1:-2] + unused + word[-1] for word in words[1:]]
    queries = [unused + words[0] + unused, *queries, longest[:-1] + unused]
    known = dict.fromkeys([*words, longest], 1)
    return [KnownInput(speller_calls(known, *queries), list(known))]


def _english(rng: Random) -> list[Args]:
    frequencies = english_frequencies()
    words = rng.sample([word for word in frequencies if 8 <= len(word) <= 11], 950)
    queries = [mistyped(rng, word, ascii_lowercase) for word in words[MAX_FAR_QUERIES:]]
    queries += [f"{word[:2]}q{word[3:5]}x" for word in words[:MAX_FAR_QUERIES]]
    return [speller_calls(frequencies, *rng.sample(queries, len(queries)))]


_STATEMENT = """Implement a Speller. Its constructor takes a dictionary that maps each known word
    to its frequency.

    suggest(word) returns the known word that is the fewest edits away from word. An edit
    inserts, deletes or replaces one letter, so a known word is its own suggestion. Break ties by
    higher frequency, then by alphabetical order. Return None if no known word is within two
    edits."""

KATA = Kata(
    "did_you_mean",
    "Spelling Suggestions",
    Family.SCALE,
    order=140,
    target_minutes=20,
    summary=Summary(
        returns="The nearest known word, or `None`",
        passes="Generating edits; a deletion index built within 30 s and 3 GB",
        fails="Scanning the dictionary per query; wrong tie-breaks",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "Words use only the letters a to z. The largest dictionary has about 128,000 English "
            "words.",
            "There are hundreds of queries. At most 8 of them are two or more edits from every "
            "word.",
            "The constructor has its own time limit, which is long enough to build an index.",
        ),
        examples=(
            Example(
                speller_calls({"cart": 5, "cat": 90, "coat": 20}, "cart", "caot", "coart", "dog"),
                "cart is a known word. caot is one edit from cat only. coart is one edit from "
                "both cart and coat, and coat is more frequent. dog is more than two edits from "
                "every word.",
            ),
        ),
    ),
    hints=HintList(
        nudges={
            "Computing the edit distance to 128,000 words for each query is too slow. How many "
            "strings are one edit away from the query?": None,
            "Search level by level: the word itself, then its edits, then the edits of those. Stop "
            "at the first level that contains a known word, because the last level is large.": None,
        },
        outline={
            "Write edits(word), which returns every insertion, deletion and replacement.": None,
            "For distances 0, 1 and 2, collect the known words at that distance. If there are any, "
            "return the minimum by (-frequency, word).": None,
            "Return None if distance 2 has no known word.": None,
        },
    ),
    signature=Signature(
        "Speller",
        {"frequencies": dict_of(STR, INT)},
        NOTHING,
        methods=(Signature("suggest", {"word": STR}, optional(STR)),),
    ),
    shorthand={"frequencies": dict_of(STR, INT), "words": list_of(STR)},
    inputs=_INPUTS,
    answer=_Suggestions(_INPUTS),
    cases=_cases,
    scaling_inputs=_scalings,
    # A deletion index two edits deep is slow to build and large, but it is a valid solution.
    resource_limits=ResourceLimits(memory_mb=3_072, setup_seconds=30.0),
)
