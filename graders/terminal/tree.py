"""Draws a binary tree, with one line for each level."""

from collections.abc import Iterator
from itertools import accumulate

from rich.text import Text

from graders.record import Picture


def tree_lines(picture: Picture, width: int) -> Iterator[Text]:
    """Yield the tree's levels, or nothing if they would not fit."""
    nodes = picture.tree
    widths = [len(node.text) + 1 for node in sorted(nodes, key=lambda node: node.column)]
    starts = [0, *accumulate(widths)]
    if starts[-1] > width:
        return
    lines = [[" "] * starts[-1] for _ in range(nodes[-1].depth + 1)]
    for node in nodes:
        start = starts[node.column]
        lines[node.depth][start : start + len(node.text)] = node.text
        if node.parent is None:
            continue
        parent, middle = nodes[node.parent], start + len(node.text) // 2
        line, left = lines[parent.depth], starts[parent.column]
        if node.column < parent.column:
            line[middle:left] = "┌".ljust(left - middle, "─")
        else:
            right = left + len(parent.text)
            line[right : middle + 1] = "┐".rjust(middle + 1 - right, "─")
    for line in lines:
        text = Text("".join(line).rstrip())
        text.highlight_regex("[┌─┐]+", "dim")
        yield text
