"""Reduces an input's graph to a picture of its BFS layers, and of its board if it has one."""

from collections.abc import Iterator, Sequence

from graders.graphs.graph import Graph, State
from graders.inputs.base import Layout, Overlay
from graders.record import Board, Edge, Picture, Square, TreeNode

_MAX_PER_LAYER = 12
_MAX_TRACED_PER_LAYER = 120
_MAX_LAYERS = 200
_MAX_STATES = 20_000
_FEW_STATES = 96
_MAX_SIDE = 24
_MAX_TREE_NODES = 40


def draw(
    graph: Graph, path: Sequence[State], layout: Layout | None, traced: Sequence[State] = ()
) -> Picture:
    """Return a picture of the graph that is small enough to display.

    The correct `path` and the states that the learner's search `traced` are the last to be left
    out. A large board is cropped around the first traced state.
    """
    layers, is_complete = _layers(graph)
    distances = {state: depth for depth, layer in enumerate(layers) for state in layer}
    goals = [state for state in distances if graph.is_goal and graph.is_goal(state)][
        :_MAX_PER_LAYER
    ]
    important = {*path, *traced, *goals, graph.goal}

    def limited(states: list[State]) -> list[State]:
        room = max(_MAX_PER_LAYER, min(len(important.intersection(states)), _MAX_TRACED_PER_LAYER))
        kept = set(sorted(states, key=lambda state: state not in important)[:room])
        return [state for state in states if state in kept]

    if len(distances) > _FEW_STATES:  # then leave out the layers past the goal and the search
        last = (
            max(distances.get(state, 0) for state in important) if path or traced else _MAX_LAYERS
        )
        layers = layers[: last + 1]
    places = graph.places if graph.places and graph.states_are_places and is_complete else ()
    unreached = limited([place for place in places if place not in distances])
    kept = [limited(layer) for layer in layers[:_MAX_LAYERS]]
    shown = {state: graph.label(state) for layer in (*kept, unreached) for state in layer}
    return Picture(
        tuple(tuple(shown[state] for state in layer) for layer in kept),
        tuple(graph.label(goal) for goal in goals or [graph.goal] if goal is not None),
        tuple(shown[state] for state in unreached),
        () if layout else tuple(_edges(graph, shown)),
        tuple(graph.label(state) for state in path if state in shown or layout),
        left_out=max(len(distances), len(places)) - len(shown),
        board=layout and _board(graph, layout, distances, traced),
        is_traversal=graph.is_traversal,
        is_directed=graph.is_directed,
        legend=graph.legend,
        tree=_tree(graph) if len(graph.tree) <= _MAX_TREE_NODES else (),
    )


def draw_input(graph: Graph, path: Sequence[State], layout: Layout | None) -> Picture:
    """Return a picture of an input as the problem gives it: its places, and not their states."""
    if graph.of_places:
        return draw(graph.of_places, [graph.place(state) for state in path], layout)
    return draw(graph, path, layout)


def _layers(graph: Graph) -> tuple[list[list[State]], bool]:
    """Return the first layers, up to a limit on states, and whether those are all of them."""
    layers: list[list[State]] = []
    count = 0
    for layer in graph.layers():
        layers.append(list(layer))
        if (count := count + len(layer)) > _MAX_STATES:
            return layers, False
    return layers, True


def _edges(graph: Graph, shown: dict[State, str]) -> Iterator[Edge]:
    neighbors = {state: dict.fromkeys(graph.neighbors(state)) for state in shown}
    done = set()
    for state, others in neighbors.items():
        done.add(state)
        for other in others:
            is_two_way = not graph.is_directed and state in neighbors.get(other, ())
            if other in shown and not (is_two_way and other in done):
                arcs = [(state, other), (other, state)] if is_two_way else [(state, other)]
                costs = tuple(graph.cost(*arc) for arc in arcs if graph.cost)
                yield Edge(shown[state], shown[other], not is_two_way, costs)


def _tree(graph: Graph) -> tuple[TreeNode, ...]:
    def inorder(node: int | None, parent: int | None, depth: int) -> Iterator[tuple[int, TreeNode]]:
        if node is not None:
            value, left, right = graph.tree[node]
            yield from inorder(left, node, depth + 1)
            yield node, TreeNode(str(value), depth, next(columns), parent)
            yield from inorder(right, node, depth + 1)

    columns = iter(range(len(graph.tree)))
    return tuple(drawn for _, drawn in sorted(inorder(0 if graph.tree else None, None, 0)))


def _board(
    graph: Graph, layout: Layout, distances: dict[State, int], traced: Sequence[State]
) -> Board:
    cell_of = {
        state: layout.cells[place]
        for state in (*traced, *distances)
        if (place := graph.place(state)) in layout.cells
    }
    height, width = len(layout.texts), len(layout.texts[0])
    row, column = next(iter(cell_of.values()), (0, 0))
    rows, columns = _window(row, height), _window(column, width)
    steps_to = {
        cell_of[state]: distances[state] for state in reversed(distances) if state in cell_of
    }
    goals = {cell for state, cell in cell_of.items() if graph.is_goal and graph.is_goal(state)}
    if len(goals) != 1:  # the goal is unreachable, or it is any cell once all keys are held
        goals = {layout.cells.get(graph.goal, (-1, -1))}
    overlay = layout.overlay or Overlay("", {}, "")
    return Board(
        tuple(
            tuple(
                Square(
                    layout.texts[r][c],
                    (r, c) in layout.walls,
                    steps_to.get((r, c)),
                    (r, c) in goals,
                    overlay.labels.get((r, c), ""),
                )
                for c in columns
            )
            for r in rows
        ),
        {
            graph.label(state): (r - rows[0], c - columns[0])
            for state, (r, c) in cell_of.items()
            if r in rows and c in columns
        },
        layout.origin and (layout.origin[0] + rows[0], layout.origin[1] + columns[0]),
        is_cropped=(len(rows), len(columns)) != (height, width),
        label_title=overlay.title,
        label_legend=overlay.legend,
    )


def _window(center: int, length: int) -> range:
    """Return the rows or columns to draw: as many as fit, around `center`."""
    first = max(0, min(center - _MAX_SIDE // 2, length - _MAX_SIDE))
    return range(first, min(first + _MAX_SIDE, length))
