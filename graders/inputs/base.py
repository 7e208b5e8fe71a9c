"""The interface that every input type implements."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache
from random import Random
from typing import Any, NamedTuple, TypeVar

from graders.graphs.graph import Graph, State
from graders.graphs.shapes import GraphStats, Shape, graph_stats, of_shape
from graders.inputs.limits import Violations

T = TypeVar("T")
Args = tuple[Any, ...]
Cell = tuple[int, int]
GraphOf = Callable[[Args], Graph | None]

_DRAWS = 240
_LARGEST_DRAW = 40


class StateEncoding(NamedTuple):
    """One way that solutions store a position, such as (row, column) or row * width + column."""

    kinds: tuple[type, ...]
    read: Callable[..., Any]  # decodes those values to a place, which may be invalid


class ExtraEncoding(NamedTuple):
    """One way that solutions store the rest of a state, such as its keys as a bit mask."""

    kind: type
    read: Callable[[Any], Any]


class Overlay(NamedTuple):
    """Labels that explain the answer on a grid where distances do not, such as island numbers."""

    title: str
    labels: Mapping[Cell, str]
    legend: str


class Layout(NamedTuple):
    """An input as a grid of cells, for drawing."""

    texts: Sequence[Sequence[str]]  # what each cell shows
    cells: Mapping[Any, Cell]  # by place
    walls: Collection[Cell] = ()
    origin: Cell | None = (0, 0)  # the index of the first row and column, if they are numbered
    overlay: Overlay | None = None  # drawn instead of the distances


AS_TEXT = StateEncoding((str,), str)
AS_NUMBER = StateEncoding((int,), int)


class InputType(ABC):
    """Validates, generates, shrinks and draws the arguments of a kata."""

    example: str  # a sample of how to type an input
    noun = "state"  # what messages call a state
    start_noun = "source"  # and a start, where a search has several
    takes_plain_words = False  # its strings can be typed without quotes
    optional: Mapping[str, Any] = {}  # defaults for arguments that may be left out
    is_indexed = False  # solutions index into it, so they can go out of bounds
    has_numbered_nodes = False  # a number among its arguments need not be the start or the goal
    lists_blocked_states = False  # an argument lists them, and the start may be one

    @abstractmethod
    def violations(self, args: Args) -> Violations:
        """Yield a sentence for each constraint that the input breaks. Its types are already right.

        Callers take only the first, so a later check may assume that the earlier ones passed.
        """

    def typed_violations(self, args: Args) -> Violations:
        """Like `violations`, for a learner's own input, which may have looser constraints."""
        return self.violations(args)

    def is_legal(self, args: Args) -> bool:
        """Return whether the input meets the constraints of the hidden tests."""
        return next(self.violations(args), None) is None

    def from_typed(self, values: Sequence[Any]) -> Args:
        """Return the input for the values that a learner typed, one for each parameter."""
        return tuple(values)

    def weight(self, args: Args) -> int:
        """Return the input's size, which shrinking minimizes. Ties are broken by its repr."""
        return len(repr(args))

    @abstractmethod
    def shrink_candidates(self, args: Args, graph_of: GraphOf) -> Iterator[Args]:
        """Yield simpler inputs, with the largest reductions first. They may be invalid."""

    def shrink_by_answer(self, args: Args, expected: Any, actual: Any) -> Iterator[Args]:
        """Yield much simpler inputs, using the part of the answer that is wrong."""
        return iter(())

    def strings(self, args: Args) -> frozenset[str]:
        """Return the input's strings, which the tracer follows through a solution's variables."""
        return frozenset()

    def state_encodings(self, args: Args) -> Sequence[StateEncoding]:
        """Return the ways that solutions store a position, the most common first."""
        return [AS_TEXT]

    def extra_encodings(self, args: Args) -> Sequence[ExtraEncoding]:
        """Return the ways that solutions store the extra, where a state is (position, extra)."""
        return []

    def path_labels(self, graph: Graph, path: Sequence[State]) -> tuple[str, ...]:
        """Return the text to show for each state of a path."""
        return tuple(map(graph.label, path))

    def layout(self, args: Args) -> Layout | None:
        """Return the input as a grid to draw, or None if it is not one."""
        return None

    def draw(self, rng: Random, size: int) -> Args | None:
        """Return a random valid input of about `size` words or cells, or None if unsupported."""
        return None

    def inputs_with_shape(self, shape: Shape, graph_of: GraphOf) -> list[Args]:
        """Return small inputs whose graphs have this shape, by default picked from random ones."""
        return of_shape(shape, _random_samples(self, graph_of))


@cache
def _random_samples(inputs: InputType, graph_of: GraphOf) -> list[tuple[Args, GraphStats]]:
    rng = Random(0)
    drawn = (inputs.draw(rng, 1 + _LARGEST_DRAW * n**2 // _DRAWS**2) for n in range(_DRAWS))
    graphs = (
        (args, graph_of(args)) for args in {repr(args): args for args in drawn if args}.values()
    )
    return [(args, graph_stats(graph)) for args, graph in graphs if graph and graph.is_small()]


def sublists(items: Sequence[T]) -> Iterator[list[T]]:
    """Yield the items without each half, then without each quarter, and so on to single items."""
    size = len(items)
    while size := size // 2 if size > 1 else 0:
        for start in range(0, len(items), size):
            yield [*items[:start], *items[start + size :]]
    if len(items) == 1:
        yield []
