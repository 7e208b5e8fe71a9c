"""Observes which steps of a solution a learner's code has taken, so that no hint repeats them."""

from collections.abc import Callable
from contextlib import suppress

from graders.catalog.base.hints import Milestone
from graders.catalog.base.searching import SearchKata
from graders.diagnosis.counter import NoEvidence
from graders.diagnosis.frontier import Frontier, frontiers
from graders.diagnosis.lab import Lab
from graders.diagnosis.late_mark import goes_by_layers
from graders.diagnosis.probes import at_the_crossroads, gets_chains_right, is_two_ended
from graders.graphs import sketches
from graders.graphs.search import Search
from graders.record import Verdict
from graders.sandbox.log import Shape

_SECONDS = 0.5


def milestones(lab: Lab) -> frozenset[Milestone]:
    if lab.seen.verdict is Verdict.PASSED and not _has_repeats(lab):
        return frozenset(Milestone)
    lab.prober.allow(_SECONDS)
    reached = set()
    for milestone, is_reached in _TESTS.items():
        with suppress(NoEvidence):
            if is_reached(lab):
                reached.add(milestone)
    return frozenset(reached)


def _frontier(lab: Lab) -> tuple[Frontier, Search]:
    if isinstance(lab.seen.kata, SearchKata):
        _, search, log = at_the_crossroads(lab, lab.seen.kata)
        for frontier in frontiers(log, search):
            if frontier.is_sound:
                return frontier, search
    raise NoEvidence


def _has_repeats(lab: Lab) -> bool:
    try:
        frontier, search = _frontier(lab)
    except NoEvidence:
        return False
    return any(times > 1 + (it == search.start) for it, times in frontier.times_taken().items())


def _has_a_queue(lab: Lab) -> bool:
    frontier, search = _frontier(lab)
    return len(frontier.takes) > 2 and goes_by_layers(frontier, search)


def _reaches_all(lab: Lab) -> bool:
    frontier, search = _frontier(lab)
    taken = frontier.times_taken().keys()
    return any(taken >= search.distances(it).keys() for it in (search.start, search.goal))


def _checks_the_end(lab: Lab) -> bool:
    """It is right without the end word, and not because it says so of everything."""
    unlisted, listed = (lab.prober.probe(it) for it in ("aa bb: ab", "aa bb: ab bb"))
    lines = [lab.prober.last_line(run) for run in (unlisted, listed)]
    return unlisted.is_right and (listed.value != unlisted.value or lines[0] != lines[1])


def _has_buckets(lab: Lab) -> bool:
    return bool(lab.prober.record(lab.seen.kata.examples[0].args)[0].buckets)


_TESTS: dict[Milestone, Callable[[Lab], bool]] = {
    Milestone.QUEUE: _has_a_queue,
    Milestone.NEIGHBOURS: _reaches_all,
    Milestone.MARKS: lambda lab: _reaches_all(lab) and not _has_repeats(lab),
    Milestone.END_CHECK: _checks_the_end,
    Milestone.ANSWER: gets_chains_right,
    Milestone.NO_ROUTE: lambda lab: (
        _reaches_all(lab) and lab.prober.probe(sketches.CYCLES[1]).is_right
    ),
    Milestone.PARENTS: lambda lab: all(
        lab.prober.probe(it).is_right for it in sketches.EQUAL_ROUTES
    ),
    Milestone.BOTH_ENDS: lambda lab: (
        isinstance(lab.seen.kata, SearchKata) and is_two_ended(lab, lab.seen.kata)
    ),
    Milestone.HEAP: lambda lab: _frontier(lab)[0].event.shape is Shape.HEAP,
    Milestone.BUCKETS: _has_buckets,
    Milestone.LOOK_UP: lambda lab: (
        _has_buckets(lab) or (_reaches_all(lab) and not lab.growth.is_superlinear)
    ),
}
