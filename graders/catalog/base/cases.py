"""The types of the hidden tests, and of the inputs on which growth is measured."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from graders.graphs.graph import Graph
from graders.inputs.base import Args, GraphOf, InputType

_GLOSSARY = {
    "diamond": "A diamond is a fork whose branches rejoin. Each one multiplies the number of paths."
}


class KnownInput(NamedTuple):
    """An input whose answer is known by construction."""

    args: Args
    expected: Any


class SolvedInput:
    """An input with its graph and its expected answer, each computed when it is first needed."""

    def __init__(
        self, given: Args, graph_of: GraphOf, solve: Callable[["SolvedInput"], Any]
    ) -> None:
        self.args: Args = given.args if isinstance(given, KnownInput) else given
        self._known = given if isinstance(given, KnownInput) else None
        self._graph_of = graph_of
        self._solve = solve

    @cached_property
    def characters(self) -> int:
        return len(repr(self.args))

    @cached_property
    def graph(self) -> Graph | None:
        return self._graph_of(self.args)

    @cached_property
    def expected(self) -> Any:
        return self._known.expected if self._known else self._solve(self)


class Case(NamedTuple):
    """One hidden test: a named group of inputs. Any of them may be a `KnownInput`."""

    name: str
    build: Callable[[Random], Iterable[Args]]
    large_limit: float | None = None  # a large test's target CPU time on the baseline machine
    like: tuple[str, int] | None = None  # the name and size of similar `ScalingInputs`
    needs_big_integers: bool = False  # so a language with 64 bits at most leaves it out
    rejects_quadratic: bool = False  # even in a language that is fast enough to finish it in time
    plotted_on: str = ""  # the name of `ScalingInputs` that are similar, but not enough to forecast

    @property
    def note(self) -> str:
        """Return the explanation of any unusual term in the name, for when this test fails."""
        return " ".join(meaning for term, meaning in _GLOSSARY.items() if term in self.name)


class ScalingInputs(NamedTuple):
    """Similar inputs of rising size, for measuring how a solution's work grows."""

    name: str  # what the size counts, such as "words in a corridor"
    sizes: Sequence[int]
    build: Callable[[int], Args]
    may_explode: bool = False  # its sizes rise evenly, to show exponential growth; else they double
    is_dense: bool = False  # its BFS levels grow with it
    is_grouped: bool = False  # so do the lists of neighbors that its states share


def random_case(name: str, inputs: InputType, count: int, sizes: range) -> Case:
    """Return a test of up to `count` random inputs, each of one of these sizes."""

    def build(rng: Random) -> Iterable[Args]:
        return filter(None, (inputs.draw(rng, rng.choice(sizes)) for _ in range(count)))

    return Case(name, build)


def fixed_case(name: str, *inputs: Args) -> Case:
    """Return a test whose inputs are the same on every seed."""
    return Case(name, lambda _: inputs)
