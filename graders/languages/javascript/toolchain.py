"""Node. There is nothing to compile: the harness reads the text as it loads it."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from graders.files import write_atomically
from graders.languages.braces.toolchain import Built, Requirement, Style, Toolchain, Unit
from graders.sandbox.messages import Ending, Outcome

# In kilobytes, within what the system gives a process's first thread.
_STACK = {"linux": 30_000, "win32": 900}.get(sys.platform, 7_000)


class Node(Toolchain):
    requirement = Requirement(
        "Node.js, 20 or newer",
        ["node", "nodejs"],
        "--version",
        (20,),
        "Install it from nodejs.org, or with `brew install node`.",
    )
    sources = Path(__file__).parent
    settings = {"NODE_OPTIONS": ""}  # noqa: RUF012

    def build(self, texts: Sequence[str], style: Style) -> list[Built]:
        paths = [self.output_for(it) for it in texts]
        for path, text in zip(paths, texts):
            if not path.exists():
                write_atomically(path, text)
        return [Unit(self._command, str(it)) for it in paths]

    def explain_death(self, last_words: str, outcome: Outcome) -> tuple[Outcome, list[int]]:
        is_full = "out of memory" in last_words or "invalid size error" in last_words.lower()
        return outcome._replace(ending=Ending.OUT_OF_MEMORY) if is_full else outcome, []

    @property
    def _command(self) -> tuple[str, ...]:
        options = f"--stack-size={_STACK}", "--max-old-space-size=3000"
        return self.tool, *options, str(self.sources / "harness.cjs")

    def _start_early(self) -> None:
        self._keep_spares(self._command, 2)

    def _set_up(self, home: Path, announce: Callable[[str], None]) -> None:
        """The check of its version is all."""
