"""A workspace: a folder that holds `katas/`, and `.kata/` for what the kit stores."""

import os
from pathlib import Path
from typing import NamedTuple

from graders.catalog.base.kata import Kata
from graders.errors import KataError
from graders.files import write_atomically
from graders.languages.names import DEFAULT, SUFFIXES, language_id
from graders.languages.registry import language


class Workspace(NamedTuple):
    root: Path
    language: str | None = None  # if one was asked for

    @property
    def katas_dir(self) -> Path:
        return self.root / "katas"

    @property
    def state_dir(self) -> Path:
        """Only a path, so that looking changes nothing. Call `make_state_dir` before writing."""
        return self.root / ".kata"

    def make_state_dir(self) -> Path:
        """`.kata/` ignores itself, so the learner's own .gitignore is never edited."""
        ignore = self.state_dir / ".gitignore"
        if not os.path.lexists(ignore):
            write_atomically(ignore, "*\n")
        return self.state_dir

    def speaking(self, language: str | None) -> "Workspace":
        return self._replace(language=language)

    def solution_path(self, kata: Kata) -> Path:
        """In the language that was asked for, or else the one that was saved last.

        A kata that the language cannot take is in Python.
        """
        if self.language:
            return self._path_in(self.language, kata)
        paths = self.solution_paths(kata)
        return max(paths, key=_saved_at) if paths else self._path_in(self.usual_language(), kata)

    def solution_paths(self, kata: Kata) -> list[Path]:
        """Those that exist."""
        ids = [self.language] if self.language else SUFFIXES
        paths = (self.katas_dir / f"{kata.name}{SUFFIXES[id][0]}" for id in ids)
        return [it for it in paths if os.path.lexists(it)]

    def usual_language(self) -> str:
        """That of the latest file."""
        paths = (
            it for suffixes in SUFFIXES.values() for it in self.katas_dir.glob(f"*{suffixes[0]}")
        )
        return language_id(max(paths, key=_saved_at, default=Path()))

    def _path_in(self, id: str, kata: Kata) -> Path:
        is_possible = language(id).supports(kata)
        return self.katas_dir / f"{kata.name}{SUFFIXES[id if is_possible else DEFAULT][0]}"

    def cases_path(self, kata: Kata) -> Path:
        return self.root / "cases" / f"{kata.name}.txt"

    def log_dir(self, kata: str) -> Path:
        return self.state_dir / "log" / kata


def find_workspace(start: Path | None = None) -> Workspace | None:
    """The nearest workspace at or above `start`, which is the current folder by default."""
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
    """The workspace in which this is the kata's own file, speaking its language."""
    folder = path.absolute().parent.resolve()
    around = find_workspace(folder)
    workspace = around and around.speaking(language_id(path))
    return workspace if workspace and workspace.solution_path(kata) == folder / path.name else None


def require_workspace() -> Workspace:
    if workspace := find_workspace():
        return workspace
    raise KataError(
        "This folder is not inside a workspace.",
        "Make one here with `kata init`, or go to the folder that holds your katas/.",
    )


def nearby(path: Path) -> Path:
    """The path as the learner would type it from the current folder."""
    try:
        return Path(os.path.relpath(path))
    except (OSError, ValueError):  # on Windows, another drive
        return path


def _holds_katas(folder: Path) -> bool:
    return os.path.isdir(folder / "katas")  # noqa: PTH112 - Path.is_dir raises if access is denied


def _saved_at(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0
