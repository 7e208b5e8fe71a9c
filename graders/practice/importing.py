"""Merges the history, log, notes, saved work and problems of another workspace, or of a backup."""

import os
from collections import Counter
from contextlib import suppress
from itertools import count
from pathlib import Path

from graders.errors import KataError
from graders.files import copy_atomically
from graders.practice import backup, saved
from graders.practice.history.database import FILE_NAME, Database, HistoryError, ReadOnlyDatabase
from graders.practice.history.merging import merge_history
from graders.practice.own_problems import differing_problems
from graders.practice.workspace import PROBLEMS, Workspace
from graders.problems.folder import problem_files
from graders.text import shell_quoted


class Importer:
    """Runs one `kata import` and counts what it added. It never changes the history it reads."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self.added: Counter[str] = Counter()  # by table, or by folder for files
        self.has_changed = False
        self.still_running: list[str] = []
        self.differing: list[Path] = []  # problems that both have, with other content
        self.errors: list[KataError] = []

    def run(self, folder: Path | None) -> None:
        """Import from a workspace or `.kata/` folder, or else from the backups of that path."""
        root = Path(os.path.realpath(folder)) if folder else self._workspace.root
        states = (Workspace(root).state_dir, root) if folder else ()
        if state_dir := next(filter(_holds_records, states), None):
            self.differing = self._copy_problems(_problems_beside(state_dir))
            self._merge(state_dir, is_backup=False)
        elif backups := backup.backups_of(root):
            for source in backups:
                self.differing += map(backup.keep_version, self._copy_problems(source / PROBLEMS))
                self._merge(source, is_backup=True)
        else:
            raise _nothing_to_import(folder)
        current = backup.back_up(self._workspace)
        if current and not folder and not self.errors:
            for source in set(backup.backups_of(root)) - {current}:
                backup.retire(source)

    def _merge(self, source: Path, *, is_backup: bool) -> None:
        try:
            history = ReadOnlyDatabase(source / FILE_NAME).snapshot()
        except HistoryError as error:  # still import the log files and saved work
            history = None
            self.errors.append(error)
        # The history's lock also keeps two imports from copying the same files.
        with Database(self._workspace).writing() as connection:
            renamed = self._copy_log(source)
            self.added["saved"] += saved.merge_saved(source, self._workspace)
            if history:
                merged = merge_history(connection, history, renamed=renamed, is_backup=is_backup)
                history.close()
                self.added += merged.added
                self.has_changed |= merged.has_changed
                self.still_running += merged.still_running
        self.has_changed |= any(self.added.values())

    def _copy_problems(self, source: Path) -> list[Path]:
        """Copy the problem files that this workspace lacks. Return those that differ here."""
        differing = []
        for file, copy in differing_problems(source, self._workspace.problems_dir):
            if os.path.lexists(copy):
                differing.append(file)
            else:
                copy_atomically(file, copy)
                self.added[PROBLEMS] += 1
        return differing

    def _copy_log(self, source: Path) -> dict[tuple[str, str], str]:
        """Copy the logged code, adding a suffix to any file name that is already taken.

        Return the new file names, keyed by kata and old file name.
        """
        names = {}
        for name in backup.kept_files(source, ("log",)):
            original, wanted = source / name, self._workspace.state_dir / name
            for number in count(1):
                path = wanted if number == 1 else wanted.with_stem(f"{wanted.stem}_{number}")
                if not path.exists():
                    copy_atomically(original, path)
                    self.added["log"] += 1
                    break
                if path.read_bytes() == original.read_bytes():
                    break
            names[wanted.parent.name, wanted.name] = path.name
        return names


def _holds_records(state_dir: Path) -> bool:
    has_problems = bool(problem_files(_problems_beside(state_dir)))
    return (state_dir / FILE_NAME).exists() or saved.has_saved_work(state_dir) or has_problems


def _problems_beside(state_dir: Path) -> Path:
    """Return the problems of a workspace's `.kata/`, or those in a backup folder."""
    workspace = Workspace(state_dir.parent)
    return workspace.problems_dir if workspace.state_dir == state_dir else state_dir / PROBLEMS


def _nothing_to_import(folder: Path | None) -> KataError:
    if folder is None:
        cause = "This workspace has no backup yet."
    elif folder.exists():
        cause = f"{folder} contains no history or saved work, and has no backup."
    else:
        cause = f"The folder {folder} does not exist, and has no backup."
    advice = "In `kata import DIR`, DIR is another workspace: a folder that contains .kata/."
    with suppress(OSError):
        if roots := backup.vanished_workspaces():
            advice += " These workspaces were moved or deleted, and have a backup:"
            advice += "".join(f"\n  kata import {shell_quoted(str(root))}" for root in roots)
    return KataError(cause, advice)
