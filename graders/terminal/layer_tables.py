"""Pairs each level of the learner's search with the correct one, for `trace` and the report."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from graders.record import Queued, Replay, TracedSearch


class LayerEntry(NamedTuple):
    """One state in a level, and what is wrong with it, if anything."""

    state: str
    kind: str = ""  # "repeat", "misplaced", "missed", "unqueued" or "illegal"; empty if all is well
    remark: str = ""  # a short label to show beside the state


class LayerRow(NamedTuple):
    """One level: the states that the learner's code enqueued, and the correct ones."""

    depth: int
    yours: list[LayerEntry]
    right: list[LayerEntry]
    is_first_difference: bool


class LayerTable(NamedTuple):
    """The levels of one search, from the start or from the goal."""

    from_goal: bool
    rows: list[LayerRow]
    is_partial: bool  # some correct states were left out, to fit the picture
    is_by_search: bool = False  # each row is a whole search of a traversal, and not a level


def layer_tables(replay: Replay) -> list[LayerTable]:
    """Return a table for the search from the start, and one for any search from the goal."""
    if replay.picture and replay.picture.is_traversal:  # a correct one need not go by levels
        rows = [_search_row(*numbered) for numbered in enumerate(replay.searches, 1)]
        return [LayerTable(False, rows, is_partial=False, is_by_search=True)] if rows else []
    right = replay.picture.layers if replay.picture else ()
    tables = [_table(replay, replay.layers, right, from_goal=False)]
    if replay.goal_layers:
        tables.append(
            _table(replay, replay.goal_layers, replay.expected_goal_layers, from_goal=True)
        )
    return [table for table in tables if table.rows]


def _search_row(number: int, search: TracedSearch) -> LayerRow:
    order = {entry.state: place for place, entry in reversed(list(enumerate(search.visited)))}
    reachable = [
        LayerEntry(state, "missed", "missed")
        if state in search.missed
        else LayerEntry(state, "" if state in order else "unqueued")
        for state in sorted(search.reachable, key=lambda state: order.get(state, len(order)))
    ]
    visited = _learner_entries(search.visited, number, {})
    return LayerRow(number, visited, reachable, search.has_first_difference)


def _table(
    replay: Replay,
    yours: Sequence[Sequence[Queued]],
    right: Sequence[Sequence[str]],
    *,
    from_goal: bool,
) -> LayerTable:
    # A correct search in another order, such as A*, has no divergence, so nothing is flagged.
    depths = {s: depth for depth, layer in enumerate(right) for s in layer if replay.divergence}
    queued = {entry.state for layer in yours for entry in layer}
    if queued.isdisjoint(state for layer in right for state in layer):
        queued = set()  # the entries may show less than the correct states do, such as no keys
    steps = [step for step in replay.steps if step.dequeued.from_goal == from_goal]
    missed = {state for step in steps for state in step.missed}
    divergence = _first_wrong_depth(replay, from_goal)

    def correct_entry(state: str, in_layer: Sequence[Queued]) -> LayerEntry:
        if state in missed and all(entry.state != state for entry in in_layer):
            return LayerEntry(state, "missed", "missed")
        return LayerEntry(state, "unqueued" if queued and state not in queued else "")

    rows = []
    for depth, (layer, right_layer) in enumerate(zip_longest(yours, right)):
        entries = layer or ()
        # In the learner's order, so that the two columns can be compared at a glance.
        order = {entry.state: place for place, entry in reversed(list(enumerate(entries)))}
        states = sorted(right_layer or (), key=lambda state: order.get(state, len(entries)))
        expected = [correct_entry(state, entries) for state in states]
        rows.append(
            LayerRow(depth, _learner_entries(entries, depth, depths), expected, depth == divergence)
        )
    is_partial = not from_goal and replay.picture is not None and replay.picture.left_out > 0
    return LayerTable(from_goal, rows, is_partial)


def _learner_entries(
    entries: Sequence[Queued], depth: int, correct_depths: dict[str, int]
) -> list[LayerEntry]:
    """Return each distinct state of a level, noting if it is illegal, repeated or misplaced."""
    new = {entry.state for entry in entries if not entry.repeat}
    illegal = {entry.state for entry in entries if not entry.is_legal}
    annotated = []
    for state, times in Counter(entry.state for entry in entries).items():
        correct_depth = correct_depths.get(state, depth)
        if state in illegal:
            annotated.append(LayerEntry(state, "illegal", "?" if times == 1 else f"? x{times}"))
        elif state not in new:
            annotated.append(
                LayerEntry(state, "repeat", f"again x{times}" if times > 1 else "again")
            )
        elif times > 1:
            annotated.append(LayerEntry(state, "repeat", f"x{times}"))
        elif correct_depth != depth:
            annotated.append(
                LayerEntry(state, "misplaced", "late" if depth > correct_depth else "early")
            )
        else:
            annotated.append(LayerEntry(state))
    return annotated


def _first_wrong_depth(replay: Replay, from_goal: bool) -> int | None:
    """Return the first wrong level: the one being filled, unless a wrong state was dequeued."""
    if replay.divergence is None or replay.divergence.step >= len(replay.steps):
        return None
    step = replay.steps[replay.divergence.step]
    if step.dequeued.from_goal != from_goal:
        return None
    out_of_order = any(
        e.from_goal == from_goal and e.layer < step.dequeued.layer for e in step.queue
    )
    if not out_of_order and (step.missed or step.enqueued):
        return step.dequeued.layer + 1
    return step.dequeued.layer
