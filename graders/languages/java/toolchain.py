"""A JDK. One JVM stays up to compile, since a warm compiler is ten times as quick as a cold one."""

import threading
import zipfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from graders.errors import KataError
from graders.languages.braces.toolchain import (
    TOOL_SECONDS,
    Built,
    Complaint,
    Requirement,
    Style,
    Toolchain,
    Unit,
)
from graders.languages.braces.wire import Harness
from graders.sandbox.process import WorkerGone
from graders.text import clip

_QUICK_TO_START = (
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Xlog:disable",
)


class Jdk(Toolchain):
    requirement = Requirement(
        "a JDK, 17 or newer",
        ["javac"],
        "-version",
        (17,),
        "Install one: `apt install default-jdk`, `brew install openjdk`, or from adoptium.net.",
    )
    sources = Path(__file__).parent

    def __init__(self) -> None:
        super().__init__()
        self._compiler: Harness | None = None
        self._compiling = threading.Lock()

    def build(self, texts: Sequence[str], style: Style) -> list[Built]:
        return [self._build(it) for it in texts]

    def _build(self, text: str) -> Built:
        output = self.output_for(text)
        with self._compiling:
            if not output.exists() and (complaints := self._compile(text, output)):
                return complaints
        return Unit(self._command(self.home, "Harness"), str(output))

    def _compile(self, text: str, output: Path) -> list[Complaint]:
        compiler = self._running_compiler()
        compiler.send([str(output), *text.split("\n")])
        with suppress(WorkerGone):
            if reply := compiler.receive(TOOL_SECONDS):
                return [
                    Complaint(line or None, _in_brief(it)) for line, it in reply.facts["complaints"]
                ]
        self._compiler = None
        compiler.kill()
        raise KataError(
            f"The Java compiler gave up: {clip(compiler.last_words, 300)}",
            "`kata doctor` tests it.",
        )

    def _running_compiler(self) -> Harness:
        with self._lock:
            self._compiler = self._compiler or Harness(self._command(self.home, "Compiler"), {})
            return self._compiler

    def _start_early(self) -> None:
        self._running_compiler()
        self._keep_spares(self._command(self.home, "Harness"), 2)

    def _command(
        self, home: Path, main: str, archive: str = "SharedArchiveFile"
    ) -> tuple[str, ...]:
        java = Path(self.tool).with_stem("java")
        java = java if java.exists() else Path(self.tool).resolve().with_stem("java")
        options = (
            "-Xmx2g",
            "-Xmn64m",
            f"-XX:{archive}={home / 'classes.jsa'}",
            "-Dfile.encoding=UTF-8",
        )
        return str(java), *_QUICK_TO_START, *options, "-cp", str(home / "kata.jar"), f"kata.{main}"

    def _set_up(self, home: Path, announce: Callable[[str], None]) -> None:
        announce("setting up Java, just this once")
        self.require(
            [self.tool, "-d", home, "-XDstringConcat=inline", *self.sources.glob("*.java")], home
        )
        with zipfile.ZipFile(home / "kata.jar", "w") as jar:
            for path in home.glob("kata/*.class"):
                jar.write(path, f"kata/{path.name}")
        # A rehearsal leaves an archive of the classes that it loaded, which halves every start.
        self.run(
            [*self._command(home, "Compiler", "ArchiveClassesAtExit"), home / "rehearsal"], home
        )


def _in_brief(message: str) -> str:
    first, *details = (" ".join(it.split()) for it in message.split("\n"))
    symbol = [it.removeprefix("symbol:") for it in details if it.startswith("symbol:")]
    return ":".join([first, *symbol]).replace("java.lang.", "").replace("java.util.", "")
