"""Builds TypeScript with a compiler that is installed into the cache and stays running."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path

from graders.files import write_atomically
from graders.languages.braces import cache
from graders.languages.braces.server import CompilerServer
from graders.languages.braces.toolchain import BuildMode, BuildResult, CompilerError, Costs
from graders.languages.javascript import packages
from graders.languages.javascript.toolchain import NodeToolchain, split_globals


class TypeScriptCompiler(NodeToolchain):
    sources = Path(__file__).parent
    costs = Costs(build=0.02, per_line=0.0005, reload=0.0002, step=0.3e-6, crash=0.001)

    def __init__(self) -> None:
        super().__init__()
        self._server = CompilerServer("tsc", self.settings)

    def build(self, texts: Sequence[str], mode: BuildMode) -> list[BuildResult]:
        """Compile each text. Only the plain build is type-checked, since hooks have no types."""
        return [self._build(text, checks_types=mode is BuildMode.FAST) for text in texts]

    def _build(self, text: str, *, checks_types: bool) -> BuildResult:
        source, provided = split_globals(text)
        request = {"source": source, "globals": provided, "checksTypes": checks_types}
        line = json.dumps({**request, "libraries": self.libraries}, default=str)
        output = self.output_for(line)
        if not cache.is_intact(output):
            reply = self._server.compile(self._server_command, [line], output.parent)
            if isinstance(reply, CompilerError):
                return [reply]
            write_atomically(output, json.dumps(reply))
            cache.seal(output)
        compiled = json.loads(output.read_bytes())
        if compiled["errors"]:
            return [CompilerError(*error) for error in compiled["errors"]]
        return self._store(compiled["code"], provided, compiled["sourceMap"])

    @property
    def _server_command(self) -> tuple[str, ...]:
        return self.tool, str(self.sources / "compiler.cjs"), str(self.home)

    def _variant(self) -> object:
        return packages.TYPESCRIPT

    def _start_early(self) -> None:
        self._server.start(self._server_command)
        super()._start_early()

    def _set_up(self, home: Path, announce: Callable[[str], None]) -> None:
        announce("installing the TypeScript compiler (first time only)")
        packages.install(self, packages.TYPESCRIPT, home, "the TypeScript compiler")
