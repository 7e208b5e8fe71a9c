"""Faults that only one language has. Most are proved by their edits, and so need no check."""

from graders.catalog.base.kata import Kata
from graders.diagnosis.lab import Lab
from graders.diagnosis.registry import WRONG, Evidence, check
from graders.diagnosis.slips import Slip


@check("dangling-reference", rank=6, on=WRONG, mended_by=[Slip.DANGLING], languages=["cpp"])
def dangling_reference(lab: Lab, kata: Kata) -> Evidence | None:
    """The sanitizer sees a read of memory that was given back."""
    for run in lab.seen.failures:
        if "use-after" in run.outcome.detail and (line := lab.prober.last_line(run)):
            seen = f"Line {line} uses something that has been destroyed or moved."
            return Evidence(run, f"{seen} The reference to it may come from an earlier line.")
    return None
