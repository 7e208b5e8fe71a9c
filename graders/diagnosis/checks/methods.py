"""Checks for a method that cannot find shortest paths, so that no small edit fixes it.

Each recognizes the method from the syntax, and then finds an input that fails because of it.
"""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from math import inf

from graders.catalog.base.answers import DistanceTable, SearchAnswer
from graders.diagnosis.checks.base import WRONG_ANSWER, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.diagnosis.methods.advice import rewrite_advice, state_noun
from graders.diagnosis.methods.depth_first import Marking, depth_first_searches, queue_searches
from graders.diagnosis.methods.loops import restarted_search, single_walk, table_updates
from graders.diagnosis.probes import (
    expected_steps,
    has_path,
    returned_steps,
    says_no_path,
)
from graders.graphs.graph import Graph, State
from graders.graphs.shapes import Shape
from graders.inputs.grids import Grids
from graders.inputs.words.ladders import WordPuzzles
from graders.inputs.words.puzzle import Puzzle
from graders.judging import Run
from graders.repair.kinds import EditKind
from graders.syntax.search import Search
from graders.text import path_text
from graders.tracing.trace import Trace

_FAILURES_TRIED = 40  # a second bug may account for the smallest ones
_MAX_PASSES = 2  # the orders of more passes are too many to try


@check("one-source-at-a-time", on=WRONG_ANSWER, needs=SearchAnswer, fits_any_edit=True)
def one_source_at_a_time(context: CheckContext, answer: SearchAnswer) -> Evidence | None:
    """Detect a search from each source in turn, which is right only if there is one source."""
    code, kata = context.observed.submission.code, context.observed.kata
    run = next((run for run in _overestimates(context) if run.graph and run.graph.starts[1:]), None)
    if run is None or not queue_searches(code):  # a DFS has a worse problem than its sources
        return None
    solvable = (run for run in context.observed.small_runs if has_path(context, run))
    single = [run for run in solvable if run.graph and len(run.graph.starts) == 1]
    if not single or not all(run.is_right for run in single):
        return None
    if restart := restarted_search(code):
        search, line = restart.search, code.line_of(restart.start)
    elif late := _late_source(context.prober.trace(run)):
        search, line = late
    else:
        return None
    return Evidence(
        run,
        "your code runs separate searches instead of one multi-source BFS",
        "Your code passes the tests that have one source. With several, each search ends before "
        "the next one starts, but a cell's distance must be from the nearest source of all.",
        rewrite_advice(code, kata, "the separate searches", search),
        [(line, "starts a separate search")],
        is_proved=True,
        is_wrong_method=True,
    )


def _late_source(trace: Trace) -> tuple[Search, int] | None:
    """Return the search, and a line that enqueues only sources, after the search has begun."""
    began = min((pop.time for run in trace.runs for pop in run.pops), default=inf)
    pushes = [(run.search, push) for run in trace.runs for push in (*run.roots, *run.pushes)]
    expanding = {push.event.line for _, push in pushes if push.state not in trace.graph.starts}
    for search, push in pushes:
        if expanding and push.time > began and push.event.line not in expanding:
            return search, push.event.line
    return None


@check("not-shortest", on=WRONG_ANSWER, needs=SearchAnswer, fixed_by=[EditKind.MISSING])
def depth_first_search(context: CheckContext, answer: SearchAnswer) -> Evidence | None:
    """Detect a recursive DFS that keeps what it found on the first path to each state."""
    code, kata = context.observed.submission.code, context.observed.kata
    searches = depth_first_searches(code)
    if len(searches) != 1 or queue_searches(code) or not answer.has_equal_steps:
        return None
    [dfs], noun = searches, state_noun(kata)
    name, marks = f"`{dfs.function.name}`", dfs.marks
    lines = [(code.line_of(dfs.call), "goes deeper before trying the other neighbors")]
    if dfs.memo_line and marks.kind in (Marking.SHARED, Marking.PER_PATH):
        title = f"the memoized DFS {name} caches results that depend on the path taken"
        cause = (
            f"A call cannot use the {noun}s on the path that led to it, so its result can be too "
            f"long. Line {dfs.memo_line} caches that result, and other paths reuse it."
        )
        lines.append((dfs.memo_line, "cached for every other path too"))
    elif marks.kind is Marking.SHARED and marks.node:
        title = f"the depth-first search {name} finds a path, but not always the shortest"
        cause = (
            f"DFS reaches each {noun} by the first path that it tries. Line "
            f"{code.line_of(marks.node)} then marks it in `{marks.name}`, which blocks any "
            "shorter path to it."
        )
        lines.append((code.line_of(marks.node), "marked for every other path too"))
    else:
        return None
    for run, control in _misled_runs(context):
        if (
            context.prober.count(run.args, scans=False).calls_of(code.lines_of(dfs.function.body))
            > 1
        ):
            advice = rewrite_advice(code, kata, f"the recursion in {name}", dfs.search)
            message = f"{control} {cause}".lstrip()
            return Evidence(run, title, message, advice, lines, True, is_wrong_method=True)
    return None


@check("no-detour", on=WRONG_ANSWER, needs=SearchAnswer)
def greedy_walk(context: CheckContext, answer: SearchAnswer) -> Evidence | None:
    """Detect a loop that moves one position from the start, and never tries another choice."""
    code, kata = context.observed.submission.code, context.observed.kata
    if not isinstance(kata.inputs, (Grids, WordPuzzles)):
        return None
    if not (walk := single_walk(code, is_on_a_grid=isinstance(kata.inputs, Grids))):
        return None
    move, position = walk
    for run, control in _misled_runs(context):
        return Evidence(
            run,
            "your code follows one path greedily, and never tries the other neighbors",
            f"{control} Once line {code.line_of(move)} changes `{position.name}`, the neighbors "
            "that it did not choose are forgotten.".lstrip(),
            rewrite_advice(code, kata, "the single walk"),
            [(code.line_of(move), "commits to one neighbor")],
            is_proved=True,
            is_wrong_method=True,
        )
    return None


@check("no-detour", on=WRONG_ANSWER, needs=Grids)
def too_few_passes(context: CheckContext, grids: Grids) -> Evidence | None:
    """Detect dynamic programming over the grid, on an input whose paths turn back too often."""
    code, kata = context.observed.submission.code, context.observed.kata
    updates = [] if code.searches else table_updates(code)
    if not 0 < len(updates) <= _MAX_PASSES or any(update.loops[2:] for update in updates):
        return None
    if len({update.store.variable for update in updates}) > 1:
        return None
    passes = "one pass" if len(updates) == 1 else f"{len(updates)} passes"
    for run in _overestimates(context):
        orders = product((False, True), repeat=len(updates))
        if run.graph and not any(_passes_suffice(run.graph, order) for order in orders):
            path = path_text(
                map(run.graph.label, context.answer.correct_path(run.solved_input, run.value))
            )
            return Evidence(
                run,
                f"dynamic programming in {passes} over the grid misses paths that turn back",
                f"A pass carries distances only in the direction in which it goes, and {passes} "
                f"cannot cover every path here. One that your code misses is {path}.",
                rewrite_advice(code, kata, f"the {'pass' if len(updates) == 1 else 'passes'}"),
                [
                    (code.line_of(update.store.node), "uses cells that may not be final yet")
                    for update in updates
                ],
                is_proved=True,
                is_wrong_method=True,
            )
    return None


def _passes_suffice(graph: Graph, are_backward: Sequence[bool]) -> bool:
    """Return whether passes in row-major order, or its reverse, give the true distances."""
    true = graph.distances()
    found: dict[State, float] = dict.fromkeys(true, inf) | dict.fromkeys(graph.starts, 0)
    for is_backward in are_backward:
        for state in sorted(true, key=graph.place, reverse=is_backward):
            for neighbor in graph.neighbors(state):
                if (graph.place(neighbor) < graph.place(state)) == is_backward:
                    found[neighbor] = min(found[neighbor], found[state] + 1)
    if graph.is_goal is None:
        return found == true
    goals = list(filter(graph.is_goal, true))
    return min(found[goal] for goal in goals) == min(true[goal] for goal in goals)


def _overestimates(context: CheckContext, *, needs_a_choice: bool = False) -> Iterator[Run]:
    """Yield the small runs that miss a path, or give a longer one than the shortest."""
    runs = (
        run
        for run in context.observed.failures
        if run.outcome.returned and has_path(context, run)
        if context.answer.is_too_long(run.solved_input, run.value) or says_no_path(context, run)
        if run.graph and run.graph.is_small()
        if not needs_a_choice or len(run.graph.distances()) > len(run.graph.shortest_path())
    )
    return islice(runs, _FAILURES_TRIED)


def _misled_runs(context: CheckContext) -> Iterator[tuple[Run, str]]:
    """Yield the runs that are wrong because there is a choice of paths, each with the proof.

    The code gives a shorter answer once all but a shortest path is removed. So it can make each
    of those moves, and a wrong count, which would affect both answers, is not the cause.
    """
    for run in _overestimates(context, needs_a_choice=True):
        if (alone := _run_on_the_path_alone(context, run)) is None:
            if _is_right_without_a_choice(context):
                yield run, ""
            continue
        control = "that has only"
        if returned_steps(context, alone) is None and (padded := _run_without_forks(context, run)):
            # A second bug may show only when every word is on the path.
            alone, control = padded, "without the words that branch off"
        steps, misled = returned_steps(context, alone), returned_steps(context, run)
        if steps is None or run.graph is None:
            continue
        is_close = abs(steps - (expected_steps(context, run) or 0)) <= 1
        is_worse = is_close if misled is None else misled > steps
        if is_worse:
            path = path_text(map(run.graph.label, run.graph.shortest_path()))
            better = "is right" if alone.is_right else "does better"
            yield run, f"Your code {better} on an input {control} the path {path}."


def _run_on_the_path_alone(context: CheckContext, run: Run) -> Run | None:
    """Run the input with nothing left but a shortest path. Return None if the kata cannot."""
    inputs, graph = context.observed.kata.inputs, run.graph
    if graph is None or not graph.states_are_places or isinstance(context.answer, DistanceTable):
        return None
    path = graph.shortest_path()
    if isinstance(inputs, WordPuzzles) and len(path) > 1:
        return context.prober.run_puzzle(Puzzle.along(path), like=run)
    if not isinstance(inputs, Grids) or inputs.wall is None:
        return None
    rows = [
        [value if (r, c) in path else inputs.wall for c, value in enumerate(row)]
        for r, row in enumerate(run.args[0])
    ]
    return context.prober.run(inputs.with_cells(run.args, rows))


def _run_without_forks(context: CheckContext, run: Run) -> Run | None:
    """Run a word puzzle without the words that branch off a shortest path, but with the rest."""
    inputs, graph = context.observed.kata.inputs, run.graph
    if not (graph and isinstance(inputs, WordPuzzles) and (puzzle := inputs.puzzle(run.args))):
        return None
    path = graph.shortest_path()
    forks = {neighbor for word in path for neighbor in graph.neighbors(word)} - set(path)
    return context.prober.run_puzzle(puzzle.without(*forks), like=run)


def _is_right_without_a_choice(context: CheckContext) -> bool:
    """Return whether the code is right on graphs with one path, or never gives too little."""
    if isinstance(context.answer, DistanceTable):  # even one row has a choice of directions
        answer, failures = context.answer, context.observed.failures
        passed = (run.graph for run in context.observed.small_runs if run.is_right)
        can_count = any(graph and (graph.steps() or 0) > 1 for graph in passed)
        return can_count and all(
            answer.is_too_long(run.solved_input, run.value) for run in failures
        )
    return all(run.is_right for run in context.prober.run_shape(Shape.TREE))
