"""Replays a file's search on one input, for `kata trace`."""

from pathlib import Path

from graders.catalog.base.kata import Kata
from graders.catalog.typed.reading import parse_input
from graders.diagnosis.context import CheckContext
from graders.diagnosis.observations import Observations
from graders.diagnosis.replay import replay_search
from graders.errors import KataError
from graders.grading.cases import CaseRunner
from graders.grading.grader import grade
from graders.languages.base import LoadRefused
from graders.languages.registry import prepare
from graders.record import Finding, Replay
from graders.sandbox.calibration import MachineSpeed


def trace(path: Path, kata: Kata | None, typed: str | None, seed: int) -> Replay:
    """Replay the search on the typed input, or else on the failing input or an example."""
    try:
        submission = prepare(path, kata)
    except LoadRefused as refusal:
        raise _cannot_trace(refusal.finding) from None
    kata = submission.kata
    if kata.problem_file:
        raise KataError(
            f"`kata trace` follows a kata's graph, and your own problem {kata.name} has none.",
            f"`kata run {kata.name} --debug` lets you step through your code.",
        )
    if submission.is_stub:
        raise KataError(f"{path} has no solution yet.", "Write one, then trace it.")
    if typed is None:
        result = grade(path, kata, seed=seed, replay=True, repair=False)
        if result.replay:
            return result.replay

    args = kata.first_example if typed is None else parse_input(kata, typed)
    submission.make_ready(lambda _: None)
    speed = MachineSpeed()
    with submission.sandbox(speed) as sandbox:
        loaded = sandbox.load()
        if loaded.fatal is not None:
            raise _cannot_trace(submission.fatal_finding(loaded))
        with CaseRunner(submission, sandbox, seed, speed) as runner:
            return replay_search(CheckContext.of(Observations(submission), runner.prober()), args)


def _cannot_trace(finding: Finding) -> KataError:
    return KataError(finding.message, finding.advice)
