"""Count the shortest word ladders, when there are far too many to list."""

from collections.abc import Iterable
from functools import partial
from random import Random

from graders.catalog.base import ladders
from graders.catalog.base.answers import PathCount
from graders.catalog.base.cases import Case, KnownInput
from graders.catalog.base.hints import HintList, Milestone
from graders.catalog.base.kata import Example, Family, Kata, ProblemStatement, Summary
from graders.catalog.base.large_tests import LargeTests, word_scalings
from graders.catalog.base.signature import LONG, Signature
from graders.catalog.base.small_tests import small_cases
from graders.inputs.base import Args
from graders.inputs.words import large
from graders.inputs.words.ladders import WordPuzzles
from graders.inputs.words.puzzle import Puzzle
from graders.inputs.words.vocabulary import shuffled

WORDS = WordPuzzles()
_ANSWER = PathCount()
_LARGE = LargeTests(WORDS, _ANSWER)


def _cases() -> Iterable[Case]:
    return [
        *small_cases(WORDS, all_paths=True),
        Case("short chains of diamonds", _short_chains),
        *_LARGE.full_size(1.25),
        Case("hypercube of 1,024 words", _hypercube, 1.0),
        Case("a count of 19 digits", _beyond_floats, 1.0),
        Case("a count of 545 digits", _beyond_64_bits, 2.0, needs_big_integers=True),
    ]


def _short_chains(rng: Random) -> list[Args]:
    chains = [large.diamond_chain(rng, WORDS.vocabulary.letters, 4, n) for n in (2, 3, 4, 5)]
    return [WORDS.as_args(shuffled(chain, rng)) for chain in chains]


def _beyond_floats(rng: Random) -> list[Args]:
    """Return inputs that include a count of 3^38, which an int64 holds exactly but a float cannot.

    The graph forks and rejoins 38 times. Removing two words cuts each fork from six paths to three.
    """
    letters = WORDS.vocabulary.letters
    chain = large.diamond_chain(rng, letters, 7, 38, ways=3)
    graph = WORDS.graph(WORDS.as_args(chain))
    second_levels = list(graph.layers())[2::3] if graph else []
    removed = {word for layer in second_levels for word in (min(layer), min(layer[min(layer)]))}
    thinned = chain._replace(words=[word for word in chain.words if word not in removed])
    return [WORDS.as_args(puzzle) for puzzle in (large.many_parents(rng, letters, 2), thinned)]


def _beyond_64_bits(rng: Random) -> list[Args | KnownInput]:
    chains = {
        n: large.diamond_chain(rng, WORDS.vocabulary.letters, 7, n, ways=3) for n in (40, 700)
    }
    return [KnownInput(WORDS.as_args(chain), 6**n) for n, chain in chains.items()]


def _hypercube(rng: Random) -> list[Args]:
    words = large.hypercube(rng, WORDS.vocabulary.letters, 10)
    return [WORDS.as_args(shuffled(Puzzle.along(words), rng))]


_STATEMENT = f"""{ladders.LADDER_RULES}

    Return the exact number of different shortest ladders, or 0 if no ladder exists."""

KATA = Kata(
    "count_ladders",
    "Count Shortest Word Ladders",
    Family.PATHS,
    order=80,
    target_minutes=15,
    summary=Summary(
        returns="The number of shortest ladders",
        passes="Counting by level",
        fails="Listing the ladders; adding 1 per parent",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(*ladders.LADDER_CONSTRAINTS, "There may be far too many ladders to list."),
        examples=(
            Example(
                ladders.HIT_TO_COG,
                "One ladder goes through dot and dog, and the other through lot and log.",
            ),
            Example(
                ("aaa", "bbb", ["aab", "aba", "baa", "abb", "bab", "bba", "bbb"]),
                "The three letters can change in any order.",
            ),
            ladders.NO_LADDER_EXAMPLE,
        ),
    ),
    hints=HintList(
        nudges={
            "If the path splits in two and rejoins 60 times, there are 2^60 ladders. What one "
            "number could you store for each word, instead of listing its ladders?": None,
            "The number of shortest paths to a word is the sum of its parents' path counts. Add "
            "each parent's count, not 1 for each parent.": Milestone.PARENTS,
        },
        outline={
            "Keep the current level as a map from word to path count, "
            "starting with {beginWord: 1}.": None,
            "Remove the level's words from the unvisited set.": Milestone.VISITED,
            "Add each word's count to the count of each unvisited neighbor.": Milestone.PARENTS,
            "When a level contains endWord, return its count.": Milestone.ANSWER,
        },
    ),
    signature=Signature("countLadders", ladders.LADDER_PARAMETERS, LONG),
    inputs=WORDS,
    graph=WORDS.graph,
    answer=_ANSWER,
    cases=_cases,
    scaling_inputs=partial(word_scalings, WORDS),
)
