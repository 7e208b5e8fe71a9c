"""Lays out a graph with one column per BFS level, continuing on a new row when one is full."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import ceil
from statistics import fmean
from typing import NamedTuple

from graders.graphs.graph import Graph
from graders.record import Edge, Picture, TreeNode
from graders.text import clip, printable

FULL_WIDTH = 1120
LETTER_WIDTH = 8
LONGEST_LABEL = 20
NODE_HEIGHT = 26
ROW_PITCH = 36
CAPTION_HEIGHT = 34
MARGIN = 30  # room for the arcs beside the outer columns
UNREACHED_ROWS = 5
LEVEL_PITCH = 56  # between the levels of a binary tree
OVERPASS_TURN = 20  # half the width in which an arrow climbs above the nodes
OVERPASS_HEIGHTS = (32, 27, 22)  # between the captions and the nodes; longer arrows pass higher
LANE = 7  # how far each of two opposite arrows is moved aside

Neighbors = Mapping[str, list[str]]


class DrawnNode(NamedTuple):
    state: str
    label: str
    x: float  # of the center
    y: float
    is_reached: bool


class Link(NamedTuple):
    ends: tuple[str, str]
    path: str
    on_path: bool
    is_one_way: bool
    costs: list["Caption"]  # each is drawn near the node that it is the cost of reaching


class Caption(NamedTuple):
    text: str
    x: float
    y: float


class Drawing(NamedTuple):
    width: float
    height: float
    node_width: float
    node_height: float
    nodes: list[DrawnNode]
    edges: list[Link]  # the path's edges come last, so that they are drawn on top
    captions: list[Caption]


def draw(picture: Picture) -> Drawing:
    if picture.tree:
        return _draw_tree(picture.tree)
    neighbors: defaultdict[str, list[str]] = defaultdict(list)
    for one, other, *_ in picture.edges:
        neighbors[one].append(other)
        neighbors[other].append(one)
    columns = _untangle([*picture.layers, *_unreached_columns(picture, neighbors)], neighbors)
    labels = {state: clip(printable(state), LONGEST_LABEL) for each in columns for state in each}
    node_width = max(40, 20 + LETTER_WIDTH * max(map(len, labels.values()), default=0))
    tallest = max(map(len, columns), default=0)
    room_for_costs = 40 if any(edge.costs for edge in picture.edges) else 0
    gap = min(44 + 8 * tallest, 110) + room_for_costs
    per_band = _columns_per_band(len(columns), node_width + gap)

    nodes: dict[str, DrawnNode] = {}
    captions = []
    top = 0
    for band, first in enumerate(range(0, len(columns), per_band)):
        in_band = columns[first : first + per_band]
        rows = max(map(len, in_band))
        unreachable_xs = []
        for place, column in enumerate(in_band):
            slot = per_band - 1 - place if band % 2 else place
            x = MARGIN + node_width / 2 + slot * (node_width + gap)
            is_reached = first + place < len(picture.layers)
            if not is_reached:
                unreachable_xs.append(x)
            elif not picture.is_traversal:
                captions.append(Caption(f"level {first + place}", x, top + 16))
            for row, state in enumerate(column):
                y = top + CAPTION_HEIGHT + (row + (rows - len(column) + 1) / 2) * ROW_PITCH
                nodes[state] = DrawnNode(state, labels[state], x, y, is_reached)
        if unreachable_xs:
            captions.append(Caption("unreachable", fmean(unreachable_xs), top + 16))
        top += CAPTION_HEIGHT + rows * ROW_PITCH + 10

    width = 2 * MARGIN + per_band * (node_width + gap) - gap
    edges = _edges(picture, nodes, node_width)
    return Drawing(width, top, node_width, NODE_HEIGHT, list(nodes.values()), edges, captions)


def _draw_tree(tree: Sequence[TreeNode]) -> Drawing:
    """Lay out a binary tree from the top down, so that left and right can be told apart."""
    node_width = max(40, 20 + LETTER_WIDTH * max(len(node.text) for node in tree))
    left, top = 3 * MARGIN + node_width / 2, NODE_HEIGHT
    nodes = [
        DrawnNode(text, text, left + column * node_width * 0.8, top + depth * LEVEL_PITCH, True)
        for text, depth, column, _ in tree
    ]
    links = []
    for child, (*_, index) in zip(nodes, tree):
        if index is not None:
            parent = nodes[index]
            line = f"M{parent.x:g} {parent.y:g}L{child.x:g} {child.y:g}"
            links.append(Link((parent.state, child.state), line, False, False, []))
    captions = [
        Caption(f"level {depth}", MARGIN, top + depth * LEVEL_PITCH + 4)
        for depth in range(tree[-1].depth + 1)
    ]
    width = max(node.x for node in nodes) + node_width / 2 + MARGIN
    return Drawing(width, nodes[-1].y + top, node_width, NODE_HEIGHT, nodes, links, captions)


def _columns_per_band(count: int, pitch: int) -> int:
    """Return how many columns go in a row, squeezing in a few more to avoid a nearly empty row."""
    fitting = max(2, FULL_WIDTH // pitch)
    return max(1, count) if count <= fitting * 1.25 else ceil(count / ceil(count / fitting))


def _unreached_columns(picture: Picture, neighbors: Neighbors) -> list[list[str]]:
    """Arrange the unreachable nodes: each component by its own levels, then isolated nodes."""
    left = set(picture.unreached)
    graph = Graph(
        [], lambda state: [node for node in neighbors[state] if node in left], None, places=left
    )
    columns: list[list[str]] = []
    isolated = []
    for root in sorted(picture.unreached, key=lambda state: state not in picture.goals):
        if root not in left:
            continue
        component = graph.distances([root])
        left.difference_update(component)
        if len(component) == 1:
            isolated.append(root)
            continue
        for state, depth in component.items():
            if depth == len(columns):
                columns.append([])
            columns[depth].append(state)
    rows = max([UNREACHED_ROWS, *map(len, picture.layers)])
    for state in isolated:
        if all(len(column) >= rows for column in columns):
            columns.append([])
        min(columns, key=len).append(state)
    return columns


def _untangle(columns: Sequence[Sequence[str]], neighbors: Neighbors) -> list[list[str]]:
    """Sort each column by the mean row of a node's parents, which removes most edge crossings."""
    ordered = []
    above: dict[str, int] = {}
    for column in columns:
        level = {
            state: fmean([above[n] for n in neighbors[state] if n in above] or [len(above)])
            for state in column
        }
        ordered.append(sorted(column, key=level.__getitem__))
        above = {state: row for row, state in enumerate(ordered[-1])}
    return ordered


def _edges(picture: Picture, nodes: Mapping[str, DrawnNode], node_width: float) -> list[Link]:
    path_edges = set(pairwise(picture.path))
    arcs = {edge[:2] for edge in picture.edges}
    links = []
    for edge in picture.edges:
        if edge.source not in nodes or edge.target not in nodes:
            continue
        opposite = edge.target, edge.source
        if edge.source != edge.target:
            on_path = edge[:2] in path_edges or (not edge.is_one_way and opposite in path_edges)
            ends = sorted((nodes[edge.source].x, nodes[edge.target].x))
            skipped = {node.x for node in nodes.values() if ends[0] < node.x < ends[1]}
            if picture.is_directed and skipped:
                links.append(_overpass(edge, nodes, node_width / 2, on_path, len(skipped)))
            else:
                links.append(_link(edge, nodes, node_width / 2, on_path, opposite in arcs))
        elif picture.is_directed:
            links.append(_self_loop(nodes[edge.source], node_width / 2))
    return sorted(links, key=lambda link: link.on_path)


def _self_loop(node: DrawnNode, half_width: float) -> Link:
    side = node.x - half_width
    curve = f"M{side:g} {node.y - 6:g}c{-MARGIN} -14 {-MARGIN} 26 0 12"
    return Link((node.state, node.state), curve, on_path=False, is_one_way=True, costs=[])


def _overpass(
    edge: Edge, nodes: Mapping[str, DrawnNode], half_width: float, on_path: bool, skipped: int
) -> Link:
    """Return an arrow that passes above the columns between its ends, where no node hides it."""
    one, other = nodes[edge.source], nodes[edge.target]
    onward = 1 if one.x < other.x else -1
    start, end = one.x + onward * half_width, other.x - onward * half_width
    turn = onward * OVERPASS_TURN
    top = OVERPASS_HEIGHTS[min(skipped, len(OVERPASS_HEIGHTS)) - 1]
    leaves, enters = one.y - LANE, other.y - LANE  # clear of the other edges at these nodes
    curve = (
        f"M{start:g} {leaves:g}C{start + turn:g} {leaves:g} {start + turn:g} {top} "
        f"{start + 2 * turn:g} {top}H{end - 2 * turn:g}"
        f"C{end - turn:g} {top} {end - turn:g} {enters:g} {end:g} {enters:g}"
    )
    costs = [Caption(str(cost), end - 2 * turn, top + 4) for cost in edge.costs]
    return Link(edge[:2], curve, on_path, is_one_way=True, costs=costs)


def _link(
    edge: Edge, nodes: Mapping[str, DrawnNode], half_width: float, on_path: bool, has_opposite: bool
) -> Link:
    one, other = nodes[edge.source], nodes[edge.target]
    if has_opposite:
        lane = -LANE if (one.x, one.y) < (other.x, other.y) else LANE
        other_lane = -lane if one.x == other.x else lane  # in one column, the two arcs nest
        one, other = one._replace(y=one.y + lane), other._replace(y=other.y + other_lane)
    if one.x == other.x:
        outward = -1 if one.x == MARGIN + half_width else 1
        start = end = one.x + outward * half_width
        bend = start + outward * min(16 + abs(one.y - other.y) / 4, MARGIN + 6)
    else:
        onward = half_width if one.x < other.x else -half_width
        start, end = one.x + onward, other.x - onward
        bend = (start + end) / 2
    # An edge across several levels is arched, or it would be hidden by the nodes in between.
    skips_columns = abs(one.x - other.x) > 2 * half_width + 160 and one.y == other.y
    lift = -ROW_PITCH * 0.9 if skips_columns else 0

    def at(share: float) -> tuple[float, float]:
        a, b, c, d = (
            (1 - share) ** 3,
            3 * (1 - share) ** 2 * share,
            3 * (1 - share) * share**2,
            share**3,
        )
        return a * start + (b + c) * bend + d * end, (a + b) * one.y + (c + d) * other.y + 4

    costs = [Caption(str(cost), *at(share)) for cost, share in zip(edge.costs, (0.66, 0.34))]
    curve = f"{bend:g} {one.y + lift:g} {bend:g} {other.y + lift:g} {end:g} {other.y:g}"
    return Link(edge[:2], f"M{start:g} {one.y:g}C{curve}", on_path, edge.is_one_way, costs)
