"""A workspace: a folder that holds `katas/`, and `.kata/` for what the kit stores."""

import os
from pathlib import Path
from typing import NamedTuple

from graders.catalog.base.kata import Kata
from graders.errors import KataError
from graders.files import write_atomically


class Workspace(NamedTuple):
    root: Path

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

    def solution_path(self, kata: Kata) -> Path:
        return self.katas_dir / f"{kata.name}.py"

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
    """The workspace in which this is the kata's own file."""
    folder = path.absolute().parent.resolve()
    workspace = find_workspace(folder)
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
