"""A problem's hidden tests. Making them runs all of the file's functions, and so checks it."""

from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

from graders.catalog.base.cases import Case, KnownInput, ScalingInputs, fixed_case
from graders.catalog.base.signature import BOOL, INT, LONG
from graders.errors import ProblemError
from graders.grading.case_cache import read_cached, write_cached
from graders.inputs.base import Args
from graders.problems import large_tests
from graders.problems.hooks import GENERATE, IS_VALID
from graders.problems.large_tests import SizeSeries
from graders.problems.oracle import PATIENT_SECONDS, Oracle, TimedInput
from graders.problems.shrinking import simpler_inputs
from graders.problems.small_tests import SmallInputs
from graders.problems.values import item_count, weight
from graders.text import plural

_MIN_VALID = 15  # with fewer distinct inputs, a pass would mean little
_PLENTY = 100  # with this many, mutation can wait until the tests are run
_MAX_MEDIUM_SIZE = 5_000
_MAX_ITEMS_TO_SHRINK = 100
_MAX_SHRINKS = 30  # steps, to tell an endless loop from a slow brute force
_REPEATS = 20  # inputs that are answered again, each after loading the file afresh
_HEAVY_INPUTS = 4
_BASES = 5  # inputs besides the examples whose numbers are moved to the limits
_SCALING = "values"
_SCALING_ITEMS = range(40, 3_000)


class FixedTests(NamedTuple):
    """The tests that are the same on every seed. They are cached, by the file's content."""

    examples: list[KnownInput]
    edge_cases: list[KnownInput]
    parents: list[KnownInput]  # to mutate
    extremes: list[TimedInput]  # values at the limits, and inputs too heavy for a small test
    beyond_32_bits: list[TimedInput]
    series: SizeSeries


class Suite:
    def __init__(self, name: str, oracle: Oracle) -> None:
        self._name, self._oracle, self._definition = name, oracle, oracle.definition

    def cases(self) -> list[Case]:
        """Return the examples and the hidden tests. Raises ProblemError."""
        fixed, series = self._fixed, self._fixed.series
        small = {"examples": fixed.examples, "edge cases": fixed.edge_cases}
        cases = [fixed_case(name, *inputs) for name, inputs in small.items() if inputs]
        cases.append(self._seeded("random inputs", SmallInputs.random))
        if GENERATE in self._definition.hooks:
            cases.append(self._seeded("small inputs from generate", SmallInputs.generated))
        cases.append(self._seeded("mutated inputs", lambda small: small.variations(fixed.parents)))
        medium = [timed for size, timed in series.steps[:-1] if size <= _MAX_MEDIUM_SIZE]
        largest = f"inputs of size {series.steps[-1][0]:,} from generate" if series.steps else ""
        return [
            *cases,
            *self._large("values at the limits", fixed.extremes),
            *self._large("integers beyond 32 bits", fixed.beyond_32_bits),
            *self._large("medium inputs from generate", medium),
            *self._large(largest, series.largest),
        ]

    def scaling_inputs(self) -> list[ScalingInputs]:
        """Return generated inputs by their real size, if enough of them differ to show growth."""
        by_count: dict[int, Args] = {}
        for _, (known, _) in self._fixed.series.steps:
            count = item_count(known.args)
            if count in _SCALING_ITEMS and count >= 1.5 * max(by_count, default=0):
                by_count[count] = known.args
        scaling = ScalingInputs(_SCALING, list(by_count), by_count.__getitem__)
        return [scaling] if len(by_count) >= 3 else []

    def large_tests_text(self) -> str:
        """Return a sentence on how far the large tests go, and why no further."""
        series = self._fixed.series
        if GENERATE not in self._definition.hooks:
            return "Add `generate` to test speed on large inputs."
        reach = f"Large tests reach size {series.steps[-1][0]:,}" if series.steps else ""
        ending = f": {series.ending}" if series.ending else ""
        return f"{reach or 'There are no large tests'}{ending}."

    def _seeded(self, name: str, find: Callable[[SmallInputs], list[KnownInput]]) -> Case:
        def build(rng: Random) -> list[KnownInput]:
            found = self._portable(find(SmallInputs(self._oracle, rng)))
            return found or self._fixed.parents[:1]

        return Case(name, build)

    def _large(self, name: str, inputs: Sequence[TimedInput]) -> list[Case]:
        """Return a large test, or none. If it can, it leaves out what only Python can hold."""
        if not inputs:
            return []
        known = [timed.known for timed in inputs]
        portable = self._portable(known)
        case = fixed_case(name, *(portable or known))._replace(needs_big_integers=not portable)
        plotted_on = _SCALING if name.endswith(GENERATE) and self.scaling_inputs() else ""
        return [case._replace(large_limit=large_tests.time_limit(inputs), plotted_on=plotted_on)]

    def _portable(self, inputs: Sequence[KnownInput]) -> list[KnownInput]:
        return list(filter(self._oracle.fits_every_language, inputs))

    @cached_property
    def _fixed(self) -> FixedTests:
        key, version = f"{self._name}-fixed", self._definition.version
        fixed: FixedTests | None = read_cached(key, version)
        if fixed is None:
            fixed = self._make_fixed_tests()
            write_cached(key, version, fixed)
        return fixed

    def _make_fixed_tests(self) -> FixedTests:
        oracle, rng, given = self._oracle, Random(self._name), self._definition.examples
        for args in given:
            oracle.expected(args)
        small = SmallInputs(oracle, rng)
        generated = self._generated(small) if GENERATE in self._definition.hooks else []
        examples, edge_cases, drawn = oracle.light(given), small.edge_cases(), small.random()
        found = [*examples, *edge_cases, *generated, *drawn]
        if len(small.valid) < _PLENTY:
            found += small.variations(found)
        parents = self._portable(found)
        self._require_enough(small, parents)
        oracle.require_repeatable(rng.sample(found, min(len(found), _REPEATS)))

        heavy = sorted(filter(oracle.was_too_heavy, small.valid.values()), key=weight)
        if heavy and not oracle.timed(heavy[0]):
            self._require_an_end(heavy[0])
        bases = [*given, *(known.args for known in rng.choices(parents, k=_BASES))]
        slow = (oracle.timed(args, PATIENT_SECONDS) for args in given if oracle.is_heavy(args))
        extremes = [
            *filter(None, slow),
            *(TimedInput(known, 0) for known in found if not oracle.fits_every_language(known)),
            *large_tests.answered(oracle, large_tests.at_the_limits(oracle, bases, rng)),
            *large_tests.answered(oracle, heavy[:_HEAVY_INPUTS]),
        ]
        has_generate = GENERATE in self._definition.hooks
        return FixedTests(
            self._portable(examples),
            self._portable(edge_cases),
            parents,
            [timed for timed in extremes if oracle.fits_every_language(timed.known)],
            [timed for timed in extremes if not oracle.fits_every_language(timed.known)],
            large_tests.rising_sizes(oracle, rng) if has_generate else SizeSeries([], [], ""),
        )

    def _generated(self, small: SmallInputs) -> list[KnownInput]:
        generated = small.generated()
        if not small.valid:
            made = self._oracle.generated([(0, size) for size in range(1, 9)])
            raise self._error(
                GENERATE,
                "`is_valid` rejects every input that `generate` makes",
                f"One of them is {self._oracle.call(made[-1])}. Make the two functions agree.",
            )
        return generated

    def _require_enough(self, small: SmallInputs, usable: Sequence[KnownInput]) -> None:
        """Raise ProblemError if there is too little to test. A lone `n` may have few values."""
        kinds = set(self._definition.signature.parameters.values())
        count = len({*small.valid, *map(repr, self._definition.examples)})
        if count < _MIN_VALID and not kinds <= {INT, LONG, BOOL}:
            verb = "Change" if GENERATE in self._definition.hooks else "Add"
            raise self._error(
                IS_VALID,
                f"too few inputs pass `is_valid`: only {plural(count, 'input')} could be found",
                f"{verb} `generate(rng, size)` so that it builds many different valid inputs, or "
                "check that `is_valid` is not too strict.",
            )
        if not usable:
            reference = self._definition.reference
            title = (
                f"no small input has an answer that `{reference.name}` finds quickly, in 32 bits"
            )
            advice = "Add a tiny example. If the answers need 64 bits, annotate them as `long`."
            raise ProblemError(self._definition.source.path, reference.lineno, title, advice)

    def _require_an_end(self, heavy: Args) -> None:
        """Raise ProblemError if the reference never ends on some input, and is not merely slow.

        Shrinking tells them apart. Slow code shrinks to an input that is only just too heavy.
        """
        kinds = list(self._definition.signature.parameters.values())
        for _ in range(_MAX_SHRINKS if item_count(heavy) <= _MAX_ITEMS_TO_SHRINK else 0):
            simpler = (
                args for args in simpler_inputs(heavy, kinds) if weight(args) < weight(heavy)
            )
            smaller = next(filter(self._oracle.is_heavy, self._oracle.valid(simpler)), None)
            if smaller is None:
                self._oracle.expected(heavy)
                return
            heavy = smaller

    def _error(self, hook: str, title: str, advice: str) -> ProblemError:
        line = self._definition.hooks[hook].lineno
        return ProblemError(self._definition.source.path, line, title, advice)
