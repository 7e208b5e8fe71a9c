"""A drill: BFS on its own, over states of any hashable type."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from random import Random

from graders.catalog.base.answers import Distance
from graders.catalog.base.cases import Case, KnownInput, ScalingInputs
from graders.catalog.base.hints import HintList, Milestone
from graders.catalog.base.kata import Example, Family, Kata, ProblemStatement, Summary
from graders.catalog.base.large_tests import word_scalings
from graders.catalog.base.signature import INT, NEIGHBORS, STATE, Signature
from graders.catalog.base.small_tests import GENERATORS
from graders.inputs.adjacency import AdjacencyTables, Table, renamed
from graders.inputs.base import Args
from graders.inputs.words.ladders import WordPuzzles
from graders.inputs.words.vocabulary import Vocabulary

_SHARED_CASES = (
    "single step",
    "no path",
    "no path, with cycles",
    "side branches",
    "a short and a long path",
    "paths that differ by one step",
    "equally short paths",
    "long chains",
    "the same words again",
)
# States that are falsy, cannot be sorted, or share a str or a hash, expose bad assumptions.
_ODD_STATES = (None, 0, "", (), (0, 1), "(0, 1)", "x", 1, "1", (2,), frozenset({1}), -1, -2, "None")


_TABLES = AdjacencyTables()


def _cases() -> Iterable[Case]:
    def shared(name: str) -> Case:
        return Case(
            name.replace("words", "states"),
            lambda rng: map(_TABLES.as_args, GENERATORS[name](Vocabulary(), rng)),
        )

    return [
        *map(shared, _SHARED_CASES),
        Case("random directed graphs", lambda rng: [_directed(rng, 30) for _ in range(200)]),
        Case("states of any type", _odd_states),
        Case("grid of 99,856 states", lambda _: [_grid(316)], 1.2),
        Case("chain of 5,000 states", lambda _: [_chain(5_000)], 1.0),
        Case("chain of 100,000 states", lambda _: [_chain(100_000)], 1.0),
        Case(
            "a level of 99,998 states", lambda _: [_star(99_998, index) for index in (0, -1)], 1.2
        ),
    ]


def _scalings() -> Sequence[ScalingInputs]:
    corridor, diamonds, _ = word_scalings(WordPuzzles(), _TABLES.as_args)
    return [corridor._replace(name="states in a chain"), diamonds]


def _odd_states(rng: Random) -> Iterator[Args]:
    for _ in range(40):
        names = rng.sample(_ODD_STATES, len(_ODD_STATES))
        yield renamed(_directed(rng, len(names)), names.__getitem__)
    for shift in range(len(_ODD_STATES)):  # put each state at every position on one path
        names = [*_ODD_STATES[shift:], *_ODD_STATES[:shift]]
        yield names[0], names[-1], {names[-1]: [], **{a: [b] for a, b in pairwise(names)}}


def _directed(rng: Random, most: int) -> Args:
    states = range(rng.randint(2, most))
    return 0, states[-1], {state: rng.sample(states, rng.choice((1, 2, 2))) for state in states}


def _grid(side: int) -> KnownInput:
    size = side * side
    table: Table = {cell: [] for cell in range(size)}
    for cell in range(size):
        for other in (cell + side, cell + 1)[: 2 if (cell + 1) % side else 1]:
            if other < size:
                table[cell].append(other)
                table[other].append(cell)
    return KnownInput((0, size - 1, table), 2 * (side - 1))


def _chain(size: int) -> KnownInput:
    table: Table = {state: [following] for state, following in pairwise(range(size))}
    return KnownInput((0, size - 1, table | {size - 1: []}), size - 1)


def _star(width: int, exit_index: int) -> KnownInput:
    layer = list(range(2, width + 2))
    table: Table = {0: layer, 1: [], **{state: [] for state in layer}}
    return KnownInput((0, 1, table | {layer[exit_index]: [1]}), 2)


_STATEMENT = """neighbors(state) returns the states that you can reach from state in one step.
    Return the minimum number of steps from start to goal, or -1 if goal is unreachable.

    Do not enqueue a state twice: mark each state as visited when you enqueue it."""

KATA = Kata(
    "bfs_body",
    "Basic BFS",
    Family.PARTS,
    order=20,
    target_minutes=5,
    summary=Summary(returns="Steps, or -1"),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "A state can be any hashable value. You can test states for equality, but not sort "
            "them.",
            "The graph is directed, and it may have cycles.",
            "There are at most 100,000 states. start and goal are different.",
        ),
        examples=(
            Example(
                ("a", "d", {"a": ["b", "c"], "b": ["c"], "c": ["d"], "d": []}),
                "The shortest path is a, c, d.",
            ),
            Example(
                (1, 3, {1: [2], 2: [1], 3: [1]}),
                "There is an edge from 3 to 1, but no edge leads to 3.",
            ),
        ),
    ),
    hints=HintList(
        nudges={
            "You need a first-in, first-out queue and a set of visited states.": Milestone.QUEUE,
            "Mark the start as visited before the loop. Mark each neighbor as visited when you "
            "enqueue it.": Milestone.VISITED,
        },
        outline={
            "Enqueue (start, 0), then dequeue one state at a time.": Milestone.QUEUE,
            "When you dequeue the goal, return its number of steps.": Milestone.ANSWER,
            "Mark the start as visited. Mark each unvisited neighbor when you enqueue it with "
            "steps + 1.": Milestone.VISITED,
            "Return -1 when the queue is empty.": Milestone.NO_PATH,
        },
    ),
    signature=Signature(
        "shortestSteps", {"start": STATE, "goal": STATE, "neighbors": NEIGHBORS}, INT
    ),
    inputs=_TABLES,
    graph=_TABLES.graph,
    answer=Distance(no_path=-1),
    cases=_cases,
    scaling_inputs=_scalings,
)
