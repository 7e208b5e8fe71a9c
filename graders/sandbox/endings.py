"""How a call failed to return, in words."""

from graders.sandbox.messages import Ending, Outcome


def ending_text(outcome: Outcome) -> str:
    """How a call failed to return, as a verb phrase."""
    if outcome.ending is Ending.RAISED:
        verb = "raised" if outcome.error.isidentifier() else "ran into"
        detail = f": {outcome.detail.rstrip('.')}" if outcome.detail else ""
        return f"{verb} {outcome.error}{detail}"
    return {
        Ending.DIED: f"ended the process, with {outcome.detail}",
        Ending.OUT_OF_TIME: "ran for too long, and was stopped",
        Ending.OUT_OF_MEMORY: "used up the memory limit",
        Ending.OVER_BUDGET: f"used up its budget of {outcome.detail or 'steps'}",
        Ending.IDLE: "sat waiting instead of computing, and was stopped",
    }[outcome.ending]
