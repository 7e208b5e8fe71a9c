"""Edits of the steps across a grid or an array: the moves, the bounds and the shared groups."""

import ast
import re
from collections.abc import Iterator

from graders.diagnosis.repair.edit import Edit, Splice
from graders.diagnosis.repair.python.code import (
    COMPARE,
    OR,
    SIGN,
    SUM,
    called,
    number,
    variable,
    variables_in,
)
from graders.diagnosis.repair.python.scope import Program
from graders.diagnosis.slips import Slip

Offset = tuple[int, int]

_KING = {(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b}
_ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_MAY_BE_BOUNDS = {
    Slip.COMPARISON,
    Slip.OFFSET,
    Slip.NUMBER,
    Slip.VARIABLE,
    Slip.ORDER,
    Slip.CONDITION,
    Slip.SLICE,
}


def directions(code: Program) -> Iterator[Edit]:
    """A list of moves becomes all that its own turns and mirror images make."""
    for node in code.all(ast.List, ast.Tuple, ast.Set):
        items: list[ast.expr] = vars(node)["elts"]
        pairs = [_offset(it) for it in items]
        moves = [it for it in pairs if it]
        if len(pairs) < 2 or len(moves) < len(pairs) or len({bases for bases, _ in moves}) > 1:
            continue
        bases, present = moves[0][0], [offset for _, offset in moves]
        turned = {
            (a * i, b * j)
            for it in present
            for a, b in (it, it[::-1])
            for i in (1, -1)
            for j in (1, -1)
        }
        straight = {it for it in turned if 0 in it}
        for cost, wanted in ((1.2, turned), (2.0, _KING), (2.0, straight)):
            if wanted and wanted != set(present):
                kept = [
                    it for at, it in enumerate(items) if present[at] in wanted - set(present[:at])
                ]
                brackets = "[]" if isinstance(items[0], ast.List) else "()"
                added = [_spelled(bases, it, brackets) for it in sorted(wanted - set(present))]
                span = code.span(items[0])[0], code.span(items[-1])[1]
                slip = Slip.MISSING_MOVE if added else Slip.EXTRA_MOVE
                is_appended = len(kept) == len(present)
                splice = (
                    Splice(span[1], span[1], ", " + ", ".join(added))
                    if is_appended
                    else Splice(*span, ", ".join([*map(code.of, kept), *added]))
                )
                stray = next((it for it in items if it not in kept), None)
                if stray and len(added) == len(items) - len(kept) == 1:
                    yield code.replace(slip, cost - 0.1, stray, added[0])
                yield code.edit(slip, cost, node, splice)


def _offset(node: ast.expr) -> tuple[tuple[str, ...], Offset] | None:
    """Of `(0, -1)`, or of `(r, c - 1)` with its two names."""
    parts = []
    for part in node.elts if isinstance(node, (ast.Tuple, ast.List)) else ():
        if (value := number(part)) is not None or variable(part):
            parts.append((variable(part), value or 0))
        elif isinstance(part, ast.BinOp) and variable(part.left) and (value := number(part.right)):
            parts.append((variable(part.left), -value if isinstance(part.op, ast.Sub) else value))
        else:
            return None
    if len(parts) != 2 or not 0 < max(abs(by) for _, by in parts) <= 2:
        return None
    return (parts[0][0], parts[1][0]), (parts[0][1], parts[1][1])


def _spelled(bases: tuple[str, ...], offset: Offset, brackets: str) -> str:
    def part(base: str, by: int) -> str:
        return str(by) if not base else f"{base} {'+' if by > 0 else '-'} {abs(by)}" if by else base

    return brackets[0] + ", ".join(map(part, bases, offset)) + brackets[1]


def bounds(code: Program) -> Iterator[Edit]:
    """An index that is tested against one end only is tested against the other too."""
    if not code.kata.inputs.is_indexed:
        return
    tests = [it for it in _bound_tests(code) if len(it.ops) == 1 and number(it.comparators[0]) != 0]
    lower = {it: _with_a_lower_bound(code, it) for it in tests}
    for test, splice in lower.items():
        yield code.edit(Slip.BOUND, 2.0, test, splice)
        beside = [
            it for other, it in lower.items() if code.statement_of(other) is code.statement_of(test)
        ]
        if beside[1:] and splice is beside[0]:
            yield code.edit(Slip.BOUND, 1.8, test, *beside)
    sizes = [
        name for name in code.stores if any(called(it) == "len" for it in code.values_of(name))
    ]
    for test in (it for it in _bound_tests(code) if len(it.ops) == 1 and it not in tests):
        for size in (it for it in sizes if it in code.visible(test)):
            index, is_refusal = code.of(test.left), isinstance(test.ops[0], ast.Lt)
            text = (
                f"{code.of(test)} or {index} >= {size}" if is_refusal else f"0 <= {index} < {size}"
            )
            yield code.replace(Slip.BOUND, 2.4, test, text, OR if is_refusal else COMPARE)


def missing_bounds(code: Program) -> Iterator[Edit]:
    """An index that a step has made is used with no test at all."""
    tested = {name for it in _bound_tests(code) for name in variables_in(it)}
    for node in code.all(ast.Subscript) if code.kata.inputs.is_indexed else ():
        statement, indices = code.statement_of(node), _indices(code, node)
        loose = [f"0 <= {name} < len({of})" for name, of in indices if name not in tested]
        is_whole = not isinstance(code.parent(node), ast.Subscript) and all(dict(indices))
        if loose and is_whole and code.loops_around(statement):
            text = f"if not ({' and '.join(loose)}):\n{code.step(statement)}continue"
            yield code.edit(
                Slip.BOUND, 2.6, statement, code.insertion(code.gap_before(statement), text)
            )


def _indices(code: Program, node: ast.expr) -> list[tuple[str, str]]:
    """Each variable in `grid[r][c]`, with what it is an index of."""
    if not isinstance(node, ast.Subscript):
        return []
    return [*_indices(code, node.value), (variable(node.slice), code.of(node.value))]


def sizes(code: Program) -> Iterator[Edit]:
    """The number of rows for that of columns, a copy that shares its rows, a small infinity."""
    for node in code.all(ast.Call) if code.kata.inputs.is_indexed else ():
        argument = node.args[0] if len(node.args) == 1 else None
        if called(node) == "len" and argument and isinstance(argument, ast.Subscript):
            yield code.replace(Slip.BOUND, 2.2, argument, code.of(argument.value))
        elif called(node) == "len" and argument and _is_a_table(code, argument):
            yield code.replace(Slip.BOUND, 2.2, argument, f"{code.of(argument)}[0]")
    for copy in code.all(ast.Call, ast.Subscript, ast.Name):
        whole = re.fullmatch(
            r"(\w+)\[:\]|(\w+)\.copy\(\)|(?:list|(?:copy\.)?copy)\((\w+)\)|(\w+)", code.of(copy)
        )
        is_kept = getattr(code.parent(copy), "value", None) is copy and isinstance(
            code.parent(copy), ast.Assign
        )
        if whole and is_kept and _is_a_table(code, table := "".join(whole.groups(""))):
            yield code.replace(Slip.COPY, 2.0, copy, f"[row[:] for row in {table}]")
    for bound in code.all(ast.Call) if code.kata.inputs.is_indexed else ():
        if called(bound) in ("max", "min") and isinstance(
            code.parent(bound), (ast.List, ast.Assign, ast.IfExp)
        ):
            yield code.replace(Slip.NUMBER, 3.4, bound, "10**9", SIGN)


def mirrored(code: Program) -> Iterator[Edit]:
    """An index that is counted from the wrong end, as where the rows go from the bottom up."""
    lengths = [
        name for name in code.stores if any(called(it) == "len" for it in code.values_of(name))
    ]
    lengths += [it.arg for it in code.all(ast.arg) if it.arg in ("n", "size", "side")]
    for node in code.all(ast.Name) if code.kata.inputs.is_indexed else ():
        parent = code.parent(node)
        is_a_parity = (
            isinstance(parent, ast.BinOp)
            and isinstance(parent.op, (ast.Mod, ast.BitAnd))
            and parent.left is node
        )
        if is_a_parity or (isinstance(parent, ast.Subscript) and parent.slice is node):
            for length in (
                it for it in dict.fromkeys(lengths) if it in code.visible(node) and it != node.id
            ):
                yield code.replace(
                    Slip.REVERSAL,
                    2.8 if is_a_parity else 4.0,
                    node,
                    f"{length} - 1 - {node.id}",
                    SUM,
                )


def _is_a_table(code: Program, what: ast.expr | str) -> bool:
    name = what if isinstance(what, str) else variable(what)
    return bool(name) and code.is_a(name, "list") and code.is_a(f"{name}[]", "list", "word", "char")


def first_cells(code: Program) -> Iterator[Edit]:
    """Tests of the input, before the search: its first cell is shut, or it has but one."""
    for function in code.entries if code.kata.inputs.is_indexed else ():
        first = next((it for it in function.body if it in code.statements), function.body[0])
        given = next(it.arg for it in function.args.args if it.arg != "self")
        tests = [(f"len({given}) == 1", it) for it in ("0", "1")]
        if _is_a_table(code, given):
            tests += [(f"{given}[0][0]", code.no_route), (f"{given}[-1][-1]", code.no_route)]
            tests += [(f"len({given}) == len({given}[0]) == 1", "0"), (f"{given} == [[0]]", "1")]
        for test, answer in tests:
            text = f"if {test}:\n{code.step(first)}return {answer}"
            yield code.insert(Slip.SPECIAL_CASE, 2.8, code.gap_before(first), text)


def unfolded(code: Program) -> Iterator[Edit]:
    """Where the board is folded with `abs`, so must be the goal."""
    for function in code.entries if "abs(" in code.text and not code.kata.inputs.is_indexed else ():
        names = code.holding([it.arg for it in function.args.args], {"int"})
        for pair in (it for it in code.all(ast.Tuple) if [*map(variable, it.elts)] == names):
            text = ", ".join(f"abs({it})" for it in names)
            yield code.replace(Slip.TERM, 2.0, pair, f"({text})")


def _with_a_lower_bound(code: Program, test: ast.Compare) -> Splice:
    if isinstance(test.ops[0], (ast.Lt, ast.LtE)):
        return code.swap(test, f"0 <= {code.of(test)}", COMPARE)
    return code.swap(test, f"{code.of(test.left)} < 0 or {code.of(test)}", OR)


def _bound_tests(code: Program) -> list[ast.Compare]:
    """The orderings of an index, or of what an index is made from, against a constant or a size."""
    indices = {name for it in code.all(ast.Subscript) for name in variables_in(it.slice)}
    return [
        it
        for it in code.all(ast.Compare)
        if all(isinstance(op, _ORDERINGS) for op in it.ops)
        and not indices.isdisjoint(variables_in(it))
        if not any(isinstance(side, ast.Subscript) for side in (it.left, *it.comparators))
    ]


def bound_spans(code: Program) -> list[tuple[int, int]]:
    """Where any small change is one of the bounds: their tests, and the sizes that these use."""
    tests = _bound_tests(code) if code.kata.inputs.is_indexed else []
    names = {name for test in tests for name in variables_in(test)}
    sizes = [it for name in names for it in code.values_of(name) if called(it) == "len"]
    return [code.span(it) for it in (*tests, *map(code.statement_of, sizes))]


def as_a_bound(edit: Edit, spans: list[tuple[int, int]]) -> Edit:
    is_inside = all(any(a <= it.start and it.end <= b for a, b in spans) for it in edit.splices)
    return edit._replace(slip=Slip.BOUND) if edit.slip in _MAY_BE_BOUNDS and is_inside else edit


def uncleared_groups(code: Program) -> Iterator[Edit]:
    """A list that a table holds is emptied, once a loop inside the search has gone through it."""
    for loop in (it for it in code.all(ast.For) if code.loops_around(it)):
        sources = [
            loop.iter,
            *(it for name in variables_in(loop.iter) for it in code.values_of(name)),
        ]
        for node in (it for source in sources for it in ast.walk(source)):
            is_a_group = isinstance(node, ast.Subscript) and code.may_be(node, "list", "set")
            if (
                is_a_group
                and isinstance(node, ast.Subscript)
                and code.holds(code.loops_around(loop)[-1], node)
            ):
                emptying = code.insertion(code.gap_after(loop), f"{code.of(node)} = []")
                yield code.edit(Slip.UNCLEARED, 1.5, loop, emptying)
