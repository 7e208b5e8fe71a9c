"""What the families for containers and references share."""

from collections.abc import Iterable, Iterator

from graders.repair.edit import Edit
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import Call, Node, root_of
from graders.syntax.operations import Operation
from graders.syntax.scopes import Variable
from graders.syntax.types import CONTAINERS

MUTABLE = CONTAINERS - {"tuple"} | {"record"}
SCRIPTS = ("javascript",)  # TypeScript has the same dialect
REORDERINGS = frozenset({"reverse", "Reverse", "sort"})


def uses_of(code: Code, variable: Variable | None, *actions: Action) -> list[Operation]:
    """Return the operations of these kinds on a variable, or on a container inside it."""
    found = (use for use in code.operations if use.action in actions)
    return [use for use in found if variable and use.variable is variable]


def changes_to(code: Code, variable: Variable | None) -> list[Node]:
    """Return the code that changes a variable's object in place."""
    changes = [use.node for use in uses_of(code, variable, *Action) if use.is_a_change]
    reorderings = (call for call in code.all(Call) if call.name in REORDERINGS)
    return changes + [call for call in reorderings if variable in code.scopes.variables_in(call)]


def holder_of(code: Code, node: Node) -> Variable | None:
    """Return the variable `grid`, for `grid` or `grid[r]`."""
    return code.scopes.variable(root_of(node))


def singly_and_together(edits: Iterable[Edit]) -> Iterator[Edit]:
    """Yield each edit, and then all of them as one, since a habit repeats its bug."""
    listed = list(edits)
    yield from listed
    if len(listed) > 1:
        splices = tuple(dict.fromkeys(splice for edit in listed for splice in edit.splices))
        lines = tuple(dict.fromkeys(line for edit in listed for line in edit.lines))
        cost = max(edit.cost for edit in listed) + 0.3
        yield listed[0]._replace(cost=cost, splices=splices, lines=lines)
