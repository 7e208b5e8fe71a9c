"""Edits to constants: the answer for no path, a stand-in for infinity, a flag, or a size."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from graders.catalog.base.families import is_about_nodes
from graders.repair.edit import Edit, singly_and_together
from graders.repair.editor import Editor
from graders.repair.edits import family, is_own
from graders.repair.edits.expressions import context_of, destination_of, is_in_a_table, values
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.nodes import (
    Binding,
    Call,
    Compare,
    Conditional,
    Function,
    Group,
    Index,
    Literal,
    Name,
    Node,
    Return,
    While,
    integer,
    name_of,
)

_INFINITY = re.compile(
    r"(?i)(\w+\.)?(inf(inity)?|max(size|_value|int\d*))|\w+_max|float\(.inf.\)|\d+ ?\*\* ?\d+"
    r"|1e\d+|\d[\d_]{3,}"
)
_SIZES = (10, 26, 64)  # the digits, the letters, and the sets of six keys
_OTHER_CASE = {ord("a"): ord("A"), ord("A"): ord("a")}


@family(when=lambda kata: not is_about_nodes(kata))
def wrong_answer_for_no_path(editor: Editor) -> Iterator[Edit]:
    """Return the kata's answer for no path in place of a constant, or after the search."""
    code, answer = editor.code, editor.problem.no_path
    copies: defaultdict[str, list[Edit]] = defaultdict(list)
    for node in (*values(code), *code.all(Conditional)):
        end, text = destination_of(node), code.of(node)
        if not isinstance(end, Return) or not _is_an_answer(code, node) or text == answer.text:
            continue
        is_fixed = not (code.scopes.variables_in(node) or code.scopes.callee(node))
        if _follows_the_search(end) and (is_fixed or node is end.value):
            title = (
                f"{editor.quote(end)} gives the wrong value when {editor.kata.answer.no_path_case}"
            )
            copies[text].insert(0, editor.replace(EditKind.NUMBER, 1.2, node, title, answer))
        elif is_fixed:
            title = f"{editor.quote(node)} is the wrong result for the case that reaches this line"
            copies[text].append(editor.replace(EditKind.NUMBER, 1.7, node, title, answer))
    for edits in copies.values():
        yield from singly_and_together(edits)


@family()
def returned_infinity(editor: Editor) -> Iterator[Edit]:
    """Return the answer for no path if the best distance is still infinite."""
    code, write, problem = editor.code, editor.write, editor.problem
    stand_ins = dict.fromkeys(filter(_INFINITY.fullmatch, map(code.of, values(code))))
    match problem.statements[-1:]:
        case [Return(Name() | Index() | Call() as value) as end] if code.types.may_be(value, "int"):
            best, lines = code.of(value), []
            if code.scopes.callee(value):  # so that the search does not run twice
                best = editor.fresh_name("best", "fewest")
                lines.append(write.declaration(best, value))
            for stand_in in stand_ins:
                is_infinite = write.binary(best, ">=", stand_in)
                guard = write.if_(is_infinite, write.returning(problem.no_path))
                change = editor.instead([end], "\n".join([*lines, guard, write.returning(best)]))
                title = (
                    f"{editor.quote(end)} gives `{stand_in}` when {editor.kata.answer.no_path_case}"
                )
                yield editor.edit(EditKind.NUMBER, 2.0, end, title, change)


@family()
def small_infinity(editor: Editor) -> Iterator[Edit]:
    """Replace a start value that is too low for a minimum, such as 1000 or `max(rows, columns)`."""
    infinity = str(editor.write.idiom("infinity"))
    for node in values(editor.code, "int"):
        is_stored = (
            isinstance(destination_of(node), (Binding, Group)) or name_of(node.parent) == "fill"
        )
        is_a_side = editor.kata.inputs.is_indexed and name_of(node) == "max"
        if is_stored and (is_a_side or (integer(node) or 0) >= _SIZES[0]):
            title = f"{editor.quote(node)} is not larger than every value that can occur"
            yield editor.replace(EditKind.NUMBER, 2.8, node, title, infinity)


@family()
def wrong_constant(editor: Editor) -> Iterator[Edit]:
    """Flip a flag, or use the other letter case, a larger size, or the length of a table."""
    lengths = [len(table.items) for table in editor.code.all(Group) if is_in_a_table(table)]
    for node in editor.code.all(Literal):
        value = integer(node) or 0
        others: dict[int, float] = {}
        if isinstance(node.value, bool) and not isinstance(node.parent, While):
            others = {not node.value: 2.8}
        elif value in _OTHER_CASE:
            others = {_OTHER_CASE[value]: 2.0}
        elif value > 3 and not is_in_a_table(node):
            others = {size: 3.6 for size in (*_SIZES, value * 2) if size > value + 1 > 5}
            others |= {length: 1.4 for length in lengths if length > value + 1}
        for other, cost in others.items():
            title = f"{editor.quote(node)} is the wrong value in {editor.quote(context_of(node))}"
            yield editor.replace(EditKind.NUMBER, cost, node, title, editor.write.constant(other))


@family(when=is_own)
def miscounted_zeros(editor: Editor) -> Iterator[Edit]:
    """Add or remove a zero in a bound such as 10 or 1000, which no built-in kata needs."""
    for comparison in editor.code.all(Compare):
        for node in comparison.operands:
            bound = integer(node) or 0
            if str(bound).rstrip("0") == "1":
                title = f"{editor.quote(node)} is the wrong bound in {editor.quote(comparison)}"
                for other in filter(None, (bound * 10, bound // 10)):
                    new = editor.write.constant(other)
                    yield editor.replace(EditKind.NUMBER, 3.0, node, title, new)


@family()
def constant_for_a_count(editor: Editor) -> Iterator[Edit]:
    """Return a number from the dequeued entry, where the search loop returns a constant."""
    code = editor.code
    for search in code.searches:
        counts = [name for name in search.popped if code.types.is_a(name, "int")]
        for end in search.loop.find(Return) if counts else ():
            if end.value and integer(end.value) is not None and end.start > counts[-1].end:
                title = f"{editor.quote(end)} does not depend on the length of the path"
                yield editor.replace(EditKind.VARIABLE, 2.8, end.value, title, counts[-1])


@family()
def constant_for_a_state(editor: Editor) -> Iterator[Edit]:
    """Compare or index with a part of the dequeued entry that is never used, and not a constant."""
    code = editor.code
    for search in code.searches:
        popped = filter(None, map(code.scopes.variable, search.popped))
        unused = [own for own in popped if not own.reads and code.types.may_be(own, "int")]
        for variable, node in product(unused, search.loop.find(Literal)):
            is_a_key = isinstance(node.parent, (Compare, Index)) and integer(node) is not None
            if is_a_key and variable in code.scopes.visible(node):
                where = editor.quote(node.parent or node)
                title = f"{where} has a constant in place of `{variable.name}`, which is unused"
                yield editor.replace(EditKind.VARIABLE, 2.2, node, title, variable)


def _is_an_answer(code: Code, value: Node) -> bool:
    """Return whether a returned value may be the kata's answer, and is not just a helper's."""
    answers = (entry.returns.name for entry in code.entries.values())
    return value.function in code.entries or code.types.is_a(value, *answers)


def _follows_the_search(end: Return) -> bool:
    """Return whether this `return` comes after a loop that returns the answer for any path."""
    body = end.parent
    is_outermost = body is not None and isinstance(body.parent, Function)
    returns = body.find(Return) if body and is_outermost else []
    return any(other.loops and other.start < end.start for other in returns)
