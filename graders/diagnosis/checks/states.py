"""Checks for bugs in what a search stores as a state."""

from itertools import islice

from graders.catalog.base.answers import SearchAnswer
from graders.diagnosis.audits import audit
from graders.diagnosis.checks.base import WRONG, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.diagnosis.probes import small_failures, trace_equal_paths
from graders.repair.kinds import EditKind
from graders.syntax.nodes import Return
from graders.tracing.frontier import Frontier, Push
from graders.tracing.marks import marks_in
from graders.tracing.places import is_legal


@check(
    "state-too-coarse",
    on=WRONG,
    needs=SearchAnswer,
    yields_to=["move-gap"],
    fixed_by=[EditKind.COARSE_MARK],
)
def state_too_coarse(context: CheckContext, answer: SearchAnswer) -> Evidence | None:
    """Detect a visited set that stores only the cell, and not the rest of the state, like keys."""
    for run in small_failures(context, 1):
        if not run.graph or run.graph.states_are_places or not run.outcome.returned:
            return None
        if run.graph.cost:  # `one_price_per_city` is the check for that
            return None
        trace, graph = context.prober.trace(run), run.graph
        if not (frontier := trace.frontier) or not frontier.is_sound:
            return None
        checked = audit(context, run)
        missed = (pair for pair in zip(checked.turns, checked.missed) if pair[1])
        for turn, (state, *_) in islice(missed, 1):
            earlier = (push.state for push in _legal_pushes(frontier) if push.time < turn.until)
            rival = next((old for old in earlier if graph.place(old) == graph.place(state)), None)
            if rival is None or _revisits_a_cell(frontier):
                return None
            if any(map(_revisits_a_cell, trace_equal_paths(context)[1].runs[:1])):
                return None
            marks = next(iter(marks_in(trace, frontier)), None)
            line = marks and marks.changes[0].event.line
            is_proved = bool(
                marks and marks.stores_only_position and context.outline.sets_flag(line or 0)
            )
            title = "a cell is skipped when it is reached again in a different state"
            return Evidence(
                run,
                "only the cell is marked visited, not the whole state" if is_proved else title,
                f"The shortest path needs the state `{graph.label(state)}`. Your code had reached "
                f"that cell as `{graph.label(rival)}`, and did not enqueue it again.",
                EditKind.COARSE_MARK.value.advice,
                [
                    (_key_helper_line(context, line), "builds the key from the cell alone"),
                    (line, "marks only the cell as visited"),
                ],
                is_proved,
            )
    return None


def _key_helper_line(context: CheckContext, mark_line: int | None) -> int | None:
    """Return the line on which a helper builds the key that this line marks, if one does."""
    code = context.observed.submission.code
    marks = (mark for search in code.searches for mark in search.marks)
    keys = (key for mark in marks for key in mark.key if code.line_of(key) == mark_line)
    for helper in filter(None, map(code.scopes.callee, keys)):
        return code.line_of([helper.body, *helper.find(Return)][-1])
    return None


def _legal_pushes(frontier: Frontier) -> list[Push]:
    return [push for push in [*frontier.roots, *frontier.pushes] if is_legal(push.state)]


def _revisits_a_cell(frontier: Frontier) -> bool:
    """Return whether a cell was enqueued in two states, so visited holds more than the cell."""
    states = {push.state for push in _legal_pushes(frontier)}
    return len(set(map(frontier.graph.place, states))) < len(states)
