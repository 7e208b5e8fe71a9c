"""Stops a candidate fix from writing files, starting processes or opening connections.

This guards against accidents caused by the kit's own edits, not against hostile code.
"""

import os
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any

SPAWNING_EVENTS = frozenset({
    "subprocess.Popen", "os.system", "os.fork", "os.forkpty", "os.posix_spawn", "os.spawn",
    "os.exec", "os.startfile", "_winapi.CreateProcess", "_posixsubprocess.fork_exec",
})  # fmt: skip
_FORBIDDEN_EVENTS = SPAWNING_EVENTS | {
    "os.remove", "os.rename", "os.rmdir", "os.mkdir", "os.link", "os.symlink", "os.truncate",
    "os.chmod", "os.chown", "os.chflags", "os.utime", "os.setxattr", "os.removexattr", "os.mkfifo",
    "os.mknod", "os.kill", "os.killpg", "shutil.rmtree", "_winapi.CreateJunction",
    "socket.connect", "socket.bind", "socket.sendto", "socket.sendmsg", "sqlite3.connect",
}  # fmt: skip
# Python raises no audit event for these, so they are wrapped. `multiprocessing` calls the last.
_UNAUDITED = (("os", "mkfifo"), ("os", "mknod"), ("_posixsubprocess", "fork_exec"))
_WRITING_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
_DESCRIPTORS = range(3, 256)  # the lowest free one is always taken, so these cover any accident


def add_audit_hook(hook: Callable[[str, tuple[Any, ...]], None]) -> None:
    """Add a hook that costs little, since `id()` and each traced call raise an audit event."""
    # For each event, Python looks for the hook's `__cantrace__`. On a bound method, that raises
    # and discards an AttributeError, which takes longer than the hook itself.
    sys.addaudithook(partial(hook))


class SideEffectGuard:
    """An audit hook that, while it is on, raises PermissionError for any side effect."""

    def __init__(self) -> None:
        self.is_on = False
        self._has_wrapped = False
        self._may_hold_a_file = False
        add_audit_hook(self._audit)

    def switch(self, *, on: bool) -> None:
        if on and not self._has_wrapped:
            self._has_wrapped = True
            for module, name in _UNAUDITED:
                with suppress(ImportError, AttributeError):  # not on this system
                    _add_audit_event(module, name)
        if on and self._may_hold_a_file:
            _disconnect_open_files()
            self._may_hold_a_file = False
        self.is_on = on

    def _audit(self, event: str, args: tuple[Any, ...]) -> None:
        is_writing = event == "open" and bool(args[2] & _WRITING_FLAGS)
        if self.is_on and (is_writing or event in _FORBIDDEN_EVENTS):
            raise PermissionError(event)
        self._may_hold_a_file |= is_writing


def _add_audit_event(module_name: str, name: str) -> None:
    module = import_module(module_name)
    function: Callable[..., Any] = getattr(module, name)

    def audited(*args: Any, **options: Any) -> Any:
        sys.audit(f"{module_name}.{name}")
        return function(*args, **options)

    setattr(module, name, audited)


def _disconnect_open_files() -> None:
    """Redirect to the null device any files that are still open for writing, such as logs."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for descriptor in _DESCRIPTORS:
        with suppress(OSError):
            if stat.S_ISREG(os.fstat(descriptor).st_mode):
                os.write(descriptor, b"")  # fails unless it is open for writing
                os.dup2(nowhere, descriptor)
    os.close(nowhere)
