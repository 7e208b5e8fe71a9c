"""A traced search: what was pushed to its queue, and what was popped from it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import NamedTuple

from graders.graphs.graph import Graph, State
from graders.sandbox.log import PATH_END, PATH_START, Event, Holder
from graders.syntax.search import Order, Search
from graders.tracing.places import is_legal, label_of


class Push(NamedTuple):
    """One entry that was added to the queue."""

    time: int  # the event's index in the log; -1 for a seed whose push was not seen
    state: State  # or a NoState. Extras that the entry does not show follow from its path
    event: Event  # with the line and the raw entry
    text: str = ""  # what to show the learner: only what the entry really holds
    parent: int = -1  # an index into the pops; -1 for a seed
    depth: int = 0  # the moves that led to it
    from_goal: bool = False
    is_illegal_move: bool = False  # a legal place, but not a successor of the popped state
    distance: int | None = None  # the count that the entry carries, if it has one
    dropped_at: float = inf  # when it was removed without being popped

    @property
    def layer(self) -> tuple[bool, int]:
        return self.from_goal, self.depth


class Pop(NamedTuple):
    time: int
    event: Event
    push: Push

    @property
    def state(self) -> State:
        return self.push.state


class Turn(NamedTuple):
    pop: Pop
    pushed: list[Push]
    queue: list[Push]  # after this pop and its pushes, oldest first
    until: float  # the time of the next pop


@dataclass(eq=False)
class Frontier:
    """One search, from its seeds to its end. A search from both ends is one search."""

    search: Search
    graph: Graph  # the kata's graph, or the alternative one that the solution searches
    roots: list[Push]  # the seeds, right or wrong
    pushes: list[Push]
    pops: list[Pop]
    removes_on_pop: bool  # False for a cursor, or a loop over a level
    is_decoded: bool  # if not, every state is a NoState with the raw entry as its text
    lost_at: Event | None  # a pop that could not be followed. Nothing after it is known

    @property
    def event(self) -> Event:
        """A typical push."""
        return (self.pushes or self.roots)[-1].event

    @property
    def name(self) -> str:
        """The learner's name for the container that gets the pushes, or for the function."""
        return getattr(self.search.loop, "name", "") if self.is_recursive else self.event.name

    @property
    def containers(self) -> set[int]:
        return {push.event.container for push in self.roots + self.pushes}

    @property
    def is_recursive(self) -> bool:
        """Whether each call is a push and a pop. Only in Python is its caller known."""
        return self.search.order is Order.RECURSION

    @property
    def is_a_heap(self) -> bool:
        return self.search.order is Order.HEAP or self.event.holder is Holder.HEAP

    @property
    def is_a_queue(self) -> bool:
        return self.removes_on_pop and self.event.holder in (Holder.SEQUENCE, Holder.HEAP)

    @property
    def pushes_in_batches(self) -> bool:
        """Whether a whole level is pushed at once. A push's parent is then any that fits."""
        return any(push.is_per_level for push in self.search.pushes)

    @cached_property
    def holds_paths(self) -> bool:
        def words(push: Push) -> set[object]:
            ends = (token for at, token in push.event.fields if at.endswith((PATH_END, PATH_START)))
            return {token for token in ends if isinstance(token, str)}

        return any(words(push) - {push.state} for push in self.pushes)

    @cached_property
    def expanded(self) -> set[int]:
        """The indices of the pops that led to a push."""
        return {push.parent for push in self.pushes}

    @cached_property
    def is_sound(self) -> bool:
        """Whether the search makes only legal moves. It may enqueue a wall, if it then drops it."""
        moves = [push for push in self.pushes if is_legal(push.state)]
        is_illegal = any(push.is_illegal_move for push in moves) or self.illegal_expansions()
        return bool(moves) and not is_illegal

    def illegal_expansions(self) -> list[Pop]:
        """Return the pops of illegal states that led to more illegal pushes.

        A marker between layers does not count, since it is only pushed back.
        """
        wrong = (push for push in self.pushes if push.is_illegal_move or not is_legal(push.state))
        onward = {push.parent for push in wrong if push.state != self.pops[push.parent].state}
        return [pop for at, pop in enumerate(self.pops) if at in onward and not is_legal(pop.state)]

    def pop_counts(self) -> Counter[State]:
        return Counter(pop.state for pop in self.pops if is_legal(pop.state))

    def goes_by_layers(self) -> bool:
        firsts = {pop.state: pop for pop in reversed(self.pops) if is_legal(pop.state)}
        ordered = [pop.push for pop in sorted(firsts.values(), key=lambda pop: pop.time)]
        sides = (
            [push.depth for push in ordered if push.from_goal == side] for side in (False, True)
        )
        return all(depths == sorted(depths) for depths in sides)

    def left_in_queue(self) -> list[Push]:
        popped = {id(pop.push) for pop in self.pops}
        given = [root for root in self.roots if not root.from_goal] + self.pushes
        return [push for push in given if id(push) not in popped and is_legal(push.state)]

    @property
    def initial_queue(self) -> list[Push]:
        return [root for root in self.roots if not self.pops or root.time <= self.pops[0].time]

    def turns(self) -> Iterator[Turn]:
        """Yield each pop, with the pushes that it led to and the queue after them."""
        children = defaultdict(list)
        for push in self.pushes:
            children[push.parent].append(push)
        queue, popped = self.initial_queue, {id(pop.push) for pop in self.pops}
        for index, pop in enumerate(self.pops):
            until = self.pops[index + 1].time if index + 1 < len(self.pops) else inf
            seeds = [root for root in self.roots if pop.time < root.time <= until]
            pushed = children[index] + seeds
            if not self.removes_on_pop:  # what a level did not use is discarded with it
                earlier = (pop.push.from_goal, pop.push.depth - 1)
                queue = [push for push in queue if push.layer != earlier or id(push) in popped]
            queue = [push for push in queue + pushed if push is not pop.push]
            queue = [push for push in queue if push.dropped_at >= until]
            yield Turn(pop, pushed, queue, until)

    def label(self, state: State) -> str:
        return label_of(state, self.graph)
