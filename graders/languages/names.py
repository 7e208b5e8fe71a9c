"""The id and the file extensions of each language."""

from pathlib import PurePath

DEFAULT = "python"
SUFFIXES = {  # the kit's own files use the first one
    "python": (".py",),
    "java": (".java",),
    "cpp": (".cpp", ".cc", ".cxx", ".c++", ".hpp", ".h"),
    "javascript": (".js", ".mjs", ".cjs"),
    "typescript": (".ts", ".mts", ".cts"),
    "go": (".go",),
}
# Their tools compile a folder as one unit, in which two katas could not both have a `Solution`.
_FOLDER_PER_KATA = ("java", "go")
_ALIASES = {"py": "python", "c++": "cpp", "js": "javascript", "ts": "typescript", "golang": "go"}


def typed_language(text: str) -> str:
    """Return the id for a name such as "C++". Return an unknown name in lowercase."""
    return _ALIASES.get(text.lower(), text.lower())


def language_id(path: PurePath) -> str:
    """Return the id of the language that the file's extension shows. The default is Python."""
    suffix = path.suffix.lower()
    return next((id for id, suffixes in SUFFIXES.items() if suffix in suffixes), DEFAULT)


def solution_layout(id: str, kata: str) -> PurePath:
    """Return where a kata's file goes inside katas/."""
    folders = () if id == DEFAULT else (id, kata) if id in _FOLDER_PER_KATA else (id,)
    return PurePath(*folders, f"{kata}{SUFFIXES[id][0]}")


def is_source(path: PurePath) -> bool:
    return path.suffix.lower() in SUFFIXES[language_id(path)]
