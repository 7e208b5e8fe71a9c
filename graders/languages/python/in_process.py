"""Runs a solution without the sandbox, so that a debugger can stop inside the learner's code."""

import copy
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from graders.catalog.base.kata import Kata
from graders.inputs.base import Args
from graders.languages.python.conversion import Converter
from graders.languages.python.drivers import DRIVERS, CallContext
from graders.languages.python.loader import PythonProgram, Solution
from graders.languages.python.stack import MAX_FRAMES, lift_native_cap, start_with_large_stack


def load(program: PythonProgram) -> Solution:
    """Run the file's top level, ignoring errors in statements that the solution does not need."""
    solution = Solution(program, {})
    for statement in program.statements:
        with suppress(*(() if statement.is_needed else (Exception, SystemExit))):
            solution.execute(statement)
    return solution


def call(solution: Solution, kata: Kata, args: Args) -> Any:
    """Return the solution's answer. Raises what it raises, or Stop after too many lookups."""
    program, converter = solution.program, Converter(solution)
    given = converter.to_arguments([copy.deepcopy(argument) for argument in args])
    context = CallContext(solution, given, kata.resource_limits.lookups, lambda: None)
    returned = DRIVERS[program.driver](context)
    answer = returned if program.changes is None else given[program.changes]
    return converter.read_answer(answer, 3_000_000)


def with_a_deep_stack(action: Callable[[], None]) -> None:
    """Run `action` with room to recurse, in a thread because the main stack cannot grow."""
    done: Future[None] = Future()

    def work() -> None:
        sys.settrace(threading.gettrace())  # where an IDE's debugger attaches to new threads
        try:
            lift_native_cap(MAX_FRAMES)
            action()
            done.set_result(None)
        except BaseException as error:
            done.set_exception(error)

    usual = sys.getrecursionlimit()
    sys.setrecursionlimit(max(usual, MAX_FRAMES))
    try:
        start_with_large_stack(work)
        done.result()
    finally:
        sys.setrecursionlimit(usual)
