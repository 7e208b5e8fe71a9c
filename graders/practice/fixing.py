"""Applies a verified fix to the learner's file, after saving a copy of the old code."""

from itertools import count
from os.path import lexists
from pathlib import Path

from graders.catalog import find_kata
from graders.catalog.base.kata import Kata
from graders.errors import KataError
from graders.files import permissions_of, replace_with_backup, write_atomically
from graders.languages.base import LoadRefused, Submission
from graders.languages.registry import language_of
from graders.practice import saved
from graders.practice.workspace import relative_path, workspace_holding
from graders.record import Result
from graders.text import series


def apply_repair(path: Path, result: Result, now: float) -> str:
    """Write the result's fix to the file. Return a message that says where the old code is."""
    assert result.kata
    fixed, kata = repaired_content(path, path.read_bytes(), result), find_kata(result.kata)
    if workspace := workspace_holding(path, kata):
        kept = saved.replace(workspace, kata, fixed, "fix", now)
        return kept.notice if kept else ""
    copies: dict[bytes, Path] = {}
    mode = permissions_of(path)

    def keep(content: bytes) -> None:
        if content not in copies:
            names = (f"{path.name}.orig{number or ''}" for number in count())
            copies[content] = next(copy for copy in map(path.with_name, names) if not lexists(copy))
            write_atomically(copies[content], content, mode=mode)

    replace_with_backup(path, fixed, keep)
    return (
        f"Your old code is saved in {series(str(relative_path(copy)) for copy in copies.values())}"
    )


def repaired_content(path: Path, data: bytes, result: Result) -> bytes:
    """Return a file's bytes with the fix. Raise KataError unless they are what was graded."""
    assert result.repair and result.kata
    submission = _as_graded(path, data, find_kata(result.kata), result)
    return submission.rewritten(data, result.repair.source)


def _as_graded(path: Path, data: bytes, kata: Kata, result: Result) -> Submission:
    try:
        submission = language_of(path).prepare(path, data, kata)
    except LoadRefused:
        submission = None
    if submission is None or submission.text != result.source:
        raise KataError(
            f"{path} changed while the fix was being found, so the fix was not applied.",
            "Run the command again.",
        )
    return submission
