"""Replays a traversal: what each of its searches visited, beside what that search could reach."""

from collections.abc import Iterator, Sequence
from itertools import islice

from graders.diagnosis.audits import flood_audit
from graders.diagnosis.context import CheckContext
from graders.diagnosis.replay_builder import MAX_QUEUE_SHOWN
from graders.diagnosis.wording import as_sentence
from graders.graphs.graph import State
from graders.inputs.grids import Grids
from graders.judging import Run
from graders.record import Divergence, Queued, Replay, Step, TracedSearch
from graders.tracing.flooding import FloodAudit
from graders.tracing.frontier import Push
from graders.tracing.invariants import MAX_STEPS
from graders.tracing.marks import marks_in
from graders.tracing.places import is_legal, raw_text
from graders.tracing.trace import Trace
from graders.tracing.visits import Traversal, branches, traversals

_MAX_SEARCHES = 60
RIGHT_CELLS = (
    "Your searches visit the correct cells on this input. Check what your code records, counts "
    "and returns."
)


def with_searches(replay: Replay, context: CheckContext, run: Run, *, is_cut_short: bool) -> Replay:
    """Return the replay with the searches of this run, or with the reason why there are none."""
    trace = context.prober.trace(run)
    searches = traversals(trace)
    entered = (visit.state for search in searches for visit in search.entered)
    if not searches or (run.is_right and not all(map(is_legal, entered))):
        return replay._replace(no_steps_reason=_why_not_followed(trace))
    audit = flood_audit(context, run)
    # Where edges have a direction, a correct search may follow them either way, or stop at a cycle.
    is_a_grid = isinstance(context.observed.kata.inputs, Grids)
    knows_regions = audit is not None if is_a_grid else not trace.graph.is_directed
    first = audit.violations[0] if audit and audit.violations else None
    rows = list(_rows(searches, audit, knows_regions=knows_regions and not is_cut_short))
    is_recursive = any(search.frontier.is_recursive for search in searches)
    replay = replay._replace(
        queue_name=searches[0].frontier.name,
        searches=tuple(rows[:_MAX_SEARCHES]),
        is_recursive=is_recursive,
        divergence=first and Divergence(first.step, as_sentence(first.title)),
        search_note=RIGHT_CELLS if audit and audit.visits_the_right_cells else "",
        truncated=is_cut_short or len(rows) > _MAX_SEARCHES,
    )
    return replay if is_recursive else _with_steps(replay, trace, searches, audit)


def _why_not_followed(trace: Trace) -> str:
    if not any(map(branches, trace.code.searches)):
        return (
            "No BFS or DFS was found in your code. The replay cannot follow other methods, such as "
            "union-find."
        )
    if len({value for value, *_ in trace.graph.tree}) < len(trace.graph.tree):
        return "The replay knows a node by its value. Try a tree in which no value repeats."
    runs = [run for runs in trace.loops for run in runs if run.pops and branches(run.search)]
    if not runs:
        return "No search ran on this input, or its queue is of a kind that cannot be read."
    if unread := next((run for run in runs if not run.is_decoded), None):
        entries = "arguments" if unread.is_recursive else "entries"
        return (
            f"The {entries} of `{unread.name}`, such as `{raw_text(unread.event.fields)}`, could "
            "not be read as states of this problem."
        )
    return f"The replay could not tell what the search with `{runs[0].name}` visits."


def _rows(
    searches: Sequence[Traversal], audit: FloodAudit | None, *, knows_regions: bool
) -> Iterator[TracedSearch]:
    """Yield the searches that visited something. A call that returns at once is no search."""
    differs_at = audit.violations[0].step if audit and audit.violations else -1
    earlier: set[State] = set()
    steps = range(0)
    for search in searches:
        steps, label = range(steps.stop, steps.stop + len(search.visits)), search.frontier.label
        own: set[State] = set()
        visited = [_entry(visit.pop.push, own) for visit in search.entered]
        reachable = [state for state in search.region if state in own or state not in earlier]
        missed = [state for step in steps if audit for state in audit.missed.get(step, ())]
        earlier |= own
        if visited:
            yield TracedSearch(
                tuple(visited),
                tuple(map(label, reachable)) if knows_regions else (),
                tuple(map(label, missed)),
                differs_at in steps,
            )


def _with_steps(
    replay: Replay, trace: Trace, searches: Sequence[Traversal], audit: FloodAudit | None
) -> Replay:
    """Add a step for each pop, with one search after another."""
    steps: list[Step] = []
    for search in searches:
        frontier, enqueued = search.frontier, set[State]()
        if len(steps) >= MAX_STEPS:
            break
        pushes = sorted(frontier.roots + frontier.pushes, key=lambda push: push.time)
        entries = {id(push): _entry(push, enqueued) for push in pushes}
        marks = next(iter(marks_in(trace, frontier)), None)
        if not steps:
            replay = replay._replace(
                initial_queue=tuple(entries[id(push)] for push in frontier.initial_queue),
                initially_visited=marks and (),
            )
        shown: set[State] = set()
        for turn in islice(frontier.turns(), MAX_STEPS - len(steps)):
            times = dict.fromkeys(marks.earlier, 0) if marks else {}
            times |= {own.place: own.time for own in marks.first.values()} if marks else {}
            marked = [place for place in times if times[place] < turn.until and place not in shown]
            shown.update(marked)
            missed = audit.missed.get(len(steps), ()) if audit else ()
            steps.append(
                Step(
                    entries[id(turn.pop.push)],
                    tuple(entries[id(push)] for push in turn.pushed),
                    tuple(entries[id(push)] for push in turn.queue[:MAX_QUEUE_SHOWN]),
                    tuple(map(frontier.label, missed)),
                    tuple(map(frontier.label, marked)),
                )
            )
    return replay._replace(steps=tuple(steps))


def _entry(push: Push, earlier: set[State]) -> Queued:
    """Return the entry for a push, and add its state to the `earlier` ones."""
    legal = is_legal(push.state)
    entry = Queued(push.text, push.depth, legal and push.state in earlier, is_legal=legal)
    earlier.add(push.state)
    return entry
