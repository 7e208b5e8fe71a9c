"""Writes files so that a failure, a full disk or a kill leaves the old content whole."""

import errno
import os
from contextlib import suppress
from pathlib import Path

from graders.errors import KataError


def write_atomically(path: Path, data: str | bytes) -> None:
    """Replaces the file in one step, and makes its folder if need be. Text is written as UTF-8."""
    content = data.encode("utf-8", "backslashreplace") if isinstance(data, str) else data
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # a device or a pipe must not be swapped for a file
        else:
            _replace(Path(os.path.realpath(path)), content)  # a link stays a link
    except OSError as error:
        raise cannot_write(path, error) from error


def cannot_write(path: Path, error: OSError) -> KataError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        next_step = "Free some disk space, then try again."
    elif error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        next_step = "Make it and its folder writable, then try again."
    else:
        next_step = "Check the path, then try again."
    return KataError(f"Cannot write {path}: {error.strerror or error}.", next_step)


def _replace(path: Path, content: bytes) -> None:
    if not path.parent.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = path.with_name(f".kata-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        with suppress(OSError):  # a new file, or a disk without permission bits
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
