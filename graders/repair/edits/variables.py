"""Edits that use another variable or lookup, or that exchange two values."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations, pairwise, product

from graders.repair.edit import Edit, together
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.bounds import is_a_bounds_test
from graders.repair.edits.expressions import context_of, is_in_a_table, is_stale, usable, values
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.nodes import (
    Assign,
    Binary,
    Binding,
    Call,
    Compare,
    Effect,
    Function,
    Group,
    If,
    Index,
    Keyed,
    Literal,
    Loop,
    Member,
    Name,
    Node,
    Slice,
    indices_of,
    name_of,
)
from graders.syntax.scopes import Variable, binder_of
from graders.syntax.types import STRINGS, UNKNOWN, are_alike

_UNRELATED = 4.0  # another variable of the same type. It is tried only if there is a reason to
_MAX_ALTERNATIVES = 3
_ANY_ORDER = frozenset({"min", "max", "zip", "swap", "print", "range", "slice", "substring"})


@family()
def wrong_variable(editor: Editor) -> Iterator[Edit]:
    """Use another variable: in one place, in a whole statement, or in the body of an `if`."""
    code = editor.code
    groups: defaultdict[tuple[Node, Variable, Variable], list[Edit]] = defaultdict(list)
    for use in code.all(Name, Member):
        own = code.scopes.variable(use)
        if not (own and own.writes and use in own.reads) or _is_a_swap(code, use.statement):
            continue
        for other, cost in _alternatives(code, use, own):
            title = _title(editor, use, own, other)
            is_a_limit = isinstance(use.parent, Compare) and is_a_bounds_test(editor, use.parent)
            kind = EditKind.BOUND if is_a_limit else EditKind.VARIABLE
            edit = editor.replace(kind, cost, use, title, other)
            if not _is_pointless(code, use, other.name):
                yield edit
            statement = use.statement
            groups[statement, own, other].append(edit)
            if (block := statement.parent) and isinstance(block.parent, If):
                groups[block, own, other].append(edit)
    for (region, own, other), edits in groups.items():
        if not (_are_counterparts(own, other) and other in code.scopes.variables_in(region)):
            yield from together(edits)
    yield from _in_pairs(groups)


@family()
def self_comparisons(editor: Editor) -> Iterator[Edit]:
    """Replace one side of a test such as `cols >= cols`."""
    code = editor.code
    for test in (own for own in code.all(Compare) if len(own.operands) == 2):
        left, right = map(code.scopes.variable, test.operands)
        others = usable(code, test) if left and left is right else []
        for other, side in product(others, test.operands):
            if left and other is not left and are_alike(*map(code.types.of, (left, other))):
                title = f"{editor.quote(test)} compares `{left.name}` with itself"
                yield editor.replace(EditKind.VARIABLE, 1.0, side, title, other)


@family()
def wrong_lookup(editor: Editor) -> Iterator[Edit]:
    """Exchange a lookup for a related one: `cell.row` for `cell.column`, or `i` for `items[i]`."""
    code = editor.code
    scalars = [node for node in values(code, "int", *STRINGS) if node.function]
    lookups = {code.of(node): node for node in scalars if _is_a_lookup(code, node)}
    for node in scalars if lookups else ():
        variable = code.scopes.variable(node)
        at_hand = usable(code, node) if variable or _is_a_lookup(code, node) else []
        others: dict[Node | Variable, float] = {}
        for lookup in lookups.values():
            if at_hand and all(part in at_hand for part in code.scopes.variables_in(lookup)):
                if variable and _are_related(code, variable, lookup) and node.parent is not lookup:
                    others[lookup] = 2.6 if isinstance(node.parent, Call) else 3.4
                elif not variable and _are_parts_of_one_value(code, node, lookup):
                    others[lookup] = 2.6
        if not variable:
            others |= {other: 3.2 for other in at_hand if _are_related(code, other, node)}
        for other, cost in others.items():
            text = editor.write.snippet(other).text
            if code.types.of(other) == code.types.of(node) and not _is_pointless(code, node, text):
                title = f"{editor.quote(context_of(node))} mixes up `{code.of(node)}` and `{text}`"
                yield editor.replace(EditKind.VARIABLE, cost, node, title, text)


@family()
def wrong_order(editor: Editor) -> Iterator[Edit]:
    """Exchange two arguments, fields, indices or operands."""
    code = editor.code
    # One swap in the call that starts a recursion beats exchanging the names throughout it.
    starts = {seed.node for search in code.searches for seed in search.seeds if not seed.queue}
    for node in code.all(Call, Group, Index, Binary, Assign):
        cost = 1.9 if node in starts else 2.8
        is_an_entry = isinstance(node, Group) or code.scopes.callee(node)
        for first, second in combinations(_ordered_parts(code, node, is_a_start=node in starts), 2):
            is_same = code.types.of(first) == code.types.of(second)
            fits = is_same or (is_an_entry and not code.dialect.is_typed)
            if fits and not code.are_same(first, second) and not is_in_a_table(first):
                title = f"{editor.quote(first)} and {editor.quote(second)} are in the wrong order"
                changes = editor.swap(first, second), editor.swap(second, first)
                yield editor.edit(EditKind.ORDER, cost, node, title, *changes)


@family()
def exchanged_variables(editor: Editor) -> Iterator[Edit]:
    """Exchange two variables throughout an assignment, as in `parent[word] = neighbor`."""
    code = editor.code
    for statement in code.all(Assign, Effect):
        if statement.find(Function) or _is_a_swap(code, statement):
            continue
        is_a_store = isinstance(statement, Assign) and statement.find(Index)
        is_a_table_update = is_a_store and not statement.find(Slice)
        uses = defaultdict(list)
        for node in statement.walk():
            if (variable := code.scopes.variable(node)) and not binder_of(node):
                uses[variable].append(node)
        for first, second in combinations(uses, 2):
            is_a_pair = is_a_table_update or _are_counterparts(first, second)
            if is_a_pair and first.writes and second.writes and _fits(code, first, second):
                changes = [editor.swap(use, second) for use in uses[first]]
                changes += [editor.swap(use, first) for use in uses[second]]
                title = f"`{first.name}` and `{second.name}` are in each other's places"
                yield editor.edit(EditKind.ORDER, 2.9, uses[first][0], title, *changes)


@family()
def half_swapped_sides(editor: Editor) -> Iterator[Edit]:
    """When a bidirectional search swaps its frontiers, swap their visited sets too."""
    code = editor.code
    for swap in (node for node in code.statements if _is_a_swap(code, node)):
        swapped = code.scopes.variables_in(swap)
        tables = [name for name in usable(code, swap) if code.types.is_a(name, "set", "dict")]
        for first, second in combinations(tables, 2) if len(swapped) == 2 else ():
            if first not in swapped and _are_counterparts(first, second):
                names = {swapped[0].name: first.name, swapped[1].name: second.name}
                uses = (use for use in swap.find(Name) if use.id in names)
                new = editor.changed(swap, [editor.swap(use, names[use.id]) for use in uses])
                title = f"the frontiers are swapped, but `{first.name}` and `{second.name}` are not"
                yield editor.add_after(EditKind.MISSING, 1.4, swap, title, new)


def _is_a_swap(code: Code, statement: Node) -> bool:
    return bool(
        re.fullmatch(r"\W*(\w+), *(\w+)\W+\2, *\1\W*|swap\(\w+, *\w+\);", code.of(statement))
    )


def _alternatives(code: Code, use: Node, own: Variable) -> list[tuple[Variable, float]]:
    """Return the variables that may have been meant, the likeliest first, each with its cost."""
    is_a_number, found = code.types.is_a(own, "int"), []
    may_lag = not is_a_number or any(name.loops for name in own.writes)
    for other in usable(code, use) if getattr(use.parent, "kind", "") != "record" else ():
        if other is own or not _fits(code, own, other):
            continue
        are_counterparts = _are_counterparts(own, other)
        reasons = [
            (are_counterparts, -1.2),
            (not are_counterparts and may_lag and _is_fresher(other, own, use), -0.7),
            (_comes_from(code, other, own), -0.7),
            (_comes_from(code, own, other), -0.2),
            (f"{own.name}s" == other.name, -1.0),
            (not other.reads, -1.0),
            (is_stale(own, use), -1.2),
            (not is_a_number, -0.6),  # there are fewer of any other type
            (own.reads == [use], 0.5),
        ]
        if (change := sum(amount for holds, amount in reasons if holds)) < 0:
            found.append((other, _UNRELATED + change))
    return sorted(found, key=lambda pair: pair[1])[:_MAX_ALTERNATIVES]


def _in_pairs(groups: Mapping[tuple[Node, Variable, Variable], list[Edit]]) -> Iterator[Edit]:
    """Yield edits that change both of two counterparts, such as `r, c` to `nr, nc`."""
    by_region = defaultdict(list)
    for (region, *change), edits in groups.items():
        by_region[region].append((change, edits))
    for changes in by_region.values():
        for (first, these), (second, those) in combinations(changes, 2):
            if len({*first, *second}) == 4 and all(map(_are_counterparts, first, second)):
                yield from together(these + those)


def _title(editor: Editor, use: Node, own: Variable, other: Variable) -> str:
    where = editor.quote(context_of(use))
    if is_stale(own, use):
        return f"{where} uses `{own.name}`, which is left over from an earlier loop"
    return f"{where} mixes up `{own.name}` and `{other.name}`"


def _fits(code: Code, own: Variable, other: Variable) -> bool:
    """Return whether one variable can stand in for another without a type error."""
    first, second = code.types.of(own), code.types.of(other)
    if code.dialect.is_typed:
        declared = (getattr(variable.binders[0], "declared", "") for variable in (own, other))
        builders = {"StringBuilder" in written for written in declared}  # it is not a `String`
        is_known = first != UNKNOWN or _are_counterparts(own, other)
        return first == second and is_known and len(builders) == 1
    may_be_strings = {first.name, second.name} <= {*STRINGS, ""}
    return are_alike(first, second) and (first.name == second.name or may_be_strings)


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
    if isinstance(one, Loop):
        return isinstance(other, Loop) and one.body.statements[:1] == [other]
    return one.parent is not None and (one, other) in pairwise(one.parent.children)


def _comes_from(code: Code, variable: Variable, source: Variable) -> bool:
    looped_over = [loop.items for loop in variable.binders if not isinstance(loop, Binding)]
    return any(source in code.scopes.variables_in(node) for node in variable.values + looped_over)


def _is_fresher(variable: Variable, other: Variable, use: Node) -> bool:
    """Return whether a loop around the use changes the first variable, but not the second."""
    return any(
        any(map(loop.contains, variable.writes)) and not any(map(loop.contains, other.writes))
        for loop in use.loops
    )


def _is_pointless(code: Code, node: Node, text: str) -> bool:
    """Return whether the new text would make `a == a` or `grid[r][r]`, or repeat another test."""
    while (parent := node.parent) and not node.is_statement:
        siblings = [*parent.children, *indices_of(parent)]
        may_repeat = isinstance(parent, Group) or name_of(parent) == "*"
        if not may_repeat and text in map(code.of, siblings):
            return True
        text = code.text[parent.start : node.start] + text + code.text[node.end : parent.end]
        node = parent
    return bool(re.search(r"\[(\w+)\](\[\1\]| = \1\b)", text))


def _is_a_lookup(code: Code, node: Node) -> bool:
    is_a_field = isinstance(node, Member) and not code.scopes.variable(node)
    return is_a_field or isinstance(node, Index) or name_of(node) in ("get", "charAt")


def _are_parts_of_one_value(code: Code, first: Node, second: Node) -> bool:
    match first, second:
        case (Member(one), Member(other)) | (Index(one, Literal()), Index(other, Literal())):
            return code.are_same(one, other)
    return False


def _are_related(code: Code, variable: Variable, lookup: Node) -> bool:
    """Return whether the variable is the only key of the lookup, or is computed from it."""
    if len(indices_of(lookup)) < 2 and code.scopes.variable(lookup.children[-1]) is variable:
        return True
    sums = (value for value in variable.values if isinstance(value, Binary))
    return any(code.are_same(value.left, lookup) for value in sums)


def _ordered_parts(code: Code, node: Node, *, is_a_start: bool) -> list[Node]:
    """Return the parts of a node whose order matters, unless there are too many to try."""
    match node:
        case Call(_, parts) if len(parts) >= 5 and code.scopes.callee(node):
            return parts[-2:] if is_a_start else []  # such as the old color and the new one
        case Call(name, parts) if name not in _ANY_ORDER and len(parts) < 5:
            return [part for part in parts if not isinstance(part, (Keyed, Function))]
        case Group("" | "tuple" | "list", parts) if len(parts) < 5:
            is_looped_over = getattr(node.parent, "items", None) is node
            return [] if is_looped_over or getattr(node.parent, "gives_keys", False) else parts
        case Index(Index(_, first), second):
            return [first, second]
        case Assign([Binding(_, Node() as first), Binding(_, Node() as second)]):
            return [] if _is_a_swap(code, node) else [first, second]
        case Binary(first, operator, second) if not isinstance(second, Literal):
            joins_lists = operator == "+" and code.types.is_a(node, "list")
            return [first, second] if joins_lists or operator in ("-", "<<", ">>") else []
    return []
