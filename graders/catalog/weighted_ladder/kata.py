"""The cheapest word ladder, when each letter has a cost."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from random import Random
from string import ascii_lowercase

from graders.catalog.base import ladders
from graders.catalog.base.answers import LeastCost
from graders.catalog.base.cases import Case, KnownInput
from graders.catalog.base.hints import HintList, Milestone
from graders.catalog.base.kata import Example, Family, Kata, ProblemStatement, Summary
from graders.catalog.base.large_tests import LargeTests, word_scalings
from graders.catalog.base.signature import INT, LETTER, LONG, Signature, dict_of
from graders.catalog.base.small_tests import small_cases
from graders.inputs.base import Args
from graders.inputs.words import large, small_puzzles
from graders.inputs.words.prices import (
    CHEAP_DETOUR,
    CONTESTED_END,
    CONTESTED_MIDDLE,
    FREE_DETOUR,
    PuzzleWithCosts,
    WeightedPuzzles,
    with_costs,
)
from graders.inputs.words.puzzle import Puzzle
from graders.inputs.words.vocabulary import shuffled

WORDS = WeightedPuzzles()
_ANSWER = LeastCost()
_LARGE = LargeTests(WORDS, _ANSWER)


def _cases() -> Iterable[Case]:
    return [
        *small_cases(WORDS),
        Case("a cheaper, longer ladder", lambda rng: _relettered(rng, CHEAP_DETOUR)),
        Case("a middle word gets cheaper", lambda rng: _relettered(rng, CONTESTED_MIDDLE)),
        Case("the end word gets cheaper", lambda rng: _relettered(rng, CONTESTED_END)),
        Case("a long ladder of free letters", lambda rng: _relettered(rng, FREE_DETOUR)),
        Case("free letters", lambda rng: _random(rng, 80, (0, 0, 0, 1, 1, 5))),
        Case("random costs", lambda rng: _random(rng, 120, (1, 2, 3, 10, 40, 99, 100))),
        *_LARGE.full_size(1.5),
        Case("the most expensive ladder", _most_expensive, 1.2),
    ]


def _most_expensive(rng: Random) -> list[KnownInput]:
    ladder = large.corridor(rng, ascii_lowercase, 5, 5_001)
    costs = dict.fromkeys(ascii_lowercase, 100)
    return [KnownInput(with_costs(Puzzle.along(ladder), costs), 500_000)]


def _relettered(rng: Random, template: PuzzleWithCosts) -> Iterator[Args]:
    puzzle, costs = template
    for _ in range(6):
        letters = "".join(rng.sample(ascii_lowercase, 5))
        renamed = {letters["abcde".index(old)]: cost for old, cost in costs.items()}
        yield with_costs(shuffled(WORDS.vocabulary.in_alphabet(puzzle, letters), rng), renamed)


def _random(rng: Random, count: int, costs: Sequence[int]) -> Iterator[Args]:
    for _ in range(count):
        template = small_puzzles.scattered(rng, rng.randint(2, 24), 4)
        puzzle = WORDS.vocabulary.randomized(template, rng)
        yield with_costs(puzzle, dict(zip(ascii_lowercase, rng.choices(costs, k=26))))


_STATEMENT = f"""{ladders.LADDER_RULES} A step that changes a letter to c costs cost[c],
    whatever the old letter was.

    Return the minimum total cost of a ladder, or -1 if no ladder exists."""

KATA = Kata(
    "weighted_ladder",
    "Minimum Cost Word Ladder",
    Family.SCALE,
    order=130,
    target_minutes=20,
    summary=Summary(
        returns="Minimum total cost, or -1",
        passes="Dijkstra, marking as visited on pop",
        fails="Plain BFS; marking on push",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            *ladders.LADDER_CONSTRAINTS,
            "cost maps each of the 26 letters to an integer from 0 to 100.",
        ),
        examples=(
            Example(
                with_costs(Puzzle.parse("hit cog: hot dot dog lot log cog"), {"d": 9, "o": 2}),
                "The ladder hit, hot, lot, log, cog pays for o, l, g and c: 2 + 1 + 1 + 1.",
            ),
            Example(
                with_costs(Puzzle.parse("cat dog: cot cog"), {}),
                "dog is not in wordList, so no ladder exists.",
            ),
        ),
    ),
    hints=HintList(
        nudges={
            "The ladder with the fewest steps is not always the cheapest. In what order must you "
            "process words, so that each word's cost is final when you process it?": Milestone.HEAP,
            "Use Dijkstra's algorithm, with a min-heap ordered by total cost. Unlike in BFS, a "
            "word's cost is final only when you pop it: you may find a cheaper path after you push "
            "it.": None,
        },
        outline={
            "Push (0, beginWord) onto a min-heap, "
            "then pop the cheapest entry each time.": Milestone.HEAP,
            "Skip the word if it is visited. Otherwise mark it as visited, and return its cost if "
            "it is endWord.": None,
            "Push each unvisited neighbor, adding the cost of its new letter.": None,
            "Return -1 when the heap is empty.": Milestone.NO_PATH,
        },
    ),
    signature=Signature(
        "cheapestLadder", ladders.LADDER_PARAMETERS | {"cost": dict_of(LETTER, INT)}, LONG
    ),
    inputs=WORDS,
    graph=WORDS.graph,
    answer=_ANSWER,
    cases=_cases,
    scaling_inputs=partial(word_scalings, WORDS),
)
