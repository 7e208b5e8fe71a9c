"""Lists the steps of a learner's search, and finds its first difference from a correct one."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from math import inf
from typing import Any

from graders.catalog.base.answers import SearchAnswer
from graders.graphs.graph import State
from graders.judging import Run
from graders.record import Divergence, Queued, Step
from graders.text import series
from graders.tracing.frontier import Push, Turn
from graders.tracing.marks import marks_in
from graders.tracing.places import is_legal
from graders.tracing.trace import Trace

_MAX_STEPS = 120
_MAX_QUEUE_SHOWN = 60
_NEGATIVE_CELL = re.compile(r"\((-\d+, -?\d+|\d+, -\d+)\)")


class ReplayBuilder:
    """Turns a traced queue into `steps`, one per dequeue, and finds the first `divergence`."""

    def __init__(self, answer: SearchAnswer, trace: Trace, run: Run) -> None:
        self.divergence: Divergence | None = None
        self.steps: list[Step] = []
        self.missed: list[tuple[Turn, State]] = []  # neighbors that should have been enqueued
        self._answer = answer
        self._run = run
        self.frontier = trace.runs[0]
        self._graph = self.frontier.graph
        self._is_bidirectional = len({root.from_goal for root in self.frontier.roots}) == 2
        self._marks = next(iter(marks_in(trace, self.frontier)), None)
        self._entries: dict[int, tuple[Push, Queued]] = {}  # by the id of the push
        self._enqueued: set[tuple[State, bool]] = set()  # with the push's `from_goal`
        self._state_at: dict[Any, State] = {}
        self.initial_queue = tuple(map(self._entry, self.frontier.initial_queue))
        self.initially_visited = self._marks and self._labels(self._marks.earlier)
        self.is_truncated = len(self.frontier.pops) > _MAX_STEPS
        self._build_steps()

    @property
    def states_to_draw(self) -> list[State]:
        """The states that the steps mention, with the one at the divergence first."""
        popped = [pop.state for pop in self.frontier.pops[: len(self.steps)]]
        first = [popped[self.divergence.step]] if self.divergence else []
        return [*filter(is_legal, first + popped), *(state for _, state in self.missed[:4])]

    def layers(self, *, from_goal: bool) -> tuple[tuple[Queued, ...], ...]:
        """Return every entry that one side of the search enqueued, grouped by layer."""
        entries = [entry for _, entry in self._entries.values() if entry.from_goal == from_goal]
        depths = range(max((entry.layer + 1 for entry in entries), default=0))
        return tuple(tuple(entry for entry in entries if entry.layer == depth) for depth in depths)

    def is_correct_search(self) -> bool:
        """Return whether the code enqueued the right states at each level, up to the goal's."""
        is_plain_bfs = self._answer.has_equal_steps and self._graph.is_goal
        if self.divergence or self.is_truncated or self._is_bidirectional or not is_plain_bfs:
            return False
        distances, steps = self._distances[0], self._graph.steps()
        queued = {push.state: push.depth for push, _ in self._entries.values()}
        needed = {
            state: depth for state, depth in distances.items() if steps is None or depth < steps
        }
        popped_enough = len(self.steps) >= (len(needed) if steps is None else steps)
        return popped_enough and needed.items() <= queued.items() <= distances.items()

    def _build_steps(self) -> None:
        illegal = [entry.state for entry in self.initial_queue if not entry.is_legal]
        if illegal and len(illegal) == len(self.initial_queue) and not self._run.is_right:
            self._diverge(f"The queue begins with {_quoted(illegal)}, not with the start state.")
        turns = list(islice(self.frontier.turns(), _MAX_STEPS))
        for turn in turns:
            self.steps.append(self._step(turn))
        left = [self._label(push) for push in turns[-1].queue if is_legal(push.state)]
        if self._gave_up and left and not (self.is_truncated or self._is_bidirectional):
            message = f"Your code gives up while `{left[0]}` is still in the queue."
            self.divergence = self.divergence or Divergence(len(self.steps) - 1, message)

    def _step(self, turn: Turn) -> Step:
        dequeued = self._entry(turn.pop.push)
        self._check_pop(dequeued, turn)
        enqueued = []
        for push in turn.pushed:
            enqueued.append(self._entry(push))
            self._check_push(dequeued, enqueued[-1], push)
        missed = self._missed_neighbors(turn)
        self.missed += [(turn, state) for state in missed]
        labels = tuple(map(self._graph.label, missed))
        if missed:
            self._diverge(
                f"Your code dequeues `{dequeued.state}`, but does not enqueue its "
                f"{'neighbors' if len(missed) > 1 else 'neighbor'} {_quoted(labels)}."
            )
        marks = self._marks.first.values() if self._marks else ()
        marked = [mark.place for mark in marks if turn.pop.time <= mark.time < turn.until]
        queue = tuple(map(self._entry, turn.queue[:_MAX_QUEUE_SHOWN]))
        return Step(dequeued, tuple(enqueued), queue, labels, self._labels(marked))

    def _entry(self, push: Push) -> Queued:
        """Return the queue entry for a push, and record it if it is new."""
        if id(push) not in self._entries:
            legal, key = is_legal(push.state), (push.state, push.from_goal)
            is_repeat = legal and key in self._enqueued
            entry = Queued(self._label(push), push.depth, is_repeat, push.from_goal, legal)
            self._entries[id(push)] = push, entry
            self._enqueued.add(key)
            if legal:
                self._state_at.setdefault(self._graph.place(push.state), push.state)
        return self._entries[id(push)][1]

    def _label(self, push: Push) -> str:
        return self.frontier.label(push.state)

    def _labels(self, places: list[Any]) -> tuple[str, ...]:
        if not self._graph.states_are_places:
            places = [self._state_at[place] for place in places if place in self._state_at]
        return tuple(map(self._graph.label, places))

    @cached_property
    def _distances(self) -> tuple[dict[State, int], dict[State, int]]:
        """The true distances from the start, and from the goal if a search began there."""
        graph = self._graph
        has_goal_side = any(entry.from_goal for entry in self.initial_queue)
        return graph.distances(), graph.distances([graph.goal]) if has_goal_side else {}

    @cached_property
    def _gave_up(self) -> bool:
        """Whether the code wrongly answered that there is no path."""
        run, answer = self._run, self._answer
        is_wrong = run.outcome.returned and not run.is_right
        return is_wrong and answer.unwrap(run.value) == answer.no_path

    @cached_property
    def _required(self) -> set[State] | None:
        """The states that a correct search cannot skip, or None if that is all of them."""
        if self._graph.places is not None and self._graph.states_are_places:
            return None
        return self._graph.on_shortest_paths()

    def _missed_neighbors(self, turn: Turn) -> list[State]:
        """Return the dequeued state's neighbors that should have been enqueued, but were not."""
        graph, state = self._graph, turn.pop.state
        if self._run.is_right or not is_legal(state) or turn.pop.push.is_illegal_move:
            return []
        is_goal = graph.is_goal or (lambda _: False)
        may_stop = not self._gave_up and (graph.is_goal or not self._run.outcome.returned)
        if (may_stop and (turn.until == inf or is_goal(state))) or self._has_intermediate_nodes:
            return []
        known = {known_state for known_state, _ in self._enqueued} | {*graph.starts}
        return [
            neighbor
            for neighbor in graph.neighbors(state)
            if neighbor not in known and not (may_stop and is_goal(neighbor))
            if self._required is None or {state, neighbor} <= self._required
        ]

    def _check_pop(self, entry: Queued, turn: Turn) -> None:
        if self._run.is_right or self.frontier.is_a_heap:
            return
        for push in turn.queue:
            was_queued = push.from_goal == entry.from_goal and push.time < turn.pop.time
            if was_queued and push.depth < entry.layer and is_legal(push.state):
                self._diverge(
                    f"Your code dequeues `{entry.state}` (level {entry.layer}) while "
                    f"`{self._label(push)}` (level {push.depth}) is still in the queue. "
                    "BFS finishes one level before it starts the next."
                )

    def _check_push(self, parent: Queued, entry: Queued, push: Push) -> None:
        is_wrong, graph = not self._run.is_right, self._graph
        actor = f"Line {push.event.line}" if push.event.line and push.time >= 0 else "Your code"
        action = f"{actor} enqueues `{entry.state}`"
        if push.parent < 0:
            if is_wrong and len(graph.starts) > 1:
                self._diverge(f"{action} only after the search from another start has begun.")
            elif is_wrong:
                self._diverge(f"{action}, which starts the search again.")
        elif is_wrong and (push.is_illegal_move or id(push) in self._illegal_expansions):
            if graph.places is not None and _NEGATIVE_CELL.fullmatch(entry.state):
                self._diverge(f"{action}, which is outside the grid.")
            else:
                self._diverge(f"{action}, which is not a valid neighbor of `{parent.state}`.")
        elif not self._answer.has_equal_steps or self.frontier.is_a_heap:
            return
        elif entry.repeat:
            # Code that builds a list for each layer may remove duplicates before it expands them.
            if self.frontier.is_a_queue or any(pop.push is push for pop in self.frontier.pops):
                self._diverge(f"{action} again, this time from `{parent.state}`.")
        elif is_wrong and not self.divergence:
            distance = self._distances[entry.from_goal].get(push.state, entry.layer)
            if distance < entry.layer:
                self._diverge(f"{action} at level {entry.layer}, not level {distance}.")

    @cached_property
    def _has_intermediate_nodes(self) -> bool:
        """Whether the queue also holds nodes between states, such as wildcard patterns."""
        expanded = (self.frontier.pops[index].state for index in self.frontier.expanded)
        return self.frontier.is_sound and not all(map(is_legal, expanded))

    @cached_property
    def _illegal_expansions(self) -> set[int]:
        return {id(pop.push) for pop in self.frontier.illegal_expansions()}

    def _diverge(self, message: str) -> None:
        """Record a divergence at the current step, unless there is an earlier one."""
        self.divergence = self.divergence or Divergence(len(self.steps), message)


def _quoted(labels: Sequence[str]) -> str:
    return series(f"`{label}`" for label in labels[:4])
