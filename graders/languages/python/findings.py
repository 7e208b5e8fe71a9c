"""Findings on whatever stood in the way of loading a Python file."""

import ast
from collections.abc import Iterator
from typing import TYPE_CHECKING

from graders.languages.python.dialects import is_a_python_2_name
from graders.languages.python.entry import bound_names, solution_lines
from graders.languages.python.prelude import is_provided
from graders.languages.python.source import breakpoint_line, describe_repairs
from graders.languages.reading import Unloadable
from graders.record import Finding, LineNote, Severity
from graders.sandbox.endings import ending_text
from graders.sandbox.messages import Loaded, Outcome
from graders.text import series

if TYPE_CHECKING:
    from graders.languages.python.language import PythonSubmission


def fatal_finding(submission: "PythonSubmission", loaded: Loaded) -> Finding:
    assert loaded.fatal is not None
    outcome = loaded.failures[loaded.fatal]
    program = submission.program
    line = outcome.last_line_in(program.path) or program.statements[loaded.fatal].line
    failed = f"Line {line} {ending_text(outcome)}"
    if outcome.error in ("ModuleNotFoundError", "ImportError"):
        problem = Unloadable(
            "missing-module", f"{failed}.", _import_advice(submission, outcome, line)
        )
    elif is_a_python_2_name(outcome):
        problem = Unloadable("python-2", f"{failed}. That is Python 2.", "Port it to Python 3.")
    else:
        problem = Unloadable(
            "top-level-error",
            f"{failed}, while the file was being loaded.",
            'Fix it, or move it under `if __name__ == "__main__":`, which is never run.',
        )
    problem.line = line
    return problem.finding


def loading_notes(submission: "PythonSubmission", loaded: Loaded) -> Iterator[Finding]:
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


def _import_advice(submission: "PythonSubmission", outcome: Outcome, line: int) -> str:
    statement = next((it for it in submission.source.tree.body if it.lineno == line), None)
    names = sorted(bound_names(statement)) if isinstance(statement, ast.ImportFrom) else []
    if names and all(map(is_provided, names)):
        quoted = series(f"`{name}`" for name in names)
        return f"Delete that line, which an editor may have added: {quoted} needs no import here."
    module = outcome.detail.partition(" from '")[2].partition("'")[0]
    if module and (submission.source.path.parent / f"{module}.py").exists():
        return f"If you mean your own {module}.py, check the name, and that no library shares it."
    return "Put that module beside the solution, install it, or do without it."
