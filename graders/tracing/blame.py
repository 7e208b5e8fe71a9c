"""Finds the line behind a broken invariant, from the search's syntax and the lines that ran.

Each method returns None unless one line stands out.
"""

from functools import cached_property

from graders.graphs.graph import State
from graders.sandbox.log import Act, Event, Fields
from graders.syntax.dialect import Action
from graders.syntax.nodes import Binary, Compare, If, Index, Literal, Logical, Loop, Node, Return
from graders.syntax.operations import Operation
from graders.syntax.scopes import Variable
from graders.syntax.search import guards_of
from graders.syntax.writing import MIRRORED
from graders.tracing.frontier import Frontier, Push, Turn
from graders.tracing.marks import Marks, marks_in
from graders.tracing.places import places_in
from graders.tracing.trace import Trace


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
        passed = self._conditions_run(self._iteration_began(push), push.event.moment)
        if is_outside:
            passed = [node for node in passed if compares_sizes(_test_of(node))]
        elif len(passed) > 1:
            passed = [node for node in passed if not self._is_visited_test(_test_of(node))]
        lines = set(map(self._code.line_of, passed)) or {push.event.line}
        return lines.pop() if len(lines) == 1 else None

    def readmitting(self, push: Push) -> int | None:
        """Return the visited test that let a start through, although the start had been marked."""
        marks = self._marks[:1]
        is_remarked = any(push.state in own.earlier and push.state in own.first for own in marks)
        passed = self._conditions_run(self._iteration_began(push), push.event.moment)
        tests = {node for node in passed if self._is_visited_test(_test_of(node))}
        return self._code.line_of(tests.pop()) if is_remarked and len(tests) == 1 else None

    def early_mark(self, turn: Turn, state: State) -> int | None:
        """Return the line that marked a state as visited before it was ever enqueued."""
        if not self._frontier.graph.states_are_places:
            return None
        marks = (own.first.get(state) for own in self._marks[:1])
        return next((mark.event.line for mark in marks if mark and mark.time < turn.until), None)

    def rejecting(self, turn: Turn, state: State) -> int | None:
        """Return the last condition that ran for a neighbor that was computed but not pushed."""
        event = self._binding_of(turn, state)
        if event is None or (loop := self._loop_at(event.line)) is None:
            return None
        header, lines = self._code.line_of(loop), self._trace.log.lines[event.moment + 1 :]
        length = lines.index(header) if header in lines else len(lines)
        run = self._conditions_run(event.moment, event.moment + length)
        guard = next((node for node in reversed(run) if loop.contains(node)), None)
        if guard is None:
            return None
        test = _test_of(guard)
        if helper := self._code.scopes.callee(getattr(test, "operand", test)):
            guard = next((node for node in reversed(run) if helper.contains(node)), guard)
        elif any(map(self._code.scopes.callee, test.walk())):
            return None  # either the helper or the rest of the condition is wrong
        tables = [found for found in self._search.visited_tests if test.contains(found.node)]
        if tables and (not isinstance(test, Logical) or any(map(_reads_own_table, tables))):
            return None  # what is stored there may be wrong, and not the test
        return self._code.line_of(guard)

    def exit_condition(self) -> int | None:
        """Return the condition under which the code returned from inside its loop."""
        ends = (node for node in self._search.body if isinstance(node, Return))
        for end in (end for end in ends if self.last_line in self._code.lines_of(end)):
            branch = end.parent and end.parent.parent
            return self._code.line_of(branch if isinstance(branch, If) else end)
        return None

    def looks_up_on(self, line: int) -> bool:
        """Return whether a line tests membership, as when the two ends of a search meet."""
        lookups = self._code.all_operations(Action.CONTAINS)
        return any(self._code.line_of(found.node) == line for found in lookups)

    def goal_test(self) -> int | None:
        """Return the condition of the only `return` in the loop."""
        ends = [end.enclosing(If) for end in self._search.loop.find(Return)]
        return self._code.line_of(ends[0]) if len(ends) == 1 and ends[0] else None

    def count_per_state(self) -> int | None:
        """Return the line that raises the returned counter for each state, and not each level."""
        counter, pop = self._returned_counter(), self._search.pop
        steps = [own for own in counter.writes if own in counter.reads] if counter else []
        turns = [pop] if isinstance(pop, Loop) else pop.loops[:1]
        is_per_state = len(steps) == 1 and any(loop.body.contains(steps[0]) for loop in turns)
        return self._code.line_of(steps[0]) if is_per_state else None

    def count_offset(self) -> int | None:
        """Return the line that decides where the returned count starts."""
        counter, root = self._returned_counter(), self._frontier.roots[0]
        if counter is None:
            return None
        if isinstance(self._returned(), Binary):
            return self.last_line
        if root.distance is not None:
            return root.event.line
        firsts = (value for value in counter.values if isinstance(value, Literal))
        return next(map(self._code.line_of, firsts), None)

    @cached_property
    def _marks(self) -> list[Marks]:
        return marks_in(self._trace, self._frontier)

    def _returned(self) -> Node | None:
        ends = self._code.at_line(self.last_line or 0, Return)
        return ends[-1].value if ends else None

    def _returned_counter(self) -> Variable | None:
        value = self._returned()
        return self._code.scopes.variable(value.left if isinstance(value, Binary) else value)

    def _conditions_run(self, first: int, last: int) -> list[Node]:
        lines = self._trace.log.lines[first : last + 1]
        return [self._conditions[line] for line in lines if line in self._conditions]

    def _iteration_began(self, push: Push) -> int:
        """Return the moment at which the loop around a push began its current iteration."""
        loop, lines = self._loop_at(push.event.line), self._trace.log.lines[: push.event.moment]
        header = loop and self._code.line_of(loop)
        moments = (at for at in reversed(range(len(lines))) if lines[at] == header)
        return next(moments, push.event.moment)

    def _loop_at(self, line: int) -> Loop | None:
        return next(reversed(self._code.at_line(line, Loop)), None)

    def _is_visited_test(self, test: Node) -> bool:
        return any(test.contains(found.node) for found in self._search.visited_tests)

    def _binding_of(self, turn: Turn, state: State) -> Event | None:
        """Return the event of a turn in which the variables that get pushed held this state."""
        graph, code, events = self._frontier.graph, self._code, self._trace.log.events
        encoding = self._trace.encodings[0]
        parts = (part for push in self._search.pushes[:1] for part in push.parts)
        width = len(encoding.kinds)
        names = [code.of(part) for part in parts if code.scopes.variable(part)]
        names = names[:width] if width > 1 else names
        held: dict[str, Fields] = {}
        for event in events[turn.pop.time + 1 : int(min(turn.until, len(events)))]:
            bound = event.name.split(", ") if event.act is Act.BIND else []
            for name in set(names).intersection(bound):
                is_shared = len(bound) > 1  # then each field starts with its variable's name
                held[name] = tuple(
                    f for f in event.fields if not is_shared or f[0].split()[0] == name
                )
            fields = tuple(field for name in names for field in held.get(name, ()))
            if len(fields) >= width:
                held = {}
                places = (place for _, place in places_in(fields[:width], encoding, graph))
                if graph.place(state) in places:
                    return event
        return None


def _test_of(condition: Node) -> Node:
    return condition.test if isinstance(condition, If) else condition


def _reads_own_table(test: Operation) -> bool:
    """Return whether a test compares a value in a table that the code filled, such as distances."""
    is_input = test.variable is not None and test.variable.is_parameter
    return (
        isinstance(test.container, Index) and isinstance(test.node.parent, Compare) and not is_input
    )


def compares_sizes(test: Node) -> bool:
    """Return whether a condition may be a bounds check."""
    comparisons = (node for node in test.find(Compare) if MIRRORED.keys() & node.operators)
    return any(not isinstance(node.operands[0], Index) for node in comparisons)
