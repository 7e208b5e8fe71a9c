"""The hidden tests of the grid katas hold the inputs that are known to catch wrong solutions."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from graders.catalog import find_kata
from graders.diagnosis.picture import draw
from graders.inputs.islands import regions
from graders.terminal.board import board_lines
from tests.kit import seeded

ROOM = 2**31 - 1


def letters(picture):
    return [list(row) for row in picture.split("/")]


def digits(picture):
    return [list(map(int, row)) for row in letters(picture)]


def cells(height, width):
    return [[r, c] for r in range(height) for c in range(width)]


TRAPS = {
    "the same color": ("flood_fill", ([[0, 0]], 0, 0, 0), [[0, 0]]),
    "paints on dequeue": ("flood_fill", ([[0] * 16] * 16, 0, 0, 2), [[2] * 16] * 16),
    "swaps rows and columns": ("flood_fill", ([[2], [0]], 1, 0, 9), [[2], [9]]),
    "spreads only right and down": ("number_of_islands", (letters("01/11"),), 1),
    "index -1 wraps": ("number_of_islands", (letters("101"),), 2),
    "counts repeated pops": ("max_area_of_island", (digits("11/11"),), 4),
    "spares the border": ("surrounded_regions", (letters("XOX/XOX/XXX"),), letters("XOX/XOX/XXX")),
    "stops at plateaus": ("pacific_atlantic", (digits("5555/4444/5555"),), cells(3, 4)),
    "caches too early": ("pacific_atlantic", (digits("0012/0002/1001"),), cells(3, 4)),
    "leaves gates unmarked": ("walls_and_gates", ([[ROOM, 0, 0]],), [[1, 0, 0]]),
    "writes infinity": ("walls_and_gates", ([[ROOM]],), [[ROOM]]),
}


@pytest.mark.parametrize(("name", "args", "answer"), TRAPS.values(), ids=TRAPS)
def test_a_trap_is_a_hidden_test(name, args, answer):
    kata = find_kata(name)
    tests = (test for case in kata.cases() for test in kata.solved_inputs(case, 0))
    assert next(test for test in tests if test.args == args).expected == answer


@seeded
@given(st.sets(st.tuples(st.integers(0, 4), st.integers(0, 4))))
def test_regions_are_connected_and_do_not_touch(land):
    def touches(cell, others):
        return any(abs(cell[0] - r) + abs(cell[1] - c) == 1 for r, c in others)

    found = regions(land)
    assert sorted(cell for region in found for cell in region) == sorted(land)
    for region in found:
        assert all(touches(cell, region[:at]) for at, cell in enumerate(region) if at)
        assert not any(touches(cell, land.difference(region)) for cell in region)


@pytest.mark.parametrize(
    ("name", "args", "rows"),
    [
        ("number_of_islands", (letters("101/100"),), ["1 0 1 1 . 2", "1 0 0 1 . ."]),
        ("max_area_of_island", (digits("101/100"),), ["1 0 1 2 . 1", "1 0 0 2 . ."]),
        ("flood_fill", (digits("5505"), 0, 1, 2), ["5 5 0 5 + S . ."]),
        ("pacific_atlantic", (digits("12/21"),), ["1 2 P PA", "2 1 PA A"]),
    ],
)
def test_the_picture_shows_regions_and_not_distances(name, args, rows):
    kata = find_kata(name)
    picture = draw(kata.graph(args), [], kata.inputs.layout(args))
    _, *drawn, legend = (" ".join(line.plain.split()) for line in board_lines(picture, 80))
    assert (drawn, legend) == (rows, picture.board.label_legend)
