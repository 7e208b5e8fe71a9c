"""Checks for the kata that suggests the nearest known word for a misspelled one."""

from graders.diagnosis.checks.base import WRONG, Evidence, check
from graders.diagnosis.checks.neighbors import EDITED, EDITS, WRONG_INDEX, edit_gap_evidence
from graders.diagnosis.context import CheckContext
from graders.inputs.words.misspellings import Misspellings, speller_calls
from graders.repair.kinds import EditKind
from graders.text import plural


@check(
    "false-neighbour",
    on=WRONG,
    needs=Misspellings,
    fixed_by=[
        EditKind.NUMBER,
        EditKind.OFFSET,
        EditKind.COMPARISON,
        EditKind.MISSING_CHECK,
        EditKind.OPERATOR,
        EditKind.EXTRA,
    ],
)
def suggestion_too_far(context: CheckContext, inputs: Misspellings) -> Evidence | None:
    """Detect a speller that counts swapping two letters as one edit, or allows over two edits."""
    swap, control = (
        context.prober.run(speller_calls({far: 9, "abcd": 1}, "abc")) for far in ("bac", "xyc")
    )
    if swap.value == ["bac"] and control.is_right:
        message = "In this problem a swap is two edits, so 'abcd' is closer to 'abc' than 'bac' is."
        return Evidence(swap, "swapping two letters is ranked like a single edit", message)
    run = context.observed.failure
    if not run or run.expected != [None]:
        return None
    suggested = context.observed.kata.answer.unwrap(run.value)
    if not isinstance(suggested, str) or suggested not in run.args[0][1]:
        return None
    return Evidence(run, f"{suggested!r} is suggested, but it is more than two edits away")


@check("edit-gap", on=WRONG, needs=Misspellings, fixed_by=[*WRONG_INDEX, EditKind.VARIABLE])
def suggestion_edit_gap(context: CheckContext, inputs: Misspellings) -> Evidence | None:
    """Detect a speller that misses some insertion, deletion or replacement, or a second edit."""
    run = context.prober.run
    runs = {kind: run(speller_calls({word: 1, "xyc": 9}, EDITED)) for kind, word in EDITS.items()}
    if not all(single.is_right for single in runs.values()):
        return edit_gap_evidence(runs)
    if (double := run(speller_calls({"xyc": 1}, EDITED))).is_right:
        return None
    return Evidence(double, "a word two edits away is not found", "Words one edit away are found.")


@check(
    "tie-break",
    on=WRONG,
    needs=Misspellings,
    fixed_by=[
        EditKind.METHOD,
        EditKind.OPERATOR,
        EditKind.ORDER,
        EditKind.COMPARISON,
        EditKind.REVERSAL,
    ],
    fits_any_edit=True,
)
def tie_break(context: CheckContext, inputs: Misspellings) -> Evidence | None:
    """Detect a speller that does not rank words by distance, then frequency, then alphabet."""
    for run in context.observed.failures[:3]:
        frequencies = run.args[0][1]
        for given, (distance, best) in zip(run.value or (), inputs.candidates(run.args)):
            if not best or given == best[0] or not isinstance(given, str):
                continue
            if given in best:
                reason = f"but {best[0]!r} is more frequent"
                if frequencies[given] == frequencies[best[0]]:
                    reason = "and they are equally frequent, so alphabetical order decides"
                message = f"Both are {plural(distance, 'edit')} away, {reason}."
            elif given in frequencies and frequencies[given] > frequencies[best[0]]:
                message = f"{given!r} is more frequent, but {best[0]!r} is fewer edits away."
            else:
                continue
            return Evidence(run, f"{given!r} is suggested, but {best[0]!r} ranks higher", message)
    return None
