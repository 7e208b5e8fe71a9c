"""Jobs that two sandboxes work through, with the results that one would get by itself."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import count
from typing import Generic, TypeVar

from graders.errors import Cancelled
from graders.sandbox.supervisor import Sandbox

T = TypeVar("T")


class SharedWork(Generic[T]):
    def __init__(
        self, jobs: Sequence[Callable[[Sandbox], T]], *, is_last: Callable[[T], bool]
    ) -> None:
        """The jobs after one whose result `is_last` are called off."""
        self._jobs = jobs
        self._is_last = is_last
        self._wanted = len(jobs)  # in the end, exactly the jobs before this one count as done
        self._results: dict[int, T] = {}
        self._helper: threading.Thread | None = None
        self._errors: list[BaseException] = []
        self._indices = count()
        self._lock = threading.Lock()

    def call_off(self, first: int = 0) -> None:
        with self._lock:
            self._wanted = min(self._wanted, first)

    @contextmanager
    def helped_by(self, sandbox: Sandbox) -> Iterator[None]:
        """Sets a second sandbox to work. Whatever is not finished in the block is called off."""

        def help_out() -> None:
            try:
                with sandbox:
                    self._work(sandbox)
            except BaseException as error:
                self._errors.append(error)

        self._helper = threading.Thread(target=help_out, daemon=True)
        self._helper.start()
        try:
            yield
        finally:
            self.call_off()

    def finish(self, sandbox: Sandbox) -> list[T]:
        self._work(sandbox)
        if self._wanted and self._helper:
            self._helper.join()
        if self._errors:
            raise self._errors[0]
        return [self._results[index] for index in range(self._wanted)]

    def _work(self, sandbox: Sandbox) -> None:
        is_cancelled = sandbox.is_cancelled
        while (index := next(self._indices)) < self._wanted:
            sandbox.is_cancelled = partial(self._is_unwanted, index, is_cancelled)
            try:
                result = self._results[index] = self._jobs[index](sandbox)
                if self._is_last(result):
                    self.call_off(index + 1)
            except Cancelled:
                if is_cancelled():
                    raise
            finally:
                sandbox.is_cancelled = is_cancelled

    def _is_unwanted(self, index: int, is_cancelled: Callable[[], bool]) -> bool:
        return index >= self._wanted or is_cancelled()
