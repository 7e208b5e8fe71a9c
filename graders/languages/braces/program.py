"""The builds of one file: plain, instrumented, and its candidate fixes. Each is made only once."""

import os
import re
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import cached_property
from typing import NamedTuple, TypeVar

from graders.catalog import find_kata
from graders.languages.braces.backend import Backend
from graders.languages.braces.entry import find_entry
from graders.languages.braces.file import ParsedFile
from graders.languages.braces.hooks import Hooks, Site
from graders.languages.braces.pool import Pool
from graders.languages.braces.reachable import reachable_source
from graders.languages.braces.toolchain import BuildMode, BuildResult, Unit
from graders.sandbox.variants import Variants

T = TypeVar("T")

_MAX_NESTING_TO_HOOK = 250  # levels of the syntax tree: `Hooks` takes up to three calls for each


class Runnable(NamedTuple):
    """A finished build, with the sites of its hooks if it has any."""

    unit: Unit
    sites: Sequence[Site] = ()
    lines: Sequence[int] = ()  # for a schema: the file's line for each of its own

    def in_the_file(self, lines: Sequence[int]) -> Sequence[int]:
        """Translate the line numbers that a runtime reports."""
        if not self.lines:
            return lines
        return [self.lines[line] for line in lines if 0 < line < len(self.lines)]


class BracesProgram:
    """What a sandbox runs: a parsed file and its builds, which are made in the background."""

    def __init__(self, language: Backend, file: ParsedFile) -> None:
        self.language, self.toolchain, self.file = language, language.toolchain, file
        self.path = str(file.path.resolve())
        self.owner = language.owner_of(file)
        self.needs_large_stack: bool | None = None  # unknown until a call overflows a small one
        self._lock = threading.Lock()
        self.pools_lock = threading.Lock()
        self.forget_builds()

    @cached_property
    def reachable_source(self) -> str:
        """The text that is compiled and run. Code that is left out becomes spaces."""
        syntax = self.file.syntax
        scopes = self.language.variables(syntax) if self.language.has_implicit_globals else None
        return reachable_source(syntax, self.file.entry, scopes)

    @cached_property
    def keeps_state(self) -> bool:
        """Whether any state could outlive a call. If none can, reloading is a waste of time."""
        if self.language.has_implicit_globals:  # a script can keep state on almost any object
            return True
        variables = self.language.variables(self.language.parse(self.reachable_source))
        has_globals = any(variable.scope.parent is None for variable in variables)
        return has_globals or bool(
            re.search(r"\bstatic\b|\bnamespace \w* *\{", self.reachable_source)
        )

    def known_good(self) -> "BracesProgram":
        """Return a correct solution that is not cached, so that building it tests the toolchain."""
        kata = find_kata("genetic_mutation")
        path = self.language.reference(kata)
        assert path
        text = re.sub(r"\bgene\b", f"gene{os.urandom(4).hex()}", path.read_text("utf-8"))
        syntax = self.language.parse_without_comments(text)
        entry = find_entry(syntax, kata.signature)
        assert entry
        return BracesProgram(self.language, ParsedFile(path, text, syntax, kata, entry))

    def forget_builds(self) -> None:
        self._plain: dict[BuildMode, Future[BuildResult]] = {}
        self._instrumented: Future[Runnable | None] | None = None
        self._candidates: dict[str, Runnable | None] = {}
        self.pools: dict[Variants, Pool] = {}  # shared by all of its sandboxes

    def plain(self, mode: BuildMode = BuildMode.FAST) -> "Future[BuildResult]":
        """Return the build without hooks. Every answer and time in a verdict comes from it."""
        with self._lock:
            if mode not in self._plain:
                text = self._unit_text(self.reachable_source)
                self._plain[mode] = in_background(lambda: self.toolchain.build([text], mode)[0])
            return self._plain[mode]

    def instrumented(self) -> "Future[Runnable | None]":
        """Return the build with hooks, which is None if the code cannot be instrumented."""
        with self._lock:
            self._instrumented = self._instrumented or in_background(self._build_instrumented)
            return self._instrumented

    def candidates(self, texts: Sequence[str]) -> list[Runnable | None]:
        """Build candidate fixes with hooks that count steps. One that does not compile is None."""
        if self.reachable_source in texts and (watched := self.instrumented().result()):
            self._candidates[self.reachable_source] = watched
        return self._build_counting(texts)

    def has_built(self, candidate: str) -> bool:
        return candidate in self._candidates

    def build_schema(self, text: str) -> BuildResult:
        return self.toolchain.build([self._unit_text(text)], BuildMode.SCHEMA)[0]

    def _build_counting(self, texts: Sequence[str]) -> list[Runnable | None]:
        new = [text for text in dict.fromkeys(texts) if text not in self._candidates]
        hooks = [
            Hooks(self.language.parse_for_hooks(text), self.language.hook_text, None)
            for text in new
        ]
        built = self.toolchain.build(
            [self._unit_text(hooked.text()) for hooked in hooks], BuildMode.CHECKED
        )
        for text, hooked, unit in zip(new, hooks, built):
            self._candidates[text] = (
                Runnable(unit, hooked.sites) if isinstance(unit, Unit) else None
            )
        return [self._candidates[text] for text in texts]

    def _build_instrumented(self) -> Runnable | None:
        """Build with all hooks. If that does not compile, use only the hooks that count steps."""
        language, text = self.language, self.reachable_source
        syntax = language.parse_for_hooks(text)
        if syntax.line_deeper_than(_MAX_NESTING_TO_HOOK):
            return None
        hooks = Hooks(syntax, language.hook_text, language.variables(syntax))
        traced = self._unit_text(hooks.text(language.field_readers(syntax)))
        [unit] = self.toolchain.build([traced], BuildMode.CHECKED)
        if isinstance(unit, Unit):
            return Runnable(unit, hooks.sites)
        return self._build_counting([text])[0] if isinstance(self.plain().result(), Unit) else None

    def _unit_text(self, text: str) -> str:
        return self.language.unit_text(text, self.file)


def in_background(work: Callable[[], T]) -> "Future[T]":
    """Start the work in a daemon thread, which cannot keep the command from exiting."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future
