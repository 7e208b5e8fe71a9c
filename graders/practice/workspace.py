"""Finds the workspace: a folder with the learner's `katas/` and the kit's `.kata/`."""

import os
from collections import Counter
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from graders.catalog import all_katas
from graders.catalog.base.kata import Kata
from graders.errors import KataError
from graders.files import write_atomically
from graders.languages.base import LoadRefused
from graders.languages.names import DEFAULT, SUFFIXES, language_id, solution_layout
from graders.languages.registry import language, prepare

PROBLEMS = "problems"  # the folder of the learner's own problems


class Workspace(NamedTuple):
    root: Path
    language: str | None = None  # set by --language, or by `with_language`

    @property
    def katas_dir(self) -> Path:
        return self.root / "katas"

    @property
    def problems_dir(self) -> Path:
        return self.root / PROBLEMS

    @property
    def state_dir(self) -> Path:
        """The path of `.kata/`, which may not exist. Call `make_state_dir` before writing."""
        return self.root / ".kata"

    def make_state_dir(self) -> Path:
        """Create `.kata/` with its own .gitignore, and return its path."""
        ignore = self.state_dir / ".gitignore"
        if not os.path.lexists(ignore):
            write_atomically(ignore, "*\n")
        return self.state_dir

    def with_language(self, language: str | None) -> "Workspace":
        return self._replace(language=language)

    def solution_path(self, kata: Kata) -> Path:
        """Return the path of the kata's file, in the chosen language if there is one.

        Otherwise prefer the last saved file that has work in it, then the stub in the usual
        language. `Session.solution_path` also considers a running attempt.
        """
        if self.language:
            return self._path_in(self.language, kata)
        paths = self.solution_paths(kata)
        if len(paths) == 1:
            return paths[0]
        if started := [path for path in paths if _holds_work(path, kata)]:
            return max(started, key=_saved_at)
        usual = self._path_in(self.usual_language(), kata)
        return usual if usual in paths else max(paths, key=_saved_at, default=usual)

    def solution_paths(self, kata: Kata) -> list[Path]:
        """Return the kata's existing files, in the chosen language or else in every language."""
        ids = [self.language] if self.language else SUFFIXES
        paths = (self._path_of(id, kata.name) for id in ids)
        return [path for path in paths if os.path.lexists(path)]

    def usual_language(self) -> str:
        """Return the language of the latest work or, if there is none, of the latest stub."""
        files = {path: kata for kata in all_katas() for path in self.solution_paths(kata)}
        ids = set(map(language_id, files))
        if len(ids) <= 1:
            return next(iter(ids), DEFAULT)
        # A kata that can only be solved in Python says nothing about what the learner prefers.
        choices = [path for path in files if all(language(id).supports(files[path]) for id in ids)]
        choices.sort(key=_saved_at, reverse=True)
        started = (path for path in choices if _holds_work(path, files[path]))
        return language_id(next(chain(started, choices), Path()))

    def languages(self) -> list[str]:
        """Return the languages in which most of the katas here have a file, the usual one last."""
        present = [paths for paths in map(self.solution_paths, all_katas()) if paths]
        counts = Counter(map(language_id, chain.from_iterable(present)))
        usual = self.usual_language()
        return [*(id for id in counts if id != usual and 2 * counts[id] > len(present)), usual]

    def _path_in(self, id: str, kata: Kata) -> Path:
        is_possible = language(id).supports(kata)
        return self._path_of(id if is_possible else DEFAULT, kata.name)

    def _path_of(self, id: str, kata: str) -> Path:
        """Return the file in its language's folder, unless an older version put it in katas/."""
        usual = self.katas_dir / solution_layout(id, kata)
        flat = self.katas_dir / usual.name
        return flat if os.path.lexists(flat) and not os.path.lexists(usual) else usual

    def add_editor_files(self, path: Path, kata: Kata) -> None:
        """Write the missing files that an editor needs beside a kata's file."""
        if path.parent == self.katas_dir:  # Python needs none, and older files stay as they are
            return
        for name, text in language(language_id(path)).editor_files(kata).items():
            if not os.path.lexists(target := Path(os.path.normpath(path.parent / name))):
                write_atomically(target, text)

    def cases_path(self, kata: Kata) -> Path:
        return self.root / "cases" / f"{kata.name}.txt"

    def log_dir(self, kata: str) -> Path:
        return self.state_dir / "log" / kata


def find_workspace(start: Path | None = None) -> Workspace | None:
    """Return the nearest workspace at or above `start` (by default, the current folder)."""
    try:
        here = (start or Path.cwd()).resolve()
    except OSError:  # the current folder was deleted
        return None
    for folder in (here, *here.parents):
        # After `kata init ~/katas` the home folder holds a `katas/` too, but is no workspace.
        if _holds_katas(folder) and not _holds_katas(folder / "katas"):
            return Workspace(folder)
    return None


def workspace_holding(path: Path, kata: Kata) -> Workspace | None:
    """Return the workspace, set to the file's language, if `path` is its file for this kata."""
    folder = path.absolute().parent.resolve()
    around = find_workspace(folder)
    workspace = around and around.with_language(language_id(path))
    return workspace if workspace and workspace.solution_path(kata) == folder / path.name else None


def is_in_katas(path: Path) -> bool:
    """Return whether a file is where a katas/ folder keeps the solutions in its language."""
    layout = solution_layout(language_id(path), path.stem).parent
    return path.parent.name == "katas" or path.parent.match(str("katas" / layout))


def require_workspace() -> Workspace:
    if workspace := find_workspace():
        return workspace
    raise KataError(
        "This folder is not inside a workspace.",
        "Run `kata init` to create one here, or go to the folder that contains katas/.",
    )


def relative_path(path: Path) -> Path:
    """Return the path relative to the current folder, as the learner would type it."""
    try:
        return Path(os.path.relpath(path))
    except (OSError, ValueError):  # on Windows, another drive
        return path


def _holds_katas(folder: Path) -> bool:
    return os.path.isdir(folder / "katas")  # noqa: PTH112 - Path.is_dir raises if access is denied


def _holds_work(path: Path, kata: Kata) -> bool:
    try:
        status = path.stat()
    except OSError:
        return False
    return _version_holds_work(path, kata, (status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=512)  # one listing of the katas asks about each file many times
def _version_holds_work(path: Path, kata: Kata, version: tuple[int, int]) -> bool:
    try:
        return path.is_file() and not prepare(path, kata).is_stub
    except LoadRefused as refusal:
        return refusal.finding.id != "empty-file"
    except KataError:  # choosing the file lets the command say what is wrong with it
        return True


def _saved_at(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0
