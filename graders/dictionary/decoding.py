"""Turns a word file into text, and refuses what is too big or is not text."""

import codecs
import re
import sys
from contextlib import nullcontext
from pathlib import Path

from graders.errors import KataError

MAX_BYTES = 200_000_000
_HEAD_BYTES = 8192

# UTF-32 comes first, because its little-endian mark starts with that of UTF-16.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_OTHER_FORMATS = {
    b"PK\x03\x04": "a zip archive, a spreadsheet or a Word document",
    b"\x1f\x8b": "a gzip archive",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text (RTF)",
}
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_SAVE_AS_TEXT = "Unpack it or save it as plain text, with one word on each line."


def read_text(path: str, encoding: str | None = None) -> tuple[str, bool]:
    """The text of a file ("-" is standard input), and whether its encoding is only a guess."""
    if path == "-" and sys.stdin is None:
        raise KataError("Standard input is closed.", "Give --words the path of a text file.")
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else Path(path).open("rb") as file:
            head = file.read(_HEAD_BYTES)
            encoding = encoding or _wide_encoding(head)
            _refuse_binary(path, head, encoding or "latin-1")
            if path != "-":
                _refuse_size(path, Path(path).stat().st_size)
            # A pipe has no size, so the read has a limit too.
            data = bytearray(head)
            while block := file.read(1 << 20):
                data += block
                _refuse_size(path, len(data))
    except OSError as error:
        raise KataError(
            f"Cannot open {path}: {error.strerror or error}.",
            "Give --words the path of a text file.",
        ) from error
    return _decode(path, data, encoding)


def _wide_encoding(head: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if head.startswith(mark):
            return encoding
    if head.count(0) <= 1 + len(head) // 40:
        return None
    # With no mark, the right byte order is the one that shows separators between the words.
    separators = {
        encoding: len(re.findall("[\r\n ,;\t]", head.decode(encoding, "replace")))
        for encoding in ("utf-16-le", "utf-16-be")
    }
    best = max(separators, key=separators.__getitem__)
    return best if separators[best] * 100 > len(head) else None


def _refuse_binary(path: str, head: bytes, encoding: str) -> None:
    for signature, kind in _OTHER_FORMATS.items():
        if head.startswith(signature):
            raise KataError(f"{path} is {kind}, not a plain text file.", _SAVE_AS_TEXT)
    try:
        codecs.lookup(encoding)  # decoding an empty file would not check the name
        text = head.decode(encoding, "replace")
    except (LookupError, UnicodeError) as error:
        raise KataError(
            f"{encoding} is not a text encoding.", "Try a name such as utf-8, cp1251 or mac-roman."
        ) from error
    if "\0" in text or len(_CONTROLS.findall(text)) > 1 + len(text) // 100:
        raise KataError(f"{path} is a binary file, not a word list.", _SAVE_AS_TEXT)


def _refuse_size(path: str, size: int) -> None:
    if size > MAX_BYTES:
        raise KataError(
            f"{path} is too large: the limit for a word list is {MAX_BYTES / 1e6:g} MB.",
            "Keep only the words of the length that you need.",
        )


def _decode(path: str, data: bytearray, encoding: str | None) -> tuple[str, bool]:
    try:
        text, guessed = data.decode(encoding or "utf-8"), False
    except UnicodeError as error:
        if encoding:
            raise KataError(
                f"{path} is not valid {encoding}.",
                "Name its encoding with --encoding, or save it again as UTF-8.",
            ) from error
        text, guessed = "".join(map(_decode_line, data.splitlines(keepends=True))), True
    if "\0" in text:
        raise KataError(f"{path} is a binary file, not a word list.", _SAVE_AS_TEXT)
    return text, guessed


def _decode_line(line: bytearray) -> str:
    """Line by line, because lists get joined from files in different encodings."""
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")
