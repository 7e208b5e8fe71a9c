"""Keeps output from failing on a console without Unicode, or on a closed pipe."""

import codecs
import errno
import io
import os
import sys
from typing import Any

_CLOSED = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)
_ASCII_FALLBACKS = {
    "→": "->", "←": "<-", "✓": "+", "✗": "x", "·": ".", "•": "*", "…": "...", "²": "^2",
    "≤": "<=", "≥": ">=", "─": "-", "━": "=", "│": "|", "█": "#", "░": ".", "▶": ">",
    "↑": "^", "×": "x", "▒": ":",
}  # fmt: skip


def make_streams_safe() -> None:
    """Replace stdout and stderr with streams that survive encoding errors and closed pipes."""
    sys.stdout = _safe_stream(sys.stdout)
    sys.stderr = _safe_stream(sys.stderr)


def encodable(text: str) -> str:
    """Return the text with a stand-in for each character that standard output cannot encode."""
    encoding = sys.__stdout__.encoding if sys.__stdout__ else "utf-8"
    return text.encode(encoding, "ascii-fallback").decode(encoding)


def _ascii_fallback(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    chars = error.object[error.start : error.end]
    return "".join(_ASCII_FALLBACKS.get(char, "?") for char in chars), error.end


codecs.register_error("ascii-fallback", _ascii_fallback)


class _Pipe(io.FileIO):
    """Discards output after a reader such as `head` exits, so that the exit code is unchanged."""

    failed = False

    def write(self, data: Any, /) -> int:
        if not self.failed:
            try:
                return super().write(data)
            except OSError as error:
                self.failed = True
                if error.errno not in _CLOSED:
                    raise
        return len(data)


def _safe_stream(stream: Any) -> Any:
    if stream is None:
        return open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123
    if stream.isatty():
        stream.reconfigure(errors="ascii-fallback")
        return stream
    pipe = io.BufferedWriter(_Pipe(stream.fileno(), "w", closefd=False))
    return io.TextIOWrapper(pipe, stream.encoding, errors="ascii-fallback", line_buffering=True)
