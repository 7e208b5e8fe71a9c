"""A compiler or runtime on PATH, with what the kit builds for it once and keeps in its cache."""

import hashlib
import os
import re
import shutil
import tempfile
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from enum import Enum
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from graders.errors import KataError
from graders.languages.braces.wire import Harness, Tool
from graders.resources import cache_folder
from graders.sandbox.messages import Outcome
from graders.sandbox.process import WorkerGone
from graders.text import clip, series

TOOL_SECONDS = 300
_BUILDS_KEPT = 400
_MEGABYTES_KEPT = 300
_IN_USE_SECONDS = 3_600


class Requirement(NamedTuple):
    what: str  # such as "a JDK, 17 or newer"
    programs: Sequence[str]  # the first that is on PATH is used
    version_flag: str
    least_version: tuple[int, ...]
    how_to_get: str


class Style(Enum):
    FAST = "fast"
    CHECKED = "checked"  # for faults of memory, where the language leaves that to a sanitizer


class Unit(NamedTuple):
    """One text, built. Several may live in one executable."""

    command: tuple[str, ...]
    name: str


class Complaint(NamedTuple):
    line: int | None  # None if it is about the call that the kit added
    message: str


Built = Unit | list[Complaint]


class Toolchain(ABC):
    requirement: Requirement
    sources: Path  # the folder of its harness
    settings: Mapping[str, str] = {}
    reloads_itself = True  # else a fresh load takes a new process
    checks_memory = False

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._home: Path | None = None
        self._spares: list[Harness] = []

    @cached_property
    def tool(self) -> str:
        need = self.requirement
        for found in filter(None, map(shutil.which, need.programs)):
            return found
        raise KataError(
            f"This needs {need.what}, and no {series(need.programs, 'or')} is on PATH.",
            need.how_to_get,
        )

    def version(self) -> str:
        need = self.requirement
        status, output = self.run([self.tool, need.version_flag], Path(tempfile.gettempdir()))
        found = re.search(r"\d+(\.\d+)+|\d+", output)
        if status or not found or tuple(map(int, found[0].split("."))) < need.least_version:
            has = f"is version {found[0]}" if found and not status else "does not run"
            raise KataError(f"This needs {need.what}, and {self.tool} {has}.", need.how_to_get)
        return found[0]

    @property
    def home(self) -> Path:
        return self.make_ready(lambda _: None)

    def make_ready(self, announce: Callable[[str], None]) -> Path:
        with self._lock:
            if not (self._home and self._home.is_dir()):
                self._home = self._kept_home() or self._new_home(announce)
            return self._home

    def warm_up(self) -> None:
        """Only if it is set up already, and never with an error."""
        with suppress(KataError, OSError), self._lock:
            self._home = self._home or self._kept_home()
            if self._home:
                self._start_early()

    def start(self, command: tuple[str, ...]) -> Harness:
        with self._lock:
            if self._spares and self._spares[0].command == command:
                return self._spares.pop(0)
        return Harness(command, self.settings)

    @abstractmethod
    def build(self, texts: Sequence[str], style: Style) -> list[Built]: ...

    def caveat(self) -> str:
        """What this installation cannot do."""
        return ""

    def explain_death(self, last_words: str, outcome: Outcome) -> tuple[Outcome, list[int]]:
        """From what the runtime wrote as it gave up; with the solution's lines, innermost first."""
        return outcome, []

    def run(self, command: Sequence[str | Path], folder: Path) -> tuple[int, str]:
        process = Tool([*map(str, command)], self.settings, folder)
        try:
            with suppress(WorkerGone):
                if ending := process.receive(TOOL_SECONDS):
                    return int(ending[0]), str(ending[1])
        finally:
            process.kill()
        raise KataError(f"{command[0]} did not finish.", "`kata doctor` tests the toolchain.")

    def require(self, command: Sequence[str | Path], folder: Path) -> None:
        """For the kit's own code, which has to compile."""
        status, output = self.run(command, folder)
        if status:
            cause = (
                f"{Path(command[0]).name} failed on the kit's own code: {clip(output.strip(), 400)}"
            )
            raise KataError(cause, self.requirement.how_to_get)

    def output_for(self, *content: object) -> Path:
        """Where the cache keeps what is built from this."""
        path = self.home / "builds" / f"u{_digest(content)}"
        with suppress(OSError):
            os.utime(path)
        return path

    @abstractmethod
    def _set_up(self, home: Path, announce: Callable[[str], None]) -> None: ...

    def _start_early(self) -> None:  # noqa: B027 - an executable cannot start before it is built
        """Called under the lock."""

    def _keep_spares(self, command: tuple[str, ...], count: int) -> None:
        while len(self._spares) < count:
            self._spares.append(Harness(command, self.settings))

    @cached_property
    def _prefix(self) -> str:
        """Another for each version of the tool, and of the kit's code for it."""
        tool = Path(self.tool).resolve()
        own = [it.read_bytes() for it in sorted(self.sources.iterdir()) if it.is_file()]
        return f"{self.sources.name}-{_digest((tool, tool.stat().st_mtime_ns, own))[:10]}-"

    def _kept_home(self) -> Path | None:
        marks = sorted((cache_folder() / "languages").glob(f"{self._prefix}*/ready"))
        for mark in marks:
            with suppress(OSError):
                mark.touch()
                _prune(mark.parent / "builds")
                return mark.parent
        return None

    def _new_home(self, announce: Callable[[str], None]) -> Path:
        """Two commands may do this at once, so each makes a folder of its own."""
        self.version()
        parent = cache_folder() / "languages"
        try:
            if not parent.is_absolute():
                raise OSError
            parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            for old in parent.glob(f"{self.sources.name}-*"):
                if _is_idle(old / "ready" if (old / "ready").exists() else old):
                    shutil.rmtree(old, ignore_errors=True)
            home = Path(tempfile.mkdtemp(prefix=self._prefix, dir=parent))
        except OSError:  # without a cache it is slow, but it works
            self._scratch = tempfile.TemporaryDirectory(prefix="kata-")
            home = Path(self._scratch.name)
        (home / "builds").mkdir()
        self._set_up(home, announce)
        (home / "ready").touch()
        return home


def _digest(content: object) -> str:
    return hashlib.sha256(repr(content).encode(errors="replace")).hexdigest()[:24]


def _is_idle(path: Path) -> bool:
    return time.time() - path.stat().st_mtime > _IN_USE_SECONDS


def _prune(builds: Path) -> None:
    newest = sorted(((it.stat(), it) for it in builds.iterdir()), key=lambda it: -it[0].st_mtime)
    size = 0
    for index, (facts, path) in enumerate(newest):
        size += facts.st_size
        if (index >= _BUILDS_KEPT or size >> 20 > _MEGABYTES_KEPT) and _is_idle(path):
            shutil.rmtree(path) if path.is_dir() else path.unlink()
