"""Lays out a grid as SVG tiles, with arrows along a correct path."""

from itertools import pairwise
from math import hypot
from typing import NamedTuple

from graders.record import Board, Picture, Square

SIDE = 46
_AXIS = 22
_CLEARANCE = 13  # between a step's arrow and the middle of a square, where its text is
_PALEST, _LABELED, _DARKEST = 5, 20, 32  # percent of the accent color


class Tile(NamedTuple):
    key: str
    square: Square
    x: float  # of the center
    y: float
    shade: int


class BoardDrawing(NamedTuple):
    width: float
    height: float
    side: float
    tiles: list[Tile]
    numbers: list[tuple[int, float, float]]  # of the rows and columns
    steps: list[str]  # SVG paths


def square_keys(board: Board) -> dict[str, str]:
    """Map each state to the id of its tile."""
    return {state: f"{row} {column}" for state, (row, column) in board.squares.items()}


def draw_board(picture: Picture) -> BoardDrawing:
    board = picture.board
    assert board
    margin = _AXIS if board.origin else 1

    def center(index: int) -> float:
        return margin + (index + 0.5) * SIDE

    last = max((square.distance or 1 for row in board.rows for square in row), default=1)

    def shade(square: Square) -> int:
        if board.label_title:
            return _LABELED if square.label else 0
        return _shade(square.distance, last)

    tiles = [
        Tile(f"{r} {c}", square, center(c), center(r), shade(square))
        for r, row in enumerate(board.rows)
        for c, square in enumerate(row)
    ]
    height, width = len(board.rows), len(board.rows[0])
    numbers = []
    if board.origin:
        numbers += [(board.origin[0] + r, _AXIS / 2.5, center(r) + 4) for r in range(height)]
        numbers += [(board.origin[1] + c, center(c), _AXIS - 8) for c in range(width)]
    pairs = pairwise(board.squares.get(state) for state in picture.path)
    steps = [
        _arrow(center(a[1]), center(a[0]), center(b[1]), center(b[0]))
        for a, b in pairs
        if a and b and a != b
    ]
    return BoardDrawing(
        2 * margin + width * SIDE, margin + height * SIDE + 1, SIDE, tiles, numbers, steps
    )


def _shade(distance: int | None, last: int) -> int:
    return 0 if distance is None else round(_DARKEST - (_DARKEST - _PALEST) * distance / last)


def _arrow(x1: float, y1: float, x2: float, y2: float) -> str:
    """Return an SVG path for one move, shifted sideways so that opposite moves do not overlap."""
    length = hypot(x2 - x1, y2 - y1)
    across, down = (x2 - x1) / length, (y2 - y1) / length
    x1, y1, x2, y2 = x1 - 4 * down, y1 + 4 * across, x2 - 4 * down, y2 + 4 * across
    start = f"{x1 + across * _CLEARANCE:.1f} {y1 + down * _CLEARANCE:.1f}"
    return f"M{start}L{x2 - across * _CLEARANCE:.1f} {y2 - down * _CLEARANCE:.1f}"
