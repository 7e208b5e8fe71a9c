"""What the tests check level_order against."""

from tests.catalog.binary_trees import random_tree, values_by_depth
from tests.catalog.cross_check import CrossCheck

CROSS_CHECK = CrossCheck(
    solve=values_by_depth,
    draw=random_tree,
    illegal_inputs={"[1,null,1001]": "Each value must be from -1,000 to 1,000, but is 1,001"},
)
