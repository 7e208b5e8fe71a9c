"""Finds a union-find structure: its `find` function, and the other uses of its parent table."""

from typing import NamedTuple

from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import Call, Compare, Function, Member, Node, Return, integer
from graders.syntax.operations import Operation

_NEGATIVE = ((-1, ["=="]), (-1, ["!="]), (0, ["<"]), (0, [">="]))  # a root may have -1 or -size


class UnionFind(NamedTuple):
    code: Code
    find: Function
    position: int  # of the parameter that is the node
    table: str  # by name, since it may also be used as a parameter, or as `sets.parent`

    @property
    def calls(self) -> list[Call]:
        """The calls to `find` from outside it."""
        named = (call for call in self.code.all(Call) if call.name == self.find.name)
        whole = (call for call in named if len(call.arguments) == len(self.find.parameters))
        return [call for call in whole if not self.find.contains(call)]

    def is_the_table(self, node: Node) -> bool:
        return _name_of(node) == self.table

    def uses(self, action: Action) -> list[Operation]:
        """Return the operations of this kind on the table, outside `find`."""
        return [
            use
            for use in self.code.all_operations(action)
            if self.is_the_table(use.container) and use.arguments
            if not self.find.contains(use.node)
        ]

    @property
    def unions(self) -> list[Operation]:
        """The stores that give a node another node as its parent."""
        return [
            store
            for store in self.uses(Action.STORE)
            if store.arguments[1:] and getattr(store.node.parent, "operator", "=") == "="
            if self.code.scopes.variables_in(store.arguments[1])
            if not self._is_about_itself(*store.arguments[:2])
        ]

    def _is_about_itself(self, key: Node, value: Node) -> bool:
        """Return whether `parent[key] = value` only makes a new set, or compresses a path."""
        is_a_find = isinstance(value, Call) and value in self.calls
        return self.code.are_same(key, value.children[-1] if is_a_find else value)

    def is_a_root(self, node: Node) -> bool:
        """Return whether an expression is a call to `find`, or a variable that holds one."""
        variable = self.code.scopes.variable(node)
        values = variable.values if variable else [node]
        return any(call in self.calls for value in values for call in value.find(Call))

    def root_of(self, node: Node | str, table: Node) -> str:
        """Return code for the root of a node, at this use of the table."""
        code, text = self.code, node if isinstance(node, str) else self.code.of(node)
        nearby = [call for call in self.calls if call.function is table.function]
        for call in nearby:
            holder = code.scopes.variable(getattr(call.parent, "target", None))
            is_at_hand = call.end < table.start and call.statement.parent in [*table.ancestors()]
            if holder and is_at_hand and code.of(call.arguments[self.position]) == text:
                return holder.name
        names = [code.of(parameter.target) for parameter in self.find.parameters]
        arguments = [*map(code.of, nearby[0].arguments)] if nearby else names
        arguments[self.position] = text
        owner = nearby[0].receiver if nearby else getattr(table, "owner", None)
        prefix = f"{code.of(owner)}." if owner else "self." if self.find.receiver == "self" else ""
        return f"{prefix}{self.find.name}({', '.join(arguments)})"


def union_find(code: Code) -> UnionFind | None:
    """Return the function that returns a node, and tests whether a parameter is its own parent."""
    for read in code.all_operations(Action.GET):
        function, test = read.node.function, read.node.parent
        if not (function and isinstance(test, Compare) and read.arguments):
            continue
        is_a_root_test = any(
            code.are_same(side, read.key) or (integer(side), test.operators) in _NEGATIVE
            for side in test.operands
        )
        ends = [end.value for end in function.find(Return) if end.value]
        if function in code.entries or function.parameters[2:] or not (is_a_root_test and ends):
            continue
        key = code.scopes.variable(read.key)
        first_value = key.values[0] if key and key.values else read.key  # as in `root = node`
        sources = [key, *code.scopes.variables_in(first_value)]
        for position, parameter in reversed([*enumerate(function.parameters)]):
            is_a_node = code.scopes.variable(parameter.target) in sources
            if is_a_node and not any(code.types.is_a(end, "bool") for end in ends):
                return UnionFind(code, function, position, _name_of(read.container))
    return None


def _name_of(node: Node) -> str:
    return node.name if isinstance(node, Member) else getattr(node, "id", "")
