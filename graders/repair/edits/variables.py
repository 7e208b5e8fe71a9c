"""Edits that use another variable or lookup, or that exchange two values."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise

from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.expressions import (
    context_of,
    is_in_a_table,
    is_stale,
    together,
    usable,
    values,
)
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.nodes import (
    Assign,
    Binary,
    Binding,
    Call,
    Clause,
    Effect,
    ForEach,
    Function,
    Group,
    If,
    Index,
    Keyed,
    Literal,
    Loop,
    Member,
    Node,
    indices_of,
    integer,
)
from graders.syntax.scopes import Variable, binder_of
from graders.syntax.types import STRINGS, UNKNOWN, are_alike

_UNRELATED = 4.0  # the cost of another variable of the same type, with no other reason to try it
_MAX_COST = 3.9  # for numbers, of which there are too many to try them all
_MAX_ALTERNATIVES = 3
_SYMMETRIC = frozenset({"min", "max", "zip", "swap", "print", "range", "slice", "substring"})


@family()
def wrong_variable(editor: Editor) -> Iterator[Edit]:
    """Use another variable: in one place, in a whole statement, or in the body of an `if`."""
    code = editor.code
    for variable in code.scopes:
        uses = [use for use in _uses_of(variable) if use.function]
        edits: defaultdict[tuple[Node | None, Variable], list[Edit]] = defaultdict(list)
        for use in uses:
            for other, cost in _alternatives(code, use, variable):
                title = _title(editor, use, variable, other)
                edit = editor.replace(EditKind.VARIABLE, cost, use, title, other)
                if not _is_pointless(code, use, other.name):
                    yield edit
                branch = use.enclosing(If)
                for region in {use.statement, branch, branch and branch.body}:
                    if region and region.contains(use):
                        edits[region, other].append(edit)
        repeated = (together(copies) for copies in edits.values() if len(copies) > 1)
        yield from dict.fromkeys(sorted(repeated, key=lambda edit: edit.splices))


@family()
def wrong_lookup(editor: Editor) -> Iterator[Edit]:
    """Exchange a lookup for a related one: `cell.row` for `cell.column`, or `i` for `items[i]`."""
    code = editor.code
    scalars = [node for node in values(code, "int", *STRINGS, "") if node.function]
    lookups = {code.of(node): node for node in scalars if _is_a_lookup(code, node)}
    for node in scalars if lookups else ():
        variable, others = code.scopes.variable(node), {}
        if not (variable or _is_a_lookup(code, node)):
            continue
        at_hand = usable(code, node)
        for text, lookup in lookups.items():
            is_at_hand = all(part in at_hand for part in code.scopes.variables_in(lookup))
            if not (is_at_hand and code.types.of(lookup) == code.types.of(node)):
                continue
            if variable and _are_related(code, variable, lookup):
                others[text] = 3.4
            elif not variable and _are_parts_of_one_value(code, node, lookup):
                others[text] = 2.6
        for other in at_hand if not variable else ():
            if code.types.of(other) == code.types.of(node) and _are_related(code, other, node):
                others[other.name] = 3.2
        for text, cost in others.items():
            if not _is_pointless(code, node, text):
                title = (
                    f"{editor.quote(context_of(node))} mixes up {editor.quote(node)} and `{text}`"
                )
                yield editor.replace(EditKind.VARIABLE, cost, node, title, text)


@family()
def wrong_order(editor: Editor) -> Iterator[Edit]:
    code = editor.code
    for node in code.all(Call, Group, Index, Binary, Assign):
        for first, second in _exchangeable(code, node):
            if not code.are_same(first, second) and not is_in_a_table(first):
                title = f"{editor.quote(first)} and {editor.quote(second)} are in the wrong order"
                changes = editor.swap(first, second), editor.swap(second, first)
                cost = 2.8 if code.types.of(first) == code.types.of(second) else 3.4
                yield editor.edit(EditKind.ORDER, cost, node, title, *changes)


@family()
def exchanged_variables(editor: Editor) -> Iterator[Edit]:
    """Exchange two variables throughout a statement, as in `parent[word] = neighbor`."""
    code = editor.code
    for statement in code.all(Assign, Effect):
        uses = defaultdict(list)
        for node in statement.walk() if statement.is_statement else ():
            if (variable := code.scopes.variable(node)) and not binder_of(node):
                uses[variable].append(node)
        for first, second in combinations(uses, 2):
            is_a_pair = _are_counterparts(first, second) or (
                code.types.is_a(first, "str") and isinstance(statement, Assign)
            )
            if is_a_pair and _fits(code, first, second) and not statement.find(Function):
                changes = [editor.swap(use, second) for use in uses[first]]
                changes += [editor.swap(use, first) for use in uses[second]]
                title = f"`{first.name}` and `{second.name}` are in each other's places"
                yield editor.edit(EditKind.ORDER, 2.9, uses[first][0], title, *changes)


def _uses_of(variable: Variable) -> list[Node]:
    """Return the reads of a variable, and the assignments that do not create it."""
    binders = ((name, binder_of(name)) for name in variable.writes[1:])
    assigned = (name for name, binder in binders if isinstance(binder, Binding))
    return list(dict.fromkeys([*variable.reads, *assigned]))


def _alternatives(code: Code, use: Node, own: Variable) -> list[tuple[Variable, float]]:
    """Return the variables that may have been meant, the likeliest first, each with its cost."""
    is_the_only_read = own.reads == [use]
    if is_the_only_read and code.dialect.id == "go" and not own.is_parameter:
        return []  # an unused variable does not compile
    found = []
    for other in usable(code, use):
        if other is own or not _fits(code, own, other):
            continue
        reasons = {
            "one is the other's row, column or end": (_are_counterparts(own, other), -1.2),
            "it is computed from this one": (_comes_from(code, other, own), -0.7),
            "this one is computed from it": (_comes_from(code, own, other), -0.3),
            "it changes in a loop where this one does not": (_is_fresher(other, own, use), -0.5),
            "nothing reads it": (not other.reads, -1.0),
            "this one is left over": (is_stale(own, use), -1.6),
            "there are few of this type": (not code.types.may_be(own, "int"), -0.6),
            "nothing else reads this one": (is_the_only_read, 0.9),
            "this is an assignment": (use not in own.reads, 0.5),
        }
        found.append((other, _UNRELATED + sum(gain for holds, gain in reasons.values() if holds)))
    likely = sorted((pair for pair in found if pair[1] <= _MAX_COST), key=lambda pair: pair[1])
    return likely[:_MAX_ALTERNATIVES]


def _title(editor: Editor, use: Node, own: Variable, other: Variable) -> str:
    where, loops = editor.quote(context_of(use)), use.loops
    if is_stale(own, use):
        return f"{where} uses `{own.name}`, which is left over from an earlier loop"
    if _is_fresher(other, own, use) and not _changes_in(own, loops[0]):
        return f"{where} uses `{own.name}`, which is the same in every iteration of this loop"
    return f"{where} mixes up `{own.name}` and `{other.name}`"


def _fits(code: Code, own: Variable, other: Variable) -> bool:
    """Return whether one variable can stand in for another without a type error."""
    first, second = code.types.of(own), code.types.of(other)
    if code.dialect.is_typed:
        return first == second and (first != UNKNOWN or _are_counterparts(own, other))
    if UNKNOWN in (first, second):
        return first == second or _are_counterparts(own, other) or _comes_from(code, other, own)
    return are_alike(first, second)


def _are_counterparts(first: Variable, second: Variable) -> bool:
    """Return whether two variables are created side by side, as a row and a column are."""
    if not (first.writes and second.writes):
        return False
    one, other = sorted((first.writes[0], second.writes[0]), key=lambda name: name.start)
    if isinstance(one.parent, Binding) and isinstance(other.parent, Binding):
        if type(one.parent.value) is not type(other.parent.value):
            return False
        one, other = one.parent, other.parent
    if one.parent is not other.parent:
        one, other = one.statement, other.statement
    if isinstance(one, Loop) and isinstance(other, Loop):
        return one.body.statements[:1] == [other]
    siblings = one.parent.children if one.parent else []
    return (one, other) in pairwise(siblings)


def _comes_from(code: Code, variable: Variable, source: Variable) -> bool:
    return any(source in code.scopes.variables_in(origin) for origin in _origins(variable))


def _origins(variable: Variable) -> list[Node]:
    return variable.values + [
        loop.items for loop in variable.binders if not isinstance(loop, Binding)
    ]


def _is_fresher(variable: Variable, other: Variable, use: Node) -> bool:
    return any(_changes_in(variable, loop) and not _changes_in(other, loop) for loop in use.loops)


def _changes_in(variable: Variable, loop: Node) -> bool:
    return any(map(loop.contains, variable.writes))


def _is_pointless(code: Code, node: Node, text: str) -> bool:
    """Return whether the new text would make code such as `a == a`, or repeat another test."""
    while (parent := node.parent) and not node.is_statement:
        may_repeat = isinstance(parent, (Group, Index)) or getattr(parent, "operator", "") == "*"
        if not may_repeat and any(code.of(sibling) == text for sibling in parent.children):
            return True
        text = code.text[parent.start : node.start] + text + code.text[node.end : parent.end]
        node = parent
    return False


def _is_a_lookup(code: Code, node: Node) -> bool:
    if isinstance(node, Member):
        return not code.scopes.variable(node) and bool(code.scopes.variable(node.owner))
    return isinstance(node, Index) or getattr(node, "name", "") in ("get", "charAt")


def _are_parts_of_one_value(code: Code, first: Node, second: Node) -> bool:
    is_fixed = all(integer(getattr(node, "index", None)) is not None for node in (first, second))
    are_fields = isinstance(first, Member) and isinstance(second, Member)
    return (is_fixed or are_fields) and code.are_same(first.children[0], second.children[0])


def _are_related(code: Code, variable: Variable, lookup: Node) -> bool:
    """Return whether the variable is the only key of the lookup, or is computed from it."""
    if len(indices_of(lookup)) < 2 and code.scopes.variable(lookup.children[-1]) is variable:
        return True
    sums = (origin for origin in _origins(variable) if isinstance(origin, Binary))
    return any(code.are_same(origin.left, lookup) for origin in sums)


def _exchangeable(code: Code, node: Node) -> Iterable[tuple[Node, Node]]:
    """Return the pairs of the node's parts whose order matters, and that can change places."""
    parts: list[Node] = []
    match node:
        case Call(name, arguments) if name not in _SYMMETRIC:
            parts = arguments
        case Group(kind, items) if kind not in ("set", "dict", "record"):
            parts = (
                [] if isinstance(node.parent, (ForEach, Clause)) and not binder_of(node) else items
            )
        case Index(Index(_, row), column):
            parts = [row, column]
        case Assign([Binding(_, Node() as first), Binding(_, Node() as second)]):
            parts = [first, second]
        case Binary(left, operator, right):
            is_a_join = operator == "+" and code.types.is_a(node, "list")
            is_ordered = operator in ("-", "<<", ">>") and not isinstance(right, Literal)
            parts = [left, right] if is_a_join or is_ordered else []
    is_free = isinstance(node, Group) and not code.dialect.is_typed
    is_free |= (
        isinstance(node, Call) and not code.dialect.is_typed and bool(code.scopes.callee(node))
    )
    return (
        (first, second)
        for first, second in (combinations(parts, 2) if len(parts) < 5 else ())
        if not any(isinstance(part, (Keyed, Function)) for part in (first, second))
        if is_free or code.types.of(first) == code.types.of(second)
    )
