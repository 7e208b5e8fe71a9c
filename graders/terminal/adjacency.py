"""Draws a graph as its adjacency list, with arrows and costs."""

from collections.abc import Iterator

from rich.text import Text

from graders.record import Picture
from graders.terminal.console import wrap
from graders.text import printable


def adjacency_lines(picture: Picture, width: int) -> Iterator[Text]:
    """Yield a line for each node and then the legend, or nothing if that would not fit."""
    if not picture.legend or picture.left_out or not picture.edges:
        return
    nodes = [*(node for layer in picture.layers for node in layer), *picture.unreached]
    targets: dict[str, list[str]] = {node: [] for node in sorted(nodes, key=_natural_order)}
    for edge in picture.edges:
        costs = [f" (cost {cost})" for cost in edge.costs] or ["", ""]
        targets[edge.source].append(edge.target + costs[0])
        if not edge.is_one_way:
            targets[edge.target].append(edge.source + costs[1])
    link, margin = " → " if picture.is_directed else " ─ ", max(map(len, nodes))
    lines = [
        Text.assemble(
            (printable(node.rjust(margin)), "bold"),
            (link if others else "", "dim"),
            printable(", ".join(others)),
        )
        for node, others in targets.items()
    ]
    if max(map(len, lines)) <= width:
        yield from lines
        yield from wrap(Text(picture.legend, "dim"), width)


def _natural_order(label: str) -> tuple[int, str]:
    """Return a sort key that puts 2 before 10."""
    return len(label), label
