"""Checks for states that are marked as visited too late, or never."""

from collections import Counter
from contextlib import suppress

from graders.catalog.base.answers import SearchAnswer
from graders.catalog.base.kata import Kata
from graders.diagnosis.checks.base import FAILED, PASSED, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.diagnosis.counter import NoEvidence
from graders.diagnosis.probes import (
    fails_only_with_duplicates,
    inputs_with_forks,
    run_one,
    trace_equal_paths,
)
from graders.diagnosis.wording import on_input
from graders.graphs.shapes import Shape
from graders.inputs.base import Args
from graders.record import Severity, Verdict
from graders.repair.kinds import EditKind
from graders.sandbox.log import Act, Event, Holder
from graders.syntax.entries import is_per_neighbor
from graders.syntax.search import Order
from graders.text import series, times_text
from graders.tracing.frontier import Frontier
from graders.tracing.late_mark import LateMark, find_late_mark
from graders.tracing.places import is_legal
from graders.tracing.trace import Trace

_TOO_MANY_VISITS = 4  # no search with a visited set returns to one state this often
_ENQUEUED_LABEL = "enqueued here, still unvisited"


@check(
    "no-visited",
    on=FAILED,
    needs=SearchAnswer,
    yields_to=["unlisted-step"],
    fixed_by=[EditKind.MARK, EditKind.MISSING_CHECK, EditKind.BY_VALUE],
)
def no_visited(context: CheckContext, answer: SearchAnswer) -> Evidence | None:
    """Detect a search that never ends on a cycle, and keeps returning to the same states."""
    observed, prober = context.observed, context.prober
    suspects = [run for run in observed.failures if run.never_ends][:1]
    is_slow = any(run.never_ends for run in observed.large_failures)
    if not (suspects or is_slow) or not any(run.outcome.returned for run in observed.small_runs):
        return None
    cycles = [*map(prober.run, prober.inputs_of(Shape.CYCLE)[:2])]
    runs = [run for run in [*suspects, *cycles] if run.never_ends and run.graph]
    # If every input has a path, even a search with no visited set ends on a small one.
    for run in runs if runs or cycles else [trace_equal_paths(context)[0]]:
        trace = prober.trace(run)
        if not trace.recursive_visits and trace.frontier:
            most_pops = max(trace.frontier.pop_counts().values(), default=0)
            trace = prober.trace(run, follow_runaway=most_pops <= _TOO_MANY_VISITS)
        if frontier := next(iter(trace.sound), None):
            # Count only pushes after a state's first pop. Marking on dequeue explains the rest.
            popped = {pop.state: pop.time for pop in reversed(frontier.pops)}
            again = (p.state for p in frontier.pushes if p.time > popped.get(p.state, p.time))
            visits = Counter(map(frontier.label, filter(is_legal, again)))
            line, label = frontier.event.line, "enqueues states that were already visited"
        else:  # recursion, where each state is a parameter
            visits = Counter(visit.text for visit in trace.recursive_visits)
            calls = Counter(frame.line for frame in run.outcome.stack for _ in range(frame.repeats))
            line, label = (
                max(calls, key=calls.__getitem__, default=0),
                "visits the same states again",
            )
            if cycles and not any(cycle.never_ends for cycle in cycles):
                continue  # the search handles cycles, so the endless recursion is elsewhere
            if trace.is_recursive and trace.runs[0].search.marks:
                continue  # it does keep marks, and so its method is what fails
        if max(visits.values(), default=0) >= _TOO_MANY_VISITS and not find_late_mark(trace):
            states = series(f"`{state}`" for state, _ in visits.most_common(3))
            subject = f"{on_input(observed, run.args)} the" if run.is_right else "The"
            noun, marks_nothing = observed.kata.inputs.noun, _marks_nothing(trace)
            # A table of answers changes too, but holds no marks if the search never tests it.
            is_proved = marks_nothing or bool(frontier and not frontier.search.visited_tests)
            title = f"the search visits the same {noun} again and again"
            return Evidence(
                None if run.is_right else run,
                f"nothing is marked as visited, so {title}" if marks_nothing else title,
                f"{subject} search keeps returning to {states}.",
                f"Add every {noun} that you reach to one visited set, and skip any that is in it.",
                [(line, label)],
                is_proved,
            )
    return None


def _marks_nothing(trace: Trace) -> bool:
    """Return whether no set, table or object changed after the search began."""
    changes = [
        event for event in trace.log.events if event.act is not Act.BIND and not event.at_once
    ]
    marks = [e for e in changes if e.holder is not Holder.SEQUENCE or e.act is Act.SET]
    # With recursion, the first pop may come from building the path, long after the search.
    pops = (e.moment for e in changes if e.act is Act.REMOVE and not trace.recursive_visits)
    began = next(pops, 0)
    return not any(mark.moment >= began for mark in marks)


@check(
    "visited-on-dequeue",
    on=PASSED + FAILED,
    severity=Severity.WARNING,
    yields_to=["not-shortest", "one-ended-search"],
    explained_by=["no-visited", "endless-loop", "out-of-memory", "waits"],
    fixed_by=[EditKind.LATE_MARK, EditKind.REQUEUED],
)
def visited_on_dequeue(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect a state that is enqueued several times before it is marked as visited."""
    if not _should_mark_on_enqueue(context, kata):
        return None
    run, trace = trace_equal_paths(context)
    if (late := find_late_mark(trace)) is None:
        return None
    queue = late.frontier
    needs_all_paths = isinstance(kata.answer, SearchAnswer) and kata.answer.needs_all_paths
    if trace.graph.is_traversal and queue and _stops_at_a_duplicate(queue):
        return None  # that is how the code detects a cycle
    if needs_all_paths and (queue is None or queue.holds_paths):
        return None  # a queue of paths is another bug, with another fix
    if queue and not trace.graph.is_traversal and _is_best_first(context, queue):
        return None  # A* has to mark on dequeue, whatever container it uses
    multiplies = queue is not None and _expands_duplicates(queue)
    is_slow_anywhere = context.observed.verdict is Verdict.TOO_SLOW and _enqueues_itself(late)
    is_cause = (multiplies and is_slow_anywhere) or _explains_the_verdict(
        context, multiplies=multiplies
    )
    if is_cause and context.observed.verdict is not Verdict.TOO_SLOW:
        effect = "The duplicate can then be counted again, or overwrite what the first one stored."
    elif multiplies:
        effect = "Each duplicate is expanded too, so the duplicates multiply at every level."
    else:
        effect = "The queue can grow to O(E) entries instead of O(V)."
    args, late = _simplest_example(context) or (run.args, late)
    noun = context.observed.kata.inputs.noun
    title, lines = _blame(context, late, needs_all_paths=needs_all_paths)
    advice = _mark_on_enqueue(noun, late.mark)
    if needs_all_paths:
        advice = (
            f"Enqueue each {noun} only once, but record every parent that reaches it from the "
            "previous level. If you only move the mark to the enqueue, you lose those parents."
        )
    return Evidence(
        None,
        title,
        f"{on_input(context.observed, args)} {_describe_duplicates(late, noun)}. {effect}",
        advice,
        lines,
        is_proved=True,
        severity=Severity.ERROR if is_cause else None,
        replay_input=args,
    )


def _should_mark_on_enqueue(context: CheckContext, kata: Kata) -> bool:
    """Return False for Dijkstra's algorithm, a topological sort, and a traversal by DFS."""
    if isinstance(kata.answer, SearchAnswer):
        return kata.answer.has_equal_steps
    graph = kata.graph(kata.first_example)
    if graph is None or graph.is_directed or not graph.is_traversal:
        return False
    searches = context.observed.submission.code.searches
    return any(search.order in (Order.QUEUE, Order.LEVELS) for search in searches)


def _stops_at_a_duplicate(frontier: Frontier) -> bool:
    """Return whether the search ends as soon as it dequeues a state for the second time."""
    states = [pop.state for pop in frontier.pops[:-1]]
    return len(set(states)) == len(states)


def _blame(
    context: CheckContext, late: LateMark, *, needs_all_paths: bool
) -> tuple[str, list[tuple[int, str]]]:
    """Return the title for a late mark, and its labeled lines with the one to change first."""
    push = late.copies[0].line
    if needs_all_paths and late.is_at_layer_end:  # that is the right time if every parent counts
        noun = context.observed.kata.inputs.noun
        title = f"a {noun} with several parents is enqueued once for each of them"
        return title, [(push, "enqueued here, even if it is in the next level already")]
    title, label = _when_marked(context, late)
    return title, [(late.mark.line, label), *([(push, _ENQUEUED_LABEL)] if late.frontier else [])]


def _when_marked(context: CheckContext, late: LateMark) -> tuple[str, str]:
    """Return the title for a late mark, and the label for its line."""
    code, noun = context.observed.submission.code, context.observed.kata.inputs.noun
    if late.is_at_layer_end:
        title = f"each {noun} is marked visited between levels, not on enqueue"
        return title, "marked here, after a whole level is enqueued"
    for search in code.searches:
        for node in (mark.operation.node for mark in search.marks):
            if code.line_of(node) == late.mark.line and is_per_neighbor(search, node):
                title = f"the dequeued {noun} is marked visited, not the neighbor that is enqueued"
                return title, f"marks the current {noun}"
    title = f"each {noun} is marked visited on dequeue, not on enqueue"
    return title, "marked here, after it leaves the queue"


def _describe_duplicates(late: LateMark, noun: str) -> str:
    times = times_text(len(late.copies))
    if late.frontier is None:
        return f"line {late.copies[0].line} dequeues `{late.text}` {times}"
    parents = Counter(late.parents)
    sources = f"from {len(parents)} different {noun}s"
    if len(parents) <= 3:
        sources = series(
            f"{times_text(count)} from `{parent}`" if count > 1 else f"from `{parent}`"
            for parent, count in sorted(parents.items(), key=lambda pair: pair[1])
        )
    return f"`{late.text}` is added to `{late.frontier.name}` {times}: {sources}"


def _mark_on_enqueue(noun: str, mark: Event) -> str:
    """Return the advice to mark earlier, with the learner's name for the visited set if any."""
    is_visited_set = mark.holder is Holder.SET and mark.act is Act.ADD and mark.name.isidentifier()
    action = (
        f"Add each {noun} to `{mark.name}`" if is_visited_set else f"Mark each {noun} as visited"
    )
    return (
        f"{action} when you enqueue it, including the start. Then remove any visited check after "
        "the dequeue, because it would skip everything."
    )


def _is_best_first(context: CheckContext, queue: Frontier) -> bool:
    """Return whether the search leaves BFS order for a word that looks closer to the end."""
    with suppress(NoEvidence):
        for frontier in context.prober.trace(run_one(context, Shape.GREEDY_TRAP)).sound:
            if frontier.pops[0].event.line == queue.pops[0].event.line:
                return not frontier.goes_by_layers()
    return False


def _simplest_example(context: CheckContext) -> tuple[Args, LateMark] | None:
    """Find marking on dequeue on the failing input, or else on a fork whose branches rejoin."""
    runs = [run for run in context.observed.failures[:1] if run.graph and run.graph.is_small()]
    with suppress(NoEvidence):
        runs += map(context.prober.run, inputs_with_forks(context, Shape.DIAMOND)[:1])
    for run in runs:
        if late := find_late_mark(context.prober.trace(run)):
            return run.args, late
    return None


def _expands_duplicates(frontier: Frontier) -> bool:
    """Return whether an entry that is dequeued twice also enqueues its neighbors twice."""
    expanded = [frontier.pops[index].push for index in frontier.expanded]
    entries = [
        # The same keys in another order are one state, but to the code they are no duplicate.
        (push.state, frontier.graph.states_are_places or push.event.fields)
        for push in expanded
        if is_legal(push.state) or not frontier.is_decoded
    ]
    return len(set(entries)) < len(entries)


def _enqueues_itself(late: LateMark) -> bool:
    """Return whether a state is enqueued from itself, so that even a single path has duplicates."""
    queue = late.frontier
    return bool(queue and any(push.state == queue.pops[push.parent].state for push in queue.pushes))


def _explains_the_verdict(context: CheckContext, *, multiplies: bool) -> bool:
    """Return whether the duplicates in the queue are the reason that the solution failed."""
    if context.observed.verdict is Verdict.PASSED:
        return False
    if context.observed.verdict is Verdict.TOO_SLOW:
        if not context.growth.is_slow_where_paths_merge:
            return False  # with one path to each state, there are no duplicates
        return multiplies or not (context.observed.failure or context.growth.is_superlinear)
    return fails_only_with_duplicates(context)
