"""Checks for a search whose steps have different costs."""

from graders.diagnosis.checks.base import WRONG, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.diagnosis.probes import solves_chains
from graders.inputs.words import prices as weighted
from graders.repair.kinds import EditKind
from graders.text import path_text


@check(
    "ignores-weights",
    on=WRONG,
    needs=weighted.WeightedPuzzles,
    fixed_by=[EditKind.NUMBER, EditKind.VARIABLE],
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
    return Evidence(run, title, f"{cheapest} has more steps, but costs less.")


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
                return Evidence(
                    run,
                    "a cheaper path to a word is missed when it is found later",
                    "Dijkstra's algorithm first reaches 'bbea' from 'bbda', and only later finds "
                    "the cheaper path from 'cbea'.",
                )
    return None
