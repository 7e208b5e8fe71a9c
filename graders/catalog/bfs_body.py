"""A drill: breadth-first search on its own, over states that it cannot look into."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import Any

from graders.catalog.base.families import FAMILIES
from graders.catalog.base.hints import Hint, Milestone
from graders.catalog.base.kata import Args, Case, Example, Scaling, Signature, Trial
from graders.catalog.base.loads import word_scalings
from graders.catalog.base.searching import SearchKata
from graders.catalog.base.shrinking import sublists
from graders.graphs.search import Search
from graders.graphs.words import Puzzle, word_search

Table = dict[Any, list[Any]]

_SHARED_FAMILIES = (
    "single step",
    "no route",
    "no route, with cycles",
    "side branches",
    "a short and a long route",
    "nearly equal routes",
    "equal routes",
    "long chains",
    "the same words again",
)
# States that are falsy, cannot be sorted, print alike or hash alike trip a search that looks in.
_ODD_STATES = (None, 0, "", (), (0, 1), "(0, 1)", "x", 1, "1", (2,), frozenset({1}), -1, -2, "None")


class BfsBody(SearchKata):
    name = "bfs_body"
    title = "The body of a BFS"
    order = 20
    par_minutes = 5
    signature = Signature(
        "shortestSteps",
        {
            "start": "Hashable",
            "goal": "Hashable",
            "neighbors": "Callable[[Hashable], list[Hashable]]",
        },
        "int",
    )
    stub_imports = ("from collections.abc import Callable, Hashable",)
    statement = """neighbors(state) lists the states that are one step from a state. Return the
        fewest steps from start to goal, or -1 if goal cannot be reached.

        Queue no state twice: mark each one as you queue it."""
    limits = (
        "States can be hashed and compared for equality. Assume nothing else of them.",
        "Steps may be one-way, and there may be cycles.",
        "There are up to 100,000 states. start and goal differ.",
    )
    examples = (
        Example(("a", "d", {"a": ["b", "c"], "b": ["c"], "c": ["d"], "d": []}), "a, c, d."),
        Example((1, 3, {1: [2], 2: [1], 3: [1]}), "3 leads to 1, but nothing leads to 3."),
    )
    nudges = (
        Hint(
            "You need a first-in, first-out queue, and a record of the states that you have seen.",
            Milestone.QUEUE,
        ),
        Hint(
            "Mark the start before the loop, and each neighbour in the same breath as you queue "
            "it.",
            Milestone.MARKS,
        ),
    )
    outline = (
        Hint("Queue (start, 0), and keep taking the oldest entry.", Milestone.QUEUE),
        Hint("If it is the goal, return its steps.", Milestone.ANSWER),
        Hint(
            "Mark the start, and each unseen neighbour as you queue it with steps + 1.",
            Milestone.MARKS,
        ),
        Hint("Return -1 when the queue runs out.", Milestone.NO_ROUTE),
    )
    driver = "neighbours"
    no_route = -1
    counts = "steps"

    def search(self, args: Args) -> Search:
        start, goal, table = args
        name = _naming(table)
        named = {name(state): list(map(name, others)) for state, others in table.items()}
        return Search(name(start), name(goal), named, named.__getitem__)

    def pose(self, puzzle: Puzzle, like: Args | None = None) -> Args:
        search = word_search(puzzle)
        return (puzzle.begin, puzzle.end, {it: search.neighbours(it) for it in search.states})

    def is_legal(self, args: Args) -> bool:
        start, goal, table = args
        if not isinstance(table, dict) or not all(isinstance(it, list) for it in table.values()):
            return False
        named = [start, goal, *(state for others in table.values() for state in others)]
        is_closed = all(isinstance(state, Hashable) and state in table for state in named)
        return is_closed and start != goal and len(table) <= 100_000

    def simpler(self, args: Args) -> Iterator[Args]:
        start, goal, table = args
        yield start, goal, {start: [goal], goal: []}
        depth, name = self.search(args).distances(), _naming(table)
        for parts in (2, 4, 8, 16):  # a nearer goal, without what lies beyond it
            cut = depth.get(name(goal), 0) * (parts - 1) // parts
            near = [state for state in table if depth.get(name(state), cut + 1) <= cut]
            yield start, max(near, key=lambda it: depth[name(it)]), _within(table, near)
        for states in sublists(list(table)):
            yield start, goal, _within(table, states)
        for state in table:
            yield state, goal, _within(table, [it for it in table if it != start])
            yield start, state, _within(table, [it for it in table if it != goal])
            for others in sublists(table[state]):
                yield start, goal, table | {state: others}
        if len(table) <= 26:
            yield _renamed(args, lambda index: chr(ord("a") + index))

    def call_text(self, args: Args, callee: str) -> str:
        return f"{super().call_text(args, callee)[:-1]}.get)"

    def args_from(self, values: Sequence[Any]) -> Args:
        """Takes an adjacency table, or a word puzzle."""
        start, goal, graph = values
        if isinstance(graph, list) and self.vocabulary.allows(Puzzle(start, goal, graph)):
            return self.pose(Puzzle(start, goal, graph))
        return start, goal, graph

    def hidden_cases(self) -> Iterable[Case]:
        def shared(name: str) -> Case:
            return Case(
                name.replace("words", "states"),
                lambda rng: map(self.pose, FAMILIES[name](self.vocabulary, rng)),
            )

        return [
            *map(shared, _SHARED_FAMILIES),
            Case("random one-way graphs", lambda rng: [_directed(rng, 30) for _ in range(200)]),
            Case("states of any type", self._odd_states),
            Case("grid of 99,856 states", lambda _: [_grid(316)], 1.2),
            Case("chain of 5,000 states", lambda _: [_chain(5_000)], 1.0),
            Case("chain of 100,000 states", lambda _: [_chain(100_000)], 1.0),
            Case("a layer of 99,998 states", lambda _: [_star(99_998, it) for it in (0, -1)], 1.2),
        ]

    def scalings(self) -> Sequence[Scaling]:
        corridor, diamonds, _ = word_scalings(self.vocabulary, self.pose)
        return [corridor._replace(name="states in a chain"), diamonds]

    def _odd_states(self, rng: Random) -> Iterator[Args]:
        for _ in range(40):
            names = rng.sample(_ODD_STATES, len(_ODD_STATES))
            yield _renamed(_directed(rng, len(names)), names.__getitem__)
        for turn in range(len(_ODD_STATES)):  # each at every place on a route through them all
            names = [*_ODD_STATES[turn:], *_ODD_STATES[:turn]]
            yield names[0], names[-1], {names[-1]: [], **{a: [b] for a, b in pairwise(names)}}


def _naming(table: Table) -> Callable[[Any], str]:
    return str if len(set(map(str, table))) == len(table) else repr


def _directed(rng: Random, most: int) -> Args:
    states = range(rng.randint(2, most))
    return 0, states[-1], {it: rng.sample(states, rng.choice((1, 2, 2))) for it in states}


def _grid(side: int) -> Trial:
    size = side * side
    table: Table = {cell: [] for cell in range(size)}
    for cell in range(size):
        for other in (cell + side, cell + 1)[: 2 if (cell + 1) % side else 1]:
            if other < size:
                table[cell].append(other)
                table[other].append(cell)
    return Trial.known((0, size - 1, table), 2 * (side - 1))


def _chain(size: int) -> Trial:
    table: Table = {state: [following] for state, following in pairwise(range(size))}
    return Trial.known((0, size - 1, table | {size - 1: []}), size - 1)


def _star(width: int, way: int) -> Trial:
    layer = list(range(2, width + 2))
    table: Table = {0: layer, 1: [], **{state: [] for state in layer}}
    return Trial.known((0, 1, table | {layer[way]: [1]}), 2)


def _within(table: Table, states: Sequence[Any]) -> Table:
    kept = set(states)
    return {state: [other for other in table[state] if other in kept] for state in states}


def _renamed(args: Args, name: Callable[[int], Any]) -> Args:
    start, goal, table = args
    names = {state: name(index) for index, state in enumerate(dict.fromkeys([start, *table]))}
    renamed = {new: [names[other] for other in table[old]] for old, new in names.items()}
    return names[start], names[goal], renamed


KATA = BfsBody()
