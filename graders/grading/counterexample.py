"""Describes a run for the result record: the call, its answer, and the expected answer."""

import linecache
import math
from pathlib import Path
from typing import Any

from graders.catalog.base.answers import SearchAnswer
from graders.diagnosis import wording
from graders.diagnosis.observations import Observations
from graders.diagnosis.picture import draw_input
from graders.judging import Run, short_literal
from graders.languages.base import Submission
from graders.linked import InvalidStructure
from graders.record import Counterexample, Frame
from graders.sandbox.messages import StackFrame
from graders.text import clip

_MAX_TEXT = 300
_MAX_ACTUAL = 100_000
_MAX_LITERAL = 4_000


def describe_failure(observed: Observations) -> Counterexample | None:
    """Return the counterexample, with a correct path and a picture, or None if nothing failed."""
    kata, run = observed.kata, observed.failure
    if run is None:
        return None
    path = kata.answer.correct_path(run.solved_input, run.value)
    return describe_run(observed, run)._replace(
        path=kata.inputs.path_labels(run.graph, path) if run.graph else (),
        path_noun="ladder" if kata.inputs.noun == "word" else "path",
        path_note=kata.answer.path_note if path else "",
        earlier_calls=tuple(map(observed.submission.call_text, observed.earlier_calls)),
        picture=run.graph and draw_input(run.graph, path, kata.inputs.layout(run.args)),
        imports=observed.submission.missing_imports(),
        summary=f"{wording.describe_run(observed, run)}.",
        problem_file=f"problems/{kata.problem_file.path.name}" if kata.problem_file else "",
        has_replay=run.graph is not None and isinstance(kata.answer, SearchAnswer),
    )


def describe_run(observed: Observations, run: Run) -> Counterexample:
    """Return one call and its result as text and JSON data, whether it is right or wrong."""
    answer, actual, literal = observed.kata.answer, to_json_data(run.value), repr(run.args)
    to_text = observed.language.literal
    actual_text = to_text(answer.unwrap(run.value)) if run.outcome.returned else ""
    return Counterexample(
        args=to_json_data(run.args),
        expected=to_json_data(run.expected),
        actual=actual if len(repr(actual)) < _MAX_ACTUAL else short_literal(run.value, _MAX_TEXT),
        call=observed.submission.call_text(run.args),
        expected_text=clip(to_text(answer.for_display(answer.unwrap(run.expected))), _MAX_TEXT),
        actual_text=clip(actual_text, _MAX_TEXT),
        problem=run.problem,
        printed=run.outcome.printed,
        traceback=tuple(_frame(observed.submission, frame) for frame in run.outcome.stack),
        literal=literal if len(literal) <= _MAX_LITERAL else "",
        is_in_place=observed.kata.signature.changes is not None,
    )


def to_json_data(value: Any) -> Any:
    """Convert a value to JSON data. What JSON cannot hold becomes a shortened repr."""
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, InvalidStructure) and value.data is not None:
        return value.data
    if isinstance(value, float) and math.isfinite(value):
        return value
    if isinstance(value, (list, tuple)):
        return [to_json_data(item) for item in value]
    if isinstance(value, dict):
        return {
            k if isinstance(k, str) else repr(k): to_json_data(item) for k, item in value.items()
        }
    if isinstance(value, set) and all(isinstance(item, str) for item in value):
        return sorted(value)
    return short_literal(value, _MAX_TEXT)


def _frame(submission: Submission, frame: StackFrame) -> Frame:
    if frame.file == submission.program.path:
        code = submission.code_at(frame.line)
    else:
        linecache.checkcache(frame.file)
        code = linecache.getline(frame.file, frame.line).strip()
    return Frame(Path(frame.file).name, frame.line, frame.function, clip(code, 200), frame.repeats)
