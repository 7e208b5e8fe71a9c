"""Loads the katas' interview scripts, and holds the parts that they share."""

from importlib import import_module

from graders.catalog import built_in_names
from graders.catalog.interviews.script import InterviewScript


def interview_script(name: str) -> InterviewScript | None:
    """Return the script in the kata's `interview.py`, or None if it is not a built-in kata."""
    return _load(name) if name in built_in_names() else None


def all_interview_scripts() -> list[InterviewScript]:
    """Return the script of every built-in kata, without loading the katas themselves."""
    return [_load(name) for name in built_in_names()]


def _load(name: str) -> InterviewScript:
    script: InterviewScript = import_module(f"graders.catalog.{name}.interview").SCRIPT
    return script
