"""Adds a workspace's `problems/` to the catalog, and compares two such folders."""

from collections.abc import Iterator
from pathlib import Path

from graders import catalog
from graders.practice.workspace import find_workspace
from graders.problems.folder import ProblemFolders, problem_files


def own_problems(near: Path | None = None) -> ProblemFolders:
    """Return the problems of the workspace around the file `near`, and of the current one."""

    def folders() -> Iterator[Path]:
        around = find_workspace(near.absolute().parent) if near else None
        yield from (found.problems_dir for found in (around, find_workspace()) if found)

    return ProblemFolders(folders)


def use_own_problems(near: Path | None = None) -> None:
    """Make the catalog list and find those problems, beside the kit's katas."""
    catalog.include(own_problems(near))


def differing_problems(source: Path, target: Path) -> Iterator[tuple[Path, Path]]:
    """Yield each problem file that the target folder lacks or has otherwise, and its path there."""
    for file in filter(Path.is_file, problem_files(source)):
        copy = target / file.name
        if not (copy.is_file() and copy.read_bytes() == file.read_bytes()):
            yield file, copy
