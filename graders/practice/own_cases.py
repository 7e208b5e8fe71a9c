"""Reads and writes the learner's own test cases: a text file of inputs in LeetCode's format."""

import ast
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from graders.catalog.base.kata import Kata
from graders.catalog.typed.reading import TypedInput, read_inputs
from graders.decoding import decode
from graders.errors import KataError
from graders.files import locked, write_atomically
from graders.grading.run_inputs import InputOrigin, RunInput
from graders.practice.session import Session
from graders.practice.workspace import Workspace, relative_path

_MAX_COUNTEREXAMPLES = 5
_HEADER = """\
# Your own cases for {name}. The expected answers are computed for you.
# Write or paste each input as on LeetCode, with a blank line after it. For example:
# {example}
"""


class OwnCases(NamedTuple):
    cases: list[TypedInput]
    errors: list[str]  # one for each input that cannot be read

    @property
    def inputs(self) -> list[RunInput]:
        return [RunInput(InputOrigin.OWN, case.args) for case in self.cases]


def read_cases(workspace: Workspace, kata: Kata) -> OwnCases:
    """Return the valid cases in the kata's cases file, and an error for each invalid one."""
    try:
        text = decode(_read(workspace.cases_path(kata))).text
    except KataError as error:
        return OwnCases([], [str(error)])
    found, name = OwnCases([], []), relative_path(workspace.cases_path(kata))
    for line, outcome in read_inputs(kata, text):
        if isinstance(outcome, KataError):
            found.errors.append(f"{name}, line {line}: {outcome}")
        else:
            found.cases.append(outcome)
    return found


def keep_cases(workspace: Workspace, kata: Kata, cases: Sequence[TypedInput]) -> int:
    """Append the cases that are not in the file yet, and return how many were added."""
    path = workspace.cases_path(kata)
    with locked(workspace.make_state_dir() / "cases.lock"):
        known = {repr(case.args) for case in read_cases(workspace, kata).cases}
        new = {repr(case.args): case.text for case in cases if repr(case.args) not in known}
        if new:
            header = _HEADER.format(name=kata.name, example=kata.inputs.example)
            write_atomically(path, _appended(_read(path) or header.encode(), new.values()))
    return len(new)


def past_counterexamples(session: Session, kata: Kata) -> list[RunInput]:
    """Return the latest inputs that the learner failed, or none during an exam."""
    if (attempt := session.running_at(kata)) and attempt.mode.is_exam:
        return []
    found = []
    for text in session.history.submissions.failing_inputs(kata.name, _MAX_COUNTEREXAMPLES):
        with suppress(ValueError, SyntaxError):  # an input that contains an object has no literal
            found.append(RunInput(InputOrigin.COUNTEREXAMPLE, ast.literal_eval(text)))
    # An own problem's constraints or signature may have changed since.
    return [given for given in found if not kata.problem_file or kata.inputs.is_legal(given.args)]


def _appended(data: bytes, paragraphs: Iterable[str]) -> bytes:
    """Return the file with the paragraphs appended, in its own encoding and line endings."""
    text, encoding = decode(data)
    ending = found[0] if (found := re.search(r"\r\n|\r|\n", text)) else "\n"
    gap = "" if text.endswith(ending * 2) else "\n" if text.endswith(ending) else "\n\n"
    addition = gap + "\n\n".join(paragraphs) + "\n"
    return data + addition.replace("\n", ending).encode(encoding, "backslashreplace")


def _read(path: Path) -> bytes:
    try:
        data = path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return b""
    except OSError as error:
        raise _unreadable(path, error.strerror or str(error)) from None
    if decode(data).is_binary:
        raise _unreadable(path, "it is not text")
    return data


def _unreadable(path: Path, reason: str) -> KataError:
    return KataError(
        f"Cannot read {relative_path(path)}: {reason}.", "Make it a readable text file."
    )
