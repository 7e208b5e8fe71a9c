"""A parsed solution: its text, its syntax tree, and the analyses that are built on them."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Set
from functools import cached_property
from itertools import accumulate

from graders.catalog.base.signature import Signature
from graders.syntax.dialect import Action, Dialect
from graders.syntax.nodes import Block, Call, Function, N, Node, root_of
from graders.syntax.operations import Operation, operation_at
from graders.syntax.scopes import Scopes, Variable
from graders.syntax.search import Order, Search
from graders.syntax.search_finder import find_searches
from graders.syntax.types import Types
from graders.syntax.writing import Writer

ObservedTypes = Mapping[str, Set[str]]  # see `Coverage.runtime_types`
REORDERINGS = frozenset({"reverse", "Reverse", "sort"})  # these calls work in place


class Code:
    def __init__(
        self,
        text: str,
        root: Block,
        dialect: Dialect,
        signatures: Mapping[str, Signature],
        observed_types: ObservedTypes | None = None,
    ) -> None:
        """`signatures` holds the functions that are graded, by their names in this file."""
        self.text, self.root, self.dialect = text, root, dialect
        self._line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self._by_kind: defaultdict[type, list[Node]] = defaultdict(list)
        self.nodes = list(root.walk())
        for node in self.nodes:
            self._by_kind[type(node)].append(node)
        named = {function.name: function for function in self.all(Function)}
        self.entries = {named[name]: signatures[name] for name in signatures if name in named}
        self.scopes = Scopes(root, dialect)
        self.types = Types(text, self.scopes, dialect, self.entries, observed_types or {})
        self.write = Writer(text, dialect, self.types)

    def all(self, *kinds: type[N]) -> list[N]:
        """Return the nodes of these kinds, in source order."""
        lists = (nodes for kind, nodes in self._by_kind.items() if issubclass(kind, kinds))
        found = (node for nodes in lists for node in nodes if isinstance(node, kinds))
        return sorted(found, key=lambda node: node.start)

    def at_line(self, line: int, kind: type[N]) -> list[N]:
        """Return the nodes of a kind that span the line, outermost first."""
        return [node for node in self.all(kind) if line in self.lines_of(node)]

    def of(self, node: Node) -> str:
        """Return the node's source text."""
        return self.text[node.start : node.end]

    def are_same(self, first: Node, second: Node) -> bool:
        """Return whether two nodes have the same text, apart from spaces."""
        return "".join(self.of(first).split()) == "".join(self.of(second).split())

    def line_at(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def line_of(self, node: Node) -> int:
        return self.line_at(node.start)

    def lines_of(self, node: Node) -> range:
        return range(self.line_at(node.start), self.line_at(max(node.end - 1, node.start)) + 1)

    def line_span(self, line: int) -> tuple[int, int]:
        """Return the offsets of a line's first character and of its line break."""
        return self._line_starts[line - 1], self._line_starts[line] - 1

    @cached_property
    def statements(self) -> list[Node]:
        """The statements inside functions, in source order."""
        return [node for node in self.nodes if node.is_statement and node.function]

    @cached_property
    def operations(self) -> list[Operation]:
        """Every operation on a container, in source order."""
        found = (operation_at(node, self.dialect, self.scopes, self.types) for node in self.nodes)
        return [operation for operation in found if operation]

    def all_operations(self, *actions: Action) -> list[Operation]:
        return [operation for operation in self.operations if operation.action in actions]

    def operation_of(self, node: Node) -> Operation | None:
        return self._operations_by_node.get(node)

    @cached_property
    def _operations_by_node(self) -> dict[Node, Operation]:
        return {operation.node: operation for operation in self.operations}

    def operations_in(self, node: Node, *actions: Action) -> list[Operation]:
        return [found for found in self.all_operations(*actions) if node.contains(found.node)]

    def uses_of(self, variable: Variable | None, *actions: Action) -> list[Operation]:
        """Return the operations of these kinds on a variable, or on a container inside it."""
        found = self.all_operations(*actions) if variable else []
        return [use for use in found if use.variable is variable]

    def changes_to(self, variable: Variable | None) -> list[Node]:
        """Return the code that changes a variable's object in place."""
        changes = [use.node for use in self.uses_of(variable, *Action) if use.is_a_change]
        calls = (call for call in self.all(Call) if call.name in REORDERINGS)
        return changes + [call for call in calls if variable in self.scopes.variables_in(call)]

    def holder_of(self, node: Node) -> Variable | None:
        """Return the variable `grid`, for `grid` or `grid[r]`."""
        return self.scopes.variable(root_of(node))

    @cached_property
    def searches(self) -> list[Search]:
        """The loops and recursive functions that search a graph, the likeliest first."""
        return find_searches(self.root, self.scopes, self.types, self.operations)

    @cached_property
    def queue_searches(self) -> list[Search]:
        """The searches that push onto a queue, a stack or a heap."""
        return [own for own in self.searches if own.pushes and own.order is not Order.RECURSION]

    @cached_property
    def search_nodes(self) -> frozenset[Node]:
        """Every node that a search can run."""
        return frozenset(node for search in self.searches for node in search.body)

    @cached_property
    def queues(self) -> frozenset[Variable]:
        return frozenset(queue for search in self.searches for queue in search.queues)

    def calls_to(self, function: Function) -> list[Call]:
        return self.scopes.calls(function)

    def recursive_calls(self, function: Function) -> list[Call]:
        return [call for call in self.calls_to(function) if function.contains(call)]

    def backward_slice(self, lines: Collection[int]) -> dict[int, int]:
        """Return the lines that affect these ones, each with its distance in dependencies.

        A line depends on those that change its variables, on the conditions and loops around it,
        and on the returns of the helpers that it calls. The order of execution is ignored.
        """
        distances, level, depth = dict.fromkeys(lines, 0), set(lines), 0
        while level:
            depth += 1
            level = {other for line in level for other in self._dependencies[line]} - set(distances)
            distances |= dict.fromkeys(level, depth)
        return distances

    @cached_property
    def _dependencies(self) -> defaultdict[int, set[int]]:
        changes = defaultdict(list)
        for operation in self.operations:
            if operation.is_a_change:
                changes[operation.variable].append(operation.node)

        def sources(node: Node) -> Iterator[Node]:
            if variable := self.scopes.variable(node):
                yield from variable.writes + changes[variable]
            yield from self.scopes.control_of(node)

        lines: defaultdict[int, set[int]] = defaultdict(set)
        for node in self.nodes:
            lines[self.line_of(node)].update(map(self.line_of, sources(node)))
        return lines
