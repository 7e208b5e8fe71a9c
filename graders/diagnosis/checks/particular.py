"""Faults that only one or two katas can have."""

from graders.catalog.base.kata import Kata
from graders.diagnosis.lab import Lab
from graders.diagnosis.probes import is_two_ended
from graders.diagnosis.registry import WRONG, Evidence, check
from graders.diagnosis.slips import Slip
from graders.inputs.adjacency import AdjacencyTables


@check("assumes-two-way", rank=40, on=WRONG, needs=AdjacencyTables, mended_by=[Slip.EXTRA])
def assumes_two_way(lab: Lab, tables: AdjacencyTables) -> Evidence | None:
    """It searches from the goal too, and is right once every step can be taken both ways."""
    if lab.seen.failure is None or not is_two_ended(lab):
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


def _contrast(lab: Lab, kata: Kata, id: str) -> Evidence | None:
    """Runs those of the kata's own contrasts that show this fault."""
    for it in (it for it in kata.contrasts() if it.id == id):
        run, control = lab.prober.run(it.probe), lab.prober.run(it.control)
        shows = run.outcome.returned and it.gives in (None, run.value)
        if control.is_right and not run.is_right and shows:
            return Evidence(run, it.seen)
    return None


@check(
    "start-blocked",
    rank=33,
    on=WRONG,
    explains_all=False,
    mended_by=[Slip.SPECIAL_CASE, Slip.MOVED, Slip.UNTESTED],
    fits_any_edit=True,
)
def start_blocked(lab: Lab, kata: Kata) -> Evidence | None:
    """It moves from a start that is shut as if it were not."""
    return _contrast(lab, kata, "start-blocked")


@check(
    "no-wraparound",
    rank=33,
    on=WRONG,
    mended_by=[Slip.WRAPAROUND, Slip.NUMBER, Slip.OFFSET],
    fits_any_edit=True,
)
def no_wraparound(lab: Lab, kata: Kata) -> Evidence | None:
    """Turns between other digits are found, but not one between 9 and 0."""
    return _contrast(lab, kata, "no-wraparound")


@check(
    "bad-bounds",
    rank=33,
    on=WRONG,
    mended_by=[Slip.BOUND, Slip.UNTESTED, Slip.SPECIAL_CASE],
    fits_any_edit=True,
)
def wraps_between_rows(lab: Lab, kata: Kata) -> Evidence | None:
    """A step along a flattened grid passes from one row to the next."""
    return _contrast(lab, kata, "bad-bounds")
