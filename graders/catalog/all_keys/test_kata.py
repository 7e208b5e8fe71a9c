"""What the tests check all_keys against."""

from functools import cache
from itertools import pairwise, permutations

import networkx as nx

from tests.catalog.cross_check import CrossCheck
from tests.diagnosis.matrix.plain import GRID, SEARCH, PlainSolution
from tests.second_opinion import grid_graph, min_steps, random_grid


def solve(grid):
    """Try every order of the keys."""
    symbols = {(r, c): grid[r][c] for r, c in grid_graph(grid)}
    where = {symbol: cell for cell, symbol in symbols.items()}

    @cache
    def leg(a, b, held):
        blocked = [
            cell
            for cell, symbol in symbols.items()
            if symbol in "#ABCDEF" and symbol.lower() not in held
        ]
        return min_steps(
            nx.restricted_view(grid_graph(grid), blocked, []), where[a], where[b].__eq__
        )

    totals = []
    for order in permutations(filter(str.islower, where)):
        legs = [
            leg(a, b, frozenset(order[:at])) for at, (a, b) in enumerate(pairwise(("@", *order)))
        ]
        if -1 not in legs:
            totals.append(sum(legs))
    return min(totals, default=-1)


def draw(rng):
    grid, count = random_grid(rng, "..#", 6), rng.randint(1, 4)
    cells = rng.sample([*grid_graph(grid)], len(grid_graph(grid)))
    for (r, c), symbol in zip(cells, "@aAbBcCdD"[: 1 + 2 * count]):
        grid[r][c] = symbol
    return (["".join(row) for row in grid],)


PLAIN = PlainSolution(
    "grid",
    GRID
    + """bits = {key: 1 << at for at, key in enumerate("abcdef")}
wanted = sum(bits.get(grid[r][c], 0) for r, c in cells)
starts = [(r, c, 0) for r, c in cells if grid[r][c] == "@"]
is_goal = lambda state: state[2] == wanted
def neighbors(state):
    for r, c in beside(state):
        thing = grid[r][c]
        if thing != "#" and (not thing.isupper() or state[2] & bits[thing.lower()]):
            yield r, c, state[2] | bits.get(thing, 0)
"""
    + SEARCH,
)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={'["@bB"]': "first letters of the alphabet", '["@a"]': "one lock"},
    caps={"depth": 2_000, "degree": 3},
    plain=PLAIN,
)
