"""A kata's alphabet and size limits, and how a puzzle drawn in a, b, c, d is spelled in them."""

from collections.abc import Sequence
from random import Random
from string import ascii_lowercase
from typing import Any, NamedTuple

from graders.inputs.words.puzzle import Puzzle


class Vocabulary(NamedTuple):
    letters: str = ascii_lowercase
    lengths: range = range(1, 11)
    sizes: range = range(1, 5001)  # of the list
    one_length: bool = True

    def allows_words(self, words: Sequence[Any]) -> bool:
        if not all(isinstance(word, str) for word in words):
            return False
        lengths = set(map(len, words))
        return (
            all(length in self.lengths for length in lengths)
            and (len(lengths) <= 1 or not self.one_length)
            and set("".join(words)) <= set(self.letters)
        )

    def allows_list(self, words: Any) -> bool:
        return (
            isinstance(words, list)
            and len(words) in self.sizes
            and self.allows_words(words)
            and len(set(words)) == len(words)
        )

    def allows(self, puzzle: Puzzle) -> bool:
        ends = [puzzle.begin, puzzle.end]
        return (
            puzzle.begin != puzzle.end
            and self.allows_list(puzzle.words)
            and self.allows_words(ends + puzzle.words[:1])
        )

    def length_near(self, wanted: int) -> int:
        return min(max(wanted, self.lengths[0]), self.lengths[-1])

    def spelled(self, sketch: Puzzle, letters: str | None = None) -> Puzzle:
        """The same graph in the first letters of this alphabet, or in those given."""
        letters = letters or self.letters
        table = str.maketrans(ascii_lowercase[: len(letters)], letters)
        return sketch.respelled(lambda word: word.ljust(self.lengths[0], "a").translate(table))

    def randomised(self, sketch: Puzzle, rng: Random, *, keep_positions: bool = False) -> Puzzle:
        """The same graph in random letters, positions and list order."""
        width = len(sketch.begin)
        length = self.length_near(width + rng.choice((0, 0, 0, 1, 2)))
        table = str.maketrans("abcd", "".join(rng.sample(self.letters, 4)))
        slots = [f"{{{i}}}" for i in range(width)] + rng.choices(self.letters, k=length - width)
        if not keep_positions:
            rng.shuffle(slots)
        spell = "".join(slots).format
        return shuffled(sketch.respelled(lambda word: spell(*word.translate(table))), rng)


def shuffled(puzzle: Puzzle, rng: Random) -> Puzzle:
    return puzzle._replace(words=sorted(puzzle.words, key=lambda _: rng.random()))
