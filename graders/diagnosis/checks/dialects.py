"""Checks for code that was written for Python 2, or for LeetCode's old signature."""

from graders.catalog.base.kata import Kata
from graders.diagnosis.checks.base import FAILED, PYTHON, WRONG, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.diffs import spliced
from graders.inputs.words.ladders import WordPuzzles
from graders.judging import Run
from graders.languages.python.dialects import is_a_python_2_name
from graders.repair.editor import Editor
from graders.repair.edits.operators import float_division
from graders.repair.kinds import EditKind

_FAILURES_TRIED = 8  # enough that no edit fixes them all by chance


@check("python-2", on=FAILED, languages=PYTHON, fixed_by=[EditKind.DIVISION])
def python_2_division(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect failures that go away when `/` is changed to `//`."""
    failures = context.observed.failures[:_FAILURES_TRIED]
    if not failures or "/" not in context.observed.submission.text:
        return None
    code = context.observed.submission.code
    inputs = [run.args for run in failures]
    for edit in float_division.propose(Editor(code, kata)):
        runs = context.prober.run_edited(spliced(code.text, edit.splices), inputs)
        if len(runs) == len(failures) and all(map(_is_fixed, failures, runs)):
            return Evidence(
                failures[0],
                "`/` gives a float, but integer division is needed",
                "In Python 2, `/` rounded integers down. In Python 3, it gives a float.",
                EditKind.DIVISION.value.advice,
                [(line, "needs integer division") for line in edit.lines],
                is_proved=True,
            )
    return None


def _is_fixed(before: Run, after: Run) -> bool:
    """Return whether the run now passes, or at least no longer crashes on a float."""
    was_a_float = before.outcome.error == "TypeError" and "float" in before.outcome.detail
    return after.is_right or (was_a_float and after.outcome.returned)


@check("python-2", on=WRONG, languages=PYTHON, fixed_by=[EditKind.PYTHON_2_NAME])
def python_2(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect a crash on a name that only Python 2 had."""
    run = next((run for run in context.observed.failures if is_a_python_2_name(run.outcome)), None)
    if run is None:
        return None
    name = run.outcome.detail.partition(". ")[0].split("'")[-2]  # the last name in quotes
    return Evidence(
        run,
        f"`{name}` is a Python 2 name, and your code runs on Python 3",
        advice=EditKind.PYTHON_2_NAME.value.advice,
        lines=[(context.prober.last_line(run), "works only in Python 2")],
        is_proved=True,
    )


@check(
    "old-signature",
    on=WRONG,
    needs=WordPuzzles,
    languages=PYTHON,
    fixed_by=[EditKind.CONVERSION, EditKind.METHOD, EditKind.LIST_SCAN],
    fits_any_edit=True,
)
def old_signature(context: CheckContext, words: WordPuzzles) -> Evidence | None:
    """Detect a crash on the word list that goes away when the words are passed as a set."""
    run = context.observed.failure
    if not run or run.outcome.error not in ("AttributeError", "TypeError"):
        return None
    if "list" not in run.outcome.detail or not isinstance(run.args[2:3] and run.args[2], list):
        return None
    if not context.prober.call((*run.args[:2], set(run.args[2]), *run.args[3:])).returned:
        return None
    return Evidence(
        run,
        "the words are passed as a list, but your code uses them as a set",
        "Your code runs if the words are a set, as they were in LeetCode's old signature.",
        "Build a set from the list first. Also note that the end word must now be in the list.",
        [(context.prober.last_line(run), "needs a set, but gets a list")],
        is_proved=True,
    )
