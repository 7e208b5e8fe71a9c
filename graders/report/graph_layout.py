"""Places a Picture on the page: one column per BFS layer, snaking back when the row is full."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import ceil
from statistics import fmean
from typing import NamedTuple

from graders.graphs.search import Search
from graders.record import Picture
from graders.text import clip, printable

FULL_WIDTH = 1120
LETTER_WIDTH = 8
LONGEST_LABEL = 20
NODE_HEIGHT = 26
ROW_PITCH = 36
CAPTION_HEIGHT = 34
MARGIN = 30  # room for the arcs beside the outer columns
UNREACHED_ROWS = 5

Neighbours = Mapping[str, list[str]]


class Node(NamedTuple):
    state: str
    label: str
    x: float  # of the centre
    y: float
    is_reached: bool


class Edge(NamedTuple):
    ends: tuple[str, str]
    path: str
    on_ladder: bool


class Caption(NamedTuple):
    text: str
    x: float
    y: float


class Drawing(NamedTuple):
    width: float
    height: float
    node_width: float
    node_height: float
    nodes: list[Node]
    edges: list[Edge]  # the ladder's come last, so that they are drawn on top
    captions: list[Caption]


def draw(picture: Picture) -> Drawing:
    neighbours: defaultdict[str, list[str]] = defaultdict(list)
    for one, other in picture.edges:
        neighbours[one].append(other)
        neighbours[other].append(one)
    columns = _untangle([*picture.layers, *_unreached_columns(picture, neighbours)], neighbours)
    labels = {state: clip(printable(state), LONGEST_LABEL) for each in columns for state in each}
    node_width = max(40, 20 + LETTER_WIDTH * max(map(len, labels.values()), default=0))
    tallest = max(map(len, columns), default=0)
    gap = min(44 + 8 * tallest, 110)  # more edges need more room
    per_band = _columns_per_band(len(columns), node_width + gap)

    nodes: dict[str, Node] = {}
    captions = []
    top = 0
    for band, first in enumerate(range(0, len(columns), per_band)):
        in_band = columns[first : first + per_band]
        rows = max(map(len, in_band))
        out_of_reach = []
        for place, column in enumerate(in_band):
            slot = per_band - 1 - place if band % 2 else place
            x = MARGIN + node_width / 2 + slot * (node_width + gap)
            is_reached = first + place < len(picture.layers)
            if is_reached:
                captions.append(Caption(f"layer {first + place}", x, top + 16))
            else:
                out_of_reach.append(x)
            for row, state in enumerate(column):
                y = top + CAPTION_HEIGHT + (row + (rows - len(column) + 1) / 2) * ROW_PITCH
                nodes[state] = Node(state, labels[state], x, y, is_reached)
        if out_of_reach:
            captions.append(Caption("out of reach", fmean(out_of_reach), top + 16))
        top += CAPTION_HEIGHT + rows * ROW_PITCH + 10

    width = 2 * MARGIN + per_band * (node_width + gap) - gap
    edges = _edges(picture, nodes, node_width)
    return Drawing(width, top, node_width, NODE_HEIGHT, list(nodes.values()), edges, captions)


def _columns_per_band(count: int, pitch: int) -> int:
    """Shrinks a little rather than turn for the last column or two."""
    fitting = max(2, FULL_WIDTH // pitch)
    return max(1, count) if count <= fitting * 1.25 else ceil(count / ceil(count / fitting))


def _unreached_columns(picture: Picture, neighbours: Neighbours) -> list[list[str]]:
    """Each island by its own layers, so that its edges stay short; lone states fill the gaps."""
    left = set(picture.unreached)
    search = Search(
        picture.start, picture.goal, left, lambda state: [n for n in neighbours[state] if n in left]
    )
    columns: list[list[str]] = []
    lone = []
    for root in sorted(picture.unreached, key=lambda state: state != picture.goal):
        if root not in left:
            continue
        island = search.distances(root)
        left.difference_update(island)
        if len(island) == 1:
            lone.append(root)
            continue
        for state, depth in island.items():
            if depth == len(columns):
                columns.append([])
            columns[depth].append(state)
    rows = max([UNREACHED_ROWS, *map(len, picture.layers)])
    for state in lone:
        if all(len(column) >= rows for column in columns):
            columns.append([])
        min(columns, key=len).append(state)
    return columns


def _untangle(columns: Sequence[Sequence[str]], neighbours: Neighbours) -> list[list[str]]:
    """Puts each state level with its parents, which removes most crossings."""
    ordered = []
    above: dict[str, int] = {}
    for column in columns:
        level = {
            state: fmean([above[n] for n in neighbours[state] if n in above] or [len(above)])
            for state in column
        }
        ordered.append(sorted(column, key=level.__getitem__))
        above = {state: row for row, state in enumerate(ordered[-1])}
    return ordered


def _edges(picture: Picture, nodes: Mapping[str, Node], node_width: float) -> list[Edge]:
    rungs = {frozenset(pair) for pair in pairwise(picture.ladder)}
    pairs = {frozenset(pair): pair for pair in (*picture.edges, *pairwise(picture.ladder))}
    edges = [
        Edge((one, other), _path(nodes[one], nodes[other], node_width / 2), key in rungs)
        for key, (one, other) in pairs.items()
        if one != other and one in nodes and other in nodes
    ]
    return sorted(edges, key=lambda edge: edge.on_ladder)


def _path(one: Node, other: Node, half_width: float) -> str:
    left, right = sorted((one, other), key=lambda node: node.x)
    if left.x == right.x:
        outward = -1 if left.x == MARGIN + half_width else 1
        start = end = left.x + outward * half_width
        bend = start + outward * min(10 + abs(left.y - right.y) / 4, MARGIN + 6)
    else:
        start, end = left.x + half_width, right.x - half_width
        bend = (start + end) / 2
    return f"M{start:g} {left.y:g}C{bend:g} {left.y:g} {bend:g} {right.y:g} {end:g} {right.y:g}"
