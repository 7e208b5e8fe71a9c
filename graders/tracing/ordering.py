"""The invariants of a stored graph and of Kahn's algorithm, checked against one run's log.

Each method returns the first violation. It returns None if there is none, and also if the log is
unclear, as when a solution numbers its letters.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from graders.graphs.graph import Graph, State
from graders.graphs.traversal import Arc, find_cycle
from graders.sandbox.log import Act, Event, Log
from graders.syntax.adjacency import Kahn, kahn, links, overwritten_links
from graders.syntax.code import Code
from graders.syntax.nodes import If, Node


class BrokenRule(NamedTuple):
    title: str
    node: Node  # the code to blame
    label: str
    is_wrong_method: bool = False  # so a partial fix would mislead


def changes_of(log: Log, name: str) -> list[Event]:
    """Return the changes to a container, whichever object it is reached through."""
    return [
        event
        for event in log.events
        if event.act is not Act.BIND and event.fields and event.name.rpartition(".")[2] == name
    ]


def token_of(event: Event) -> State:
    return event.fields[0][1]


class OrderAudit:
    def __init__(self, code: Code, log: Log, graph: Graph, noun: str) -> None:
        self._code, self._log, self._graph, self._noun = code, log, graph, noun
        self._nodes = list(graph.places or ())
        self._arcs = {(node, other) for node in self._nodes for other in graph.neighbors(node)}
        self._link = next(iter(links(code)), None)

    @cached_property
    def _stored(self) -> list[Arc] | None:
        """The edges that the solution stored, with any repeats, or None if they are not known."""
        if not self._link:
            return None
        name = f"{self._link.graph.bare_name}[...]"
        events = [own for own in self._log.events if own.name.endswith(name) and own.fields]
        if not all(event.act is Act.ADD and len(event.address) == 1 for event in events):
            return None
        created = {own.moment for own in self._at(self._link.statement, self._link.graph.bare_name)}
        if not created <= {event.moment for event in events}:
            return None  # the log lacks the first item of a new list
        arcs: list[Arc] = [(event.address[0][1], token_of(event)) for event in events]
        return arcs if arcs and {node for arc in arcs for node in arc} <= {*self._nodes} else None

    def graph_rule(self) -> BrokenRule | None:
        """Check that the stored graph has every edge of the input, and no other."""
        if lost := self._lost_edge():
            return lost
        stored, link = set(self._stored or ()), self._link
        if not (stored and link):
            return None
        name = f"`{link.graph.name}`"
        if not self._graph.is_directed:
            if stored.isdisjoint(_flipped(stored)) and stored | _flipped(stored) == self._arcs:
                one, other = min(stored)
                title = f"{name} has the edge from {one} to {other}, but not the one back"
                return BrokenRule(title, link.statement, "stores one direction only")
            return None
        # With one statement, the reverse edges come from the input, as in "ab" before "ba".
        if links(self._code)[1:] and stored == self._arcs | _flipped(self._arcs) != self._arcs:
            title = f"{name} has each edge in both directions, so every edge looks like a cycle"
            return BrokenRule(title, links(self._code)[-1].statement, "stores the edge again")
        implied = {(node, far) for node in self._nodes for far in self._graph.distances([node])}
        extra = sorted(stored - implied - _flipped(implied))
        if extra and not find_cycle(self._graph):
            one, other = extra[0]
            title = (
                f"{name} has an edge from {one!r} to {other!r}, but the input does not order them"
            )
            return BrokenRule(title, link.statement, "adds that edge")
        return None

    def _lost_edge(self) -> BrokenRule | None:
        for store in overwritten_links(self._code) if not self._link else ():
            name = store.variable.bare_name if store.variable else ""
            events = [own for own in self._at(store.node, name) if not own.at_once]
            if (key := _first_repeat(map(token_of, events))) in self._nodes:
                title = f"`{name}[{key!r}]` is overwritten, so only one edge of {key!r} is kept"
                return BrokenRule(title, store.node, "replaces the earlier edge", True)
        return None

    def kahn_rule(self) -> BrokenRule | None:
        """Check the counts, the seeds and the enqueues against the graph that was stored."""
        if not (found := kahn(self._code)) or self._enqueued(found) is None:
            return None
        directions = self._arcs, _flipped(self._arcs)
        if self._stored and any(arcs <= {*self._stored} for arcs in directions):
            return self._count_rule(found, self._stored) or self._queue_rule(found, {*self._stored})
        if self._stored or not all(type(node) is int for node in self._nodes):
            return None  # the stored graph may be wrong, and then the queue is not to blame
        # The direction is not known, so a rule is broken only if it is broken in both.
        first, second = (self._queue_rule(found, arcs) for arcs in directions)
        return first if first and second and first.node is second.node else None

    def kahn_is_right(self) -> bool:
        """Return whether the solution enqueued just the nodes that Kahn's algorithm does."""
        found = kahn(self._code)
        if not found or self._enqueued(found) is None or not self._is_past_the_loop(found):
            return False
        directions = self._arcs, _flipped(self._arcs)
        return any(self._queue_rule(found, arcs) is None for arcs in directions)

    def _count_rule(self, found: Kahn, stored: list[Arc]) -> BrokenRule | None:
        step, noun = found.increment, self._noun
        events = self._at(step.node, step.table.bare_name)
        counted = Counter(map(token_of, events))
        is_clear = (
            counted and {*counted} <= {*self._nodes} and not any(own.at_once for own in events)
        )
        entering = Counter(target for _, target in stored)
        for node in self._nodes if is_clear else ():
            if counted[node] != entering[node] and self._link:
                title = (
                    f"`{step.table.name}` counts {counted[node]} for {noun} {node!r}, but the "
                    f"number of edges into it in `{self._link.graph.name}` is {entering[node]}"
                )
                return BrokenRule(title, step.node, "counted here")
        return None

    def _queue_rule(self, found: Kahn, arcs: set[Arc]) -> BrokenRule | None:
        search, noun = found.search, self._noun
        seeds, pushed = self._enqueued(found) or ([], [])
        sources = {node: {one for one, other in arcs if other == node} for node in self._nodes}
        seeding = search.seeds[0].node if search.seeds else search.queues[0].writes[-1]
        for node in self._nodes:
            if (node in seeds) == bool(sources[node]):
                wrong = "starts in the queue, but its in-degree is not 0"
                if node not in seeds:
                    wrong = "has an in-degree of 0, but does not start in the queue"
                return BrokenRule(f"{noun} {node!r} {wrong}", seeding, "the queue is filled here")
        push, done = search.pushes[0].node, set(seeds)
        guard = push.enclosing(If)
        choice = guard if guard and search.loop.contains(guard) else push
        for node in pushed:
            if node in done:
                return BrokenRule(f"{noun} {node!r} is enqueued twice", choice, "enqueued here")
            if unfinished := sorted(sources[node] - done):
                title = (
                    f"{noun} {node!r} is enqueued before {unfinished[0]!r}, which has an edge to it"
                )
                return BrokenRule(title, choice, "does not wait for the in-degree to reach 0")
            done.add(node)
        for node in self._nodes if self._is_past_the_loop(found) else ():
            if node not in done and sources[node] <= done:
                title = f"{noun} {node!r} is never enqueued, although every {noun} before it is"
                return BrokenRule(title, choice, f"never enqueues {node!r}")
        return None

    def _enqueued(self, found: Kahn) -> tuple[list[State], list[State]] | None:
        """Return the nodes enqueued before the loop and in it, if the queue holds plain nodes."""
        search = found.search
        if search.queues[1:] or not self._log.lines:
            return None
        changes = changes_of(self._log, search.queues[0].bare_name)
        if any(own.act is Act.SET or own.fields[1:] for own in changes):
            return None
        first_line = self._code.line_of(search.loop)
        added = [own for own in changes if own.act is Act.ADD]
        seeds = [token_of(own) for own in added if own.line < first_line]
        pushed = [token_of(own) for own in added if own.line >= first_line]
        has_run = (
            self._code.line_of(search.pop) in self._log.lines and search.pop is not search.loop
        )
        is_followed = first_line in self._log.lines and (seeds or not has_run)
        return (seeds, pushed) if is_followed and {*seeds, *pushed} <= {*self._nodes} else None

    def _is_past_the_loop(self, found: Kahn) -> bool:
        return (self._log.last_line or 0) > self._code.lines_of(found.search.loop)[-1]

    def _at(self, node: Node, name: str) -> list[Event]:
        lines = self._code.lines_of(node)
        return [event for event in changes_of(self._log, name) if event.line in lines]


def _flipped(arcs: Iterable[Arc]) -> set[Arc]:
    return {(other, one) for one, other in arcs}


def _first_repeat(tokens: Iterable[State]) -> State | None:
    return next((token for token, count in Counter(tokens).items() if count > 1), None)
