"""Lists the steps of a learner's search, with its first difference from a correct one."""

from math import inf
from typing import Any

from graders.catalog.base.answers import SearchAnswer
from graders.diagnosis.wording import as_sentence
from graders.graphs.graph import State
from graders.inputs.base import Layout
from graders.judging import Run
from graders.record import Divergence, Queued, Step
from graders.tracing.dijkstra import audit_for
from graders.tracing.frontier import Push, Turn
from graders.tracing.invariants import MAX_STEPS
from graders.tracing.marks import marks_in
from graders.tracing.places import is_legal
from graders.tracing.trace import Trace

MAX_QUEUE_SHOWN = 60


class ReplayBuilder:
    """Turns the first search into `steps`, one per dequeue, and finds the first `divergence`.

    A recursive search has no queue, and so no steps. Its calls are in `layers`, by their depth.
    """

    def __init__(self, answer: SearchAnswer, trace: Trace, run: Run, layout: Layout | None) -> None:
        self.runs = trace.loops[0]
        self.frontier = frontier = self.runs[0]
        self._graph = frontier.graph
        self._marks = next(iter(marks_in(trace, frontier)), None)
        self._entries: dict[int, tuple[Push, Queued]] = {}  # by the id of the push
        self._enqueued: set[tuple[State, bool]] = set()  # with the push's `from_goal`
        self._text_at: dict[Any, str] = {}
        self.initial_queue = tuple(map(self._entry, frontier.initial_queue))
        self.initially_visited = self._marks and self._labels(self._marks.earlier)
        self.is_truncated = len(frontier.pops) > MAX_STEPS
        self.steps: list[Step] = []
        self.is_correct_search = False
        self._missed: list[State] = []
        if frontier.is_recursive:
            self.divergence = self._list_calls(
                is_judged=answer.has_equal_steps and not run.is_right
            )
            return
        audit = audit_for(trace.graph)(trace, frontier, run, answer, layout)
        self.steps = list(map(self._step, audit.turns, audit.missed))
        self.is_correct_search = audit.is_correct_search()
        differences = (own for own in audit.violations if own.invariant.is_of_the_queue)
        first = next(differences, None)
        self.divergence = first and Divergence(first.step, as_sentence(first.title))

    @property
    def states_to_draw(self) -> list[State]:
        """The states that the steps mention, with the one at the divergence first."""
        popped = [pop.state for pop in self.frontier.pops[:MAX_STEPS]]
        first = [popped[self.divergence.step]] if self.divergence else []
        return [*filter(is_legal, first + popped), *self._missed[:4]]

    @property
    def labels(self) -> dict[str, str]:
        """Map the text of each entry that the steps show to its state's label in the picture."""
        pushes = (push for push, _ in self._entries.values() if is_legal(push.state))
        return {push.text: self._graph.label(push.state) for push in pushes}

    def layers(self, *, from_goal: bool) -> tuple[tuple[Queued, ...], ...]:
        """Return every entry that one side of the search enqueued, grouped by layer."""
        entries = [entry for _, entry in self._entries.values() if entry.from_goal == from_goal]
        depths = range(max((entry.layer + 1 for entry in entries), default=0))
        return tuple(tuple(entry for entry in entries if entry.layer == depth) for depth in depths)

    def _list_calls(self, *, is_judged: bool) -> Divergence | None:
        """Record each call, and return the first that reaches a new state by a detour."""
        entries = [self._entry(pop.push) for pop in self.frontier.pops[:MAX_STEPS]]
        is_from_start = self.frontier.roots[0].state in self._graph.starts
        distances = self._graph.distances() if is_judged and is_from_start else {}
        for index, (pop, entry) in enumerate(zip(self.frontier.pops, entries)):
            if (distance := distances.get(pop.state, inf)) < entry.layer and not entry.repeat:
                message = f"The recursion first reaches `{entry.state}` at depth {entry.layer}"
                return Divergence(index, f"{message}, but its distance is {distance}.")
        return None

    def _step(self, turn: Turn, missed: list[State]) -> Step:
        self._missed += missed
        marks = self._marks.first.values() if self._marks else ()
        return Step(
            self._entry(turn.pop.push),
            tuple(map(self._entry, turn.pushed)),
            tuple(map(self._entry, turn.queue[:MAX_QUEUE_SHOWN])),
            tuple(map(self._graph.label, missed)),
            self._labels([mark.place for mark in marks if turn.pop.time <= mark.time < turn.until]),
        )

    def _entry(self, push: Push) -> Queued:
        """Return the queue entry for a push, and record it if it is new."""
        if id(push) not in self._entries:
            legal, key = is_legal(push.state), (push.state, push.from_goal)
            is_repeat = legal and key in self._enqueued
            entry = Queued(push.text, push.depth, is_repeat, push.from_goal, legal)
            self._entries[id(push)] = push, entry
            self._enqueued.add(key)
            if legal:
                self._text_at.setdefault(self._graph.place(push.state), push.text)
        return self._entries[id(push)][1]

    def _labels(self, places: list[Any]) -> tuple[str, ...]:
        if self._graph.states_are_places:
            return tuple(map(self._graph.label, places))
        return tuple(self._text_at[place] for place in places if place in self._text_at)
