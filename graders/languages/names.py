"""The languages' ids, and the endings of their files. It is all that a command needs to start."""

from pathlib import PurePath

DEFAULT = "python"
SUFFIXES = {  # the kit itself writes the first
    "python": (".py",),
    "java": (".java",),
    "cpp": (".cpp", ".cc", ".cxx", ".c++", ".hpp", ".h"),
    "javascript": (".js", ".mjs", ".cjs"),
    "typescript": (".ts", ".mts", ".cts"),
    "go": (".go",),
}


def language_id(path: PurePath) -> str:
    suffix = path.suffix.lower()
    return next((id for id, suffixes in SUFFIXES.items() if suffix in suffixes), DEFAULT)


def is_source(path: PurePath) -> bool:
    return path.suffix.lower() in SUFFIXES[language_id(path)]
