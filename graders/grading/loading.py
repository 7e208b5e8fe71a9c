"""Gets a file as far as a loaded sandbox, with findings for whatever stood in the way."""

import ast
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from graders.catalog import all_katas, lookup
from graders.catalog.base.kata import Kata
from graders.diagnosis.checks.runtime import is_python_2
from graders.errors import KataError
from graders.judging import ending_text
from graders.languages.python.calls import driver_for
from graders.languages.python.entry import (
    EntryPoint,
    bound_names,
    infer_kata,
    require_entry,
    solution_lines,
)
from graders.languages.python.prelude import is_provided
from graders.languages.python.program import compile_program
from graders.languages.python.runtime import PYTHON
from graders.languages.python.source import (
    Source,
    Unloadable,
    breakpoint_line,
    describe_repairs,
    read_source,
)
from graders.record import Finding, LineNote, Severity
from graders.sandbox.calibration import Pace
from graders.sandbox.messages import Loaded, Outcome, Program
from graders.sandbox.supervisor import Sandbox
from graders.text import series

_TOP_LEVEL_SECONDS = 0.6  # for each statement; imports and definitions get three times as long


class Submission(NamedTuple):
    kata: Kata
    source: Source
    entry: EntryPoint
    program: Program

    def sandbox(self, pace: Pace, is_cancelled: Callable[[], bool] = lambda: False) -> Sandbox:
        return Sandbox(
            PYTHON,
            self.program,
            driver_for(self.kata.signature),
            memory_mb=self.kata.allowance.memory_mb,
            load_seconds=pace.limit(_TOP_LEVEL_SECONDS),
            is_cancelled=is_cancelled,
        )


class Refused(Exception):
    """There is nothing to run."""

    def __init__(self, problem: Unloadable, kata: Kata | None, text: str) -> None:
        self.finding = as_finding(problem)
        self.kata = kata
        self.text = text


def prepare(path: Path, kata: Kata | None) -> Submission:
    """Reads and compiles a file. Runs none of it."""
    text, guess = "", kata or lookup(path.stem)
    try:
        source = read_source(path)
        text = source.text
        guess = kata or infer_kata(source, all_katas, guess)
        if guess is None:
            names = [it.signature.name for it in all_katas() if it.leetcode][:3]
            raise Unloadable(
                "missing-function",
                f"The file defines no kata's function, such as {series(names, 'or')}.",
                "`kata show KATA` gives the name to use.",
            )
        return prepare_source(source, guess)
    except Unloadable as problem:
        text = text or problem.text
        named = [it for it in all_katas() if f"def {it.signature.name}(" in text]
        raise Refused(problem, guess or next(iter(named), None), text) from None


def prepare_source(source: Source, kata: Kata) -> Submission:
    """For code that is known to solve this kata. Raises Unloadable."""
    entry = require_entry(source, kata.signature)
    return Submission(kata, source, entry, compile_program(source, entry, kata.signature))


def kata_of(path: Path) -> Kata:
    try:
        return prepare(path, None).kata
    except Refused as refusal:
        if refusal.kata is None:
            raise KataError(refusal.finding.message, refusal.finding.advice) from None
        return refusal.kata


def guess_kata(path: Path) -> Kata | None:
    try:
        return prepare(path, None).kata
    except Refused as refusal:
        return refusal.kata


def as_finding(problem: Unloadable) -> Finding:
    lines = (LineNote(problem.line, "here"),) if problem.line else ()
    return Finding(problem.id, Severity.ERROR, problem.cause, problem.next_step, lines)


def fatal_finding(submission: Submission, loaded: Loaded) -> Finding:
    assert loaded.fatal is not None
    outcome = loaded.failures[loaded.fatal]
    program = submission.program
    line = outcome.last_line_in(program.path) or program.statements[loaded.fatal].line
    failed = f"Line {line} {ending_text(outcome)}"
    if outcome.error in ("ModuleNotFoundError", "ImportError"):
        problem = Unloadable(
            "missing-module", f"{failed}.", _import_advice(submission, outcome, line)
        )
    elif is_python_2(outcome):
        problem = Unloadable("python-2", f"{failed}. That is Python 2.", "Port it to Python 3.")
    else:
        problem = Unloadable(
            "top-level-error",
            f"{failed}, while the file was being loaded.",
            'Fix it, or move it under `if __name__ == "__main__":`, which is never run.',
        )
    problem.line = line
    return as_finding(problem)


def loading_notes(submission: Submission, loaded: Loaded) -> Iterator[Finding]:
    if submission.source.repairs:
        advice = "A mended copy was graded. To run the file yourself, mend that too."
        yield Finding("file-repaired", Severity.NOTE, describe_repairs(submission.source), advice)
    if len(lines := solution_lines(submission.source)) > 1 and submission.entry.owner == "Solution":
        yield Finding(
            "several-solutions",
            Severity.NOTE,
            f"`class Solution` is defined {len(lines)} times. As in Python, the last one counts.",
            "To grade another, move it to the end or to a file of its own.",
            (LineNote(lines[-1], "graded"),),
        )
    if line := breakpoint_line(submission.source):
        yield Finding(
            "breakpoint-skipped",
            Severity.NOTE,
            f"The `breakpoint()` on line {line} was skipped. `kata run --debug` stops there.",
            "Take it out before you say that you are done.",
            (LineNote(line, "skipped"),),
        )
    for index, outcome in list(loaded.failures.items())[:1]:
        line = submission.program.statements[index].line
        others = f" So did {len(loaded.failures) - 1} more." if len(loaded.failures) > 1 else ""
        yield Finding(
            "top-level-failed",
            Severity.NOTE,
            f"Your own top-level code on line {line} {ending_text(outcome)}.{others}",
            "The solution was graded without it.",
            (LineNote(line, "failed"),),
        )


def _import_advice(submission: Submission, outcome: Outcome, line: int) -> str:
    statement = next((it for it in submission.source.tree.body if it.lineno == line), None)
    names = sorted(bound_names(statement)) if isinstance(statement, ast.ImportFrom) else []
    if names and all(map(is_provided, names)):
        quoted = series(f"`{name}`" for name in names)
        return f"Delete that line, which an editor may have added: {quoted} needs no import here."
    module = outcome.detail.partition(" from '")[2].partition("'")[0]
    if module and (submission.source.path.parent / f"{module}.py").exists():
        return f"If you mean your own {module}.py, check the name, and that no library shares it."
    return "Put that module beside the solution, install it, or do without it."
