"""Checks for a method that repeats its work, and so is too slow however it is written.

Each recognizes the method from the syntax, and then counts the repeated work.
"""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from graders.catalog.base.answers import SearchAnswer
from graders.catalog.base.cases import ScalingInputs
from graders.catalog.base.kata import Family, Kata
from graders.diagnosis.checks.base import SLOW, WRONG, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.diagnosis.growth import SUPERLINEAR, Curve
from graders.diagnosis.methods.advice import rewrite_advice, right_method, state_noun
from graders.diagnosis.methods.depth_first import (
    DepthFirst,
    Marking,
    depth_first_searches,
    queue_searches,
)
from graders.diagnosis.methods.loops import restarted_search, table_updates
from graders.inputs.base import Args
from graders.inputs.grids import Grids
from graders.record import Verdict
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.nodes import Node
from graders.text import clip, one_line, plural

# A search that visits each state once makes about one call for each edge, or a fixed multiple if
# it calls first and tests afterward. So the calls per edge must be many, and must also rise.
_MANY_CALLS_PER_EDGE = 4
_RISE_IN_CALLS_PER_EDGE = 3
_EXPONENTIAL = 2.5  # as a power of the graph's size; a search from each state is below this
_ENOUGH_STEPS = 200_000  # without an explosion by then, larger inputs are not worth counting
_MAX_STEPS = 600_000  # of one call
_LONGEST_CALL = 400  # characters: enough for the smallest input that explodes
_FEW_CALLS = 20  # fewer may come from a shortcut for small inputs
_MAX_STATES = 2_000
_MOST_OF_THE_WORK = 0.6


class _CallCount(NamedTuple):
    args: Args
    states: int
    size: int  # states and edges
    calls: int
    is_finished: bool

    @property
    def per_edge(self) -> float:
        return self.calls / self.size

    def outgrows(self, smaller: "_CallCount") -> bool:
        """Return whether the calls rose faster than they would in any polynomial search."""
        return self.calls > smaller.calls * math.pow(self.size / smaller.size, _EXPONENTIAL)


class _Explosion(NamedTuple):
    dfs: DepthFirst
    before: _CallCount  # on a smaller input
    after: _CallCount

    @property
    def is_exponential(self) -> bool:
        if not self.after.is_finished:  # it may be an infinite recursion, unless it was rising
            return self.before.per_edge >= _MANY_CALLS_PER_EDGE / 2
        return self.after.outgrows(self.before)


@check("path-explosion", on=SLOW, fixed_by=[EditKind.MARK])
def every_path(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect a recursion that is called once for each path to a state."""
    code, answer = context.observed.submission.code, kata.answer
    if not (isinstance(answer, SearchAnswer) or kata.family is Family.ISLANDS):
        return None
    searches = depth_first_searches(code)
    candidates = [dfs for dfs in searches if dfs.marks.kind in (Marking.PER_PATH, Marking.UNKNOWN)]
    if queue_searches(code) and not context.growth.is_slow_where_paths_merge:
        return None
    if not (explosion := _explosion(context, candidates)):
        return None
    dfs, name = explosion.dfs, f"`{explosion.dfs.function.name}`"
    lines = [(code.line_of(dfs.call), "called once for each path")]
    message = _calls_text(context, explosion)
    title = f"the recursion in {name} follows every path, which takes exponential time"
    if dfs.marks.kind is Marking.PER_PATH:
        title = f"the backtracking DFS {name} tries path after path, which takes exponential time"
        message += (
            f" `{dfs.marks.name}` rules out only the {state_noun(kata)}s on the current path, so "
            "other paths visit them again."
        )
        if dfs.marks.node:
            lines.append((code.line_of(dfs.marks.node), "unmarked for the next path"))
    elif not explosion.is_exponential:
        return None
    advice = rewrite_advice(code, kata, f"the recursion in {name}", dfs.search)
    if queue_searches(code):
        advice = (
            f"Keep the BFS. In {name}, visit each {state_noun(kata)} once, or memoize its result."
        )
        if isinstance(answer.no_path, list):
            advice = (
                f"Keep the BFS. Make {name} recurse only into words that are on a shortest "
                "ladder, for example by following parents back from the end word."
            )
    return _wrong_method(title, message, advice, lines)


@check("path-explosion", on=WRONG, needs=SearchAnswer, exclusive=False)
def every_path_and_another_bug(context: CheckContext, answer: SearchAnswer) -> Evidence | None:
    """Detect the same in code that fails a small test, so that it is not fixed in vain."""
    if queue_searches(context.observed.submission.code):
        return None
    if not (evidence := every_path.experiment(context, context.observed.kata)):
        return None
    aside = "This is a problem in addition to the failing test."
    return evidence._replace(message=f"{evidence.message} {aside}")


@check("repeated-relaxation", on=SLOW, needs=SearchAnswer, fixed_by=[EditKind.COMPARISON])
def relaxing_dfs(context: CheckContext, answer: SearchAnswer) -> Evidence | None:
    """Detect a DFS that explores from a state again whenever it updates the state's distance."""
    code, kata = context.observed.submission.code, context.observed.kata
    searches = [] if queue_searches(code) else depth_first_searches(code)
    explosion = _explosion(context, [dfs for dfs in searches if dfs.marks.kind is Marking.RELAXED])
    if not explosion or not (store := explosion.dfs.marks.node):
        return None
    dfs, noun, name = explosion.dfs, state_noun(kata), f"`{explosion.dfs.function.name}`"
    return _wrong_method(
        f"the DFS {name} explores from a {noun} again each time it updates `{dfs.marks.name}`",
        f"{_calls_text(context, explosion)} DFS does not reach a {noun} by a shortest path first, "
        "so the distances keep changing.",
        rewrite_advice(code, kata, f"the recursion in {name}", dfs.search),
        [
            (code.line_of(dfs.call), "explores everything beyond it again"),
            (code.line_of(store), "updated many times"),
        ],
    )


@check("one-source-at-a-time", on=SLOW, needs=SearchAnswer, fits_any_edit=True)
def search_from_each_state(context: CheckContext, answer: SearchAnswer) -> Evidence | None:
    """Detect a loop that starts one search after another, where one search would do."""
    code, kata = context.observed.submission.code, context.observed.kata
    graph = kata.graph(kata.first_example)
    if not graph or graph.is_goal or not (restart := restarted_search(code)):
        return None
    for curve in _quadratic_in(context, _lines_of(code, code.scopes.reach(restart.loop))):
        title = "your code runs many searches instead of one multi-source BFS"
        message = f"The loop on line {code.line_of(restart.loop)} starts one search after another"
        helper = code.scopes.callee(restart.start)
        if helper and helper is not restart.search.loop:
            calls = curve.works[-1].calls_of(code.lines_of(helper.body))
            size = f"{curve.points[-1][0]:,} {curve.scaling.name}"
            message += f": `{helper.name}` is called {calls:,} times for {size}"
        return _wrong_method(
            title,
            f"{message}. They cover the same cells many times. {curve.growth_text} "
            f"{kata.resource_limits.separate_searches_note}".rstrip(),
            rewrite_advice(code, kata, "the separate searches", restart.search),
            [(code.line_of(restart.start), "starts a separate search")],
        )
    return None


@check("repeated-relaxation", on=SLOW, needs=Grids)
def repeated_sweeps(context: CheckContext, grids: Grids) -> Evidence | None:
    """Detect a pass over the whole grid that is repeated, such as until nothing changes."""
    code, kata = context.observed.submission.code, context.observed.kata
    if not isinstance(kata.answer, SearchAnswer) or any(search.pushes for search in code.searches):
        return None
    for _, (_, sweep, repeat, *_) in (own for own in table_updates(code) if own.loops[2:]):
        for curve in _quadratic_in(context, set(code.lines_of(repeat))):
            return _wrong_method(
                "your code sweeps the whole grid again and again",
                f"Each iteration of the loop on line {code.line_of(repeat)} visits every cell, "
                f"but may move the distances only one step further. {curve.growth_text}",
                f"Keep the rule that updates a cell from its neighbor. Replace the sweeps with "
                f"{right_method(kata)}.",
                [
                    (code.line_of(repeat), "repeats the sweep"),
                    (code.line_of(sweep), "visits every cell"),
                ],
            )
    return None


def _wrong_method(title: str, message: str, advice: str, lines: list[tuple[int, str]]) -> Evidence:
    return Evidence(None, title, message, advice, lines, is_proved=True, is_wrong_method=True)


def _lines_of(code: Code, nodes: Iterable[Node]) -> set[int]:
    return set(map(code.line_of, nodes))


def _quadratic_in(context: CheckContext, lines: set[int]) -> Iterator[Curve]:
    """Yield the curves that are at least quadratic, with most of their work on these lines."""
    for curve in context.growth.polynomial():
        if curve.line_exponent >= SUPERLINEAR and curve.share_of(lines) >= _MOST_OF_THE_WORK:
            yield curve


def _explosion(context: CheckContext, searches: list[DepthFirst]) -> _Explosion | None:
    """Return the smallest input on which one of these functions is called far too often."""
    observed = context.observed
    scalings = sorted(observed.kata.scaling_inputs(), key=lambda scaling: not scaling.may_explode)
    if observed.verdict is not Verdict.TOO_SLOW or queue_searches(observed.submission.code):
        scalings = [scaling for scaling in scalings if scaling.may_explode]
    for dfs in searches:
        for scaling in scalings:
            counts: list[_CallCount] = []
            for count in _call_counts(context, dfs, scaling):
                if before := _far_fewer(count, counts):
                    return _Explosion(dfs, before, count)
                counts.append(count)
    return None


def _far_fewer(count: _CallCount, earlier: list[_CallCount]) -> _CallCount | None:
    """Return an earlier count to compare with, if this one is too many for one visit per state."""
    least = min((smaller.per_edge for smaller in earlier), default=count.per_edge)
    if count.per_edge >= max(_MANY_CALLS_PER_EDGE, least * _RISE_IN_CALLS_PER_EDGE):
        return earlier[-1]
    # A recursion that heads straight for the goal uses few of the edges, but still multiplies.
    bases = [smaller for smaller in earlier[:-3] if smaller.calls >= _FEW_CALLS]
    if bases and count.calls > 2 * count.states and count.outgrows(bases[-1]):
        return bases[-1]
    return None


def _call_counts(
    context: CheckContext, dfs: DepthFirst, scaling: ScalingInputs
) -> Iterator[_CallCount]:
    """Yield how often the function is called on each valid input, while that is cheap to count."""
    kata, code = context.observed.kata, context.observed.submission.code
    for args in filter(kata.inputs.is_legal, map(scaling.build, scaling.sizes)):
        graph = kata.graph(args)
        if graph is None or graph.size(_MAX_STATES) > _MAX_STATES:
            return
        states = graph.distances()
        work, outcome = context.prober.count_partly(args, _MAX_STEPS)
        if not (outcome.returned or outcome.exceeded_limit):
            return
        size = len(states) + sum(len(graph.neighbors(state)) for state in states)
        calls = work.calls_of(code.lines_of(dfs.function.body))
        if calls:
            yield _CallCount(args, len(states), size, calls, outcome.returned)
        if work.total > _ENOUGH_STEPS or not outcome.returned:
            return


def _calls_text(context: CheckContext, explosion: _Explosion) -> str:
    dfs, before, after = explosion
    noun = state_noun(context.observed.kata)
    call = clip(one_line(context.observed.submission.call_text(after.args)), _LONGEST_CALL)
    return (
        f"On `{call}`, `{dfs.function.name}` is called "
        f"{'' if after.is_finished else 'at least '}{after.calls:,} times for "
        f"{plural(after.states, noun)}, up from {before.calls:,} times for {before.states:,}."
    )
