"""Replays a learner's search on one input, step by step, beside a correct search."""

from graders.catalog.base.answers import SearchAnswer
from graders.diagnosis.context import CheckContext
from graders.diagnosis.counter import NoEvidence
from graders.diagnosis.picture import draw
from graders.diagnosis.replay_builder import ReplayBuilder
from graders.graphs.graph import Graph
from graders.inputs.base import Args
from graders.judging import Run
from graders.record import Replay, Status
from graders.text import clip
from graders.tracing.trace import Trace

_MAX_BUCKETS = 200
_BUDGET_SECONDS = 5.0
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
    )
    context.prober.set_budget(_BUDGET_SECONDS)
    try:
        log, outcome = context.prober.record_again(run)
    except NoEvidence:
        return replay._replace(no_steps_reason="Your code could not be traced to the end.")
    replay = replay._replace(buckets=tuple(log.buckets.items())[:_MAX_BUCKETS])
    if run.graph is None or not isinstance(kata.answer, SearchAnswer):
        return replay._replace(no_steps_reason="This input has no single queue to show.")

    trace = context.prober.trace(run)
    if not (trace.runs and trace.runs[0].pops) or trace.is_recursive:
        return replay._replace(no_steps_reason=_why_not_followed(trace))
    builder = ReplayBuilder(kata.answer, trace, run)
    graph = builder.frontier.graph
    goal_layers = builder.layers(from_goal=True)
    from_goal = zip(goal_layers, graph.layers([graph.goal]))
    if graph is not run.graph:  # the solution chose other states, such as buses for stops
        path = graph.shortest_path()
    return replay._replace(
        picture=draw(graph, path, layout, builder.states_to_draw),
        queue_name=builder.frontier.name,
        initial_queue=builder.initial_queue,
        initially_visited=builder.initially_visited,
        steps=tuple(builder.steps),
        enqueues_whole_layers=builder.frontier.pushes_in_batches,
        layers=builder.layers(from_goal=False),
        goal_layers=goal_layers,
        expected_goal_layers=tuple(tuple(map(graph.label, layer)) for _, layer in from_goal),
        divergence=builder.divergence,
        search_note=_search_note(run, builder, graph),
        truncated=builder.is_truncated or outcome.exceeded_limit,
    )


def search_note_for(context: CheckContext, run: Run) -> str:
    """Return a note if the search is correct but the answer is wrong. Otherwise return ''."""
    if run.graph is None or not isinstance(answer := context.observed.kata.answer, SearchAnswer):
        return ""
    context.prober.set_budget(_BUDGET_SECONDS)
    if not context.prober.runs_few_lines(run.args):  # a long trace is slow, and would be truncated
        return ""
    trace = context.prober.trace(run)
    if trace.frontier is None:
        return ""
    builder = ReplayBuilder(answer, trace, run)
    return _search_note(run, builder, trace.frontier.graph)


def _search_note(run: Run, builder: ReplayBuilder, graph: Graph) -> str:
    # If the input leaves nothing to search, starting a search at all may be the bug.
    is_correct = builder.is_correct_search() and (graph.steps() is not None or graph.size(1) > 1)
    return _CORRECT_SEARCH if run.status is Status.WRONG and is_correct else ""


def _why_not_followed(trace: Trace) -> str:
    return (
        "Your search is recursive, so it has no queue."
        if trace.is_recursive
        else "No queue was seen."
    )
