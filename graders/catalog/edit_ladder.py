"""The ladder in which a step may also insert or delete a letter."""

from collections.abc import Iterable, Iterator
from random import Random

from graders.catalog.base.hints import Hint, Milestone
from graders.catalog.base.kata import Args, Case, Example, Signature
from graders.catalog.base.searching import LADDER_LIMITS, LADDER_PARAMETERS, LadderKata
from graders.graphs import shapes
from graders.graphs.search import Search
from graders.graphs.spelling import mistyped
from graders.graphs.vocabulary import Vocabulary, shuffled
from graders.graphs.words import Puzzle, edit_graph, word_search

_GROWING = ["b ab", "a ab", "ab acb", "a aa", "b ab cab dcab", "a ab abc abcd", "ab acb adcb adccb"]
_NEAR_MISSES = ["a abc", "ab cabd", "ab bca", "abc ca", "ab cb cbdd", "aba ab ba"]


class EditLadder(LadderKata):
    name = "edit_ladder"
    title = "Ladder with insertions and deletions"
    order = 100
    par_minutes = 20
    signature = Signature("editLadderLength", LADDER_PARAMETERS, "int")
    statement = """Turn beginWord into endWord. One step replaces a letter, inserts a letter
        anywhere, or deletes a letter. Every word that you make, endWord included, must be in
        wordList.

        Return the number of words in a shortest ladder, counting both ends, or 0 if there is
        none."""
    limits = ("Words have 1 to 10 letters, a to z, and may differ in length.", *LADDER_LIMITS[1:])
    examples = (
        Example(("at", "chart", ["cat", "cart", "chart", "art"]), "at, cat, cart, chart."),
        Example(("stone", "ten", ["tone", "ton", "ten"]), "Two deletions, then a replacement."),
        Example(("on", "no", ["no"]), "Swapping two letters is not one step."),
    )
    nudges = (
        Hint(
            "The search does not change at all. Only the question of who is a neighbour does.",
            Milestone.QUEUE,
        ),
        Hint(
            "A word of L letters has L places to delete or replace, but L + 1 places to insert. "
            "If you use buckets: inserting into cat at the front is the pattern *cat."
        ),
    )
    outline = (
        Hint("File each word under its wildcard patterns.", Milestone.LOOK_UP),
        Hint(
            "A word's neighbours are the words under its own patterns, the words under its L + 1 "
            "insertion patterns, and those of its deletions that are listed."
        ),
        Hint("Search breadth-first as usual.", Milestone.QUEUE),
    )
    no_route = 0
    counts = "words"
    vocabulary = Vocabulary(one_length=False)

    def search(self, args: Args) -> Search:
        return word_search(Puzzle(*args), edit_graph)

    def hidden_cases(self) -> Iterable[Case]:
        return [
            *self.small_cases(),
            Case("insertions", lambda rng: self._chains(rng, _GROWING, 1)),
            Case("deletions", lambda rng: self._chains(rng, _GROWING, -1)),
            Case("near misses of other lengths", lambda rng: self._chains(rng, _NEAR_MISSES, 1)),
            Case("every letter inserted", self._every_letter),
            Case("by way of far other lengths", self._other_lengths),
            Case("random mixed lengths", self._mixed_lengths),
            *self.loads.full_size(1.8),
            Case("dense block of mixed lengths", self._dense, 1.5),
        ]

    def _chains(self, rng: Random, chains: list[str], direction: int) -> Iterator[Args]:
        for chain in chains * 2:
            letters = "".join(rng.sample(self.vocabulary.letters, 4))
            yield self.pose(
                self.vocabulary.dress(Puzzle.along(chain.split()[::direction]), letters)
            )

    def _every_letter(self, rng: Random) -> Iterator[Args]:
        for letter in self.vocabulary.letters:
            other = rng.choice(self.vocabulary.letters.replace(letter, ""))
            yield self.pose(Puzzle.along([other * 3, other * 3 + letter, other * 2 + letter]))
        longest = rng.choice(self.vocabulary.letters)
        yield self.pose(Puzzle.along([longest * size for size in self.vocabulary.lengths]))

    def _other_lengths(self, rng: Random) -> Iterator[Args]:
        a, b = rng.sample(self.vocabulary.letters, 2)
        for own, far in ((3, 1), (10, 1), (2, 4), (2, 10)):
            sizes = range(min(own, far), max(own, far) + 1)
            words = [letter * size for letter in (a, b) for size in sizes]
            words += [a * cut + b * (far - cut) for cut in range(1, far)]
            yield self.pose(shuffled(Puzzle(a * own, b * own, words).without(a * own), rng))

    def _mixed_lengths(self, rng: Random) -> Iterator[Args]:
        for _ in range(150):
            letters = "".join(rng.sample(self.vocabulary.letters, 3))
            words, size = [letters[: rng.randint(1, 3)]], rng.randint(2, 16)
            while len(words) < size:
                word = mistyped(rng, rng.choice(words[-3:]), letters)
                if word not in words and len(word) <= 8:
                    words.append(word)
            yield self.pose(shuffled(Puzzle.along(words).without(rng.choice(words[:-1])), rng))

    def _dense(self, rng: Random) -> list[Args]:
        letters = "".join(rng.sample(self.vocabulary.letters, 3))
        words = [word for length in range(1, 8) for word in shapes.block(letters, length)]
        stranger = next(letter for letter in self.vocabulary.letters if letter not in letters) * 8
        return [self.pose(shuffled(Puzzle.along([*words, stranger]), rng))]


KATA = EditLadder()
