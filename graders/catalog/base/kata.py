"""What the engine knows about a kata. Only `solve`, `is_legal` and `cases` must be supplied."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from graders.graphs.search import Search
from graders.resources import REFERENCE

Args = tuple[Any, ...]


class Signature(NamedTuple):
    name: str
    parameters: Mapping[str, str]  # each name with its annotation
    returns: str
    methods: Sequence["Signature"] = ()  # for a class, whose `parameters` are its constructor's


class Example(NamedTuple):
    args: Args
    remark: str


@dataclass(frozen=True)
class Trial:
    """An input with its right answer."""

    args: Args
    expected: Any


class Case(NamedTuple):
    """A named family of inputs. It yields a Trial where the answer is known by construction."""

    name: str
    build: Callable[[Random], Iterable[Args | Trial]]
    load_limit: float | None = None  # a load case's CPU seconds on the baseline machine


class Scaling(NamedTuple):
    """Inputs of one shape and rising size, on which growth is measured."""

    name: str  # what the size counts, such as "words in a corridor"
    sizes: Sequence[int]
    build: Callable[[int], Args]


class Kata(ABC):
    name: str
    title: str
    order: int  # its place in the curriculum
    leetcode: int | None = None
    par_minutes: int
    signature: Signature
    statement: str  # paragraphs, with a blank line between them
    limits: Sequence[str]
    examples: Sequence[Example]
    hints: Sequence[str]  # from a nudge to the outline

    driver = "function"  # how the worker turns args into a call: see sandbox/drivers.py
    stub_imports: Sequence[str] = ()
    memory_mb = 1024
    setup_limit = 0.0  # CPU seconds that a class's constructor gets in a load case
    scalings: Sequence[Scaling] = ()

    @property
    def reference(self) -> Path:
        return REFERENCE / f"{self.name}.py"

    @abstractmethod
    def solve(self, args: Args) -> Any:
        """The oracle's answer. It shares no code with the reference."""

    @abstractmethod
    def is_legal(self, args: Args) -> bool:
        """Whether the input is inside the stated limits."""

    @abstractmethod
    def hidden_cases(self) -> Iterable[Case]:
        """Small cases first, then load cases."""

    def cases(self) -> list[Case]:
        examples = Case("examples", lambda _: [example.args for example in self.examples])
        return [examples, *self.hidden_cases()]

    def trials(self, case: Case, seed: int) -> list[Trial]:
        built = case.build(Random(f"{self.name}/{case.name}/{seed}"))
        return [item if isinstance(item, Trial) else self.trial(item) for item in built]

    def trial(self, args: Args) -> Trial:
        return Trial(args, self.solve(args))

    def objection(self, trial: Trial, actual: Any) -> str | None:
        """None for a right answer. Else why it is wrong, or "" if the two values say it all."""
        return None if type(actual) is type(trial.expected) and actual == trial.expected else ""

    def simpler(self, args: Args) -> Iterator[Args]:
        """Candidates for shrinking, boldest first. They need not be legal."""
        return iter(())

    def search(self, args: Args) -> Search | None:
        """The graph behind an input, for pictures and traces."""
        return None

    def call_text(self, args: Args, callee: str) -> str:
        """Python that makes this call."""
        return f"{callee}({', '.join(map(repr, args))})"

    def args_from(self, values: Sequence[Any]) -> Args:
        """The input for values that a user typed, one for each parameter."""
        return tuple(values)
