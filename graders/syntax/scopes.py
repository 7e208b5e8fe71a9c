"""Resolves names: which variable each one means, and which function each call runs."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from graders.syntax.dialect import Dialect
from graders.syntax.nodes import (
    Assign,
    Binding,
    Block,
    Call,
    Class,
    Clause,
    ForEach,
    Function,
    Group,
    If,
    Jump,
    Keyed,
    Loop,
    Member,
    Name,
    Node,
    Other,
    Return,
    Unary,
)

Binder = Binding | ForEach | Clause


@dataclass(eq=False)
class Variable:
    """A variable and its uses. The cached properties are valid once `Scopes` has listed those."""

    name: str  # as the code must write it, so a field may be `self.seen`
    scope: Node
    writes: list[Node] = field(default_factory=list)  # the names that are assigned or declared
    reads: list[Node] = field(default_factory=list)

    @property
    def bare_name(self) -> str:
        """The name without `self.` or `this.`."""
        return self.name.rpartition(".")[2]

    @cached_property
    def binders(self) -> list[Binder]:
        """The assignments, parameters and loops that give it a value."""
        return [binder for name in self.writes if (binder := binder_of(name))]

    @cached_property
    def values(self) -> list[Node]:
        """The expressions that are assigned to it whole, with a plain `=`."""
        return [
            binder.value
            for binder in self.binders
            if isinstance(binder, Binding) and binder.value and binder.target in self.writes
            if getattr(binder.parent, "operator", "=") == "="
        ]

    @cached_property
    def is_parameter(self) -> bool:
        return any(isinstance(binder.parent, Function) for binder in self.binders[:1])


def binder_of(node: Node) -> Binder | None:
    """Return the assignment, parameter or loop of which the node is a target, or None."""
    parent = node.parent
    if isinstance(parent, (Binding, ForEach, Clause)):
        return parent if parent.target is node else None
    is_unpacked = isinstance(parent, (Group, Keyed)) or getattr(parent, "operator", "") == "spread"
    return binder_of(parent) if parent and is_unpacked else None


def targets_in(pattern: Node) -> list[Node]:
    """Return the single targets of a pattern such as `(r, c), steps`."""
    if isinstance(pattern, (Group, Unary)):
        return [target for part in pattern.children for target in targets_in(part)]
    return targets_in(pattern.value) if isinstance(pattern, Keyed) else [pattern]


class Scopes:
    def __init__(self, root: Block, dialect: Dialect) -> None:
        self._root, self._dialect = root, dialect
        self._declared: defaultdict[Node, dict[str, Variable]] = defaultdict(dict)
        self._variables: dict[Node, Variable] = {}
        self._variables_in: dict[Node, dict[Variable, None]] = {}
        self._functions = [function for function in root.find(Function) if function.name]
        uses = root.find(Name, Member)
        for node in uses:
            if isinstance(node, Name) and (scope := self._declaring_scope(node)):
                self._declare(scope, node.id, node.id)
        for node in sorted(uses, key=lambda node: binder_of(node) is None):  # writes first
            if variable := self._resolve(node):
                self._variables[node] = variable
                binder = binder_of(node)
                if binder:
                    variable.writes.append(node)
                if not binder or getattr(binder.parent, "operator", "=") != "=":
                    variable.reads.append(node)
        for variable in self:
            variable.reads.sort(key=lambda node: node.start)

    def __iter__(self) -> Iterator[Variable]:
        return iter(dict.fromkeys(self._variables.values()))

    def variable(self, node: Node | None) -> Variable | None:
        """Return the variable that a name or a `self.name` means, or None for any other node."""
        return self._variables.get(node) if node else None

    def variables_in(self, node: Node) -> list[Variable]:
        if node not in self._variables_in:
            self._variables_in[node] = dict.fromkeys(filter(None, map(self.variable, node.walk())))
        return list(self._variables_in[node])

    def visible(self, node: Node, offset: int | None = None) -> list[Variable]:
        """Return the variables that have a value at the node's statement, innermost first.

        `offset` picks another position in the node's block, such as the end of the statement.
        """
        if offset is None:
            offset = node.start if isinstance(node.statement, (Loop, If)) else node.statement.start
        found: dict[str, Variable] = {}
        for scope in node.ancestors():
            for variable in self._declared[scope].values():
                if variable.writes and self._has_a_value(variable, node, offset):
                    found.setdefault(variable.name, variable)
        return list(found.values())

    def fields(self, name: str) -> list[Variable | Node]:
        """Return the fields of this name, and the values that object literals give it."""
        return self._fields.get(name, [])

    def fields_of(self, class_name: str) -> list[Variable]:
        owners = (scope for scope in self._declared if isinstance(scope, Class))
        named = (owner for owner in owners if owner.name == class_name)
        return [variable for owner in named for variable in self._declared[owner].values()]

    def calls(self, function: Function) -> list[Call]:
        return self._calls[function]

    def callee(self, call: Node) -> Function | None:
        """Return the function in this file that a call runs, or None."""
        if not isinstance(call, Call) or (call.receiver and not self._is_self(call.receiver)):
            return None
        named = [function for function in self._functions if function.name == call.name]
        fitting = [found for found in named if len(found.parameters) == len(call.arguments)]
        return (fitting or named)[-1] if named else None

    def reach(self, node: Node) -> list[Node]:
        """Return the nodes in this one, with each helper's nodes after the first call to it."""
        entered: set[Node] = {node}

        def visit(current: Node) -> Iterator[Node]:
            yield current
            for child in current.children:
                if not (isinstance(child, Function) and child.name):
                    yield from visit(child)
            if (helper := self.callee(current)) and helper not in entered:
                entered.add(helper)
                yield from visit(helper)

        return list(visit(node))

    def control_of(self, node: Node) -> Iterator[Node]:
        """Yield what decides whether a statement runs, or what a call or a parameter gives."""
        if helper := self.callee(node):
            yield from (helper, *helper.find(Return))
        elif isinstance(node, Function):
            yield from self._calls[node]
        if isinstance(node.parent, Block) and node.function and node.parent.parent:
            yield node.parent.parent
            earlier = node.parent.statements[: node.parent.statements.index(node)]
            yield from (other for other in earlier if is_a_guard(other))

    @cached_property
    def _calls(self) -> defaultdict[Function | None, list[Call]]:
        calls = defaultdict(list)
        for call in self._root.find(Call):
            calls[self.callee(call)].append(call)
        return calls

    @cached_property
    def _fields(self) -> dict[str, list[Variable | Node]]:
        fields: defaultdict[str, list[Variable | Node]] = defaultdict(list)
        for scope, variables in self._declared.items():
            for name, variable in variables.items() if isinstance(scope, (Class, Other)) else ():
                fields[name].append(variable)
        for record in self._root.find(Group):
            for item in record.items if record.kind == "record" and not binder_of(record) else ():
                key = item.key if isinstance(item, Keyed) else getattr(item, "id", None)
                if isinstance(key, str):
                    fields[key].append(item)
        return fields

    def _has_a_value(self, variable: Variable, node: Node, offset: int) -> bool:
        first, binder = variable.writes[0], variable.binders[0]
        if isinstance(binder, Clause):
            return not binder.contains(node) or any(test.contains(node) for test in binder.tests)
        # Without static types, a closure may use a variable that is assigned after it.
        is_in_order = first.function is node.function or (
            self._dialect.is_typed and not isinstance(variable.scope, Class)
        )
        if variable.is_parameter or not (first.function and is_in_order):
            return True
        return (binder.items if isinstance(binder, ForEach) else binder).end <= offset

    def _declaring_scope(self, name: Name) -> Node | None:
        """Return the scope in which this name declares a variable, or None if it only uses one."""
        binder = binder_of(name)
        if binder is None or name.id == "_":
            return None
        if isinstance(binder, Clause) or isinstance(binder.parent, Function):
            return binder.parent
        if not self._dialect.has_braces:
            owner = name.enclosing(Function, Class) or self._root
            outer = (node for node in owner.find(Other) if node.kind in ("Global", "Nonlocal"))
            listed = (part for node in outer if node.function is owner for part in node.parts)
            return None if name.id in (getattr(part, "id", "") for part in listed) else owner
        if isinstance(binder, ForEach):
            return binder if binder.declared else None
        if not (isinstance(binder.parent, Assign) and binder.parent.declares):
            return None
        if binder.declared == "var" and not self._dialect.is_typed:  # JavaScript hoists it
            return name.function or self._root
        if isinstance(struct := binder.parent.parent, Other) and "field" in struct.kind:
            return struct  # Go's
        scope = name.enclosing(Block, Loop, If) or self._root
        return scope.parent if isinstance(scope.parent, Class) else scope

    def _declare(self, scope: Node, key: str, name: str) -> Variable:
        if isinstance(scope, Class) and self._dialect.fields_need_self and key == name:
            name = f"{'this' if self._dialect.has_braces else 'self'}.{key}"
        return self._declared[scope].setdefault(key, Variable(name, scope))

    def _resolve(self, node: Node) -> Variable | None:
        if isinstance(node, Member):
            if not (isinstance(node.owner, Name) and self._is_self(node.owner)):
                return None
            owner, name = node.enclosing(Class), f"{node.owner.id}.{node.name}"
            return self._declare(owner or self._root, node.name if owner else f".{node.name}", name)
        assert isinstance(node, Name)
        for scope in node.ancestors():
            is_hidden = (
                isinstance(scope, Class) and self._dialect.fields_need_self and node.function
            )
            variable = None if is_hidden else self._declared[scope].get(node.id)
            if variable and not self._is_declared_later(variable, node):
                return variable
        if binder_of(node) and node.id != "_":  # an implicit global
            return self._declare(self._root, node.id, node.id)
        return None

    def _is_declared_later(self, variable: Variable, use: Name) -> bool:
        """Return whether a use precedes an inner declaration, as in Go's `d := d + 1`."""
        if not (self._dialect.has_braces and isinstance(variable.scope, Block) and use.function):
            return False
        if variable.scope.function is not use.function or self._declaring_scope(use):
            return False
        binders = filter(None, map(binder_of, variable.writes))  # those that are listed so far
        first = next(filter(self._declares, binders), None)
        return first is None or use.start < first.end

    def _declares(self, binder: Binder) -> bool:
        return isinstance(binder.parent, Assign) and binder.parent.declares

    def _is_self(self, node: Node) -> bool:
        methods = (outer for outer in node.ancestors() if isinstance(outer, Function))
        return isinstance(node, Name) and (
            node.id in ("self", "this") or any(method.receiver == node.id for method in methods)
        )


def is_a_guard(node: Node) -> bool:
    """Return whether this is an `if` that ends in a jump or a return, and has no `else`."""
    last = node.body.statements[-1:] if isinstance(node, If) and not node.otherwise else []
    return any(isinstance(statement, (Jump, Return)) for statement in last)
