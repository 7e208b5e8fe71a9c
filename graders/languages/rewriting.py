"""Puts a change back into a file as it was saved: its encoding, line ends and prose all stay."""

import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import SequenceMatcher

from graders.languages.reading import decode

_ENCODINGS = ("utf-8", "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "cp1252", "gbk")
_LINE = re.compile(r"([^\r\n]*)(\r*\n|\r|$)")


def rewritings(data: bytes, graded: str, text: str) -> Iterator[bytes]:
    """`graded` is `data` as it was read, and `text` is that with the change."""
    raw = decode(data)[0]
    declared = re.findall(r"coding[:=]\s*([-\w.]+)", "\n".join(raw.split("\n")[:2]))
    for encoding in (*declared, *_ENCODINGS):
        with suppress(UnicodeError, LookupError):
            whole = data.decode(encoding)
            if whole.removeprefix("\ufeff") == raw:
                yield (whole[: len(whole) - len(raw)] + _merged(raw, graded, text)).encode(encoding)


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
