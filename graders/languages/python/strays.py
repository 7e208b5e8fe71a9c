"""Notices the threads and processes that a solution starts, and stops threads left running."""

import _thread
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

_SPAWNING_EVENTS = frozenset(
    {"subprocess.Popen", "os.system", "os.fork", "os.forkpty", "os.posix_spawn", "os.spawn"}
)
_LASTING_EVENTS = _SPAWNING_EVENTS | {
    "os.remove", "os.rename", "os.rmdir", "os.truncate", "os.chmod", "os.kill", "shutil.rmtree",
    "socket.connect", "sqlite3.connect",
}  # fmt: skip
_MOST_STRAYS = 16


class Strays:
    def __init__(self, report: Callable[[str], None]) -> None:
        self._report = report
        self._processes = 0
        self._threads = 0
        self._own_threads = {_thread.get_ident()}
        self._is_forbidding = False
        sys.addaudithook(self._audit)

    @property
    def are_too_many(self) -> bool:
        return self._processes + self._threads > _MOST_STRAYS

    @contextmanager
    def forbidden(self) -> Iterator[None]:
        """For code that we have edited: no guess of ours may write a file or start a process."""
        self._is_forbidding = True
        try:
            yield
        finally:
            self._is_forbidding = False

    def stop_threads(self) -> None:
        """A spinning thread would be charged to later calls. A pool's threads only wait."""
        threading = sys.modules.get("threading")
        if threading is None:
            return
        strays = [
            thread
            for thread in threading.enumerate()
            if thread.ident not in self._own_threads | {threading.get_ident()}
            and "ThreadPoolExecutor" not in thread.name
        ]
        self._threads = len(strays)
        if strays:
            import ctypes

            self._report("thread")
            for thread in strays:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(
                    ctypes.c_ulong(thread.ident or 0), ctypes.py_object(SystemExit)
                )

    def _audit(self, event: str, args: tuple[Any, ...]) -> None:
        if self._is_forbidding and (
            event in _LASTING_EVENTS or (event == "open" and args[2] & (os.O_WRONLY | os.O_RDWR))
        ):
            raise PermissionError(event)
        if event in _SPAWNING_EVENTS:
            self._processes += 1
            self._report("process")
