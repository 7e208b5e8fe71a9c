"""Edits for the mistakes that belong to one language."""

import re
from collections.abc import Iterator

from graders.diagnosis.repair.braces.code import Code
from graders.diagnosis.repair.edit import Edit, Splice
from graders.diagnosis.slips import Slip
from graders.languages.braces.syntax import (
    CALLS,
    DECLARATIONS,
    NUMBERS,
    arguments_of,
    around,
    field,
)

_SCRIPTS = ("javascript", "typescript")
_COPIES = {"java": "new ArrayList<>({})", "go": "append([]string(nil), {}...)"}


def identities(code: Code) -> Iterator[Edit]:
    strings = {it.name for it in code.variables if re.search(rf"\bString {it.name}\b", code.text)}
    for node in code.all({"binary_expression"}) if code.language == "java" else ():
        operator, sides = code.of(field(node, "operator")), node.named_children
        if operator in ("==", "!=") and not any(
            it.type in NUMBERS | {"null_literal", "character_literal"} for it in sides
        ):
            left, right = map(code.of, sides)
            is_text = {left, right} & strings or '"' in code.of(node)
            slip, cost = (Slip.STRING_IDENTITY, 0.5) if is_text else (Slip.IDENTITY, 2.5)
            yield code.swap(slip, cost, node, f"{'!' * (operator == '!=')}{left}.equals({right})")


def key_loops(code: Code) -> Iterator[Edit]:
    for loop in code.all({"for_in_statement"}):
        if (word := field(loop, "operator")) and word.type == "in":
            yield code.swap(Slip.FOR_IN, 0.6, word, "of")
    for clause in code.all({"range_clause"}):
        if (left := field(clause, "left")) and left.named_child_count == 1:
            yield code.swap(Slip.RANGE_INDEX, 2.0, left, f"_, {code.of(left)}")


def references(code: Code) -> Iterator[Edit]:
    for node in code.all({"reference_declarator"}):
        parent, sign = node.parent, node.children[0]
        if parent and parent.type == "init_declarator":
            is_at_an_end = re.search(r"\.(front|back|top)\(\)", code.of(parent))
            gap = (
                ""
                if code.text[sign.start_byte - 1] == " " or code.text[sign.end_byte] == " "
                else " "
            )
            yield code.edit(
                Slip.DANGLING,
                0.6 if is_at_an_end else 1.6,
                parent,
                Splice(sign.start_byte, sign.end_byte, gap),
            )
    for node in (
        code.all({"parameter_declaration", "for_range_loop", "declaration"})
        if code.language == "cpp"
        else ()
    ):
        kind, name = field(node, "type"), field(node, "declarator")
        is_a_copy = name and (
            name.type == "identifier"
            if node.type != "declaration"
            else "[" in code.of(field(name, "value"))
        )
        if (
            kind
            and is_a_copy
            and "&" not in code.of(name)
            and ("<" in code.of(kind) or code.of(kind) == "auto")
        ):
            for slip in (Slip.BY_VALUE, Slip.REPEATED_WORK):
                yield code.swap(slip, 1.6, kind, f"{code.of(kind)}&")


def shared_slices(code: Code) -> Iterator[Edit]:
    """With no spare capacity, `append` has to make a new array."""
    for call in code.all(CALLS) if code.language == "go" else ():
        first = arguments_of(call)[:1]
        statement = next(around(call, {"assignment_statement"}), None)
        if code.syntax.callee(call)[1] == "append" and first:
            name = code.of(first[0])
            if (
                not (statement and code.of(field(statement, "left")) == name)
                and "(" not in name
                and "{" not in name
            ):
                yield code.swap(
                    Slip.SHARED_SLICE, 1.0, first[0], f"{name}[:len({name}):len({name})]"
                )


def shifts(code: Code) -> Iterator[Edit]:
    """The queue stays whole, and an index moves along it."""
    for call in code.all(CALLS) if code.language in _SCRIPTS else ():
        target, method = code.syntax.callee(call)
        name = code.of(target)
        queue = code.variables.named(name, call.start_byte) if method == "shift" else None
        if declaration := queue and next(around(queue.node, DECLARATIONS), None):
            sizes = (
                it for it in code.all({"member_expression"}) if code.of(it) == f"{name}.length"
            )
            yield code.edit(
                Slip.SHIFT,
                1.0,
                call,
                Splice(call.start_byte, call.end_byte, f"{name}[head++]"),
                code.after(declaration, f"let head = 0{code.ending}"),
                *(Splice(it.start_byte, it.end_byte, f"({name}.length - head)") for it in sizes),
            )


def copies(code: Code) -> Iterator[Edit]:
    """A list that is stored, and then changed. Or one row that stands for them all."""
    for call in code.all(CALLS) if code.language != "cpp" else ():
        method, given = code.syntax.callee(call)[1], arguments_of(call)
        name = code.of(given[-1]) if given else ""
        is_a_list = re.search(
            rf"\b{re.escape(name)}(\.(push|add|pop|remove)\w*\(| = append\(|\[\w+\] = )", code.text
        )
        if method in ("add", "push", "offer", "append") and name.isidentifier() and is_a_list:
            yield code.swap(
                Slip.COPY, 1.4, given[-1], _COPIES.get(code.language, "[...{}]").format(name)
            )
        elif (
            method == "fill"
            and re.match(r"new |Array|\[", name)
            and (callee := field(call, "function"))
        ):
            yield code.swap(Slip.SHARED, 0.6, call, f"{code.of(callee)}(0).map(() => {name})")


def split_words(code: Code) -> Iterator[Edit]:
    for node in code.all({"new_expression"}) if code.language in _SCRIPTS else ():
        for given in arguments_of(node)[: code.of(field(node, "constructor")) == "Set"]:
            if given.type in ("identifier", "string"):
                yield code.swap(Slip.SPLIT_WORD, 1.8, given, f"[{code.of(given)}]")
