"""Numbered jobs that two sandboxes work through, of which the later ones can be called off."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count

from graders.errors import Cancelled
from graders.sandbox.supervisor import Sandbox


class SharedWork:
    def __init__(self, jobs: int, do: Callable[[int, Sandbox], None]) -> None:
        self.wanted = jobs  # in the end, exactly the jobs before this one count as done
        self._do = do
        self._indices = count()
        self._lock = threading.Lock()

    def call_off(self, first: int = 0) -> None:
        with self._lock:
            self.wanted = min(self.wanted, first)

    @contextmanager
    def helped_by(self, sandbox: Sandbox) -> Iterator[None]:
        """Sets a second sandbox to work, and waits for it at the end."""
        errors: list[BaseException] = []

        def help_out() -> None:
            try:
                with sandbox:
                    self.work(sandbox)
            except BaseException as error:
                errors.append(error)

        helper = threading.Thread(target=help_out, daemon=True)
        helper.start()
        try:
            yield
            if self.wanted:
                helper.join()
        except BaseException:
            self.call_off()
            raise
        if errors:
            raise errors[0]

    def work(self, sandbox: Sandbox) -> None:
        is_cancelled = sandbox.is_cancelled
        while (index := next(self._indices)) < self.wanted:
            sandbox.is_cancelled = partial(self._is_unwanted, index, is_cancelled)
            try:
                self._do(index, sandbox)
            except Cancelled:
                if is_cancelled():
                    raise
            finally:
                sandbox.is_cancelled = is_cancelled

    def _is_unwanted(self, index: int, is_cancelled: Callable[[], bool]) -> bool:
        return index >= self.wanted or is_cancelled()
