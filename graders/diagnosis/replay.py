"""Retells a solution's search on one input, step by step, beside the right one."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from graders.catalog.base.kata import Args
from graders.catalog.base.searching import SearchKata
from graders.diagnosis.counter import NoEvidence
from graders.diagnosis.frontier import Frontier, Push, frontiers
from graders.diagnosis.lab import Lab
from graders.diagnosis.picture import draw
from graders.diagnosis.probes import is_two_ended
from graders.diagnosis.wording import call_text
from graders.graphs.search import Search
from graders.judging import Run, brief
from graders.record import Parting, Queued, Replay, Status, Step
from graders.sandbox.log import Shape
from graders.text import series

_MOST_STEPS = 120
_MOST_WAITING = 60
_MOST_BUCKETS = 200
_SOUND = "The search is right on this input, so look at what is recorded, counted or returned."


def replay_search(lab: Lab, args: Args) -> Replay:
    kata, run = lab.seen.kata, lab.prober.run_in_full(args)
    replay = Replay(
        call_text(lab.seen, args),
        brief(kata.shown(run.expected), 300),
        brief(run.value, 300) if run.outcome.returned else "",
        run.is_right,
        run.problem,
        run.outcome.printed,
        draw(kata, args),
    )
    lab.prober.allow(5.0)
    try:
        log, outcome = lab.prober.record_again(run)
    except NoEvidence:
        return replay._replace(unseen="The call could not be watched to its end.")
    replay = replay._replace(buckets=tuple(log.buckets.items())[:_MOST_BUCKETS])
    search = kata.search(args)
    if search is None or not isinstance(kata, SearchKata):
        return replay._replace(unseen="This input is not a single search, so it has no queue.")
    frontier = next(iter(frontiers(log, search)), None)
    if log.recursed and not (frontier and (frontier.is_popped or len(frontier.containers) > 1)):
        return replay._replace(unseen="The search is recursive, so it has no queue to show.")
    if frontier is None:
        why = "It may have answered before it searched, or keep its states in a form of its own."
        if outcome.ran_away and run.outcome.returned:
            why = "The input is too large to watch: try a smaller one."
        return replay._replace(unseen=f"No queue was seen. {why}")

    story = _Story(kata, search, frontier, run, is_two_ended(lab, kata))
    steps = tuple(story.steps())
    goal_layers = story.layers(from_goal=True)
    right_goal_layers = tuple(map(tuple, search.layers(search.goal))) if goal_layers else ()
    return replay._replace(
        queue_name=frontier.name,
        steps=steps,
        layers=story.layers(from_goal=False),
        goal_layers=goal_layers,
        right_goal_layers=right_goal_layers[: len(goal_layers)],
        parting=story.parting,
        search=_SOUND if run.status is Status.WRONG and story.is_sound else "",
        truncated=len(frontier.takes) > _MOST_STEPS or outcome.ran_away,
    )


class _Story:
    def __init__(
        self, kata: SearchKata, search: Search, frontier: Frontier, run: Run, is_two_ended: bool
    ) -> None:
        self.parting: Parting | None = None
        self._kata = kata
        self._search = search
        self._frontier = frontier
        self._run = run
        self._is_two_ended = is_two_ended
        self._distances = (search.distances(search.start), search.distances(search.goal))
        self._waiting: list[Queued] = []
        self._entries: list[Queued] = []
        self._queued: set[tuple[str, bool]] = set()
        self._index = 0

    def steps(self) -> Iterator[Step]:
        children: defaultdict[int, list[Push]] = defaultdict(list)
        for push in self._frontier.pushes:
            children[push.parent].append(push)
        takes = [take.state for take in self._frontier.takes]
        if takes[0] == self._search.start or children[-1]:
            self._enter(Queued(self._search.start, 0))
        if children[-1]:  # the first layer was queued before the loop
            yield self._step(self._search.start, children[-1], is_last=False)
        for index, state in enumerate(takes[:_MOST_STEPS]):
            yield self._step(state, children[index], is_last=index == len(takes) - 1)
        if self._gave_up and self._waiting and len(takes) <= _MOST_STEPS:
            self._index -= 1
            self._part(f"The search gave up while `{self._waiting[0].state}` still waited.")

    @property
    def _gave_up(self) -> bool:
        return (
            not self._run.is_right
            and self._kata.sole_answer(self._run.value) == self._kata.no_route
        )

    def layers(self, *, from_goal: bool) -> tuple[tuple[Queued, ...], ...]:
        entries = [entry for entry in self._entries if entry.from_goal == from_goal]
        depths = range(max((entry.layer + 1 for entry in entries), default=0))
        return tuple(tuple(it for it in entries if it.layer == depth) for depth in depths)

    def _enter(self, entry: Queued) -> Queued:
        self._waiting.append(entry)
        self._entries.append(entry)
        self._queued.add((entry.state, entry.from_goal))
        return entry

    def _step(self, state: str, pushes: list[Push], *, is_last: bool) -> Step:
        taken = next((entry for entry in self._waiting if entry.state == state), None)
        taken = taken or self._enter(Queued(state, 0, from_goal=self._is_a_second_root(state)))
        self._waiting.remove(taken)
        self._note_overtaking(taken)
        pushed = []
        for push in pushes:
            repeat = (push.state, taken.from_goal) in self._queued
            if repeat and self._sifts_out_repeats:
                continue
            pushed.append(self._enter(Queued(push.state, taken.layer + 1, repeat, taken.from_goal)))
            self._note_push(taken, pushed[-1], push)
        missed = self._missed(taken, is_last)
        if missed:
            which = (
                f"its neighbour{'s' * (len(missed) > 1)} {series(f'`{it}`' for it in missed[:4])}"
            )
            self._part(f"`{state}` was taken, but {which} did not join the queue.")
        self._index += 1
        return Step(taken, tuple(pushed), tuple(self._waiting[:_MOST_WAITING]), missed)

    def _is_a_second_root(self, state: str) -> bool:
        return state == self._search.goal and self._is_two_ended

    @cached_property
    def is_sound(self) -> bool:
        """Whether it queued just the right states in the right layers, as far as it had to."""
        if self.parting or self._is_two_ended or not self._kata.has_equal_steps:
            return False
        distances, queued = self._distances[0], {it.state: it.layer for it in self._entries}
        reach = distances.get(self._search.goal, len(distances))
        needed = {state: depth for state, depth in distances.items() if depth < reach}
        took_enough = len(self._frontier.takes) >= (
            reach if reach < len(distances) else len(needed)
        )
        return took_enough and needed.items() <= queued.items() <= distances.items()

    @cached_property
    def _sifts_out_repeats(self) -> bool:
        """A set, or a list that becomes one, drops a repeat before it does any harm."""
        is_set = self._frontier.event.shape in (Shape.SET, Shape.MAPPING)
        is_sifted = is_set or not self._frontier.is_popped
        return is_sifted and max(self._frontier.times_taken().values()) == 1

    def _missed(self, taken: Queued, is_last: bool) -> tuple[str, ...]:
        """A right search may prune, and any search may stop at the goal, so neither counts."""
        search, gave_up = self._search, self._gave_up
        if self._run.is_right or (not gave_up and (is_last or taken.state == search.goal)):
            return ()
        known = {state for state, _ in self._queued} | (set() if gave_up else {search.goal})
        return tuple(state for state in search.neighbours(taken.state) if state not in known)

    def _note_overtaking(self, taken: Queued) -> None:
        if self._run.is_right or self._frontier.event.shape is Shape.HEAP:
            return
        for entry in self._waiting:
            if entry.from_goal == taken.from_goal and entry.layer < taken.layer:
                self._part(
                    f"`{taken.state}` (layer {taken.layer}) was taken while `{entry.state}` "
                    f"(layer {entry.layer}) still waited. BFS finishes a layer first."
                )

    def _note_push(self, parent: Queued, entry: Queued, push: Push) -> None:
        distance = self._distances[entry.from_goal].get(entry.state)
        if push.is_stray and not self._run.is_right:
            self._part(
                f"`{entry.state}` was queued from `{parent.state}`, but is not a step from it."
            )
        elif not self._kata.has_equal_steps or self._frontier.event.shape is Shape.HEAP:
            return
        elif entry.repeat:
            self._part(f"`{entry.state}` joined the queue again, from `{parent.state}`.")
        elif distance is not None and entry.layer > distance and not self._run.is_right:
            self._part(f"`{entry.state}` joined in layer {entry.layer}, but belongs in {distance}.")

    def _part(self, message: str) -> None:
        self.parting = self.parting or Parting(self._index, message)
