"""The load cases and growth families that ladder katas share. Random words have no neighbours,
so each of these is built to make a search do all the work that it can."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from graders.catalog.base.kata import Args, Case, Scaling, Trial
from graders.graphs import shapes, wide
from graders.graphs.vocabulary import Vocabulary, shuffled
from graders.graphs.words import Puzzle

DOUBLING_SIZES = (40, 80, 160, 320, 640, 1280, 2560, 5000)
CORRIDOR, DENSE = "words in a corridor", "words in two dense blocks"
DIAMONDS, DEAD_ENDS = "diamonds", "dead-end diamonds"


class Loads(NamedTuple):
    """Builds load cases for a kata that can pose a puzzle, and give its answer from a route."""

    vocabulary: Vocabulary
    pose: Callable[[Puzzle], Args]
    answer: Callable[[list[str]], Any]  # given the only shortest ladder, or [] for none

    def full_size(self, allowance: float = 1.0) -> list[Case]:
        """The set for LC 127's limits. The first separates slow neighbour finding best."""
        return [
            self.corridor(5, 0.8 * allowance),
            self.diamonds(60, 0.5 * allowance),
            self.corridor(10, 1.6 * allowance),
            self.wide_layers(1.6 * allowance),
            self.dense_block(17, 0.8 * allowance),
            self.two_blocks(13, 3, 0.6 * allowance),
        ]

    def corridor(self, length: int, limit: float, size: int = 0) -> Case:
        size = size or self.vocabulary.sizes[-1]

        def build(rng: Random) -> list[Trial]:
            ladder = shapes.corridor(rng, self.vocabulary.letters, length, size + 1)
            return self._known(Puzzle.along(ladder), ladder, rng)

        return Case(f"corridor of {size:,} {length}-letter words", build, limit, (CORRIDOR, size))

    def dense_block(self, width: int, limit: float) -> Case:
        def build(rng: Random) -> list[Trial]:
            *letters, outsider = rng.sample(self.vocabulary.letters, width + 1)
            words = shapes.block("".join(letters), 3)
            return self._known(Puzzle(words[0], outsider * 3, [*words, outsider * 3]), [], rng)

        return Case(f"dense block of {width**3:,} words", build, limit, (DENSE, 2 * width**3))

    def two_blocks(self, width: int, length: int, limit: float) -> Case:
        """A two-ended search escapes one block by starting from the end word. Not two."""

        def build(rng: Random) -> list[Trial]:
            letters = "".join(rng.sample(self.vocabulary.letters, 2 * width))
            half = self.vocabulary.sizes[-1] // 2
            first, second = (shapes.block(it, length) for it in (letters[:width], letters[width:]))
            words = first[:half] + second[-half:]
            return self._known(Puzzle(words[0], words[-1], words[1:]), [], rng)

        return Case("two dense blocks, no route", build, limit, (DENSE, 2 * width**length))

    def wide_layers(self, limit: float) -> Case:
        def build(rng: Random) -> list[Trial]:
            letters, lengths, sizes, _ = self.vocabulary
            shape = rng, letters, self.vocabulary.length_near(5), sizes[-1]
            built = [wide.star(rng, letters, lengths[-1], is_last=it) for it in (False, True)]
            built += [wide.ball(*shape, is_last=it) for it in (False, True)]
            built += [wide.two_balls(*shape)]
            return [Trial.known(self.pose(it), self.answer(ladder)) for it, ladder in built]

        return Case(
            "wide layers, with one way on", build, limit, (DENSE, 2 * self.vocabulary.sizes[-1])
        )

    def diamonds(self, count: int, limit: float) -> Case:
        def build(rng: Random) -> list[Args]:
            length = self.vocabulary.length_near(5)
            chain = shapes.diamond_chain(rng, self.vocabulary.letters, length, count)
            return [self.pose(shuffled(chain, rng))]

        return Case(f"chain of {count} diamonds", build, limit, (DIAMONDS, count))

    def dead_ends(self, limit: float, *, at_begin: bool, at_end: bool) -> Case:
        def build(rng: Random) -> list[Trial]:
            letters, length = self.vocabulary.letters, self.vocabulary.length_near(5)
            built = shapes.dead_ends(rng, letters, length, 32, at_begin=at_begin, at_end=at_end)
            return self._known(*built, rng)

        where = "both ends" if at_begin and at_end else "the begin" if at_begin else "the end"
        return Case(f"dead-end diamonds at {where}", build, limit, (DEAD_ENDS, 32))

    def _known(self, puzzle: Puzzle, ladder: list[str], rng: Random) -> list[Trial]:
        return [Trial.known(self.pose(shuffled(puzzle, rng)), self.answer(ladder))]


def corridor_words(vocabulary: Vocabulary, size: int) -> list[str]:
    """The same corridor on every run, so that growth figures repeat."""
    return shapes.corridor(Random(size), vocabulary.letters, vocabulary.length_near(5), size)


def word_scalings(
    vocabulary: Vocabulary, pose: Callable[[Puzzle], Args], *, lists_every_route: bool = False
) -> list[Scaling]:
    letters, length = vocabulary.letters, vocabulary.length_near(5)

    def corridor(size: int) -> Args:
        return pose(shuffled(Puzzle.along(corridor_words(vocabulary, size + 1)), Random(size)))

    def diamonds(count: int) -> Args:
        return pose(shapes.diamond_chain(Random(count), letters, length, count))

    def dead_ends(count: int) -> Args:
        built = shapes.dead_ends(Random(count), letters, length, count, at_begin=True, at_end=True)
        return pose(built[0])

    def dense_blocks(size: int) -> Args:
        width = round((size / 2) ** (1 / 3))
        words = shapes.block(letters[:width], 3) + shapes.block(letters[-width:], 3)
        return pose(Puzzle(words[0], words[-1], words[1:]))

    dense = Scaling(DENSE, (54, 128, 250, 432), dense_blocks, is_dense=True)
    sizes = [size for size in DOUBLING_SIZES if size <= max(vocabulary.sizes[-1], 500)]
    # Where every route is listed, diamonds on the way would double even a right answer.
    name, build = (DEAD_ENDS, dead_ends) if lists_every_route else (DIAMONDS, diamonds)
    return [
        Scaling(CORRIDOR, sizes, corridor),
        Scaling(name, range(2, 24, 2), build, may_explode=True),
        *([dense] if len(letters) >= 12 else []),
    ]
