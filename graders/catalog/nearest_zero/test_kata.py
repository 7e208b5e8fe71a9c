"""What the tests check nearest_zero against."""

from tests.catalog.cross_check import CrossCheck
from tests.diagnosis.matrix.bugs import late_mark
from tests.diagnosis.matrix.plain import GRID, SEARCH, PlainSolution
from tests.second_opinion import grid_graph, random_grid


def solve(mat):
    zeros = [(r, c) for r, c in grid_graph(mat) if mat[r][c] == 0]
    columns = range(len(mat[0]))
    return [
        [min(abs(r - a) + abs(c - b) for a, b in zeros) for c in columns] for r in range(len(mat))
    ]


def draw(rng):
    return (random_grid(rng, [0, 1, 1, 1]),)


PLAIN = PlainSolution(
    "grid",
    GRID
    + """starts, is_goal = [(r, c) for r, c in cells if grid[r][c] == 0], lambda _: False
table, neighbors = [[0] * cols for _ in grid], beside
"""
    + SEARCH.replace(
        "    queue.append",
        "    table[other[0]][other[1]] = steps + 1\n            queue.append",
    ),
    slots={"FOUND": "table", "NO_PATH": "table"},
    bugs={
        "bad-bounds": [("0 <= c < cols", "0 <= c < rows")],
        "visited-on-dequeue": [
            *late_mark(),
            ("table[other[0]][other[1]] = steps + 1", "pass"),
            ("seen.add(state)", "seen.add(state)\ntable[state[0]][state[1]] = steps"),
        ],
    },
)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={"[[1]]": "At least one cell must be 0"},
    caps={"depth": 9_998, "queue": 9_000, "degree": 3},
    plain=PLAIN,
)
