"""Builds and runs Java. One JVM stays running to compile, and others run solutions."""

import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path

from graders.languages.braces import cache
from graders.languages.braces.server import CompilerServer
from graders.languages.braces.toolchain import (
    BuildMode,
    BuildResult,
    CompilerError,
    Costs,
    Requirement,
    Toolchain,
    Unit,
)
from graders.languages.java.features import FEATURES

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
        "Install one: `apt install default-jdk`, `brew install --cask temurin`, or from "
        "adoptium.net.",
    )
    sources = Path(__file__).parent
    # Every JVM reads these, and they may choose another collector, agent or class path.
    settings = dict.fromkeys(
        ("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS", "CLASSPATH")
    )
    costs = Costs(build=0.06, per_line=0.0004, reload=0.003, step=0.1e-6)
    features = FEATURES

    def __init__(self) -> None:
        super().__init__()
        self._server = CompilerServer("javac", self.settings)

    def build(self, texts: Sequence[str], mode: BuildMode) -> list[BuildResult]:
        return [self._build(text) for text in texts]

    def _build(self, text: str) -> BuildResult:
        output = self.output_for(text)
        if not cache.is_intact(output):
            command = self._command(self.home, "Compiler")
            reply = self._server.compile(command, [str(output), *text.split("\n")], output.parent)
            if isinstance(reply, CompilerError):
                return [reply]
            if reply["errors"]:
                return [
                    CompilerError(line or None, _simplified(message), details=message)
                    for line, message in reply["errors"]
                ]
            cache.seal(output)
        return Unit(self._command(self.home, "Harness"), str(output))

    def _start_early(self) -> None:
        self._server.start(self._command(self.home, "Compiler"))
        self._keep_spares(self._command(self.home, "Harness"), 2)

    def _command(
        self, home: Path, main: str, archive: str = "SharedArchiveFile"
    ) -> tuple[str, ...]:
        java = Path(self.tool).with_stem("java")
        java = java if java.exists() else Path(self.tool).resolve().with_stem("java")
        options = (
            "-Xmx2g",
            "-Xmn64m",
            "-XX:-DontCompileHugeMethods",  # such as one that holds hundreds of candidate fixes
            f"-XX:{archive}={home / 'classes.jsa'}",
            "-Dfile.encoding=UTF-8",
            "-Djava.awt.headless=true",
        )
        return str(java), *_QUICK_TO_START, *options, "-cp", str(home / "kata.jar"), f"kata.{main}"

    def _set_up(self, home: Path, announce: Callable[[str], None]) -> None:
        announce("setting up Java (first time only)")
        self.require(
            [self.tool, "-d", home, "-XDstringConcat=inline", *self.sources.glob("*.java")], home
        )
        with zipfile.ZipFile(home / "kata.jar", "w") as jar:
            for path in home.glob("kata/*.class"):
                jar.write(path, f"kata/{path.name}")
        # A warm-up run saves an archive of the classes that it loads, which halves start-up time.
        self.run([*self._command(home, "Compiler", "ArchiveClassesAtExit"), home / "warm-up"], home)


def _simplified(message: str) -> str:
    first, *details = (" ".join(line.split()) for line in message.split("\n"))
    symbol = [line.removeprefix("symbol:") for line in details if line.startswith("symbol:")]
    return ":".join([first, *symbol]).replace("java.lang.", "").replace("java.util.", "")
