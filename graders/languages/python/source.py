"""Reads a file as people really save and paste it. No repair ever moves a line."""

import ast
import codecs
import io
import re
import sys
import tokenize
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from graders.errors import KataError
from graders.languages.python import dialects, notebook
from graders.languages.python.tidying import TIDYINGS, parse
from graders.text import series

MAX_BYTES = 1 << 20

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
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
    if (cells := notebook.code_cells(text)) is not None:
        text, repairs = cells, [notebook.FLAW]
    if not text.strip():
        raise Unloadable(
            "empty-file", "The file is empty.", "Save your solution, then grade again."
        )
    tree = parse(text)
    for flaw, repair in TIDYINGS:
        if isinstance(tree, ast.Module):
            break
        repaired = repair(text, tree)
        if repaired != text:
            text, tree = repaired, parse(repaired)
            repairs.append(flaw)
    if isinstance(tree, SyntaxError):
        raise explain_syntax_error(tree, text)
    return Source(path, text, tree, tuple(repairs))


def with_text(source: Source, text: str) -> Source:
    tree = parse(text)
    if isinstance(tree, SyntaxError):
        raise explain_syntax_error(tree, text)
    return source._replace(text=text, tree=tree)


def breakpoint_line(source: Source) -> int | None:
    calls = ast.walk(source.tree) if "breakpoint" in source.text else ()
    stops = (it for it in calls if isinstance(it, ast.Name) and it.id == "breakpoint")
    return min((it.lineno for it in stops), default=None)


def explain_syntax_error(error: SyntaxError, text: str) -> Unloadable:
    lines = text.split("\n")
    line = min(max(error.lineno or 1, 1), len(lines))
    if newer := dialects.newer_syntax(lines[line - 1]):
        own = "{}.{}".format(*sys.version_info)
        cause = f"Line {line} has {newer[0]}, which needs Python {newer[1]}. This is Python {own}."
        advice = "Write it the older way, or install the kit with a newer Python."
        problem = Unloadable("syntax-error", cause, advice, line)
    elif dialects.is_python_2(lines[line - 1]):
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
    most = MAX_BYTES * (20 if path.suffix == ".ipynb" else 1)  # a notebook holds its plots too
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise KataError(
            f"Cannot open {path}: {error.strerror or error}.",
            "Check the path, or name a kata from `kata list`.",
        ) from None
    if len(data) > most:
        cause = f"The file is larger than {most >> 20} MB, the limit for a solution."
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
