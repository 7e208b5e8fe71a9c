"""The interfaces that each language implements: `Language` and `Submission`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from graders.catalog.base.cases import Case
from graders.catalog.base.kata import Kata
from graders.catalog.base.signature import Signature, Type
from graders.inputs.base import Args
from graders.languages.reading import Unloadable
from graders.record import Finding
from graders.sandbox.calibration import MachineSpeed
from graders.sandbox.messages import LoadResult, Outcome
from graders.sandbox.supervisor import CpuMeter, Sandbox, SandboxConfig
from graders.syntax.code import Code, ObservedTypes

_TOP_LEVEL_SECONDS = 0.6  # for each statement; definitions and setup get a multiple


class LoadRefused(Exception):
    """A file cannot be run at all, for example because of a syntax error."""

    def __init__(self, problem: Unloadable, kata: Kata | None, text: str) -> None:
        self.finding = problem.finding
        self.kata = kata
        self.text = text


class Language(ABC):
    id: str
    name: str
    suffix: str
    comment: str  # the marker of a line comment
    # Whether the clock alone cannot tell quadratic work from linear, at the katas' sizes.
    is_fast_runtime = False

    def supports(self, kata: Kata) -> bool:
        return True

    @abstractmethod
    def prepare(self, path: Path, data: bytes, kata: Kata | None) -> "Submission":
        """Parse a file without running it, and infer its kata if need be. Raises LoadRefused."""

    @abstractmethod
    def warm_up(self) -> None:
        """Start the runtime in the background, so that the next file is graded sooner."""

    @abstractmethod
    def make_ready(self, announce: Callable[[str], None]) -> None:
        """Finish any setup of the toolchain. Raises KataError if a tool is missing."""

    @abstractmethod
    def reference(self, kata: Kata) -> Path | None:
        """Return the path of the kata's reference solution in this language, if there is one."""

    @abstractmethod
    def stub(self, kata: Kata) -> str: ...

    def editor_files(self, kata: Kata) -> dict[str, str]:
        """Return the files that an editor needs to check a stub, by their path from its folder.

        They are project settings and LeetCode's node classes. The grader never reads them.
        """
        return {}

    @abstractmethod
    def declarations(self, signature: Signature) -> list[str]:
        """Return the lines that declare the function or class, as `kata show` prints them."""

    @abstractmethod
    def example_call(self, signature: Signature, args: Args) -> str: ...

    @abstractmethod
    def type_text(self, kind: Type) -> str: ...

    @abstractmethod
    def literal(self, value: Any) -> str:
        """Return a value as a literal of this language, for use in messages."""

    def with_new_imports(self, original: str, fixed: str) -> str:
        """Return the fixed text with the imports that the fix needs outside the grader."""
        return fixed


class Submission(ABC):
    """A file in which a kata's function has been found."""

    language: Language
    kata: Kata
    path: Path
    text: str  # the text that is graded, with the same line numbers as the file
    is_stub: bool
    program: Any  # what its sandbox runs

    @property
    @abstractmethod
    def reachable_source(self) -> str:
        """The text with unused code replaced by spaces, so that no position changes."""

    @abstractmethod
    def parse(self, text: str, observed_types: ObservedTypes | None = None) -> Code:
        """Return the model of `reachable_source`, or of an edited version of it."""

    @cached_property
    def code(self) -> Code:
        return self.parse(self.reachable_source)

    def _signatures(self, name: str, method_names: Mapping[str, str]) -> dict[str, Signature]:
        """Return the kata's signatures by the names that this file gives their functions."""
        signature = self.kata.signature
        if not signature.methods:
            return {name: signature}
        constructors = dict.fromkeys((name, "__init__", "constructor"), signature)
        return constructors | {method_names[method.name]: method for method in signature.methods}

    def code_at(self, line: int) -> str:
        """Return the text of a line without its indentation, or "" if there is no such line."""
        return "".join(self.text.split("\n")[line - 1 : line]).strip()

    def make_ready(self, announce: Callable[[str], None]) -> None:
        """Do any setup that this file still needs. Raises KataError if a tool is missing."""
        self.language.make_ready(announce)

    @property
    def is_safe_to_edit(self) -> bool:
        """Whether candidate fixes can run with no risk of writing a file or starting a process."""
        return True

    def unchecked_notes(self, sandbox: Sandbox) -> Iterable[Finding]:
        """Return notes on what the tests could not check, to be shown with a pass."""
        return ()

    def cases(self) -> Sequence[Case]:
        """Return the kata's tests that apply in this language."""
        return self.kata.all_cases()

    def sandbox(
        self, speed: MachineSpeed, is_cancelled: Callable[[], bool] = lambda: False
    ) -> Sandbox:
        """Return a new sandbox for this file. Use it in a `with` block."""
        memory_mb = self.kata.resource_limits.memory_mb
        load_seconds = speed.limit(_TOP_LEVEL_SECONDS)
        return self._sandbox(SandboxConfig(memory_mb, load_seconds, is_cancelled, CpuMeter()))

    @abstractmethod
    def _sandbox(self, config: SandboxConfig) -> Sandbox: ...

    @abstractmethod
    def hooked_program(self) -> Any:
        """Return the program, instrumented to report its lookups, loops and list scans."""

    @abstractmethod
    def with_text(self, text: str) -> "Submission":
        """Return this file with other text, as a candidate fix. Raises Unloadable."""

    @abstractmethod
    def rewritten(self, data: bytes, text: str) -> bytes:
        """Return the file's bytes, edited to hold `text`. Keeps the encoding and line endings."""

    @abstractmethod
    def call_text(self, args: Args) -> str:
        """Return a call with these arguments, which `kata run` reads and is usually valid code."""

    @abstractmethod
    def missing_imports(self) -> tuple[str, ...]:
        """Return the imports that LeetCode provides, and that the file needs to run elsewhere."""

    def missing_feature(self, crash: Outcome) -> Finding | None:
        """Return a finding if the crash shows that this machine lacks what the code needs."""
        return None

    @abstractmethod
    def fatal_finding(self, loaded: LoadResult) -> Finding:
        """Explain why the file did not load."""

    @abstractmethod
    def loading_notes(self, loaded: LoadResult) -> Iterator[Finding]:
        """Yield notes on a file that did load, such as a top-level statement that was skipped."""
