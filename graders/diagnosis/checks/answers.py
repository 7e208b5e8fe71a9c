"""Checks for edge cases at the two ends of a search: the start, the goal, and no path at all."""

from typing import Any

from graders.catalog.base.answers import SearchAnswer
from graders.diagnosis.checks.base import WRONG, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.diagnosis.probes import has_path, return_line, single_searches
from graders.graphs.shapes import Shape
from graders.inputs.words import small_puzzles
from graders.inputs.words.ladders import WordPuzzles
from graders.judging import short_literal
from graders.repair.kinds import EditKind


@check(
    "begin-assumed-listed",
    on=WRONG,
    needs=WordPuzzles,
    yields_to=["wildcard-mismatch"],
    fixed_by=[
        EditKind.UNLISTED_START,
        EditKind.MISSING_KEY,
        EditKind.MISSING,
        EditKind.MARK,
        EditKind.EXTRA_CHECK,
        EditKind.CONDITION,
        EditKind.EXTRA,
    ],
)
def begin_assumed_listed(context: CheckContext, words: WordPuzzles) -> Evidence | None:
    """Detect failures that go away when the begin word is added to the list."""
    ask = context.prober.run_puzzle
    chains = [words.vocabulary.in_alphabet(small_puzzles.straight(steps, 3)) for steps in (1, 2, 3)]
    failed = [chain for chain in chains if not ask(chain).is_right]
    if len(failed) < 2:
        return None
    for chain in failed:
        orders = ([chain.begin, *chain.words], [*chain.words, chain.begin])
        if not all(ask(chain._replace(words=listed)).is_right for listed in orders):
            return None
    unrelated = words.vocabulary.letters[3] * len(failed[0].begin)
    if ask(failed[0].with_words(unrelated)).is_right:  # any extra word helps, so it is another bug
        return None
    for run in [*context.observed.failures[:1], ask(failed[0])]:
        puzzle = words.puzzle(run.args)
        if puzzle and ask(puzzle.with_words(puzzle.begin), like=run).is_right:
            return Evidence(
                run,
                "your code fails when the begin word is not in the word list",
                f"Your code passes if {puzzle.begin!r} is added, but the list need not contain it.",
            )
    return None


@check(
    "begin-equals-end",
    on=WRONG,
    needs=SearchAnswer,
    exclusive=False,
    fixed_by=[EditKind.SPECIAL_CASE, EditKind.MOVED, EditKind.EXTRA, EditKind.NUMBER],
)
def start_is_the_goal(context: CheckContext, answer: SearchAnswer) -> Evidence | None:
    """Detect a failure where the start is the goal, in code that passes most other inputs."""
    runs = context.observed.small_runs
    if sum(run.is_right for run in runs) <= len(runs) * 0.7:
        return None
    for run in context.observed.failures[:3]:
        if run.graph and run.graph.is_goal and any(map(run.graph.is_goal, run.graph.starts)):
            title = "your code fails when the start is already the goal"
            return Evidence(run, title, advice="Compare the start with the goal before any move.")
    return None


@check(
    "end-not-checked",
    on=WRONG,
    needs=WordPuzzles,
    yields_to=["off-by-one"],
    exclusive=False,
    fixed_by=[
        EditKind.SPECIAL_CASE,
        EditKind.MISSING_CHECK,
        EditKind.CONDITION,
        EditKind.MOVED,
        EditKind.EXTRA,
        EditKind.MISSING_KEY,
    ],
    fits_any_edit=True,
)
def end_not_checked(context: CheckContext, words: WordPuzzles) -> Evidence | None:
    """Detect code that finds a ladder, or crashes, when the end word is not in the list."""
    probe = context.prober.probe
    unreachable = probe(small_puzzles.NO_PATH[1])
    if not unreachable.outcome.returned or not probe(small_puzzles.straight(2, 2)).outcome.returned:
        return None
    without_end = map(probe, ("a b: a", "aa bb: ab", "aaa bbb: aab abb"))
    for run in [*context.observed.failures[:1], *without_end]:
        puzzle = words.puzzle(run.args)
        if run.is_right or puzzle is None or puzzle.end in puzzle.words:
            continue
        if run.never_ends or run.outcome.exceeded_limit:  # a search that never ends is another bug
            continue
        if not run.outcome.returned and run.graph and len(run.graph.distances()) == 1:
            continue  # a begin word that has no neighbor is as likely a cause of the crash
        listed = context.prober.run_puzzle(puzzle.with_words(puzzle.end), like=run)
        no_ladder = (unreachable.value, probe("aaa bcd: ddd").value)
        # If "no ladder" has no fixed value, such as a level count, then a number proves nothing.
        is_a_ladder = no_ladder[0] == no_ladder[1] != run.value and has_path(context, listed)
        accepts = run.outcome.returned and run.value == listed.value and is_a_ladder
        if accepts or (listed.is_right and not run.outcome.returned):
            effect = "finds a ladder" if accepts else "crashes"
            return Evidence(
                run,
                f"your code {effect} when the end word is not in the word list",
                f"{puzzle.end!r} is not in the list, so no ladder can end there.",
                "Before the search, check that the end word is in the list.",
            )
    return None


@check(
    "no-path-value",
    on=WRONG,
    needs=SearchAnswer,
    exclusive=False,
    fixed_by=[
        EditKind.NUMBER,
        EditKind.MISSING_RETURN,
        EditKind.SPECIAL_CASE,
        EditKind.BLOCKED_START,
        EditKind.MISSING_CHECK,
        EditKind.MISSING_KEY,
    ],
)
def no_path_value(context: CheckContext, answer: SearchAnswer) -> Evidence | None:
    """Detect code that returns the wrong value for "no path", such as -1 in place of 0."""
    runs = [run for run in single_searches(context) if run.outcome.returned]
    unreachable = [run for run in runs if not has_path(context, run) and not run.is_right]
    reachable = [run for run in runs if has_path(context, run)]
    if len({short_literal(run.value) for run in reachable}) < 2:
        return None  # code that always returns one value does not search at all
    suspects = [run for run in unreachable if _is_a_sentinel(answer.unwrap(run.value))]
    if not suspects and all(run.is_right for run in reachable):
        # An unusual sentinel shows on an input where no move is possible.
        stuck = context.prober.run_shape(Shape.NO_MOVES)
        if suspects := [run for run in stuck if run.outcome.returned and not run.is_right]:
            suspects = unreachable[:1] or suspects
    for run in suspects[:1]:
        line, label = return_line(context, run)
        expected = context.observed.language.literal(answer.no_path)
        return Evidence(
            run,
            f"your code does not return {expected} when {answer.no_path_case}",
            "",
            f"Return {expected} when {answer.no_path_case}: after the loop, and in any early "
            "return.",
            [(line, label)],
            is_proved=context.outline.returns_a_literal(line or 0),
        )
    return None


def _is_a_sentinel(value: Any) -> bool:
    """Return whether this is a value that people use for "not found"."""
    if isinstance(value, (int, float)):
        return value <= 0 or value > 10**8 or value in (999, 1000, 9999, 10_000, 99_999, 100_000)
    return value in (None, "", [], (), [[]], {})
