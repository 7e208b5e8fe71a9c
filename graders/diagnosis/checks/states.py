"""Faults of the searches that have no word list."""

from graders.catalog.bfs_body import BfsBody
from graders.catalog.open_lock import OpenLock
from graders.diagnosis.lab import Lab
from graders.diagnosis.probes import is_two_ended
from graders.diagnosis.registry import WRONG, Evidence, check
from graders.diagnosis.slips import Slip
from graders.graphs.lock import START, fence


@check("assumes-two-way", rank=40, on=WRONG, kind=BfsBody, mended_by=[Slip.EXTRA])
def assumes_two_way(lab: Lab, kata: BfsBody) -> Evidence | None:
    """It searches from the goal too, and is right once every step can be taken both ways."""
    if lab.seen.failure is None or not is_two_ended(lab, kata):
        return None
    start, goal, table = lab.seen.failure.args
    both_ways = {a: [b for b in table if b in table[a] or a in table[b]] for a in table}
    if not lab.prober.run((start, goal, both_ways)).is_right:
        return None
    return Evidence(
        lab.seen.failure,
        "It is right once every step also leads back, but `neighbors` "
        "tells only where a state leads, not what leads to it.",
        "Search forward from the start alone.",
        is_proved=True,
    )


@check(
    "start-blocked",
    rank=40,
    on=WRONG,
    kind=OpenLock,
    explains_all=False,
    mended_by=[Slip.SPECIAL_CASE, Slip.MOVED, Slip.UNTESTED],
    fits_any_edit=True,
)
def start_blocked(lab: Lab, kata: OpenLock) -> Evidence | None:
    """It turns a lock that is jammed from the start as if it were not."""
    shown = [run.args[1] for run in lab.seen.failures[:1] if run.args[0] == [START]]
    target = next(iter(shown), "0001")
    run, control = lab.prober.run(([START], target)), lab.prober.run((["5555"], target))
    if not control.is_right or run.value != control.value:
        return None
    return Evidence(run, "The lock shows a dead end before the first turn, so it never moves.")


@check(
    "no-wraparound",
    rank=41,
    on=WRONG,
    kind=OpenLock,
    mended_by=[Slip.WRAPAROUND, Slip.NUMBER, Slip.OFFSET],
    fits_any_edit=True,
)
def no_wraparound(lab: Lab, kata: OpenLock) -> Evidence | None:
    """Turns between other digits are found, but not one between 9 and 0."""

    def along(*codes: str) -> tuple[list[str], str]:
        return fence(codes), codes[-1]

    if not lab.prober.run(along(START, "0001", "0011", "0111", "0110")).is_right:
        return None
    down, up = along(START, "0009"), along(START, "0009", "0019", "0119", "0110")
    for run, turn in (
        (lab.prober.run(down), "down from 0 to 9"),
        (lab.prober.run(up), "up from 9 to 0"),
    ):
        if not run.is_right and run.outcome.returned:
            return Evidence(
                None,
                f"On another input, with a wall of dead ends around the way to {run.args[1]}, "
                f"it returned {run.value!r}, not {run.expected}. Other turns are found, but not "
                f"{turn}.",
            )
    return None
