"""The check for a method that answers an easier question than the problem's.

Each shortcut is a model of such a method. It is blamed only if it predicts what the solution did
on every small test.
"""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from graders.catalog.base.kata import Kata
from graders.diagnosis.checks.base import WRONG_ANSWER, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.graphs.traversal import traversal
from graders.judging import Run
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Assign,
    Comprehension,
    ForEach,
    Function,
    If,
    Jump,
    Loop,
    Node,
    While,
)
from graders.syntax.union_find import union_find


class Shortcut(NamedTuple):
    predicts: Callable[[Run], bool]
    title: str
    advice: str
    locate: Callable[[Code], Node | None] = lambda code: None  # by default, the `return`
    needs_a_line: bool = False  # the answers alone are too weak as evidence
    is_shown_by: Callable[[Run], bool] = lambda run: True  # a failure may have another cause


def _count_components(nodes: Any, pairs: Any) -> int:
    return len(traversal(nodes, pairs, is_directed=False, legend="").starts)


def _gives(answer: Callable[..., object]) -> Callable[[Run], bool]:
    return lambda run: bool(run.value == answer(*run.args))


def _is_a_forest(size: int, pairs: list[list[int]]) -> bool:
    return len(pairs) == size - _count_components(range(size), pairs)


def _count_islands(matrix: list[list[int]]) -> int:
    cells = {(r, c) for r, row in enumerate(matrix) for c, value in enumerate(row) if value}
    pairs = (((r, c), other) for r, c in cells for other in ((r + 1, c), (r, c + 1)))
    return _count_components(cells, [pair for pair in pairs if pair[1] in cells])


def _merges_by_name(run: Run) -> bool:
    addresses = defaultdict(set)
    for name, *own in run.args[0]:
        addresses[name].update(own)
    merged = [(account[0], set(account[1:])) for account in run.value if account]
    return len(merged) == len(addresses) and dict(merged) == addresses


def _fails_only_on_bridges(run: Run) -> bool:
    """Return whether a run is right, unless an account joins two groups of earlier ones."""
    groups: list[set[str]] = []
    for _, *own in run.args[0]:
        met = [group for group in groups if not group.isdisjoint(own)]
        if met[1:]:
            return True
        groups = [*(group for group in groups if group not in met), set(own).union(*met)]
    return run.is_right


def _first_push(code: Code) -> Node | None:
    return next((push.node for search in code.searches for push in search.pushes), None)


def _first_union(code: Code) -> Node | None:
    sets = union_find(code)
    return sets.calls[0] if sets and sets.calls else None


def _first_decrement(code: Code) -> Node | None:
    return next((own for own in code.all(Assign) if own.operator in ("-=", "--")), None)


def _first_keyed_change(code: Code) -> Node | None:
    changes = code.all_operations(Action.STORE, Action.ADD, Action.ADD_ALL)
    return next((own.node for own in changes if own.node.loops), None)


def _first_match(code: Code) -> Node | None:
    """Return where a plain loop settles on one group. A search or a union-find has other bugs."""
    if union_find(code) or any(not isinstance(own.loop, ForEach) for own in code.searches):
        return None
    choices = [own for own in code.all(If) if own.loops[1:]]
    return next((own for own in choices if own.find(Jump)), next(iter(choices), None))


def _only_pass(code: Code) -> Node | None:
    """Return the last loop of code that is too plain to follow a path, or None for other code."""
    loops = code.all(Loop)
    is_open_ended = any(isinstance(own, While) and not own.update for own in loops)
    is_nested = any(own.enclosing(Loop, Comprehension) for own in code.all(Loop, Comprehension))
    has_help = code.all(Function)[1:] or "TopologicalSorter" in code.text
    return None if is_open_ended or is_nested or has_help else next(reversed(loops), None)


_TRAVERSE = "Search the graph with BFS or DFS, or join the ends of each edge with union-find."
_SORT = "Use Kahn's algorithm, or a DFS that tells the current path from finished courses."
_ONE_PASS = Shortcut(
    lambda run: True,
    "your code reads each pair by itself, and never follows a path of several edges",
    _TRAVERSE,
    _only_pass,
    needs_a_line=True,
    is_shown_by=lambda run: len(run.args[-1]) > 1,
)
_SHORTCUTS = {
    "valid_tree": [
        Shortcut(
            _gives(lambda size, edges: len(edges) == size - 1),
            "your code accepts any graph with n - 1 edges, even one that is not connected",
            f"Keep the count, and also check that every node can be reached. {_TRAVERSE}",
        ),
        Shortcut(
            _gives(_is_a_forest),
            "your code accepts any graph with no cycle, even one that is not connected",
            "Keep the search for a cycle, and also check that there is only one component.",
        ),
        _ONE_PASS,
    ],
    "connected_components": [
        Shortcut(
            _gives(lambda size, edges: size - len(edges)),
            "every edge lowers the count, even one between nodes that are already connected",
            f"An edge that closes a cycle joins no components. {_TRAVERSE}",
            _first_decrement,
        ),
        _ONE_PASS,
    ],
    "number_of_provinces": [
        Shortcut(
            _gives(_count_islands),
            "your code counts islands of 1s, but the input is an adjacency matrix and not a grid",
            "Keep the count of searches, but search over cities: the neighbors of city i are the "
            "columns that hold a 1 in row i.",
            _first_push,
        ),
    ],
    "course_schedule": [
        Shortcut(
            _gives(lambda size, pairs: not any(pair[::-1] in pairs for pair in pairs)),
            "your code finds two courses that require each other, but no longer cycle",
            _SORT,
        ),
        Shortcut(
            _gives(_is_a_forest),
            "your code ignores the direction of the edges, so two paths look like a cycle",
            f"Union-find detects cycles only in an undirected graph. {_SORT}",
            _first_union,
        ),
        _ONE_PASS._replace(advice=_SORT),
    ],
    "course_schedule_ii": [_ONE_PASS._replace(advice=_SORT)],
    "accounts_merge": [
        Shortcut(
            _merges_by_name,
            "accounts are merged by name, but two people can have the same name",
            "Keep the sorting and the output, but group accounts by their shared addresses, with "
            "union-find or a DFS.",
            _first_keyed_change,
        ),
        Shortcut(
            _fails_only_on_bridges,
            "an account that links two earlier groups does not merge them",
            "Keep the sorting and the output, but find whole connected components, with "
            "union-find or a DFS.",
            _first_match,
            needs_a_line=True,
        ),
    ],
}


@check("false-shortcut", on=WRONG_ANSWER, fixed_by=[EditKind.SHORTCUT])
def false_shortcut(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect code that behaves just like a well-known wrong method."""
    observed, code = context.observed, context.observed.submission.code
    runs, failure = observed.small_runs, observed.failure
    shortcuts = _SHORTCUTS.get(kata.name)
    if not (shortcuts and failure and all(kata.answer.is_well_formed(own.value) for own in runs)):
        return None
    if all(run.is_right for run in runs):
        return None
    for shortcut in shortcuts:
        node = shortcut.locate(code)
        if (node or not shortcut.needs_a_line) and all(map(shortcut.predicts, [failure, *runs])):
            line = code.line_of(node) if node else context.prober.last_line(failure)
            lines = [(line, "the shortcut is here" if node else "returned here")]
            title, advice = shortcut.title, shortcut.advice
            run = next(filter(shortcut.is_shown_by, [failure, *observed.failures]), failure)
            return Evidence(run, title, "", advice, lines, is_proved=True, is_wrong_method=True)
    return None
