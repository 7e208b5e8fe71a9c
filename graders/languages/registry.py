"""Looks up a language by id or by file, and prepares a file for grading."""

from importlib import import_module
from pathlib import Path

from graders.catalog import lookup, require_readable_problem
from graders.catalog.base.kata import Kata
from graders.errors import KataError
from graders.languages.base import Language, LoadRefused, Submission
from graders.languages.names import DEFAULT, language_id
from graders.languages.reading import Unloadable, read_bytes


def language(id: str) -> Language:
    """Return the language with this id. It is imported on demand: grammars load slowly."""
    found: Language = import_module(f"graders.languages.{id}.language").LANGUAGE
    return found


def language_of(path: Path) -> Language:
    return language(language_id(path))


def prepare(path: Path, kata: Kata | None) -> Submission:
    """Read and parse a file without running it. Raises LoadRefused, or KataError if unreadable."""
    try:
        data = read_bytes(path)
    except Unloadable as problem:
        raise LoadRefused(problem, kata or lookup(path.stem), "") from None
    try:
        return language_of(path).prepare(path, data, kata)
    except LoadRefused as refusal:
        if refusal.kata is None:
            require_readable_problem(refusal.text)
        raise


def prepare_reference(kata: Kata) -> Submission:
    """Prepare the kata's reference solution in Python, which every kata has."""
    return language(DEFAULT).prepare(kata.reference, kata.reference_source.encode(), kata)


def kata_of(path: Path) -> Kata:
    """Return the kata that the file solves. Raises KataError if that cannot be determined."""
    try:
        return prepare(path, None).kata
    except LoadRefused as refusal:
        if refusal.kata is None:
            finding = refusal.finding
            raise KataError(f"{path}: {finding.title}. {finding.message}", finding.advice) from None
        return refusal.kata


def guess_kata(path: Path) -> Kata | None:
    """Return the kata that the file solves, or None if that cannot be determined."""
    try:
        return prepare(path, None).kata
    except LoadRefused as refusal:
        return refusal.kata
