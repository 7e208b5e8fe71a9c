"""The katas. Each has a folder here, whose `kata.py` defines it as `KATA`."""

from difflib import get_close_matches
from functools import cache
from importlib import import_module
from pathlib import Path

from graders.catalog.base.kata import Kata
from graders.errors import KataError


@cache
def all_katas() -> tuple[Kata, ...]:
    """Return every kata, in curriculum order."""
    return tuple(sorted(map(_load, built_in_names()), key=lambda kata: kata.order))


def lookup(name: str) -> Kata | None:
    """Return the kata named like `word_ladder`, `word-ladder`, `127` or `lc127`, in any case."""
    wanted = name.strip().lower().replace("-", "_").replace(" ", "_")
    if wanted in built_in_names():  # load only this kata's module
        return _load(wanted)
    number = wanted.removeprefix("lc").removeprefix("_")
    numbered = (kata for kata in all_katas() if kata.leetcode and number == str(kata.leetcode))
    return next(numbered, None) if number.isdecimal() else None


def find_kata(name: str) -> Kata:
    """Return the kata with this name, or raise a KataError that suggests a similar name."""
    if kata := lookup(name):
        return kata
    close = get_close_matches(name.lower(), [kata.name for kata in all_katas()], n=1)
    guess = f"Did you mean {close[0]}? " if close else ""
    raise KataError(f"There is no kata named {name!r}.", f"{guess}`kata list` shows them all.")


@cache
def built_in_names() -> tuple[str, ...]:
    """Return the names of the kata folders, in alphabetical order, without loading any."""
    folders = (path for path in Path(__file__).parent.iterdir() if path.name != "base")
    return tuple(sorted(folder.name for folder in folders if (folder / "kata.py").is_file()))


def _load(name: str) -> Kata:
    kata: Kata = import_module(f"{__name__}.{name}.kata").KATA
    return kata
