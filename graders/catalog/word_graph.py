"""The whole neighbour graph of a real dictionary."""

from collections.abc import Iterable, Iterator
from random import Random

from graders.catalog.base.hints import Hint, Milestone
from graders.catalog.base.kata import Args, Case, Example, Signature
from graders.catalog.base.tables import TableKata
from graders.graphs import wide
from graders.graphs.vocabulary import Vocabulary
from graders.graphs.words import substitution_graph, with_letter


class WordGraph(TableKata):
    name = "word_graph"
    title = "The graph of a dictionary"
    order = 90
    par_minutes = 10
    signature = Signature("buildGraph", {"words": "list[str]"}, "dict[str, set[str]]")
    statement = """Two words are neighbours if they have the same length and differ in exactly
        one position. No word is its own neighbour.

        Return a dictionary from every word to the set of its neighbours. A word that has none
        maps to an empty set."""
    limits = (
        "Words use the letters a to z and differ in length.",
        "There are no repeats. The largest list holds over 100,000 English words.",
    )
    examples = (
        Example(
            (["hot", "dot", "hit", "hots", "zebra"],),
            "hots is longer than the others, so it has no neighbour.",
        ),
    )
    nudges = (
        Hint(
            "Even within one length there are hundreds of millions of pairs. How can neighbours "
            "find each other without being compared?",
            Milestone.BUCKETS,
        ),
        Hint(
            "Words that share a wildcard pattern are neighbours of each other, and words of "
            "different lengths never share one.",
            Milestone.BUCKETS,
        ),
    )
    outline = (
        Hint("Give every word an empty set."),
        Hint("File each word under its patterns.", Milestone.BUCKETS),
        Hint("Within each bucket, add to each word's set all the others."),
    )
    vocabulary = Vocabulary(lengths=range(1, 60), sizes=range(1, 200_000), one_length=False)

    def solve(self, args: Args) -> dict[str, list[str]]:
        return substitution_graph(args[0])

    def shown(self, answer: dict[str, list[str]]) -> dict[str, set[str]]:
        return {word: set(neighbours) for word, neighbours in answer.items()}

    def hidden_cases(self) -> Iterable[Case]:
        return [
            Case("words with no neighbour", lambda _: [(["a"],), (["ab", "cd"],), (["a", "aa"],)]),
            Case("near misses", self.near_misses),
            Case("every letter and position", self.every_letter_and_position),
            Case("long words, and many neighbours", self._extremes),
            Case("random mixed lengths", self._mixed_lengths),
            # This one stops an all-pairs search in seconds, and spares it the long limit below.
            Case("7,000 English words of one length", lambda rng: _english(rng, 7_000, 7), 1.2),
            Case("101,000 English words", lambda rng: _english(rng, 101_000), 15.0),
            Case("hypercube of 1,024 words", self.hypercube, 1.0),
        ]

    def _extremes(self, rng: Random) -> list[Args]:
        longest = "".join(rng.choices("ab", k=45))
        changed = [with_letter(longest, position, "c") for position in range(len(longest))]
        star, _ = wide.star(rng, self.vocabulary.letters, 6, is_last=True)
        return [([longest, *changed],), ([star.begin, *star.words],)]

    def _mixed_lengths(self, rng: Random) -> Iterator[Args]:
        for _ in range(80):
            words = self.random_words(rng, 12)
            words += [word[1:] for word in words[::2] if len(word) > 1]
            words += [word + word[0] * rng.choice((1, 1, 12)) for word in words[::3]]
            unique = sorted(set(words))
            yield (rng.sample(unique, len(unique)),)


def _english(rng: Random, size: int, length: int | None = None) -> list[Args]:
    from graders.dictionary.english import english_frequencies

    words = [word for word in english_frequencies() if length in (None, len(word))]
    return [(rng.sample(words, size),)]


KATA = WordGraph()
