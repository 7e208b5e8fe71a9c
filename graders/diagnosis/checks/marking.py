"""Faults in when a state is marked as visited."""

from collections import Counter
from contextlib import suppress

from graders.catalog.base.kata import Args
from graders.catalog.base.searching import LadderKata, SearchKata
from graders.diagnosis.counter import NoEvidence
from graders.diagnosis.frontier import frontiers
from graders.diagnosis.lab import Lab
from graders.diagnosis.late_mark import LateMark, find_late_mark, goes_by_layers
from graders.diagnosis.probes import (
    at_the_crossroads,
    fails_only_with_repeats,
)
from graders.diagnosis.registry import FAILED, PASSED, Evidence, check
from graders.diagnosis.slips import Slip
from graders.diagnosis.wording import on_input
from graders.graphs import sketches
from graders.record import Severity, Verdict
from graders.sandbox.log import Act, Log, Shape
from graders.text import series, times_text

_DIAMOND = "aa cc: ab ba bb cc"  # two routes to bb, and none to the end


@check("no-visited", rank=10, on=FAILED, kind=SearchKata, mended_by=[Slip.MARK, Slip.UNTESTED])
def no_visited(lab: Lab, kata: SearchKata) -> Evidence | None:
    """It never ends where there is a cycle and no route, and the same states keep coming back."""
    suspects = [run for run in lab.seen.failures if run.never_ends]
    if not suspects or not any(run.outcome.returned for run in lab.seen.survey):
        return None
    for run in [*suspects[:1], *map(lab.prober.run, kata.crossroads()[-1:])]:
        search = kata.search(run.args)
        if not (run.never_ends and search):
            continue
        log = lab.prober.log(run)
        sound = [it for it in frontiers(log, search) if it.is_sound]
        if sound:
            visits, line = sound[0].times_taken(), sound[0].event.line
            label = "queues it again"
        else:  # recursion, where each state is a parameter
            calls = [e for e in log.events if e.act is Act.BIND and e.shape is Shape.PARAMETER]
            first = [next((t for _, t in e.fields if isinstance(t, str)), "") for e in calls]
            visits = Counter(filter(None, first if log.recursed else ()))
            repeated = max(run.outcome.stack, key=lambda place: place.repeats, default=None)
            line, label = repeated.line if repeated else 0, "goes round again"
            if not lab.prober.run(kata.crossroads()[-1]).never_ends:
                continue  # it searches a cycle well enough: the recursion is somewhere else
        if max(visits.values(), default=0) >= 5:
            states = series(state for state, _ in visits.most_common(3))
            return Evidence(
                run,
                f"It keeps coming back to {states}.",
                "Remember every state that you have reached, not just the one before, and never "
                "go to one of them again.",
                [(line, label)],
                is_proved=_marks_nothing(log),
            )
    return None


def _marks_nothing(log: Log) -> bool:
    """Whether no set, table or object changed once the search was under way."""
    changes = [it for it in log.events if it.act is not Act.BIND and not it.at_once]
    kept = [it for it in changes if it.shape is not Shape.SEQUENCE or it.act is Act.SET]
    # In a recursion, the first pop may be a rebuild's, long after a search that did mark.
    taken = next((it.moment for it in changes if it.act is Act.REMOVE and not log.recursed), 0)
    return not any(it.moment >= taken for it in kept)


@check(
    "visited-on-dequeue",
    rank=52,
    on=PASSED + FAILED,
    kind=SearchKata,
    severity=Severity.WARNING,
    explained_by=["no-visited", "endless-loop", "out-of-memory", "waits"],
    mended_by=[Slip.LATE_MARK, Slip.REQUEUED],
)
def visited_on_dequeue(lab: Lab, kata: SearchKata) -> Evidence | None:
    """The queue holds one state several times, and that state's mark comes after its pushes."""
    if not kata.has_equal_steps:
        return None
    args, search, log = at_the_crossroads(lab, kata)
    late = find_late_mark(log, search)
    if late is None or (late.frontier.holds_paths and kata.needs_every_route):
        return None  # a queue of paths is another fault, with another cure
    if _is_guided(lab, late):
        return None  # A* has to mark at the pop, whatever it keeps its states in
    is_cause = _explains_the_verdict(lab, late)
    if is_cause and lab.seen.verdict is not Verdict.TOO_SLOW:
        effect = "A later push can then overwrite what the first one recorded."
    elif _compounds(late):
        effect = "Every copy is expanded again, so the copies multiply with each layer."
    else:
        effect = "The queue grows with the number of edges."
    args, late = _plainest_showing(lab, kata) or (args, late)
    mark, push = late.mark.event.line, late.pushes[0].event.line
    when = "when its layer ends" if late.is_at_layer_end else "when it leaves the queue"
    noun = "word" if isinstance(kata, LadderKata) else "state"
    advice = f"Mark each {noun} as line {push} pushes it, and the start before the loop. Then "
    advice += f"drop any skip of marked {noun}s at the pop, which would skip them all."
    if kata.needs_every_route:
        advice = (
            f"Queue each {noun} once per layer, but keep every parent that reaches it in that "
            "layer. Marking at the push and no more would lose those parents."
        )
    return Evidence(
        None,
        f"{on_input(lab.seen, args)} the {noun} `{late.state}` entered `{late.frontier.name}` "
        f"{times_text(len(late.pushes))}. Line {mark} marks it only {when}, and until then line "
        f"{push} pushes it once for each route. {effect}",
        advice,
        [(mark, "marks too late"), (push, "pushes without marking")],
        is_proved=True,
        severity=Severity.ERROR if is_cause else None,
        exhibit=args,
    )


def _is_guided(lab: Lab, late: LateMark) -> bool:
    """Whether it leaves the order of layers where one word looks nearer to the end than another."""
    with suppress(NoEvidence):
        run = lab.prober.probe(sketches.LURE)
        if search := lab.seen.kata.search(run.args):
            for it in frontiers(lab.prober.log(run), search):
                if it.is_sound and it.takes[0].event.line == late.frontier.takes[0].event.line:
                    return not goes_by_layers(it, search)
    return False


def _plainest_showing(lab: Lab, kata: SearchKata) -> tuple[Args, LateMark] | None:
    """On the input that the learner is shown if it can be, and else on a single diamond."""
    runs = lab.seen.failures[:1]
    with suppress(NoEvidence):
        runs += [lab.prober.probe(_DIAMOND)] if isinstance(kata, LadderKata) else []
    for run in runs:
        search = kata.search(run.args)
        if search and search.is_small() and (late := find_late_mark(lab.prober.log(run), search)):
            return run.args, late
    return None


def _compounds(late: LateMark) -> bool:
    """Whether a state that is taken a second time pushes its neighbours a second time."""
    takes = late.frontier.takes
    expanded = {push.parent for push in late.frontier.pushes if push.parent >= 0}
    return len({takes[index].state for index in expanded}) < len(expanded)


def _explains_the_verdict(lab: Lab, late: LateMark) -> bool:
    if lab.seen.verdict is Verdict.PASSED:
        return False
    if lab.seen.verdict is Verdict.TOO_SLOW:
        if not lab.growth.fails_where_routes_fork:  # with one route to each state, it costs nothing
            return False
        return _compounds(late) or not (lab.seen.failure or lab.growth.is_superlinear)
    return fails_only_with_repeats(lab)


@check(
    "begin-revisited",
    rank=101,
    on=PASSED,
    kind=SearchKata,
    severity=Severity.NOTE,
    explained_by=["visited-on-dequeue"],
)
def begin_revisited(lab: Lab, kata: SearchKata) -> Evidence | None:
    """The start is queued and taken a second time."""
    _, search, log = at_the_crossroads(lab, kata)
    for frontier in frontiers(log, search)[:1]:
        again = [push for push in frontier.pushes if push.state == search.start]
        others = [n for state, n in frontier.times_taken().items() if state != search.goal]
        is_only_repeat = sorted(others)[-2:] == [1, 2]
        if (
            frontier.is_sound
            and again
            and frontier.times_taken()[search.start] == 2
            and is_only_repeat
        ):
            return Evidence(
                None,
                f"The search starts from {search.start} without marking it, so line "
                f"{again[0].event.line} put it in `{frontier.name}` again and it was expanded "
                "twice. The answers are still right.",
                "Mark the start before the loop, like any other state that you queue.",
                [(again[0].event.line, "queues the start again")],
                is_proved=True,
            )
    return None
