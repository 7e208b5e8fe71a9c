"""The base class for a compiler or runtime: finding it on PATH, setting it up and running it."""

import re
import shutil
import tempfile
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from enum import Enum
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from graders.errors import KataError
from graders.languages.braces import cache
from graders.languages.braces.wire import Harness, Tool
from graders.sandbox.messages import Outcome
from graders.sandbox.process import WorkerGone
from graders.text import clip, series

TOOL_SECONDS = 300

# How tools report that the machine, and not the code, has stopped them.
_DISK_FULL = re.compile(
    r"(?i)no space left|not enough space|quota exceeded|file (size limit|too large)"
)
_OUT_OF_MEMORY = re.compile(
    r"(?i)cannot allocate memory|memory exhausted|out of memory|could not reserve|failed to reserve"
    r"|insufficient memory|could not allocate|killed signal|unable to execute command: killed"
)


class Requirement(NamedTuple):
    """The tool that a language needs, and how to install it."""

    what: str  # such as "a JDK, 17 or newer"
    programs: Sequence[str]  # the first that is on PATH is used
    version_flag: str
    least_version: tuple[int, ...]
    how_to_get: str


class Feature(NamedTuple):
    """A language feature that LeetCode's toolchain has, and an older one may lack."""

    name: str
    needs: str  # such as "JDK 21"
    since: tuple[int, ...] | str  # the tool's version, or in C++ a feature-test macro
    pattern: str  # searched for in the error message, a line break, and the line of code


class BuildMode(Enum):
    FAST = "fast"
    CHECKED = "checked"  # with memory checks, if the language does not always have them
    SCHEMA = "schema"  # like CHECKED, for a large text: quick to build, with all of its errors


class Costs(NamedTuple):
    """Typical seconds on the baseline machine, which the search for a fix counts as work."""

    build: float
    per_line: float  # that is built
    reload: float
    step: float  # of a candidate fix
    crash: float = 0.0001


class Unit(NamedTuple):
    """One build of a file: the command that starts its harness, and the name to request it by."""

    command: tuple[str, ...]
    name: str


class CompilerError(NamedTuple):
    line: int | None  # in the learner's file
    message: str
    is_in_the_call: bool = False  # in the kit's generated call of the solution
    details: str = ""  # the compiler's further lines, which the learner is not shown


BuildResult = Unit | list[CompilerError]


class Toolchain(ABC):
    requirement: Requirement
    costs: Costs
    sources: Path  # the folder of its harness
    settings: Mapping[str, str | None] = {}  # for the environment; None removes a variable
    features: Sequence[Feature] = ()
    reloads_itself = True  # if false, reloading a solution needs a new process
    checks_memory = False

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._home: Path | None = None
        self._spares: list[Harness] = []

    @cached_property
    def tool(self) -> str:
        """The path of the compiler or runtime. Raises KataError if it is not on PATH."""
        need = self.requirement
        for found in filter(None, map(shutil.which, need.programs)):
            return found
        raise KataError(
            f"Grading needs {need.what}, but no {series(need.programs, 'or')} is on PATH.",
            need.how_to_get,
        )

    def version(self) -> str:
        """Ask the tool for its version. Raises KataError if it is too old, or does not run."""
        need = self.requirement
        status, output = self.run([self.tool, need.version_flag], Path(tempfile.gettempdir()))
        # A launcher may print lines of its own first.
        found = re.findall(r"(?m)^(?:javac |go version \D*|v)?(\d+(?:\.\d+)*)(?![\d:])", output)
        if status or not found:
            cause = f"{self.tool} does not run: {_summary(output)}"
        elif _numbers(found[-1]) < need.least_version:
            cause = f"{self.tool} is version {found[-1]}."
        else:
            return str(found[-1])
        raise KataError(f"Grading needs {need.what}, but {cause}", need.how_to_get)

    @property
    def home(self) -> Path:
        """The cache folder of this toolchain's setup, which is created on first use."""
        return self.make_ready(lambda _: None)

    def make_ready(self, announce: Callable[[str], None]) -> Path:
        """Do the one-time setup if it is not cached, and return its folder."""
        with self._lock:
            if not (self._home and self._home.is_dir()):
                self._home = self._find_home() or self._create_home(announce)
            return self._home

    def set_up_again(self) -> None:
        """Replace a setup that no longer works, for example after the tool was updated."""
        with self._lock:
            cache.discard_set_up(self.home)
            while self._spares:
                self._spares.pop().kill()
            self._home = self._create_home(lambda _: None)

    def warm_up(self) -> None:
        """Start processes in advance, if the setup is already cached. Never raises."""
        if not self._lock.acquire(blocking=False):  # another thread's setup can take many seconds
            return
        try:
            with suppress(KataError, OSError):
                self._home = self._home or self._find_home()
                if self._home:
                    self._start_early()
        finally:
            self._lock.release()

    def start(self, command: tuple[str, ...]) -> Harness:
        """Return a running harness for this command: a spare one if possible, or else a new one."""
        with self._lock:
            if self._spares and self._spares[0].command == command:
                return self._spares.pop(0)
        return Harness(command, self.settings)

    @abstractmethod
    def build(self, texts: Sequence[str], mode: BuildMode) -> list[BuildResult]:
        """Return a unit for each text, or its compiler errors."""

    def with_large_stack(self, command: tuple[str, ...]) -> tuple[str, ...]:
        """Return the command for a harness with room for 90,000 calls, and not just 8 MB."""
        return *command, "large-stack"

    def caveat(self) -> str:
        """Return a message about memory errors that this installation cannot detect, or ""."""
        return ""

    def is_a_memory_error(self, outcome: Outcome) -> bool:
        """Return whether this outcome of a checked build shows a memory error in the code."""
        return False

    def explain_crash(self, stderr_tail: str, outcome: Outcome) -> tuple[Outcome, list[int]]:
        """Return the outcome that a dead harness's output shows, and its lines, innermost first."""
        return outcome, []

    def require_features(self, message: str, line: int | None, code: str) -> None:
        """Raise KataError if this error only means that the tool is too old for the code."""
        for feature in self.features:
            if re.search(feature.pattern, f"{message}\n{code}") and self._lacks(feature):
                raise KataError(
                    f"{f'Line {line}' if line else 'Your code'} uses {feature.name}, which needs "
                    f"{feature.needs} or newer, but {self.tool} is version {self.version()}.",
                    "LeetCode supports it. Put a newer version on PATH, or rewrite that code.",
                )

    def run(
        self, command: Sequence[str | Path], folder: Path, seconds: float = TOOL_SECONDS
    ) -> tuple[int, str]:
        """Return a tool's exit status and output. Raises KataError if the machine stops it."""
        process = Tool([*map(str, command)], self.settings, folder)
        try:
            with suppress(WorkerGone):
                if ending := process.receive(seconds):
                    if ending[0]:
                        require_resources(Path(command[0]).name, ending[1], folder)
                    return int(ending[0]), str(ending[1])
        finally:
            process.kill()
        raise KataError(f"{command[0]} did not finish.", "`kata doctor` tests the toolchain.")

    def require(self, command: Sequence[str | Path], folder: Path) -> None:
        """Run a tool on the kit's own code. Raises KataError if it fails."""
        status, output = self.run(command, folder)
        if status:
            raise self.failure(output or f"{Path(command[0]).name} exited with {status}")

    def failure(self, output: str) -> KataError:
        """Return the error for a tool that fails on code that is known to be correct."""
        return KataError(
            f"{self.tool} fails even on the kit's own code, so your file was not graded: "
            f"{_summary(output)}",
            "Repair or reinstall it, then check it with `kata doctor`.",
        )

    def output_for(self, *content: object) -> Path:
        """Return the cache path for the build of this content."""
        builds = self.home / "builds"
        builds.mkdir(exist_ok=True)
        return builds / f"u{cache.digest(content)}"

    @abstractmethod
    def _set_up(self, home: Path, announce: Callable[[str], None]) -> None:
        """Fill a new setup folder, for example with the compiled harness."""

    def _lacks(self, feature: Feature) -> bool:
        return not isinstance(feature.since, str) and _numbers(self.version()) < feature.since

    def _variant(self) -> object:
        """Return anything else that the setup depends on, besides the tool and the kit's code."""
        return None

    def _start_early(self) -> None:  # noqa: B027 - an executable cannot start before it is built
        """Start any processes that grading a file will need. The caller holds the lock."""

    def _keep_spares(self, command: tuple[str, ...], count: int) -> None:
        while len(self._spares) < count:
            self._spares.append(Harness(command, self.settings))

    @cached_property
    def _name(self) -> str:
        tool = Path(self.tool).resolve()
        files = (path for path in sorted(self.sources.iterdir()) if path.is_file())
        used = (path for path in files if path.suffix != ".py" or path.stem == "toolchain")
        contents = [path.read_bytes() for path in used]
        identity = cache.digest(tool, tool.stat().st_mtime_ns, contents, self._variant())
        return f"{self.sources.name}-{identity[:10]}"

    def _find_home(self) -> Path | None:
        if home := cache.find_set_up(self._name):
            cache.prune(home / "builds")
        return home

    def _create_home(self, announce: Callable[[str], None]) -> Path:
        self.version()
        return cache.create_set_up(self._name, lambda home: self._set_up(home, announce))


def require_resources(tool: str, output: str, folder: Path) -> None:
    """Raise KataError if a tool's output says that it ran out of disk space or memory."""
    for line in output.split("\n"):
        if found := _DISK_FULL.search(line):
            raise KataError(
                f"{tool} could not write its output: {line[found.start() :].strip().rstrip('.')}.",
                f"Free some disk space for {folder} and {tempfile.gettempdir()}, then try again.",
            )
        if _OUT_OF_MEMORY.search(line):
            raise KataError(
                f"{tool} ran out of memory: {_summary(line)}",
                "Close other programs, or raise your `ulimit -v`, then try again.",
            )


def _summary(output: str) -> str:
    return clip(" ".join(output.split()), 400).rstrip(".") + "."


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")))
