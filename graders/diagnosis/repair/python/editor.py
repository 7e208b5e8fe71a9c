"""The `Editor` for Python: collects the edits of every family and adjusts their costs."""

import ast
import os
import re
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Set

from graders.diagnosis.edit_kinds import EditKind
from graders.diagnosis.repair.edit import Edit
from graders.diagnosis.repair.python import (
    additions,
    bounds,
    calls,
    compound_marks,
    conditions,
    containers,
    conversions,
    division,
    layers,
    marks,
    names,
    speed,
    steps,
    structure,
    terms,
    values,
)
from graders.diagnosis.repair.python.code import PythonCode, receiver, variable, variables_in
from graders.diagnosis.repair.python.scope import AnalyzedCode
from graders.languages.python.language import PythonSubmission

FAMILIES: tuple[Callable[[AnalyzedCode], Iterable[Edit]], ...] = (
    names.misspellings, names.missing_self, names.reused_names, names.outer_names,
    names.other_variables, names.other_variables_throughout, names.other_expressions,
    values.answers, values.numbers, values.offsets, values.wraparounds, values.strings,
    values.operators, values.brackets, values.slices, values.orders, values.heap_orders,
    conditions.comparisons, conditions.connectives, conditions.truth_values,
    conditions.relaxations, conditions.added_tests, conditions.missing_tests, conditions.jumps,
    calls.siblings, conversions.nestings, conversions.conversions,
    conversions.spent_iterators, conversions.changed_strings,
    calls.copies, calls.lost_results, calls.unreturned_values,
    containers.absent_keys, containers.kinds, containers.unlisted_starts,
    containers.shared_objects,
    structure.removals, structure.indentations, structure.moves, structure.swaps,
    layers.layer_loops, layers.further_parents, layers.marks_by_layer,
    terms.added_terms, terms.rankings, terms.renumberings,
    additions.returns, additions.special_cases, additions.updates, additions.undoings,
    additions.other_branches, additions.mirror_images, additions.fillings, additions.definitions,
    marks.missing_marks, marks.late_marks, speed.sets_for_lists, speed.repeated_work,
    compound_marks.missing_marks, compound_marks.late_marks, compound_marks.coarse_marks,
    steps.directions, steps.unfolded, steps.mirrored, additions.first_cells,
    bounds.other_ends, bounds.missing_bounds, bounds.sizes, speed.uncleared_groups,
    division.floor_divisions,
)  # fmt: skip

_ORPHAN_COST = 2.0  # for an edit that leaves a variable unused
_ADOPTION_GAIN = 1.0  # for an edit that uses a variable that was unused
_NEVER_WORKAROUNDS = frozenset(
    {
        EditKind.MISSPELLED,
        EditKind.SELF,
        EditKind.SHADOWED,
        EditKind.MOVED,
        EditKind.INDENT,
        EditKind.REPEATED_WORK,
    }
)
_NAME = re.compile(r"(?:self\.)?[A-Za-z_]\w*")


class PythonEditor:
    batch = None

    def __init__(self, submission: PythonSubmission) -> None:
        self._kata, self._source, self._entry = submission.kata, submission.source, submission.entry
        self._reachable_source = submission.reachable_source
        own = submission.program
        self.program = own._replace(names=own.names | names.LIBRARY_NAMES)

    def reachable_source(self) -> str:
        return self._reachable_source

    def edits(self, text: str, runtime_types: Mapping[str, Set[str]]) -> Iterator[Edit]:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            code = AnalyzedCode(text, runtime_types, self._kata, self._entry)
        reads = Counter({name: len(code.uses[name]) for name in code.stores if name != "_"})
        spans = bounds.bound_spans(code)
        for family in FAMILIES:
            for edit in _proposals(family, code):
                yield bounds.as_a_bound(_weighed(edit, code, reads), spans)

    def sources_of(self, text: str, line: int) -> Set[int]:
        code = _parsed(text)
        nodes = code.all(ast.Name, ast.Attribute)
        used = {
            name for node in nodes if vars(node)["lineno"] == line for name in variables_in(node)
        }
        given = [node for node in nodes if isinstance(vars(node)["ctx"], ast.Store)]
        given += [node.value for node in code.all(ast.Subscript) if isinstance(node.ctx, ast.Store)]
        given += filter(None, map(receiver, code.all(ast.Call)))
        lines = {vars(node)["lineno"] for node in given if variable(node) in used}
        called = (
            node for node in code.all(ast.FunctionDef) if {node.name, f"self.{node.name}"} & used
        )
        ends = (
            node
            for function in called
            for node in ast.walk(function)
            if isinstance(node, (ast.Return, ast.FunctionDef))
        )
        return lines | {end.lineno for end in ends}


def _parsed(text: str) -> PythonCode:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return PythonCode(text)


def _proposals(
    family: Callable[[AnalyzedCode], Iterable[Edit]], code: AnalyzedCode
) -> Iterator[Edit]:
    try:
        yield from family(code)
    except (AssertionError, AttributeError, LookupError, TypeError, ValueError):
        # If one family fails on unexpected code, the others must still propose their edits.
        if os.environ.get("KATA_DEBUG"):
            raise


def _weighed(edit: Edit, code: AnalyzedCode, reads: Counter[str]) -> Edit:
    """Raise an edit's cost if it leaves a variable unused, and lower it if it uses an unused one.

    A workaround tends to leave code unused, and a real fix does not.
    """
    if edit.edit_kind in _NEVER_WORKAROUNDS:
        return edit
    change: dict[str, int] = {}
    for start, end, text in edit.splices:
        for name in _NAME.findall(text):
            change[name] = change.get(name, 0) + 1
        for name in _NAME.findall(code.text, start, end):
            change[name] = change.get(name, 0) - 1
    known = [(reads[name], by) for name, by in change.items() if by and name in reads]
    if any(before and before + by <= 0 for before, by in known):
        edit = edit._replace(cost=edit.cost + _ORPHAN_COST)
    if any(not before and by > 0 for before, by in known):
        edit = edit._replace(cost=edit.cost - _ADOPTION_GAIN)
    return edit
