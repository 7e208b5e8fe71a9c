"""Notices the threads and processes that a solution starts, and stops threads left running."""

import sys
from collections.abc import Callable
from typing import Any

_SPAWNING_EVENTS = frozenset(
    {"subprocess.Popen", "os.system", "os.fork", "os.forkpty", "os.posix_spawn", "os.spawn"}
)
_MOST_STRAYS = 16


class Strays:
    def __init__(self, report: Callable[[str], None]) -> None:
        self._report = report
        self._processes = 0
        self._threads = 0
        sys.addaudithook(self._audit)

    @property
    def are_too_many(self) -> bool:
        return self._processes + self._threads > _MOST_STRAYS

    def stop_threads(self) -> None:
        """A spinning thread would be charged to later calls. A pool's threads only wait."""
        threading = sys.modules.get("threading")
        if threading is None:
            return
        strays = [
            thread
            for thread in threading.enumerate()
            if thread is not threading.main_thread() and "ThreadPoolExecutor" not in thread.name
        ]
        self._threads = len(strays)
        if strays:
            import ctypes

            self._report("thread")
            for thread in strays:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(
                    ctypes.c_ulong(thread.ident or 0), ctypes.py_object(SystemExit)
                )

    def _audit(self, event: str, _args: tuple[Any, ...]) -> None:
        if event in _SPAWNING_EVENTS:
            self._processes += 1
            self._report("process")
