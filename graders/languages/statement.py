"""Formats a kata's statement, with its examples written in one language."""

import re
from functools import partial
from textwrap import fill

from graders.catalog.base.kata import Example, Kata
from graders.languages.base import Language

_NONE = re.compile(r'(?<!")\bNone\b(?!\s+of\b)')  # the value, and not a string or "None of them"


def describe(kata: Kata, language: Language, width: int = 76, *, may_run: bool = False) -> str:
    """Return the statement, constraints and examples as plain text, wrapped to this width.

    Only its reference knows an own problem's answers, so those are left out unless `may_run`.
    """
    has_answers = may_run or not kata.problem_file
    wrap = partial(fill, width=width, break_on_hyphens=False)
    paragraphs = [wrap(" ".join(text.split())) for text in kata.statement.text.split("\n\n")]
    constraints = [
        wrap(f"  - {rule}", subsequent_indent="    ") for rule in kata.statement.constraints
    ]
    examples = []
    for example in kata.statement.examples:
        call = language.example_call(kata.signature, example.args).splitlines()
        lines = example_lines(kata, language, example) if has_answers else call
        examples.append("\n".join(wrap(f"  {line}", subsequent_indent="      ") for line in lines))
    if not has_answers:
        examples = ["\n".join([*examples, f"  (`kata show {kata.name}` gives their answers.)"])]
    sections = ["\n".join(["Constraints:", *constraints]), "Examples:\n" + "\n\n".join(examples)]
    text = "\n\n".join(paragraphs + sections)
    return _NONE.sub(language.literal(None), text)


def example_lines(kata: Kata, language: Language, example: Example) -> list[str]:
    """Return an example's call, its answer and its explanation."""
    call = language.example_call(kata.signature, example.args).splitlines()
    answer = kata.answer.for_display(kata.solved_input(example.args).expected)
    return [*call, *filter(None, [f"-> {language.literal(answer)}", example.explanation])]
