"""What the tests check flood_fill against."""

import networkx as nx

from tests.catalog.cross_check import CrossCheck
from tests.second_opinion import random_grid, subgrid


def solve(image, sr, sc, color):
    region = nx.node_connected_component(subgrid(image, image[sr][sc]), (sr, sc))
    return [
        [color if (r, c) in region else old for c, old in enumerate(row)]
        for r, row in enumerate(image)
    ]


def draw(rng):
    image = random_grid(rng, [0, 1, 700])
    return image, rng.randrange(len(image)), rng.randrange(len(image[0])), rng.randrange(3)


CROSS_CHECK = CrossCheck(
    solve=solve,
    draw=draw,
    illegal_inputs={
        "[[0,0]], 1, 0, 2": "sr must be 0, but is 1",
        "[[0,0]], 0, 2, 2": "sc must be from 0 to 1, but is 2",
        "[[0,0]], 0, 0, 65536": "color must be from 0 to 65,535",
    },
)
