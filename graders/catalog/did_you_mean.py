"""Spelling suggestions: the ladder's neighbours, put to work in a product."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from string import ascii_lowercase
from typing import Any

from graders.catalog.base.hints import Hint
from graders.catalog.base.kata import Args, Case, Example, Scaling, Signature, Trial
from graders.catalog.base.loads import DOUBLING_SIZES, corridor_words
from graders.catalog.base.sessions import SessionKata
from graders.catalog.base.shrinking import respellings, sublists
from graders.graphs.spelling import edits, mistyped, nearest
from graders.graphs.vocabulary import Vocabulary
from graders.graphs.words import with_letter

_VOCABULARY = Vocabulary(lengths=range(1, 60), sizes=range(1, 200_000), one_length=False)
_MOST_FAR_QUERIES = 8


def session(frequencies: dict[str, int], *queries: str) -> Args:
    return (("Speller", frequencies), *(("suggest", query) for query in queries))


def _within_two_edits(word: str, known: dict[str, int]) -> list[str]:
    ring = {word, *edits(word, ascii_lowercase)}
    return sorted(known.keys() & {far for it in ring for far in edits(it, ascii_lowercase)})


class DidYouMean(SessionKata):
    name = "did_you_mean"
    title = "Spelling suggestions"
    order = 140
    par_minutes = 20
    signature = Signature(
        "Speller",
        {"frequencies": "dict[str, int]"},
        "None",
        methods=(Signature("suggest", {"word": "str"}, "str | None"),),
    )
    statement = """A Speller is built from the known words, each with how often it is used.

        suggest returns the known word that is the fewest edits from its argument, where an edit
        inserts, deletes or replaces one letter. A known word is its own suggestion. Of equally
        near words, return the more frequent; of those, the first in the alphabet. Return None
        if no known word is within two edits."""
    limits = (
        "Words use the letters a to z. The largest dictionary is the English list, of about "
        "128,000 words.",
        "There are hundreds of queries. At most 8 of them are two or more edits from any word.",
        "The constructor has a generous time limit of its own, enough to build an index.",
    )
    examples = (
        Example(
            session({"cart": 5, "cat": 90, "coat": 20}, "cart", "caot", "coart", "dog"),
            "caot is one edit from cat alone. coart is one from cart and coat, and coat is "
            "commoner. dog is too far from all three.",
        ),
    )
    nudges = (
        Hint(
            "Measuring the distance to 128,000 words for each query is far too slow. How many "
            "strings lie one edit from the query?"
        ),
        Hint(
            "Work outwards in rings: the word itself, then its edits, then the edits of those. "
            "Stop at the first ring that holds a known word, since the second is large."
        ),
    )
    outline = (
        Hint("Write edits(word) to give every insertion, deletion and replacement."),
        Hint(
            "For distance 0, 1 and 2, keep the ring's known words; if there are any, return the "
            "least by (-frequency, word)."
        ),
        Hint("Return None after the third ring."),
    )
    # A deletion index two edits deep is slow to build and large, but it is a right answer.
    memory_mb = 3_072
    setup_limit = 30.0
    input_hint = '{"cat": 9, "cart": 5}, "caat"'

    def solve(self, args: Args) -> list[str | None]:
        return [(found or [None])[0] for _, found in self.candidates(args)]

    def candidates(self, args: Args) -> list[tuple[int, list[Any]]]:
        """For each query, the distance to the nearest known words, and those words, best first."""
        frequencies = args[0][1]
        letters = "".join(set("".join(frequencies)))
        return [nearest(query, frequencies, letters) for _, query in args[1:]]

    def is_legal(self, args: Args) -> bool:
        frequencies, queries = args[0][1], [query for _, query in args[1:]]
        if not (isinstance(frequencies, dict) and _VOCABULARY.allows_list(list(frequencies))):
            return False
        if not (queries and _VOCABULARY.allows_words(queries)):
            return False
        if not all(type(count) is int and count > 0 for count in frequencies.values()):
            return False
        far = [q for q in queries if frequencies.keys().isdisjoint(edits(q, ascii_lowercase))]
        return len(far) <= _MOST_FAR_QUERIES

    def is_well_formed(self, actual: Any) -> bool:
        return isinstance(actual, list) and all(it is None or type(it) is str for it in actual)

    def narrowed(self, trial: Trial, actual: Any) -> Iterator[Args]:
        """That query, with just the words that it should give and did give."""
        frequencies = trial.args[0][1]
        for args in super().narrowed(trial, actual):
            at = trial.args.index(args[1]) - 1
            words = [it for it in (trial.expected[at], actual[at]) if isinstance(it, str)]
            yield session({it: frequencies[it] for it in words if it in frequencies}, args[1][1])
            near = _within_two_edits(args[1][1], frequencies)
            yield session({it: frequencies[it] for it in near}, args[1][1])
            yield args

    def simpler(self, args: Args) -> Iterator[Args]:
        frequencies, queries = args[0][1], [query for _, query in args[1:]]
        for words in sublists(list(frequencies)) if len(queries) == 1 else ():
            yield session({word: frequencies[word] for word in words}, *queries)
        yield from super().simpler(args)
        for respell in respellings([*queries, *frequencies], ascii_lowercase):
            respelled = {respell(word): count for word, count in frequencies.items()}
            yield session(respelled, *map(respell, queries))
        ranks = sorted(set(frequencies.values()))
        yield session({word: ranks.index(n) + 1 for word, n in frequencies.items()}, *queries)

    def states(self, args: Args) -> frozenset[str]:
        return frozenset(args[0][1])

    def args_from(self, values: Sequence[Any]) -> Args:
        return session(*values)

    def hidden_cases(self) -> Iterable[Case]:
        return [
            Case("known words", lambda _: [session({"a": 1, "ab": 9, "b": 5}, "a", "ab", "b")]),
            Case("each kind of edit", self._each_edit),
            Case("every letter", self._every_letter),
            Case("two edits, and three", self._far),
            Case("ties", self._ties),
            Case("ties at two edits", self._far_ties),
            Case("random dictionaries", self._random),
            Case("950 queries on the English list", self._english, 5.0),
            Case("long words", self._long_words, 4.0),
        ]

    def scalings(self) -> Sequence[Scaling]:
        def build(size: int) -> Args:
            words = corridor_words(_VOCABULARY, size)
            return session(dict.fromkeys(words, 1), *(word + "s" for word in words[::40]))

        return [Scaling("known words, with a query for every 40th", DOUBLING_SIZES[2:], build)]

    def _each_edit(self, rng: Random) -> list[Args]:
        *letters, stray = rng.sample(ascii_lowercase, 4)
        word = "".join(letters)
        queries = sorted(set(edits(word, stray)))
        # The commoner word is two edits from most queries, and wins if one edit is missed.
        return [session({word: 1}, *queries), session({word: 1, word + word[:1]: 9}, *queries)]

    def _every_letter(self, rng: Random) -> list[Args]:
        return [
            session({letter * 3: 1}, letter * 2, with_letter(letter * 3, 1, other), other + letter)
            for letter, other in zip(ascii_lowercase, ascii_lowercase[1:] + "a")
        ]

    def _far(self, rng: Random) -> list[Args]:
        sketches = ["abc ba c abcdd add dab", "abc ddd abcddd cca", "ab ba", "abcd cdab d", "a bb"]
        table = str.maketrans("abcd", "".join(rng.sample(ascii_lowercase, 4)))
        spelled = [sketch.translate(table).split() for sketch in sketches]
        return [session({word: 1}, *queries) for word, *queries in spelled]

    def _ties(self, rng: Random) -> Iterator[Args]:
        for counts in [(1, 1, 1), (1, 2, 3), (2, 2, 1), (10, 9, 9)] * 4:
            *letters, stem, query = rng.sample(ascii_lowercase, 5)
            yield session({stem + it: n for it, n in zip(letters, counts)}, stem + query, stem)
        stem = "".join(rng.choices(ascii_lowercase, k=20))
        for endings in ("bc", "cb"):  # only the last letter settles it
            yield session({stem + it: 1 for it in endings}, stem + "a", stem)
        yield session({"ab": 2**60, "ac": 2**60 + 1, "bc": 1, "c": 2**70}, "a", "ad")
        yield session({"ba": 1, "abc": 9}, "ab")  # a swap is two edits
        yield session({"ba": 9, "abc": 1}, "ab")
        yield session({"cd": 1, "dc": 2, "cc": 2}, "ab")

    def _far_ties(self, rng: Random) -> list[Args]:
        """Each rival is reached by another first edit, and each wins once."""
        table = str.maketrans("abcxy", "".join(rng.sample(ascii_lowercase, 5)))
        query, *rivals = "abc a c xxc ayy xxabc abcyy xbcy".translate(table).split()
        return [session({it: 1 + (it == best) for it in rivals}, query) for best in [*rivals, ""]]

    def _random(self, rng: Random) -> Iterator[Args]:
        for _ in range(40):
            letters = "".join(rng.sample(ascii_lowercase, 3))
            words = ["".join(rng.choices(letters, k=rng.randint(1, 3))) for _ in range(6)]
            queries = [mistyped(rng, word, letters) for word in words]
            yield session({word: rng.randint(1, 3) for word in words}, *queries)

    def _long_words(self, rng: Random) -> list[Trial]:
        """Two edits from each but the longest, whose second ring would be too large to make."""
        *letters, stray = rng.sample(ascii_lowercase, 7)
        *words, longest = ("".join(rng.choices(letters, k=size)) for size in (7, 10, 14, 21, 45))
        queries = [stray + word[1:-2] + stray + word[-1] for word in words[1:]]
        queries = [stray + words[0] + stray, *queries, longest[:-1] + stray]
        known = dict.fromkeys([*words, longest], 1)
        return [Trial.known(session(known, *queries), list(known))]

    def _english(self, rng: Random) -> list[Args]:
        from graders.dictionary.english import english_frequencies

        frequencies = english_frequencies()
        words = rng.sample([word for word in frequencies if 8 <= len(word) <= 11], 950)
        queries = [mistyped(rng, word, ascii_lowercase) for word in words[_MOST_FAR_QUERIES:]]
        queries += [f"{word[:2]}q{word[3:5]}x" for word in words[:_MOST_FAR_QUERIES]]
        return [session(frequencies, *rng.sample(queries, len(queries)))]


KATA = DidYouMean()
