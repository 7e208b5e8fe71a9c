"""Faults that only cost time."""

from graders.catalog.base.kata import Kata
from graders.catalog.base.loads import corridor_words
from graders.catalog.base.searching import LadderKata, SearchKata
from graders.catalog.base.sessions import SessionKata
from graders.diagnosis.frontier import frontiers, searches_from_both_ends
from graders.diagnosis.growth import SUPERLINEAR, Curve
from graders.diagnosis.lab import Lab
from graders.diagnosis.probes import (
    at_the_crossroads,
)
from graders.diagnosis.registry import SLOW, Evidence, check
from graders.graphs.words import Puzzle
from graders.sandbox.messages import Ending


def curve_under_load(lab: Lab) -> Curve | None:
    """Growth explains a slow load case. It says nothing of a small input that never ends."""
    return lab.growth.usual if lab.seen.load_failures else None


def hot_lines(curve: Curve) -> list[tuple[int, str]]:
    return [(hot.line, f"{hot.share:.0%} of the work") for hot in curve.hot_lines()[:2]]


def doubling(curve: Curve) -> str:
    (small, less), (large, more) = curve.points[-2:]
    what = "work" if curve.unit == "steps" else "time"
    return f"From {small:,} to {large:,} {curve.scaling.name}, its {what} grew {more / less:.1f}×"


@check("one-ended-search", rank=51, on=SLOW, kind=SearchKata)
def one_ended_search(lab: Lab, kata: SearchKata) -> Evidence | None:
    """It overspends the look-up budget, and never expands a state from one of the two ends."""
    over = [run for run in lab.seen.load_failures if run.outcome.ending is Ending.OVER_BUDGET]
    if not over:
        return None
    _, search, log = at_the_crossroads(lab, kata)
    found = [it for it in frontiers(log, search) if it.is_sound]
    if not found or searches_from_both_ends(log, search):
        return None
    return Evidence(
        f"It used up its budget of {over[0].outcome.detail}. It searches from one "
        "end only, and each layer is several times the size of the one before.",
        "Two searches of half the depth cost far less than one of the full depth.",
        [(found[0].event.line, "grows the only frontier")],
    )


@check("path-explosion", rank=70, on=SLOW, kind=SearchKata)
def path_explosion(lab: Lab, kata: SearchKata) -> Evidence | None:
    """The work doubles with each diamond, while the answer hardly grows."""
    curve = lab.growth.exploding if lab.growth.fails_where_routes_fork else None
    if curve is None:
        return None
    _, search, log = at_the_crossroads(lab, kata)
    found = [it for it in frontiers(log, search) if it.is_sound and it.holds_paths]
    if found and max(found[0].times_taken().values()) > 1:
        how = f"`{found[0].name}` holds whole paths, so a word is expanded once for each."
        lines = [(found[0].event.line, "queues a whole path")]
    else:
        how, lines = "It walks every route, and there are too many to walk.", hot_lines(curve)
    if isinstance(kata.no_route, list) and kata.needs_every_route:
        advice = "Queue single words and keep each one's parents. Then build the ladders "
        advice += "backwards from the end word, where there are no dead ends."
    else:
        advice = "Expand each state once, and keep with it just what the answer needs."
    return Evidence(f"{doubling(curve)}: it is exponential. {how}", advice, lines)


@check("work-per-query", rank=72, on=SLOW, kind=SessionKata)
def work_per_query(lab: Lab, kata: SessionKata) -> Evidence | None:
    """The work is quadratic, and most of it goes when the queries are left out."""
    curve = curve_under_load(lab)
    if curve is None or curve.line_exponent < SUPERLINEAR:
        return None
    size, total = curve.points[-1]
    if lab.prober.count(kata.without_queries(curve.scaling.build(size))).total > total / 2:
        return None
    return Evidence(
        f"{doubling(curve)}. Every query goes through all the words again.",
        "Do the work that depends on the words alone just once, as they arrive. A query should "
        "touch only the words near it.",
        hot_lines(curve),
    )


@check("all-pairs", rank=74, on=SLOW, explains_all=False)
def all_pairs(lab: Lab, kata: Kata) -> Evidence | None:
    """The lines run grow as N², and words that have nothing to do with the search add to them."""
    curve = curve_under_load(lab)
    if curve is None or curve.line_exponent < SUPERLINEAR:
        return None
    if isinstance(kata, SearchKata) and not _pays_for_bystanders(lab, kata, curve):
        return None
    return Evidence(
        f"{doubling(curve)}, about as N^{curve.line_exponent:.1f}. It finds a word's neighbours "
        "by going through all the words, and nearly none of them is one.",
        "Get from a word to its neighbours by look-up, at a cost that depends on the word's "
        "length and not on the size of the list.",
        hot_lines(curve),
    )


def _pays_for_bystanders(lab: Lab, kata: SearchKata, curve: Curve) -> bool:
    """Cuts the corridor in half. The far half cannot be reached, so it should cost little."""
    if not isinstance(kata, LadderKata):  # it has no list to go through
        return False
    size = curve.points[-2][0]
    whole = corridor_words(kata.vocabulary, size)
    near = Puzzle.along(whole[: size // 2])
    works = [
        lab.prober.count(kata.pose(it)) for it in (near, near.listing(*whole[size // 2 + 1 :]))
    ]
    alone, crowded = (work.total - work.scanned for work in works)
    return crowded > 1.4 * alone


@check("list-membership", rank=75, on=SLOW)
def list_membership(lab: Lab, kata: Kata) -> Evidence | None:
    """Most of the work is searching a list, in time that grows as N²."""
    curve = curve_under_load(lab)
    if curve is None or not curve.works[-1].scans or curve.exponent < SUPERLINEAR - 0.15:
        return None
    (line, name), items = max(curve.works[-1].scans.items(), key=lambda pair: pair[1])
    if items < curve.works[-1].total / 3:
        return None
    what = f"`{name}`, which is a list" if name else "a list"
    return Evidence(
        f"{doubling(curve)}. Line {line} searches {what}: that looks like one step, but it "
        "compares item by item.",
        "Keep what you look things up in as a set or a dictionary.",
        [(line, "searches a list")],
    )


@check("costly-line", rank=80, on=SLOW, explained_by=["all-pairs"])
def costly_line(lab: Lab, kata: Kata) -> Evidence | None:
    """Time grows as N² though the lines run do not, and one line takes most of it."""
    curve = lab.growth.hidden if lab.seen.load_failures else None
    hot = curve.hot_lines() if curve else ()
    if not curve or not hot or hot[0].share < 0.4:
        return None
    return Evidence(
        f"{doubling(curve)}. Line {hot[0].line} takes {hot[0].share:.0%} of the "
        "time, and gets slower as the input grows.",
        "Look for a hidden pass over a whole collection there: a copy, a conversion, a sort or a "
        "set operation. Do it once, outside the loop.",
        [(hot[0].line, "costs more each time")],
    )
