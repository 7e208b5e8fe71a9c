"""Checks a failing run against the invariants of a flood fill.

It stays in the grid and in the region, reaches all of the region, counts each cell once, and starts
wherever it should. As in `invariants`, every sentence is true of the run, and a violation is
reported only if it can explain the wrong answer.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from math import inf

from graders.catalog.base.answers import AnswerType
from graders.catalog.base.values import UnorderedItems
from graders.graphs.graph import State
from graders.inputs.base import Cell, Layout
from graders.judging import Run
from graders.syntax.nodes import Compare, If, Index, Logical, Node, Return
from graders.syntax.search import guards_of
from graders.tracing.blame import Blame, compares_sizes
from graders.tracing.frontier import Turn
from graders.tracing.invariants import Invariant, Violation
from graders.tracing.places import is_legal
from graders.tracing.recording import UNSEEN
from graders.tracing.trace import Trace
from graders.tracing.visits import Traversal, Visit


class FloodAudit:
    """The `violations` of a run, the earliest first. A step is an index into all of its visits."""

    def __init__(
        self,
        trace: Trace,
        searches: Sequence[Traversal],
        run: Run,
        answer: AnswerType,
        layout: Layout,
        *,
        begins_at_the_starts: bool,
    ) -> None:
        """`begins_at_the_starts` is False for code that searches from every region instead."""
        self._trace, self._code, self._graph = trace, trace.code, trace.graph
        self._searches, self._run, self._layout = searches, run, layout
        self._answer, self._is_a_count = answer, isinstance(run.expected, int)
        self._must_cover = begins_at_the_starts or self._is_a_count
        self._entered: set[State] = set()
        self.missed: dict[int, list[State]] = {}  # by step, the neighbors that were left out
        self.violations: list[Violation] = []
        if run.is_right:
            return
        first_step = 0
        for search in searches:
            self.violations += self._check_visits(search, first_step)
            self._entered.update(visit.state for visit in search.entered)
            if run.outcome.returned:
                self.violations += self._check_reach(search, first_step)
            first_step += len(search.visits)
        if run.outcome.returned and self._must_cover:
            self.violations += self._check_starts(first_step - 1)

    @property
    def visits_the_right_cells(self) -> bool:
        """Whether a wrong answer follows searches that visit each cell that they should, once."""
        visits = [visit.state for search in self._searches for visit in search.entered]
        is_exact = Counter(visits) == Counter(self._graph.distances().keys())
        is_wrong = self._run.outcome.returned and not self._run.is_right
        # A list of cells needs two sets of searches, and they may start from the wrong cells.
        is_judged = self._must_cover and not isinstance(self._answer, UnorderedItems)
        return is_wrong and is_judged and is_exact and not self.violations

    def _check_visits(self, search: Traversal, first_step: int) -> Iterator[Violation]:
        region, earlier = search.region, set()
        for step, visit in enumerate(search.visits, first_step):
            if not visit.is_entered:
                continue
            if visit.state not in region:
                yield self._explain_stray(search, step, visit)
            elif visit.state in earlier and self._counts_repeats(search):
                yield self._explain_repeat(search, step, visit)
            earlier.add(visit.state)

    def _explain_stray(self, search: Traversal, step: int, visit: Visit) -> Violation:
        push, text = visit.pop.push, visit.pop.push.text
        cell = visit.state if is_legal(visit.state) else visit.state.position
        action = f"{'a search starts from' if push.parent < 0 else 'the search visits'} `{text}`"
        label = f"lets `{text}` through"
        if cell not in self._layout.cells:
            line = self._only_condition(search, visit, compares_sizes)
            title = f"{action}, which is outside the grid"
            return Violation(Invariant.IN_BOUNDS, step, title, line, label)
        line = self._only_condition(search, visit, _reads_the_grid)
        if not is_legal(visit.state):
            title = f"{action}, which holds {self._layout.texts[cell[0]][cell[1]]}"
            return Violation(Invariant.LEGAL_MOVE, step, title, line, label)
        is_beside = any(_are_adjacent(cell, other) for other in search.region)
        title = f"{action}, but no legal move leads there from where it started"
        return Violation(Invariant.LEGAL_MOVE, step, title, line if is_beside else None, label)

    def _counts_repeats(self, search: Traversal) -> bool:
        """Return whether the answer is too high, and is the number of this search's visits."""
        return self._is_a_count and self._run.value == len(search.entered) > self._run.expected

    def _explain_repeat(self, search: Traversal, step: int, visit: Visit) -> Violation:
        title = f"the search visits `{visit.pop.push.text}` again, and counts it again"
        syntax = search.frontier.search
        if visit.state == search.roots[0].state and len(syntax.seeds) == 1:
            line = None if syntax.first_marks else self._code.line_of(syntax.seeds[0].node)
            return Violation(Invariant.ONCE, step, title, line, "the start is not marked here")
        return Violation(Invariant.ONCE, step, title)

    def _check_reach(self, search: Traversal, first_step: int) -> Iterator[Violation]:
        region = search.region
        for step, visit in enumerate(search.visits, first_step):
            if visit.is_entered and visit.state in region:
                others = self._graph.neighbors(visit.state)
                missed = [own for own in others if own not in self._entered and self._matters(own)]
                if missed:
                    self.missed[step] = missed
                    yield self._explain_missed(search, step, visit, missed[0])

    def _matters(self, cell: Cell) -> bool:
        """Return whether leaving a cell out can be why the answer is wrong."""
        if self._must_cover:
            return self._is_a_count or self._is_wrong_at(cell)
        # A search may stop early, unless its marks then keep the next one out of the same region.
        visits = [visit.state for search in self._searches for visit in search.entered]
        return cell in visits and len(set(visits)) == len(visits)

    def _is_wrong_at(self, cell: Cell) -> bool:
        expected, actual, (row, column) = self._run.expected, self._run.value, cell
        try:
            if isinstance(self._answer, UnorderedItems):
                return list(cell) in expected and list(cell) not in map(list, actual)
            return bool(expected[row][column] != actual[row][column])
        except (LookupError, TypeError):  # an answer of another shape is wrong for another reason
            return False

    def _explain_missed(self, search: Traversal, step: int, visit: Visit, cell: Cell) -> Violation:
        source, label = visit.pop.push.text, self._graph.label(cell)
        offers = (own.rejected_at for own in search.visits if own.state == cell)
        line = next(offers, None)
        if line is None:
            turn = Turn(visit.pop, [], [], self._end_of(search))
            line = Blame(self._trace, search.frontier).rejecting(turn, cell)
        if line:
            title = f"line {line} rejects `{label}`, a valid neighbor of `{source}`"
            return Violation(Invariant.COMPLETE, step, title, line, f"rejects `{label}`")
        title = f"the search visits `{source}`, but not its neighbor `{label}`"
        line = self._skippable_call(search)
        return Violation(Invariant.COMPLETE, step, title, line, "can skip the other neighbors")

    def _end_of(self, search: Traversal) -> float:
        times = (other.visits[0].pop.time for other in self._searches)
        return next((time for time in times if time > search.visits[-1].pop.time), inf)

    def _skippable_call(self, search: Traversal) -> int | None:
        """Return the line of a recursive call that `and` or `or` may leave out."""
        calls = (push.node for push in search.frontier.search.pushes)
        later = (call for call in calls if isinstance(call.parent, Logical))
        return next(map(self._code.line_of, later), None)

    def _check_starts(self, step: int) -> Iterator[Violation]:
        for start in self._graph.starts:
            if self._entered.isdisjoint(self._graph.distances([start])) and self._matters(start):
                label = self._graph.label(start)
                visits = (visit for search in self._searches for visit in search.visits)
                line = next((own.rejected_at for own in visits if own.state == start), None)
                title = f"no search visits `{label}`, although one should start there"
                yield Violation(Invariant.SEEDS, step, title, line, f"rejects `{label}`")

    def _only_condition(
        self, search: Traversal, visit: Visit, is_wanted: Callable[[Node], bool]
    ) -> int | None:
        """Return the one condition of this kind that could have stopped a visit, or the push."""
        syntax, code = search.frontier.search, self._code
        if visit.pop.push.parent < 0:
            tests = [guard.test for seed in syntax.seeds for guard in guards_of(seed.node)]
            tests += [gate.test for gate in search.gates]
        else:
            tests = [node.test for node in syntax.body if isinstance(node, If)]
            tests += [node for node in syntax.body if isinstance(node, Return)]
        lines = {code.line_of(test) for test in tests if is_wanted(test)}
        if not lines and not search.frontier.is_recursive and visit.pop.push.time != UNSEEN:
            return visit.pop.push.event.line
        return lines.pop() if len(lines) == 1 else None


def _reads_the_grid(test: Node) -> bool:
    """Return whether a condition looks at a cell, or looks one up in a set."""
    is_a_lookup = any("in" in own.operators for own in test.find(Compare))
    return is_a_lookup or any(isinstance(own.owner, Index) for own in test.find(Index))


def _are_adjacent(cell: Cell, other: Cell) -> bool:
    return abs(cell[0] - other[0]) + abs(cell[1] - other[1]) == 1
