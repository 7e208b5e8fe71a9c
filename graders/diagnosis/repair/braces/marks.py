"""Edits to the marks of a search: one that is missing, and one that comes too late."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tree_sitter import Node

from graders.diagnosis.repair.braces.code import Code
from graders.diagnosis.repair.edit import Edit, Splice
from graders.diagnosis.slips import Slip
from graders.languages.braces.syntax import (
    CALLS,
    DECLARATIONS,
    LOOPS,
    MEMBERS,
    SIMPLE,
    SUBSCRIPTS,
    arguments_of,
    around,
    field,
    holds,
    statements_in,
    within,
)

_NAME = r"(?:this\.|this->)?\w+"
_PUSH = re.compile(
    rf"({_NAME})(?:\.(?:add|offer|push|emplace|enqueue|PushBack)(?:Last|_back)?\(| = append\()"
)
_MARK = re.compile(
    rf"delete[( ]({_NAME})|"
    rf"({_NAME})(?:\.(?:add|insert|remove|erase|delete|put|set)\(|\[.*\] ?=(?!=))"
)
_LOOK_UP = re.compile(
    rf"(!?)({_NAME})(?:\.(contains|has|count|find|containsKey)\(([^()]*)\)|"
    r"((?:\[[^\[\]]*\])+))( *[!=]==? *[\w.']+)?"
)
_GROUPS = {
    "array", "array_initializer", "initializer_list", "argument_list", "arguments", "literal_value",
    "literal_element", "object",
}  # fmt: skip
_WRAPPERS = {
    "object_creation_expression": "arguments",
    "new_expression": "arguments",
    "array_creation_expression": "value",
    "composite_literal": "body",
    "compound_literal_expression": "value",
    "pair": "value",
}


class _Push(NamedTuple):
    statement: Node
    queue: str
    parts: list[str]  # of the entry


def missing_marks(code: Code) -> Iterator[Edit]:
    """What a push's own test looks up is what it should record."""
    for push in _pushes(code):
        node = push.statement
        skips = [
            it for it in _earlier(node) if it.type == "if_statement" and "continue" in code.of(it)
        ]
        for test in [*around(node, {"if_statement"}), *skips] if any(around(node, LOOPS)) else ():
            for found in _LOOK_UP.finditer(
                code.text, test.start_byte, (field(test, "consequence") or test).start_byte
            ):
                for line in _markings(code, found):
                    cost = 3.2 if line in code.text else 1.4
                    yield code.edit(Slip.MARK, cost, node, code.before(node, line + code.ending))


def late_marks(code: Code) -> Iterator[Edit]:
    """The mark moves to each push, with the test that skipped a marked state at the pop."""
    pushes = _pushes(code)
    for mark in code.statements:
        loop = next(reversed(list(around(mark, LOOPS))), None)
        is_a_skip = _is_a_skip(code, mark)
        if not (is_a_skip or mark.type in SIMPLE - DECLARATIONS):
            continue
        own = field(mark, "condition") if is_a_skip else mark
        found = _MARK.search(code.of(own))
        if not (loop and own and found and (terms := _terms(code, own, loop))):
            continue
        store = found[1] or found[2]
        skips = (it for it in _earlier(mark) if _is_a_skip(code, it) and store in code.of(it))
        skip = mark if is_a_skip else next(skips, None)
        rest = range(mark.end_byte, loop.end_byte)
        later = [it for it in pushes if it.queue != store and it.statement.start_byte in rest]
        for queue in dict.fromkeys(it.queue for it in later):
            moves = [it for it in later if it.queue == queue]
            for first in range(min(len(it.parts) for it in moves) - len(terms) + 1):
                splices = [code.replacing(it, []) for it in dict.fromkeys([mark, skip]) if it]
                for push in moves:
                    names = dict(zip(terms, push.parts[first:]))
                    splices.append(_marking_push(code, push, mark, skip, store, names))
                seeds = _seed_marks(code, pushes, loop, own, terms, first)
                for cost, more in ((1.0, seeds), (1.2, [])):
                    yield code.edit(Slip.LATE_MARK, cost + 0.2 * first, mark, *splices, *more)


def _marking_push(
    code: Code, push: _Push, mark: Node, skip: Node | None, store: str, names: dict[str, str]
) -> Splice:
    node = push.statement
    lines = [_renamed(code.of(mark), names)] * (mark != skip) + [code.of(node)]
    tests = [
        *around(node, {"if_statement"}),
        *(it for it in _earlier(node) if _is_a_skip(code, it)),
    ]
    is_guarded = any(store in code.of(field(it, "condition")) for it in tests if it != skip)
    if skip and (mark == skip or not is_guarded):
        lines = code.guarded(_negated(_renamed(_test_of(code, skip), names)), lines)
    return code.replacing(node, lines)


def _seed_marks(
    code: Code, pushes: list[_Push], loop: Node, mark: Node, terms: list[str], first: int
) -> list[Splice]:
    header = code.text[loop.start_byte : (field(loop, "body") or loop).start_byte]
    seeds = [it for it in pushes if it.statement.end_byte <= loop.start_byte and it.queue in header]
    for variable in code.variables:
        value = field(variable.declaration, "value", "right")
        if variable.name in header and value and value.end_byte <= loop.start_byte:
            seeds.append(_Push(loop, variable.name, _parts_of(code, value)))
    marks = []
    for seed in (it for it in seeds if len(it.parts) >= first + len(terms)):
        line = _renamed(code.of(mark), dict(zip(terms, seed.parts[first:])))
        line = line if mark.type in SIMPLE else line.strip("()! ") + ")" + code.ending
        is_repeated = any(around(seed.statement, LOOPS))
        marks.append(code.after(seed.statement, line) if is_repeated else code.before(loop, line))
    return marks


def _markings(code: Code, found: re.Match[str]) -> list[str]:
    _, store, _, key, indices, _ = found.groups()
    if indices:
        others = [f"delete({store}, {indices[1:-1]})"] * (
            code.language == "go" and "][" not in indices
        )
        return [f"{store}{indices} = {it}" for it in ("true", "1", "2")] + others
    verbs = {"java": ("add", "remove"), "cpp": ("insert", "erase")}.get(
        code.language, ("add", "delete")
    )
    return [f"{store}.{verb}({key})" for verb in verbs]


def _pushes(code: Code) -> list[_Push]:
    pushes = []
    for node in code.all(SIMPLE - DECLARATIONS):
        call = next((it for it in within(node) if it.type in CALLS), None)
        if call and (found := _PUSH.match(code.of(node))):
            entry = arguments_of(call)[code.syntax.callee(call)[1] == "append" :]
            pushes.append(
                _Push(node, found[1], [it for own in entry for it in _parts_of(code, own)])
            )
    return pushes


def _parts_of(code: Code, node: Node) -> list[str]:
    """The values in an entry, whatever holds them together."""
    inner: Sequence[Node] | None = (
        node.named_children if node.type in _GROUPS | {"expression_list"} else None
    )
    if node.type in _WRAPPERS and not code.of(node).startswith("new String"):
        inner = list(filter(None, [field(node, _WRAPPERS[node.type])]))
    elif node.type in CALLS and re.fullmatch(
        r"make_\w+|of|asList|[A-Z]\w*", code.syntax.callee(node)[1]
    ):
        inner = arguments_of(node)
    elif node.type == "keyed_element" or code.of(node).startswith("&"):
        inner = node.named_children[-1:]
    return (
        [code.of(node)] if inner is None else [it for own in inner for it in _parts_of(code, own)]
    )


def _terms(code: Code, mark: Node, loop: Node) -> list[str]:
    """How the mark names the state in hand: `word`, or `cell[0]` and `cell[1]`."""
    terms = []
    for use in code.variables.uses_in(mark):
        variable = code.variables.named(code.of(use), use.end_byte)
        if variable and holds(loop, variable.node):
            while (
                (outer := use.parent)
                and outer.type in MEMBERS | SUBSCRIPTS | CALLS
                and outer.named_children[0] == use
            ):
                use = outer
            terms.append(code.of(use))
    return list(dict.fromkeys(terms))


def _renamed(text: str, names: dict[str, str]) -> str:
    pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(rf"(?<![\w.])(?:{pattern})(?!\w)", lambda it: names[it[0]], text)


def _is_a_skip(code: Code, node: Node) -> bool:
    body = field(node, "consequence") if node.type == "if_statement" else None
    return body is not None and [it.type for it in statements_in(body)] == ["continue_statement"]


def _test_of(code: Code, statement: Node) -> str:
    head = code.text[
        statement.start_byte + 2 : (field(statement, "consequence") or statement).start_byte
    ].strip()
    return head if code.language == "go" else head[1:-1]


def _negated(test: str) -> str:
    setting, _, test = test.rpartition("; ")
    is_plain = not re.search(r"[=<>&|]", test)
    opposite = (test[1:] if test.startswith("!") else f"!{test}") if is_plain else f"!({test})"
    return f"{setting}; {opposite}" if setting else opposite


def _earlier(node: Node) -> Iterator[Node]:
    while node.prev_named_sibling:
        node = node.prev_named_sibling
        yield node
