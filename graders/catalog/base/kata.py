"""The definition of a kata."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from pathlib import Path
from random import Random
from typing import NamedTuple

from graders.catalog.base.answers import AnswerType
from graders.catalog.base.cases import Case, KnownInput, ScalingInputs, SolvedInput, fixed_case
from graders.catalog.base.hints import HintList
from graders.catalog.base.seeds import SEED_KEYS
from graders.catalog.base.signature import Signature, Type
from graders.inputs.base import Args, GraphOf, InputType
from graders.resources import REFERENCE


class Family(Enum):
    """A group of katas that teach the same idea. Groups are listed in this order."""

    PARTS = "BFS building blocks"
    LADDERS = "Word ladders"
    GRIDS = "Grids"
    ISLANDS = "Flood fill and islands"
    COMPONENTS = "Connected components and union-find"
    TOPOLOGICAL = "Topological sort"
    TREES = "Trees and linked graphs"
    WEIGHTED = "Weighted shortest paths"
    PUZZLES = "Implicit graphs"
    STATES = "Choosing the state"
    PATHS = "Listing and counting paths"
    SCALE = "Word ladder follow-ups"
    OWN = "Your own problems"


class StudyList(Enum):
    """A well-known list of interview problems."""

    BLIND_75 = "Blind 75"
    NEETCODE_150 = "NeetCode 150"
    GRIND_75 = "Grind 75"


class Summary(NamedTuple):
    """A kata's cells in the tables of docs/katas.md, in Markdown."""

    returns: str = ""
    passes: str = ""  # the approaches that pass, if the statement leaves that in doubt
    fails: str = ""


class Example(NamedTuple):
    args: Args
    explanation: str


class ProblemStatement(NamedTuple):
    text: str  # paragraphs, with a blank line between them
    constraints: Sequence[str]
    examples: Sequence[Example]


class ResourceLimits(NamedTuple):
    """What a solution may use. Each large test also has its own time limit."""

    memory_mb: int = 1024
    small_depth: int = 3_000  # of recursion in a small test; a larger input raises it
    lookups: int = 0  # allowed per call, if the words are in a service
    small_seconds: float = 0.5  # CPU time for a small test; most need under a millisecond
    setup_seconds: float = 0.0  # for a class's constructor in a large test
    lines_per_state: int = 0  # lines that a simple BFS runs per state, if the graph is implicit
    fits_quadratic_work: bool = False  # a quadratic solution passes, with a note
    may_change_input: bool = False  # the statement allows changing the input in place
    separate_searches_note: str = ""  # for a learner who expects one search per cell to pass


class KataCheck(NamedTuple):
    """Two inputs that reveal one bug: code that has it fails `probe` but passes `control`."""

    id: str
    probe: Args
    control: Args
    message: str  # says what is special about the probe
    wrong_answer: int | None = None  # the answer that the bug gives on the probe, if it is known


class ProblemFile(NamedTuple):
    """The file in `problems/` that defines a learner's own problem."""

    path: Path
    version: str  # changes with its content
    solution: str  # the code of its reference
    large_tests_text: Callable[[], str]  # says how far its large tests go
    fits_every_language: Callable[[KnownInput], bool]  # no integer is too large for its type


class Kata(NamedTuple):
    """One problem: its statement, hints, signature, input and answer types, and tests."""

    name: str
    title: str
    family: Family
    order: int  # its place in its family, from easy to hard
    target_minutes: int
    statement: ProblemStatement
    hints: HintList
    signature: Signature
    inputs: InputType
    answer: AnswerType
    cases: Callable[[], Iterable[Case]]  # small tests first, then large tests
    graph: GraphOf = lambda _: None
    scaling_inputs: Callable[[], Sequence[ScalingInputs]] = tuple  # the typical one first
    own_checks: Callable[[], Iterable[KataCheck]] = tuple
    resource_limits: ResourceLimits = ResourceLimits()
    leetcode: int | None = None
    companies: int = 0  # how many have asked it; docs/progress.md gives the source
    lists: frozenset[StudyList] = frozenset()
    summary: Summary = Summary()
    shorthand: Mapping[str, Type] | None = None  # a class's input, typed as values and not calls
    problem_file: ProblemFile | None = None

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def reference(self) -> Path:
        return self.problem_file.path if self.problem_file else REFERENCE / f"{self.name}.py"

    @property
    def reference_source(self) -> str:
        """The code of the reference solution in Python."""
        own = self.problem_file
        return own.solution if own else self.reference.read_text(encoding="utf-8")

    @property
    def first_example(self) -> Args:
        return self.statement.examples[0].args

    @property
    def is_traversal(self) -> bool:
        """Whether a solution visits a whole graph, with no goal and no distances."""
        graph = None if self.problem_file else self.graph(self.first_example)
        return graph is not None and graph.is_traversal

    def all_cases(self) -> list[Case]:
        """Return the examples, followed by the hidden test cases."""
        if self.problem_file:  # some of its examples may have to be large tests
            return list(self.cases())
        examples = fixed_case("examples", *(example.args for example in self.statement.examples))
        return [examples, *self.cases()]

    def require_tests(self) -> None:
        """Make an own problem's tests now, so that a mistake in its file raises ProblemError."""
        if self.problem_file:
            self.cases()

    def solved_inputs(self, case: Case, seed: int) -> list[SolvedInput]:
        """Generate a case's inputs. The same seed always gives the same inputs."""
        rng = Random(f"{self.name}/{SEED_KEYS.get(case.name, case.name)}/{seed}")
        return [self.solved_input(args) for args in case.build(rng)]

    def solved_input(self, args: Args) -> SolvedInput:
        """Wrap arguments with their graph and expected answer, which are computed on demand."""
        return SolvedInput(args, self.graph, self.answer.solve)
