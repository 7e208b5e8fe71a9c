"""Checks a traced search of a weighted graph against the invariants of Dijkstra's algorithm."""

from collections.abc import Iterator
from functools import cached_property, partial
from itertools import pairwise
from operator import eq

from graders.catalog.base.answers import SearchAnswer
from graders.graphs.graph import Graph, State
from graders.inputs.base import Layout
from graders.judging import Run
from graders.syntax.costs import is_a_flag, lasting_marks
from graders.syntax.nodes import Compare, Node
from graders.syntax.operations import Operation
from graders.syntax.search import guards_of
from graders.syntax.writing import MIRRORED
from graders.text import path_text
from graders.tracing.frontier import Frontier, Push, Turn
from graders.tracing.invariants import Audit, Invariant, Violation
from graders.tracing.places import is_legal
from graders.tracing.trace import Trace


class WeightedAudit(Audit):
    """Adds the invariants about costs. They are checked only where the edges are given as such."""

    def __init__(
        self,
        trace: Trace,
        frontier: Frontier,
        run: Run,
        answer: SearchAnswer,
        layout: Layout | None,
    ) -> None:
        super().__init__(trace, frontier, run, answer, layout)
        self._code, self._entries = trace.code, frontier.roots + frontier.pushes
        is_followed = self._is_whole and self._is_alone and not frontier.pushes_in_batches
        are_legal = all(is_legal(own.state) and not own.is_illegal_move for own in self._entries)
        is_from_start = [root.state for root in frontier.roots] == self._graph.starts
        is_wrong = run.outcome.returned and not run.is_right
        if is_wrong and is_followed and are_legal and is_from_start and self.turns:
            found = [*self.violations, *self._check_costs()]
            self.violations = sorted(found, key=lambda own: (own.step, own.line is None))

    def _check_costs(self) -> Iterator[Violation]:
        if self._costs is None:
            return
        for step, turn in enumerate(self.turns):
            yield from self._check_order(step, turn)
            yield from (found for push in turn.pushed for found in self._check_total(step, push))
            if self._graph.states_are_places:
                yield from self._check_improvements(step, turn)
        if self._graph.states_are_places and self._frontier.is_a_heap:
            yield from self._check_result()

    def _check_order(self, step: int, turn: Turn) -> Iterator[Violation]:
        """Entries leave a heap in order of cost. That matters if a pop is final."""
        popped, line = turn.pop.push, turn.pop.event.line
        queued = (own for own in turn.queue if own.time < turn.pop.time)
        cheapest = min(queued, key=self._cost, default=popped)
        if self._graph.is_goal:
            is_final = self._is_goal(popped.state) and self._cost(popped) == self._run.value
        else:
            is_final = bool(self._final_marks) and popped is self._first_pops[popped.state]
            is_final = is_final and self._cost(popped) > self._lowest[popped.state]
        if self._frontier.is_a_heap and is_final and self._cost(cheapest) < self._cost(popped):
            title = f"line {line} pops {self._shown(popped)} before {self._shown(cheapest)}"
            yield Violation(Invariant.CHEAPEST_FIRST, step, title, line, "is not the cheapest")

    def _check_total(self, step: int, push: Push) -> Iterator[Violation]:
        """An entry carries the cost of its path, or a lower one that another path really has."""
        parent = self._frontier.pops[push.parent].push
        total = self._cost(parent) + self._weight(parent.state, push.state)
        lowest, line = self._lowest[self._graph.place(push.state)], push.event.line
        if (
            self._cost(parent) == self._path_cost(parent)
            and not lowest <= self._cost(push) <= total
        ):
            path = path_text(self._graph.place(own.state) for own in self._path(push))
            title = f"line {line} pushes {self._shown(push)}, but the path {path} costs {total}"
            yield Violation(Invariant.TOTAL, step, title, line, "should carry the path's cost")

    def _check_improvements(self, step: int, turn: Turn) -> Iterator[Violation]:
        """A node is pushed again when a cheaper path reaches it."""
        popped, search = turn.pop.push, self._frontier.search
        if self._cost(popped) != self._lowest[popped.state] or len(self._marks) < len(search.marks):
            return
        is_fifo = not self._frontier.is_a_heap
        for neighbor in self._graph.neighbors(popped.state):
            total = self._cost(popped) + self._weight(popped.state, neighbor)
            entries = [own for own in self._entries if own.state == neighbor]
            if total > self._lowest[neighbor] or not entries or entries[0].time > turn.pop.time:
                continue
            if min(map(self._cost, entries)) <= total:
                continue
            title = (
                f"node {neighbor} keeps the cost {self._cost(entries[0])}, although the edge from "
                f"node {popped.state} reaches it for {total}"
            )
            push = search.pushes[0].node
            block = push.statement.parent
            flags = [own.node for own in self._final_marks]
            if is_fifo and flags:
                line, label = turn.pop.event.line, "takes nodes by steps, not by cost"
                yield Violation(Invariant.BY_COST, step, title, line, label)
            elif early := next((flag for flag in flags if flag.statement.parent is block), None):
                line, label = self._code.line_of(early), "marked before its cheapest path is known"
                yield Violation(Invariant.FINAL_ON_POP, step, title, line, label)
            elif push.loops and step + 1 < len(self.turns):
                guard = next(guards_of(push, push.loops[0]), None)
                blamed = guard and self._code.line_of(guard.test)
                yield Violation(Invariant.IMPROVED, step, title, blamed, "rejects the cheaper path")

    def _check_result(self) -> Iterator[Violation]:
        """If every node was first popped at its lowest cost, the bug is in what follows."""
        if {at: self._cost(own) for at, own in self._first_pops.items()} != self._lowest:
            return
        for step, turn in enumerate(self.turns):
            popped, line = turn.pop.push, turn.pop.event.line
            if self._run.value == self._cost(popped) > max(self._lowest.values()):
                title = f"line {line} pops {self._shown(popped)}, after its final cost was known"
                yield Violation(Invariant.STALE, step, title, line, "this entry is out of date")
                return
        title = "each node is popped at its lowest cost, but the answer does not follow from those"
        last = self._blame.last_line
        yield Violation(Invariant.RESULT, len(self.turns) - 1, title, last, "returned here")

    @cached_property
    def _costs(self) -> dict[int, int] | None:
        """Each entry's cost, by its id: what it carries, or else the cost of its only path."""
        entries = self._entries
        names = [name for name, _ in entries[-1].event.fields]
        columns = [[dict(own.event.fields).get(name) for own in entries] for name in names]
        numbers = [[own for own in column if isinstance(own, int)] for column in columns]
        # Code may negate the costs, to use a max-heap as a min-heap.
        candidates = [
            [abs(own) for own in column]
            for column in numbers
            if len(column) == len(entries) and column[0] == 0
            if len({own - self._graph.place(push.state) for own, push in zip(column, entries)}) > 1
        ]
        if not self._graph.states_are_places:  # a count of the stops is no cost
            steps = [len(self._path(own)) - 1 for own in entries]
            candidates = [column for column in candidates if column != steps]
        true = [*map(self._path_cost, entries)]
        best = max(candidates, key=lambda own: sum(map(eq, own, true)), default=None)
        if best is None or sum(map(eq, best, true)) < 2:
            is_once = len({own.state for own in entries}) == len(entries)
            best = true if is_once and not self._frontier.is_a_heap else None
        return None if best is None else dict(zip(map(id, entries), best))

    @cached_property
    def _final_marks(self) -> list[Operation]:
        """The marks that nothing can correct: flags, and costs that are never compared."""
        tests = self._frontier.search.visited_tests
        compared = {test.variable for test in tests if _is_in_an_ordering(test.node)}
        return [own for own in self._marks if is_a_flag(own) or own.variable not in compared]

    @cached_property
    def _marks(self) -> list[Operation]:
        return lasting_marks(self._frontier.search)

    @cached_property
    def _lowest(self) -> dict[State, int]:
        """The cost of a cheapest path to each place that can be reached."""
        graph = self._graph.of_places or self._graph
        return {
            place: self._answer.from_graph(graph._replace(is_goal=partial(eq, place)))
            for place in graph.distances()
        }

    @cached_property
    def _first_pops(self) -> dict[State, Push]:
        return {pop.state: pop.push for pop in reversed(self._frontier.pops)}

    def _cost(self, push: Push) -> int:
        assert self._costs
        return self._costs[id(push)]

    def _weight(self, state: State, other: State) -> int:
        assert self._graph.cost
        return self._graph.cost(state, other)

    def _path(self, push: Push) -> list[Push]:
        earlier = self._path(self._frontier.pops[push.parent].push) if push.parent >= 0 else []
        return [*earlier, push]

    def _path_cost(self, push: Push) -> int:
        return sum(self._weight(a.state, b.state) for a, b in pairwise(self._path(push)))

    def _shown(self, push: Push) -> str:
        noun = "node" if self._graph.states_are_places else "city"
        return f"{noun} {self._graph.place(push.state)} with the cost {self._cost(push)}"


def _is_in_an_ordering(node: Node) -> bool:
    test = node.enclosing(Compare)
    return test is not None and test.operators[0] in MIRRORED


def audit_for(graph: Graph) -> type[Audit]:
    """Return the audit that suits a graph. A ladder's search may be A*, so its costs are free."""
    return WeightedAudit if graph.cost and graph.is_directed else Audit
