"""The ingredients from which a missing check is built: the start, the goal, the grid, and so on."""

from functools import cached_property

from graders.catalog.base.answers import TimeToReachAll
from graders.catalog.base.kata import Kata
from graders.catalog.base.signature import NOTHING, Type
from graders.repair.edit import Splice
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import Assign, Block, If, Jump, Literal, Logical, Node, Return, indices_of
from graders.syntax.scopes import Variable
from graders.syntax.search import Search
from graders.syntax.types import item_of
from graders.syntax.writing import Expression, Snippet

WHOLE_TEST = ";"  # the operator of Go's `_, ok := m[k]; ok`, which cannot be part of a condition


class Problem:
    """What the kata says about the problem, in the names that this solution uses."""

    def __init__(self, code: Code, kata: Kata) -> None:
        self._code, self._kata, self._write = code, kata, code.write
        entries = code.entries.items()
        answering = (entry for entry, own in entries if own.returns != NOTHING or own.changes)
        self.function = next(answering, None)
        self.statements: list[Node] = []
        self.parameters: dict[Variable, Type] = {}
        if self.function and isinstance(self.function.body, Block):
            self.statements = self.function.body.statements
            given = (code.scopes.variable(own.target) for own in self.function.parameters)
            kinds = code.entries[self.function].parameters.values()
            self.parameters = {own: kind for own, kind in zip(given, kinds) if own}
        self.grid = next(iter(self.parameters), None) if kata.inputs.is_indexed else None
        self.dimensions = 0  # 2 for a grid, and 1 for an array
        if self.grid:
            self.dimensions = 1 if item_of(self.parameters[self.grid]).name == "int" else 2
        # The parameters that name the start or the goal. The goal is last.
        states = (
            own for own, kind in self.parameters.items() if kind.name in ("str", "int", "state")
        )
        self.ends = [] if self.grid else list(states)
        self.no_path = self.answer(kata.answer.no_path)

    @cached_property
    def starts_in_a_corner(self) -> bool:
        """Whether the search goes from the first cell of the grid or array to the last one."""
        graph = self._kata.graph(self._kata.first_example) if self.grid else None
        return bool(graph and graph.is_goal and graph.place(graph.starts[0]) in (0, (0, 0)))

    @cached_property
    def reaches_every_cell(self) -> bool:
        """Whether the answer is the time to reach every cell, as in Rotting Oranges."""
        return isinstance(self._kata.answer, TimeToReachAll)

    @cached_property
    def walls(self) -> set[object]:
        """The values of the blocked cells in the examples."""
        examples = self._kata.statement.examples if self.dimensions == 2 else ()
        layouts = ((args[0], self._kata.inputs.layout(args)) for args, _ in examples)
        return {grid[r][c] for grid, layout in layouts if layout for r, c in layout.walls}

    def cell_value(self, value: object) -> str:
        return self._write.letter(value) if isinstance(value, str) else str(value)

    def answer(self, value: object) -> Snippet:
        """Return an answer as code. It may be a list of snippets, or of such lists."""
        if not isinstance(value, list):
            return value if isinstance(value, Snippet) else Snippet(self._write.constant(value))
        prefix = self.function.returns if self.function and self._code.dialect.id == "go" else ""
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
        code = self._code
        sizes = {own.node: own for own in code.all_operations(Action.SIZE)}
        named = {
            len(indices_of(size.container)): variable
            for variable in self.live(place)
            for size in map(sizes.get, variable.values)
            if size and size.variable is table and len(variable.writes) == 1
        }
        grids = [example.args[0] for example in self._kata.statement.examples]
        is_square = self.dimensions == 2 and all(len(grid) == len(grid[0]) for grid in grids)
        if known := named.get(axis, named.get(0) if is_square else None):
            return self._write.snippet(known)
        kind = item_of(code.types.of(table)) if axis else code.types.of(table)
        container = self.cell(table, "0") if axis else table
        return self._write.idiom("length", container, kind=kind.name) or Snippet("0")

    def sizes(self, place: Node) -> list[Snippet]:
        return [self.size(self.grid, axis, place) for axis in range(self.dimensions) if self.grid]

    def last_cell(self, place: Node) -> list[Snippet]:
        return [self._write.binary(size, "-", "1") for size in self.sizes(place)]

    def live(self, place: Node, offset: int | None = None) -> list[Variable]:
        """Return the visible variables, without those that are left over from an earlier loop."""
        return [
            variable
            for variable in self._code.scopes.visible(place, offset)
            if any(not name.loops or name.loops[0].contains(place) for name in variable.writes)
        ]

    def changed_by(self, search: Search) -> list[Variable]:
        """Return the variables from before a search that it changes, apart from its queues."""
        body = set(search.body)
        changes = (own for own in self._code.operations if own.is_a_change and own.node in body)
        filled = {change.variable for change in changes}
        return [
            variable
            for variable in self.live(search.loop)
            if variable not in search.queues and variable.writes[0] not in body
            if variable in filled or not body.isdisjoint(variable.writes)
        ]

    def remaining_counts(self) -> list[Variable]:
        """Return the counts and sets that may hold the cells that are not reached yet."""
        code = self._code
        if not (self.reaches_every_cell and code.searches):
            return []
        search = code.searches[0]
        counts = {own.variable for own in code.all_operations(Action.REMOVE)}
        for step in code.all(Assign):
            is_counted_first = step.operator in ("++", "+=") and step not in search.body
            if is_counted_first or step.operator in ("--", "-="):
                counts.add(code.scopes.variable(step.target))
        return [own for own in self.live(search.loop) if own in counts and own not in search.queues]

    def goal_tests(self, search: Search) -> list[If]:
        """Return the `if`s in a search that return a result."""
        return [
            choice
            for choice in search.loop.find(If)
            if any(isinstance(node, Return) for node in choice.body.statements)
            if not self.is_a_skip(choice.test)
        ]

    def goals(self) -> list[Node | Variable]:
        """Return what may be the goal: a parameter, or what the search compares states with."""
        code = self._code
        compared = (
            side
            for search in code.searches[:1]
            for choice in self.goal_tests(search)
            for side in (() if isinstance(choice.test, Logical) else choice.test.children)
            if not any(own.writes[0].loops for own in code.scopes.variables_in(side) if own.writes)
        )
        return [*self.ends[-1:]] or list(compared)

    def has_any(self, variable: Variable) -> Snippet:
        """Return a test that a count is above 0, a container has items, or a flag is set."""
        if self._code.types.is_a(variable, "int"):
            return self._write.binary(variable, ">", "0")
        if self._code.types.is_a(variable, "bool"):
            return self._write.snippet(variable)
        return self._write.negated(self._write.idiom("is empty", variable) or variable)

    def membership(self, container: Variable, item: Expression, *, holds: bool) -> Snippet:
        """Return a test that the item is in the container, or that it is not."""
        kind = self._code.types.of(container)
        if self._code.dialect.id == "go" and kind.name == "dict" and item_of(kind).name != "bool":
            lookup = f"_, ok := {self.cell(container, item)}; {'ok' if holds else '!ok'}"
            return Snippet(lookup, WHOLE_TEST)
        test = self._write.idiom("contains", container, item)
        assert test
        return test if holds else self._write.negated(test)

    def is_a_skip(self, test: Node) -> bool:
        """Return whether a condition selects what to reject, as in `if x in seen: continue`."""
        owner = test.parent
        match owner.body.statements if isinstance(owner, If) and owner.test is test else []:
            case [*_, Jump() | Return(None) | Return(Literal(False))]:
                return True
            case [*_, Return(Node() as value)]:
                return self._code.of(value) == self.no_path.text
        return False

    def extended(self, test: Node, *required: Expression, is_first: bool = False) -> Splice:
        """Make a condition accept only what also passes these tests."""
        write, is_a_skip = self._write, self.is_a_skip(test)
        added = [write.negated(part) if is_a_skip else part for part in required]
        parts = [*added, test] if is_first else [test, *added]
        new = write.joined("or" if is_a_skip else "and", parts)
        return Splice(test.start, test.end, write.in_place_of(test, new))
