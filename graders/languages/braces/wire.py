"""The protocol between the grader and a harness, which is the program that calls a solution.

A request is a count of lines, and then those lines: the numbers of the switches that are on (see
schema.py), the mode (`load`, `call`, `count` or `trace`), the budget of steps, whether to load
again, the unit, its owner, and the number of calls. Each call is its name (`new` for a
constructor), the number of its arguments, the index of the one that is the answer (or else -1), and
the arguments, as arguments.py describes.

A reply is one line: the byte 0x1e, a JSON object, and the records of a trace, each after a 0x1f.
Whatever else the process writes is what the solution printed.
"""

import json
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, NamedTuple

from graders.sandbox.process import Process

_REPLY, _RECORD = b"\x1e", "\x1f"
_MAX_PRINTED = 2_000
_MAX_TAIL = 20_000
_CHUNK = 1 << 16


class Reply(NamedTuple):
    facts: dict[str, Any]  # of: seconds, value, error, detail, lines, site, steps, counts, threads
    records: list[str]
    printed: str


class Harness(Process):
    """A running harness. Its messages are of type `Reply`."""

    def __init__(self, command: Sequence[str], settings: Mapping[str, str | None]) -> None:
        self.command = tuple(command)
        self._printed = bytearray()
        self._tail = b""
        super().__init__(command, settings, stderr=subprocess.STDOUT)
        self.loaded: set[str] = set()

    @property
    def printed(self) -> str:
        """What the solution has printed since the last reply."""
        return self._printed.decode(errors="replace").replace("\r\n", "\n")

    @property
    def stderr_tail(self) -> str:
        """The end of the output, where a runtime says why it crashed."""
        return self._tail.decode(errors="replace")

    def send(self, lines: Sequence[str]) -> None:
        assert self._process.stdin
        with suppress(OSError, ValueError):  # a dead harness shows when its reply is due
            request = "\n".join([str(len(lines)), *lines, ""])
            self._process.stdin.write(request.encode(errors="replace"))
            self._process.stdin.flush()

    def _read(self, channel: IO[bytes]) -> None:
        while line := channel.readline(_CHUNK):
            printed, marker, reply = line.rpartition(_REPLY) if _REPLY in line else (line, b"", b"")
            self._printed += printed[: _MAX_PRINTED - len(self._printed)]
            self._tail = (self._tail + printed)[-_MAX_TAIL:]
            if marker:
                reply += b"" if reply.endswith(b"\n") else channel.readline()
                facts, *records = reply.decode(errors="replace").rstrip("\r\n").split(_RECORD)
                with suppress(ValueError, TypeError):  # the solution itself printed the marker
                    self._inbox.put(Reply({**json.loads(facts)}, records, self.printed))
                    self._printed, self._tail = bytearray(), b""


class Tool(Process):
    """A command such as a compiler. Its only message is its exit status and its output."""

    def __init__(
        self, command: Sequence[str], settings: Mapping[str, str | None], folder: Path
    ) -> None:
        super().__init__(command, settings, stderr=subprocess.STDOUT, cwd=folder)
        assert self._process.stdin
        self._process.stdin.close()

    def _read(self, channel: IO[bytes]) -> None:
        output = channel.read().decode(errors="replace")
        self._inbox.put((self._process.wait(), output))
