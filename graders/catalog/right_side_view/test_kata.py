"""What the tests check right_side_view against."""

from tests.catalog.binary_trees import random_tree, values_by_depth
from tests.catalog.cross_check import CrossCheck

CROSS_CHECK = CrossCheck(
    solve=lambda tree: [values[-1] for values in values_by_depth(tree)],
    draw=random_tree,
    illegal_inputs={str([0] * 101): "The number of nodes must be from 0 to 100, but is 101"},
)
