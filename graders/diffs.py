"""Unified diffs."""

import re
from collections.abc import Iterable
from difflib import unified_diff

_NO_NEWLINE = "\\ No newline at end of file"

TextChange = tuple[int, int, str]  # the start and end of a span, and its new text


def diff_text(old: str, new: str, name: str, new_name: str | None = None) -> str:
    """Return a unified diff of two texts, in the form that `patch` accepts."""
    before, after = (re.findall(r".*\n|.+", text) for text in (old, new))
    lines = unified_diff(before, after, name, new_name or name, n=2)
    return "".join(line if line.endswith("\n") else f"{line}\n{_NO_NEWLINE}\n" for line in lines)


def spliced(text: str, splices: Iterable[TextChange]) -> str:
    for start, end, new in sorted(splices, reverse=True):
        text = text[:start] + new + text[end:]
    return text


def line_before(text: str, splices: Iterable[TextChange], line: int) -> int:
    """Map a line number in the spliced text back to a line number in the original `text`."""
    shift = 0
    for start, end, new in sorted(splices):
        first = text.count("\n", 0, start) + 1
        if text[text.rfind("\n", 0, start) + 1 : start].strip():  # that line keeps its beginning
            first += 1
        removed, added = text.count("\n", start, end), new.count("\n")
        if line < first + shift:
            break
        if line < first + shift + added:
            return max(first + min(line - first - shift, removed - 1), 1)
        shift += added - removed
    return line - shift
