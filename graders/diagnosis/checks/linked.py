"""Checks for code that is given the nodes of a tree, or of a linked graph."""

from collections.abc import Iterator

from graders.catalog.base.kata import Kata
from graders.catalog.base.signature import GRAPH_NODE, TREE
from graders.catalog.base.values import DeepCopy
from graders.diagnosis.checks.base import FAILED, WRONG, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.inputs.trees import Trees, rows_of
from graders.judging import Run
from graders.linked import InvalidStructure
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.linked_nodes import (
    children_in,
    is_created_unchecked,
    late_registrations,
    misused_originals,
    new_nodes,
)
from graders.syntax.nodes import (
    Assign,
    Binary,
    Binding,
    Call,
    If,
    Node,
    integer,
    name_of,
)

_PERFECT_SIZES = (1, 3, 7, 15)
_BY_LEVELS = "BFS by levels: save the length of the queue, and dequeue that many nodes"


@check("empty-input", on=WRONG, fixed_by=[EditKind.EMPTY_INPUT])
def empty_input(context: CheckContext, kata: Kata) -> Evidence | None:
    """Detect code that fails only when there are no nodes."""
    kinds, failures = [*kata.signature.parameters.values()], context.observed.failures
    if kinds not in ([TREE], [GRAPH_NODE]) or not failures or any(run.args[0] for run in failures):
        return None
    code, noun = context.observed.submission.code, "tree" if kinds == [TREE] else "graph"
    roots = (code.scopes.variable(own.parameters[0].target) for own in code.entries)
    uses = [use for root in roots if root for use in root.reads if use.function in code.entries]
    return Evidence(
        failures[0],
        f"your code fails on an empty {noun}",
        "It passes every other small test.",
        EditKind.EMPTY_INPUT.value.advice,
        [(code.line_of(use), "may be no node") for use in uses[:1]],
        is_proved=bool(uses),
    )


@check("no-detour", on=WRONG, needs=Trees)
def one_path(context: CheckContext, trees: Trees) -> Evidence | None:
    """Detect code that goes on to only one child of each node."""
    code, runs = context.observed.submission.code, context.observed.small_runs
    paths = [run for run in runs if run.args[0] and not _has_a_fork(run)]
    short = (
        run
        for run in context.observed.failures
        if isinstance(run.value, list) and len(run.value) < len(run.expected)
    )
    choice, run = next(_single_descents(code), None), next(short, None)
    has_a_choice = len({child.name for child in children_in(code.root)}) == 2
    if not (choice and run) or (has_a_choice and not all(own.is_right for own in paths)):
        return None
    return Evidence(
        run,
        "your code follows one path down the tree, and misses the levels below its end",
        "A level can have nodes under the other child even if it has none under this one.",
        f"Visit both children of every node. Replace the single path with {_BY_LEVELS}.",
        [(code.line_of(choice), "goes on to only one child")],
        is_proved=True,
        is_wrong_method=True,
    )


def _has_a_fork(run: Run) -> bool:
    return any(None not in row[1:] for row in rows_of(run.args[0]))


def _single_descents(code: Code) -> Iterator[Node]:
    """Yield a step such as `node = node.right`, or code that recurses into only one child."""
    pushes = [push.node for search in code.searches for push in search.pushes]
    for binding in code.all(Binding) if not pushes else ():
        owners = [child.owner for child in children_in(binding)]
        if binding.loops and any(code.are_same(binding.target, owner) for owner in owners):
            yield binding
    if len(pushes) == 1 == len({child.name for child in children_in(code.root)}):
        yield pushes[0]
    for choice in code.all(If):
        branches = (choice.body, choice.otherwise or choice.test)
        if len(pushes) == 2 and all(any(map(own.contains, pushes)) for own in branches):
            yield choice


@check("layer-miscount", on=WRONG, needs=Trees)
def full_levels(context: CheckContext, trees: Trees) -> Evidence | None:
    """Detect code that takes each level to be twice as wide as the one above."""
    code = context.observed.submission.code
    width = next(filter(_doubles, code.all(Binary, Assign, Call)), None)
    run = next((own for own in context.observed.failures if own.args[0]), None)
    perfect = (context.prober.run(([*range(1, size + 1)],)) for size in _PERFECT_SIZES)
    if not (width and run and all(own.is_right for own in perfect)):
        return None
    return Evidence(
        run,
        "your code assumes that every level of the tree is full",
        "It is right on trees in which no node above the last level lacks a child.",
        f"Keep the queue. Replace the computed width with {_BY_LEVELS}.",
        [(code.line_of(width), "the width of a full level")],
        is_proved=True,
        is_wrong_method=True,
    )


def _doubles(node: Node) -> bool:
    """Return whether this is a power of 2, or doubles a variable."""
    numbers = set(map(integer, node.walk()))
    if name_of(node) in ("<<", "<<=", "**", "pow", "Pow", "*="):
        return not numbers.isdisjoint((1, 2))
    return name_of(node) == "*" and 2 in numbers and isinstance(node.parent, Binding)


@check("shallow-copy", on=WRONG, needs=DeepCopy, fixed_by=[EditKind.SHALLOW_COPY])
def shallow_copy(context: CheckContext, answer: DeepCopy) -> Evidence | None:
    """Detect an original node where a copy belongs."""
    code = context.observed.submission.code
    run = next((own for own in _invalid_copies(context) if own.value.involves_the_original), None)
    for node, title in misused_originals(code) if run else ():
        lines = [(code.line_of(node), "belongs to the original graph")]
        return Evidence(run, title, "", EditKind.SHALLOW_COPY.value.advice, lines, is_proved=True)
    return run and Evidence(run, "the copy and the original graph are not separate")


@check("copied-twice", on=FAILED, needs=DeepCopy, fixed_by=[EditKind.COPIED_TWICE])
def copied_twice(context: CheckContext, answer: DeepCopy) -> Evidence | None:
    """Detect a node that is copied without a look at the copies that have been made."""
    code, advice = context.observed.submission.code, EditKind.COPIED_TWICE.value.advice
    endless = next((run for run in context.observed.failures if run.never_ends), None)
    for store in late_registrations(code) if endless else ():
        title = f"a copy goes into `{code.of(store.container)}` only after the recursion"
        message = "Every edge leads back, and the node at its other end is not in the map yet."
        lines = [(code.line_of(store.node), "stored too late")]
        return Evidence(endless, title, message, advice, lines, is_proved=True)
    run = next((own for own in _invalid_copies(context) if own.value.repeats_a_node), None)
    if not any(search.marks for search in code.searches):
        run = run or endless
    for node in (node for node in new_nodes(code) if run and node in code.search_nodes):
        if is_created_unchecked(code, node):
            lines = [(code.line_of(node), "runs again for a node that has a copy")]
            title = "a node is copied each time it is reached, and not only the first time"
            return Evidence(run, title, "", advice, lines, is_proved=True)
    return None


def _invalid_copies(context: CheckContext) -> Iterator[Run]:
    return (run for run in context.observed.failures if isinstance(run.value, InvalidStructure))
