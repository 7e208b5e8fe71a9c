"""Cuts an input's graph down to a picture of its layers."""

from graders.catalog.base.kata import Args, Kata
from graders.record import Picture

_MOST_PER_LAYER = 12
_MOST_LAYERS = 200


def draw(kata: Kata, args: Args, actual: object = None) -> Picture | None:
    search = kata.search(args)
    if search is None:
        return None
    ladder = kata.right_route(args, actual)
    important = {search.start, search.goal, *ladder}

    def some(states: list[str]) -> tuple[str, ...]:
        kept = set(sorted(states, key=lambda it: it not in important)[:_MOST_PER_LAYER])
        return tuple(state for state in states if state in kept)

    layers = [list(layer) for layer in search.layers()]
    reached = {state for layer in layers for state in layer}
    unreached = some([state for state in search.states if state not in reached])
    if len(reached) > _MOST_PER_LAYER * 8 and ladder:  # what lies past the goal is only clutter
        layers = layers[: len(ladder)]
    shown_layers = tuple(map(some, layers[:_MOST_LAYERS]))
    shown = dict.fromkeys(state for layer in (*shown_layers, unreached) for state in layer)
    edges: dict[frozenset[str], tuple[str, str]] = {}
    for state in shown:
        for other in search.neighbours(state):
            if other in shown and other != state:
                edges.setdefault(frozenset((state, other)), (state, other))
    return Picture(
        search.start,
        search.goal,
        shown_layers,
        unreached,
        tuple(edges.values()),
        tuple(state for state in ladder if state in shown),
        left_out=len(search.states) - len(shown),
    )
