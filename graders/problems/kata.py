"""Makes a `Kata` from a problem's definition. Its code runs only when a part of it is used."""

import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from graders.catalog.base.answers import AnswerType
from graders.catalog.base.cases import KnownInput, SolvedInput
from graders.catalog.base.hints import HintList
from graders.catalog.base.kata import (
    Example,
    Family,
    Kata,
    ProblemFile,
    ProblemStatement,
    ResourceLimits,
)
from graders.catalog.base.signature import INT
from graders.errors import ProblemError
from graders.inputs.base import Args, GraphOf, InputType
from graders.inputs.limits import Violations
from graders.problems.definition import Definition
from graders.problems.hooks import IS_VALID
from graders.problems.oracle import SMALL_DEPTH, Oracle
from graders.problems.shrinking import simpler_inputs
from graders.problems.suite import Suite
from graders.problems.values import WrongType, conform, conform_arguments, weight

_AFTER_EVERY_KATA = 10_000  # as a place in the curriculum
# In characters of input. They keep a step of shrinking short, even on the largest test.
_CHECKED_AT_ONCE = 2_000
_PROPOSED_IN_ALL = 3_000_000
_MAX_PROPOSALS = 2_000

_HINTS = HintList(
    nudges={
        "Solve the first example by hand, and write down each step. Then describe the brute force, "
        "and its running time.": None,
        "Which work does the brute force repeat? Storing it, sorting first, or keeping two "
        "pointers often removes it.": None,
    },
    outline={
        "Say in one sentence what each variable or table entry means.": None,
        "Give it its value for the smallest input.": None,
        "Keep that sentence true at every step.": None,
        "Check the smallest input, duplicates, and the first and the last position.": None,
    },
)


def own_kata(name: str, definition: Definition) -> Kata:
    oracle = Oracle(definition)
    suite = Suite(name, oracle)
    examples = [Example(args, "") for args in definition.examples]
    return Kata(
        name,
        definition.title,
        Family.OWN,
        order=_AFTER_EVERY_KATA,
        target_minutes=definition.minutes,
        statement=ProblemStatement(definition.statement, definition.constraints, examples),
        hints=_HINTS,
        signature=definition.signature,
        inputs=TypedInputs(oracle),
        answer=ReferenceAnswer(oracle),
        cases=suite.cases,
        scaling_inputs=suite.scaling_inputs,
        resource_limits=ResourceLimits(small_depth=SMALL_DEPTH, fits_quadratic_work=True),
        problem_file=ProblemFile(
            definition.source.path,
            definition.version,
            definition.solution,
            suite.large_tests_text,
            oracle.fits_every_language,
        ),
    )


class TypedInputs(InputType):
    """Any arguments of the declared types that `is_valid` accepts."""

    noun = "value"

    def __init__(self, oracle: Oracle) -> None:
        self._oracle, self._definition = oracle, oracle.definition
        self._kinds = list(self._definition.signature.parameters.values())
        shortest = min(self._definition.examples, key=weight)
        self.example = " ".join(json.dumps(value, separators=(",", ":")) for value in shortest)

    def violations(self, args: Args) -> Violations:
        try:
            conform_arguments(args, self._definition.signature)
        except WrongType as error:  # such as an input that failed before the signature changed
            yield f"It has the wrong type: {error}."
            return
        if not self._oracle.valid([args]):
            self._oracle.require_valid_examples()  # or else the problem file has the bug
            line, path = self._definition.hooks[IS_VALID].lineno, self._definition.source.path
            yield f"`is_valid`, on line {line} of problems/{path.name}, rejects it."

    def weight(self, args: Args) -> int:
        return weight(args)

    def shrink_candidates(self, args: Args, graph_of: GraphOf) -> Iterator[Args]:
        """Yield only valid inputs that the reference answers, and that any language can hold."""
        oracle, characters, heaviest = self._oracle, len(repr(args)), weight(args)
        proposals = islice(
            simpler_inputs(args, self._kinds), min(_MAX_PROPOSALS, _PROPOSED_IN_ALL // characters)
        )
        simpler = (new for new in proposals if weight(new) <= heaviest and new != args)
        with suppress(ProblemError):  # the verdict stands on inputs where the file works
            is_light = characters < _CHECKED_AT_ONCE and not oracle.is_heavy(args)
            must_fit = oracle.fits_every_language(KnownInput(args, oracle.expected(args)))
            while batch := list(islice(simpler, 1 + _CHECKED_AT_ONCE // characters)):
                valid = oracle.valid(batch)
                timed = filter(None, map(oracle.timed, valid))
                for known in (
                    oracle.light(valid) if is_light else (result.known for result in timed)
                ):
                    if not must_fit or oracle.fits_every_language(known):
                        yield known.args


class ReferenceAnswer(AnswerType):
    """Whatever the learner's trusted solution returns, or whatever `is_correct` accepts."""

    no_path_case = "there is no answer"

    def __init__(self, oracle: Oracle) -> None:
        self._oracle = oracle
        self._kind = oracle.definition.signature.answer_type
        self.no_path = -1 if self._kind == INT else None  # only for edits to try

    def solve(self, test: SolvedInput) -> Any:
        return self._oracle.expected(test.args)

    def failure_reason(self, test: SolvedInput, actual: Any) -> str | None:
        known = KnownInput(test.args, test.expected)
        if type(actual) is type(known.expected) and repr(actual) == repr(known.expected):
            return None  # the usual case, which is far quicker to see than to conform
        try:
            return self._oracle.failure_reason(known, conform(actual, self._kind))
        except WrongType as error:
            return f"The answer has the wrong type: {error}."

    def is_well_formed(self, actual: Any) -> bool:
        try:
            conform(actual, self._kind)
        except WrongType:
            return False
        return True
