"""What the engine knows about a kata. Only the abstract methods must be supplied."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from graders.catalog.base.hints import Hint, outline_text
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


class Trial:
    """An input with its right answer, which is worked out when it is first needed."""

    def __init__(self, args: Args, solve: Callable[[Args], Any]) -> None:
        self.args = args
        self._solve = solve
        self._answer: list[Any] = []

    @classmethod
    def known(cls, args: Args, expected: Any) -> "Trial":
        return cls(args, lambda _: expected)

    @property
    def expected(self) -> Any:
        if not self._answer:
            self._answer.append(self._solve(self.args))
        return self._answer[0]


class Case(NamedTuple):
    """A named family of inputs. It yields a Trial where the answer is known by construction."""

    name: str
    build: Callable[[Random], Iterable[Args | Trial]]
    load_limit: float | None = None  # a load case's CPU seconds on the baseline machine
    like: tuple[str, int] | None = None  # the Scaling, and the size in it, that it resembles


class Scaling(NamedTuple):
    """Inputs of one shape and rising size, on which growth is measured."""

    name: str  # what the size counts, such as "words in a corridor"
    sizes: Sequence[int]
    build: Callable[[int], Args]
    may_explode: bool = False  # its sizes rise evenly, to show exponential growth; else they double
    is_dense: bool = False  # its layers grow with it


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
    nudges: Sequence[Hint]  # the gentlest first
    outline: Sequence[Hint]  # the steps of a solution, which together make the last hint

    driver = "function"  # how the worker turns args into a call: see sandbox/drivers.py
    stub_imports: Sequence[str] = ()
    input_hint = "hit cog hot,dot,dog,cog"  # how to type an input for `kata trace`
    memory_mb = 1024
    lookup_budget = 0  # for the "lookups" driver
    small_limit = 0.5  # CPU seconds for a small input, which mostly takes under a millisecond
    setup_limit = 0.0  # CPU seconds that a class's constructor gets in a load case

    @property
    def reference(self) -> Path:
        return REFERENCE / f"{self.name}.py"

    @property
    def hints(self) -> list[str]:
        return [*(it.text for it in self.nudges), outline_text(self.outline)]

    @abstractmethod
    def solve(self, args: Args) -> Any:
        """The oracle's answer. It shares no code with the reference."""

    @abstractmethod
    def is_legal(self, args: Args) -> bool:
        """Whether the input could be a hidden test."""

    def accepts(self, args: Args) -> bool:
        """Whether a learner's own input is inside the stated limits."""
        return self.is_legal(args)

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
        return Trial(args, self.solve)

    def objection(self, trial: Trial, actual: Any) -> str | None:
        """None for a right answer. Else why it is wrong, or "" if the two values say it all."""
        return None if type(actual) is type(trial.expected) and actual == trial.expected else ""

    def is_well_formed(self, actual: Any) -> bool:
        """Whether an answer has the right type, be it right or wrong."""
        return type(actual) is int

    def simpler(self, args: Args) -> Iterator[Args]:
        """Candidates for shrinking, boldest first. They need not be legal."""
        return iter(())

    def narrowed(self, trial: Trial, actual: Any) -> Iterator[Args]:
        """Bold candidates for shrinking, from knowing which part of the answer is wrong."""
        return iter(())

    def unlisted_work(self, args: Args) -> int:
        """About how many lines a plain solution runs on states that the input does not list."""
        return 0

    def scalings(self) -> Sequence[Scaling]:
        """The families on which growth is measured, the usual one first."""
        return ()

    def search(self, args: Args) -> Search | None:
        """The graph behind an input, for pictures and traces."""
        return None

    def right_route(self, args: Args, actual: Any = None) -> list[str]:
        """A route that a right answer could take, or nothing. Best is one that `actual` lacks."""
        search = self.search(args)
        return search.route() if search else []

    def shown(self, answer: Any) -> Any:
        """The oracle's answer in the types that the signature promises."""
        return answer

    def sole_answer(self, value: Any) -> Any:
        """The one answer in a value that can hold several."""
        return value

    def states(self, args: Args) -> frozenset[str]:
        """The strings that the recorder should follow through a call."""
        search = self.search(args)
        return frozenset(search.states if search else ())

    def call_text(self, args: Args, callee: str) -> str:
        """Python that makes this call."""
        return f"{callee}({', '.join(map(repr, args))})"

    def args_from(self, values: Sequence[Any]) -> Args:
        """The input for values that a user typed, one for each parameter."""
        return tuple(values)
