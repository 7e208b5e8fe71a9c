"""Checks for the katas that list or count ladders."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from graders.catalog.base.paths import Ladder, OnePath, ladder_error
from graders.diagnosis.checks.base import WRONG, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.diagnosis.probes import solves_chains
from graders.diagnosis.wording import on_input
from graders.graphs.graph import Graph
from graders.inputs.words import small_puzzles
from graders.inputs.words.ladders import WordPuzzles
from graders.judging import Run
from graders.repair.kinds import EditKind
from graders.sandbox.log import WHOLE, Holder
from graders.text import clip, path_text, times_text

_DIAMOND, _DIAMOND_THEN_STEP = small_puzzles.EQUAL_PATHS[:2]
_TWO_DIAMONDS = "aaaa bbbb: abaa baaa bbaa bbab bbba bbbb"


def _wrong_ladders(
    context: CheckContext, answer: OnePath
) -> Iterator[tuple[Run, Graph, list[Ladder], list[Ladder]]]:
    """Yield each failed run that has ladders, with its graph and the returned and expected ones."""
    for run in context.observed.failures[:40]:
        returned, expected = answer.ladders_in(run.value), answer.ladders_in(run.expected)
        if returned and expected and (graph := run.graph):
            yield run, graph, returned, expected


def _returns(context: CheckContext, run: Run) -> str:
    return f"{on_input(context.observed, run.args)} your code returns"


@check(
    "illegal-step",
    on=WRONG,
    needs=OnePath,
    fixed_by=[EditKind.REVERSAL, EditKind.ORDER, EditKind.SLICE, EditKind.TERM],
)
def illegal_step(context: CheckContext, answer: OnePath) -> Evidence | None:
    """Detect a returned list of words that is not a valid ladder."""
    for run, graph, returned, _ in _wrong_ladders(context, answer):
        for ladder in returned:
            if flaw := ladder_error(ladder, graph):
                if ladder and not ladder_error(ladder[::-1], graph):
                    flaw = "is in reverse order"
                shown = clip(path_text(ladder), 90) or "an empty ladder"
                message = f"{_returns(context, run)} {shown}. A valid ladder goes from "
                message += f"{graph.starts[0]!r} to {graph.goal!r}, one step at a time."
                return Evidence(None, f"a returned ladder {flaw}", message)
    return None


@check(
    "longer-paths",
    on=WRONG,
    needs=WordPuzzles,
    yields_to=["illegal-step"],
    exclusive=False,
    fixed_by=[
        EditKind.MISSING_CHECK,
        EditKind.SPECIAL_CASE,
        EditKind.COMPARISON,
        EditKind.CONDITION,
        EditKind.MISSING,
        EditKind.MARK,
        EditKind.FLOW,
    ],
    fits_any_edit=True,
)
def longer_paths(context: CheckContext, words: WordPuzzles) -> Evidence | None:
    """Detect a longer ladder that is listed or counted along with the shortest ones."""
    if not context.answer.needs_all_paths:
        return None
    if not isinstance(context.answer, OnePath):
        runs = [context.prober.probe(puzzle) for puzzle in small_puzzles.TWO_PATHS[:4]]
        run = next((r for r in runs if type(r.value) is int and r.value > r.expected), None)
        if not run or not solves_chains(context) or not context.prober.probe(_DIAMOND).is_right:
            return None
        title = "the count is too high when a longer ladder also exists"
        return Evidence(run, title, "Only the shortest ladders should be counted.")
    for run, _, returned, expected in _wrong_ladders(context, context.answer):
        longer = [ladder for ladder in returned if len(ladder) > len(expected[0])]
        if longer and not set(expected).isdisjoint(returned):
            return Evidence(
                None,
                "the answer includes a ladder that is not a shortest one",
                f"{_returns(context, run)} {path_text(longer[0])}, which has {len(longer[0])} "
                f"words. The shortest ladders have {len(expected[0])}.",
            )
    return None


@check(
    "repeated-paths",
    on=WRONG,
    needs=OnePath,
    exclusive=False,
    fixed_by=[
        EditKind.CONVERSION,
        EditKind.MISSING_CHECK,
        EditKind.MARK,
        EditKind.UNLISTED_START,
        EditKind.EXTRA,
    ],
    fits_any_edit=True,
)
def repeated_paths(context: CheckContext, answer: OnePath) -> Evidence | None:
    """Detect a ladder that is returned more than once."""
    for run, _, returned, _ in _wrong_ladders(context, answer):
        ladder, count = Counter(returned).most_common(1)[0]
        if count > 1:
            message = f"{_returns(context, run)} {path_text(ladder)} {times_text(count)}."
            return Evidence(None, "the answer contains duplicate ladders", message)
    return None


@check(
    "missing-paths",
    on=WRONG,
    needs=WordPuzzles,
    exclusive=False,
    fixed_by=[
        EditKind.ONE_PARENT,
        EditKind.MOVED,
        EditKind.INDENT,
        EditKind.EXTRA,
        EditKind.COMPARISON,
        EditKind.OPERATOR,
        EditKind.EXTRA_CHECK,
        EditKind.FLOW,
        EditKind.MISSING,
    ],
    fits_any_edit=True,
)
def missing_paths(context: CheckContext, words: WordPuzzles) -> Evidence | None:
    """Detect code that lists or counts only some of the shortest ladders."""
    if not context.answer.needs_all_paths or not solves_chains(context):
        return None
    if not isinstance(context.answer, OnePath):
        if (run := context.prober.probe(_DIAMOND)).value != 1:
            return None
        title = "two shortest ladders are counted as one"
        return Evidence(run, title, "Your count is correct when there is a single path.")
    for run, _, returned, expected in _wrong_ladders(context, context.answer):
        if set(returned) < set(expected):
            title, missing = "some shortest ladders are missing", min({*expected} - {*returned})
            message = f"{_returns(context, run)} {len(set(returned))} of the {len(expected)} "
            message += f"shortest ladders. {path_text(missing)} is missing."
            if not (mark := _early_mark(context, run, returned, missing)):
                return Evidence(None, title, message)
            word, line = mark
            message += (
                f" Line {line} marks {word!r} as visited before its other parent is dequeued."
            )
            lines = [(line, "marked visited before the level is finished")]
            advice = EditKind.ONE_PARENT.value.advice
            return Evidence(None, title, message, advice, lines, is_proved=True)
    return None


def _early_mark(
    context: CheckContext, run: Run, returned: list[Ladder], missing: Ladder
) -> tuple[str, int] | None:
    """Return a word that was marked visited before its second parent reached it, and the line."""
    edges = {edge for ladder in returned for edge in pairwise(ladder)}
    reached = {word for _, word in edges}
    lost = [edge for edge in pairwise(missing) if edge not in edges and edge[1] in reached]
    log = context.prober.log(run)
    frontier = next(iter(context.prober.trace(run).sound), None)
    if not lost or not frontier:
        return None
    parent, word = lost[0]
    parent_pop = next((pop for pop in frontier.pops if pop.state == parent), None)
    if not parent_pop or sum(push.state == word for push in frontier.pushes) > 1:
        return None
    lines = {
        event.line
        for event in log.events[frontier.pops[0].time : parent_pop.time]
        if event.holder is Holder.SET and event.fields == ((WHOLE, word),) and not event.at_once
        if event.container not in frontier.containers
        and context.outline.has_membership_test(event.name)
    }
    return (word, lines.pop()) if len(lines) == 1 else None


@check(
    "ways-not-summed",
    on=WRONG,
    needs=WordPuzzles,
    explained_by=["missing-paths"],
    fixed_by=[EditKind.VARIABLE, EditKind.OPERATOR, EditKind.NUMBER],
)
def ways_not_summed(context: CheckContext, words: WordPuzzles) -> Evidence | None:
    """Detect a count that is correct where two paths merge, but is not passed on from there."""
    probe = context.prober.probe
    if not context.answer.needs_all_paths or isinstance(context.answer, OnePath):
        return None
    if not probe(_DIAMOND).is_right or not probe(small_puzzles.straight(1, 2)).is_right:
        return None
    for run in (probe(_DIAMOND_THEN_STEP), probe(_TWO_DIAMONDS)):
        if type(run.value) is int and 0 < run.value < run.expected:
            title = "the count is too low when ladders merge before the end word"
            return Evidence(
                run, title, "Your count is correct when two ladders merge at the end word."
            )
    return None
