"""The entries of a search's queue: their fields, and how code about one reads for another.

After `r, c, d = queue.popleft()`, the statement `dist[r][c] = d` reads `dist[nr][nc] = d + 1` for
the entry `(nr, nc, d + 1)`, and `dist[0][0] = 1` for the entry `(0, 0, 1)`.
"""

import re
from collections.abc import Mapping

from graders.syntax.code import Code
from graders.syntax.dialect import Action, End
from graders.syntax.nodes import (
    Binary,
    Binding,
    Call,
    Group,
    Index,
    Keyed,
    Literal,
    Member,
    Node,
    Unary,
    integer,
    root_of,
)
from graders.syntax.operations import Operation, end_at
from graders.syntax.queues import callback_of
from graders.syntax.scopes import binder_of
from graders.syntax.search import Mark, Push, Search, parts_of
from graders.syntax.writing import ATOM, Expression, Snippet, Writer

_POSITIONS = {"first": 0, "getKey": 0, "second": 1, "getValue": 1, "back": -1, "getLast": -1}
_DEFINITION = re.compile(r"\b(?:class|struct|record|type|namedtuple)\b")


def entry_of(code: Code, push: Push) -> Node:
    """Return what a push adds. For `queue.emplace(r, c)`, that is the call itself."""
    if push.is_bulk:
        return push.parts[0]
    match code.operation_of(push.node):
        case Operation(Action.STORE, _, container, _, arguments):
            return arguments[0 if code.types.is_a(container, "dict") else -1]
        case Operation(Action.ADD, _, _, _, arguments):  # one call may add several entries
            whole = (entry for entry in arguments if all(map(entry.contains, push.parts)))
            return next(whole, push.node)
    return push.node.children[0] if isinstance(push.node, Keyed) else push.node


def fields_of(entry: Node) -> list[Node]:
    """Return the top-level values of a tuple, an array or an object, or else []."""
    match entry:
        case Unary("address", inner):
            return fields_of(inner)
        case Call(name) if not (name.startswith("emplace") or parts_of(entry)[1:]):
            return []
        case Group(_, items) | Call(_, items):
            return [item.value if isinstance(item, Keyed) else item for item in items]
    return []


def state_of(code: Code, search: Search, entry: Node) -> list[Node]:
    """Return the fields of an entry that identify its state: no distance, parent or path."""
    is_unpacked = len(set(map(binder_of, search.popped))) == 1 < len(search.popped)

    def is_history(position: int, field: Node) -> bool:
        if is_unpacked and _position_in(code, search, field) not in (None, position):
            return len(search.popped) == width  # the dequeued state, passed on as the parent
        value = definition_of(code, search, field) or field
        is_a_sum = isinstance(value, Binary) and value.operator == "+"
        return is_a_sum and (integer(value.children[1]) == 1 or code.types.is_a(value, "list"))

    pushed = [fields_of(entry_of(code, push)) for push in search.pushes]
    width, own = min(map(len, pushed)), fields_of(entry)
    kept = [at for at in range(width) if not all(is_history(at, row[at]) for row in pushed)]
    return [own[at] for at in kept] if kept and len(own) == width else [entry]


def _position_in(code: Code, search: Search, use: Node) -> int | None:
    """Return which of the variables that receive the dequeued entry this is, if it is one."""
    receivers, variable = list(map(code.scopes.variable, search.popped)), code.scopes.variable(use)
    return receivers.index(variable) if variable and variable in receivers else None


def definition_of(code: Code, search: Search, use: Node) -> Node | None:
    """Return the expression that a variable of the search loop stands for, as `key` may."""
    target, variable = _target_of(code, search, use), code.scopes.variable(use)
    if not (target and isinstance(target.parent, Binding)):
        return None
    is_changed = any(found.variable is variable and found.is_a_change for found in code.operations)
    return None if is_changed else target.parent.value


def _target_of(code: Code, search: Search, use: Node) -> Node | None:
    """Return the target through which the search loop first gives this variable a value."""
    variable = code.scopes.variable(use)
    for target in variable.writes if variable else ():
        binder = binder_of(target)
        is_earlier = isinstance(binder, Binding) and binder.value and binder.end <= use.start
        if _receives_the_entry(search, binder) or (is_earlier and target in search.body):
            return target if getattr(target.statement, "operator", "=") == "=" else None
    return None


def _receives_the_entry(search: Search, binder: Node | None) -> bool:
    """Return whether this is the pop, or the parameter in `level.forEach(word => ...)`."""
    callback = callback_of(search.pop)
    return binder is search.pop or bool(callback and binder in callback.parameters[:1])


class Substitution(Writer):
    """A writer that replaces some expressions wherever they occur, even behind a variable."""

    def __init__(self, code: Code, search: Search, new: Mapping[Node, Expression]) -> None:
        super().__init__(code.text, code.dialect, code.types)
        self._code, self._search, self._new = code, search, new

    def snippet(self, expression: Expression) -> Snippet:
        restated = self._restated(expression) if isinstance(expression, Node) else None
        return restated or super().snippet(expression)

    def affects(self, node: Node) -> bool:
        return self._restated(node) is not None

    def _replacement(self, node: Node) -> Expression | None:
        return next((new for old, new in self._new.items() if self._code.are_same(old, node)), None)

    def _restated(self, node: Node) -> Snippet | None:
        plain = self._code.write
        if new := self._replacement(node):
            return _with_its_type(new, plain.snippet(new))
        if definition := definition_of(self._code, self._search, node):
            return self._restated(definition)
        text, operator = plain.snippet(node)
        changes = [(child, part) for child in node.children if (part := self._restated(child))]
        for child, part in reversed(changes):
            start, end = child.start - node.start, child.end - node.start
            text = text[:start] + plain.in_place_of(child, part) + text[end:]
        return _folded(Snippet(text, operator)) if changes else None


def _with_its_type(value: Expression, written: Snippet) -> Snippet:
    """Restore the type that Go lets an item leave out, as in `[]point{{0, 0}}`."""
    outer = getattr(value.parent, "creates", "") if isinstance(value, Group) else ""
    is_left_out = outer.startswith("[]") and written.text.startswith("{")
    return Snippet(outer[2:] + written.text) if is_left_out else written


def _folded(key: Snippet) -> Snippet:
    """Write a string key that has only constants left, such as `0 + "," + 0`, as one literal."""
    if found := re.fullmatch(r"""(\d+) \+ (["'])(\W)\2 \+ (\d+)""", key.text):
        return Snippet(f'"{found[1]}{found[3]}{found[4]}"')
    return key._replace(text=re.sub(r"\$\{(\d+)\}", r"\1", key.text))


class Entry(Substitution):
    """A writer that replaces the dequeued entry, and its fields, by those of another entry.

    `names` holds new variables that stand for that entry or for some of its fields.
    """

    def __init__(
        self, code: Code, search: Search, entry: Node, names: Mapping[Node, str] | None = None
    ) -> None:
        super().__init__(code, search, {})
        self.node, self._names = entry, names or {}

    @property
    def state(self) -> list[Snippet]:
        is_named = self.node in self._names
        fields = [self.node] if is_named else state_of(self._code, self._search, self.node)
        return [self._code.write.snippet(self._named(field)) for field in fields]

    def replacing(self, new: Mapping[Node, Expression]) -> "Entry":
        """Return a writer that also replaces these expressions."""
        entry = Entry(self._code, self._search, self.node, self._names)
        entry._new = {**self._new, **new}
        return entry

    def _named(self, part: Expression) -> Expression:
        return self._names.get(part, part) if isinstance(part, Node) else part

    def _replacement(self, node: Node) -> Expression | None:
        part = self._part(node)
        return super()._replacement(node) or (part and self._named(part))

    def _part(self, node: Node) -> Expression | None:
        """Return the part of the other entry that corresponds to this node, if there is one."""
        code, search = self._code, self._search
        owner = node.owner if isinstance(node, Index) else getattr(node, "receiver", None)
        if node is search.pop or code.scopes.variable(owner) in search.queues:
            return self.node
        if target := _target_of(code, search, node):
            return self._received_by(target) or self._passed_on(node, target)
        match node:
            case Call("move", [inner]):
                return self._part(inner)
            case Index(owner, Literal(str(label))):
                return self._field(self._part(owner), label)
            case Index(owner, index) | Call("get" | "at", [index], Node() as owner):
                position = -1 if end_at(index) is End.BACK else integer(index)
                return self._field(self._part(owner), position)
            case Call("get", [owner], creates=written) if found := re.search(r"<(\d)>", written):
                return self._field(self._part(owner), int(found[1]))
            case Member(owner, name) | Call(name, [], Node() as owner):
                return self._field(self._part(owner), name)
        return None

    def _received_by(self, target: Node) -> Expression | None:
        parent, pop = target.parent, self._search.pop
        is_paired_with_an_index = getattr(pop, "gives_keys", False) and parent in pop.children
        if _receives_the_entry(self._search, parent) or is_paired_with_an_index:
            return self.node
        if isinstance(parent, Binding):
            return self._part(parent.value) if parent.value else None
        if isinstance(parent, Keyed) and parent.parent and isinstance(parent.key, str):
            return self._field(self._received_by(parent.parent), parent.key)
        if not (isinstance(parent, Group) and (whole := self._received_by(parent))):
            return None
        if parent.kind == "record":
            return self._field(whole, self._code.of(target))
        position = parent.items.index(target)
        owner = self._code.write.operand(self._named(whole), ATOM)
        return self._field(whole, position) or f"{owner}[{position}]"

    def _passed_on(self, use: Node, target: Node) -> Node | None:
        """Return the field for a variable that is computed after the pop, and pushed as it is."""
        for push in self._search.pushes:
            for position, field in enumerate(fields_of(entry_of(self._code, push))):
                if self._code.are_same(field, use) and target.loops != push.node.loops:
                    return self._field(self.node, position)
        return None

    def _field(self, whole: Expression | None, step: int | str | None) -> Node | None:
        if not isinstance(whole, Node) or whole in self._names or step is None:
            return None
        is_a_path = isinstance(whole, Binary) and step == -1  # the end of `path + [word]`
        if not (fields := fields_of(whole.children[-1] if is_a_path else whole)):
            return None
        position = step if isinstance(step, int) else self._position_of(step, whole, fields)
        return fields[position] if position is not None and position < len(fields) else None

    def _position_of(self, name: str, whole: Node, fields: list[Node]) -> int | None:
        """Return a field's position: by its label, or by the order in its class's definition."""
        code = self._code
        if isinstance(fields[0].parent, Keyed) or getattr(whole, "kind", "") == "record":
            labels = [getattr(field.parent, "key", code.of(field)) for field in fields]
            labels = [label.value if isinstance(label, Literal) else label for label in labels]
            return labels.index(name) if name in labels else None
        if name in _POSITIONS:
            return _POSITIONS[name]
        holders = filter(None, map(code.scopes.variable, self._search.popped[:1]))
        used = {getattr(use.parent, "name", "") for holder in holders for use in holder.reads}
        for definition in _DEFINITION.split(code.text)[1:]:
            words = dict.fromkeys(re.findall(r"(?<![\w.>])\w+", definition))
            order = [word for word in words if word in used]
            if len(order) >= len(fields) and name in order:
                return order.index(name)
        return None


def is_per_neighbor(search: Search, node: Node) -> bool:
    """Return whether a node is in a loop that runs in full for each dequeued entry."""
    return any(search.loop.contains(loop) and not loop.contains(search.pop) for loop in node.loops)


def marks_the_dequeued(code: Code, search: Search, mark: Mark) -> bool:
    """Return whether a mark's key comes from the dequeued entry alone, and is not a neighbor."""
    variables = (variable for key in mark.key for variable in code.scopes.variables_in(key))
    writes = (write for variable in variables for write in variable.writes)
    if any(is_per_neighbor(search, write) and write.start < mark.key[0].start for write in writes):
        return False
    # The dequeued state itself may be pushed too, as the parent of its neighbor.
    is_popped = all(_position_in(code, search, key) is not None for key in mark.key)
    for push in search.pushes if not is_popped else ():
        if all(any(code.are_same(key, part) for part in push.parts) for key in mark.key):
            return False
    entry = Entry(code, search, entry_of(code, search.pushes[0]))
    is_in_the_entry = entry.affects(root_of(mark.operation.container))  # as a set of keys is
    return any(map(entry.affects, mark.key)) and not is_in_the_entry


def dequeued_parts(code: Code, search: Search) -> dict[str, Node]:
    """Map the text of each part of a pushed entry to the first read of that part after the pop."""
    entry = Entry(code, search, entry_of(code, search.pushes[0]))
    later = (node for node in search.body if node.start > search.pop.end and not binder_of(node))
    return {entry.snippet(node).text: node for node in reversed(list(later)) if entry.affects(node)}
