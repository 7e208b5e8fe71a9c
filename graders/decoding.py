"""Decodes the bytes of a user's file. All detection of encodings happens here."""

import codecs
import math
import re
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

_UTF_8 = ("ascii", "utf_8")
_WIDE = ("utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be")
# One short comment is too little to tell a hundred code pages apart, so only the common ones
# are tried. The others still read well enough, since they agree with these on ASCII. GBK and cp949
# are left out because they take two no-break spaces for a letter. latin_1 can read any bytes.
_LEGACY = ("cp1252", "cp1251", "cp932", "gb2312", "cp950", "euc_kr", "latin_1")
_CONTROLS = re.compile("[\x01-\x08\x0e-\x19\x1c-\x1f]")


class Decoded(NamedTuple):
    text: str  # without a byte order mark
    encoding: str  # for writing to the same file; it adds no byte order mark

    @property
    def is_a_guess(self) -> bool:
        """Whether the encoding is a legacy code page, which cannot be detected for certain."""
        return not self.encoding.startswith("utf")

    @property
    def is_binary(self) -> bool:
        controls = len(_CONTROLS.findall(self.text, 0, 8192))
        return "\0" in self.text or controls > max(3, min(len(self.text), 8192) / 50)


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    """Return the text of any bytes. Valid UTF-8 is always read as UTF-8.

    If `encoding` is given, raise LookupError if it is unknown, or UnicodeError if it does not fit.
    """
    if not encoding and b"\0" not in data:  # with a NUL, it may be UTF-16
        with suppress(UnicodeDecodeError):
            return Decoded(data.decode("utf-8-sig"), "utf_8")

    from charset_normalizer import from_bytes  # slow to import, and most files are UTF-8

    named = [codecs.lookup(encoding).name.removesuffix("-sig")] if encoding else []
    matches = from_bytes(
        data,
        cp_isolation=named or [*_UTF_8, *_WIDE, *_LEGACY],
        threshold=math.inf,  # code and grids are too full of symbols to pass for prose
        language_threshold=math.inf,  # and their letters say nothing about a comment's language
        preemptive_behaviour=False,  # a `coding:` line often outlives the encoding that it names
    )
    if not matches:
        raise UnicodeError(encoding)
    # Matches sort by the library's own score. On a tie, as with a few accents, prefer cp1252.
    best = min(sorted(sorted(matches, key=lambda match: match.encoding != "cp1252")), key=_rank)
    return Decoded(str(best), _for_writing(best.encoding, data))


def _rank(match: "CharsetMatch") -> tuple[bool, bool]:
    """Return a sort key that puts UTF-8 first, and implausible readings last.

    UTF-16 read as UTF-8 is full of NULs. Anything else read as UTF-16 has no separators.
    """
    text = str(match)
    has_no_separators = match.encoding.endswith(("_le", "_be")) and not re.search("[ ,\r\n]", text)
    return has_no_separators or "\0" in text, match.encoding not in _UTF_8


def _for_writing(encoding: str, data: bytes) -> str:
    if encoding in ("utf_16", "utf_32"):
        return f"{encoding}_le" if data.startswith(codecs.BOM_LE) else f"{encoding}_be"
    return "utf_8" if encoding == "ascii" else encoding
