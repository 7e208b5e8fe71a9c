"""Checks for a search that misses a legal move, or makes an illegal one."""

from collections.abc import Collection, Sequence
from typing import Any

from graders.catalog.base.answers import SearchAnswer
from graders.diagnosis.audits import audit
from graders.diagnosis.checks.base import WRONG, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.diagnosis.probes import is_bidirectional, small_failures
from graders.graphs.graph import Graph, targets
from graders.inputs.adjacency import AdjacencyTables
from graders.judging import Run
from graders.repair.kinds import EditKind
from graders.text import series
from graders.tracing.invariants import Invariant

_FAILURES_COMPARED = 12
_PASSES_COMPARED = 200
_MAX_STATES = 1_200


@check(
    "move-gap",
    on=WRONG,
    needs=SearchAnswer,
    yields_to=["no-wraparound", "gives-up-early"],
    fixed_by=[
        EditKind.MISSING_MOVE,
        EditKind.DIRECTION,
        EditKind.NUMBER,
        EditKind.OFFSET,
        EditKind.OPERATOR,
        EditKind.MISSING,
    ],
)
def move_gap(context: CheckContext, answer: SearchAnswer) -> Evidence | None:
    """Detect answers that match those of a correct search with some moves left out."""
    failures = [run for run in small_failures(context, _FAILURES_COMPARED) if run.outcome.returned]
    if not failures or not (graph := failures[0].graph) or not graph.moves:
        return None
    if len({repr((run.value, run.expected)) for run in failures}) < 2 and graph.places is None:
        return None  # on an infinite board, almost any missing move would explain one detour
    passes = [run for run in context.observed.small_runs if run.is_right][-_PASSES_COMPARED:]
    for view in range(1 + len(graph.views)):
        if missing := _missing_moves(answer, view, failures, passes):
            return Evidence(
                failures[0],
                f"your code misses paths that move {series(missing[:2], 'or')}",
                "On every input that was compared, your answer is what a correct search returns "
                f"if it cannot move {series(missing, 'or')}.",
                EditKind.MISSING_MOVE.value.advice,
            )
    return None


def _missing_moves(
    answer: SearchAnswer, view: int, failures: Sequence[Run], passes: Sequence[Run]
) -> list[str]:
    """Return the names of moves whose absence explains every run, or [] if there are none."""

    def graph_of(run: Run) -> Graph:
        assert run.graph
        return [run.graph, *run.graph.views][view]

    def explains(missing: Collection[str], runs: Sequence[Run]) -> bool:
        results = ((_answer_without(answer, graph_of(run), missing), run) for run in runs)
        return all(found == [run.value] or (run.is_right and not found) for found, run in results)

    names = {
        name: None
        for graph in map(graph_of, failures)
        if graph.moves
        for state in graph.parents()
        for name, _ in graph.moves(state)
    }
    for name in names:
        if explains([name], failures) and explains([name], passes):
            return [name]
    suspects = [name for name in names if explains([name], passes)]
    if len(suspects) in (0, len(names)) or not explains(suspects, [*failures, *passes]):
        return []
    for name in list(suspects):  # keep only those that are needed to explain the failures
        if explains(fewer := [other for other in suspects if other != name], failures):
            suspects = fewer
    return suspects


def _answer_without(answer: SearchAnswer, graph: Graph, missing: Collection[str]) -> list[Any]:
    """Return [the answer without those moves], or [] if the graph is too large to search."""
    moves = graph.moves
    assert moves
    kept = targets(lambda state: (move for move in moves(state) if move[0] not in missing))
    reduced = graph._replace(neighbors=kept, groups=None, views=())
    return [answer.from_graph(reduced)] if reduced.size(_MAX_STATES) <= _MAX_STATES else []


@check("assumes-two-way", on=WRONG, needs=AdjacencyTables, fixed_by=[EditKind.EXTRA])
def assumes_two_way(context: CheckContext, tables: AdjacencyTables) -> Evidence | None:
    """Detect a bidirectional search that passes once the graph is made undirected."""
    if context.observed.failure is None or not is_bidirectional(context):
        return None
    start, goal, table = context.observed.failure.args
    undirected = {a: [b for b in table if b in table[a] or a in table[b]] for a in table}
    if not context.prober.run((start, goal, undirected)).is_right:
        return None
    return Evidence(
        context.observed.failure,
        "your code searches backward from the goal, but the graph is directed",
        "Your code passes if every edge goes both ways. But `neighbors` gives only the edges that "
        "leave a state, not the edges that lead to it.",
        "Search forward from the start only.",
        is_proved=True,
    )


@check("false-neighbour", on=WRONG, needs=SearchAnswer, fixed_by=[EditKind.EXTRA_MOVE])
def illegal_move(context: CheckContext, answer: SearchAnswer) -> Evidence | None:
    """Detect a search whose first mistake is to enqueue a state that is not a neighbor."""
    for run in small_failures(context, 3) if context.observed.kata.inputs.is_indexed else ():
        for violation in audit(context, run).violations[:1]:
            if violation.invariant is Invariant.LEGAL_MOVE and not violation.line:
                return Evidence(run, violation.title)
    return None
