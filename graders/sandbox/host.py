"""The one seam to the operating system: timers, resource limits and process groups.

Where POSIX calls are missing, a thread stands in for the timer and the supervisor watches
memory with psutil. KATA_PORTABLE=1 takes that path on any system, which is how it is tested.
"""

import _thread
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import Any

MARKER = "KATA_WORKER"  # in the environment of a worker, and so of all that it starts


def is_posix() -> bool:
    return os.name == "posix" and not os.environ.get("KATA_PORTABLE")


def can_cap_memory() -> bool:
    return is_posix() and sys.platform == "linux"  # macOS accepts the limit and ignores it


class Ticker:
    """Calls `on_tick` in the main thread at a steady wall-clock pace."""

    def __init__(self, on_tick: Callable[[int, FrameType | None], None]) -> None:
        self._interval = 0.0
        self._has_timer = is_posix()
        signal.signal(signal.SIGALRM if self._has_timer else signal.SIGINT, on_tick)
        if not self._has_timer:
            _thread.start_new_thread(self._tick_forever, ())

    def set_pace(self, interval: float) -> None:
        """An interval of 0 stops it."""
        self._interval = interval
        if self._has_timer:
            signal.setitimer(signal.ITIMER_REAL, interval, interval)

    def _tick_forever(self) -> None:
        while True:
            time.sleep(self._interval or 0.02)
            if self._interval:
                _thread.interrupt_main()


def limit_resources(memory_mb: int) -> None:
    """Caps this process's memory, forbids core files and makes room for deep recursion."""
    if not is_posix():
        return
    import resource

    wanted = {resource.RLIMIT_CORE: 0, resource.RLIMIT_STACK: 64 << 20}
    if can_cap_memory():
        wanted[resource.RLIMIT_DATA] = memory_mb << 20
    for kind, value in wanted.items():
        with suppress(ValueError, OSError):
            resource.setrlimit(kind, (value, resource.getrlimit(kind)[1]))


def detached() -> dict[str, Any]:
    """Popen options that keep the terminal's Ctrl-C away from a child."""
    if sys.platform == "win32":
        import subprocess

        return {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    return {"start_new_session": True}


def kill_group(leader: int) -> None:
    if is_posix():
        with suppress(OSError):
            os.killpg(leader, signal.SIGKILL)


def kill_marked(prefix: str) -> None:
    """Ends every process that descends from a worker so marked, even one that left its group."""
    import psutil

    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if process.environ().get(MARKER, "").startswith(prefix):
                kill_group(process.pid)
                process.kill()


def usage(pid: int) -> tuple[float, int]:
    """A process's CPU seconds and resident bytes."""
    import psutil

    seconds, size = 0.0, 0
    with suppress(psutil.Error):
        family = [psutil.Process(pid)]
        if not is_posix():  # on Windows, a venv's python.exe only launches the real one
            family += family[0].children()
        for process in family:
            seconds += sum(process.cpu_times()[:2])
            size += process.memory_info().rss
    return seconds, size
