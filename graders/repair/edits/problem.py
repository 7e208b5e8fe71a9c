"""The ingredients from which a missing check is built: the start, the goal, the grid, and so on."""

from collections.abc import Iterator
from functools import cached_property

from graders.catalog.base.signature import NOTHING
from graders.repair.edit import Splice
from graders.repair.editor import Editor
from graders.syntax.dialect import Action
from graders.syntax.nodes import Block, Compare, If, Jump, Literal, Node, Return, indices_of
from graders.syntax.scopes import Variable
from graders.syntax.types import item_of
from graders.syntax.writing import Expression, Snippet

_STATES = ("str", "int", "state")  # the types of a parameter that can be the start or the goal


class Problem:
    """What the kata says about the problem, in the names that this solution uses."""

    def __init__(self, editor: Editor) -> None:
        code, kata = editor.code, editor.kata
        self._code, self._kata, self._write = code, kata, editor.write
        answering = (entry for entry, own in code.entries.items() if own.returns != NOTHING)
        self.function = function = next(answering, None)
        body = function and function.body
        self.statements = body.statements if isinstance(body, Block) else []
        given = (
            zip(function.parameters, code.entries[function].parameters.values()) if function else ()
        )
        self.parameters = {
            variable: kind
            for parameter, kind in given
            if (variable := code.scopes.variable(parameter.target))
        }
        self.grid = next(iter(self.parameters), None) if kata.inputs.is_indexed else None
        # The parameters that name the start or the goal. The goal is last.
        states = [given for given, kind in self.parameters.items() if kind.name in _STATES]
        self.ends = [] if self.grid else states
        self.no_path = self.answer(kata.answer.no_path)

    @property
    def dimensions(self) -> int:
        """2 for a grid, 1 for an array, and 0 for any other input."""
        if not self.grid:
            return 0
        return 2 if item_of(self.parameters[self.grid]).name in ("list", "str") else 1

    @cached_property
    def walls(self) -> list[str]:
        """The values of blocked cells, as code."""
        values = set()
        for args, _ in self._kata.statement.examples if self.dimensions == 2 else ():
            layout = self._kata.inputs.layout(args)
            values |= {args[0][row][column] for row, column in (layout.walls if layout else ())}
        return [
            self._write.letter(value) if isinstance(value, str) else str(value) for value in values
        ]

    def answer(self, value: object) -> Snippet:
        """Return an answer as code. It may be a list of snippets, or of such lists."""
        if isinstance(value, Snippet):
            return value
        if not isinstance(value, list):
            return Snippet(self._write.constant(value))
        names_its_type = self.function and self._code.dialect.id == "go"
        prefix = self.function.returns if self.function and names_its_type else ""
        items = (self.answer(item).text.removeprefix(prefix) for item in value)
        return Snippet(f"{prefix}{self._write.idiom('list', ', '.join(items))}")

    def cell(self, table: Variable, *indices: Expression) -> Snippet:
        """Return `table[r][c]`."""
        found, kind = self._write.snippet(table), self._code.types.of(table)
        for index in indices:
            found = self._write.idiom("get", found, index, kind=kind.name) or found
            kind = item_of(kind)
        return found

    def size(self, table: Variable, axis: int, place: Node) -> Snippet:
        """Return the number of rows (axis 0) or columns: a variable that holds it, if one does."""
        code, named = self._code, {}
        sizes = {op.node: op for op in code.operations if op.action is Action.SIZE}
        measured = (table, self.grid)
        for variable in self.live(place):
            size = sizes.get(variable.values[0]) if variable.values else None
            if size and len(variable.writes) == 1 and size.variable in measured:
                named[len(indices_of(size.container))] = variable
        grids = [example.args[0] for example in self._kata.statement.examples]
        is_square = self.dimensions == 2 and all(len(grid) == len(grid[0]) for grid in grids)
        if known := named.get(axis, named.get(0) if is_square else None):
            return self._write.snippet(known)
        kind = item_of(code.types.of(table)) if axis else code.types.of(table)
        container = self.cell(table, *["0"] * axis)
        return self._write.idiom("length", container, kind=kind.name) or Snippet("0")

    def last_cell(self, place: Node) -> list[Snippet]:
        """Return the indices of the last cell of the grid or array."""
        sizes = (self.size(self.grid, axis, place) for axis in range(self.dimensions) if self.grid)
        return [self._write.binary(size, "-", "1") for size in sizes]

    def live(self, place: Node, offset: int | None = None) -> list[Variable]:
        """Return the visible variables, without those that are left over from an earlier loop."""
        return [
            variable
            for variable in self._code.scopes.visible(place, offset)
            if any(not name.loops or name.loops[0].contains(place) for name in variable.writes)
        ]

    def has_any(self, variable: Variable) -> Snippet:
        """Return a test that a count is above 0, a container has items, or a flag is set."""
        if self._code.types.is_a(variable, "int"):
            return self._write.binary(variable, ">", "0")
        if self._code.types.is_a(variable, "bool"):
            return self._write.snippet(variable)
        return self._write.negated(self._write.idiom("is empty", variable) or variable)

    def membership(self, container: Variable, item: Expression, *, holds: bool) -> Snippet | None:
        """Return a test that the item is in the container, or is not. It must be a whole test."""
        kind = self._code.types.of(container)
        if self._code.dialect.id == "go" and kind.name == "dict" and item_of(kind).name != "bool":
            lookup = f"_, ok := {self.cell(container, item)}; {'ok' if holds else '!ok'}"
            return Snippet(lookup, ";")
        test = self._write.idiom("contains", container, item)
        return test if holds or not test else self._write.negated(test)

    def is_a_skip(self, test: Node) -> bool:
        """Return whether a condition selects what to reject, as in `if x in seen: continue`."""
        owner = test.parent
        if not (isinstance(owner, If) and owner.test is test and owner.body.statements):
            return False
        match owner.body.statements[-1]:
            case Jump() | Return(None):
                return True
            case Return(Node() as value):
                is_false = isinstance(value, Literal) and value.value is False
                return is_false or self._code.of(value) == self.no_path.text
        return False

    def extended(self, test: Node, *required: Expression, is_first: bool = False) -> Splice:
        """Make a condition accept only what also passes these tests."""
        write, is_a_skip = self._write, self.is_a_skip(test)
        added = [write.negated(part) if is_a_skip else part for part in required]
        parts = [*added, test] if is_first else [test, *added]
        new = write.joined("or" if is_a_skip else "and", parts)
        return Splice(test.start, test.end, write.in_place_of(test, new))


def comparisons_in(node: Compare) -> Iterator[tuple[Node, str, Node]]:
    """Yield the single comparisons of a chain such as `0 <= r < rows`."""
    return zip(node.operands, node.operators, node.operands[1:])


def condition_around(node: Node) -> Node | None:
    """Return the whole condition of the `if` that a node is part of, or None."""
    owner = node.statement
    return owner.test if isinstance(owner, If) and owner.test.contains(node) else None
