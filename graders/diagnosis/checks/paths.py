"""Faults of the katas that list or count ladders."""

from collections import Counter
from collections.abc import Iterator

from graders.catalog.base.ladders import Ladder, PathKata, break_in
from graders.catalog.base.searching import LadderKata
from graders.diagnosis.lab import Lab
from graders.diagnosis.lines import return_line
from graders.diagnosis.probes import (
    gets_chains_right,
)
from graders.diagnosis.registry import WRONG, Evidence, check
from graders.diagnosis.wording import tell
from graders.graphs import sketches
from graders.graphs.search import Search
from graders.judging import Run
from graders.text import clip, route, times_text

_DIAMOND = sketches.EQUAL_ROUTES[0]
_DIAMOND_THEN_STEP = sketches.EQUAL_ROUTES[1]
_TWO_DIAMONDS = "aaaa bbbb: abaa baaa bbaa bbab bbba bbbb"


def listings(lab: Lab, kata: PathKata) -> Iterator[tuple[Run, Search, list[Ladder], list[Ladder]]]:
    """Each wrong answer that lists ladders where there are some, with those and the right ones."""
    for run in lab.seen.failures[:40]:
        given, right = kata.ladders_in(run.value), kata.ladders_in(run.expected)
        if given and right and (search := kata.search(run.args)):
            yield run, search, given, right


def on(kata: LadderKata, run: Run) -> str:
    return f"On {clip(kata.input_text(run.args), 110)}"


@check("illegal-step", rank=44, on=WRONG, kind=PathKata)
def illegal_step(lab: Lab, kata: PathKata) -> Evidence | None:
    """What it returns is not a ladder."""
    for run, search, given, _ in listings(lab, kata):
        for ladder in given:
            if flaw := break_in(ladder, search):
                advice = "Check how the ladder is put together: both ends, each word once, and "
                advice += "only links that the search really followed."
                if ladder and not break_in(ladder[::-1], search):
                    flaw, advice = "is backwards", "A walk over parents needs reversing at the end."
                shown = clip(route(ladder), 90) or "an empty ladder"
                lines = [return_line(lab, run)]
                return Evidence(f"{on(kata, run)} it gave {shown}, which {flaw}.", advice, lines)
    return None


@check("longer-paths", rank=45, on=WRONG, kind=LadderKata, explains_all=False)
def longer_paths(lab: Lab, kata: LadderKata) -> Evidence | None:
    """Beside the shortest ladders it lists, or counts, a longer one."""
    if not kata.needs_every_route:
        return None
    advice = "Stop once the end word's layer is complete, and let a word take parents only from "
    advice += "the layer just before its own."
    if not isinstance(kata, PathKata):
        counted = [lab.prober.probe(sketch) for sketch in sketches.TWO_ROUTES[:4]]
        run = next((it for it in counted if type(it.value) is int and it.value > it.expected), None)
        if not run or not gets_chains_right(lab) or not lab.prober.probe(_DIAMOND).is_right:
            return None
        return Evidence(f"{tell(lab.seen, run)}. It also counts a ladder that is longer.", advice)
    for run, _, given, right in listings(lab, kata):
        longer = [ladder for ladder in given if len(ladder) > len(right[0])]
        if longer and not set(right).isdisjoint(given):
            return Evidence(
                f"{on(kata, run)} it also lists {route(longer[0])}. That has {len(longer[0])} "
                f"words, and the shortest have {len(right[0])}.",
                advice,
            )
    return None


@check("repeated-paths", rank=46, on=WRONG, kind=PathKata, explains_all=False)
def repeated_paths(lab: Lab, kata: PathKata) -> Evidence | None:
    """One ladder appears more than once."""
    for run, _, given, _ in listings(lab, kata):
        ladder, times = Counter(given).most_common(1)[0]
        if times > 1:
            return Evidence(
                f"{on(kata, run)} it lists {route(ladder)} {times_text(times)}.",
                "Find the link that is recorded twice: a word that is expanded twice, or a begin "
                "word that is added to a list which already holds it.",
            )
    return None


@check("missing-paths", rank=47, on=WRONG, kind=LadderKata, explains_all=False)
def missing_paths(lab: Lab, kata: LadderKata) -> Evidence | None:
    """It lists, or counts, only some of the shortest ladders."""
    if not kata.needs_every_route or not gets_chains_right(lab):
        return None
    advice = "A word can be reached from several words of one layer. Keep all of those parents, "
    advice += "and do not treat the word as used until that layer is done."
    if not isinstance(kata, PathKata):
        runs = (lab.prober.probe(_DIAMOND), lab.prober.probe(_DIAMOND_THEN_STEP))
        if runs[0].value != 1:
            return None
        return Evidence(
            f"{tell(lab.seen, runs[0])}. Only the first way to a word is counted.", advice
        )
    for run, _, given, right in listings(lab, kata):
        if set(given) < set(right):
            missing = min(set(right) - set(given))
            return Evidence(
                f"{on(kata, run)} it lists {len(set(given))} of the {len(right)} shortest "
                f"ladders. {route(missing)} is missing.",
                advice,
            )
    return None


@check("ways-not-summed", rank=48, on=WRONG, kind=LadderKata, explained_by=["missing-paths"])
def ways_not_summed(lab: Lab, kata: LadderKata) -> Evidence | None:
    """One fork is counted right, but what it adds is not passed on."""
    if not kata.needs_every_route or isinstance(kata, PathKata):
        return None
    if (
        not lab.prober.probe(_DIAMOND).is_right
        or not lab.prober.probe(sketches.straight(1, 2)).is_right
    ):
        return None
    for run in (lab.prober.probe(_DIAMOND_THEN_STEP), lab.prober.probe(_TWO_DIAMONDS)):
        if type(run.value) is int and 0 < run.value < run.expected:
            return Evidence(
                f"{tell(lab.seen, run)}. A single fork is counted right, but a word does not pass on "
                "all the ways of reaching it.",
                "Each parent brings as many ladders as reach that parent, not just 1.",
            )
    return None
