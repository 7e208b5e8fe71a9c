"""Runs a case without the sandbox, so that a debugger can stop inside the learner's code."""

import copy
import sys
import threading
from concurrent.futures import Future
from contextlib import suppress

from graders.catalog.base.cases import Case
from graders.grading.limits import LOAD_DEPTH
from graders.grading.loading import Submission
from graders.judging import brief
from graders.languages.python.calls import driver_for, python_call
from graders.languages.python.drivers import DRIVERS, Call
from graders.languages.python.loader import Solution
from graders.languages.python.stack import lift_native_cap, start_with_room
from graders.languages.python.values import freeze
from graders.languages.python.watchdog import Stop


def run_in_process(submission: Submission, case: Case, seed: int) -> None:
    """In a thread, for the sake of a stack as deep as the sandbox's."""
    done: Future[None] = Future()

    def work() -> None:
        sys.settrace(threading.gettrace())  # where an IDE's debugger attaches to new threads
        try:
            lift_native_cap()
            _run(submission, case, seed)
            done.set_result(None)
        except BaseException as error:
            done.set_exception(error)

    usual = sys.getrecursionlimit()
    sys.setrecursionlimit(max(usual, LOAD_DEPTH))
    try:
        start_with_room(work)
        done.result()
    finally:
        sys.setrecursionlimit(usual)


def _run(submission: Submission, case: Case, seed: int) -> None:
    kata, _, entry, program = submission
    solution = Solution(program, {})
    for statement in program.statements:
        with suppress(*(() if statement.is_needed else (Exception, SystemExit))):
            solution.execute(statement)
    for trial in kata.trials(case, seed):
        call = Call(solution, list(copy.deepcopy(trial.args)), kata.allowance.lookups, lambda: None)
        try:
            actual = freeze(DRIVERS[driver_for(kata.signature)](call), 3_000_000)
        except Stop as stop:
            raise AssertionError(f"It used up its budget of {stop.detail}.") from None
        if (objection := kata.answer.objection(trial, actual)) is not None:
            problem = objection or f"Expected {brief(trial.expected)}, got {brief(actual)}."
            raise AssertionError(
                f"{problem}\n{python_call(kata.signature, trial.args, entry.callee)[:600]}"
            )
