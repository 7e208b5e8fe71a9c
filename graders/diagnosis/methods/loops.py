"""Finds what a method does with loops: restart a search, pass over a grid, walk, or copy."""

from collections.abc import Iterator
from typing import NamedTuple

from graders.diagnosis.methods.depth_first import (
    depth_first_searches,
    is_passed_by_value,
    queue_searches,
)
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Binding,
    Call,
    Compare,
    Comprehension,
    ForEach,
    Index,
    Loop,
    Node,
    Unary,
    While,
    indices_of,
    integer,
)
from graders.syntax.operations import Operation
from graders.syntax.scopes import Variable
from graders.syntax.search import Order, Search

_MAX_CALL_DEPTH = 3  # from a loop over the cells down to the search


class Restart(NamedTuple):
    search: Search
    start: Node  # what starts the search: a call, or the seeding of its queue
    loop: Node  # the innermost loop or comprehension around that


class TableUpdate(NamedTuple):
    store: Operation  # computes a cell from other cells of the same table
    loops: list[Loop]  # innermost first: the two over the grid, and any that repeat them


def restarted_search(code: Code) -> Restart | None:
    """Return a search that a `for` loop starts afresh in each iteration."""
    for search in queue_searches(code) or [dfs.search for dfs in depth_first_searches(code)]:
        is_recursive = search.order is Order.RECURSION
        for seed in (seed.node for seed in search.seeds):
            for start, loop in _repetitions(code, seed, _MAX_CALL_DEPTH):
                reached = code.scopes.reach(loop)
                if start not in search.body and (is_recursive or search.loop in reached[1:]):
                    return Restart(search, start, loop)
    return None


def _repetitions(code: Code, node: Node, depth: int) -> Iterator[tuple[Node, Node]]:
    """Yield the node, or each call that leads to it, with the `for` loop that it is in."""
    loop = node.enclosing(Loop, Comprehension)
    if loop and loop.function is node.function and _is_a_for_loop(loop):
        yield node, loop
    if depth and node.function:
        for call in code.calls_to(node.function):
            if not node.function.contains(call):
                yield from _repetitions(code, call, depth - 1)


def _is_a_for_loop(loop: Node) -> bool:
    return not isinstance(loop, While) or loop.update is not None


def next_leg(code: Code) -> Node | None:
    """Return where a loop, or a recursion that tries one choice, goes on to another search."""
    for search in code.searches:
        if search.order is Order.RECURSION or not search.loop.function:
            continue
        for start in [search.loop, *code.calls_to(search.loop.function)]:
            if start.loops and isinstance(start.loops[-1], While):
                return start
            calls = code.calls_to(start.function) if start.function else []
            again = [call for call in calls if call.function is start.function]
            if len(again) == 1 and not again[0].enclosing(Loop, Comprehension):
                return again[0]
    return None


def counted_passes(code: Code) -> tuple[Loop, int] | None:
    """Return a loop that updates a table from itself a constant number of times, and how often."""
    for loop in () if code.searches else code.all(Loop):
        inside = [own for own in code.operations if loop in own.node.loops[1:]]
        stored = {own.variable for own in inside if own.action is Action.STORE}
        is_a_relaxation = any(own.action is Action.GET and own.variable in stored for own in inside)
        if is_a_relaxation and not loop.loops and (count := _constant_count(loop)) > 1:
            return loop, count
    return None


def _constant_count(loop: Loop) -> int:
    """Return the 3 of `for _ in range(3)` or `for (i = 0; i < 3; i++)`, or else 0."""
    if isinstance(loop, ForEach):
        match loop.items:
            case Call("range", [limit]):
                return integer(limit) or 0
    elif isinstance(loop, While) and loop.initializer:
        starts = [own.value and integer(own.value) for own in loop.initializer.find(Binding)]
        match loop.test:
            case Compare([_, limit], ["<"]) if starts == [0]:
                return integer(limit) or 0
    return 0


def table_updates(code: Code) -> list[TableUpdate]:
    """Return one store for each pass over a grid that computes cells from their neighbors."""
    passes: dict[Loop, TableUpdate] = {}
    for store in code.operations:
        is_a_cell = isinstance(store.container, Index) and len(store.node.loops) >= 2
        if store.action is not Action.STORE or not is_a_cell:
            continue
        loops = store.node.loops
        # A loop over the directions may be inside the two over the rows and the columns.
        while len(loops) > 2 and not _indexes_a_row(code, loops[1], store):
            loops = loops[1:]
        if _indexes_a_row(code, loops[1], store) and _reads_other_cells(code, loops[0], store):
            passes.setdefault(loops[1], TableUpdate(store, loops))
    return list(passes.values())


def _indexes_a_row(code: Code, loop: Loop, store: Operation) -> bool:
    """Return whether the loop's own variable is the first index of some cell that it reads."""
    header = loop.target if isinstance(loop, ForEach) else getattr(loop, "initializer", None)
    own = set(code.scopes.variables_in(header)) if header else set()
    rows = (indices_of(cell)[0] for cell in loop.find(Index) if isinstance(cell.owner, Index))
    return _is_a_for_loop(loop) and any(code.scopes.variable(row) in own for row in rows)


def _reads_other_cells(code: Code, loop: Loop, store: Operation) -> bool:
    cells = {
        "".join(code.of(read.node).split())
        for read in code.operations
        if read.action is Action.GET and read.variable is store.variable
        if loop.contains(read.node)
    }
    stored = "".join(f"{code.of(store.container)}[{code.of(store.arguments[0])}]".split())
    return bool(cells - {stored})


def single_walk(code: Code, *, is_on_a_grid: bool) -> tuple[Node, Variable] | None:
    """Return where a loop moves its only position, in code that has no queue and no recursion."""
    if code.searches or len(code.entries) != 1:
        return None
    [entry] = code.entries
    moved = [
        (write, variable)
        for variable in code.scopes
        for write in variable.writes[1:]
        if write.loops and not any(loop.contains(variable.writes[0]) for loop in write.loops)
    ]
    if is_on_a_grid:
        cells = (indices_of(cell) for cell in code.all(Index) if isinstance(cell.owner, Index))
        indices = {own for cell in cells for at in cell for own in code.scopes.variables_in(at)}
        walkers = [
            (write, variable)
            for write, variable in moved
            if 0 in map(integer, variable.values) and not _is_a_for_loop(write.loops[-1])
            if variable in indices or _feeds(code, variable, indices)
        ]
        return walkers[0] if len({variable for _, variable in walkers}) == 2 else None
    start = code.scopes.variable(entry.parameters[0].target) if entry.parameters else None
    for write, variable in moved:
        if start and start in (variable, *map(code.scopes.variable, variable.values[:1])):
            return write, variable
    return None


def _feeds(code: Code, variable: Variable, others: set[Variable]) -> bool:
    values = (value for other in others for value in other.values)
    return any(variable in code.scopes.variables_in(value) for value in values)


def whole_copies(code: Code) -> Iterator[tuple[Node, str]]:
    """Yield each place that copies a collection which outlives the loop, with its name."""
    for node in code.all(Call, Unary, Binding):
        for source in _copied_by(code, node):
            variable = code.scopes.variable(source)
            if not variable or any(first.loops for first in variable.writes[:1]):
                continue
            if code.types.is_a(variable, "list", "set", "dict"):
                yield node, variable.name


def _copied_by(code: Code, node: Node) -> list[Node]:
    match node:
        case Call(_, arguments) if helper := code.scopes.callee(node):
            pairs = zip(helper.parameters, arguments)
            return [given for own, given in pairs if is_passed_by_value(code, own)]
        case Call(_, [source], creates=creates) if creates:
            return [source]
        case Unary("spread", source):
            return [source]
        case Binding(_, Node() as source, declared) if code.dialect.copies_containers:
            return [] if "&" in declared + code.of(node) else [source]
    return []
