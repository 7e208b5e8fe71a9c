"""Runs JavaScript with Node.js. Nothing is compiled: the harness loads the text."""

import json
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from graders.files import write_atomically
from graders.languages.braces import cache
from graders.languages.braces.toolchain import (
    BuildMode,
    BuildResult,
    Costs,
    Feature,
    Requirement,
    Toolchain,
    Unit,
)
from graders.languages.javascript import packages
from graders.sandbox.messages import Ending, Outcome

_HARNESS = Path(__file__).with_name("harness.cjs")
_MAX_HEAP = "--max-old-space-size=3000"
# Within what the system gives a process's first thread.
_SMALL_STACK_KB = 900 if sys.platform == "win32" else 7_000
_LARGE_STACK_MB = 100  # 1,100 bytes for each of 90,000 calls
_SET_METHODS = (
    "union|intersection|difference|symmetricDifference|is(Subset|Superset)Of|isDisjointFrom"
)
_ITERATOR_METHODS = "map|filter|take|drop|flatMap|reduce|toArray|forEach|some|every|find"


class NodeToolchain(Toolchain):
    requirement = Requirement(
        "Node.js, 20 or newer",
        ["node", "nodejs"],
        "--version",
        (20,),
        "Install it from nodejs.org, or with `brew install node`.",
    )
    sources = Path(__file__).parent
    settings: Mapping[str, str | None] = dict.fromkeys(("NODE_OPTIONS", "NODE_DEBUG", "NODE_PATH"))
    # A crash is slow: to word its message, V8 parses the whole function again.
    costs = Costs(build=0.002, per_line=0.0001, reload=0.0002, step=0.3e-6, crash=0.001)
    features = (
        Feature("`groupBy`", "Node.js 21", (21,), r"^(Object|Map)\.groupBy is not a function"),
        Feature(
            "a method of `Set` such as `union`",
            "Node.js 22",
            (22,),
            # With two arguments, it is the learner's own union-find that lacks it.
            rf"^.*\.({_SET_METHODS}) is not a function\n(?!.*\b\1\([^()]*,)",
        ),
        Feature(
            "an iterator helper",
            "Node.js 22",
            (22,),
            rf"^.*\.(keys|values|entries)\(\.\.\.\)\.({_ITERATOR_METHODS}) is not a function"
            r"|^Iterator is not defined",
        ),
    )

    def __init__(self) -> None:
        super().__init__()
        self.libraries: Path | None = None  # their folder, once a file has needed them

    def install_libraries(self, announce: Callable[[str], None]) -> None:
        """Install LeetCode's npm packages into the cache, unless they are already there."""

        def install(folder: Path) -> None:
            announce("installing LeetCode's JavaScript libraries (first time only)")
            packages.install(self, packages.LIBRARIES, folder, "lodash or @datastructures-js")

        name = f"libraries-{cache.digest(packages.LIBRARIES)[:10]}"
        self.libraries = cache.find_set_up(name) or cache.create_set_up(name, install)

    def build(self, texts: Sequence[str], mode: BuildMode) -> list[BuildResult]:
        return [self._store(*split_globals(text)) for text in texts]

    def with_large_stack(self, command: tuple[str, ...]) -> tuple[str, ...]:
        launcher = _HARNESS.with_name("large_stack.cjs")
        return self.tool, _MAX_HEAP, str(launcher), str(_LARGE_STACK_MB)

    def explain_crash(self, stderr_tail: str, outcome: Outcome) -> tuple[Outcome, list[int]]:
        is_full = "out of memory" in stderr_tail or "invalid size error" in stderr_tail.lower()
        return outcome._replace(ending=Ending.OUT_OF_MEMORY) if is_full else outcome, []

    def _store(self, code: str, provided: dict[str, str], source_map: object = None) -> Unit:
        """Write the file from which the harness loads this JavaScript."""
        unit = {"code": code, "sourceMap": source_map, "globals": provided}
        content = json.dumps({**unit, "libraries": self.libraries}, default=str)
        path = self.output_for(content)
        if not cache.is_intact(path):
            write_atomically(path, content)
            cache.seal(path)
        return Unit(self._command, str(path))

    @property
    def _command(self) -> tuple[str, ...]:
        return self.tool, _MAX_HEAP, f"--stack-size={_SMALL_STACK_KB}", str(_HARNESS)

    def _start_early(self) -> None:
        self._keep_spares(self._command, 2)

    def _set_up(self, home: Path, announce: Callable[[str], None]) -> None:
        """Do nothing: JavaScript needs only the version check that comes before this."""


def split_globals(text: str) -> tuple[str, dict[str, str]]:
    """Return a unit's code, and the package of each global that its last line names."""
    code, _, names = text.rpartition("\n")
    return code, dict(entry.split("=") for entry in names.split())
