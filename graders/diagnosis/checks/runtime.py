"""Checks for bugs in how the code runs: exits, hangs, and state that is kept between calls."""

from graders.catalog.base.kata import Kata
from graders.diagnosis.checks.base import FAILED, PYTHON, SLOW, WRONG, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.inputs.words.stream import ADD, ASK, NEW, WordStream
from graders.judging import Run, judge
from graders.repair.kinds import EditKind
from graders.sandbox.log import Act, Holder
from graders.sandbox.messages import Ending
from graders.text import series

_TINY_INPUT = 8  # states; so few that even trying every path is instant
_ADDS = ((ADD, "ab"), (ADD, "bb"))
_QUERY = (ASK, "aa", "bb")


def is_tiny(kata: Kata, run: Run) -> bool:
    """Return whether the input is so small that no algorithm could be too slow for it."""
    if run.graph is None:
        return len(kata.inputs.strings(run.args)) <= _TINY_INPUT
    return run.graph.size(_TINY_INPUT) <= _TINY_INPUT or (
        run.graph.is_small() and run.graph.steps() in (0, 1)
    )


@check("exits", on=WRONG, yields_to=["unlisted-step"], fixed_by=[EditKind.FLOW, EditKind.EXTRA])
def exits(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect a call that ends the process instead of returning."""
    run = context.observed.failure
    if not run or not (run.outcome.ending is Ending.DIED or run.outcome.error == "SystemExit"):
        return None
    if run.outcome.detail.startswith("signal"):
        if context.observed.language.id not in PYTHON:
            return None
        title = "the Python interpreter crashed, and left no traceback"
        advice = "Look for very deep recursion through a C function, or a misuse of `ctypes`."
    else:
        title = "your code exits the program instead of returning an answer"
        advice = "Use `return` to give the answer. Do not call a function that exits."
    lines = [(context.prober.last_line(run), "the program ends here")]
    return Evidence(run, title, advice=advice, lines=lines, is_proved=True)


@check("waits", on=FAILED, fixed_by=[EditKind.CONDITION, EditKind.EXTRA])
def waits(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect a call that sleeps, blocks or reads standard input."""
    observed = context.observed
    for run in [*observed.failures[:1], *observed.large_failures]:
        if run.outcome.error != "EOFError" and run.outcome.ending is not Ending.IDLE:
            continue
        line = context.prober.last_line(run)
        if run.outcome.error == "EOFError":
            title = "your code reads standard input, which is empty"
            advice = "Remove `input()`. The whole input is in the function's arguments."
        elif observed.language.id in PYTHON and ".get(" in observed.submission.code_at(line or 0):
            title = "`get()` blocks forever on an empty `Queue`"
            advice = "A `Queue` is truthy even when empty. Test `.empty()`, or use a `deque`."
        else:
            title = "your code sleeps or blocks instead of computing"
            advice = "Remove the `sleep`, or the other call that blocks."
        return Evidence(run, title, advice=advice, lines=[(line, "waits here")], is_proved=True)
    return None


@check("dangling-reference", on=WRONG, languages=["cpp"], fixed_by=[EditKind.DANGLING])
def dangling_reference(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect a use after free, as reported by AddressSanitizer."""
    for run in context.observed.failures:
        if "use-after" in run.outcome.detail and (line := context.prober.last_line(run)):
            title = f"line {line} uses an object that has been destroyed or moved"
            return Evidence(run, title)
    return None


@check(
    "state-leak",
    on=FAILED,
    fixed_by=[EditKind.SHARED, EditKind.MISSING, EditKind.MOVED],
    fits_any_edit=True,
)
def state_leak(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect an input that passes alone, but fails after another call."""
    observed, prober = context.observed, context.prober
    trials = [(run.args, (run.args,)) for run in observed.small_runs[:12:3] if run.outcome.returned]
    first = (
        [(observed.failure.args, observed.earlier_calls)]
        if observed.failure and observed.earlier_calls
        else []
    )
    for args, earlier in [*first, *trials]:
        if not prober.run(args).is_right or (run := prober.run(args, earlier)).is_right:
            continue
        # A solution that uses randomness can get here by chance, but not three more times.
        again = [prober.call(args, calls) for calls in ((), earlier) * 3]
        if [judge(kata, run.solved_input, outcome).is_right for outcome in again] != [
            True,
            False,
        ] * 3:
            continue
        log = prober.log(prober.run(earlier[-1]))
        changes = [e for e in log.events if e.act is not Act.BIND and e.container in log.kept]
        # Only one of several may do harm, as when the others are caches, so all are named.
        lines = {f"`{log.kept[change.container]}`": change.line for change in reversed(changes)}
        names = series(sorted(lines, key=lines.__getitem__) or ["some variable"])
        keeps = "keep their" if len(lines) > 1 else "keeps its"
        return Evidence(
            run,
            f"{names} {keeps} contents from one call to the next",
            "This input passes alone, but fails after an earlier call. A judge runs many tests "
            "without reloading your file.",
            "Create such variables inside the call. A global, a class attribute or a "
            "default argument is shared by all calls.",
            [
                (change.line, "this change is still there in the next call")
                for change in changes[:1]
            ],
            is_proved=True,
        )
    return None


@check("out-of-memory", on=SLOW, yields_to=["no-visited"])
def out_of_memory(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect that memory runs out on a tiny input."""
    tiny = (run for run in context.observed.failures if is_tiny(kata, run))
    run = next((run for run in tiny if run.outcome.ending is Ending.OUT_OF_MEMORY), None)
    message = f"The limit is {kata.resource_limits.memory_mb:,} MB, far more than this input needs."
    return run and Evidence(run, "your code runs out of memory on a tiny input", message)


@check(
    "endless-loop",
    on=SLOW,
    yields_to=["no-visited"],
    fixed_by=[
        EditKind.CONDITION,
        EditKind.MISSING,
        EditKind.MISSING_RETURN,
        EditKind.EXTRA,
        EditKind.INDENT,
        EditKind.VARIABLE,
        EditKind.MOVED,
        EditKind.FLOW,
        EditKind.MISSING_CHECK,
    ],
)
def endless_loop(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect a loop that returns to its condition with nothing changed that could end it."""
    run = context.observed.failure
    if not run or not run.never_ends:
        return None
    if not (line := context.prober.recurring_loop(run.args, context.outline.while_loops())):
        return None
    return Evidence(
        run,
        f"the loop on line {line} is an infinite loop",
        "The loop comes back to its condition with the same values as before, so it cannot end.",
        "Make sure that every iteration moves toward the exit, even one that ends in `continue`.",
        [(line, "never ends")],
        is_proved=True,
    )


@check(
    "query-consumes-index",
    on=WRONG,
    needs=WordStream,
    yields_to=["state-leak"],
    fixed_by=[EditKind.METHOD, EditKind.COPY, EditKind.EXTRA, EditKind.MOVED],
    fits_any_edit=True,
)
def query_consumes_index(context: CheckContext, stream: WordStream) -> Evidence | None:
    """Detect a query that is correct alone, but wrong straight after another query."""
    prober = context.prober
    runs = (prober.run((NEW, *_ADDS, first, _QUERY)) for first in (_QUERY, (ASK, "ac", "bb")))
    run = next((run for run in runs if not run.is_right), None)
    if not run or not all(prober.run((NEW, *_ADDS, query)).is_right for query in run.args[-2:]):
        return None
    add_lines = context.outline.lines_of(ADD)
    changes = [
        event
        for event in prober.log(run).events
        if event.act is not Act.BIND and event.holder is not Holder.OBJECT
        if event.name.startswith(("self.", "this.")) and event.line not in add_lines
    ]
    changes.sort(key=lambda event: event.act is not Act.REMOVE)
    effect = f"changes `{changes[0].name}`, and breaks" if changes else "breaks"
    return Evidence(
        run,
        f"one query {effect} the next query",
        "Each of the two queries is correct when it runs alone.",
        "Give each query its own visited set. Clearing buckets or removing words is safe only if "
        "there is just one search.",
        [(change.line, "later queries see this change") for change in changes[:1]],
        is_proved=bool(changes),
    )


@check(
    "stale-cache",
    on=WRONG,
    needs=WordStream,
    yields_to=["query-consumes-index"],
    fixed_by=[EditKind.MISSING, EditKind.EXTRA],
    fits_any_edit=True,
)
def stale_cache(context: CheckContext, stream: WordStream) -> Evidence | None:
    """Detect a query that repeats its old answer after a new word has changed the answer."""
    detour = ((ADD, "ca"), (ADD, "cb"), (ADD, "bb"))
    for before in (_ADDS[1:], detour):
        run = context.prober.run((NEW, *before, _QUERY, _ADDS[0], _QUERY))
        is_stale = run.value == [run.expected[0]] * 2
        if is_stale and context.prober.run((NEW, *before, _ADDS[0], _QUERY)).is_right:
            title = f"a query returns its old answer after `{ADD}` has changed it"
            return Evidence(run, title, "Without the first query, the second one is correct.")
    return None
