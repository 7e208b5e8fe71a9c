"""Detects when the learner saves a file."""

import queue
import threading
from collections.abc import Iterable
from pathlib import Path

from graders.practice.file_states import digest_of

SETTLE_MS = 15  # an editor's truncate-and-write, or write-and-rename, counts as one save
POLL_MS = 300


class SaveWatcher:
    """Watches files in a background thread, and reports those whose time or content changed.

    It checks after each file event, and also every POLL_MS, because WSL and network folders may
    send no events. It watches the folders, since some editors save by replacing the file.
    """

    def __init__(self, folder: Path, paths: Iterable[Path], *, poll: bool = False) -> None:
        self._folder = folder
        self._poll = poll
        self._stamps = {path: _stamp(path) for path in paths}
        self._saved: queue.SimpleQueue[Path] = queue.SimpleQueue()
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)

    def __enter__(self) -> "SaveWatcher":
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        self._thread.join()

    def take(self) -> list[Path]:
        """Return the files saved since the last call."""
        return list(dict.fromkeys(self._saved.get() for _ in range(self._saved.qsize())))

    def _watch(self) -> None:
        from watchfiles import watch  # a detached attempt never needs this native library

        try:
            for _ in watch(
                self._folder,
                watch_filter=None,
                step=SETTLE_MS,
                debounce=POLL_MS,
                stop_event=self._stop,
                rust_timeout=POLL_MS,
                yield_on_timeout=True,
                force_polling=self._poll or None,
            ):
                self._check_files()
        except (OSError, RuntimeError):  # too many watches, or the folder was replaced
            while not self._stop.wait(POLL_MS / 1000):
                self._check_files()

    def _check_files(self) -> None:
        for path, before in self._stamps.items():
            stamp = _stamp(path)
            if stamp and stamp != before:
                self._stamps[path] = stamp
                self._saved.put(path)


def _stamp(path: Path) -> tuple[int, str] | None:
    """Return the file's modification time and hash, or None if it is missing.

    The hash is needed because some disks store times only to the second.
    """
    try:
        return path.stat().st_mtime_ns, digest_of(path)
    except OSError:
        return None
