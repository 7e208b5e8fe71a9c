"""The katas. Each has a folder here, whose `kata.py` defines it as `KATA`."""

from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Protocol

from graders.catalog.base.kata import Kata
from graders.errors import KataError, ProblemError


class OwnProblems(Protocol):
    """A learner's own problems. Reading them takes the layers above, which supply this."""

    def katas(self) -> list[Kata]:
        """Return those whose files can be read."""

    def load(self, name: str) -> Kata | None:
        """Return one, or None if it has no file. Raises ProblemError if that cannot be read."""

    def require_readable(self, code: str) -> None:
        """Raise ProblemError if this code may solve one whose file cannot be read."""


_own: OwnProblems | None = None


def include(problems: OwnProblems | None) -> None:
    """From now on, list and find these problems too."""
    global _own
    _own = problems


def all_katas() -> tuple[Kata, ...]:
    """Return every kata, in curriculum order, and then the learner's own problems."""
    return (*built_in_katas(), *(_own.katas() if _own else ()))


@cache
def built_in_katas() -> tuple[Kata, ...]:
    return tuple(sorted(map(_load, built_in_names()), key=lambda kata: kata.order))


def normalized_name(name: str) -> str:
    return name.strip().lower().replace("-", "_").replace(" ", "_")


def built_in(name: str) -> Kata | None:
    """Return the kata named like `word_ladder`, `word-ladder`, `127` or `lc127`, in any case."""
    wanted = normalized_name(name)
    if wanted in built_in_names():  # load only this kata's module
        return _load(wanted)
    number = wanted.removeprefix("lc").removeprefix("_")
    if not number.isdecimal():
        return None
    return next((kata for kata in built_in_katas() if number == str(kata.leetcode)), None)


def lookup(name: str) -> Kata | None:
    """Return the kata or own problem with this name, or None if there is no readable one."""
    with suppress(ProblemError):
        return built_in(name) or own_problem(name)
    return None


def own_problem(name: str) -> Kata | None:
    """Return an own problem. Raises ProblemError if its file is broken, or has a kata's name."""
    return _own.load(normalized_name(name)) if _own else None


def require_readable_problem(code: str) -> None:
    """Raise ProblemError if the code's kata may be unknown only because its file is broken."""
    if _own:
        _own.require_readable(code)


def find_kata(name: str) -> Kata:
    """Return the kata with this name, or raise a KataError that suggests a similar name."""
    if kata := built_in(name) or own_problem(name):
        return kata
    close = get_close_matches(name.lower(), [kata.name for kata in all_katas()], n=1)
    guess = f"Did you mean {close[0]}? " if close else ""
    advice = f"{guess}`kata list` shows them all, and `kata new` adds a problem of your own."
    raise KataError(f"There is no kata named {name!r}.", advice)


def latest_version(kata: Kata) -> Kata:
    """Return the kata as it is now. An own problem can be edited while a command runs."""
    return find_kata(kata.name) if kata.problem_file else kata


@cache
def built_in_names() -> tuple[str, ...]:
    """Return the names of the kata folders, in alphabetical order, without loading any."""
    folders = (path for path in Path(__file__).parent.iterdir() if path.name != "base")
    return tuple(sorted(folder.name for folder in folders if (folder / "kata.py").is_file()))


def _load(name: str) -> Kata:
    kata: Kata = import_module(f"{__name__}.{name}.kata").KATA
    return kata
