"""The difference between two texts, as `patch` reads it."""

import re
from difflib import unified_diff

_NO_NEWLINE = "\\ No newline at end of file"


def diff_text(old: str, new: str, name: str, new_name: str | None = None) -> str:
    before, after = (re.findall(r".*\n|.+", text) for text in (old, new))
    lines = unified_diff(before, after, name, new_name or name, n=2)
    return "".join(it if it.endswith("\n") else f"{it}\n{_NO_NEWLINE}\n" for it in lines)
