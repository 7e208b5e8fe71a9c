"""Asks a problem file which inputs are valid, and which answers are right. Answers are remembered.

Every method raises ProblemError if the file's own code has a bug.
"""

import ast
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from graders.catalog.base.cases import KnownInput
from graders.catalog.base.values import first_difference
from graders.errors import ProblemError
from graders.inputs.base import Args
from graders.judging import short_literal
from graders.problems.definition import Definition
from graders.problems.hooks import GENERATE, IS_CORRECT, IS_VALID
from graders.problems.runner import ProblemRunner
from graders.problems.values import WrongType, conform, conform_arguments, fits, scalars_in
from graders.sandbox.calibration import MachineSpeed
from graders.sandbox.messages import MAX_DEPTH, Ending, Limits, OpaqueValue, Outcome
from graders.text import call_text, clip

SMALL_DEPTH = 40_000  # of recursion: a memoized solution may go far deeper than the reference
# In the baseline machine's seconds.
PATIENT_SECONDS = 2.0  # for a call that has to return
_QUICK_SECONDS = 0.25  # for the reference on a heavy input, such as one that is being shrunk
_LARGE_SECONDS = 0.5  # for the reference on a large test. Mostly, `_LARGE_STEPS` is reached first
_LIGHT_SECONDS = 0.05  # a tenth of a small test's limit. Only work in built-ins gets this far

_LIGHT_STEPS = 25_000  # lines that the reference may run in a small test. They take about 1 ms
_LIGHT_VALUES = 2_000  # in its answer
_LARGE_STEPS = 2_000_000  # lines that it may run in a large test. They take 0.1 to 0.2 s
_LARGE_VALUES = 1_000_000
# For a batch of small inputs. It is in order of size, so a brute force loses only the largest.
_BATCH_STEPS = 200_000
_CHUNK = 8  # inputs that are sent at once
# What `random` says when asked for more distinct values, or a wider range, than there are.
_UNSUITED_SIZE = ("larger than population", "empty range", "empty sequence")
# What a correct `is_correct` may raise when it is given a wrong answer.
_CAUSED_BY_AN_ANSWER = frozenset(
    {"AssertionError", "IndexError", "KeyError", "StopIteration", "ValueError", "ZeroDivisionError"}
)


class TimedInput(NamedTuple):
    known: KnownInput
    seconds: float  # the reference's, on the baseline machine


class Oracle:
    def __init__(self, definition: Definition) -> None:
        self.definition = definition
        self._runner = ProblemRunner(definition)
        self._path = definition.source.path
        self._validity: dict[str, bool] = {}
        self._answers: dict[str, Any] = {}
        self._is_light: dict[str, bool] = {}
        self._verdicts: dict[str, str | None] = {}

    def validity(self, inputs: Sequence[Args], *, are_large: bool = False) -> list[bool]:
        """Return whether `is_valid` accepts each input. It need not cope with large ones."""
        keys = [repr(args) for args in inputs]
        if new := {key: args for key, args in zip(keys, inputs) if key not in self._validity}:
            [outcome] = self._runner.run([(IS_VALID, [*new.values()])], self._patient)
            if are_large and _is_too_much(outcome):
                return [self._validity.get(key, False) for key in keys]
            if not outcome.returned:
                function = self.definition.hooks[IS_VALID]
                raise self._runner.failure(outcome, function, "while it checked an input", "")
            self._validity.update(zip(new, outcome.value))
        return [self._validity[key] for key in keys]

    def valid(self, inputs: Iterable[Args]) -> list[Args]:
        """Return the valid inputs, without repeats."""
        distinct = list({repr(args): args for args in inputs}.values())
        return [args for args, is_valid in zip(distinct, self.validity(distinct)) if is_valid]

    def require_valid_examples(self) -> None:
        examples, function = self.definition.examples, self.definition.hooks[IS_VALID]
        for args, line in zip(examples, self.definition.example_lines):
            if self.valid([args]):
                continue
            [outcome] = self._runner.run([("explain_invalid", args)], self._patient)
            if not outcome.returned:
                raise self._runner.failure(outcome, function, f"on the example on line {line}", "")
            if not _returns_a_value(function):
                advice = "Put `return` before the constraints."
                raise ProblemError(
                    self._path, function.lineno, "`is_valid` returns nothing", advice
                )
            advice = f"It returned {short_literal(outcome.value)} for {self.call(args)}. "
            advice += f"Change the example, or `is_valid` on line {function.lineno}."
            raise ProblemError(self._path, line, "`is_valid` rejects this example", advice)

    def require_repeatable(self, solved: Iterable[KnownInput]) -> None:
        """Raise ProblemError if a fresh start changes an answer, as when a memo is shared."""
        reference = self.definition.reference
        for known in solved:
            [outcome] = self._runner.run([("solve", known.args)], self._patient, reload=True)
            again = self._answer_in(outcome, known.args)
            if self.failure_reason(known, again) is not None:
                title = f"`{reference.name}` gives different answers to the same input"
                advice = f"{self.call(known.args)} gave {short_literal(known.expected)}, and then "
                advice += f"{short_literal(again)}. Keep nothing, such as a memo, between calls."
                raise ProblemError(self._path, reference.lineno, title, advice)

    def light(self, inputs: Sequence[Args]) -> list[KnownInput]:
        """Return those of these valid inputs that the reference answers with little work.

        Work is counted and not timed, so that every run chooses the same inputs.
        """
        new = [args for args in inputs if repr(args) not in self._is_light]
        # Counting lines makes a call about four times slower.
        seconds = 4 * self._speed.generous_limit(_LIGHT_SECONDS)
        limits = Limits(seconds, depth=SMALL_DEPTH, max_values=_LIGHT_VALUES)
        spent = 0
        while new and spent < _BATCH_STEPS:
            chunk, new = new[:_CHUNK], new[_CHUNK:]
            for args, outcome in self._solve(chunk, limits, _LIGHT_STEPS + self._fixed_steps):
                self._is_light[repr(args)] = outcome is not None
                steps = outcome.observed.steps - self._fixed_steps if outcome else _LIGHT_STEPS
                spent += max(steps, 0)
        return self._checked([args for args in inputs if self._is_light.get(repr(args))])

    def is_heavy(self, args: Args) -> bool:
        """Return whether a valid input is too much work for a small test."""
        return not self.light([args])

    def was_too_heavy(self, args: Args) -> bool:
        """Like `is_heavy`, but False for an input that has not been tried."""
        return self._is_light.get(repr(args)) is False

    def timed(self, args: Args, seconds: float = _QUICK_SECONDS) -> TimedInput | None:
        """Return a valid input's answer, or None if the reference cannot give it in this time."""
        limits = self._patient._replace(seconds=seconds * self._speed.slowness)
        [(_, outcome)] = self._solve([args], limits._replace(max_values=_LARGE_VALUES))
        if outcome is None:
            return None
        return TimedInput(self._checked([args])[0], outcome.seconds / self._speed.slowness)

    def large(self, args: Args) -> TimedInput | None:
        """Like `timed`, but None also if the input is too much work for a large test.

        As in `light`, the work is counted, so that every run reaches the same sizes.
        """
        if timed := self.timed(args, _LARGE_SECONDS):
            [(_, counted)] = self._solve([args], self._patient, _LARGE_STEPS)
            return timed if counted else None
        return None

    def expected(self, args: Args) -> Any:
        """Return the answer to an input that must have one, such as an example."""
        if repr(args) not in self._answers:
            if args in self.definition.examples:
                self.require_valid_examples()
            [outcome] = self._runner.run([("solve", args)], self._patient)
            self._answers[repr(args)] = self._answer_in(outcome, args)
            self._checked([args])
        return self._answers[repr(args)]

    def generated(self, draws: Sequence[tuple[int, int]], *, is_large: bool = False) -> list[Args]:
        """Return an input for each (seed, size), leaving out sizes that are too much to make."""
        function, inputs = self.definition.hooks[GENERATE], []
        outcomes = self._runner.run([(GENERATE, *draw) for draw in draws], self._patient)
        for (_, size), outcome in zip(draws, outcomes):
            is_unsuited = any(text in outcome.detail for text in _UNSUITED_SIZE)
            if is_unsuited or (is_large and _is_too_much(outcome)):
                last_skipped = outcome
                continue
            if not outcome.returned:
                raise self._runner.failure(outcome, function, f"with size = {size:,}", "")
            try:
                inputs.append(conform_arguments(outcome.value, self.definition.signature))
            except WrongType as error:
                title = f"`generate` returned the wrong type: {error}"
                advice = "Return a tuple of arguments, like one of the examples."
                raise ProblemError(self._path, function.lineno, title, advice) from None
        if draws and not (inputs or is_large):
            raise self._runner.failure(last_skipped, function, "with every small size", "")
        return inputs

    def failure_reason(self, known: KnownInput, actual: Any) -> str | None:
        """Return None if a well-typed answer is right, else why not ("" if it just differs)."""
        difference = first_difference(self.definition.signature.answer_type, known.expected, actual)
        if difference is None or IS_CORRECT not in self.definition.hooks:
            return difference
        if (key := repr((known.args, actual))) not in self._verdicts:
            [outcome] = self._runner.run([(IS_CORRECT, *known, actual)], self._patient)
            self._verdicts[key] = self._verdict(known, actual, outcome)
        return self._verdicts[key]

    def fits_every_language(self, known: KnownInput) -> bool:
        signature = self.definition.signature
        kinds = [*signature.parameters.values(), signature.answer_type]
        return all(map(fits, [*known.args, known.expected], kinds))

    def call(self, args: Args) -> str:
        return clip(call_text(self.definition.signature.name, args), 120)

    @cached_property
    def _speed(self) -> MachineSpeed:
        return MachineSpeed()

    @cached_property
    def _patient(self) -> Limits:
        seconds = self._speed.generous_limit(PATIENT_SECONDS)
        return Limits(seconds, depth=MAX_DEPTH, max_values=3 * _LARGE_VALUES, is_large=True)

    @cached_property
    def _fixed_steps(self) -> int:
        """An allowance for a reference that has a fixed cost on every input, such as a sieve."""
        jobs = [("solve", min(self.definition.examples, key=lambda args: len(repr(args))))]
        [outcome] = self._runner.run(jobs, self._patient, 5 * _LIGHT_STEPS)
        return int(outcome.observed.steps) if outcome.returned else 0

    def _solve(
        self, inputs: Sequence[Args], limits: Limits, max_steps: int | None = None
    ) -> Iterator[tuple[Args, Outcome | None]]:
        """Record each answer. The outcome is None if the input is beyond the limits."""
        outcomes = self._runner.run([("solve", args) for args in inputs], limits, max_steps)
        for args, outcome in zip(inputs, outcomes):
            if _is_too_much(outcome):
                yield args, None
            else:
                self._answers[repr(args)] = self._answer_in(outcome, args)
                yield args, outcome

    def _answer_in(self, outcome: Outcome, args: Args) -> Any:
        """Return the reference's answer, if it gave one of the declared type."""
        reference, call = self.definition.reference, self.call(args)
        advice = "Fix it or, if that input should never occur, make `is_valid` reject it."
        if not outcome.returned:
            raise self._runner.failure(outcome, reference, f"on {call}", advice)
        try:
            return conform(outcome.value, self.definition.signature.answer_type)
        except WrongType as error:
            title = f"`{reference.name}` gave an answer of the wrong type: {error}"
            if outcome.value is None and not _returns_a_value(reference):
                advice = "Add a `return`. What the function prints is ignored."
            advice = f"This happened on {call}. {advice}"
            raise ProblemError(self._path, reference.lineno, title, advice) from None

    def _checked(self, inputs: Sequence[Args]) -> list[KnownInput]:
        """Return solved inputs with their answers, once `is_correct` has accepted those."""
        solved = [KnownInput(args, self._answers[repr(args)]) for args in inputs]
        if not (function := self.definition.hooks.get(IS_CORRECT)):
            return solved
        new = [known for known in solved if repr(tuple(known)) not in self._verdicts]
        jobs = [(IS_CORRECT, *known, known.expected) for known in new]
        for known, outcome in zip(new, self._runner.run(jobs, self._patient)):
            answer = f"{short_literal(known.expected)}, the answer to {self.call(known.args)}"
            if not outcome.returned:
                raise self._runner.failure(outcome, function, f"on {answer}", "")
            if not outcome.value:
                title = "`is_correct` rejects the reference's own answer"
                advice = f"It must accept {answer}. Its first parameter is the tuple of arguments, "
                advice += f"{short_literal(known.args)}. Check it, the reference and `is_valid`."
                raise ProblemError(self._path, function.lineno, title, advice)
            self._verdicts[repr(tuple(known))] = None
        return solved

    def _verdict(self, known: KnownInput, actual: Any, outcome: Outcome) -> str | None:
        """Read `is_correct`'s outcome. A wrong answer may well make it index out of range."""
        if outcome.returned:
            reason = "Several answers can be right, but `is_correct` rejects this one."
            return None if outcome.value else reason
        if outcome.error in _CAUSED_BY_AN_ANSWER or "'NoneType'" in outcome.detail:
            where = f"line {self._runner.line_of(outcome)} of problems/{self._path.name}"
            return f"`is_correct` cannot accept this answer: it raised {outcome.error} on {where}."
        when = f"on the answer {short_literal(actual)} to {self.call(known.args)}"
        raise self._runner.failure(outcome, self.definition.hooks[IS_CORRECT], when, "")


def _returns_a_value(function: ast.FunctionDef) -> bool:
    return any(isinstance(node, ast.Return) and node.value for node in ast.walk(function))


def _is_too_much(outcome: Outcome) -> bool:
    """Return whether a call ran out of time, memory or stack, or its answer is too large."""
    if not outcome.returned:
        was_busy = outcome.ending is not Ending.IDLE
        return outcome.has_overflowed or (outcome.exceeded_limit and was_busy)
    opaque = (value for value in scalars_in(outcome.value) if isinstance(value, OpaqueValue))
    return any(
        word in value.kind for value in opaque for word in ("huge", "larger", "cannot be read")
    )
