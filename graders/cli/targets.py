"""Resolves a KATA or FILE argument to a file."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from graders.catalog import lookup, own_problem
from graders.catalog.base.kata import Kata
from graders.cli.arguments import kata_named
from graders.errors import KataError
from graders.practice.clock import Clock
from graders.practice.own_problems import use_own_problems
from graders.practice.session import Session
from graders.practice.workspace import PROBLEMS, is_in_katas, relative_path, require_workspace


class Target(NamedTuple):
    """A file to grade, and the kata that it solves."""

    path: Path
    kata: Kata | None  # None if the function name has to decide


def names_a_file(text: str) -> bool:
    """Return whether the argument is a path, as opposed to a kata's name."""
    path = Path(text)
    return bool(path.suffix) or len(path.parts) > 1 or (path.exists() and not lookup(text))


def kata_files(katas: Sequence[Kata], language: str | None) -> list[Path]:
    """Return the solution file of each kata in the current workspace."""
    session = Session(require_workspace().with_language(language), Clock())
    return [session.solution_path(kata) for kata in katas]


def resolve_target(text: str, kata: Kata | None, language: str | None) -> Target:
    """Return the file that a path or a kata's name refers to. Raise KataError if it is missing."""
    path = Path(text).expanduser() if text.startswith("~/") else Path(text)
    if names_a_file(text):
        if not path.exists():
            meant = lookup(path.stem)
            guess = f"use the kata's name, {meant.name}" if meant else "see `kata list`"
            raise KataError(f"There is no file {text}.", f"Check the path, or {guess}.")
        if not path.is_file():
            raise KataError(
                f"{text} is not a file.", "Name a source file, or a kata from `kata list`."
            )
        use_own_problems(near=path)
        if kata is None and (is_in_katas(path.resolve()) or path.resolve().parent.name == PROBLEMS):
            kata = own_problem(path.stem) or lookup(path.stem)
        return Target(path, kata)
    named = kata_named(text)
    path = kata_files([named], language)[0]
    if not path.is_file():
        reset = f"kata reset {named.name}{f' --language {language}' if language else ''}"
        raise KataError(f"There is no file {path}.", f"`{reset}` creates a stub.")
    return Target(relative_path(path), kata or named)
