"""Faults in what is returned, where the search itself is sound."""

from typing import Any

from graders.catalog.base.searching import LadderKata, SearchKata
from graders.diagnosis.lab import Lab
from graders.diagnosis.lines import return_line
from graders.diagnosis.probes import has_route, single_searches
from graders.diagnosis.registry import WRONG, Evidence, check
from graders.diagnosis.wording import tell
from graders.graphs import sketches
from graders.judging import brief


@check("end-not-checked", rank=22, on=WRONG, kind=LadderKata, explains_all=False)
def end_not_checked(lab: Lab, kata: LadderKata) -> Evidence | None:
    """An unlisted end word gives a ladder, or a crash, unlike a listed one out of reach."""
    out_of_reach = lab.prober.probe(sketches.NO_ROUTE[1])
    if (
        not out_of_reach.outcome.returned
        or not lab.prober.probe(sketches.straight(2, 2)).outcome.returned
    ):
        return None
    for sketch in ("a b: a", "aa bb: ab", "aaa bbb: aab abb"):
        run = lab.prober.probe(sketch)
        if run.is_right or run.outcome.ran_away:
            continue
        puzzle = kata.puzzle(run.args)
        assert puzzle
        listed = lab.prober.ask(puzzle.listing(puzzle.end))
        refusals = (out_of_reach.value, lab.prober.probe("aaa bcd: ddd").value)
        accepts = run.outcome.returned and run.value == listed.value and run.value not in refusals
        if accepts or (listed.is_right and not run.outcome.returned):
            return Evidence(
                f"{tell(lab.seen, run)}. {puzzle.end} is not listed, so no ladder can end there.",
                "Settle the case of an unlisted end word before you search.",
                [(lab.prober.last_line(run), "reached with an unlisted end")],
            )
    return None


@check("no-path-value", rank=24, on=WRONG, kind=SearchKata, explains_all=False)
def no_path_value(lab: Lab, kata: SearchKata) -> Evidence | None:
    """Where there is no route it returns a value that does not mean "none" in this kata."""
    runs = [run for run in single_searches(lab, kata) if run.outcome.returned]
    unreachable = [run for run in runs if not has_route(kata, run) and not run.is_right]
    reachable = [run for run in runs if has_route(kata, run)]
    # One value for every input is no search at all.
    if len({brief(run.value) for run in reachable}) < 2:
        return None
    signals = [run for run in unreachable if _means_none(kata.sole_answer(run.value))]
    if not signals and all(run.is_right for run in reachable):
        # Or it has some other value for "none", given even where no step is possible.
        stuck = map(lab.prober.probe, ("aaa bcd: bcd", "aaa bcd: ddd"))
        signals = [run for run in stuck if run.outcome.returned and not run.is_right]
    for run in signals[:1]:
        return Evidence(
            f"{tell(lab.seen, run)}. There is no route, and this kata's answer for that is "
            f"{kata.no_route!r}.",
            "Check each way out of the function: any early return, and the end of the search.",
            [return_line(lab, run)],
        )
    return None


def _means_none(value: Any) -> bool:
    if isinstance(value, (int, float)):
        return value <= 0 or value > 10**8 or value in (999, 1000, 9999, 10_000, 99_999, 100_000)
    return value in (None, "", [], (), [[]], {})


@check("begin-assumed-listed", rank=18, on=WRONG, kind=LadderKata)
def begin_assumed_listed(lab: Lab, kata: LadderKata) -> Evidence | None:
    """It fails without the begin word in the list, and passes once that is added."""
    chains = [kata.vocabulary.dress(sketches.straight(steps, 3)) for steps in (1, 2, 3)]
    failed = [(chain, run) for chain in chains if not (run := lab.prober.ask(chain)).is_right]
    if len(failed) < 2:
        return None
    for chain, _ in failed:
        orders = ([chain.begin, *chain.words], [*chain.words, chain.begin])
        if not all(lab.prober.ask(chain._replace(words=words)).is_right for words in orders):
            return None
    chain, run = failed[0]
    return Evidence(
        f"{tell(lab.seen, run)}. With {chain.begin} added to the list it is right, but the begin word "
        "need not be listed.",
        "Wherever you index, link or remove words from the list, allow for a begin word that is "
        "not among them.",
        [] if run.outcome.returned else [(lab.prober.last_line(run), "needs the begin word")],
    )
