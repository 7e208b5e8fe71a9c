"""Chooses hints: about the learner's own lines if a fix was found, and otherwise general ones."""

import re
from pathlib import Path
from typing import NamedTuple

from graders.catalog import latest_version
from graders.catalog.base.hints import outline_text
from graders.catalog.base.kata import Kata
from graders.grading.grader import grade, is_started
from graders.practice.file_states import digest
from graders.practice.history.models import HintsRead
from graders.record import Finding, Result
from graders.text import clip


class Hints(NamedTuple):
    """The hints that apply to the current version of a file."""

    total: int
    general: dict[int, str]  # by hint number; omits steps that the code already has
    own: list[tuple[int, str, str]]  # line number, source code, hint
    has_repair: bool = False
    incomplete_text: str = ""  # a notice, if the diagnosis was cut short

    @property
    def is_empty(self) -> bool:
        return not (self.own or self.general)

    @property
    def as_read(self) -> HintsRead:
        return HintsRead(max(self.general, default=0), frozenset(map(_key, self.own)))

    def next_after(self, read: HintsRead) -> "Hints":
        """Return the unread hints about the learner's lines, or else the next general one."""
        if own := [hint for hint in self.own if _key(hint) not in read.keys]:
            return self._replace(own=own, general={})
        unread = sorted(item for item in self.general.items() if item[0] > read.number)
        return self._replace(own=[], general=dict(unread[:1]))


def _key(hint: tuple[int, str, str]) -> str:
    """Return what identifies a hint about a line, even after the line has moved."""
    _, code, text = hint
    return digest(f"{code} {re.sub('[0-9]+', '', text)}".encode(errors="replace"))


def hints_for(kata: Kata, path: Path | None, seed: int = 0) -> Hints:
    """Grade the file, if it has been started, and return the hints that apply to it."""
    kata, result = latest_version(kata), None
    if path and is_started(path, kata):
        result = grade(path, kata, seed=seed, with_milestones=True)
    return hints_from(kata, result)


def hints_from(kata: Kata, result: Result | None) -> Hints:
    """Return the hints for a result. The general ones need its milestones."""
    reached = result.milestones if result else frozenset()
    general = {
        number: nudge.text
        for number, nudge in enumerate(kata.hints.nudges, 1)
        if nudge.milestone not in reached
    }
    missing = [step for step in kata.hints.outline if step.milestone not in reached]
    general[len(kata.hints.texts)] = (
        outline_text(missing) if missing else "Your code already has every step of the outline."
    )
    if result is None:
        return Hints(len(kata.hints.texts), general, [])
    own = [_line_hint(finding, result) for finding in result.findings if finding.has_fix]
    has_repair = bool(result.repair or result.partial_repair)
    return Hints(len(kata.hints.texts), general, own, has_repair, result.incomplete_text)


def _line_hint(finding: Finding, result: Result) -> tuple[int, str, str]:
    line = finding.lines[0].line
    code = result.code_at(line)
    is_a_part = finding.subject and finding.subject != code and "\n" not in finding.subject
    is_named = f"{finding.subject}`" in finding.cause
    part = f"Look closely at `{clip(finding.subject, 80)}`." if is_a_part and not is_named else ""
    return line, code, " ".join(filter(None, (finding.cause, part, finding.advice)))
