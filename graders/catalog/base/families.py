"""The small hidden cases that every ladder kata shares."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from random import Random

from graders.catalog.base.kata import Args, Case
from graders.graphs import shapes, sketches
from graders.graphs.vocabulary import Vocabulary, shuffled
from graders.graphs.words import Puzzle, with_letter

Family = Callable[[Vocabulary, Random], Iterable[Puzzle]]


def small_cases(
    vocabulary: Vocabulary, pose: Callable[[Puzzle], Args], *, needs_every_route: bool
) -> list[Case]:
    def build(family: Family, rng: Random) -> list[Args]:
        most = vocabulary.sizes[-1]
        return [pose(puzzle) for puzzle in family(vocabulary, rng) if len(puzzle.words) <= most]

    families = FAMILIES | (_MANY_ROUTES if needs_every_route else {})
    return [Case(name, partial(build, family)) for name, family in families.items()]


def disguises(drawn: Iterable[Puzzle], times: int, *, keep_positions: bool = False) -> Family:
    """A fault that hangs on the order of letters or words shows in one disguise or another."""
    return lambda vocabulary, rng: [
        vocabulary.disguise(sketch, rng, keep_positions=keep_positions)
        for _ in range(times)
        for sketch in drawn
    ]


def _end_missing(vocabulary: Vocabulary, rng: Random) -> Iterator[Puzzle]:
    yield from disguises(sketches.END_MISSING, 2)(vocabulary, rng)
    if 0 in vocabulary.sizes:
        yield vocabulary.disguise(sketches.SINGLE_STEPS[0], rng)._replace(words=[])


def _single_step(vocabulary: Vocabulary, rng: Random) -> Iterator[Puzzle]:
    yield from map(vocabulary.dress, sketches.SINGLE_STEPS)
    yield from disguises(sketches.SINGLE_STEPS, 1)(vocabulary, rng)


def _begin_listed(vocabulary: Vocabulary, rng: Random) -> Iterator[Puzzle]:
    for sketch in [*(sketches.straight(steps, 3) for steps in (1, 2, 3)), sketches.SIDEWAYS]:
        puzzle = vocabulary.disguise(sketch, rng)
        yield puzzle
        yield puzzle.listing(puzzle.begin)
        yield puzzle._replace(words=[puzzle.begin, *puzzle.words])


def _misleading(vocabulary: Vocabulary, rng: Random) -> Iterator[Puzzle]:
    yield from disguises([*sketches.MISLEADING, sketches.RESTLESS], 2)(vocabulary, rng)
    far = min(vocabulary.lengths[-1] - 2, (vocabulary.sizes[-1] - 2) // 2)
    yield vocabulary.disguise(sketches.astray(far), rng)


def _side_branches(vocabulary: Vocabulary, rng: Random) -> Iterator[Puzzle]:
    for steps in (1, 2, 3, 4) * 3:
        tree = sketches.with_branches(sketches.straight(steps, 4), rng, min(steps * 2 + 2, 10))
        yield vocabulary.disguise(tree, rng)


def _two_routes(vocabulary: Vocabulary, rng: Random) -> Iterator[Puzzle]:
    for puzzle in disguises(sketches.TWO_ROUTES, 5)(vocabulary, rng):
        yield puzzle
        yield puzzle._replace(words=puzzle.words[::-1])


def _nearly_equal_routes(vocabulary: Vocabulary, rng: Random) -> Iterator[Puzzle]:
    """Two searches that do not advance by whole layers meet on the longer one."""
    for steps in (3, 4, 4, 5) * 6:
        ring = sketches.odd_ring(steps)
        size = min(len(ring.words) + rng.randint(1, 5), vocabulary.sizes[-1])
        yield vocabulary.disguise(sketches.with_branches(ring, rng, size), rng)


def _every_letter(vocabulary: Vocabulary, rng: Random) -> Iterator[Puzzle]:
    """Each letter must be written, from whichever end the search begins."""
    for letter in vocabulary.letters:
        other = rng.choice(vocabulary.letters.replace(letter, ""))
        yield vocabulary.dress(sketches.BOTH_WAYS, letter + other)


def _every_position(vocabulary: Vocabulary, rng: Random) -> Iterator[Puzzle]:
    for length in vocabulary.lengths:
        letters = "".join(rng.sample(vocabulary.letters, 2))
        yield shuffled(vocabulary.dress(sketches.straight(length, length), letters), rng)
    # Again with the first and last positions in mid-route, where no short cut covers them.
    route = [vocabulary.letters[0] * vocabulary.lengths[-1]]
    half = len(route[0]) // 2
    for position in [*range(half, len(route[0])), *range(half)]:
        route.append(with_letter(route[-1], position, vocabulary.letters[-1]))
    yield Puzzle.along(route)


def _long_chains(vocabulary: Vocabulary, rng: Random) -> Iterator[Puzzle]:
    most = vocabulary.sizes[-1]
    for steps in sorted({min(wanted, most) for wanted in (7, 9, 12, 30, 120)}):
        chain = shapes.snake(rng, vocabulary.letters, vocabulary.length_near(4), steps + 1)
        yield shuffled(Puzzle.along(chain), rng)
        yield Puzzle.along(chain)._replace(words=chain[:0:-1])


def _shuffled_lists(vocabulary: Vocabulary, rng: Random) -> Iterator[Puzzle]:
    for _ in range(4):
        puzzle = vocabulary.disguise(sketches.wandering(rng, 9, vocabulary.lengths[-1]), rng)
        for _ in range(4):
            yield shuffled(puzzle, rng)


def _same_words_again(vocabulary: Vocabulary, rng: Random) -> Iterator[Puzzle]:
    """State that outlives a call hides among unrelated words."""
    puzzle = vocabulary.disguise(sketches.straight(3, 3), rng)
    cut = puzzle._replace(words=[puzzle.end])
    yield from (puzzle, puzzle, cut, puzzle)
    yield Puzzle(puzzle.end, puzzle.begin, puzzle.listing(puzzle.begin).words)


def _blocks_with_holes(vocabulary: Vocabulary, rng: Random) -> Iterator[Puzzle]:
    blocks = [("ab", 4, 14), ("ab", 5, 29), ("abc", 3, 14), ("abc", 4, 30), ("abcd", 3, 20)]
    for shape in blocks * 8:
        yield vocabulary.disguise(sketches.with_holes(rng, *shape), rng)


def _even_rings(vocabulary: Vocabulary, rng: Random) -> Iterator[Puzzle]:
    for steps in (3, 4, 5, 6, 7, 8):
        for puzzle in sketches.even_rings(rng, steps):
            yield vocabulary.disguise(puzzle, rng)


def _random_graphs(count: int, sizes: range) -> Family:
    def family(vocabulary: Vocabulary, rng: Random) -> Iterator[Puzzle]:
        allowed = range(sizes.start, min(sizes.stop, vocabulary.sizes.stop))
        for index in range(count):
            draw = sketches.scattered if index % 2 else sketches.wandering
            sketch = draw(rng, rng.choice(allowed), vocabulary.lengths[-1])
            yield vocabulary.disguise(sketch, rng)

    return family


FAMILIES: dict[str, Family] = {
    "single step": _single_step,
    "end word missing": _end_missing,
    "begin word listed or not": _begin_listed,
    "no route": disguises(sketches.NO_ROUTE, 2),
    "no route, with cycles": disguises(sketches.CYCLES, 2),
    "forced detours": disguises(sketches.DETOURS, 2),
    "routes that look worse": _misleading,
    "side branches": _side_branches,
    "a short and a long route": _two_routes,
    "nearly equal routes": _nearly_equal_routes,
    "equal routes": disguises(sketches.EQUAL_ROUTES, 2),
    "near misses": disguises(sketches.NEAR_MISSES, 1, keep_positions=True),
    "every letter": _every_letter,
    "every position": _every_position,
    "long chains": _long_chains,
    "shuffled lists": _shuffled_lists,
    "the same words again": _same_words_again,
    "tiny random graphs": _random_graphs(120, range(1, 8)),
    "larger random graphs": _random_graphs(120, range(8, 31)),
}
_MANY_ROUTES: dict[str, Family] = {
    "blocks with holes": _blocks_with_holes,
    "equal routes that look unlike": _even_rings,
}
