"""Works out the state of each kata's file: not started, started, failing, passing or running."""

import hashlib
from enum import Enum
from pathlib import Path

from graders.catalog import all_katas
from graders.catalog.base.kata import Kata
from graders.grading.grader import is_started
from graders.practice.history.models import Attempt, Grading
from graders.practice.workspace import Workspace
from graders.record import Verdict

_MAX_BYTES = 1 << 20


class FileState(str, Enum):
    NOT_STARTED = "not_started"
    STARTED = "started"  # edited since the last grading
    FAILING = "failing"
    PASSING = "passing"
    RUNNING = "running"  # in a timed attempt


def content_of(path: Path) -> bytes:
    """Return the file's bytes, up to 1 MiB, or no bytes if it cannot be read."""
    try:
        if not path.is_file():
            return b""
        with path.open("rb") as stream:
            return stream.read(_MAX_BYTES)
    except OSError:
        return b""


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def digest_of(path: Path) -> str:
    """Return a short hash of the file, which shows whether it changed since it was graded."""
    return digest(content_of(path))


def has_work(workspace: Workspace, kata: Kata) -> bool:
    """Return whether the kata's file exists and is more than an untouched stub."""

    def is_work(path: Path) -> bool:
        return path.is_file() and is_started(path, kata)

    # Choosing among stubs or missing files looks at every kata, so rule those cases out first.
    paths = workspace.solution_paths(kata)
    return any(map(is_work, paths)) and is_work(workspace.solution_path(kata))


def last_edited(workspace: Workspace, katas: list[Kata]) -> Kata | None:
    return max(katas, key=lambda kata: workspace.solution_path(kata).stat().st_mtime, default=None)


def kata_states(
    workspace: Workspace, latest: dict[str, Grading], running: Attempt | None
) -> dict[str, FileState]:
    return {
        kata.name: FileState.RUNNING
        if running and running.kata == kata.name
        else _state(workspace, kata, latest.get(kata.name))
        for kata in all_katas()
    }


def _state(workspace: Workspace, kata: Kata, grading: Grading | None) -> FileState:
    if not has_work(workspace, kata):
        return FileState.NOT_STARTED
    if grading is None or grading.digest != digest_of(workspace.solution_path(kata)):
        return FileState.STARTED
    return FileState.PASSING if grading.verdict == Verdict.PASSED else FileState.FAILING
