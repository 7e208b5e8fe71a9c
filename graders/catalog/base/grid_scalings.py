"""The growth families that the katas on a grid share."""

from collections.abc import Callable

from graders.catalog.base.cases import Scaling
from graders.inputs.base import Args
from graders.inputs.mazes import Walls, carved, filled, serpentine


def grid_scalings(from_corner_to_corner: Callable[[Walls], Args]) -> list[Scaling]:
    def corridor(size: int) -> Args:
        side = _SIDES[size]
        return from_corner_to_corner(carved(side, side, set(serpentine(side, side))))

    def floor(side: int) -> Args:
        return from_corner_to_corner(filled(side, side))

    return [
        Scaling("cells, with a corridor through them", list(_SIDES), corridor),
        Scaling("cells along the side of an open floor", range(2, 15), floor, may_explode=True),
    ]


# At these, the corridor ends in the far corner.
_SIDES = {side * side: side for side in (9, 13, 17, 21, 29, 41)}
