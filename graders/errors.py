"""The exceptions that are shared across packages."""

import os
from contextlib import suppress
from pathlib import Path


class KataError(Exception):
    """An error in the user's input or environment. It is printed, and the command exits with 2."""

    def __init__(self, cause: str, next_step: str) -> None:
        super().__init__(f"{cause} {next_step}")
        self.cause = cause
        self.next_step = next_step


class ProblemError(KataError):
    """A mistake at a line of a learner's own problem file. It says nothing about a solution."""

    def __init__(self, path: Path, line: int, title: str, advice: str) -> None:
        self.path, shown = path, str(path)
        with suppress(OSError, ValueError):  # on Windows, another drive
            shown = os.path.relpath(path)
        super().__init__(f"{shown}:{line}: error: {title}", advice)

    def __str__(self) -> str:
        return f"{self.cause}\n{self.next_step}"


class Cancelled(Exception):
    """Raised when the caller stops the grader, for example because the file was saved again."""
