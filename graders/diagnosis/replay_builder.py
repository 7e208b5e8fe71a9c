"""Lists the steps of a learner's search, and finds its first difference from a correct one."""

from collections.abc import Iterable
from functools import cached_property
from itertools import islice
from math import inf
from typing import Any

from graders.catalog.base.answers import SearchAnswer
from graders.graphs.graph import State
from graders.inputs.base import Layout
from graders.judging import Run
from graders.record import Divergence, Queued, Step
from graders.syntax.search import guards_of
from graders.text import series
from graders.tracing.frontier import Frontier, Push, Turn
from graders.tracing.marks import marks_in
from graders.tracing.places import is_legal
from graders.tracing.trace import Trace

_MAX_STEPS = 120
_MAX_QUEUE_SHOWN = 60


def followed_runs(trace: Trace) -> list[Frontier]:
    """Return the searches that a replay can show, even if only up to some pop."""
    runs = next(iter(trace.loops), [])
    return runs if runs and runs[0].is_decoded and runs[0].pops else []


class ReplayBuilder:
    """Turns the first search into `steps`, one per dequeue, and finds the first `divergence`.

    A recursive search has no queue, and so no steps. Its calls are in `layers`, by their depth.
    """

    def __init__(
        self, answer: SearchAnswer, trace: Trace, run: Run, layout: Layout | None = None
    ) -> None:
        self.runs = followed_runs(trace)
        self.frontier = frontier = self.runs[0]
        self.divergence: Divergence | None = None
        self.steps: list[Step] = []
        self.missed: list[tuple[Turn, State]] = []  # neighbors that should have been enqueued
        self._answer, self._run, self._layout, self._graph = answer, run, layout, frontier.graph
        self._is_bidirectional = len({root.from_goal for root in frontier.roots}) == 2
        self._marks = next(iter(marks_in(trace, frontier)), None)
        self._entries: dict[int, tuple[Push, Queued]] = {}  # by the id of the push
        self._enqueued: set[tuple[State, bool]] = set()  # with the push's `from_goal`
        self._text_at: dict[Any, str] = {}
        self.initial_queue = tuple(map(self._entry, frontier.initial_queue))
        self.initially_visited = self._marks and self._labels(self._marks.earlier)
        self.is_truncated = len(frontier.pops) > _MAX_STEPS
        if frontier.is_recursive:
            self._list_calls()
        else:
            self._build_steps()

    @property
    def states_to_draw(self) -> list[State]:
        """The states that the steps mention, with the one at the divergence first."""
        popped = [pop.state for pop in self.frontier.pops[:_MAX_STEPS]]
        first = [popped[self.divergence.step]] if self.divergence else []
        return [*filter(is_legal, first + popped), *(state for _, state in self.missed[:4])]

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

    def is_correct_search(self) -> bool:
        """Return whether the code enqueued the right states at each level, up to the goal's."""
        is_plain_bfs = self._answer.has_equal_steps and self._graph.is_goal and len(self.runs) == 1
        if self.divergence or not (self._is_whole and is_plain_bfs) or self._is_bidirectional:
            return False
        distances, steps = self._distances[0], self._graph.steps()
        queued = {push.state: push.depth for push, _ in self._entries.values()}
        needed = {
            state: depth for state, depth in distances.items() if steps is None or depth < steps
        }
        popped_enough = len(self.steps) >= (len(needed) if steps is None else steps)
        return popped_enough and needed.items() <= queued.items() <= distances.items()

    @property
    def _is_whole(self) -> bool:
        return not (self.is_truncated or self.frontier.lost_at)

    def _list_calls(self) -> None:
        is_from_start = self.frontier.roots[0].state in self._graph.starts
        is_judged = is_from_start and self._answer.has_equal_steps and not self._run.is_right
        for index, pop in enumerate(self.frontier.pops[:_MAX_STEPS]):
            entry = self._entry(pop.push)
            distance = self._distances[0].get(pop.state, inf) if is_judged else inf
            if distance < entry.layer and not (entry.repeat or self.divergence):
                message = f"The recursion first reaches `{entry.state}` at depth {entry.layer}"
                self.divergence = Divergence(index, f"{message}, but its distance is {distance}.")

    def _build_steps(self) -> None:
        if not self._run.is_right:
            self._check_seeds()
        turns = list(islice(self.frontier.turns(), _MAX_STEPS))
        for turn in turns:
            self.steps.append(self._step(turn))
        left = [push.text for push in turns[-1].queue if is_legal(push.state)]
        is_one_search = len(self.runs) == 1 and not self._is_bidirectional
        if self._gave_up and left and self._is_whole and is_one_search:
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

    @cached_property
    def _distances(self) -> tuple[dict[State, int], dict[State, int]]:
        """The true distances from the start, and from the goal if a search began there."""
        graph = self._graph
        has_goal_side = any(root.from_goal for root in self.frontier.roots)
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
        if len(self.runs) > 1 or (turn.until == inf and not self._is_whole):
            return []
        known = {known_state for known_state, _ in self._enqueued} | {*graph.starts}
        return [
            neighbor
            for neighbor in graph.neighbors(state)
            if neighbor not in known and not (may_stop and is_goal(neighbor))
            if self._required is None or {state, neighbor} <= self._required
        ]

    def _check_seeds(self) -> None:
        seeds, starts = self.frontier.initial_queue, self._graph.starts
        if any(seed.depth or seed.from_goal for seed in seeds):
            return  # a search may also begin at the first level, or at the goal
        seeded, begins = {seed.state for seed in seeds}, _quoted(seed.text for seed in seeds)
        if len(seeds) == 1 and (why := self._why_illegal(seeds[0])):
            self._diverge(f"The queue begins with {begins}, which is {why}.")
        elif starts and seeded.isdisjoint(starts):
            wanted = _quoted(map(self._graph.label, starts))
            self._diverge(f"The queue begins with {begins}, not with {wanted}.")
        elif absent := [self._graph.label(start) for start in starts if start not in seeded]:
            self._diverge(f"The queue begins without {_quoted(absent)}, where a path also starts.")

    def _check_pop(self, entry: Queued, turn: Turn) -> None:
        if self._run.is_right or self.frontier.is_a_heap:
            return
        for push in turn.queue:
            was_queued = push.from_goal == entry.from_goal and push.time < turn.pop.time
            if was_queued and push.depth < entry.layer and is_legal(push.state):
                self._diverge(
                    f"Your code dequeues `{entry.state}` (level {entry.layer}) while "
                    f"`{push.text}` (level {push.depth}) is still in the queue. "
                    "BFS finishes one level before it starts the next."
                )

    def _check_push(self, parent: Queued, entry: Queued, push: Push) -> None:
        is_wrong = not self._run.is_right
        actor = f"Line {push.event.line}" if push.time >= 0 else "Your code"
        action = f"{actor} enqueues `{entry.state}`"
        if push.parent < 0:
            if is_wrong and not push.from_goal:
                self._diverge(f"{action} as a start, after the search has begun.")
        elif is_wrong and (push.is_illegal_move or id(push) in self._harmful_entries):
            why = self._why_illegal(push) or f"not a valid neighbor of `{parent.state}`"
            self._diverge(f"{action}, which is {why}.")
        elif not self._answer.has_equal_steps or self.frontier.is_a_heap:
            return
        elif entry.repeat:
            # Code that builds a list for each layer may remove duplicates before it expands them.
            if self.frontier.is_a_queue or any(pop.push is push for pop in self.frontier.pops):
                self._diverge(f"{action} again, this time from `{parent.state}`.")
        elif is_wrong and not self.divergence and len(self.runs) == 1:
            distance = self._distances[entry.from_goal].get(push.state, entry.layer)
            if distance < entry.layer:
                self._diverge(f"{action} at level {entry.layer}, not level {distance}.")

    def _why_illegal(self, push: Push) -> str:
        """Return what is wrong with a cell wherever it came from, or '' if nothing is."""
        cell = self._graph.place(push.state) if is_legal(push.state) else push.state.position
        if not (self._layout and isinstance(cell, tuple)):
            return ""
        if cell not in self._layout.cells:
            return "outside the grid" if self._graph.places is not None else ""
        # Where a budget can remove a wall, only the path decides.
        is_a_wall = cell in self._layout.walls and self._graph.states_are_places
        return "blocked" if is_a_wall else ""

    @cached_property
    def _has_intermediate_nodes(self) -> bool:
        """Whether the queue also holds nodes between states, such as wildcard patterns."""
        expanded = (self.frontier.pops[index].state for index in self.frontier.expanded)
        return self.frontier.is_sound and not all(map(is_legal, expanded))

    @cached_property
    def _harmful_entries(self) -> set[int]:
        """The ids of the illegal entries, unless the code checks an entry after the dequeue."""
        frontier, outcome = self.frontier, self._run.outcome
        harmful = {id(pop.push) for pop in frontier.illegal_expansions()}
        has_crashed = not (outcome.returned or outcome.exceeded_limit)
        finished = frontier.pops[:-1] if has_crashed else frontier.pops
        if any(not is_legal(pop.state) and id(pop.push) not in harmful for pop in finished):
            return harmful
        is_guarded = all(
            next(guards_of(push.node, push.node.loops[0]), None)
            for push in frontier.search.pushes
            if push.node.loops
        )
        illegal = (push for push in frontier.pushes if not is_legal(push.state))
        return harmful | {id(push) for push in illegal if is_guarded and self._why_illegal(push)}

    def _diverge(self, message: str) -> None:
        """Record a divergence at the current step, unless there is an earlier one."""
        self.divergence = self.divergence or Divergence(len(self.steps), message)


def _quoted(labels: Iterable[str]) -> str:
    shown = [f"`{label}`" for label in labels]
    return series(shown if len(shown) <= 4 else [*shown[:3], f"{len(shown) - 3} others"])
