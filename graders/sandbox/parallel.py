"""Keeps several workers busy at once, with a thread to wait for each."""

import threading
from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")


def in_parallel(tasks: Sequence[Callable[[], T]]) -> list[T]:
    """Return the result of each task. The first one runs in the caller's thread."""
    results: dict[int, T] = {}
    errors: list[BaseException] = []

    def keep(index: int) -> None:
        try:
            results[index] = tasks[index]()
        except BaseException as error:
            errors.append(error)

    others = range(1, len(tasks))
    threads = [threading.Thread(target=keep, args=(index,), daemon=True) for index in others]
    for thread in threads:
        thread.start()
    keep(0)
    if errors and not isinstance(errors[0], Exception):  # on Ctrl-C, do not wait for the threads
        raise errors[0]
    for thread in threads:
        thread.join()
    if errors:
        raise errors[0]
    return [results[index] for index in range(len(tasks))]
