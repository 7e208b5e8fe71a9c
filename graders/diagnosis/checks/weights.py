"""Checks for a search whose steps have different costs."""

from graders.diagnosis.checks.base import WRONG, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.diagnosis.probes import solves_chains
from graders.inputs.words import prices as weighted
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.search import Order
from graders.text import path_text


@check(
    "ignores-weights",
    on=WRONG,
    needs=weighted.WeightedPuzzles,
    fixed_by=[EditKind.NUMBER, EditKind.VARIABLE, EditKind.HEAP],
)
def ignores_weights(context: CheckContext, words: weighted.WeightedPuzzles) -> Evidence | None:
    """Detect an answer for the ladder with the fewest steps, when a longer one is cheaper."""
    puzzle, prices = weighted.CHEAP_DETOUR
    run = context.prober.run(weighted.with_costs(puzzle, prices))
    fewest = weighted.with_costs(puzzle.along(words.graph(run.args).shortest_path()), prices)
    cost, steps = context.observed.kata.solved_input(fewest).expected, len(fewest[2])
    if not solves_chains(context) or run.value not in (cost, steps):
        return None
    title = "the answer matches the ladder with the fewest steps, not the cheapest"
    cheapest = path_text(context.answer.correct_path(run.solved_input))
    code = context.observed.submission.code
    is_bfs = [search.order for search in code.searches] in ([Order.QUEUE], [Order.LEVELS])
    return Evidence(
        run,
        title,
        f"{cheapest} has more steps, but costs less.",
        "Use Dijkstra's algorithm: keep the words in a heap, and always expand the cheapest.",
        [(code.line_of(own.pop), "takes words by steps, not by cost") for own in code.searches],
        is_proved=is_bfs,
    )


@check(
    "marked-on-push",
    on=WRONG,
    needs=weighted.WeightedPuzzles,
    fixed_by=[EditKind.MOVED, EditKind.EXTRA, EditKind.EXTRA_CHECK],
)
def marked_on_push(context: CheckContext, words: weighted.WeightedPuzzles) -> Evidence | None:
    """Detect a search by cost that keeps the first cost that it finds for a word."""
    if not context.prober.run(weighted.with_costs(*weighted.CHEAP_DETOUR)).is_right:
        return None
    for puzzle, prices in (weighted.CONTESTED_MIDDLE, weighted.CONTESTED_END):
        for listed in (puzzle.words, puzzle.words[::-1]):
            run = context.prober.run(weighted.with_costs(puzzle._replace(words=listed), prices))
            if type(run.value) is int and run.value > run.expected:
                line = _final_mark_at_push(context.observed.submission.code)
                title = "the answer is too high when the first path to a word is not the cheapest"
                return Evidence(
                    run,
                    "a word is marked visited on push, so a cheaper path is missed"
                    if line
                    else title,
                    "Dijkstra's algorithm first reaches 'bbea' from 'bbda', and only later finds "
                    "the cheaper path from 'cbea'.",
                    "Keep the best cost so far for each word, and push the word again whenever "
                    "you find a lower one. A cost is final only when the word is popped.",
                    [(line, "marked before its cheapest path is known")],
                    is_proved=line is not None,
                )
    return None


def _final_mark_at_push(code: Code) -> int | None:
    """Return the line that adds a word to the visited set, or takes it from the pool, on push."""
    for search in code.searches:
        blocks = {push.node.statement.parent for push in search.pushes}
        for operation, _ in search.marks:
            is_a_flag = operation.action in (Action.ADD, Action.REMOVE)
            if is_a_flag and operation.node.statement.parent in blocks:
                return code.line_of(operation.node)
    return None
