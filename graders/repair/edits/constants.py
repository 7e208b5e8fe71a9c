"""Edits to constants: the answer for no path, a stand-in for infinity, a flag, or a size."""

import re
from collections import defaultdict
from collections.abc import Iterator

from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.expressions import (
    context_of,
    each_and_all,
    holder_of,
    is_a_sum,
    is_in_a_table,
    values,
)
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.nodes import (
    Binary,
    Binding,
    Call,
    Compare,
    Group,
    Index,
    Literal,
    Node,
    Return,
    While,
    integer,
)
from graders.syntax.writing import Expression

_INFINITY = re.compile(r"(?i)(\w+\.)?(inf(inity)?|max(size|_value|int\d*))|\w+_max|float\(.inf.\)")
_LARGE = 100  # a smaller number is not a stand-in for infinity
_LETTER_CODES = {65: 97, 97: 65}
_SIZES = (10, 26)  # of the digits and of the alphabet


@family()
def wrong_answer_for_no_path(editor: Editor) -> Iterator[Edit]:
    code, copies = editor.code, defaultdict(list)
    for node in values(code):
        statement = holder_of(node)
        answer = _no_path(editor) if isinstance(statement, Return) else None
        if not (statement and answer) or code.of(node) == answer or not _gives_answers(code, node):
            continue
        title = f"{editor.quote(node)} is the wrong result for the case that reaches this `return`"
        if is_last := _follows_the_search(statement):
            title = f"{editor.quote(node)} is returned when there is no path, and that is wrong"
        if not code.scopes.variables_in(node) and not code.scopes.callee(node):
            edit = editor.replace(EditKind.NUMBER, 1.2 if is_last else 1.7, node, title, answer)
            copies[code.of(node)].append(edit)
        elif is_last and node.parent is statement:
            yield editor.replace(EditKind.NUMBER, 1.6, node, title, answer)
    for edits in copies.values():
        yield from each_and_all(sorted(edits, key=lambda edit: edit.cost))


@family()
def returned_infinity(editor: Editor) -> Iterator[Edit]:
    code, write, answer = editor.code, editor.write, _no_path(editor)
    large = (node for node in values(code) if _is_infinity(code, node))
    stand_ins = {code.of(node): node for node in large if not _is_infinity(code, node.parent)}
    for end in code.all(Return) if answer else ():
        value = end.value
        if not value or isinstance(value, Literal) or end.loops or end.function not in code.entries:
            continue
        for stand_in in stand_ins.values() if code.types.may_be(value, "int") else ():
            result: Expression = value
            lines = []
            if code.scopes.callee(value):  # so that the search does not run twice
                result = editor.fresh_name("best", "fewest")
                lines.append(write.declaration(result, value))
            is_found = write.binary(result, "<", stand_in)
            if choice := write.idiom("conditional", is_found, result, str(answer)):
                lines.append(write.returning(choice))
            else:
                lines += [
                    write.if_(is_found, write.returning(result)),
                    write.returning(str(answer)),
                ]
            title = f"{editor.quote(end)} gives {editor.quote(stand_in)} when there is no path"
            change = editor.instead([end], "\n".join(lines))
            yield editor.edit(EditKind.NUMBER, 2.0, end, title, change)


@family()
def small_infinity(editor: Editor) -> Iterator[Edit]:
    """Replace a start value that is too low for a minimum, such as 1000 or `max(rows, columns)`."""
    code, infinity = editor.code, editor.write.idiom("infinity")
    for node in values(code, "int") if infinity else ():
        is_stored = isinstance(holder_of(node), (Binding, Group)) or _is_a_fill(node)
        is_a_guess = (integer(node) or 0) >= 9 or (
            editor.kata.inputs.is_indexed and getattr(node, "name", "") == "max"
        )
        if infinity and is_stored and is_a_guess and not is_in_a_table(node):
            title = f"{editor.quote(node)} is not larger than every value that can occur"
            yield editor.replace(EditKind.NUMBER, 2.8, node, title, infinity)


@family()
def wrong_constant(editor: Editor) -> Iterator[Edit]:
    code = editor.code
    literals = [node for node in code.all(Literal) if not is_in_a_table(node)]
    sizes = {*_SIZES, *(size for node in literals if 2 < (size := integer(node) or 0) < _LARGE)}
    for node in (node for node in literals if not is_a_sum(node.parent) or node.value != 1):
        value = integer(node) or 0
        others: dict[int, float] = {}
        if isinstance(node.value, bool) and not isinstance(node.parent, While):
            others = {not node.value: 2.8}
        elif value in _LETTER_CODES:
            others = {_LETTER_CODES[value]: 2.0}
        elif value in (1, -1) and not isinstance(node.parent, (Binary, Index)):
            others = {-value: 3.4}
        elif value > 2:
            others = {size: 4.0 for size in sorted(sizes) if abs(size - value) > 1}
        if value > 3 and not isinstance(node.parent, (Compare, Index)):
            others[value * 2] = 3.6  # a table with too few masks, or a board that is too small
        for other, cost in others.items():
            title = f"{editor.quote(node)} is the wrong value in {editor.quote(context_of(node))}"
            yield editor.replace(EditKind.NUMBER, cost, node, title, editor.write.constant(other))


@family("cpp")
def default_fill(editor: Editor) -> Iterator[Edit]:
    """Fill a `vector<int>(n)` with -1, where 0 is a real value and cannot mean unvisited."""
    for call in editor.code.all(Call):
        if call.creates == "vector<int>" and len(call.arguments) == 1:
            title = f"{editor.quote(call)} starts with zeros, but 0 is also a real value"
            end = call.arguments[0].end
            yield editor.edit(EditKind.NUMBER, 2.6, call, title, Splice(end, end, ", -1"))


def _no_path(editor: Editor) -> str | None:
    answer = editor.kata.answer.no_path
    if answer == []:
        return "nil" if editor.code.dialect.id == "go" else str(editor.write.idiom("list", ""))
    return None if answer is None else str(answer)


def _gives_answers(code: Code, value: Node) -> bool:
    """Return whether a returned value may be the kata's answer, and is not just a helper's."""
    if value.function in code.entries:
        return True
    return any(code.types.is_a(value, entry.returns.name) for entry in code.entries.values())


def _follows_the_search(end: Node) -> bool:
    """Return whether this `return` ends a function in which a loop returns any path's answer."""
    function = end.function
    if not (function and end.parent is function.body):
        return False
    return any(other.loops for other in function.find(Return) if other.function is function)


def _is_infinity(code: Code, node: Node | None) -> bool:
    """Return whether this is infinity, or a constant that holds a very large number."""
    if node and (variable := code.scopes.variable(node)):
        return (
            len(variable.writes) == 1
            and any(
                isinstance(value, Literal) and _is_infinity(code, value)
                for value in variable.values
            )
        ) or bool(_INFINITY.fullmatch(variable.name))
    if isinstance(node, Literal):
        return isinstance(node.value, (int, float)) and node.value >= _LARGE
    return node is not None and (
        getattr(node, "operator", "") == "**" or bool(_INFINITY.fullmatch(code.of(node)))
    )


def _is_a_fill(node: Node) -> bool:
    call = node.parent
    return isinstance(call, Call) and call.name in ("fill", "vector") and node is call.children[-1]
