"""Writes out the macros that stand for loops, which no grammar can parse. No line moves."""

import re

_LOOP = re.compile(r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)\(([\w, ]*)\)[ \t]*(for\b.*\))[ \t]*$")


def with_loops_written_out(text: str) -> str:
    """From the last definition back, since one may use those before it."""
    for found in reversed(list(_LOOP.finditer(text))):
        head, rest = text[: found.end()], text[found.end() :]
        for use in reversed(list(re.finditer(rf"\b{found[1]}\s*\(", rest))):
            names, (values, end) = re.findall(r"\w+", found[2]), _arguments(rest, use.end())
            if len(values) == len(names) and "\n" not in rest[use.start() : end]:
                rest = (
                    rest[: use.start()] + _filled(found[3], dict(zip(names, values))) + rest[end:]
                )
        text = head + rest
    return text


def _filled(body: str, values: dict[str, str]) -> str:
    return re.sub(r"\w+", lambda it: values.get(it[0], it[0]), body)


def _arguments(text: str, start: int) -> tuple[list[str], int]:
    """Those that begin at this offset, and where their bracket ends."""
    values, depth = [], 0
    for mark in re.compile(r"[(),]").finditer(text, start):
        if depth == 0 and mark[0] != "(":
            values.append(text[start : mark.start()].strip())
            start = mark.end()
        depth += {"(": 1, ")": -1, ",": 0}[mark[0]]
        if depth < 0:
            return values, start
    return [], start
