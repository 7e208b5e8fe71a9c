"""Large word graphs whose answers are known by construction."""

from itertools import product
from math import isqrt
from random import Random

from graders.inputs.words.builder import WordGraphBuilder, build_with_retries
from graders.inputs.words.puzzle import Puzzle


def snake(rng: Random, letters: str, length: int, size: int) -> list[str]:
    """Return `size` words that form a single path, with no shortcuts."""
    if length == 2:  # too few words for a random walk, so change the two positions in turn
        first, second = rng.sample(letters, len(letters)), rng.sample(letters, len(letters))
        return [first[(i + 1) // 2] + second[i // 2] for i in range(size)]
    return build_with_retries(
        rng, letters, length, lambda builder: builder.path(builder.island(), size - 1)
    )


def corridor(rng: Random, letters: str, length: int, size: int) -> list[str]:
    """Return `size` words that form a single path. Unlike `snake`, this is fast at any size."""
    if len(letters) < 10:  # half-length words would be too few to form a path
        return snake(rng, letters, length, size)
    rows = min(isqrt(size), len(letters))
    across = snake(rng, letters, length - length // 2, -(-size // rows))
    down = snake(rng, letters, length // 2, 2 * rows - 1)
    words = []
    for index, prefix in enumerate(down):
        if index % 2:
            words.append(prefix + across[0])
        else:
            words += [prefix + suffix for suffix in across]
            across.reverse()
    return words[:size]


def block(letters: str, length: int) -> list[str]:
    """Return every word of this length over these letters."""
    return ["".join(spelling) for spelling in product(letters, repeat=length)]


def hypercube(rng: Random, letters: str, length: int) -> list[str]:
    """Return every word over two random letters. The first and last differ at every position."""
    return block("".join(rng.sample(letters, 2)), length)


def diamond_chain(rng: Random, letters: str, length: int, count: int, ways: int = 2) -> Puzzle:
    """Return a puzzle with factorial(ways) ** count shortest ladders, of ways * count steps."""

    def grow(builder: WordGraphBuilder) -> Puzzle:
        begin = builder.island()
        return Puzzle(begin, builder.diamonds(begin, count, ways), builder.words[1:])

    return build_with_retries(rng, letters, length, grow)


def many_parents(rng: Random, letters: str, length: int) -> Puzzle:
    """Return a puzzle whose end word is reached from many words: the alphabet's size minus two."""
    own, spare, *others = rng.sample(letters, len(letters))
    ways = [(first + second).ljust(length, own) for first in others for second in (own, spare)]
    end = (spare * 2).ljust(length, own)
    return Puzzle(own * length, end, [*ways, end])


def dead_ends(
    rng: Random, letters: str, length: int, count: int, *, at_begin: bool, at_end: bool
) -> tuple[Puzzle, list[str]]:
    """Return a puzzle and its only ladder, with dead ends that keep forking and rejoining."""

    def grow(builder: WordGraphBuilder) -> tuple[Puzzle, list[str]]:
        ladder = builder.path(builder.island(), 2 * count + 2)
        builder.diamonds(ladder[0], count if at_begin else 0)
        builder.diamonds(ladder[-1], count if at_end else 0)
        return Puzzle(ladder[0], ladder[-1], builder.words[1:]), ladder

    return build_with_retries(rng, letters, length, grow)
