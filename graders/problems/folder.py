"""Finds the files in `problems/`, and offers them to the catalog as katas."""

import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import starmap
from pathlib import Path

from graders.catalog import built_in, normalized_name
from graders.catalog.base.kata import Kata
from graders.errors import ProblemError

_NAME = re.compile(r"[a-z][a-z0-9_]{0,59}")
NAMING_RULE = "A name has lowercase letters, digits and underscores, and starts with a letter."


def is_a_name(name: str) -> bool:
    return bool(_NAME.fullmatch(name))


def problem_files(folder: Path) -> list[Path]:
    """Return the Python files in a folder, apart from hidden ones and those like `_helper.py`."""
    try:
        names = os.listdir(folder)  # noqa: PTH208 - most workspaces have no such folder
    except OSError:
        return []
    return [
        folder / name for name in sorted(names) if name.endswith(".py") and name[0] not in "._#~"
    ]


class ProblemFolders:
    """The problems in some folders. Each question looks again, so an edit is seen at once."""

    def __init__(self, folders: Callable[[], Iterable[Path]]) -> None:
        """If two of the folders have the same problem, the first one's is used."""
        self._folders = folders

    def katas(self) -> list[Kata]:
        """Return the problems whose files can be read. A broken one does not affect the others."""
        return [kata for kata in starmap(_load, self.files().items()) if isinstance(kata, Kata)]

    def errors(self) -> dict[str, ProblemError]:
        """Return the error of each file that cannot be read, by the problem's name."""
        loaded = {name: _load(name, path) for name, path in self.files().items()}
        return {name: error for name, error in loaded.items() if isinstance(error, ProblemError)}

    def load(self, name: str) -> Kata | None:
        """Return the problem, or None if no file has this name. Raises ProblemError."""
        path = self.files().get(name)
        loaded = _load(name, path) if path else None
        if isinstance(loaded, ProblemError):
            raise loaded
        return loaded

    def require_readable(self, code: str) -> None:
        """Raise the error of any unreadable problem whose function this code may be defining."""
        called = set(re.findall(r"(\w+) *(?:\(|= *function)", code))
        for error in self.errors().values():
            from graders.problems.hooks import HOOKS  # imported late, as in `_read`

            with suppress(OSError):
                defined = re.findall(
                    r"(?m)^(?:def |\s+def (?=\w+\(self))([a-zA-Z]\w*)",
                    error.path.read_text("utf-8", "replace"),
                )
                if called.intersection(defined).difference(HOOKS):
                    raise error

    def files(self) -> dict[str, Path]:
        paths = [path for folder in self._folders() for path in problem_files(folder)]
        found: dict[str, Path] = {}
        for path in paths:
            found.setdefault(normalized_name(path.stem), path)
        return found


def _load(name: str, path: Path) -> Kata | ProblemError:
    if not is_a_name(name):
        return ProblemError(path, 1, "this file's name cannot be a problem's", NAMING_RULE)
    if built_in(name):
        advice = "Rename this file, and your solution to it in katas/, or delete it."
        return ProblemError(path, 1, f"the kit already has a kata named {name}", advice)
    try:
        return _read(name, path, path.read_bytes())
    except OSError as error:
        title = f"the file cannot be read: {error.strerror}"
        return ProblemError(path, 1, title, "Make it a readable file, or delete it.")


@lru_cache(maxsize=512)
def _read(name: str, path: Path, data: bytes) -> Kata | ProblemError:
    # Most commands meet no problem file, and need not pay for these imports.
    from graders.problems.definition import read_definition
    from graders.problems.kata import own_kata

    try:
        return own_kata(name, read_definition(path, data))
    except ProblemError as error:
        return error
