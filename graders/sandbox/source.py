"""Reads a file as people really save and paste it. No repair ever moves a line."""

import ast
import codecs
import io
import re
import tokenize
import warnings
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from graders.errors import KataError
from graders.text import series

MAX_BYTES = 1 << 20

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_WEB_CHARACTERS = str.maketrans(
    dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff\x1a", "")
)
_TYPOGRAPHY = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2212", "''\"\"--")
_PYTHON_2 = re.compile(r"^\s*(print\s+[^\s(=]|except\s+\w+\s*,\s*\w+\s*:|.*\s<>\s)")
_OTHER_LANGUAGE = re.compile(
    r"^\s*(class \w+ *\{|public:|#include|func \w+\(|var \w+ = func)", re.M
)


class Unloadable(Exception):
    """The file opens, but holds nothing to grade."""

    def __init__(self, id: str, cause: str, next_step: str, line: int | None = None) -> None:
        super().__init__(f"{cause} {next_step}")
        self.id, self.cause, self.next_step, self.line = id, cause, next_step, line
        self.text = ""


class Source(NamedTuple):
    path: Path
    text: str
    tree: ast.Module
    repairs: tuple[str, ...]  # what Python itself would have refused

    def code_at(self, line: int) -> str:
        lines = self.text.split("\n")
        return lines[line - 1].strip() if 0 < line <= len(lines) else ""


def read_source(path: Path) -> Source:
    return parse_source(path, _read(path))


def parse_source(path: Path, data: bytes) -> Source:
    text, repairs = decode(data)
    text = re.sub(r"\r+\n|\r", "\n", text)
    if not text.strip():
        raise Unloadable(
            "empty-file", "The file is empty.", "Save your solution, then grade again."
        )
    tree = _parse(text)
    for flaw, repair in _REPAIRS:
        if isinstance(tree, ast.Module):
            break
        repaired = repair(text, tree)
        if repaired != text:
            text, tree = repaired, _parse(repaired)
            repairs.append(flaw)
    if isinstance(tree, SyntaxError):
        raise explain_syntax_error(tree, text)
    return Source(path, text, tree, tuple(repairs))


def with_text(source: Source, text: str) -> Source:
    tree = _parse(text)
    if isinstance(tree, SyntaxError):
        raise explain_syntax_error(tree, text)
    return source._replace(text=text, tree=tree)


def explain_syntax_error(error: SyntaxError, text: str) -> Unloadable:
    lines = text.split("\n")
    line = min(max(error.lineno or 1, 1), len(lines))
    if _PYTHON_2.match(lines[line - 1]):
        cause = f"Line {line} is Python 2 syntax."
        problem = Unloadable("python-2", cause, "Port it to Python 3, as in print(x).", line)
    elif _OTHER_LANGUAGE.search(text):
        cause = "This does not look like Python."
        problem = Unloadable("syntax-error", cause, "The kit grades Python 3 only.", line)
    else:
        cause = f"Syntax error on line {line}: {error.msg.rstrip('.?')}."
        problem = Unloadable("syntax-error", cause, "Fix that line, then grade again.", line)
    problem.text = text
    return problem


def describe_repairs(source: Source) -> str:
    return f"Python itself would refuse this file, for {series(source.repairs)}."


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise KataError(
            f"Cannot open {path}: {error.strerror or error}.",
            "Check the path, or name a kata from `kata list`.",
        ) from None
    if len(data) > MAX_BYTES:
        cause = f"The file is larger than {MAX_BYTES >> 20} MB, the limit for a solution."
        raise Unloadable("file-too-large", cause, "Move any test data to another file.")
    return data


def decode(data: bytes) -> tuple[str, list[str]]:
    wide = next((name for mark, name in _BYTE_ORDER_MARKS.items() if data.startswith(mark)), None)
    if wide is None and data.count(0) > len(data) / 3:
        wide = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    if wide:
        text, repairs = data.decode(wide, "replace"), [f"its {wide[:6].upper()} encoding"]
    else:
        text, repairs = data.decode("cp1252", "replace"), ["its Windows-1252 encoding"]
        with suppress(UnicodeError, SyntaxError, LookupError):
            declared, _ = tokenize.detect_encoding(io.BytesIO(data).readline)
            text, repairs = data.decode(declared), []
        if repairs:
            with suppress(UnicodeError):
                text, repairs = data.decode("utf-8-sig"), ["the encoding that it declares"]
    controls = len(re.findall(r"[\x01-\x08\x0e-\x19\ufffd]", text))
    if "\0" in text or controls > max(3, len(text) / 50):
        cause = "This is a binary file, not Python source."
        raise Unloadable("binary-file", cause, "Grade the .py file that holds your solution.")
    return text, repairs


def _parse(text: str) -> ast.Module | SyntaxError:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(text)
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError):
        return SyntaxError("the code is nested too deeply to parse")


def _without_fences(text: str, error: SyntaxError) -> str:
    """Keeps what is inside Markdown fences, and blanks the fences and the prose around them."""
    lines = text.split("\n")
    fences = [i for i, line in enumerate(lines) if re.match(r"\s*(```|~~~)", line)]
    if not fences:
        return text
    if len(fences) % 2:  # half of a fence was copied
        return "\n".join("" if i in fences else line for i, line in enumerate(lines))
    blocks = list(zip(fences[::2], fences[1::2]))
    python = [(a, b) for a, b in blocks if any("def " in line for line in lines[a:b])]
    kept = {i for a, b in python or blocks for i in range(a + 1, b)}
    return "\n".join(line if i in kept else "" for i, line in enumerate(lines))


def _with_even_indents(text: str, error: SyntaxError) -> str:
    return _first_that_parses(text, [text.expandtabs(width) for width in (4, 8, 2)])


def _out_of_its_class(text: str, error: SyntaxError) -> str:
    if not isinstance(error, IndentationError):
        return text
    margins = dict.fromkeys(re.findall(r"^([ \t]+)(?:def |class |@|import |from )", text, re.M))
    shifted = [re.sub(f"^{margin}", "", text, flags=re.M) for margin in list(margins)[:2]]
    if error.msg == "unexpected indent" and re.match(r"\s*(def |class |@)", error.text or ""):
        return shifted[0]  # even if it does not parse: the next error is the one to report
    return _first_that_parses(text, shifted)


def _first_that_parses(original: str, candidates: list[str]) -> str:
    changed = (text for text in candidates if text != original)
    return next((text for text in changed if isinstance(_parse(text), ast.Module)), original)


def _with_plain_quotes(text: str, error: SyntaxError) -> str:
    return text.translate(_TYPOGRAPHY) if "invalid character" in error.msg else text


_REPAIRS: list[tuple[str, Callable[[str, SyntaxError], str]]] = [
    ("no-break or invisible spaces", lambda text, _: text.translate(_WEB_CHARACTERS)),
    ("a Markdown fence", _without_fences),
    ("the indentation left from its class", _out_of_its_class),
    ("typographic quotes or dashes", _with_plain_quotes),
    ("tabs mixed with spaces", _with_even_indents),
]
