"""The drivers: each one calls a solution with the kind of arguments that its kata promises."""

from collections.abc import Callable, Collection, Iterator
from typing import Any, NamedTuple

from graders.languages.python.loader import Solution
from graders.languages.python.watchdog import Stop
from graders.sandbox.messages import Ending


class CallContext(NamedTuple):
    """What a driver needs in order to make one call."""

    solution: Solution
    args: list[Any]
    lookup_budget: int
    restart_clock: Callable[[], None]


def function(call: CallContext) -> Any:
    """Call the solution with the arguments as they are."""
    return call.solution.entry()(*call.args)


def neighbors(call: CallContext) -> Any:
    """Call the solution with its last argument, an adjacency list, turned into a callback."""
    *others, table = call.args
    return call.solution.entry()(*others, lambda state: list(table[state]))


def lookups(call: CallContext) -> Any:
    """Call the solution with its last argument wrapped in a WordService."""
    *others, collection = call.args
    if isinstance(collection, list):
        collection = frozenset(collection)
    return call.solution.entry()(*others, WordService(collection, call.lookup_budget))


def methods(call: CallContext) -> Any:
    """Construct the object, make each method call in turn, and return the queries' answers."""
    (_, *constructor_args), *calls = call.args
    instance = call.solution.entry()(*constructor_args)
    call.restart_clock()
    program, answers = call.solution.program, []
    for method, *values in calls:
        answer = getattr(instance, program.methods[method])(*values)
        if method in program.queries:
            answers.append(answer)
    return answers


def problem_job(call: CallContext) -> Any:
    """Call one of the functions of a learner's problem file."""
    from graders.languages.python.problem_jobs import ProblemJobs  # it imports `random`

    reference, job, *values = call.args
    return getattr(ProblemJobs(call.solution, reference), job)(*values)


class WordService:
    """A set of words that supports only `in` and `len`, and limits the number of lookups."""

    __slots__ = ("_budget", "_contains", "_left", "_size")

    def __init__(self, collection: Collection[str], budget: int) -> None:
        self._contains = collection.__contains__
        self._size = len(collection)
        self._left = self._budget = budget

    def __contains__(self, word: str) -> bool:
        self._left -= 1
        if self._left < 0:
            raise Stop(Ending.OVER_BUDGET, f"{self._budget:,} lookups")
        return self._contains(word)

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[str]:
        raise TypeError("you cannot iterate over these words or copy them: use only `in` and `len`")


DRIVERS: dict[str, Callable[[CallContext], Any]] = {
    driver.__name__: driver for driver in (function, neighbors, lookups, methods, problem_job)
}
