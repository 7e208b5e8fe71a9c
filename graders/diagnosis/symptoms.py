"""The rule for a finding whose cause is not proved: it gives the observation, and no guess."""

from graders.diagnosis.observations import Observations
from graders.diagnosis.registry import Detection
from graders.record import NO_CAUSE, Finding, LineNote, Status, Verdict

WRONG_ANSWER_ID = "wrong-answer"
NEUTRAL_IDS = {
    Verdict.WRONG: WRONG_ANSWER_ID,
    Verdict.CRASHED: "crash",
    Verdict.TOO_SLOW: "too-slow",
}

# Each of these says what the code was seen to do. Any other id names a cause, and needs proof.
SYMPTOM_IDS = frozenset(
    {
        *("off-by-one", "no-path-value", "end-not-checked", "begin-assumed-listed"),
        *("begin-equals-end", "return-shape", "order-dependent"),
        *("letter-gap", "position-gap", "repeated-letters", "edit-gap", "move-gap"),
        *("no-wraparound", "wildcard-mismatch", "false-neighbour", "self-loop"),
        *("isolated-missing", "no-detour", "stale-cache"),
        *("illegal-step", "missing-paths", "longer-paths", "repeated-paths"),
        *("crash", "dangling-reference", "deep-recursion", "out-of-memory", "runaway"),
    }
)

_ELSEWHERE = "The bug is on this line, or in the code that leads to it."


def as_symptom(observed: Observations, detection: Detection, finding: Finding) -> Finding:
    """Return the finding for an unproved detection, with only the lines where the symptom shows."""
    evidence, run = detection.evidence, detection.evidence.run
    lines = [LineNote(line, label) for line, label in evidence.seen_at if line]
    if not lines and run and run.status is Status.CRASHED:
        crashed_at = run.outcome.last_line_in(observed.submission.program.path)
        lines = [LineNote(crashed_at, "crashes here")] if crashed_at else []
    neutral_id = NEUTRAL_IDS.get(observed.verdict, finding.id)
    return finding._replace(
        id=finding.id if finding.id in SYMPTOM_IDS else neutral_id,
        advice=_ELSEWHERE if lines else NO_CAUSE,
        lines=tuple(lines),
        proved=False,
    )
