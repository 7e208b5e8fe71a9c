"""Edits for the graphs that come from text: sorted words, and accounts with addresses."""

from collections.abc import Iterator
from itertools import combinations

from graders.catalog.base.families import is_about_components, is_about_order
from graders.catalog.base.kata import Kata
from graders.catalog.base.signature import BOOL, INT, STR
from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.repair.node_problem import impossible, last_statements, length
from graders.syntax.adjacency import links
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Binary,
    Call,
    Clause,
    Compare,
    Effect,
    ForEach,
    Group,
    If,
    Jump,
    Logical,
    Loop,
    Node,
    Return,
    Slice,
    Unary,
    name_of,
)
from graders.syntax.types import item_of

_for_words = family(when=lambda kata: is_about_order(kata) and kata.signature.returns == STR)
_SORTS = frozenset({"sort", "sorted", "Sort", "Strings", "toSorted"})
_VIEWS = frozenset({"keys", "values", "keySet"})  # these cannot be sorted in place


def _merges_accounts(kata: Kata) -> bool:
    return is_about_components(kata) and kata.signature.returns not in (BOOL, INT)


def _compared_words(code: Code) -> tuple[Loop, Node, Node] | None:
    """Return the loop over the letters of two words, and those words, the earlier one first."""
    for loop in (own for own in code.all(Loop) if own.loops):
        match loop:
            case ForEach(_, _, Call("zip", [first, second])):
                return loop, first, second
        reads = [own for own in code.operations_in(loop, Action.GET) if own.arguments]
        words = (own for own in reads if code.types.may_be(own.container, "str"))
        for one, other in combinations((own for own in words if own.node.loops[0] is loop), 2):
            if code.are_same(one.key, other.key) and not code.are_same(one.node, other.node):
                return loop, one.container, other.container
    return None


@_for_words
def prefix_rule(editor: Editor) -> Iterator[Edit]:
    """Reject a word that is listed before its own prefix, and no other."""
    code, write = editor.code, editor.write
    if not (found := _compared_words(code)) or found[0].function not in code.entries:
        return
    loop, *words = found
    checks = [own for own in editor.preceding(loop) if isinstance(own, If) and own.find(Return)]
    for cost, (first, second) in (1.0, words), (1.4, words[::-1]):
        sizes = (
            write.idiom("length", own, kind="str") or length(editor, own) for own in (first, second)
        )
        is_longer = write.binary(next(sizes), ">", next(sizes))
        test = write.joined("and", [is_longer, write.idiom("starts with", first, second) or ""])
        for check in checks:
            title = f"{editor.quote(check.test)} is not the test for a word before its own prefix"
            yield editor.replace(EditKind.PREFIX, cost + 0.5, check.test, title, test)
        if not checks:
            title = "a word that is listed before its own prefix is not rejected"
            guard = write.if_(test, write.returning(impossible(editor)))
            yield editor.add_before(EditKind.PREFIX, cost, loop, title, guard)


@_for_words
def later_differences(editor: Editor) -> Iterator[Edit]:
    """Stop comparing two words at their first difference, even if its edge is already known."""
    code, write = editor.code, editor.write
    found = _compared_words(code)
    for choice in found[0].body.statements if found else ():
        match choice:
            case If(Compare(_, ["!="]) | Unary(), body) if body.statements:
                jumps = body.find(Jump)
                if body.statements[-1] in jumps:
                    continue
                title = "the letters after the first difference of two words also add edges"
                stop = write.statement("break")
                edit = editor.add_after(EditKind.EDGES, 1.0, body.statements[-1], title, stop)
                if len(jumps) == 1 and editor.preceding(jumps[0]):
                    title = "`break` is skipped for a known edge, so later letters add edges"
                    splices = editor.removal(jumps[0]), *edit.splices
                    edit = editor.edit(EditKind.EDGES, 1.0, jumps[0], title, *splices)
                yield edit
            case If(Logical("and", [differ, is_new]), body) if body.statements[1:]:
                title = f"when {editor.quote(is_new)} is false, later letters add edges"
                inner = write.if_(is_new, editor.text_of(*body.statements[:-1]))
                new = write.if_(differ, inner, editor.text_of(body.statements[-1]))
                yield editor.edit(EditKind.EDGES, 1.1, choice, title, editor.instead([choice], new))


@family(when=_merges_accounts, on_sight=True)
def unsorted_addresses(editor: Editor) -> Iterator[Edit]:
    """Sort each person's addresses, but not the name."""
    code, write, kind = editor.code, editor.write, EditKind.UNSORTED
    sorts = [call for call in code.all(Call) if call.name in _SORTS]
    for call in sorts:
        title = f"{editor.quote(call)} sorts the name together with the addresses"
        match call:
            case Call("sorted", [Binary(Group() as name, "+", rest)]):
                new = write.binary(name, "+", f"sorted({code.of(rest)})")
                yield editor.replace(kind, 1.0, call, title, new)
            case Call("sort", [], Node() as row) if (
                code.dialect.id == "python" and call.parent is not call.statement
            ):
                lost = f"{editor.quote(call)} sorts in place, and returns None"
                yield editor.replace(EditKind.IN_PLACE, 1.0, call, lost, f"sorted({code.of(row)})")
        rows = code.scopes.variables_in(call)[:1] if isinstance(call.parent, Effect) else []
        for tail in filter(None, (write.idiom("sort tail", row) for row in rows)):
            change = editor.instead([call.statement], write.statement(tail))
            yield editor.edit(kind, 1.1, call, title, change)
    # Code may sort only something else, such as the accounts. A wrong sort is fixed where it is.
    touched = {own for call in sorts for own in code.scopes.variables_in(call)}
    untouched = (
        own for own in _after_a_name(code) if touched.isdisjoint(code.scopes.variables_in(own))
    )
    for use in dict.fromkeys([*untouched, *(() if sorts else _late_groups(editor))]):
        title = f"the addresses in {editor.quote(use)} are {'not' if sorts else 'never'} sorted"
        if copy := write.idiom("sorted", use):
            is_listed = isinstance(use.parent, Call) and use.parent.name == "list"
            yield editor.replace(
                kind, 1.0, use.parent if use.parent and is_listed else use, title, copy
            )
        names = () if name_of(use) in _VIEWS else ("sort", "sort tail")
        for sort in filter(None, (write.idiom(name, use) for name in names)):
            change = editor.before(use.statement, write.statement(sort))
            yield editor.edit(kind, 1.2, use, title, change)._replace(lines=(code.line_of(use),))


def _after_a_name(code: Code) -> Iterator[Node]:
    """Yield the `x` of `[name] + x`, `[name] + list(x)` or `[name, *x]`."""
    for node in code.all(Binary, Group):
        match node:
            case Binary(Group("list", [_]), "+", Call("list", [rest]) | rest):
                yield rest
            case Group("list", [_, Unary("spread", rest)]):
                yield rest


def _late_groups(editor: Editor) -> Iterator[Node]:
    """Yield the lists and sets of strings that the last statements read as a whole."""
    code = editor.code
    filled = {own.container for own in code.operations} | {own.neighbors for own in links(code)}
    extensions = {own.key for own in code.all_operations(Action.ADD_ALL) if own.arguments}
    for node in (own for last in last_statements(editor) for own in last.walk()):
        variable, read = code.scopes.variable(node), code.operation_of(node)
        is_read = node in variable.reads if variable else read and read.action is Action.GET
        kind = code.types.of(node)
        is_a_group = kind.name in ("list", "set", "") and item_of(kind).name in ("str", "")
        if is_read and node not in filled and (is_a_group or node in extensions):
            yield node


@family(when=_merges_accounts)
def names_for_addresses(editor: Editor) -> Iterator[Edit]:
    """Skip the name at the start of an account, and list each address once."""
    code, write = editor.code, editor.write
    loops: list[ForEach | Clause] = code.all(ForEach, Clause)
    for row in (loop.items for loop in loops):
        if isinstance(row, Slice) or item_of(code.types.of(row)).name != "str":
            continue
        if code.types.is_a(row, "list") and (tail := write.idiom("tail", row, "1")):
            title = f"{editor.quote(row)} starts with the name, which is taken for an address"
            yield editor.replace(EditKind.EDGES, 1.1, row, title, tail)
    for call in code.all(Call):
        match call:
            case Call("sorted", [items, *_]) if not code.types.is_a(items, "set"):
                title = f"{editor.quote(items)} can hold an address more than once"
                unique = write.idiom("as set", items) or ""
                yield editor.replace(EditKind.UNSORTED, 2.0, items, title, unique)
