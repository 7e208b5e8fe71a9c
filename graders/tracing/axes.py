"""Works out from the syntax whether a search stores a cell as (row, column) or as (x, y)."""

from graders.syntax.code import Code
from graders.syntax.nodes import Index, Node
from graders.syntax.search import Order


def stores_column_first(code: Code) -> bool:
    """Return whether an entry's second coordinate is the one that selects a row.

    The entries alone may not tell: on a small island, both readings can fit about as well.
    """
    variable = code.scopes.variable
    cells = {
        (variable(cell.owner.index), variable(cell.index))
        for cell in code.all(Index)
        if isinstance(cell.owner, Index)
    }
    for entry in _entries(code):
        first, second, *_ = [*filter(None, map(variable, entry)), None, None]
        orders = (first, second) in cells, (second, first) in cells
        if second and orders[0] != orders[1]:
            return orders[1]
    return False


def _entries(code: Code) -> list[list[Node]]:
    """Return the places where an entry's numbers are written in order, the most reliable first."""
    entries = []
    for search in code.searches:
        is_unpacked = len({target.parent for target in search.popped}) == 1
        if is_unpacked or search.order is Order.RECURSION:
            entries.append(search.popped)
        entries += [push.parts for push in search.pushes + search.seeds]
    containers = ("list", "array", "set", "dict")
    return [[part for part in own if not code.types.is_a(part, *containers)] for own in entries]
