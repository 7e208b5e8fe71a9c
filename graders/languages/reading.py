"""Gets the text of a file, however it was saved."""

import codecs
import io
import re
import tokenize
from contextlib import suppress
from pathlib import Path

from graders.errors import KataError
from graders.record import Finding, LineNote, Severity

MAX_BYTES = 1 << 20

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


class Unloadable(Exception):
    """The file opens, but holds nothing to grade."""

    def __init__(self, id: str, cause: str, next_step: str, line: int | None = None) -> None:
        super().__init__(f"{cause} {next_step}")
        self.id, self.cause, self.next_step, self.line = id, cause, next_step, line
        self.text = ""

    @property
    def finding(self) -> Finding:
        lines = (LineNote(self.line, "here"),) if self.line else ()
        return Finding(self.id, Severity.ERROR, self.cause, self.next_step, lines)


def no_kata() -> Unloadable:
    return Unloadable(
        "missing-function",
        "The file defines no kata's function, such as ladderLength, minMutation or openLock.",
        "`kata show KATA` gives the name to use.",
    )


def require_content(text: str) -> None:
    if not text.strip():
        raise Unloadable(
            "empty-file", "The file is empty.", "Save your solution, then grade again."
        )


def with_plain_line_ends(text: str) -> str:
    return re.sub(r"\r+\n|\r", "\n", text)


def read_bytes(path: Path) -> bytes:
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
        if repairs and re.search(rb"[\xb0-\xf7][\xa1-\xfe]{3}", data):  # two Chinese characters
            with suppress(UnicodeError):
                text, repairs = data.decode("gbk"), ["its GBK encoding"]
        if repairs:
            with suppress(UnicodeError):
                text, repairs = data.decode("utf-8-sig"), ["the encoding that it declares"]
    controls = len(re.findall(r"[\x01-\x08\x0e-\x19\ufffd]", text))
    if "\0" in text or controls > max(3, len(text) / 50):
        cause = "This is a binary file, not source code."
        raise Unloadable("binary-file", cause, "Grade the file that holds your solution.")
    return text, repairs
