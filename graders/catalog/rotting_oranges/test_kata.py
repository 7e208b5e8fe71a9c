"""What the tests check rotting_oranges against."""

from tests.catalog.cross_check import CrossCheck
from tests.diagnosis.matrix.bugs import POP, UNSEEN, hook, late_mark
from tests.diagnosis.matrix.plain import GRID, SEARCH, PlainSolution
from tests.second_opinion import grid_graph, min_steps, random_grid


def solve(grid):
    graph = grid_graph(grid).subgraph((r, c) for r, c in grid_graph(grid) if grid[r][c])
    fresh = [(r, c) for r, c in graph if grid[r][c] == 1]
    times = [min_steps(graph, cell, lambda other: grid[other[0]][other[1]] == 2) for cell in fresh]
    return -1 if -1 in times else max(times, default=0)


def draw(rng):
    return (random_grid(rng, [0, 1, 1, 1, 2]),)


PLAIN = PlainSolution(
    "grid",
    GRID
    + """\
starts, is_goal, steps = [(r, c) for r, c in cells if grid[r][c] == 2], lambda _: False, 0
oranges = sum(grid[r][c] > 0 for r, c in cells)
def neighbors(cell):
    return [(r, c) for r, c in beside(cell) if grid[r][c] == 1]
"""
    + SEARCH.replace("return NO_PATH", "if len(seen) < oranges:\n    return NO_PATH\nreturn FOUND"),
    bugs={
        "bad-bounds": [("0 <= c < cols", "0 < c < cols")],
        "no-visited": [(UNSEEN, "if True:"), ("seen.add(other)", "pass")],
        "visited-on-dequeue": [
            *late_mark(),
            (POP, "state, when = queue.popleft()"),
            ("seen.add(state)", "seen.add(state)\nsteps = when"),
        ],
        "input-changed": hook("grid.append([0] * len(grid[0]))"),
    },
)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={"[[0,3]]": "from 0 to 2, but is 3", "[[0,1],[1]]": "same length"},
    caps={"depth": 53, "degree": 3},
    plain=PLAIN,
)
