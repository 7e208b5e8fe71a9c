"""Worker processes: starting them, talking to them, and making sure that none is left behind."""

import atexit
import os
import subprocess
import sys
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import count
from queue import Empty, SimpleQueue
from typing import IO, Any

from graders.errors import KataError
from graders.sandbox import host
from graders.sandbox.messages import READY, Started, receive, send

_GUARDIAN = os.path.join(os.path.dirname(__file__), "guardian.py")  # noqa: PTH118, PTH120
_START_SECONDS = 60
_FAMILY = os.urandom(8).hex()
_numbers = count()
_lock = threading.RLock()
_alive: set["Process"] = set()


class WorkerGone(Exception):
    """The worker's channel has closed."""


class Runtime:
    """A command that starts a worker. It gets the argument `early` if it has time to spare."""

    def __init__(
        self,
        name: str,
        command: Sequence[str],
        *,
        settings: Mapping[str, str],
        advice: str,
    ) -> None:
        self.name = name
        self.command = command
        self.settings = settings  # for its environment
        self.advice = advice  # for when it will not start
        self._spares: list[WorkerProcess] = []

    def warm_up(self, workers: int = 2) -> None:
        """Starts spare workers, so that they boot while the caller does something else."""
        with _lock:
            while len(self._spares) < workers:
                self._spares.append(WorkerProcess(self, is_early=not self._spares))

    def take_worker(self) -> "WorkerProcess":
        with _lock:
            return self._spares.pop(0) if self._spares else WorkerProcess(self)


class Crew:
    """The workers that have run one file, and are free. Reusing one spares a start."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._free: list[WorkerProcess] = []
        self._is_dismissed = False

    def warm_up(self) -> None:
        with _lock:
            self._runtime.warm_up(0 if self._free else 1)

    def take(self) -> "WorkerProcess":
        with _lock:
            return self._free.pop() if self._free else self._runtime.take_worker()

    def give_back(self, worker: "WorkerProcess") -> None:
        with _lock:
            if self._is_dismissed or worker.started:
                worker.kill()
            else:
                self._free.append(worker)

    def dismiss(self) -> None:
        with _lock:
            self._is_dismissed = True
            while self._free:
                self._free.pop().kill()


class Process(ABC):
    """One that cannot outlive the kit. A thread reads what it writes, and fills the inbox."""

    def __init__(self, command: Sequence[str], settings: Mapping[str, str], **options: Any) -> None:
        self.started: set[str] = set()  # kinds of thing that the solution set running
        self._marker = f"{_FAMILY}-{next(_numbers)}."
        self._inbox: SimpleQueue[Any] = SimpleQueue()
        with _lock:
            _start_guardian()
            with host.inherited_room():
                settings = {host.MARKER: self._marker, **settings}
                self._process = _launch(command, subprocess.PIPE, settings, **options)
            _alive.add(self)
        threading.Thread(target=self._listen, daemon=True).start()

    @property
    def pid(self) -> int:
        return self._process.pid

    def receive(self, timeout: float) -> Any:
        """The next message, or None if none came in time."""
        try:
            message = self._inbox.get(timeout=timeout)
        except Empty:
            # A forked child can hold the channel open after the worker's death.
            if self._process.poll() is not None and self._inbox.empty():
                raise WorkerGone from None
            return None
        if message is None:
            raise WorkerGone
        return message

    def kill(self) -> int:
        """Ends the worker and all that it started. Returns its exit status."""
        if self in _alive:
            host.kill_group(self.pid)
            self._process.kill()
            if "process" in self.started:
                host.kill_marked(self._marker)
            _alive.discard(self)
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()
        return self._process.wait()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as channel, suppress(Exception):  # closed, or garbled by a crash
            self._read(channel)
        self._inbox.put(None)

    @abstractmethod
    def _read(self, channel: IO[bytes]) -> None: ...


class WorkerProcess(Process):
    """It speaks in the pickled messages of messages.py."""

    def __init__(self, runtime: Runtime, *, is_early: bool = False) -> None:
        self._runtime = runtime
        self._is_ready = False
        self._has_spoken = threading.Event()
        super().__init__([*runtime.command, *["early"] * is_early], runtime.settings)

    def await_start(self, is_cancelled: Callable[[], bool]) -> None:
        """No limit runs before this, so a slow start is never the solution's fault."""
        for _ in range(_START_SECONDS * 10):
            if self._has_spoken.wait(0.1) or is_cancelled():
                break
        if not (self._is_ready or is_cancelled()):
            what = "ended" if self._has_spoken.is_set() else f"took over {_START_SECONDS} s"
            self.kill()
            raise KataError(
                f"{self._runtime.name} {what} as it started, before your code was loaded.",
                f"{self._runtime.advice} KATA_DEBUG=1 shows its errors.",
            )

    def send(self, message: object) -> None:
        assert self._process.stdin
        with suppress(OSError, ValueError):  # a dead worker shows when its answer is due
            send(self._process.stdin, message)

    def _read(self, channel: IO[bytes]) -> None:
        try:
            self._is_ready = any(line == READY.lstrip() for line in channel)
        finally:
            self._has_spoken.set()
        while True:
            message = receive(channel)
            if isinstance(message, Started):
                self.started.add(message.what)
            else:
                self._inbox.put(message)


def _launch(
    command: Sequence[str], stdout: int, settings: Mapping[str, str], **options: Any
) -> subprocess.Popen[bytes]:
    ignored = ("PYTHONSAFEPATH", "PYTHONOPTIMIZE", "PYTHONINSPECT", "PYTHONWARNINGS")
    inherited = {name: value for name, value in os.environ.items() if name not in ignored}
    options.setdefault("stderr", None if os.environ.get("KATA_DEBUG") else subprocess.DEVNULL)
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=stdout,
        env={**inherited, **settings},
        **options,
        **host.detached(),
    )


@cache
def _start_guardian() -> None:
    command = [sys.executable, "-S", _GUARDIAN, _FAMILY]
    if host.is_posix() and os.access("/bin/sh", os.X_OK):  # it waits more cheaply than Python
        command = ["/bin/sh", "-c", 'read -r _; exec "$@"', "sh", *command]
    guardian = _launch(command, subprocess.DEVNULL, {})

    @atexit.register
    def end_all() -> None:
        _lock.acquire()  # for good: no thread may start another worker now
        for worker in list(_alive):
            worker.kill()
        with guardian:
            guardian.kill()
