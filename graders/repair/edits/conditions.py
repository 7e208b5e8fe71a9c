"""Edits to a condition as it stands: its comparisons, its `and`, `or` and `not`, and its parts."""

from collections.abc import Iterator
from itertools import combinations, pairwise

from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.bounds import is_a_bounds_test
from graders.repair.kinds import EditKind
from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Clause,
    Compare,
    If,
    Literal,
    Logical,
    Node,
    Unary,
    While,
    integer,
    name_of,
)
from graders.syntax.types import item_of
from graders.syntax.writing import MIRRORED, OPPOSITES

# The operators that may have been meant, with the cost of each.
_ALTERNATIVES = {
    "==": {"!=": 2.8, "<=": 3.4, ">=": 3.4},
    "!=": {"==": 2.6, "<": 4.0, ">": 4.0},
    "<": {"<=": 2.0, ">": 2.6, "!=": 3.6, ">=": 3.6, "==": 4.0},
    ">": {">=": 2.0, "<": 2.6, "!=": 3.6, "<=": 3.6, "==": 4.0},
    "<=": {"<": 2.0, "==": 2.2, ">=": 2.8, ">": 3.4},
    ">=": {">": 2.0, "==": 2.2, "<=": 2.8, "<": 3.4},
    "in": {"not in": 2.6},
    "not in": {"in": 2.6},
    "is": {"is not": 3.0},
    "is not": {"is": 3.0},
}
_CASES = {"<": "is less than", "=": "equals", ">": "is greater than"}


@family()
def comparisons(editor: Editor) -> Iterator[Edit]:
    """Try another operator in each comparison."""
    code = editor.code
    for node in code.all(Compare):
        is_a_bound = is_a_bounds_test(editor, node)
        if is_a_bound and _has_a_moving_limit(editor, node):
            continue  # the limit is the bug, and another operator would only hide part of it
        for position, (old, sides) in enumerate(zip(node.operators, pairwise(node.operands))):
            is_ordered = all(code.types.is_a(side, "int", "letter") for side in sides)
            for new, cost in _ALTERNATIVES.get(old, {}).items():
                if is_a_bound and _cases_of(old) ^ _cases_of(new) != {"="}:
                    continue  # any other change to a bounds test passes only by accident
                if old in ("==", "!=") and new != OPPOSITES[old] and not is_ordered:
                    continue
                if new.startswith("not") and code.dialect.has_braces:
                    continue
                title = _comparison_title(editor, node, position, new)
                kind = EditKind.BOUND if is_a_bound else EditKind.COMPARISON
                kind = EditKind.CONDITION if old.endswith("in") else kind
                yield editor.edit(kind, cost, node, title, editor.operator(node, new, position))


def _has_a_moving_limit(editor: Editor, test: Compare) -> bool:
    """Return whether a test such as `0 <= nr < row` ends in a part of the dequeued state."""
    scopes = editor.code.scopes
    popped = (target for search in editor.code.searches for target in search.popped)
    limit = scopes.variable(test.operands[-1])
    return any(limit in scopes.variables_in(target) for target in popped)


def _comparison_title(editor: Editor, node: Compare, position: int, new: str) -> str:
    old, test = node.operators[position], editor.quote(node)
    left, right = map(editor.quote, node.operands[position : position + 2])
    changed = _cases_of(old) ^ _cases_of(new)
    if len(changed) == 1:
        outcome = "also be true" if changed <= _cases_of(new) else "be false"
        case = min(changed)
        if isinstance(node.operands[position], Literal):  # "`x` equals `0`", even in `0 < x`
            left, case, right = right, MIRRORED.get(case, case), left
        return f"{test} should {outcome} when {left} {_CASES[case]} {right}"
    if new == OPPOSITES[old]:
        return f"{test} tests the opposite of what is needed"
    if new == "==":
        return f"{test} compares the order of two values that must be equal"
    return f"{test} compares in the wrong direction"


def _cases_of(operator: str) -> set[str]:
    """Return the orders of the two sides for which a comparison is true."""
    return {"<", ">"} if operator == "!=" else set(operator) & set(_CASES)


@family()
def inverted_bounds(editor: Editor) -> Iterator[Edit]:
    """Turn around every bound in `r >= 0 or r < rows`, which holds for any index."""
    for node in (own for own in editor.code.all(Logical) if own.operator == "or"):
        tests = [own for own in node.operands if isinstance(own, Compare) and not own.operands[2:]]
        bounds = [test for test in tests if is_a_bounds_test(editor, test)]
        lower = [test for test in bounds if integer(test.operands[1]) == 0]
        if bounds[1:] and lower and all(test.operators[0] in (">", ">=") for test in lower):
            title = "these bounds tests hold for a position inside the bounds, not outside them"
            for turned in OPPOSITES, MIRRORED:
                changes = (editor.operator(test, turned[test.operators[0]]) for test in bounds)
                yield editor.edit(EditKind.BOUND, 1.4, node, title, *changes)


@family("python")
def flags_as_members(editor: Editor) -> Iterator[Edit]:
    """Read `visited[i]`, where `i in visited` searches a list of flags for the value `i`."""
    code = editor.code
    for test in code.all(Compare):
        match test:
            case Compare([item, flags], ["in" | "not in" as operator]):
                table, kind = code.scopes.variable(flags), code.types.of(flags)
                holds_flags = kind.name == "list" and item_of(kind).name == "bool"
                if table and holds_flags and not isinstance(item, Literal):
                    flag = editor.problem.cell(table, item)
                    new = flag if operator == "in" else editor.write.negated(flag)
                    title = f"{editor.quote(test)} searches the list's values, not its indices"
                    yield editor.replace(EditKind.CONDITION, 1.0, test, title, new)


@family()
def connectives(editor: Editor) -> Iterator[Edit]:
    """Drop one part of a condition, or exchange `and` and `or`."""
    quote = editor.quote
    for node in editor.code.all(Logical):
        parts, is_and = node.operands, node.operator == "and"
        other = "or" if is_and else "and"
        is_stricter = is_and != editor.problem.is_a_skip(node) and not isinstance(
            node.parent, While
        )
        for part in parts:
            if is_a_bounds_test(editor, part) or _has_a_twin(part, parts):
                continue
            rest = editor.write.joined(node.operator, [kept for kept in parts if kept is not part])
            kind, title = EditKind.CONDITION, f"{quote(part)} does not belong in this condition"
            if is_stricter:
                kind, title = EditKind.EXTRA_CHECK, f"the test {quote(part)} rules out valid cases"
            edit = editor.replace(kind, 3.0, node, title, rest)
            yield edit._replace(subject=editor.code.of(part))
        splices = [editor.operator(node, other, position) for position in range(len(parts) - 1)]
        title = "this condition holds if any one of its parts does, but all of them must"
        if is_and:
            title = "this condition needs all of its parts to hold, but one should be enough"
        yield editor.edit(EditKind.CONDITION, 2.4, node, title, *splices)
        for splice, left, right in zip(splices, parts, parts[1:]) if parts[2:] else ():
            title = f"{quote(left)} and {quote(right)} are joined with the wrong operator"
            yield editor.edit(EditKind.CONDITION, 2.9, right, title, splice)


def _has_a_twin(part: Node, parts: list[Node]) -> bool:
    """Return whether another part limits another coordinate alike. Neither can go alone."""
    orderings = [own for own in parts if isinstance(own, Compare) and own.operators[0][0] in "<>"]
    return any(
        part in pair and pair[0].operators == pair[1].operators
        for pair in combinations(orderings, 2)
    )


@family("python")
def filters(editor: Editor) -> Iterator[Edit]:
    """Drop the `if` of a comprehension."""
    for clause in editor.code.all(Clause):
        match clause.tests:
            case [test] if editor.code.text[clause.items.end : test.start].strip() == "if":
                title = f"the test {editor.quote(test)} rules out valid cases"
                change = Splice(clause.items.end, test.end, "")
                yield editor.edit(EditKind.EXTRA_CHECK, 3.4, test, title, change)


@family()
def negations(editor: Editor) -> Iterator[Edit]:
    """Remove a `not`, or add one to a test that is not a comparison."""
    code = editor.code
    tests = [node.test for node in code.nodes if hasattr(node, "test")]
    tests += [part for node in code.all(Logical) for part in node.operands]
    plain = [test for test in tests if test and not isinstance(test, (Compare, Logical, Unary))]
    for node in plain + [node for node in code.all(Unary) if node.operator == "not"]:
        title = f"{editor.quote(node)} tests the opposite of what is needed"
        cost = 2.6 if isinstance(node, Unary) else 3.2
        yield editor.replace(EditKind.CONDITION, cost, node, title, editor.write.negated(node))


@family()
def cell_tests(editor: Editor) -> Iterator[Edit]:
    """Fix a test of a cell that assumes only two kinds of cell, as `cell == "."` forgets "@"."""
    problem, write = editor.problem, editor.write
    grids = [example.args[0] for example in editor.kata.statement.examples if problem.walls]
    values = {value for grid in grids for row in grid for value in row if not str(value).isalpha()}
    for node in editor.code.all(Compare) if len(values) > 2 else ():
        match node:
            case Compare([cell, Literal(value)], ["==" | "!=" as operator]) if value in values:
                for other in sorted(values - {value}):
                    for third in map(problem.cell_value, values - {value, other}):
                        title = f"{editor.quote(node)} is wrong for a cell that holds {third}"
                        flipped = write.binary(cell, OPPOSITES[operator], problem.cell_value(other))
                        yield editor.replace(EditKind.CONDITION, 2.4, node, title, flipped)
                        joint = "or" if operator == "==" else "and"
                        both = write.binary(node, joint, write.binary(cell, operator, third))
                        yield editor.replace(EditKind.CONDITION, 2.5, node, title, both)


@family(when=lambda kata: not kata.answer.has_equal_steps)
def relaxations(editor: Editor) -> Iterator[Edit]:
    """Also store a cost when it is lower than the stored one, not only when there is none."""
    code, write = editor.code, editor.write
    for store in code.all_operations(Action.STORE):
        choice, table = store.node.enclosing(If), store.variable
        if not (choice and table and len(store.arguments) == 2):
            continue
        key, cost = store.arguments
        lower = write.binary(cost, "<", editor.problem.cell(table, key))
        title = f"`{table.name}` keeps the first cost found, even if a later one is lower"
        for test in choice.test.operands if isinstance(choice.test, Logical) else [choice.test]:
            if choice.initializer or table in code.scopes.variables_in(test):
                relaxed = write.binary(test, "or", lower)
                yield editor.replace(EditKind.EXTRA_CHECK, 2.0, test, title, relaxed)


@family("python")
def truthy_queues(editor: Editor) -> Iterator[Edit]:
    """Ask a `queue.Queue` whether it is empty. Unlike a `deque`, it is always true."""
    code = editor.code
    for test in filter(None, (loop.test for loop in code.all(While))):
        queue = code.scopes.variable(test)
        if queue and any(name_of(value).endswith("Queue") for value in queue.values):
            title = f"`{queue.name}` is true even when it is empty, because it is a `Queue`"
            yield editor.replace(EditKind.CONDITION, 1.0, test, title, f"not {queue.name}.empty()")
