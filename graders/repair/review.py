"""Reviews a candidate that passes, as an interviewer would: a workaround is not a fix."""

from collections.abc import Iterator, Set
from itertools import pairwise, product
from math import inf

from graders.diffs import spliced
from graders.languages.base import Submission
from graders.repair.edit import Edits, splices_of
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Assign,
    Binary,
    Binding,
    Block,
    Call,
    Clause,
    Compare,
    Effect,
    Function,
    If,
    Index,
    Literal,
    Logical,
    Loop,
    Node,
    Return,
    integer,
    name_of,
)
from graders.syntax.operations import Operation
from graders.syntax.scopes import Variable

_MAX_IDLE_LINES = 4  # a candidate that stops running more lines bypasses the code
_LIKELY = 2.0  # the highest cost of an edit for an everyday bug
_MAX_UNLIKELY = 2  # edits in a fix that has no likely one
# Added to a candidate's cost, so that it is chosen only if nothing better passes.
_IDLE_CODE = 2.0
_LOST_BOUND = 3.0
_OPPOSITES = ({"+=", "-="}, {"++", "--"}, {"++", "-="}, {"+=", "--"}, {Action.ADD, Action.REMOVE})


def objection(submission: Submission, edits: Edits, idle_lines: Set[int]) -> float:
    """Return the extra cost of a workaround, which is infinite if it must not be shown.

    `idle_lines` are those that ran before the edits, and no longer do.
    """
    old = submission.code
    new = submission.parse(spliced(old.text, splices_of(edits)))
    returns = {old.line_of(end): end for end in old.all(Return)}
    # The `return` for "no path" rightly stops running if every test has a path.
    last = {
        line for line, end in returns.items() if end.parent and end.parent.parent is end.function
    }
    idle = idle_lines - last - {line for edit in edits for line in edit.lines}
    if idle & returns.keys() and all(edit.is_addition for edit in edits):
        return inf  # new code gets ahead of a wrong `return`, and leaves it there
    if any(_is_switched_off(old, choice, edits, idle) for choice in old.all(If)):
        return inf
    if _empties_a_range(old, edits, idle) or _replaces_a_set(old, new) or _breaks_a_memo(old, new):
        return inf
    if len(idle) > _MAX_IDLE_LINES or len([*_nonsense(new)]) > len([*_nonsense(old)]):
        return inf
    if any(_is_rewritten(test, edits) for test in old.all(Compare)):
        return inf
    if len(edits) > _MAX_UNLIKELY and all(edit.cost > _LIKELY for edit in edits):
        return inf  # among so many combinations, one passes by accident
    return (_IDLE_CODE if idle else 0) + (_LOST_BOUND if _bounds(new) < _bounds(old) else 0)


def _is_rewritten(test: Compare, edits: Edits) -> bool:
    """Return whether two unlikely edits change one comparison. Such a pair passes by accident."""
    starts = (edit.splices[0].start for edit in edits if edit.cost > _LIKELY)
    return sum(test.start <= start <= test.end for start in starts) > 1


def _is_switched_off(code: Code, choice: If, edits: Edits, idle_lines: Set[int]) -> bool:
    """Return whether an edit to a test leaves its branch unreachable. It should be removed."""
    is_edited = any(
        choice.test.start <= start and end <= choice.test.end for start, end, _ in splices_of(edits)
    )
    return is_edited and _is_dead(code, choice.body, idle_lines)


def _empties_a_range(code: Code, edits: Edits, idle_lines: Set[int]) -> bool:
    """Return whether a loop, or a call with a callback, still runs but never enters its body."""
    callbacks = [own for own in code.all(Function) if isinstance(own.parent, Call)]
    owners: list[Loop | Function] = [*code.all(Loop), *callbacks]
    for start, end, _ in splices_of(edits):  # the lines of a rewritten loop cannot be followed
        owners = [own for own in owners if not start <= own.start < own.end <= end]
    running = (own for own in owners if code.line_of(own.statement) not in idle_lines)
    return any(_is_dead(code, owner.body, idle_lines) for owner in running)


def _is_dead(code: Code, body: Node, idle_lines: Set[int]) -> bool:
    return any(code.line_of(first) in idle_lines for first in body.children[:1])


def _replaces_a_set(old: Code, new: Code) -> bool:
    """Return whether a new set takes over from the learner's, and leaves that one's bug in it."""
    before, after = (
        [_is_consulted(code, own) for own in code.scopes if code.types.is_a(own, "set")]
        for code in (old, new)
    )
    return len(after) > len(before) and after.count(False) > before.count(False)


def _is_consulted(code: Code, items: Variable) -> bool:
    """Return whether anything is done with a set besides adding to it."""
    additions = code.uses_of(items, Action.ADD)
    blind = {use.container for use in additions if isinstance(use.node.parent, Effect)}
    return not blind.issuperset(items.reads)


def _breaks_a_memo(old: Code, new: Code) -> bool:
    """Return whether a recursive function no longer reads a memo under the key that it stores."""
    returned = (read for read in _stored_reads(old) if isinstance(read.node.parent, Return))
    kept = {read.variable.name for read in _stored_reads(new) if read.variable}
    return any(read.variable and read.variable.name not in kept for read in returned)


def _stored_reads(code: Code) -> Iterator[Operation]:
    """Yield each read such as `memo[key]` in a recursive function that also stores that key."""
    for function in filter(code.recursive_calls, code.all(Function)):
        reads, stores = (code.operations_in(function, own) for own in (Action.GET, Action.STORE))
        for read, store in product(reads, stores):
            parts = zip([read.container, *read.arguments[:1]], [store.container, store.key])
            if all(code.are_same(*pair) for pair in parts):
                yield read


def _nonsense(code: Code) -> Iterator[Node]:
    """Yield code that nobody would write, such as `x == x` or a line that undoes the one above."""
    for node in code.all(Compare, Logical, Binary, Binding):
        is_harmless = isinstance(node, Binary) and node.operator in ("+", "*")
        if not is_harmless and any(code.are_same(*pair) for pair in pairwise(node.children)):
            yield node
        if isinstance(node, Compare) and all(type(own) is Literal for own in node.operands):
            yield node
        if isinstance(node, Compare) and len({own[0] for own in node.operators}) > 1:
            yield node  # as in `0 < i != n`
    for call in code.all(Call):
        for first, last in pairwise(call.arguments):
            is_reversed = (name_of(first), name_of(last)) == ("end", "begin")
            if is_reversed and [*map(code.of, first.children)] == [*map(code.of, last.children)]:
                yield call  # a range that ends before it begins
    for clause in code.all(Clause):
        items = set(code.scopes.variables_in(clause.target))
        yield from (own for own in clause.tests if items.isdisjoint(code.scopes.variables_in(own)))
    for variable in code.scopes:
        values = variable.values
        is_a_flag = len(values) == len(variable.writes) > 1 and type(values[0]) is Literal
        if is_a_flag and all(code.are_same(values[0], value) for value in values):
            yield values[0]  # it is never set to anything else
        if _is_a_counter(variable):
            yield from filter(_is_tested_for_negative, variable.reads)
        yield from (write for write in variable.writes[1:] if _is_never_read(write, variable))
    for block in code.all(Block):
        yield from (
            last for first, last in pairwise(block.statements) if _undoes(code, first, last)
        )


def _is_a_counter(variable: Variable) -> bool:
    """Return whether a variable starts at 0 or more, and only ever counts up."""
    return all(
        getattr(binder.parent, "operator", "") in ("=", "+=", "++")
        and isinstance(binder, Binding)
        and (binder.value is None or integer(binder.value) in (0, 1))
        for binder in variable.binders
    )


def _is_tested_for_negative(read: Node) -> bool:
    match read.parent:
        case Compare([left, right], ["<"]):
            return left is read and integer(right) == 0
    return False


def _is_never_read(write: Node, variable: Variable) -> bool:
    """Return whether a variable that is read elsewhere gets a value here that nothing can read."""
    scope = write.loops[-1] if write.loops else write.statement
    is_local = write.function is not None and write.function.contains(variable.scope)
    if not (is_local and variable.reads):
        return False
    return all(use.function is write.function and use.start < scope.start for use in variable.reads)


def _undoes(code: Code, first: Node, second: Node) -> bool:
    """Return whether the second statement reverses the first, or overwrites what it stored."""
    if isinstance(first, Assign) and isinstance(second, Assign):
        earlier, later = first.bindings[-1], second.bindings[0]
        if not code.are_same(earlier.target, later.target):
            return False
        is_read = later.value and any(
            code.are_same(own, later.target) for own in later.value.walk()
        )
        if second.operator == "=" and not is_read:
            return earlier.value is not None or not first.declares
        return {first.operator, second.operator} in _OPPOSITES
    changes = [own for own in code.operations if own.node.parent in (first, second)]
    operands = {(code.of(own.container), *map(code.of, own.arguments)) for own in changes}
    return len(operands) == 1 and {own.action for own in changes} in _OPPOSITES


def _bounds(code: Code) -> int:
    """Count the comparisons that order an index against a limit, and not against another index."""
    indices = {
        code.of(node.index) for node in code.all(Index) if not isinstance(node.index, Literal)
    }
    return sum(
        (code.of(left) in indices) != (code.of(right) in indices)
        for test in code.all(Compare)
        for operator, (left, right) in zip(test.operators, pairwise(test.operands))
        if operator[0] in "<>"
    )
