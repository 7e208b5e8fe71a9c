"""Checks a traced search against the invariants of BFS, in the order in which things happened.

Every sentence is true of the run. Correct code may also break an invariant, as when it prunes, so
a violation gets a line to blame only if it can explain how this run's answer is wrong.
"""

from collections.abc import Iterable, Iterator
from enum import Enum
from functools import cached_property
from itertools import islice
from math import inf
from typing import NamedTuple

from graders.catalog.base.answers import Distance, SearchAnswer
from graders.graphs.graph import State
from graders.inputs.base import Layout
from graders.judging import Run
from graders.text import series
from graders.tracing.blame import Blame
from graders.tracing.frontier import Frontier, Push, Turn
from graders.tracing.places import is_legal
from graders.tracing.trace import Trace

MAX_STEPS = 120
_BLOCKED = "blocked"


class Invariant(Enum):
    SEEDS = "the queue starts with exactly the start states"
    OPEN_START = "no search starts from a blocked state"
    IN_BOUNDS = "each push is inside the grid"
    LEGAL_MOVE = "each push is a successor of the popped state"
    COMPLETE = "each unvisited successor is pushed"
    ORDER = "states leave in order of distance"
    ONCE = "a state is enqueued once"
    DISTANCE = "the carried distance is the true one"
    STOP = "the search stops at the goal, and not before"
    ANSWER = "the answer follows from a correct search"
    OFFSET = "the count starts from the right value"
    CHEAPEST_FIRST = "entries leave a heap in order of cost"
    BY_COST = "a node that is final was reached by cost, and not by steps"
    TOTAL = "an entry carries the cost of its path"
    FINAL_ON_POP = "a node is final when it is popped, and not when it is pushed"
    IMPROVED = "a node is pushed again when its cost improves"
    STALE = "an entry for a node that is final is skipped"
    RESULT = "the answer follows from the lowest costs"

    @property
    def is_of_the_queue(self) -> bool:
        return self not in (Invariant.ANSWER, Invariant.OFFSET, Invariant.RESULT)


class Violation(NamedTuple):
    invariant: Invariant
    step: int  # an index into the pops
    title: str  # what happened, with no capital and no period
    line: int | None = None  # where to look, if this explains the wrong answer
    label: str = ""  # for that line


class Audit:
    """The `violations` of one search, the earliest first."""

    def __init__(
        self,
        trace: Trace,
        frontier: Frontier,
        run: Run,
        answer: SearchAnswer,
        layout: Layout | None,
    ) -> None:
        self._frontier, self._graph, self._run = frontier, frontier.graph, run
        self._answer, self._layout, self._blame = answer, layout, Blame(trace, frontier)
        self._is_alone = all(len(runs) == 1 for runs in trace.loops if frontier in runs)
        self._is_whole = len(frontier.pops) <= MAX_STEPS and not frontier.lost_at
        self._is_bidirectional = len({root.from_goal for root in frontier.roots}) == 2
        self._enqueued = {(root.state, root.from_goal) for root in frontier.initial_queue}
        self.turns = list(islice(frontier.turns(), MAX_STEPS))
        self.missed: list[list[State]] = []  # for each turn, the neighbors that it left out
        self.violations = [] if run.is_right else list(self._check_seeds())
        for step, turn in enumerate(self.turns):
            self.violations += self._check_turn(step, turn)
        if not run.is_right and run.outcome.returned and self._is_whole and self._is_alone:
            self.violations += self._check_end()

    def is_correct_search(self) -> bool:
        """Return whether the code enqueued the right states at each level, up to the goal's."""
        is_plain_bfs = self._answer.has_equal_steps and self._graph.is_goal and self._is_alone
        is_unbroken = not any(own.invariant.is_of_the_queue for own in self.violations)
        if not (is_unbroken and self._is_whole and is_plain_bfs) or self._is_bidirectional:
            return False
        distances, steps = self._distances[False], self._graph.steps()
        queued = {push.state: push.depth for push in self._frontier.roots + self._frontier.pushes}
        needed = {state: at for state, at in distances.items() if steps is None or at < steps}
        popped_enough = len(self.turns) >= (len(needed) if steps is None else steps)
        return popped_enough and needed.items() <= queued.items() <= distances.items()

    def _check_seeds(self) -> Iterator[Violation]:
        seeds, graph = self._frontier.initial_queue, self._graph
        if any(seed.depth or seed.from_goal for seed in seeds):
            return  # a search may also begin at the first level, or at the goal
        seeded, begins = {seed.state for seed in seeds}, _quoted(seed.text for seed in seeds)
        line = seeds[0].event.line if self._is_alone and seeds[0].time >= 0 else None
        if len(seeds) == 1 and self._why_illegal(seeds[0]) == _BLOCKED:
            title = f"the queue begins with {begins}, which is blocked"
            yield Violation(Invariant.OPEN_START, 0, title, line, "the start is not checked")
        elif graph.starts and seeded.isdisjoint(graph.starts):
            title = f"the queue begins with {begins}, not with {self._listed(graph.starts)}"
            yield Violation(Invariant.SEEDS, 0, title, line, "fills the queue")
        elif absent := [start for start in graph.starts if start not in seeded]:
            title = f"the queue begins without {self._listed(absent)}, where a path also starts"
            distances = graph.distances(seeded.intersection(graph.starts))
            matters = any(
                0 < at < distances.get(own, inf) for own, at in self._distances[False].items()
            )
            yield Violation(Invariant.SEEDS, 0, title, line if matters else None, "fills the queue")

    def _check_turn(self, step: int, turn: Turn) -> Iterator[Violation]:
        popped, is_wrong = turn.pop.push, not self._run.is_right
        earlier = (
            push
            for push in turn.queue
            if push.from_goal == popped.from_goal and push.time < turn.pop.time
            if push.depth < popped.depth and is_legal(push.state)
        )
        if is_wrong and not self._frontier.is_a_heap and (nearer := next(earlier, None)):
            title = (
                f"line {turn.pop.event.line} dequeues `{popped.text}` (level {popped.depth}) while "
                f"`{nearer.text}` (level {nearer.depth}) is still in the queue"
            )
            line = turn.pop.event.line if self._is_too_long and self._is_plain else None
            yield Violation(Invariant.ORDER, step, title, line, "BFS finishes one level first")
        for push in turn.pushed:
            yield from self._check_push(step, popped, push)
            self._enqueued.add((push.state, push.from_goal))
        self.missed.append(self._missed_neighbors(turn))
        if missed := self.missed[-1]:
            yield self._explain_missed(step, turn, missed)

    def _check_push(self, step: int, parent: Push, push: Push) -> Iterator[Violation]:
        is_wrong, frontier = not self._run.is_right, self._frontier
        action = f"line {push.event.line} enqueues `{push.text}`"
        if push.parent < 0:
            if is_wrong and not push.from_goal:
                yield Violation(Invariant.SEEDS, step, f"{action} after the search has begun")
        elif is_wrong and (push.is_illegal_move or id(push) in self._harmful_entries):
            yield self._explain_illegal(step, parent, push)
        elif not self._answer.has_equal_steps or frontier.is_a_heap or not is_legal(push.state):
            return
        elif (push.state, push.from_goal) in self._enqueued:
            # Code that builds a list for each layer may remove duplicates before it expands them.
            if frontier.is_a_queue or any(pop.push is push for pop in frontier.pops):
                title = f"{action} again, this time from `{parent.text}`"
                # If the answer is every distance, this replaces the 0 of a start.
                is_harmful = is_wrong and not self._graph.is_goal and self._is_alone
                line = self._blame.readmitting(push) if is_harmful else None
                yield Violation(Invariant.ONCE, step, title, line, "takes it for unvisited")
        elif is_wrong and self._is_alone:
            distance = self._distances[push.from_goal].get(push.state, push.depth)
            if distance < push.depth:
                title = f"{action} at level {push.depth}, not level {distance}"
                yield Violation(Invariant.ORDER, step, title)
            if push.distance is None or parent.distance is None:
                return
            if (gain := push.distance - parent.distance) != 1 and self._graph.is_goal:
                title = f"{action} with a distance that grew by {gain} in one move"
                yield Violation(Invariant.DISTANCE, step, title, push.event.line, "counted here")

    def _explain_illegal(self, step: int, parent: Push, push: Push) -> Violation:
        why, graph = self._why_illegal(push), self._graph
        is_outside = why not in ("", _BLOCKED)
        kind = Invariant.IN_BOUNDS if is_outside else Invariant.LEGAL_MOVE
        problem = why or f"not a valid neighbor of `{parent.text}`"
        title = f"line {push.event.line} enqueues `{push.text}`, which is {problem}"
        # A condition selects the neighboring words, but the moves on a board are computed.
        is_selected = isinstance(parent.state, str) and not (
            graph.moves or self._frontier.holds_paths
        )
        if not (self._is_alone and is_legal(parent.state) and (why or is_selected)):
            return Violation(kind, step, title)
        line = self._blame.admitting(push, is_outside=is_outside)
        return Violation(kind, step, title, line, f"lets `{push.text}` through")

    def _missed_neighbors(self, turn: Turn) -> list[State]:
        """Return the dequeued state's neighbors that should have been enqueued, but were not."""
        graph, state, is_last = self._graph, turn.pop.state, turn.until == inf
        if self._run.is_right or not is_legal(state) or turn.pop.push.is_illegal_move:
            return []
        is_goal = graph.is_goal or (lambda _: False)
        may_stop = not self._gave_up and (graph.is_goal or not self._run.outcome.returned)
        if (may_stop and (is_last or is_goal(state))) or (is_last and not self._is_whole):
            return []
        if self._has_intermediate_nodes or not self._is_alone:
            return []
        known = {known_state for known_state, _ in self._enqueued} | {*graph.starts}
        return [
            neighbor
            for neighbor in graph.neighbors(state)
            if neighbor not in known and not (may_stop and is_goal(neighbor))
            if self._required is None or {state, neighbor} <= self._required
        ]

    def _explain_missed(self, step: int, turn: Turn, missed: list[State]) -> Violation:
        parent, graph = turn.pop.push.text, self._graph
        for state in missed if self._has_lost_a_path else ():
            label = graph.label(state)
            if line := self._blame.early_mark(turn, state):
                title = f"line {line} marks `{label}` as visited, but it is never enqueued"
                return Violation(Invariant.COMPLETE, step, title, line, "marked here")
            if line := self._blame.rejecting(turn, state):
                title = f"line {line} rejects `{label}`, a valid neighbor of `{parent}`"
                return Violation(Invariant.COMPLETE, step, title, line, f"rejects `{label}`")
        noun = "neighbors" if len(missed) > 1 else "neighbor"
        left_out = f"does not enqueue its {noun} {self._listed(missed)}"
        return Violation(Invariant.COMPLETE, step, f"your code dequeues `{parent}`, but {left_out}")

    def _check_end(self) -> Iterator[Violation]:
        step, last, graph = len(self.turns) - 1, self.turns[-1], self._graph
        if self._is_bidirectional:
            return
        left = [push.text for push in last.queue if is_legal(push.state)]
        exit_line = self._blame.exit_condition()
        goals = (pop.push for pop in self._frontier.pops if self._is_goal(pop.state))
        if self._gave_up and (goal := next(goals, None)) and not goal.from_goal:
            title = f"your code dequeues the goal `{goal.text}`, but answers that there is no path"
            yield Violation(
                Invariant.STOP, step, title, self._blame.goal_test(), "does not stop here"
            )
        elif self._gave_up and left:
            title = f"your code gives up while `{left[0]}` is still in the queue"
            yield Violation(Invariant.STOP, step, title, exit_line, "ends the search")
        elif graph.is_goal and exit_line and is_legal(last.pop.state) and not self._gave_up:
            near = [last.pop.state, *graph.neighbors(last.pop.state)]
            may_have_met = last.pop.push.from_goal or self._blame.looks_up_on(exit_line)
            if not (may_have_met or any(map(self._is_goal, near))):
                title = f"the search stops at `{last.pop.push.text}`, before it reaches the goal"
                yield Violation(Invariant.STOP, step, title, exit_line, "ends the search")
        if isinstance(self._answer, Distance) and self.is_correct_search():
            yield from self._check_answer(step)

    def _check_answer(self, step: int) -> Iterator[Violation]:
        claimed = self._answer.claimed_steps(self._answer.unwrap(self._run.value))
        steps, blame = self._graph.steps(), self._blame
        if claimed is None:
            return
        if steps is None:
            title = "the search never reaches the goal, but your code returns a length"
            line = blame.exit_condition() or blame.last_line
            line = None if line and blame.looks_up_on(line) else line
            yield Violation(Invariant.ANSWER, step, title, line, "returned here")
            return
        error = f"{abs(claimed - steps)} too {'high' if claimed > steps else 'low'}"
        title = f"the search is correct, but the count is {error}"
        if claimed > steps and (line := blame.count_per_state()):
            yield Violation(Invariant.ANSWER, step, title, line, "counts states, not levels")
        else:
            line = blame.count_offset() if abs(claimed - steps) == 1 else None
            yield Violation(Invariant.OFFSET, step, title, line, "the count is based on this")

    def _why_illegal(self, push: Push) -> str:
        """Return what is wrong with a cell wherever it came from, or '' if nothing is."""
        cell = self._graph.place(push.state) if is_legal(push.state) else push.state.position
        if isinstance(self._graph.places, range) and isinstance(cell, int):
            return "" if cell in self._graph.places else "out of range"
        if not (self._layout and isinstance(cell, tuple)) or self._graph.places is None:
            return ""
        if cell not in self._layout.cells:
            return "outside the grid"
        # Where a budget can remove a wall, only the path decides.
        return _BLOCKED if cell in self._layout.walls and self._graph.states_are_places else ""

    def _is_goal(self, state: State) -> bool:
        return is_legal(state) and self._graph.is_goal is not None and self._graph.is_goal(state)

    def _listed(self, states: Iterable[State]) -> str:
        return _quoted(map(self._graph.label, states))

    @property
    def _is_plain(self) -> bool:
        return self._is_alone and self._answer.has_equal_steps and not self._is_bidirectional

    @cached_property
    def _distances(self) -> dict[bool, dict[State, int]]:
        """The true distances, by whether they are from the goal."""
        graph, has_goal_side = self._graph, any(root.from_goal for root in self._frontier.roots)
        from_goal = graph.distances([graph.goal]) if has_goal_side else {}
        return {False: graph.distances(), True: from_goal}

    @cached_property
    def _gave_up(self) -> bool:
        """Whether the code wrongly answered that there is no path."""
        run, answer = self._run, self._answer
        is_wrong = run.outcome.returned and not run.is_right
        return is_wrong and answer.unwrap(run.value) == answer.no_path

    @cached_property
    def _is_too_long(self) -> bool:
        run = self._run
        return run.outcome.returned and self._answer.is_too_long(run.solved_input, run.value)

    @cached_property
    def _has_lost_a_path(self) -> bool:
        """Whether the search did not reach the goal by a shortest path, though it went on."""
        steps, frontier = self._graph.steps(), self._frontier
        if not (self._run.outcome.returned and self._is_plain):
            return False
        if not self._graph.is_goal:
            return steps is not None  # every state is needed
        if steps is None or any(
            self._is_goal(p.state) and p.depth == steps for p in frontier.pushes
        ):
            return False
        return self._gave_up or max(pop.push.depth for pop in frontier.pops) >= steps

    @cached_property
    def _required(self) -> set[State] | None:
        """The states that a correct search cannot skip, or None if that is all of them."""
        if self._graph.places is not None and self._graph.states_are_places:
            return None
        if self._graph.cost:  # a path with the fewest steps may be pruned for its cost
            return set(self._answer.correct_path(self._run.solved_input))
        return self._graph.on_shortest_paths()

    @cached_property
    def _has_intermediate_nodes(self) -> bool:
        """Whether the queue also holds nodes between states, such as wildcard patterns."""
        expanded = (self._frontier.pops[index].state for index in self._frontier.expanded)
        return self._frontier.is_sound and not all(map(is_legal, expanded))

    @cached_property
    def _harmful_entries(self) -> set[int]:
        """The ids of the illegal entries, unless the code checks an entry after the dequeue."""
        frontier, outcome = self._frontier, self._run.outcome
        harmful = {id(pop.push) for pop in frontier.illegal_expansions()}
        harmful |= {id(push) for push in self._steps_before_index_0()}
        has_crashed = not (outcome.returned or outcome.exceeded_limit)
        finished = frontier.pops[:-1] if has_crashed else frontier.pops
        if any(not is_legal(pop.state) and id(pop.push) not in harmful for pop in finished):
            return harmful
        illegal = (push for push in frontier.pushes if not is_legal(push.state))
        unchecked = illegal if self._blame.checks_before_pushing else ()
        return harmful | {id(push) for push in unchecked if self._why_illegal(push)}

    def _steps_before_index_0(self) -> Iterator[Push]:
        """Yield each expanded move from 0 to -1, which Python reads as the last index."""
        pops = self._frontier.pops
        for index, (_, _, push) in enumerate(pops):
            is_from_0 = push.parent >= 0 and pops[push.parent].state == 0
            if is_from_0 and push.text == "-1" and index in self._frontier.expanded:
                yield push


def _quoted(labels: Iterable[str]) -> str:
    shown = [f"`{label}`" for label in labels]
    return series(shown if len(shown) <= 4 else [*shown[:3], f"{len(shown) - 3} others"])
