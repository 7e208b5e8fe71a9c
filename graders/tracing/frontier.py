"""A traced search's queue: what was pushed to it, and what was popped from it."""

from collections import Counter
from typing import NamedTuple

from graders.graphs.graph import Graph, State
from graders.sandbox.log import Event, Holder
from graders.tracing.places import Move, is_legal, label_of


class Push(NamedTuple):
    """One entry that was added to the frontier."""

    time: int  # the event's index in the log; -1 for a root whose push was not seen
    state: State  # or a NoState
    event: Event
    parent: int = -1  # an index into the pops; -1 if it was pushed before any of them
    depth: int = 0
    from_goal: bool = False
    is_illegal_move: bool = False  # a legal place, but not a neighbor of the popped state
    origin: State = None  # for a NoState: the last legal state on the path to it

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


class Frontier(NamedTuple):
    graph: Graph  # the kata's graph, or the alternative one that the solution searches
    roots: list[Push]  # where the searches start
    pushes: list[Push]
    pops: list[Pop]
    removals: list[Move]
    event: Event  # a typical push
    containers: frozenset[int]
    removes_on_pop: bool  # each pop is on a line that removed an entry
    holds_paths: bool
    pushes_in_batches: bool  # the neighbors of several states are pushed at once

    @property
    def name(self) -> str:
        return self.event.name

    @property
    def is_popped(self) -> bool:
        return bool(self.removals)

    @property
    def is_a_queue(self) -> bool:
        return self.removes_on_pop and self.event.holder in (Holder.SEQUENCE, Holder.HEAP)

    @property
    def expanded(self) -> set[int]:
        """The indices of the pops that led to a push."""
        return {push.parent for push in self.pushes if push.parent >= 0}

    @property
    def is_sound(self) -> bool:
        """Whether the search makes only legal moves. It may enqueue a wall, if it then drops it."""
        moves = [push for push in self.pushes if is_legal(push.state)]
        return (
            bool(moves)
            and not any(push.is_illegal_move for push in moves)
            and not self.illegal_expansions()
        )

    def illegal_expansions(self) -> list[Pop]:
        """Return the pops of illegal states that led to more illegal pushes.

        A marker between layers does not count, since it is only pushed back.
        """
        wrong = (push for push in self.pushes if push.is_illegal_move or not is_legal(push.state))
        onward = {
            push.parent
            for push in wrong
            if push.parent < 0 or push.state != self.pops[push.parent].state
        }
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
        given = [root for root in self.roots if root.time >= 0 and not root.from_goal] + self.pushes
        return [push for push in given if id(push) not in popped and is_legal(push.state)]

    def label(self, state: State) -> str:
        return label_of(state, self.graph)
