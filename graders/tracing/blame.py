"""Finds the line behind a broken invariant, from the search's syntax and the lines that ran.

Each method returns None unless one line stands out.
"""

from collections.abc import Sequence
from functools import cached_property
from math import inf

from graders.graphs.graph import State
from graders.sandbox.log import Act, Event
from graders.syntax.nodes import (
    Binary,
    Compare,
    ForEach,
    Group,
    If,
    Index,
    Literal,
    Loop,
    Node,
    Return,
)
from graders.syntax.search import guards_of
from graders.tracing.frontier import Frontier, Push, Turn
from graders.tracing.marks import marks_in
from graders.tracing.places import places_in, with_pairs
from graders.tracing.trace import Trace

_ORDERINGS = frozenset({"<", "<=", ">", ">="})


class Blame:
    def __init__(self, trace: Trace, frontier: Frontier) -> None:
        self._trace, self._frontier = trace, frontier
        self._code, self._search = trace.code, frontier.search
        self._conditions = {
            line: node
            for node in self._search.body
            if isinstance(node, If) or (isinstance(node, Return) and node.find(Compare))
            for line in self._code.lines_of(node.test if isinstance(node, If) else node)
        }
        self.last_line = trace.log.last_line

    @property
    def checks_before_pushing(self) -> bool:
        nodes = (push.node for push in self._search.pushes if push.node.loops)
        return all(next(guards_of(node, node.loops[0]), None) for node in nodes)

    def admitting(self, push: Push, *, is_outside: bool) -> int | None:
        """Return the condition that should have stopped an illegal push, or else the push."""
        passed = self._conditions_run(self._neighbor_began(push), push.event.moment)
        if is_outside:
            passed = [node for node in passed if _compares_sizes(_test_of(node))]
        elif push.is_illegal_move and self._frontier.graph.moves:
            return None  # the fault may be anywhere in how the move was computed
        elif len(passed) > 1:
            passed = [node for node in passed if not self._is_visited_test(_test_of(node))]
        lines = list(dict.fromkeys(map(self._code.line_of, passed)))
        return push.event.line if not lines else lines[0] if len(lines) == 1 else None

    def early_mark(self, turn: Turn, state: State) -> int | None:
        """Return the line that marked a state as visited before it was ever enqueued."""
        if not self._frontier.graph.states_are_places:
            return None
        marks = (own.first.get(state) for own in marks_in(self._trace, self._frontier)[:1])
        return next((mark.event.line for mark in marks if mark and mark.time < turn.until), None)

    def rejecting(self, turn: Turn, state: State) -> int | None:
        """Return the last condition that ran for a neighbor that was computed but not pushed."""
        for event in self._bindings_of(turn, state)[:1]:
            loops = self._loops_at(event.line)
            lines = self._trace.log.lines[event.moment + 1 :]
            header = self._code.line_of(loops[-1]) if loops else None
            length = lines.index(header) if header in lines else len(lines)
            run = self._conditions_run(event.moment, event.moment + length)
            own = [node for node in run if loops and loops[-1].contains(node)]
            if (own and self._frontier.graph.states_are_places) or (own and not self._search.marks):
                return self._deciding_line(own[-1], run)
            if own and not self._is_visited_test(_test_of(own[-1])):
                return self._deciding_line(own[-1], run)
        return None

    def skipping(self, turn: Turn) -> int | None:
        """Return the condition that ended a turn before it looked at any neighbor."""
        run = self._conditions_run(turn.pop.event.moment, self._end_of(turn))
        loops = {
            self._code.line_of(push.node.loops[0])
            for push in self._search.pushes
            if push.node.loops
        }
        lines = self._trace.log.lines[turn.pop.event.moment + 1 : self._end_of(turn)]
        guards = [guard.test for push in self._search.pushes for guard in guards_of(push.node)]
        run = [node for node in run if _test_of(node) in guards]
        is_skipped = run and loops and loops.isdisjoint(lines) and not turn.pushed
        return self._code.line_of(run[-1]) if is_skipped else None

    def moves(self, turn: Turn, missed: Sequence[State]) -> int | None:
        """Return the table of moves, if no missed neighbor was even computed."""
        is_traced = any(self._bindings_of(turn, push.state) for push in turn.pushed)
        if not is_traced or any(self._bindings_of(turn, state) for state in missed):
            return None
        loops = {loop for push in self._search.pushes for loop in push.node.loops[:1]}
        for loop in loops if len(loops) == 1 else ():
            variable = self._code.scopes.variable(loop.items) if isinstance(loop, ForEach) else None
            tables = variable.values if variable else [getattr(loop, "items", None)]
            if len(tables) == 1 and isinstance(tables[0], Group):
                return self._code.line_of(tables[0].statement)
        return None

    def exit_condition(self, last: Turn) -> int | None:
        """Return the condition under which the code returned from inside its loop."""
        ends = (node for node in self._search.body if isinstance(node, Return))
        for end in (end for end in ends if self.last_line in self._code.lines_of(end)):
            branch = end.parent and end.parent.parent
            return self._code.line_of(branch if isinstance(branch, If) else end)
        return None

    def goal_test(self) -> int | None:
        """Return the condition of the only `return` in the loop."""
        ends = [end.enclosing(If) for end in self._search.loop.find(Return)]
        return self._code.line_of(ends[0]) if len(ends) == 1 and ends[0] else None

    def miscount(self, error: int) -> tuple[int | None, str]:
        """Return the line that makes the count of a correct search wrong, and a label for it."""
        code, search = self._code, self._search
        ends = [end for end in code.all(Return) if self.last_line in code.lines_of(end)]
        value = ends[-1].value if ends else None
        counter = code.scopes.variable(value.left if isinstance(value, Binary) else value)
        if counter is None:
            return None, ""
        steps = [
            write for write in counter.writes if getattr(write.statement, "operator", "=") != "="
        ]
        entry_loops = [search.pop] if isinstance(search.pop, Loop) else search.pop.loops[:1]
        for step in steps if len(steps) == 1 else ():
            if any(loop.body.contains(step) for loop in entry_loops):
                return code.line_of(step), "counts each state, not each level"
        if error != 1:
            return None, ""
        if isinstance(value, Binary):
            return self.last_line, "returned here"
        if self._frontier.roots[0].distance is not None:
            return self._frontier.roots[0].event.line, "the count starts here"
        firsts = [own for own in counter.values if isinstance(own, Literal) and steps]
        return (code.line_of(firsts[0]), "the count starts here") if firsts else (None, "")

    def _deciding_line(self, guard: Node, run: list[Node]) -> int:
        """Return the guard's line, or the last condition in a helper that is all that it calls."""
        test = _test_of(guard)
        helper = self._code.scopes.callee(getattr(test, "operand", test))
        inner = [node for node in run if helper and helper.contains(node)]
        return self._code.line_of(inner[-1] if inner else guard)

    def _conditions_run(self, first: int, last: int) -> list[Node]:
        lines = self._trace.log.lines[first : last + 1]
        return [self._conditions[line] for line in lines if line in self._conditions]

    def _neighbor_began(self, push: Push) -> int:
        """Return the moment at which the loop around a push began its current iteration."""
        headers = {self._code.line_of(loop) for loop in self._loops_at(push.event.line)[-1:]}
        moments = range(min(push.event.moment, len(self._trace.log.lines)) - 1, 0, -1)
        return next(
            (at for at in moments if self._trace.log.lines[at] in headers), push.event.moment
        )

    def _end_of(self, turn: Turn) -> int:
        log = self._trace.log
        return len(log.lines) if turn.until == inf else log.events[int(turn.until)].moment

    def _loops_at(self, line: int) -> list[Loop]:
        return [loop for loop in self._code.all(Loop) if line in self._code.lines_of(loop)]

    def _is_visited_test(self, test: Node) -> bool:
        return any(test.contains(found.node) for found in self._search.visited_tests)

    def _bindings_of(self, turn: Turn, state: State) -> list[Event]:
        """Return the events of a turn in which the variables that get pushed held this state."""
        graph, code = self._frontier.graph, self._code
        parts = (part for push in self._search.pushes for part in push.parts)
        names = {code.of(part) for part in parts if code.scopes.variable(part)}
        events = self._events[turn.pop.time + 1 : None if turn.until == inf else int(turn.until)]
        return [
            event
            for event in events
            if event.act is Act.BIND and not names.isdisjoint(event.name.split(", "))
            for _, place in list(places_in(event.fields, self._trace.encodings[0], graph))[:1]
            if place == graph.place(state)
        ]

    @cached_property
    def _events(self) -> list[Event]:
        return with_pairs(self._trace.log.events)


def _test_of(condition: Node) -> Node:
    return condition.test if isinstance(condition, If) else condition


def _compares_sizes(test: Node) -> bool:
    comparisons = (node for node in test.find(Compare) if not _ORDERINGS.isdisjoint(node.operators))
    return any(not isinstance(node.operands[0], Index) for node in comparisons)
