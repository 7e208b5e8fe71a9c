"""Checks for a search that visits states in the wrong order, or depends on the input's order."""

from itertools import pairwise, permutations

from graders.catalog.base.answers import SearchAnswer
from graders.diagnosis.checks.base import WRONG, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.diagnosis.counter import NoEvidence
from graders.diagnosis.probes import (
    fails_only_with_duplicates,
    gives_up,
    has_path,
    is_bidirectional,
    returned_steps,
    single_searches,
    trace_equal_paths,
)
from graders.graphs.graph import Graph, State
from graders.graphs.shapes import Shape
from graders.inputs.words.ladders import WordPuzzles
from graders.judging import Run
from graders.repair.kinds import EditKind
from graders.sandbox.log import Act, Holder
from graders.syntax.code import Code
from graders.syntax.nodes import Call, Function
from graders.text import path_text
from graders.tracing.frontier import Frontier
from graders.tracing.late_mark import find_late_mark

_MAX_PLACES = 14  # trying every simple path takes exponential time


@check(
    "not-shortest",
    on=WRONG,
    needs=SearchAnswer,
    yields_to=["one-source-at-a-time", "layer-miscount"],
    explained_by=["off-by-one"],
    fixed_by=[EditKind.STACK, EditKind.HALF_LAYER, EditKind.HEAP, EditKind.MISSING],
)
def not_shortest(context: CheckContext, answer: SearchAnswer) -> Evidence | None:
    """Detect a search that always finds a path, but sometimes not a shortest one."""
    runs = [r for r in single_searches(context) if has_path(context, r) and r.outcome.returned]
    wrong = [run for run in runs if not run.is_right]
    if not wrong or not answer.has_equal_steps:
        return None
    if not all(answer.is_too_long(run.solved_input, run.value) for run in wrong):
        return None
    run = wrong[0]
    if not run.graph or not all(tree.is_right for tree in context.prober.run_shape(Shape.TREE)):
        return None
    if _is_caused_by_a_late_mark(context):
        return None  # visited-on-dequeue reports that
    message = ""
    if path := _path_of_length(
        run.graph, [*run.graph.starts[:1]], returned_steps(context, run) or 0
    ):
        longer = path_text(map(run.graph.label, path))
        message = f"Your answer matches {longer}, a valid but longer path."
    if cause := _wrong_order(context, run):
        return cause._replace(message=f"{message} {cause.message}".lstrip(), is_proved=True)
    if not path and len(wrong) > 2 and len(context.prober.run_shape(Shape.TREE)) > 2:
        noun = context.observed.kata.inputs.noun
        message = f"Your code passes on inputs that have only one path to each {noun}."
    title = "the answer is longer than the shortest path"
    return Evidence(run, title, message) if message else None


def _is_caused_by_a_late_mark(context: CheckContext) -> bool:
    try:
        is_late = find_late_mark(trace_equal_paths(context)[1]) is not None
    except NoEvidence:
        return False
    return is_late and not is_bidirectional(context) and fails_only_with_duplicates(context)


def _priority_line(code: Code, heap: Frontier) -> int:
    """Return the line of a comparator that computes the priority, or else that of the push."""
    values = (value for queue in heap.search.queues for value in queue.values)
    for comparator in (function for value in values for function in value.find(Function)):
        if any(map(code.scopes.callee, comparator.find(Call))):
            return code.line_of(comparator)
    return heap.event.line


def _wrong_order(context: CheckContext, run: Run) -> Evidence | None:
    """Return why the states are not visited in BFS order, if the trace shows it."""
    trace = context.prober.trace(run)
    frontier = trace.frontier
    if is_bidirectional(context):
        if not (lines := _mid_level_switches(context)):
            return None
        return Evidence(
            run,
            "the bidirectional search switches sides in the middle of a level",
            "The two sides can then meet on a longer path first.",
            "Expand one whole level on one side before you switch to the other.",
            [(line, "dequeues one state, not a whole level") for line in lines],
        )
    if frontier and frontier.is_a_heap:
        if frontier.goes_by_layers():
            return None
        return Evidence(
            run,
            f"the heap `{frontier.name}` does not pop states in order of distance",
            "A state can then be reached by a longer path first.",
            "Order the heap by the distance so far. For A*, add an estimate of the remaining "
            "distance that is never too high.",
            [(_priority_line(context.observed.submission.code, frontier), "sets the priority")],
        )
    if frontier and _pops_newest(context):
        return Evidence(
            run,
            f"`{frontier.name}` is used as a stack, so the search is depth-first",
            "The newest entry is removed first, but BFS must remove the oldest.",
            "Add at one end and remove from the other, so that each level is finished first.",
            [
                (frontier.pops[0].event.line, "removes the newest entry"),
                (frontier.event.line, "adds at the same end"),
            ],
        )
    return None


def _mid_level_switches(context: CheckContext) -> list[int]:
    """Return the lines that dequeue, if one side moved while the other's level was unfinished."""
    queues = [queue for queue in trace_equal_paths(context)[1].sound if queue.removes_on_pop]
    by_time = {pop.time: pop for queue in queues for pop in queue.pops}
    pops = [by_time[time] for time in sorted(by_time)]
    layers = [pop.push.layer for pop in pops]
    left = [layer for layer, following in pairwise(layers) if layer != following]
    is_resumed = len(left) > len(set(left))
    return list(dict.fromkeys(pop.event.line for pop in pops))[:2] if is_resumed else []


def _pops_newest(context: CheckContext) -> bool:
    """Return whether each pop, when there was a choice, removed the newest entry."""
    for frontier in trace_equal_paths(context)[1].sound[:1]:
        pushed_at = [pop.push.time for pop in frontier.pops]
        pushed_at += [push.time for push in frontier.left_in_queue()]
        choices = [
            pop.push.time > max(others)
            for index, pop in enumerate(frontier.pops[:20])
            if (others := [time for time in pushed_at[index + 1 :] if time < pop.time])
        ]
        return frontier.removes_on_pop and len(choices) > 1 and all(choices)
    return False


def _path_of_length(graph: Graph, path: list[State], steps: int) -> list[State] | None:
    """Extend the path to the goal in exactly that many steps, or return None."""
    is_at_goal = graph.is_goal is not None and graph.is_goal(path[-1])
    is_small = graph.places is not None and len(graph.places) <= _MAX_PLACES
    if is_at_goal or len(path) > steps or not is_small or not graph.states_are_places:
        return path if is_at_goal and len(path) == steps + 1 else None
    longer = ([*path, state] for state in graph.neighbors(path[-1]) if state not in path)
    return next(filter(None, (_path_of_length(graph, start, steps) for start in longer)), None)


@check(
    "order-dependent",
    on=WRONG,
    needs=WordPuzzles,
    yields_to=["visited-on-dequeue"],
    explained_by=["off-by-one"],
    fixed_by=[EditKind.COPY, EditKind.MISSING, EditKind.OPERATOR],
)
def order_dependent(context: CheckContext, words: WordPuzzles) -> Evidence | None:
    """Detect a ladder that is missed with one order of the word list, but found with another."""
    failures = context.observed.failures
    for run in [run for run in failures if has_path(context, run) and gives_up(context, run)][:3]:
        puzzle = words.puzzle(run.args)
        if puzzle is None or len(puzzle.words) > 6 or context.prober.run(run.args).is_right:
            continue
        ladder = context.answer.correct_path(run.solved_input)[1:]
        orders = [puzzle.words[::-1], ladder + puzzle.without(*ladder).words]
        orders += [list(order) for order in permutations(puzzle.words)][:24]
        for order in orders:
            if not context.prober.run_puzzle(puzzle._replace(words=order), like=run).is_right:
                continue
            message = f"Your code passes if the same words are in the order {order}."
            for event in context.prober.log(run).events:
                is_removal = event.act is Act.REMOVE and event.holder is Holder.SEQUENCE
                if is_removal and context.outline.is_in_a_loop_over(event.name, event.line):
                    return Evidence(
                        run,
                        f"items are removed from `{event.name}` while a loop iterates over it",
                        f"Each removal makes the loop skip the next item. {message}",
                        f"Iterate over a copy of `{event.name}`, or use a visited set instead.",
                        [(event.line, "removed during the loop")],
                        is_proved=True,
                    )
            return Evidence(run, "the answer depends on the order of the word list", message)
    return None
