"""The invariants of cycle detection by DFS, and of union-find, checked against one run's log."""

from collections import Counter

from graders.graphs.graph import Graph, State
from graders.graphs.traversal import find_cycle
from graders.sandbox.log import WHOLE, Act, Holder, Log
from graders.syntax.code import Code
from graders.syntax.cycle_search import CycleSearch
from graders.syntax.nodes import Node
from graders.syntax.union_find import UnionFind
from graders.text import path_text
from graders.tracing.ordering import BrokenRule, changes_of, token_of


class CycleAudit:
    def __init__(self, code: Code, log: Log, graph: Graph, dfs: CycleSearch, noun: str) -> None:
        self._code, self._log, self._graph, self._dfs, self._noun = code, log, graph, dfs, noun
        self._calls = self._values(dfs.node.name, is_a_parameter=True)

    def false_cycle(self) -> BrokenRule | None:
        """Find the visited node that was taken for a cycle. The graph must have none."""
        code, dfs = self._code, self._dfs
        neighbors = self._values(code.of(dfs.neighbor), is_a_parameter=False)
        moment, node = max([*self._calls, *neighbors], key=lambda own: own[0], default=(0, None))
        is_a_repeat = any(other == node and time < moment - 2 for time, other in self._calls)
        later = self._log.lines[moment:]
        guards = [own for own in dfs.cycle_guards if code.line_of(own.body.children[-1]) in later]
        guards = guards[-1:]  # a one-line `if` that ran earlier need not have returned
        if not (is_a_repeat and guards) or code.line_of(dfs.marks[0].node) in later:
            return None
        title = f"{self._noun} {node!r} is taken for a cycle when it is reached a second time"
        if not self._graph.is_directed:
            if dfs.descent.contains(guards[0]):
                return BrokenRule(title, guards[0], "the graph has no cycle, but this reports one")
            if code.line_of(dfs.call) in self._log.lines[moment:]:
                return BrokenRule(title, dfs.call, "also called for a visited neighbor")
            return None
        tested = {own.variable for own in dfs.tests if guards[0].test.contains(own.node)}
        if tested.isdisjoint(own.variable for own in dfs.exits):
            after = dfs.statements[dfs.statements.index(dfs.descent) :][:2][-1]
            title = f"{self._noun} {node!r} is finished, but its mark is taken for a cycle"
            return BrokenRule(title, after, "the calls are over, but the mark stays")
        return BrokenRule(title, guards[0], "also true of a node that is not on the current path")

    def missed_cycle(self) -> BrokenRule | None:
        """Find why a cycle was not reported. The graph must have one."""
        code, dfs, cycle = self._code, self._dfs, find_cycle(self._graph)
        called = {node for _, node in self._calls}
        roots = [call for call in code.calls_to(dfs.function) if not dfs.function.contains(call)]
        name, shown = f"`{dfs.function.name}`", path_text(cycle)
        # In an undirected graph, an edge that is stored one way hides a cycle from a correct DFS.
        if not (called and roots and self._graph.is_directed):
            return None
        if called.isdisjoint(cycle):
            title = f"{name} is never called on the cycle {shown}"
            start: Node = roots[0].loops[0] if roots[0].loops else roots[0]
            return BrokenRule(title, start, "the searches start here")
        if not called >= set(cycle):
            return None
        if dfs.has_two_states:
            title = f"{name} cannot tell the current path from finished {self._noun}s"
            return BrokenRule(title, dfs.tests[0].node, f"also true at the end of {shown}", True)
        reports = {code.line_of(guard.body.children[-1]) for guard in dfs.cycle_guards}
        recursive = [node for moment, node in self._calls if self._is_recursive(moment)]
        if set(recursive) >= set(cycle) and reports and reports.isdisjoint(self._log.lines):
            title = f"{name} visits every {self._noun} of the cycle {shown}, but does not report it"
            return BrokenRule(title, dfs.cycle_guards[0], "this never finds the cycle")
        return None

    def _is_recursive(self, moment: int) -> bool:
        """Return whether the call at this moment came from the function itself."""
        lines = self._code.lines_of(self._dfs.descent)
        return any(line in lines for line in self._log.lines[moment - 1 : moment])

    def _values(self, name: str, *, is_a_parameter: bool) -> list[tuple[int, State]]:
        """Return the nodes that a name of the function was bound to, each with its moment."""
        lines, nodes = self._code.lines_of(self._dfs.function), self._graph.places or ()
        return [
            (event.moment, token)
            for event in self._log.events
            if event.act is Act.BIND and event.line in lines
            if (event.holder is not Holder.VARIABLE) == is_a_parameter
            for field, token in event.fields
            if field == f"{name} {WHOLE}" or (field, event.name) == (WHOLE, name)
            if token in nodes
        ]


def relinked_node(code: Code, log: Log, sets: UnionFind) -> BrokenRule | None:
    """Find a union that replaces a node's parent. A root gets a parent only once."""
    unions = sets.unions
    if any(sets.is_a_root(store.key) for store in unions):
        return None  # any other store may only compress a path
    by_line = {code.line_of(store.node): store for store in unions}
    linked: Counter[State] = Counter()
    for event in changes_of(log, sets.table):
        if event.act is Act.SET and event.line in by_line and not event.at_once:
            linked[node := token_of(event)] += 1
            if linked[node] > 1:
                title = f"{node!r} gets a second parent, although only a root may be linked"
                return BrokenRule(title, by_line[event.line].node, "loses the earlier link")
    return None
