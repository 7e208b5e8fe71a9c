"""Lists what each search of a traversal visited, whether by queue, by stack or by recursion.

Some code checks a neighbor before it pushes it. Other code pushes every neighbor, and checks at the
top of the call or after the pop. Those later checks are gates: a state that passes them is entered.
"""

from bisect import bisect_right
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from graders.graphs.graph import State
from graders.syntax.code import Code
from graders.syntax.nodes import Block, Comprehension, ForEach, Function, If, Jump, Node, Return
from graders.syntax.search import Order, Search
from graders.tracing.frontier import Frontier, Pop
from graders.tracing.places import is_legal
from graders.tracing.recording import lines_of
from graders.tracing.trace import Trace


class Visit(NamedTuple):
    """One pop, or one call."""

    pop: Pop
    is_entered: bool
    rejected_at: int | None  # the line of the gate that rejected it
    lines: Sequence[int]  # those that ran before the next pop or call

    @property
    def state(self) -> State:
        return self.pop.state


class Traversal(NamedTuple):
    """One search of a traversal, from its roots until its queue or its call stack is empty."""

    frontier: Frontier
    visits: list[Visit]
    gates: list[If]

    @property
    def entered(self) -> list[Visit]:
        return [visit for visit in self.visits if visit.is_entered]

    @property
    def roots(self) -> list[Visit]:
        """The seeds that were entered."""
        return [visit for visit in self.entered if visit.pop.push.parent < 0]

    @property
    def region(self) -> Collection[State]:
        """The states that legal moves can reach from the roots, the nearest first."""
        return self.frontier.graph.distances(own.state for own in self.roots if is_legal(own.state))


def traversals(trace: Trace) -> list[Traversal]:
    """Return a run's searches in order, or [] unless every one of them could be followed."""
    runs = [run for runs in trace.loops for run in runs if run.pops and branches(run.search)]
    searches = {run.search.pop: run.search for run in runs}
    openings = {pop: _Opening(trace.code, search) for pop, search in searches.items()}
    if not all(run.is_decoded and not run.lost_at for run in runs):
        return []
    if any(_is_unread(pop.state) for run in runs for pop in run.pops):
        return []
    if not all(opening.is_clear for opening in openings.values()):
        return []
    lines = trace.log.lines
    moments = [*sorted(pop.event.moment for run in runs for pop in run.pops), len(lines)]

    def visit(run: Frontier, index: int, pop: Pop) -> Visit:
        until = moments[min(bisect_right(moments, pop.event.moment), len(moments) - 1)]
        ran = lines[pop.event.moment + 1 : until + 1]
        knows_parents = not run.is_recursive or pop.event.call_depth > 0
        if knows_parents and index in run.expanded:
            return Visit(pop, True, None, ran)
        return Visit(pop, *openings[run.search.pop].outcome(ran), ran)

    return [
        Traversal(
            run,
            [visit(run, index, pop) for index, pop in enumerate(run.pops)],
            openings[run.search.pop].gates,
        )
        for run in sorted(runs, key=lambda run: run.pops[0].time)
    ]


def _is_unread(state: State) -> bool:
    """Return whether an entry is not even a wrong position, such as a marker between levels."""
    return not is_legal(state) and state.position is None


def branches(search: Search) -> bool:
    """Return whether a search can go on to several neighbors, unlike the `find` of union-find."""
    if search.order is not Order.RECURSION:
        return bool(search.pushes)
    calls = [push.node for push in search.pushes]
    return len(calls) > 1 or any(
        call.loops or call.enclosing(Comprehension) or call.function is not search.loop
        for call in calls
    )


class _Opening:
    """The gates between a pop and the first push, and the statement that follows them."""

    def __init__(self, code: Code, search: Search) -> None:
        self._code, self._search = code, search
        self._pushes = {push.node for push in search.pushes}
        self.gates: list[If] = []
        self._inside: set[int] = set()  # the lines of the first statement past the gates
        self._find_gates(_statements_after(search.pop))
        self._gate_lines = set(map(code.line_of, self.gates))
        exits = (end for gate in self.gates for end in gate.find(Return, Jump))
        self._exits = set(map(code.line_of, exits)) - self._gate_lines - self._inside
        if search.order is Order.RECURSION and not code.dialect.has_braces:
            # Python logs a line when it ends, so this is the caller's, after a call returned.
            self._exits |= lines_of(code, self._pushes)

    @property
    def is_clear(self) -> bool:
        """Whether the lines that ran can tell an entered state from a rejected one."""
        return self._inside.isdisjoint(self._gate_lines)

    def outcome(self, lines: Sequence[int]) -> tuple[bool, int | None]:
        """Return whether the lines that followed a pop pass the gates, or else the last gate."""
        if not self.gates:
            return True, None
        passed: list[int] = []
        for line in lines:
            # With braces, each statement is logged, so `if (wall) return;` can show twice.
            if line in self._exits or (line in passed and self._code.dialect.has_braces):
                break
            if line in self._inside:
                return True, None
            if line in self._gate_lines:
                passed.append(line)
        return False, passed[-1] if passed else None

    def _find_gates(self, statements: list[Node]) -> None:
        expanding = list(filter(self._leads_to_a_push, statements))
        if not expanding:
            return
        first = expanding[0]
        for statement, following in pairwise(statements[: statements.index(first) + 1]):
            if isinstance(statement, If) and statement.find(Return, Jump):
                self.gates += statement.find(If)
                self._inside = lines_of(self._code, [following])
        if isinstance(first, If) and len(expanding) == 1:
            sides = [side for side in first.children if self._leads_to_a_push(side)]
            if len(sides) == 1 and isinstance(sides[0], Block):
                self.gates.append(first)
                self._inside = lines_of(self._code, sides[0].statements[:1])
                self._find_gates(sides[0].statements)

    def _leads_to_a_push(self, node: Node) -> bool:
        return not self._pushes.isdisjoint(self._code.scopes.reach(node))


def _statements_after(pop: Node) -> list[Node]:
    """Return the statements that handle one entry."""
    if isinstance(pop, (Function, ForEach)):
        return pop.body.statements if isinstance(pop.body, Block) else []
    statement = pop.statement
    block = statement.parent
    return block.statements[block.statements.index(statement) :] if isinstance(block, Block) else []
