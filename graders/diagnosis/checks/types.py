"""The check for a correct answer that is returned in the wrong type."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from graders.catalog.base.answers import SearchAnswer
from graders.catalog.base.kata import Kata
from graders.diagnosis.checks.base import WRONG, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.diagnosis.probes import has_path, return_line
from graders.judging import Run
from graders.repair.kinds import EditKind
from graders.sandbox.messages import OpaqueValue

_PRINTED = "the answer is printed instead of returned"

Conversions = Iterator[tuple[Any, str]]  # what the learner may have meant, and a title for that


@check(
    "return-shape",
    on=WRONG,
    fixed_by=[
        EditKind.CONVERSION,
        EditKind.MISSING_RETURN,
        EditKind.OPERATOR,
        EditKind.FLOW,
        EditKind.METHOD,
    ],
)
def return_shape(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect answers of the wrong type that become correct when they are converted."""
    if kata.signature.changes:  # nothing is returned
        return None
    observed = context.observed
    runs = [run for run in [*observed.failures[:1], *observed.small_runs] if run.outcome.returned]
    if isinstance(kata.answer, SearchAnswer):  # the value for "no path" has its own check
        runs = [run for run in runs if has_path(context, run)]
    malformed = [run for run in runs if not kata.answer.is_well_formed(run.value)]
    if len(malformed) <= len(runs) / 2:
        return None
    sample = malformed[:150]
    convertible = [(run, title) for run in sample if (title := _working_conversion(kata, run))]
    # A debugging line may print the correct number by chance, so printing must explain every run.
    is_printed = any(title == _PRINTED for _, title in convertible)
    if len(convertible) < len(sample) * (1 if is_printed else 0.5):
        return None
    run, title = convertible[0]
    returns = observed.language.type_text((kata.signature.methods or [kata.signature])[-1].returns)
    return Evidence(
        run,
        title,
        "Apart from that, this answer is correct.",
        f"Return a value of type `{returns}`.",
        [return_line(context, run)],
        is_proved=len(convertible) == len(sample),
    )


def _working_conversion(kata: Kata, run: Run) -> str:
    """Return the title of the first conversion that makes the answer correct, or ""."""
    value, expected = kata.answer.unwrap(run.value), kata.answer.unwrap(run.expected)
    for converted, title in _conversions(value, run.outcome.printed, expected):
        answer = converted if value is run.value else [converted]
        if kata.answer.failure_reason(run.solved_input, answer) is None:
            return title
    return ""


def _conversions(value: Any, printed: str, expected: Any) -> Conversions:
    if value is None and printed:
        for line in printed.splitlines()[-1:]:
            for text in (line, line.rpartition(" ")[2]):
                with suppress(ValueError, SyntaxError, TypeError, RecursionError):
                    yield ast.literal_eval(text.strip()), _PRINTED
        if str(expected) in printed:
            yield expected, _PRINTED
    if (listed := _iterators_to_lists(value)) != value:
        yield listed, "an iterator is returned where a list is expected"
        if isinstance(listed, list) and len(listed) == 1:
            yield listed[0], "the answer is yielded instead of returned"
    if isinstance(expected, bool) and value in (0, 1, "true", "false", "True", "False"):
        name = "an integer" if isinstance(value, int) else f"a `{type(value).__name__}`"
        yield value in (1, "true", "True"), f"the answer is {name} instead of a boolean"
    if isinstance(value, (float, str, bool)) and isinstance(expected, int):
        with suppress(ValueError, OverflowError):
            yield int(value), f"the answer is a `{type(value).__name__}` instead of an integer"
    if isinstance(value, str) and isinstance(expected, list):
        yield _words_in(value), "the answer is one string instead of a list"
    if isinstance(value, int) and isinstance(expected, list) and expected:
        lengths = (len(expected), len(expected[0]))
        if value in lengths:
            yield expected, "a length is returned instead of the list itself"
    if isinstance(value, dict) and isinstance(expected, dict):
        yield (
            {key: [item] for key, item in value.items()},
            "keys map to a word, not a list of words",
        )
    if isinstance(value, (list, tuple, set)) and value:
        yield from _list_conversions(list(value), expected)


def _list_conversions(items: list[Any], expected: Any) -> Conversions:
    if isinstance(expected, int):
        ladder = items[0] if isinstance(items[0], (list, tuple)) else items
        if all(isinstance(word, str) for word in ladder):
            for count in (len(ladder), len(ladder) - 1, len(items)):
                yield count, "the words are returned instead of a number"
    for item in items[:2]:
        yield item, "the answer is wrapped in an extra container"
    if all(isinstance(item, str) for item in items):
        yield "".join(items), "the answer is a list of letters instead of a string"
        yield [items], "the answer is a flat list instead of a list of lists"
        yield [_words_in(item) for item in items], "each ladder is one string instead of a list"
    with suppress(TypeError, ValueError):
        yield dict(items), "the answer is a list of pairs instead of a dictionary"


def _words_in(text: str) -> list[str]:
    return "".join(char if char.isalpha() else " " for char in text).split()


def _iterators_to_lists(value: Any) -> Any:
    if isinstance(value, OpaqueValue) and value.items is not None:
        value = value.items
    if isinstance(value, dict):
        return {key: _iterators_to_lists(item) for key, item in value.items()}
    return [_iterators_to_lists(item) for item in value] if isinstance(value, list) else value
