"""Runs a file on given inputs and checks the answers, with no diagnosis. For `kata run`."""

import threading
import traceback
from bdb import BdbQuit
from collections.abc import Callable, Sequence
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from graders.catalog.base.cases import KnownInput
from graders.catalog.base.kata import Kata
from graders.diagnosis.observations import Observations
from graders.errors import KataError
from graders.grading.counterexample import describe_run
from graders.grading.limits import CaseLimits
from graders.inputs.base import Args
from graders.judging import judge
from graders.languages.base import LoadRefused, Submission
from graders.languages.names import DEFAULT, language_id
from graders.languages.python import in_process
from graders.languages.python.watchdog import Stop
from graders.languages.registry import prepare
from graders.record import Counterexample, Finding
from graders.sandbox.calibration import MachineSpeed
from graders.sandbox.messages import Ending, Limits, Outcome, StackFrame

_MAX_SMALL_INPUT = 2_000  # characters
_LARGE_SECONDS = 5.0


class InputOrigin(str, Enum):
    EXAMPLE = "example"
    OWN = "own"
    COUNTEREXAMPLE = "counterexample"


class RunInput(NamedTuple):
    origin: InputOrigin
    args: Args


class InputResult(NamedTuple):
    origin: InputOrigin
    is_right: bool
    call: Counterexample  # the call and its result, whether right or wrong


class RunResult(NamedTuple):
    """The results of all the inputs, or the reason why none could be run."""

    runs: Sequence[InputResult] = ()
    load_error: Finding | None = None
    notes: Sequence[Finding] = ()
    is_stub: bool = False
    source: str = ""

    @property
    def is_right(self) -> bool:
        return self.load_error is None and all(run.is_right for run in self.runs)


def examples_of(kata: Kata) -> list[RunInput]:
    return [RunInput(InputOrigin.EXAMPLE, example.args) for example in kata.statement.examples]


def fits_language(path: Path, kata: Kata, given: RunInput) -> bool:
    """Return whether the file's language can hold the integers of this input and its answer."""
    if kata.problem_file is None or language_id(path) == DEFAULT:
        return True
    expected = kata.solved_input(given.args).expected
    return kata.problem_file.fits_every_language(KnownInput(given.args, expected))


def try_inputs(
    path: Path,
    kata: Kata,
    inputs: Sequence[RunInput],
    cancel: threading.Event | None = None,
    announce: Callable[[str], None] = lambda _: None,
) -> RunResult:
    """Run each input in the sandbox, loading the file again for each."""
    try:
        submission = prepare(path, kata)
    except LoadRefused as refusal:
        return RunResult(load_error=refusal.finding, source=refusal.text)
    submission.make_ready(announce)
    speed, runs, scale = MachineSpeed(), [], 1.0
    with submission.sandbox(speed, (cancel or threading.Event()).is_set) as sandbox:
        loaded = sandbox.load()
        if loaded.fatal is not None:
            return RunResult(load_error=submission.fatal_finding(loaded), source=submission.text)
        for given in inputs:
            limits = _limits(CaseLimits(kata, speed), given.args)
            limits = limits._replace(seconds=limits.seconds * scale)
            [outcome] = sandbox.run([given.args], limits, reload=True)
            if outcome.was_slow_to_stop:  # wait in full for an endless loop only once
                scale = 0.25
            runs.append(_judge_input(submission, given, outcome))
    notes = list(submission.loading_notes(loaded))
    return RunResult(runs, None, notes, submission.is_stub, submission.text)


def debug_inputs(path: Path, kata: Kata, inputs: Sequence[RunInput]) -> RunResult:
    """Run each input in this process with no limits, so that `breakpoint()` works."""
    try:
        submission = prepare(path, kata)
    except LoadRefused as refusal:
        return RunResult(load_error=refusal.finding, source=refusal.text)
    if submission.language.id != DEFAULT:
        raise KataError(
            f"--debug works only for Python, and this file is {submission.language.name}.",
            "Run without --debug to see what your code prints, or use your own debugger.",
        )
    runs = []
    for given in inputs:
        try:
            value = in_process.call(in_process.load(submission.program), kata, given.args)
            outcome = Outcome(Ending.RETURNED, value=value)
        except BdbQuit:
            break
        except Stop as stop:
            outcome = Outcome(stop.ending, detail=stop.detail)
        except (Exception, SystemExit) as error:
            outcome = _raised(error, submission.program.path)
        runs.append(_judge_input(submission, given, outcome))
    return RunResult(runs, is_stub=submission.is_stub, source=submission.text)


def _limits(case_limits: CaseLimits, args: Args) -> Limits:
    # In a learner's own problem, even a short input can have a huge or slow answer.
    if len(repr(args)) < _MAX_SMALL_INPUT and not case_limits.kata.problem_file:
        small = case_limits.small()
        return small._replace(seconds=small.seconds * 2)
    return case_limits.large(case_limits.speed.limit(_LARGE_SECONDS))


def _judge_input(submission: Submission, given: RunInput, outcome: Outcome) -> InputResult:
    kata = submission.kata
    run = judge(kata, kata.solved_input(given.args), outcome)
    return InputResult(given.origin, run.is_right, describe_run(Observations(submission), run))


def _raised(error: BaseException, path: str) -> Outcome:
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename == path]
    stack = tuple(StackFrame(path, frame.lineno or 1, frame.name, 1) for frame in own[-3:])
    return Outcome(Ending.RAISED, error=type(error).__name__, detail=str(error)[:300], stack=stack)
