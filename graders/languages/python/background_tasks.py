"""Notices the threads and processes that a solution starts, and stops threads left running."""

import _thread
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from graders.languages.python.side_effects import SPAWNING_EVENTS, add_audit_hook
from graders.languages.python.tickers import receive_pending_exception

# Beyond these the worker is replaced. A blocked thread cannot be stopped, but costs only its stack.
_MAX_PROCESSES, _MAX_THREADS = 16, 400
_SWITCH_SECONDS = 0.0002  # at Python's 5 ms, a spinning thread would add that much to every call


class BackgroundTasks:
    """Tracks a solution's threads and processes, and calls `report` with the kind it sees."""

    def __init__(self, report: Callable[[str], None]) -> None:
        self.threads: set[object] = set()  # left running, and told to stop
        self._report = report
        self._processes = 0
        self._own_threads = {_thread.get_ident()}
        add_audit_hook(self._audit)

    @property
    def are_too_many(self) -> bool:
        """Whether so many were left behind that the worker should be replaced."""
        return self._processes > _MAX_PROCESSES or len(self.threads) > _MAX_THREADS

    def stop_threads(self) -> bool:
        """Stop the threads that a call left running, and return whether there were any.

        A busy thread's CPU time would count against later calls. Thread pools are idle, so they
        stay.
        """
        threading = sys.modules.get("threading")
        if threading is None:
            return False
        running = set(threading.enumerate())
        self.threads &= running
        own = self._own_threads | {threading.get_ident()}
        new = [
            thread
            for thread in running - self.threads
            if thread.ident not in own and "ThreadPoolExecutor" not in thread.name
        ]
        if new:
            self._report("thread")
            sys.setswitchinterval(_SWITCH_SECONDS)
            for thread in new:
                _raise_in(thread.ident or 0)
            # Python 3.11 hangs in a traced call for as long as it expects such an exception in a
            # blocked thread. Receiving one here ends the wait, and the others still get theirs.
            with suppress(SystemExit):
                _raise_in(threading.get_ident())
                receive_pending_exception()
        self.threads.update(new)
        return bool(new)

    def _audit(self, event: str, _args: tuple[Any, ...]) -> None:
        if event in SPAWNING_EVENTS:
            self._processes += 1
            self._report("process")


def _raise_in(thread_id: int) -> None:
    """Raise SystemExit asynchronously in a thread."""
    import ctypes

    thread, error = ctypes.c_ulong(thread_id), ctypes.py_object(SystemExit)
    ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, error)
