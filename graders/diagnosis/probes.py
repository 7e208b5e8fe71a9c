"""Experiments, and readings of their results, that several checks share."""

from collections import Counter
from itertools import islice
from random import Random

from graders.catalog.base.kata import Args
from graders.catalog.base.searching import LadderKata, SearchKata
from graders.diagnosis.counter import NoEvidence
from graders.diagnosis.frontier import frontiers, searches_from_both_ends
from graders.diagnosis.lab import Lab
from graders.graphs import sketches
from graders.graphs.search import Search
from graders.judging import Run
from graders.sandbox.log import Log

_TREES = ((1, 1), (2, 1), (2, 2), (2, 4), (3, 3), (3, 6), (4, 6))  # steps, dead ends


def has_route(kata: SearchKata, run: Run) -> bool:
    return bool(kata.sole_answer(run.expected) != kata.no_route)


def single_searches(lab: Lab, kata: SearchKata) -> list[Run]:
    """The small runs that asked one question, the smallest failure first."""
    runs = [*filter(None, [lab.seen.failure]), *lab.seen.survey]
    return [run for run in runs if type(kata.sole_answer(run.expected)) is type(kata.no_route)]


def gives_up(lab: Lab, kata: LadderKata, run: Run) -> bool:
    """It answers as it does where there is no route, or crashes, though there is one."""
    if run.is_right or run.outcome.ran_away:
        return False
    return not run.outcome.returned or run.value == lab.prober.probe("aaa bcd: bcd").value


def chains(lab: Lab) -> list[Run]:
    """Bare chains of one to four steps, on which there is nothing to choose."""
    return [lab.prober.probe(sketches.straight(steps, 4)) for steps in (1, 2, 3, 4)]


def gets_chains_right(lab: Lab) -> bool:
    return all(run.is_right for run in chains(lab))


def trees(lab: Lab) -> list[Run]:
    """Chains with dead ends on them: there is still only one route."""
    rng = Random(0)
    grown = [sketches.with_branches(sketches.straight(n, 4), rng, n + extra) for n, extra in _TREES]
    orders = [it._replace(words=it.words[::step]) for it in grown for step in (1, -1)]
    return [lab.prober.probe(tree, letters) for tree in orders for letters in spellings(lab)]


def spellings(lab: Lab) -> list[str]:
    assert isinstance(lab.seen.kata, SearchKata)
    letters = lab.seen.kata.vocabulary.letters[:4]
    return [letters, letters[::-1]]


def at_the_crossroads(lab: Lab, kata: SearchKata) -> tuple[Args, Search, Log]:
    """The solution at work on a graph with many equal routes, which it has to search in full."""
    for args in kata.crossroads():
        # A solution may refuse the first for being outside the limits.
        if lab.prober.run(args).outcome.returned and (search := kata.search(args)):
            return args, search, lab.prober.record(args)[0]
    raise NoEvidence


def is_two_ended(lab: Lab, kata: SearchKata) -> bool:
    try:
        _, search, log = at_the_crossroads(lab, kata)
    except NoEvidence:
        return False
    return searches_from_both_ends(log, search)


def fails_only_with_repeats(lab: Lab) -> bool:
    """Whether every small wrong answer comes from a run in which a state was queued twice."""
    searches = ((run, lab.seen.kata.search(run.args)) for run in lab.seen.failures)
    small = list(islice(((run, it) for run, it in searches if not it or it.is_small()), 4))
    for run, search in small:
        found = frontiers(lab.prober.log(run), search) if search else []
        pushes = Counter(push.state for it in found[:1] for push in it.pushes)
        if max(pushes.values(), default=0) < 2:
            return False
    return bool(small)
