"""Backs up a workspace's history, log, saved work and own problems to the user's data folder.

A workspace's backups are numbered folders, each laid out like `.kata/`. A backup is overwritten
only by a history that contains all of its rows. So if `.kata/` is lost, the new history goes to the
next folder, and the old one is kept for `kata import`.
"""

import hashlib
import os
import sqlite3
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from graders.errors import KataError
from graders.files import copy_atomically, write_atomically
from graders.practice.history.database import FILE_NAME, HistoryError, ReadOnlyDatabase
from graders.practice.history.schema import IDENTITY
from graders.practice.own_problems import differing_problems
from graders.practice.workspace import PROBLEMS, Workspace
from graders.resources import data_folder
from graders.text import printable

_ORIGIN = "workspace.txt"  # holds the path of the workspace
_EARLIER_PROBLEMS = "earlier-problems"  # beside the numbered folders


def backups_of(root: Path) -> list[Path]:
    """Return the backup folders of the workspace that is or was at `root`, newest first."""
    try:
        numbered = [folder for folder in _backups_dir(root).iterdir() if folder.name.isdecimal()]
    except OSError:
        return []
    return sorted(numbered, key=lambda folder: int(folder.name), reverse=True)


def vanished_workspaces() -> list[Path]:
    """Return the paths of workspaces that have a backup but no longer have a `.kata/`."""
    origins = (data_folder() / "backups").glob(f"*/{_ORIGIN}")
    roots = (Path(os.fsdecode(origin.read_bytes())) for origin in origins)
    return sorted(root for root in roots if not os.path.lexists(Workspace(root).state_dir))


def missing_backups(workspace: Workspace) -> list[Path]:
    """Return the backups that contain records which the workspace has lost."""
    missing = []
    for folder in backups_of(workspace.root):
        with suppress(HistoryError):  # commands report a damaged history themselves
            if not _is_contained(folder, workspace.state_dir):
                missing.append(folder)
    return missing


def is_out_of_date(workspace: Workspace) -> bool:
    """Return whether the history is newer than every backup, as after moving the workspace."""
    folders = backups_of(workspace.root)
    return _written_at(workspace.state_dir) > max(map(_written_at, folders), default=0)


def back_up(workspace: Workspace, history: ReadOnlyDatabase | None = None) -> Path | None:
    """Update the backup and return its folder. Return None if the history was not copied."""
    history = history or ReadOnlyDatabase(workspace.state_dir / FILE_NAME)
    try:
        if not _is_usable(history):  # keep the last good history, and copy only the code
            _copy_files(
                workspace, next(iter(backups_of(workspace.root)), None) or _next_backup(workspace)
            )
            return None
        folder = _replaceable(workspace) or _next_backup(workspace)
        _copy_files(workspace, folder)
        if history.path.exists():
            history.copy_to(folder / FILE_NAME)
    except KataError as error:
        _warn(error.cause)
    except (OSError, sqlite3.Error) as error:
        _warn(f"Cannot write in {data_folder()}: {getattr(error, 'strerror', None) or error}.")
    else:
        return folder
    return None


def retire(folder: Path) -> None:
    """Rename a backup so that it is no longer read. Call this once a newer one contains it all."""
    with suppress(OSError):
        folder.rename(folder.with_name(f"{folder.name}-imported-{os.urandom(2).hex()}"))


def keep_version(problem: Path) -> Path:
    """Copy a backup's problem file to where nothing overwrites it, and return that path.

    Unlike the log, a problem is edited, and its new text may be only a template.
    """
    version = hashlib.sha256(problem.read_bytes()).hexdigest()[:8]
    path = problem.parents[2] / _EARLIER_PROBLEMS / f"{problem.stem}_{version}.py"
    copy_atomically(problem, path)
    return path


def kept_files(state_dir: Path, parts: tuple[str, ...] = ("log", "saved")) -> Iterator[str]:
    """Yield the relative path of each copy of code in a `.kata/` or backup folder."""
    for part in parts:
        for folder, _, names in os.walk(state_dir / part):
            inside = Path(folder).relative_to(state_dir).as_posix()
            yield from (f"{inside}/{name}" for name in names if not name.startswith("."))


def _backups_dir(root: Path) -> Path:
    key = hashlib.sha256(os.fsencode(os.path.normcase(root))).hexdigest()[:12]
    return data_folder() / "backups" / f"{root.name[:40]}-{key}"


def _is_usable(history: ReadOnlyDatabase) -> bool:
    with suppress(HistoryError), history.reading():
        return True
    return False


def _copy_files(workspace: Workspace, folder: Path) -> None:
    for name in set(kept_files(workspace.state_dir)).difference(kept_files(folder)):
        copy_atomically(workspace.state_dir / name, folder / name)
    for file, copy in differing_problems(workspace.problems_dir, folder / PROBLEMS):
        if copy.exists():
            keep_version(copy)
        copy_atomically(file, copy)


def _replaceable(workspace: Workspace) -> Path | None:
    """Return the newest backup whose history can be overwritten without losing a row."""
    for folder in backups_of(workspace.root):
        with suppress(HistoryError):
            if _is_contained(folder, workspace.state_dir):
                return folder
    return None


def _next_backup(workspace: Workspace) -> Path:
    folders, parent = backups_of(workspace.root), _backups_dir(workspace.root)
    if not parent.is_absolute():
        raise KataError("There is no home folder.", "")
    parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_atomically(parent / _ORIGIN, os.fsencode(workspace.root))
    return parent / str(int(folders[0].name) + 1 if folders else 1)


def _is_contained(backup: Path, state_dir: Path) -> bool:
    """Return whether the workspace still has every row of the backup's history."""
    if not (backup / FILE_NAME).exists():
        return set(kept_files(backup)) <= set(kept_files(state_dir))
    old, new = (
        ReadOnlyDatabase(folder / FILE_NAME, is_checked=False) for folder in (backup, state_dir)
    )
    with old.reading() as before, new.reading() as now:
        return all(_has_rows(before, now, table, time) for table, (time, *_) in IDENTITY.items())


def _has_rows(before: sqlite3.Connection, now: sqlite3.Connection, table: str, time: str) -> bool:
    # Fast path: usually rows have only been appended.
    last = before.execute(f"SELECT max(id) FROM {table}").fetchone()
    summary = f"SELECT count(*), total({time}), max({time}) FROM {table} WHERE id <= ?"
    if before.execute(summary, last).fetchone() == now.execute(summary, last).fetchone():
        return True
    times = f"SELECT {time} FROM {table}"
    return Counter(before.execute(times)) <= Counter(now.execute(times))


def _written_at(folder: Path) -> int:
    try:
        return (folder / FILE_NAME).stat().st_mtime_ns
    except OSError:
        return 0


@cache  # warn only once per command
def _warn(cause: str) -> None:
    advice = "Nothing in .kata/ is lost. Set XDG_DATA_HOME to use another backup folder."
    print(printable(f"kata: no backup was made. {cause} {advice}"), file=sys.stderr)
