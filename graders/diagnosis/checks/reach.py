"""Checks for a search that misses a path that exists, or finds one that does not."""

from bisect import bisect_left

from graders.catalog.base.answers import SearchAnswer
from graders.catalog.base.large_tests import corridor_words
from graders.diagnosis.checks.base import FAILED, WRONG, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.diagnosis.probes import (
    expected_steps,
    gives_up,
    has_path,
    return_line,
    returned_steps,
    says_no_path,
    single_searches,
    small_failures,
    solves_chains,
)
from graders.graphs.shapes import Shape
from graders.inputs.words import small_puzzles
from graders.inputs.words.ladders import WordPuzzles
from graders.inputs.words.puzzle import Puzzle
from graders.judging import Run
from graders.repair.kinds import EditKind
from graders.text import path_text, plural
from graders.tracing.frontier import Frontier

_EXTRA_CONDITION = (EditKind.EXTRA_CHECK, EditKind.EXTRA, EditKind.CONDITION)
_DEPTH_LIMIT = (*_EXTRA_CONDITION, EditKind.NUMBER)
_NO_DEPTH_LIMIT = "End the search when the queue is empty, not at a fixed depth."


@check(
    "unlisted-step",
    on=FAILED,
    needs=WordPuzzles,
    fixed_by=[EditKind.MISSING_CHECK, EditKind.SPECIAL_CASE, EditKind.CONDITION],
    fits_any_edit=True,
)
def unlisted_step(context: CheckContext, words: WordPuzzles) -> Evidence | None:
    """Detect a search that enqueues and expands a word that is not in the list."""
    if all(
        has_path(context, run) or says_no_path(context, run) for run in context.observed.failures
    ):
        return None
    run, trace = context.prober.run_and_trace(
        words.as_args(words.vocabulary.in_alphabet(Puzzle.parse("aa bb: bb")))
    )
    for frontier in () if run.is_right else filter(None, [trace.frontier]):
        for pop in frontier.illegal_expansions():
            word, line = frontier.label(pop.state), pop.push.event.line
            if pop.push.parent >= 0 and words.vocabulary.allows_words([word, frontier.graph.goal]):
                return Evidence(
                    run if run.outcome.returned else None,
                    "the search uses words that are not in the word list",
                    f"Line {line} enqueues `{word}`, which is not in the list, and the search "
                    "continues from it.",
                    "Enqueue a changed word only if it is in the word list.",
                    [(line, f"enqueues `{word}`")],
                    is_proved=True,
                )
    return None


@check(
    "gives-up-early",
    on=WRONG,
    needs=SearchAnswer,
    fixed_by=[EditKind.INDENT, EditKind.MOVED, EditKind.EXTRA, EditKind.FLOW],
)
def gives_up_early(context: CheckContext, answer: SearchAnswer) -> Evidence | None:
    """Detect a search that answers "no path" after its first level, with states in the queue."""
    chains = map(context.prober.run, context.prober.inputs_of(Shape.CHAIN)[1:2])
    for run in [*small_failures(context, 1), *chains]:
        queue = _abandoned_queue(context, run)
        if queue and not any(pop.push.depth for pop in queue.pops):
            line, label = return_line(context, run)
            return Evidence(
                run,
                f"the search gives up while `{queue.name}` is not empty",
                f"Your code dequeued {plural(len(queue.pops), 'state')}, and returned while "
                f"`{queue.label(queue.left_in_queue()[0].state)}` was still in the queue.",
                'Return the answer for "no path" only after the loop, when the queue is empty.',
                [(line, label)],
                is_proved=context.outline.is_in_a_loop(line or 0),
            )
    return None


def _abandoned_queue(context: CheckContext, run: Run) -> Frontier | None:
    """Return the queue, if the run wrongly answered "no path" while it still held states."""
    if run.is_right or not says_no_path(context, run):
        return None
    queue = context.prober.trace(run).frontier
    is_abandoned = queue and queue.is_sound and queue.removes_on_pop and queue.left_in_queue()
    return queue if is_abandoned else None


@check("depth-cap", on=WRONG, needs=WordPuzzles, fixed_by=_DEPTH_LIMIT, fits_any_edit=True)
def depth_cap(context: CheckContext, words: WordPuzzles) -> Evidence | None:
    """Find by binary search the length beyond which a single chain of words is not solved."""
    failures = [*context.observed.failures, *context.observed.large_failures]
    missed = [run for run in failures if says_no_path(context, run)]
    length = missed[0].graph.steps() if missed and missed[0].graph else None
    if not length or length < 3 or not context.prober.probe(small_puzzles.SIDEWAYS).is_right:
        return None
    corridor = corridor_words(words.vocabulary, max(length + 2, 20))

    def chain(steps: int) -> Run:
        return context.prober.run_puzzle(Puzzle.along(corridor[: steps + 1]))

    longest = min(length + 1, words.vocabulary.sizes[-1])
    cap = bisect_left(range(1, longest + 1), True, key=lambda steps: not chain(steps).is_right)
    if not 3 <= cap < longest or (
        cap >= 4 and not context.prober.probe(small_puzzles.AWAY).is_right
    ):
        return None
    if not all(says_no_path(context, run) for run in (chain(cap + 1), chain(longest))):
        return None
    message = (
        f"On a single chain of words, your code is correct at {cap} steps, but finds no path at "
        f"{cap + 1}. A shortest path can use every word in the list."
    )
    return Evidence(None, f"paths longer than {cap} steps are missed", message, _NO_DEPTH_LIMIT)


@check("depth-cap", on=WRONG, needs=SearchAnswer, fixed_by=_DEPTH_LIMIT, fits_any_edit=True)
def long_paths_missed(context: CheckContext, answer: SearchAnswer) -> Evidence | None:
    """Detect code that fails only by answering "no path" when the path is long."""
    failures = [*context.observed.failures, *context.observed.large_failures]
    if not failures or not all(says_no_path(context, run) for run in failures):
        return None
    missed = min(failures, key=lambda run: expected_steps(context, run) or 0)
    length = expected_steps(context, missed) or 0
    passed = (run for run in single_searches(context) if run.is_right)
    cap = max((expected_steps(context, run) or 0 for run in passed), default=0)
    if 3 <= cap < length:
        message = f"This path has {length} steps. Your code passes the tests with up to {cap}."
        return Evidence(missed, "long paths are missed", message, _NO_DEPTH_LIMIT)
    if length <= 2 or not missed.graph or not missed.graph.is_small():
        return None
    queue = _abandoned_queue(context, missed)
    if not queue or (depth := queue.pops[-1].push.depth) < 2 or not queue.goes_by_layers():
        return None
    title = f"the search gives up at distance {depth}, while `{queue.name}` is not empty"
    return Evidence(missed, title, f"The shortest path has {length} steps.", _NO_DEPTH_LIMIT)


@check(
    "no-detour",
    on=WRONG,
    needs=WordPuzzles,
    yields_to=["letter-gap", "depth-cap", "ignores-weights"],
    fixed_by=_EXTRA_CONDITION,
)
def no_detour(context: CheckContext, words: WordPuzzles) -> Evidence | None:
    """Detect a greedy search, which passes only if every step gets closer to the end word."""
    probe, spellings = context.prober.probe, words.letter_orders
    direct = (probe(small_puzzles.straight(3, 4), letters) for letters in spellings)
    if not solves_chains(context) or not all(run.is_right for run in direct):
        return None
    title = "your code fails when the ladder needs a detour"
    advice = "Enqueue every unvisited neighbor, not only those that look closer to the end word."
    for puzzle, step in (
        (small_puzzles.SIDEWAYS, "gets no closer to"),
        (small_puzzles.AWAY, "moves away from"),
    ):
        padded = puzzle.respelled(lambda word: word.ljust(6, "a"))
        if all(probe(padded, letters).is_right for letters in spellings):
            continue  # it passes with longer words, so the detour is not the problem
        for run in (probe(puzzle, letters) for letters in spellings):
            steps = returned_steps(context, run)
            is_too_low = steps is not None and steps < len(puzzle.words)
            if is_too_low or (gives_up(context, run) and run.outcome.returned):
                ladder = path_text(context.answer.correct_path(run.solved_input))
                message = f"The only ladder is {ladder}, and its first step {step} the end word."
                return Evidence(
                    run, title, f"{message} Your code passes on direct ladders.", advice
                )
    # A greedy search survives a detour if it has no choice, but not a tempting dead end.
    trap = small_puzzles.TEMPTING_DEAD_END
    orders = (trap, trap._replace(words=trap.words[::-1]))
    runs = [probe(puzzle, letters) for puzzle in orders for letters in spellings]
    is_trapped = all(gives_up(context, run) and run.outcome.returned for run in runs)
    if is_trapped and probe(trap.without("baa")).is_right:
        message = (
            "The word that looks closest to the end is a dead end. Without it, your code passes."
        )
        return Evidence(runs[0], title, message, advice)
    return None
