"""Replaces a learner's file, after copying its old content to .kata/saved/.

The file names hold all the metadata, so saved work can be listed and restored without the history.
"""

import re
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from graders.catalog.base.kata import Kata
from graders.errors import KataError
from graders.files import (
    copy_atomically,
    delete_stale_temp_files,
    permissions_of,
    replace_with_backup,
    write_atomically,
)
from graders.languages.names import language_id
from graders.languages.registry import language_of
from graders.practice.backup import back_up
from graders.practice.clock import local_time
from graders.practice.workspace import Workspace, relative_path

STAMP = "%Y-%m-%d_%H%M%S"
_NAME = re.compile(r"(\d+)_([\d_-]+)_([a-z]+)\.(py|java|cpp|js|ts|go)")


class SavedWork(NamedTuple):
    kata: str
    number: int  # unique within a kata, and never changes
    saved_at: datetime
    reason: str  # the command that replaced it
    path: Path

    @property
    def notice(self) -> str:
        return (
            f"Your old code: {relative_path(self.path)}\n"
            f"To restore it: kata saved {self.kata} --restore {self.number}"
        )


def saved_work(workspace: Workspace, kata: Kata) -> list[SavedWork]:
    """Return the kata's saved copies, oldest first, in the workspace's language if it has one."""
    copies = _listed(_saved_dir(workspace, kata))
    return [work for work in copies if workspace.language in (None, language_id(work.path))]


def has_saved_work(state_dir: Path) -> bool:
    return any(map(_listed, state_dir.glob("saved/*")))


def merge_saved(source: Path, workspace: Workspace) -> int:
    """Copy new saved work from another `.kata/` folder, and return the number of files copied.

    A copy keeps its number if that number is free. Otherwise it gets the next free one.
    """
    added = 0
    for folder in source.glob("saved/*"):
        target = workspace.state_dir / "saved" / folder.name
        ours, theirs = _listed(target), _listed(folder)
        known, taken = set(map(_identity, ours)), {work.number for work in ours}
        spare = count(1 + max((work.number for work in ours + theirs), default=0))
        for work in theirs:
            if (identity := _identity(work)) not in known:
                number = next(spare) if work.number in taken else work.number
                copy_atomically(work.path, target / f"{number:03}_{identity[0]}")
                known.add(identity)
                taken.add(number)
                added += 1
    return added


def _identity(work: SavedWork) -> tuple[str, bytes]:
    return work.path.name.partition("_")[2], work.path.read_bytes()


def _listed(folder: Path) -> list[SavedWork]:
    found = []
    for path in folder.glob("*.*"):
        if match := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                saved_at = datetime.strptime(match[2], STAMP)
                found.append(SavedWork(folder.name, int(match[1]), saved_at, match[3], path))
    return sorted(found, key=lambda work: (work.saved_at, work.number))


def find_saved(workspace: Workspace, kata: Kata, number: int | None) -> SavedWork:
    """Return the saved copy with this number, or the newest if `number` is None."""
    copies = saved_work(workspace, kata)
    if not copies:
        raise KataError(f"No work is saved for {kata.name}.", "`kata saved` lists all saved work.")
    for work in reversed(copies):
        if number in (None, work.number):
            return work
    raise KataError(
        f"{kata.name} has no saved work number {number}.",
        f"`kata saved {kata.name}` lists the numbers.",
    )


def reset_to_stub(workspace: Workspace, kata: Kata, reason: str, now: float) -> SavedWork | None:
    """Replace the kata's file with a fresh stub. Return the copy of the old code, if any."""
    return replace(workspace, kata, _stub(workspace.solution_path(kata), kata), reason, now)


def restore(workspace: Workspace, kata: Kata, work: SavedWork, now: float) -> SavedWork | None:
    workspace = workspace.with_language(language_id(work.path))
    return replace(workspace, kata, work.path.read_bytes(), "restore", now)


def replace(
    workspace: Workspace, kata: Kata, content: bytes, reason: str, now: float
) -> SavedWork | None:
    """Write `content` to the kata's file, and return the saved copy of the old code.

    Return None if the file was empty, an untouched stub, or already equal to `content`.
    """
    path = workspace.solution_path(kata)
    stub, workspace = _stub(path, kata), workspace.with_language(language_id(path))
    kept, mode = None, permissions_of(path)

    def keep(current: bytes) -> None:
        nonlocal kept
        if current.strip() and current != content and current.replace(b"\r\n", b"\n") != stub:
            kept = _keep(workspace, kata, current, mode, reason, now)

    keep(_read(path))
    delete_stale_temp_files(_saved_dir(workspace, kata))
    workspace.add_editor_files(path, kata)
    replace_with_backup(path, content, keep)
    return kept


def _keep(
    workspace: Workspace, kata: Kata, content: bytes, mode: int | None, reason: str, now: float
) -> SavedWork:
    copies = saved_work(workspace.with_language(None), kata)
    suffix = workspace.solution_path(kata).suffix
    if copies and copies[-1].path.suffix == suffix and _read(copies[-1].path) == content:
        return copies[-1]
    number = 1 + max((work.number for work in copies), default=0)
    saved_at = local_time(now).replace(tzinfo=None, microsecond=0)
    path = _saved_dir(workspace, kata) / f"{number:03}_{saved_at:{STAMP}}_{reason}{suffix}"
    workspace.make_state_dir()
    write_atomically(path, content, mode=mode)
    back_up(workspace)
    return SavedWork(kata.name, number, saved_at, reason, path)


def _stub(path: Path, kata: Kata) -> bytes:
    return language_of(path).stub(kata).encode()


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return b""
    except OSError as error:
        raise KataError(
            f"Cannot read {relative_path(path)}: {error.strerror}.",
            "Nothing was replaced. Make it a readable file, then try again.",
        ) from error


def _saved_dir(workspace: Workspace, kata: Kata) -> Path:
    return workspace.state_dir / "saved" / kata.name
