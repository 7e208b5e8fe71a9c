"""The cheapest ladder, where each letter has a price."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from random import Random
from string import ascii_lowercase
from typing import Any

from graders.catalog.base.hints import Hint, Milestone
from graders.catalog.base.kata import Args, Case, Example, Signature, Trial
from graders.catalog.base.searching import LADDER_LIMITS, LADDER_PARAMETERS, LadderKata
from graders.graphs import shapes, sketches
from graders.graphs.search import Search
from graders.graphs.vocabulary import shuffled
from graders.graphs.words import Puzzle, differences, word_search

Priced = tuple[Puzzle, dict[str, int]]

# The ladder with fewer steps has to write the dear letter c.
CHEAP_DETOUR = (Puzzle.parse("aaa bba: caa cba aad bad bbd bba"), {"c": 50})
# bbe is first pushed by way of d, at a high price, and only later reached cheaply by way of c.
_CONTEST = "aaea caea cbea aada bada bbda bbea"
CONTESTED_END = (Puzzle.along(_CONTEST.split()), {"c": 10, "e": 100})
CONTESTED_MIDDLE = (Puzzle.along([*_CONTEST.split(), "bbeb"]), CONTESTED_END[1])
# Every letter is free but d, and the free ladder strays far from the end word before it returns.
FREE_DETOUR = (sketches.astray(8).listing("da" + "a" * 8, "db" + "a" * 8), dict.fromkeys("abc", 0))


def priced(puzzle: Puzzle, prices: dict[str, int]) -> Args:
    """An input in which all other letters cost 1."""
    return (*puzzle, dict.fromkeys(ascii_lowercase, 1) | prices)


class WeightedLadder(LadderKata):
    name = "weighted_ladder"
    title = "Cheapest ladder"
    order = 130
    par_minutes = 20
    signature = Signature("cheapestLadder", LADDER_PARAMETERS | {"cost": "dict[str, int]"}, "int")
    statement = """Turn beginWord into endWord by changing one letter at a time. Every word that
        you make, endWord included, must be in wordList. Writing the letter c costs cost[c],
        whichever letter it replaces.

        Return the least total cost of a ladder, or -1 if there is none."""
    limits = (*LADDER_LIMITS, "cost gives a whole number from 0 to 100 for each of the 26 letters.")
    examples = (
        Example(
            priced(Puzzle.parse("hit cog: hot dot dog lot log cog"), {"d": 9, "o": 2}),
            "hit, hot, lot, log, cog writes o, l, g and c.",
        ),
        Example(priced(Puzzle.parse("cat dog: cot cog"), {}), "dog is not listed."),
    )
    nudges = (
        Hint(
            "The ladder with the fewest steps need not be the cheapest. In what order must words "
            "come out, so that the first cost you settle for a word is its lowest?",
            Milestone.HEAP,
        ),
        Hint(
            "Use a heap ordered by total cost. Unlike in BFS, a word is final only when it is "
            "popped: a cheaper way to it may turn up after you have pushed it."
        ),
    )
    outline = (
        Hint("Push (0, beginWord) on a heap, and keep popping the cheapest.", Milestone.HEAP),
        Hint("Skip it if it is done, else mark it done. If it is the end word, return its cost."),
        Hint(
            "Push each neighbour that is not done, with the cost of the letter that it writes "
            "added."
        ),
        Hint("Return -1 when the heap is empty.", Milestone.NO_ROUTE),
    )
    no_route = -1
    has_equal_steps = False

    def solve(self, args: Args) -> int:
        """Lowers costs along edges until none can be lowered, which needs no heap to be right."""
        search, cost = self.search(args), args[3]
        best, changed = {search.start: 0}, deque([search.start])
        while changed:
            word = changed.popleft()
            for neighbour in search.neighbours(word):
                total = best[word] + _price([word, neighbour], cost)
                if total < best.get(neighbour, total + 1):
                    best[neighbour] = total
                    changed.append(neighbour)
        return best.get(search.goal, -1)

    def search(self, args: Args) -> Search:
        return word_search(Puzzle(*args[:3]))

    def right_route(self, args: Args, actual: Any = None) -> list[str]:
        search, total = self.search(args), self.solve(args)
        routes, seen = deque([([search.start], 0)]), {(search.start, 0)}
        while routes and total >= 0:
            route, spent = routes.popleft()
            if route[-1] == search.goal:
                return route
            for neighbour in search.neighbours(route[-1]):
                state = (neighbour, spent + _price([route[-1], neighbour], args[3]))
                if state[1] <= total and state not in seen:
                    seen.add(state)
                    routes.append(([*route, neighbour], state[1]))
        return []

    def pose(self, puzzle: Puzzle, like: Args | None = None) -> Args:
        return priced(puzzle, like[3] if like else {})

    def answer_along(self, ladder: list[str]) -> int:
        return len(ladder) - 1  # posed with every letter at 1, and -1 for no ladder

    def is_legal(self, args: Args) -> bool:
        cost = args[3]
        return (
            super().is_legal(args)
            and isinstance(cost, dict)
            and cost.keys() == set(ascii_lowercase)
            and all(type(price) is int and 0 <= price <= 100 for price in cost.values())
        )

    def simpler(self, args: Args) -> Iterator[Args]:
        puzzle, cost = Puzzle(*args[:3]), args[3]
        used = dict.fromkeys(puzzle.begin + puzzle.end + "".join(puzzle.words))
        renamed = dict(zip(used, ascii_lowercase))
        table = str.maketrans(renamed)
        respelled = puzzle.respelled(lambda word: word.translate(table))
        yield priced(respelled, {renamed[letter]: cost[letter] for letter in used})
        yield from super().simpler(args)
        for letter, price in cost.items():
            for lower in sorted({1, price // 2, price - 1} if price > 1 else ()):
                yield priced(puzzle, cost | {letter: lower})

    def call_text(self, args: Args, callee: str) -> str:
        cost = 'dict.fromkeys("abcdefghijklmnopqrstuvwxyz", 1)'
        if unusual := {letter: price for letter, price in args[3].items() if price != 1}:
            cost += f" | {unusual}"
        return f"cost = {cost}\n{super().call_text(args[:3], callee)[:-1]}, cost)"

    def args_from(self, values: Sequence[Any]) -> Args:
        """Letters that were given no price cost 1."""
        prices = values[3] if len(values) > 3 else {}
        return priced(Puzzle(*values[:3]), prices) if isinstance(prices, dict) else tuple(values)

    def hidden_cases(self) -> Iterable[Case]:
        return [
            *self.small_cases(),
            Case("a cheaper, longer ladder", lambda rng: self._relettered(rng, CHEAP_DETOUR)),
            Case("contested in mid-route", lambda rng: self._relettered(rng, CONTESTED_MIDDLE)),
            Case("contested at the end word", lambda rng: self._relettered(rng, CONTESTED_END)),
            Case("a long way round, for free", lambda rng: self._relettered(rng, FREE_DETOUR)),
            Case("free letters", lambda rng: self._random(rng, 80, (0, 0, 0, 1, 1, 5))),
            Case("random costs", lambda rng: self._random(rng, 120, (1, 2, 3, 10, 40, 99, 100))),
            *self.loads.full_size(1.5),
            Case("the dearest ladder", self._dearest, 1.2),
        ]

    def _dearest(self, rng: Random) -> list[Trial]:
        ladder = shapes.corridor(rng, ascii_lowercase, 5, 5_001)
        return [
            Trial.known(priced(Puzzle.along(ladder), dict.fromkeys(ascii_lowercase, 100)), 500_000)
        ]

    def _relettered(self, rng: Random, sketch: Priced) -> Iterator[Args]:
        puzzle, prices = sketch
        for _ in range(6):
            letters = "".join(rng.sample(ascii_lowercase, 5))
            renamed = {letters["abcde".index(old)]: price for old, price in prices.items()}
            yield priced(shuffled(self.vocabulary.dress(puzzle, letters), rng), renamed)

    def _random(self, rng: Random, count: int, prices: Sequence[int]) -> Iterator[Args]:
        for _ in range(count):
            puzzle = self.vocabulary.disguise(sketches.scattered(rng, rng.randint(2, 24), 4), rng)
            yield priced(puzzle, dict(zip(ascii_lowercase, rng.choices(prices, k=26))))


def _price(ladder: Sequence[str], cost: dict[str, int]) -> int:
    return sum(cost[new[differences(old, new)[0]]] for old, new in pairwise(ladder))


KATA = WeightedLadder()
