"""Edits to a condition as it stands: its comparisons, its `and`, `or` and `not`, and its parts."""

from collections.abc import Iterator

from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.bounds import is_a_bounds_test
from graders.repair.edits.problem import Problem, comparisons_in
from graders.repair.kinds import EditKind
from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Binding,
    Call,
    Compare,
    Conditional,
    If,
    Logical,
    Node,
    Unary,
    While,
)
from graders.syntax.writing import OPPOSITES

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
    code = editor.code
    for node in code.all(Compare):
        is_a_bound = is_a_bounds_test(editor, node)
        for position, (left, old, right) in enumerate(comparisons_in(node)):
            is_ordered = all(code.types.may_be(side, "int", "letter") for side in (left, right))
            for new, cost in _ALTERNATIVES.get(old, {}).items():
                changed = _cases_of(old) ^ _cases_of(new)
                if is_a_bound and changed != {"="}:
                    continue  # any other change to a bounds test passes only by accident
                if old in ("==", "!=") and new != OPPOSITES[old] and not is_ordered:
                    continue
                if new.startswith("not") and code.dialect.has_braces:
                    continue
                title = f"{editor.quote(node)} tests the opposite of what is needed"
                if len(changed) == 1:
                    verb = "rejects" if changed <= _cases_of(new) else "accepts"
                    case = f"{editor.quote(left)} {_CASES[min(changed)]} {editor.quote(right)}"
                    title = f"{editor.quote(node)} wrongly {verb} the case where {case}"
                elif changed == {"<", ">"}:
                    title = f"{editor.quote(node)} compares in the wrong direction"
                elif new != OPPOSITES[old]:
                    title = f"{editor.quote(node)} compares the order of values that must be equal"
                kind = EditKind.BOUND if is_a_bound else EditKind.COMPARISON
                kind = EditKind.CONDITION if old.endswith("in") else kind
                yield editor.edit(kind, cost, node, title, editor.operator(node, new, position))


def _cases_of(operator: str) -> set[str]:
    """Return the orders of the two sides for which a comparison is true."""
    return {"<", ">"} if operator == "!=" else set(operator) & set(_CASES)


@family()
def connectives(editor: Editor) -> Iterator[Edit]:
    """Drop one part of a condition, or exchange `and` and `or`."""
    problem, quote = Problem(editor), editor.quote
    for node in editor.code.all(Logical):
        parts, is_and = node.operands, node.operator == "and"
        other = "or" if is_and else "and"
        is_stricter = is_and != problem.is_a_skip(node) and not isinstance(node.parent, While)
        for part in parts:
            if is_a_bounds_test(editor, part):
                continue
            rest = editor.write.joined(node.operator, [kept for kept in parts if kept is not part])
            kind, title = EditKind.CONDITION, f"{quote(part)} does not belong in this condition"
            if is_stricter:
                kind, title = EditKind.EXTRA_CHECK, f"the test {quote(part)} rules out valid cases"
            yield editor.replace(kind, 3.0, node, title, rest)._replace(
                subject=editor.code.of(part)
            )
        splices = [editor.operator(node, other, position) for position in range(len(parts) - 1)]
        title = "this condition holds if any one of its parts does, but all of them must"
        if is_and:
            title = "this condition needs all of its parts to hold, but one should be enough"
        yield editor.edit(EditKind.CONDITION, 2.4, node, title, *splices)
        for splice, left, right in zip(splices, parts, parts[1:]) if parts[2:] else ():
            title = f"{quote(left)} and {quote(right)} are joined with the wrong operator"
            yield editor.edit(EditKind.CONDITION, 2.9, right, title, splice)


@family()
def negations(editor: Editor) -> Iterator[Edit]:
    """Remove a `not`, or add one to a test that is not a comparison."""
    code = editor.code
    tests = [node.test for node in code.nodes if isinstance(node, (If, While, Conditional))]
    tests += [part for node in code.all(Logical) for part in node.operands]
    plain = [test for test in tests if test and not isinstance(test, (Compare, Logical, Unary))]
    for node in plain + [node for node in code.all(Unary) if node.operator == "not"]:
        title = f"{editor.quote(node)} tests the opposite of what is needed"
        cost = 2.6 if isinstance(node, Unary) else 3.2
        yield editor.replace(EditKind.CONDITION, cost, node, title, editor.write.negated(node))


@family()
def relaxations(editor: Editor) -> Iterator[Edit]:
    """Also store a cost when it is lower than the stored one, not only when there is none."""
    code, write = editor.code, editor.write
    for store in code.operations:
        choice = store.node.enclosing(If)
        if store.action is not Action.STORE or not choice or len(store.arguments) != 2:
            continue
        key, value = store.arguments
        if not (
            store.variable and code.scopes.variables_in(value) and code.types.may_be(value, "int")
        ):
            continue
        stored = store.node.target if isinstance(store.node, Binding) else None
        lower = write.binary(value, "<", stored or write.idiom("get", store.container, key) or key)
        title = f"`{store.variable.name}` keeps the first cost found, even if a later one is lower"
        for test in _parts_of(choice.test):
            is_a_lookup = store.variable in code.scopes.variables_in(test) or choice.initializer
            if is_a_lookup and not isinstance(test, Call) and not {"<", ">"} & set(code.of(test)):
                relaxed = write.binary(test, "or", lower)
                yield editor.replace(EditKind.EXTRA_CHECK, 2.4, test, title, relaxed)


def _parts_of(test: Node) -> list[Node]:
    return test.operands if isinstance(test, Logical) and test.operator == "and" else [test]
