"""Puts a change back into a file as it was saved: its encoding, line ends and prose all stay."""

import ast
import re
from contextlib import suppress
from difflib import SequenceMatcher

from graders.errors import KataError
from graders.languages.python import notebook
from graders.languages.python.source import Source, Unloadable, decode, parse_source

_ENCODINGS = ("utf-8", "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "cp1252")
_LINE = re.compile(r"([^\r\n]*)(\r*\n|\r|$)")


def rewritten(data: bytes, source: Source, text: str) -> bytes:
    """`source` is `data` as it was graded, and `text` is that with the change."""
    if notebook.FLAW in source.repairs:
        raise KataError("The kit does not write to notebooks.", "Make that edit in its cell.")
    raw = decode(data)[0]
    declared = re.findall(r"coding[:=]\s*([-\w.]+)", "\n".join(raw.split("\n")[:2]))
    for encoding in (*declared, *_ENCODINGS):
        with suppress(UnicodeError, LookupError, Unloadable):
            whole = data.decode(encoding)
            if whole.removeprefix("\ufeff") == raw:
                new = (whole[: len(whole) - len(raw)] + _merged(raw, source.text, text)).encode(
                    encoding
                )
                if ast.dump(parse_source(source.path, new).tree) == ast.dump(ast.parse(text)):
                    return new
    return text.encode()


def _merged(raw: str, graded: str, text: str) -> str:
    """Reading a file never moves a line, so each graded line has its raw one."""
    old, new = graded.split("\n"), text.split("\n")
    saved = _LINE.findall(raw)[: len(old)]
    ending = saved[0][1] or "\n"
    lines: list[tuple[str, str]] = []
    for kind, start, end, first, last in SequenceMatcher(None, old, new, False).get_opcodes():
        if kind == "equal":
            lines += saved[start:end]
            continue
        near = next((i for i in range(min(start, len(old) - 1), -1, -1) if old[i].strip()), 0)
        margin = (
            saved[near][0].removesuffix(old[near]) if saved[near][0].endswith(old[near]) else ""
        )
        lines += [(margin + line if line else "", ending) for line in new[first:last]]
    return "".join(line + (end or ending) for line, end in lines[:-1]) + lines[-1][0]
