"""Finds valid small inputs: the smallest ones, random ones, and those that `generate` makes."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import zip_longest
from random import Random

from graders.catalog.base.cases import KnownInput
from graders.inputs.base import Args
from graders.problems.oracle import Oracle
from graders.problems.random_inputs import InputDrawer
from graders.problems.shrinking import simpler_inputs
from graders.problems.values import conform_arguments, item_count, weight

# Together these give about 400 inputs, which take a third of a second to make.
_EDGE_CASES = 80
_RANDOM_INPUTS = 120
_GENERATED_INPUTS = 100
_GENERATIONS = 6
_PER_GENERATION = 25
_BATCH = 200  # candidates that go to `is_valid` at once
_MAX_BATCHES = 12  # for one test, if few of them are valid

_SIZES = (2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 9, 10, 12, 15, 20)
_MAX_ITEMS = 60  # in a mutated input, unless an example has more


class SmallInputs:
    """Each method returns inputs that are valid, and quick for the reference to answer."""

    def __init__(self, oracle: Oracle, rng: Random) -> None:
        self.valid: dict[str, Args] = {}  # all that were found, even those too heavy to return
        self._oracle, self._rng = oracle, rng
        self._examples = oracle.definition.examples
        self._drawer = InputDrawer(oracle.definition, rng)

    def edge_cases(self) -> list[KnownInput]:
        """Return the smallest inputs: tiny draws, and the examples cut down step by step."""
        kinds = list(self._oracle.definition.signature.parameters.values())
        found = self._new(self._drawer.draw(size) for size in (0, 1, 1, 2, 2, 3) * _EDGE_CASES)
        for args in self._examples:
            while item_count(args) < _BATCH and (
                simpler := self._new(
                    new for new in simpler_inputs(args, kinds) if weight(new) < weight(args)
                )
            ):
                found += simpler[:_PER_GENERATION]
                args = min(simpler, key=weight)
        # Half are the very smallest. The others have room for a tie, a duplicate or a negative.
        found.sort(key=weight)
        smallest, others = found[: _EDGE_CASES // 2], found[_EDGE_CASES // 2 : 4 * _EDGE_CASES]
        return self._solved(smallest + self._rng.sample(others, min(len(others), len(smallest))))

    def random(self) -> list[KnownInput]:
        found: list[Args] = []
        for _ in range(_MAX_BATCHES):
            if len(found) < _RANDOM_INPUTS:
                found += self._new(map(self._drawer.draw, self._rng.choices(_SIZES, k=_BATCH)))
        return self._solved(found[:_RANDOM_INPUTS])

    def generated(self) -> list[KnownInput]:
        sizes = sorted(self._rng.choices((1, *_SIZES), k=_GENERATED_INPUTS))
        draws = [(self._rng.getrandbits(32), size) for size in sizes]
        return self._solved(self._new(self._oracle.generated(draws)))

    def variations(self, seeds: Iterable[KnownInput]) -> list[KnownInput]:
        """Return generations of mutants of valid inputs.

        Each answer is as likely to be a parent, so a rare one, such as True for a palindrome, gets
        as many variations as a common one.
        """
        rng, found = self._rng, list[KnownInput]()
        most = max(_MAX_ITEMS, *(2 * item_count(args) for args in self._examples))
        by_answer: defaultdict[str, list[Args]] = defaultdict(list)
        parents = [*self._oracle.light(self._examples), *seeds]
        for _ in range(_GENERATIONS):
            for known in parents:
                by_answer[repr(known.expected)].append(known.args)
            groups, mutants = list(by_answer.values()) or [self._examples], list[Args]()
            for _ in range(_MAX_BATCHES // 2):
                if len(mutants) < 2 * _PER_GENERATION:
                    chosen = rng.choices(groups, k=2 * _PER_GENERATION)
                    batch = (
                        self._drawer.mutate(rng.choice(group), rng.choice(group))
                        for group in chosen
                    )
                    mutants += self._new(args for args in batch if item_count(args) <= most)
            parents = _with_varied_answers(self._solved(mutants))[:_PER_GENERATION]
            found += parents
        return found

    def _new(self, candidates: Iterable[Args]) -> list[Args]:
        """Return the valid candidates that have not been found before."""
        new = (args for args in self._oracle.valid(candidates) if repr(args) not in self.valid)
        # This copies them. A mutant can hold one row twice, and a solution may change it in place.
        found = [conform_arguments(args, self._oracle.definition.signature) for args in new]
        self.valid.update((repr(args), args) for args in found)
        return found

    def _solved(self, inputs: list[Args]) -> list[KnownInput]:
        """Answer the smallest first, so that an error in the reference shows a small input."""
        return self._oracle.light(sorted(inputs, key=weight))


def _with_varied_answers(inputs: list[KnownInput]) -> list[KnownInput]:
    """Return one input for each answer, then a second for each, and so on, the largest first."""
    by_answer: defaultdict[str, list[KnownInput]] = defaultdict(list)
    for known in reversed(inputs):
        by_answer[repr(known.expected)].append(known)
    return [known for turn in zip_longest(*by_answer.values()) for known in turn if known]
