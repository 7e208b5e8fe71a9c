"""Edits of the marks where a state is split over variables, as in `r, c, d = queue.popleft()`."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from graders.catalog.base.kata import Family
from graders.diagnosis.repair.edit import Edit, Splice
from graders.diagnosis.repair.python.code import (
    NOT,
    binding,
    called,
    indented,
    receiver,
    variable,
    variables_in,
)
from graders.diagnosis.repair.python.marks import (
    MARKING_METHODS,
    Mark,
    is_about,
    pushed_by,
    without_skips,
)
from graders.diagnosis.repair.python.scope import Program
from graders.diagnosis.slips import Slip

Parts = dict[str, ast.expr]  # each variable that is unpacked, with what an entry gives it


class Search(NamedTuple):
    loop: ast.stmt
    target: ast.expr  # what the entries are unpacked into
    pushes: dict[ast.stmt, Parts]

    def parts_before(self, code: Program) -> list[Parts]:
        """Of the first entry, if it is written out."""
        literals = (
            it for it in code.all(ast.Tuple, ast.List) if isinstance(vars(it)["ctx"], ast.Load)
        )
        near = (it for it in literals if code.function_of(it) is code.function_of(self.loop))
        is_an_entry = (
            it for it in near if it.lineno < self.loop.lineno and not code.loops_around(it)
        )
        entries = (it for it in is_an_entry if isinstance(code.parent(it), (ast.List, ast.Call)))
        return [parts for it in entries if (parts := _parts(self.target, it))][-1:]


def late_marks(code: Program) -> Iterator[Edit]:
    """The mark goes to each push, with its skip if the push has no such test yet."""
    for search in _searches(code):
        for mark in _marks(code, search):
            skips = [
                it
                for it in code.all(ast.If)
                if code.holds(search.loop, it) and is_about(code, it.test, mark)
            ]
            for extra, tests in enumerate(_tests_for(code, mark, skips)):
                yield from _moved(code, search, mark, skips, tests, 1.4 + 0.3 * extra)


def _tests_for(
    code: Program, mark: Mark, skips: list[ast.If]
) -> Iterator[list[tuple[str, ast.expr]]]:
    """Ways to guard the push, as templates with the expression that each is to be given."""
    yield []
    if not isinstance(mark.state, ast.Subscript):
        yield [(f"{{}} {'in' if mark.is_removal else 'not in'} {mark.marks}", mark.state)]
    elif not skips:
        yield [("not {}", mark.state)]
        yield [(f"{{}} != {code.of(vars(mark.statement)['value'])}", mark.state)]
    ending = [
        it for it in code.all(ast.If) if isinstance(it.body[-1], ast.Continue) and not it.orelse
    ]
    beside = [
        it
        for it in ending
        if it in code.gap_before(mark.statement).block and it.lineno < mark.statement.lineno
    ]
    for chosen in (skips, beside):
        if chosen:
            yield [("not {}" if it in ending else "{}", it.test) for it in chosen]


def _moved(
    code: Program,
    search: Search,
    mark: Mark,
    skips: list[ast.If],
    tests: list[tuple[str, ast.expr]],
    cost: float,
) -> Iterator[Edit]:
    owner = code.parent(mark.statement)
    is_wrapped = owner in skips and not any(code.holds(owner, it) for it in search.pushes)
    moved = vars(owner)["body"] if is_wrapped else [mark.statement]
    following = code.gap_after(mark.statement).after
    counted = (
        [[*moved, following]] if isinstance(following, ast.AugAssign) and not is_wrapped else []
    )
    for statements in (moved, *counted):
        splices = [
            code.removal(code.statement_of(owner)) if is_wrapped else code.removal(*statements)
        ]
        for push, parts in search.pushes.items():
            lines = [*(_given(code, it, parts) for it in statements), code.block_text([push])]
            test = " and ".join(
                form.format(_given(code, it, parts, NOT + (form != "{}"))) for form, it in tests
            )
            text = "\n".join(lines)
            splices.append(
                code.in_place_of(
                    push, f"if {test}:\n{indented(text, code.step(push))}" if test else text
                )
            )
        splices = without_skips(
            code, [it for it in skips if not (is_wrapped and it is owner)], mark, splices
        )
        before = code.gap_before(search.loop)
        for parts in search.parts_before(code):
            first = _given(code, mark.statement, parts)
            yield code.edit(
                Slip.LATE_MARK, cost, mark.statement, *splices, code.insertion(before, first)
            )
            for skip in skips[:1]:  # which also turned away a start that is shut
                refusal = f"if {_given(code, skip.test, parts)}:\n{code.step(skip)}return {code.no_route}\n{first}"
                yield code.edit(
                    Slip.LATE_MARK,
                    cost + 0.5,
                    mark.statement,
                    *splices,
                    code.insertion(before, refusal),
                )
        for queue in {variable(receiver(vars(it).get("value"))) for it in search.pushes} & {
            *code.visible(search.loop)
        }:
            seeding = f"for {code.of(search.target)} in {queue}:\n{code.step(search.loop)}{code.of(mark.statement)}"
            yield code.edit(
                Slip.LATE_MARK,
                cost + 0.4,
                mark.statement,
                *splices,
                code.insertion(before, seeding),
            )
        yield code.edit(Slip.LATE_MARK, cost + 0.6, mark.statement, *splices)


def coarse_marks(code: Program) -> Iterator[Edit]:
    """The marks become a set of the pushed entries, without one field, such as the count."""
    for search in _searches(code) if code.kata.family is Family.STATES else ():
        names = list(next(iter(search.pushes.values())))
        for mark in _marks(code, search, of_the_taken=False):
            made = [it for it in code.values_of(mark.marks) if not code.holds(search.loop, it)]
            for left_out in names if len(made) == 1 else ():
                kept = [name for name in names if name != left_out]
                if splices := list(_rekeyed(code, search, mark.marks, kept)):
                    yield code.edit(
                        Slip.COARSE_MARK, 2.2, mark.statement, code.swap(made[0], "set()"), *splices
                    )


def _rekeyed(code: Program, search: Search, marks: str, kept: list[str]) -> Iterator[Splice]:
    """Each use takes its key from the nearest push, or before the loop from the first entry."""
    for use in code.uses[marks]:
        statement = code.statement_of(use)
        near = [it for it in search.pushes if code.holds(code.loops_around(it)[0], use)]
        push = min(
            near,
            key=lambda it: (not code.holds(statement, it), abs(it.lineno - use.lineno)),
            default=None,
        )
        parts = search.pushes[push] if push else next(iter(search.parts_before(code)), None)
        if code.holds(search.loop, use) and (
            not push or code.holds(code.loops_around(push)[0], search.target)
        ):
            values = kept
        else:
            values = [code.of(parts[name]) for name in kept] if parts else kept
        key = f"({', '.join(values)})" if values[1:] else values[0]
        node: ast.AST = use
        while isinstance(code.parent(node), ast.Subscript):
            node = code.parent(node)
        parent = code.parent(node)
        if isinstance(statement, (ast.Expr, ast.Assign)):
            yield Splice(*code.span(statement), f"{marks}.add({key})")
        elif isinstance(parent, ast.Compare) and node is use:
            yield code.swap(parent.left, key)
        elif isinstance(parent, ast.UnaryOp):
            yield Splice(*code.span(parent), f"{key} not in {marks}")
        else:
            yield code.swap(node, f"{key} in {marks}", NOT + 1)


def missing_marks(code: Program) -> Iterator[Edit]:
    """What the push's test reads is then written, or else a new set guards the push."""
    for search in _searches(code):
        for push, parts in search.pushes.items():
            fields = {code.of(it) for it in parts.values()}
            tests = (
                it.test for it in code.all(ast.If) if code.holds(code.loops_around(push)[0], it)
            )
            for node in (it for test in tests for it in ast.walk(test)):
                for text in _markings(code, node, fields):
                    yield code.insert(Slip.MARK, 2.0, code.gap_before(push), text)
        name, names = code.fresh_name("seen", "visited"), list(next(iter(search.pushes.values())))
        for left_out in (*names[2:], *names[:1], ""):
            splices = [code.insertion(code.gap_before(search.loop), f"{name} = set()")]
            for push, parts in search.pushes.items():
                key = f"({', '.join(code.of(it) for at, it in parts.items() if at != left_out)})"
                body = indented(f"{name}.add({key})\n{code.block_text([push])}", code.step(push))
                splices.append(code.in_place_of(push, f"if {key} not in {name}:\n{body}"))
            for slip, cost in ((Slip.MARK, 4.2), (Slip.REQUEUED, 3.4)):
                yield code.edit(slip, cost, next(iter(search.pushes)), *splices)


def _markings(code: Program, test: ast.AST, fields: set[str]) -> Iterator[str]:
    if isinstance(test, ast.Compare) and isinstance(test.ops[0], (ast.In, ast.NotIn)):
        if isinstance(test.left, ast.Tuple) and (marks := variable(test.comparators[0])):
            yield from (f"{marks}.{it}({code.of(test.left, NOT)})" for it in ("add", "remove"))
    elif (
        isinstance(test, ast.Subscript)
        and not isinstance(code.parent(test), ast.Subscript)
        and code.of(test.slice) in fields
    ):
        values = ["1", "2"] if isinstance(code.parent(test), ast.Compare) else ["True"]
        yield from (f"{code.of(test)} = {value}" for value in values)


def _searches(code: Program) -> Iterator[Search]:
    """The first assignment in a search's loop that some push gives a tuple to."""
    for loop in (it for it in code.all(ast.While, ast.For) if not code.loops_around(it)):
        inner = [it for it in code.statements if code.holds(loop, it)]
        entries = {
            it: entry for it in inner if (entry := pushed_by(code, it)) and hasattr(entry, "elts")
        }
        bindings = [
            (
                vars(it).get("target") or vars(it)["targets"][0],
                vars(it).get("iter") or vars(it)["value"],
            )
            for it in inner
            if isinstance(it, (ast.For, ast.Assign))
        ]
        for target, source in bindings:
            is_a_take = (
                "pop" in called(source)
                or called(source) == "get"
                or variable(source)
                or isinstance(source, ast.Subscript)
            )
            pushes = {
                it: _unpacked(parts, bindings)
                for it, entry in entries.items()
                if is_a_take
                and code.span(it) > code.span(target)
                and (parts := _parts(target, entry))
            }
            if pushes:
                yield Search(code.statement_of(loop), target, pushes)
                break


def _unpacked(parts: Parts, bindings: list[tuple[ast.expr, ast.expr]]) -> Parts:
    """With the names that they are then taken apart into, as by `r, c = cell`."""
    for target, source in bindings:
        if variable(source) in parts and isinstance(target, ast.Tuple):
            parts = parts | _parts(target, parts[variable(source)])
    return parts


def _parts(target: ast.expr, entry: ast.expr) -> Parts:
    if isinstance(target, ast.Name):
        return {target.id: entry}
    items, values = getattr(target, "elts", []), getattr(entry, "elts", [])
    found = [_parts(*pair) for pair in zip(items, values)] if len(items) == len(values) else []
    return {name: it for parts in found for name, it in parts.items()} if all(found) else {}


def _marks(code: Program, search: Search, *, of_the_taken: bool = True) -> Iterator[Mark]:
    """The statements in the loop that put a state on record."""
    taken = {name for parts in search.pushes.values() for name in parts}
    for statement in code.statements:
        if statement in search.pushes or not code.holds(search.loop, statement):
            continue
        value, place = (
            getattr(statement, "value", None),
            next(iter(getattr(statement, "targets", ())), None),
        )
        if (
            isinstance(statement, ast.Expr)
            and called(value) in MARKING_METHODS
            and vars(value)["args"]
        ):
            is_removal = called(value) not in ("add", "append")
            mark = Mark(statement, _root(receiver(value)), vars(value)["args"][0], is_removal)
        elif isinstance(place, ast.Subscript):
            is_keyed = bool(code.tests_in(variable(place.value)))
            mark = Mark(statement, _root(place), place.slice if is_keyed else place, False)
        else:
            continue
        if mark.marks and not (of_the_taken and taken.isdisjoint(variables_in(mark.state))):
            yield mark


def _root(node: ast.AST | None) -> str:
    return _root(node.value) if isinstance(node, ast.Subscript) else variable(node)


def _given(code: Program, node: ast.AST, parts: Parts, at_least: int = 0) -> str:
    """Its text, with what comes off the queue replaced by what goes onto it."""
    names = (it for it in ast.walk(node) if isinstance(it, ast.Name) and it.id in parts)
    changes = [code.swap(it, code.of(parts[it.id]), binding(parts[it.id])) for it in names]
    text = code.with_changes(node, changes)
    is_bare_tuple = isinstance(node, ast.Tuple) and not text.startswith("(")
    return f"({text})" if binding(node) < at_least or is_bare_tuple else text
