"""Replays a learner's search on one input, step by step, beside a correct search."""

from collections.abc import Iterator

from graders.catalog.base.answers import SearchAnswer
from graders.diagnosis.audits import flood_audit
from graders.diagnosis.context import CheckContext
from graders.diagnosis.counter import NoEvidence
from graders.diagnosis.picture import draw
from graders.diagnosis.replay_builder import ReplayBuilder
from graders.diagnosis.traversal_replay import RIGHT_CELLS, with_searches
from graders.graphs.graph import Graph
from graders.inputs.base import Args
from graders.judging import Run
from graders.record import Picture, Replay, Status
from graders.text import clip
from graders.tracing.places import raw_text
from graders.tracing.trace import Trace

_MAX_BUCKETS = 200
_BUDGET_SECONDS = 5.0
# Code that is right with more illegal moves than this searches some other graph.
_MAX_SHARE_OF_ODD_MOVES = 0.25
_TOO_LARGE = "The input is too large to trace. Try a smaller one."
_CORRECT_SEARCH = (
    "Your code enqueues the correct states at the correct levels on this input. "
    "Check what it records, counts and returns."
)


def replay_search(context: CheckContext, args: Args) -> Replay:
    """Run the solution on `args` and return its steps, or the reason why none can be shown."""
    kata, run, language = context.observed.kata, context.observed.failure, context.observed.language
    if not (run and run.args == args and run.outcome.was_stuck):  # never wait for a hang twice
        run = context.prober.run_with_full_limits(args)
    layout, path = kata.inputs.layout(args), kata.answer.correct_path(run.solved_input)
    replay = Replay(
        context.observed.submission.call_text(args),
        clip(language.literal(kata.answer.for_display(run.expected)), 300),
        clip(language.literal(run.value), 300) if run.outcome.returned else "",
        run.is_right,
        run.problem,
        run.outcome.printed,
        run.graph and draw(run.graph, path, layout),
        is_in_place=kata.signature.changes is not None,
    )
    context.prober.set_budget(_BUDGET_SECONDS)
    try:
        log, outcome = context.prober.record_again(run)
    except NoEvidence:
        return replay._replace(no_steps_reason="Your code could not be traced to the end.")
    replay = replay._replace(buckets=tuple(log.buckets.items())[:_MAX_BUCKETS])
    if run.graph and run.graph.is_traversal:
        return with_searches(replay, context, run, is_cut_short=outcome.exceeded_limit)
    if run.graph is None or not isinstance(kata.answer, SearchAnswer):
        return replay._replace(no_steps_reason="This input has no single queue to show.")

    trace = context.prober.trace(run)
    if reason := _why_not_followed(trace, run):
        is_cut_short = outcome.exceeded_limit and run.outcome.returned and not trace.loops
        return replay._replace(no_steps_reason=_TOO_LARGE if is_cut_short else reason)

    builder = ReplayBuilder(kata.answer, trace, run, layout)
    frontier, graph = builder.frontier, builder.frontier.graph
    goal_layers = builder.layers(from_goal=True)
    from_goal = zip(goal_layers, graph.layers([graph.goal]))
    if graph is not run.graph:  # the solution chose other states, such as buses for stops
        path = graph.shortest_path()
    return replay._replace(
        picture=_with_entries(draw(graph, path, layout, builder.states_to_draw), builder),
        queue_name=frontier.name,
        initial_queue=builder.initial_queue,
        initially_visited=builder.initially_visited,
        steps=tuple(builder.steps),
        enqueues_whole_layers=frontier.pushes_in_batches,
        layers=builder.layers(from_goal=False),
        goal_layers=goal_layers,
        expected_goal_layers=tuple(tuple(map(graph.label, layer)) for _, layer in from_goal),
        divergence=builder.divergence,
        is_recursive=frontier.is_recursive,
        notes=tuple(_notes(builder)),
        search_note=_search_note(run, builder, graph),
        truncated=builder.is_truncated or (outcome.exceeded_limit and len(builder.runs) == 1),
    )


def search_note_for(context: CheckContext, run: Run) -> str:
    """Return a note if the search is correct but the answer is wrong. Otherwise return ''."""
    if run.graph and run.graph.is_traversal:
        return _traversal_note(context, run)
    if run.graph is None or not isinstance(answer := context.observed.kata.answer, SearchAnswer):
        return ""
    context.prober.set_budget(_BUDGET_SECONDS)
    if not context.prober.runs_few_lines(run.args):  # a long trace is slow, and would be truncated
        return ""
    trace = context.prober.trace(run)
    if trace.frontier is None or _why_not_followed(trace, run):
        return ""
    builder = ReplayBuilder(answer, trace, run, context.observed.kata.inputs.layout(run.args))
    return _search_note(run, builder, builder.frontier.graph)


def _traversal_note(context: CheckContext, run: Run) -> str:
    context.prober.set_budget(_BUDGET_SECONDS)
    is_cheap = context.observed.kata.inputs.is_indexed and context.prober.runs_few_lines(run.args)
    audit = flood_audit(context, run) if is_cheap else None
    return RIGHT_CELLS if audit and audit.visits_the_right_cells else ""


def _search_note(run: Run, builder: ReplayBuilder, graph: Graph) -> str:
    # If the input leaves nothing to search, starting a search at all may be the bug.
    is_correct = builder.is_correct_search and (graph.steps() is not None or graph.size(1) > 1)
    return _CORRECT_SEARCH if run.status is Status.WRONG and is_correct else ""


def _why_not_followed(trace: Trace, run: Run) -> str:
    """Return why the replay cannot show the search, or '' if it can."""
    if not trace.code.searches:
        return "No queue or recursive search was found in your code."
    if not trace.loops:
        return (
            "Your code returned before it searched, or its queue is of a kind that cannot be read."
        )
    first = trace.loops[0][0]
    if first.is_recursive and not first.event.call_depth:
        return "Your search is recursive. Its calls can be traced only in Python."
    if not first.is_decoded:
        return (
            f"The entries of `{first.name}`, such as `{raw_text(first.event.fields)}`, could not "
            "be read as states of this problem."
        )
    illegal_moves = sum(push.is_illegal_move for push in first.pushes)
    if run.is_right and illegal_moves > _MAX_SHARE_OF_ODD_MOVES * len(first.pushes):
        return f"The entries of `{first.name}` do not follow one another by single moves."
    return "" if first.pops else f"Nothing was seen to leave `{first.name}`."


def _notes(builder: ReplayBuilder) -> Iterator[str]:
    """Yield what the replay leaves out."""
    frontier, runs = builder.frontier, builder.runs
    if len(runs) > 1:
        first, second = (run.roots[0].text for run in runs[:2])
        yield (
            f"Your code runs {len(runs):,} separate searches. Only the first, from `{first}`, is "
            f"shown. The second starts from `{second}`."
        )
    if (lost := frontier.lost_at) and not builder.is_truncated:
        yield (
            f"The replay could not follow your code after step {len(frontier.pops)}. Line "
            f"{lost.line} then takes `{raw_text(lost.fields)}`, with no enqueue to match."
        )
    if frontier.roots[0].text != frontier.label(frontier.roots[0].state):
        yield "Only the position of each entry is shown. The rest of its state could not be read."


def _with_entries(picture: Picture, builder: ReplayBuilder) -> Picture:
    """Put the entries on the board by their own text. An endless board is only drawn in part."""
    if (board := picture.board) is None:
        return picture
    labels = builder.labels
    squares = {text: board.squares[own] for text, own in labels.items() if own in board.squares}
    is_cropped = board.is_cropped or builder.frontier.graph.places is None
    board = board._replace(squares={**board.squares, **squares}, is_cropped=is_cropped)
    return picture._replace(board=board)
