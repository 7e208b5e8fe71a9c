"""Checks for code that is too slow."""

from collections.abc import Iterator
from itertools import islice

from graders.catalog.base.answers import SearchAnswer
from graders.catalog.base.kata import Kata
from graders.diagnosis.checks.base import PASSED, SLOW, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.diagnosis.growth import SUPERLINEAR, Curve, rate_text
from graders.diagnosis.methods.advice import rewrite_advice
from graders.diagnosis.methods.depth_first import queue_searches
from graders.diagnosis.probes import is_a_traversal, trace_equal_paths
from graders.inputs.calls import Calls
from graders.inputs.edge_lists import EdgeLists
from graders.inputs.grids import Grids
from graders.inputs.words.ladders import WordPuzzles
from graders.inputs.words.lists import WordLists
from graders.inputs.words.misspellings import Misspellings
from graders.record import Severity, Verdict
from graders.repair.kinds import EditKind
from graders.sandbox.messages import Ending

_LARGE = 1_000  # words or cells
_STEEPEST_SCAN = 3  # as a power of the size. A loop that grows faster is multiplying its own work


def _relevant_curves(context: CheckContext) -> Iterator[Curve]:
    """Yield the growth curves to inspect. There are none if only a small test ran out of time."""
    is_slow = bool(context.observed.large_failures)
    if (is_slow or context.observed.verdict is Verdict.PASSED) and (usual := context.growth.usual):
        yield usual
        if is_slow and usual.exponent < SUPERLINEAR and (dense := context.growth.dense):
            yield dense


def _quadratic_loop(context: CheckContext, curve: Curve) -> tuple[int, int] | None:
    """Return the line of a loop whose iterations grow like N², and their total.

    Each run of the loop must get longer too. That rules out a helper that compares two words.
    The loop that empties a queue is left out: it is long for other reasons than a scan.
    """
    code = context.observed.submission.code
    dequeuing = {code.line_of(loop) for search in queue_searches(code) for loop in search.pop.loops}
    (smaller, _), (size, _) = curve.points[-2:]
    before = {loop[:2]: loop for loop in curve.works[-2].loops}
    growth = size / smaller
    loops = [
        (loop.rounds, loop.line)
        for loop in curve.works[-1].loops
        if (earlier := before.get(loop[:2])) and earlier.rounds
        if loop.line not in dequeuing
        if loop.rounds >= earlier.rounds * growth**SUPERLINEAR and loop.rounds >= size * 8
        if loop.rounds <= earlier.rounds * growth**_STEEPEST_SCAN
        if loop.rounds / loop.starts >= earlier.rounds / earlier.starts * growth**0.55
    ]
    return max(loops)[::-1] if loops else None


def _loop_evidence(curve: Curve, loop: tuple[int, int], title: str, advice: str) -> Evidence:
    line, iterations = loop
    message = f"{curve.growth_text} The work grows {rate_text(curve.line_exponent)}."
    label = f"{iterations:,} iterations in total, for N = {curve.points[-1][0]:,}"
    return Evidence(None, title, message, advice, [(line, label)], is_proved=True)


@check("one-ended-search", on=SLOW, needs=SearchAnswer)
def one_ended_search(context: CheckContext, answer: SearchAnswer) -> Evidence | None:
    """Detect a search that exceeds the lookup budget, and expands from only one end."""
    outcomes = (run.outcome for run in context.observed.large_failures)
    if not (over := [outcome for outcome in outcomes if outcome.ending is Ending.OVER_BUDGET]):
        return None
    _, trace = trace_equal_paths(context)
    if not trace.sound or trace.is_bidirectional():
        return None
    return Evidence(
        None,
        "the search expands from only one end, and exceeds the lookup budget",
        f"The budget is {over[0].detail}. In this graph, each level is several times larger than "
        "the one before.",
        "Use bidirectional BFS. Two searches of half the depth visit far fewer words.",
        [(trace.sound[0].event.line, "the only frontier that grows")],
        is_proved=True,
    )


@check("path-explosion", on=SLOW, needs=SearchAnswer, yields_to=["visited-on-dequeue"])
def stored_paths(context: CheckContext, answer: SearchAnswer) -> Evidence | None:
    """Detect a loop that stores or follows every path, and so does exponential work."""
    curve = context.growth.exponential if context.growth.is_slow_where_paths_merge else None
    if curve is None:
        return None
    less, more = (work.by_line for work in curve.works[-2:])

    def explodes(line: int) -> bool:
        return more.get(line, 0) > max(2 * less.get(line, 0), 4 * curve.points[-1][0])

    queues = [queue for queue in trace_equal_paths(context)[1].sound if not queue.is_recursive]
    lines = [q.event.line for q in queues if q.holds_paths and max(q.pop_counts().values()) > 1]
    if queues:
        lines += context.outline.path_building_lines(queues[0].event.line)
    title, label = "every path is stored separately", "stores a whole path"
    if not any(map(explodes, lines)):
        code = context.observed.submission.code
        unmarked = (search for search in queue_searches(code) if not search.marks)
        lines = [code.line_of(search.pushes[0].node) for search in unmarked]
        title, label = "a loop follows every path separately", "runs once for each path"
    if not (line := next(filter(explodes, lines), None)):
        return None
    (small, first), (middle, second), (large, third) = curve.points[-3:]
    name = curve.scaling.name.replace("diamonds", "diamonds (forks that rejoin)")
    noun = context.observed.kata.inputs.noun
    advice = f"Enqueue each {noun} once, with only what the answer needs, not a whole path."
    if isinstance(answer.no_path, list) and answer.needs_all_paths:
        advice = "Enqueue single words, and record the parents of each. Then build the ladders "
        advice += "backward from the end word, which avoids all dead ends."
    return Evidence(
        None,
        f"{title}, which takes exponential time",
        f"Going from {small} to {middle} {name} adds {second - first:,.0f} steps of work, but "
        f"going from {middle} to {large} adds {third - second:,.0f}. The extra work keeps "
        "multiplying, so the growth is exponential.",
        advice,
        [(line, label)],
        is_proved=True,
    )


@check("work-per-query", on=SLOW, needs=Calls)
def work_per_query(context: CheckContext, calls: Calls) -> Evidence | None:
    """Detect quadratic work that mostly disappears when the queries are left out."""
    curve = next(_relevant_curves(context), None)
    if curve is None or curve.line_exponent < SUPERLINEAR:
        return None
    size, total = curve.points[-1]
    if context.prober.count(calls.without_queries(curve.scaling.build(size))).total > total / 2:
        return None
    loop = _quadratic_loop(context, curve)
    return Evidence(
        None,
        "each query gets slower as the number of words grows",
        f"{curve.growth_text} The queries do most of that work.",
        "Index each word once, when you receive it. A query should read only the words near it.",
        [(loop and loop[0], "this loop gets longer with more words")],
        is_proved=loop is not None,
    )


@check(
    "bucket-not-cleared",
    on=PASSED + SLOW,
    severity=Severity.NOTE,
    explained_by=["visited-on-dequeue"],
    fixed_by=[EditKind.UNCLEARED],
)
def bucket_not_cleared(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect a loop that is quadratic only when many states share one group."""
    is_slow = bool(context.observed.large_failures)
    has_passed = context.observed.verdict is Verdict.PASSED
    if not (is_slow or (has_passed and kata.resource_limits.fits_quadratic_work)):
        return None
    if is_slow and context.growth.is_slow_where_paths_merge and context.growth.exponential:
        return None  # quadratic work on other inputs is not why the code is too slow
    for curve in context.growth.grouped():
        loop = curve.line_exponent >= SUPERLINEAR and _quadratic_loop(context, curve)
        if loop and not _rescans_the_input(context):
            title = "a group of neighbors is scanned again for each of its members"
            evidence = _loop_evidence(curve, loop, title, EditKind.UNCLEARED.value.advice)
            return evidence._replace(severity=Severity.ERROR if is_slow else None)
    return None


@check("all-pairs", on=SLOW, yields_to=["work-per-query", "bucket-not-cleared"], exclusive=False)
def all_pairs(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect code that finds neighbors by comparing each word, or state, with all the others."""
    if not isinstance(kata.inputs, (WordPuzzles, WordLists, Misspellings)):
        return _rescans_the_input(context) if context.observed.large_failures else None
    for curve in _relevant_curves(context):
        if curve.line_exponent < (SUPERLINEAR - 0.2 if curve.scaling.is_dense else SUPERLINEAR):
            continue
        if loop := _quadratic_loop(context, curve):
            title = "a loop scans many words for each word, which takes quadratic time"
            advice = f"{_part_to_keep(context, loop[0])}Find neighbors by lookup: change one "
            advice += "letter at a time and test it against a set, or group the words by wildcard "
            advice += "patterns such as `h*t`."
            return _loop_evidence(curve, loop, title, advice)
    return None


def _part_to_keep(context: CheckContext, scan_line: int) -> str:
    """Return a sentence that spares the search, and names the loop to replace, or ""."""
    code = context.observed.submission.code
    for search in queue_searches(code):
        if (line := code.line_of(search.loop)) != scan_line:
            return f"Keep the search on line {line}, and replace the loop on line {scan_line}. "
    return ""


def _rescans_the_input(context: CheckContext) -> Evidence | None:
    """Detect a quadratic loop on the kata's main inputs, where nothing needs to be read twice."""
    code, kata, curve = (
        context.observed.submission.code,
        context.observed.kata,
        context.growth.usual,
    )
    is_slow_on_a_grid = isinstance(kata.inputs, Grids) and context.observed.large_failures
    if is_slow_on_a_grid and not context.growth.is_superlinear:
        curve = context.growth.dense
    loop = curve and curve.line_exponent >= SUPERLINEAR and _quadratic_loop(context, curve)
    if not curve or not loop:
        return None
    title = "a loop scans the input again and again, which takes at least quadratic time"
    advice = "Compute the neighbors of a state directly, or look them up in a map built once."
    if isinstance(kata.inputs, Grids) and not isinstance(kata.answer, SearchAnswer):
        advice = "Do this work once for the whole grid, not again for each cell or region."
        return _loop_evidence(curve, loop, title, advice)
    graph = kata.graph(kata.first_example) if isinstance(kata.inputs, EdgeLists) else None
    if graph and graph.cost and graph.states_are_places:
        advice = "With adjacency lists and a min-heap, Dijkstra's algorithm takes O(E log V) time."
        return _loop_evidence(curve, loop, title, advice)
    if not code.searches:
        advice = rewrite_advice(code, kata, f"the loop on line {loop[0]} and those around it")
    return _loop_evidence(curve, loop, title, f"{_part_to_keep(context, loop[0])}{advice}")


@check("list-membership", on=SLOW, fixed_by=[EditKind.LIST_SCAN])
def list_membership(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect quadratic work of which a large part is searching a list."""
    for curve in _relevant_curves(context):
        work = curve.works[-1]
        if not work.scans or curve.exponent < SUPERLINEAR - 0.15:
            continue
        (line, name), items = max(work.scans.items(), key=lambda pair: pair[1])
        lines_run = work.total - work.scanned
        if items >= work.total / 3 and (items >= lines_run or not curve.scaling.is_dense):
            searched = f"the list `{name}`" if name else "a list"
            return Evidence(
                None,
                f"each search of {searched} takes O(N) time",
                f"Line {line} compares the items one by one. {curve.growth_text}",
                "Use a set or a hash map, where a lookup takes O(1) time.",
                [(line, "linear search")],
                is_proved=True,
            )
    return None


@check("costly-line", on=SLOW, explained_by=["all-pairs"], fixed_by=[EditKind.REPEATED_WORK])
def costly_line(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect one line that makes the time quadratic, although the number of lines run is not."""
    curve = context.growth.timed if context.observed.large_failures else None
    hot = curve.hot_lines() if curve else ()
    if not curve or not hot or hot[0].share < 0.4:
        return None
    return Evidence(
        None,
        f"line {hot[0].line} gets slower as the input grows",
        curve.growth_text,
        "Look on that line for an operation on a whole collection: a copy, a conversion, a sort "
        "or a set operation. Remove it, or do it once before the loop.",
        [(hot[0].line, f"takes {hot[0].share:.0%} of the time")],
        is_proved=True,
    )


@check("all-pairs", on=PASSED, severity=Severity.NOTE)
def all_pairs_within_limits(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect quadratic work in a kata whose constraints are small enough to allow it."""
    return _rescans_the_input(context) if kata.resource_limits.fits_quadratic_work else None


@check("all-pairs", on=PASSED, severity=Severity.WARNING)
def all_pairs_in_a_fast_language(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect quadratic work that passes only because the language is fast."""
    if not _speed_hides_quadratic_work(context, kata):
        return None
    has_words = isinstance(kata.inputs, WordPuzzles)
    evidence = all_pairs.experiment(context, kata) if has_words else _rescans_the_input(context)
    return evidence if evidence and evidence.is_proved else None


@check("list-membership", on=PASSED, severity=Severity.WARNING, explained_by=["all-pairs"])
def list_membership_in_a_fast_language(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect repeated list searches that pass only because the language is fast."""
    is_hidden = _speed_hides_quadratic_work(context, kata)
    return list_membership.experiment(context, kata) if is_hidden else None


def _speed_hides_quadratic_work(context: CheckContext, kata: Kata) -> bool:
    """Return whether the kata forbids quadratic work, but this language may still pass with it."""
    if not context.observed.language.is_fast_runtime or kata.resource_limits.fits_quadratic_work:
        return False
    if is_a_traversal(context):
        return False  # the loop in a plain union-find can be quadratic too, and that is accepted
    large = (
        scaling.build(n)
        for scaling in kata.scaling_inputs()[:1]
        for n in scaling.sizes
        if n >= _LARGE
    )
    return any(map(kata.inputs.is_legal, islice(large, 1)))
