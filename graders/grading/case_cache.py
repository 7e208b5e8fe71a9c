"""Caches the hidden tests and their answers on disk, for the default seed."""

import os
import pickle
import shutil
import sys
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from graders.catalog.base.cases import Case, KnownInput, SolvedInput
from graders.catalog.base.kata import Kata
from graders.resources import cache_folder

_SEEDS = (0, 1)  # the default, and the second one on which fixes are verified
_GENERATOR_FOLDERS = ("catalog", "graphs", "inputs", "dictionary", "problems")
_NOT_GENERATORS = {"__pycache__", "__init__.py", "interview.py", "interviews", "test_kata.py"}
_FORMAT = 4
_VERSIONS_KEPT = 3


class CaseCache:
    """Provides each test's inputs: from memory, from disk, or newly generated."""

    def __init__(self, kata: Kata) -> None:
        self._kata = kata
        self._version = kata.problem_file.version if kata.problem_file else ""
        self._inputs: dict[tuple[str, int], list[SolvedInput]] = {}
        self._unsaved: set[tuple[str, int]] = set()

    def solved_inputs(self, case: Case, seed: int) -> list[SolvedInput]:
        key = case.name, seed
        if key not in self._inputs:
            if seed in _SEEDS and (rows := read_cached(self._key(*key), self._version)):
                self._inputs[key] = [self._kata.solved_input(KnownInput(*row)) for row in rows]
            else:
                self._inputs[key] = self._kata.solved_inputs(case, seed)
                self._unsaved.add(key)
        return self._inputs[key]

    def save(self, case: Case, seed: int) -> None:
        """Write a new test to disk. Call this after running it, when its answers are known."""
        if seed in _SEEDS and (key := (case.name, seed)) in self._unsaved:
            self._unsaved.discard(key)
            rows = [(solved.args, solved.expected) for solved in self._inputs[key]]
            write_cached(self._key(*key), self._version, rows)

    def _key(self, name: str, seed: int) -> str:
        return f"{self._kata.name}-{zlib.crc32(name.encode()):08x}-{seed}"


@cache
def _folder() -> Path:
    """Return the cache folder for this version of Python and of the test generators."""
    package = Path(__file__).parents[1]
    stamps = sorted(stamp for name in _GENERATOR_FOLDERS for stamp in _stamps(package / name))
    version = zlib.crc32(repr((_FORMAT, sys.version, stamps)).encode(errors="replace"))
    return cache_folder() / "cases" / f"{version:08x}"


def _stamps(folder: os.PathLike[str]) -> Iterator[tuple[str, int, int]]:
    """Yield the path, modification time and size of each generator's file under the folder."""
    for entry in os.scandir(folder):
        if entry.name in _NOT_GENERATORS:
            continue
        if entry.is_file():
            yield entry.path, entry.stat().st_mtime_ns, entry.stat().st_size
        elif entry.is_dir():
            yield from _stamps(entry)


def read_cached(key: str, version: str) -> Any:
    """Return the value that was cached for this version, or None if it is missing or damaged."""
    try:
        data = (_folder() / key).read_bytes()
    except OSError:
        return None
    if data[:4] != _checksum(data[4:]) or len(data) <= 4:
        return None
    cached_version, value = pickle.loads(data[4:])
    return value if cached_version == version else None


def write_cached(key: str, version: str, value: object) -> None:
    """Cache a value in place of any other version's, if the cache can be written."""
    with suppress(OSError, RuntimeError):
        _write(_folder() / key, pickle.dumps((version, value), pickle.HIGHEST_PROTOCOL))


def _write(path: Path, data: bytes) -> None:
    """Write the data after a checksum, which exposes a partial or concurrent write."""
    if not path.is_absolute():  # there is no home folder
        return
    if not path.parent.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        versions = sorted(path.parents[1].iterdir(), key=lambda folder: folder.stat().st_mtime)
        for old in versions[:-_VERSIONS_KEPT]:
            shutil.rmtree(old, ignore_errors=True)
    path.write_bytes(_checksum(data) + data)


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4, "big")
