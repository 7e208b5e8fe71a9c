"""Instruments code by inserting hooks: calls that count statements and record variables."""

import re
from collections.abc import Sequence, Set
from enum import Enum
from typing import Any, NamedTuple

from tree_sitter import Node

from graders.languages.braces.syntax import (
    BLOCKS,
    BRACED,
    CALLS,
    FUNCTIONS,
    LAMBDAS,
    LOOPS,
    SIMPLE_STATEMENTS,
    Syntax,
    arguments_of,
    field,
    is_statement,
    line_of,
    parameters_of,
    statements_in,
    subtree,
)
from graders.languages.braces.variables import Variables

_SCANNING_METHODS = {
    "contains",
    "indexOf",
    "includes",
    "remove",
    "find",
    "count",
    "Contains",
    "Index",
}
_READ_ONLY_METHODS = _SCANNING_METHODS - {"remove"} | {
    "containsKey", "has", "get", "size", "length", "len", "isEmpty", "empty", "equals", "charAt",
    "begin", "end", "Len", "abs", "min", "max",
}  # fmt: skip
_POPS = re.compile(r"(?i)pop|poll|shift|remove|dequeue|splice|slice|erase|\[1:")
_EXTENDS = re.compile(r"(\w+)( = append\(\1,|\.insert\()")
_CONDITION_LOOPS = {"for_statement", "while_statement"}
_INDEX_LOOP = re.compile(r"(\w+) ?< ?(?:(\w+)\.(?:length\b|size\(\))|len\((\w+)\))(?![^;]*\|\|)")
_STORE_AT_A_COUNTER = re.compile(r"(\w+)\[(?:\+\+)?(\w+)(\+\+)?\] ?=[^=]")
# After these, nothing runs, or the memory is gone.
_NO_SNAPSHOT_AFTER = re.compile(r"panic\(|delete |free\(")


class HookText(NamedTuple):
    """How a language writes each hook. `{site}` stands for the hook's index in `Hooks.sites`."""

    tick: str  # an expression that counts one step
    snapshot: str  # a statement that records the variables in `{names}`
    scan: str  # an expression that counts the items of `{name}`, a list that is searched
    has_comma_operator: bool = False


class SiteKind(Enum):
    STATEMENT = "statement"
    ITERATION = "iteration"  # one iteration of a loop, or one call of a callback
    SCAN = "scan"  # counts the items of a list that is searched
    VALUES = "values"
    STORED = "stored"  # the item that an array has just got at its tail
    PARAMETERS = "parameters"


class Site(NamedTuple):
    """The place of one hook, and what the code at that place does."""

    kind: SiteKind
    line: int
    function: int  # the offset of the enclosing function
    names: Sequence[str] = ()
    assigned: Set[str] = frozenset()
    declared: Set[str] = frozenset()
    written: Set[str] = frozenset()  # containers that are assigned at an index
    may_pop: bool = False
    extends: bool = False  # it adds one list's items to another
    calls_itself: bool = False
    start: int = 0  # for an iteration, the site of its loop statement
    is_in_a_wrapper: bool = False  # in a one-statement function, so the caller's line is reported


class Hooks:
    """The hooks for one syntax tree. Without `variables`, they only count statements."""

    def __init__(self, syntax: Syntax, templates: HookText, variables: Variables | None) -> None:
        self.sites: list[Site] = []
        self._syntax, self._templates, self._variables = syntax, templates, variables
        self._additions: list[tuple[int, str]] = []
        self._function, self._function_name, self._statement = 0, "", 0
        self._visit(syntax.root)

    def text(self, others: Sequence[tuple[int, str]] = ()) -> str:
        """Return the code with the hooks and any other insertions added. No line moves."""
        pieces, done = [], 0
        for offset, added in sorted([*self._additions, *others], key=lambda addition: addition[0]):
            pieces += [self._syntax.text[done:offset], added]
            done = offset
        return "".join(pieces) + self._syntax.text[done:]

    def _visit(self, node: Node) -> None:
        kind = node.type
        if kind in FUNCTIONS:
            self._visit_function(node)
        elif kind in LOOPS or kind == "if_statement":
            header, bodies = _split(node)
            start = self._statement
            for part in header:
                self._visit(part)
            for body in bodies:
                body = body.named_children[-1] if body.type == "else_clause" else body
                opening = ""
                if kind in LOOPS:
                    opening = self._tick(SiteKind.ITERATION, node, start=start) + ";"
                if kind != "do_statement":
                    opening += self._snapshot_header(node, header, body.start_byte + 1)
                self._visit_body(body, opening + self._snapshot_current_item(node, header, body))
        else:
            for child in node.named_children:
                if kind in BLOCKS and is_statement(child):
                    self._visit_statement(child)
                else:
                    self._visit(child)

    def _visit_function(self, node: Node) -> None:
        body = field(node, "body")
        # Some macros do not parse, and a hook could become the body of a loop that one hides.
        if body is None or node.has_error:
            return
        if "constexpr" in self._syntax.text[node.start_byte : body.start_byte]:
            return
        outer = self._function, self._function_name, self._statement
        is_passed = node.type in LAMBDAS and node.parent and "argument" in node.parent.type
        tick = self._tick(SiteKind.ITERATION, node, start=self._statement) if is_passed else ""
        self._function, self._function_name = node.start_byte, self._syntax.name_of(node)
        if body.type in BRACED:
            parameters = list(dict.fromkeys(parameters_of(node)))
            snapshot = self._snapshot(
                SiteKind.PARAMETERS, node, parameters, body.start_byte + 1, all_uses=False
            )
            first = len(self.sites)
            self._visit_body(body, f"{tick};{snapshot}")
            kinds = [statement.type for statement in statements_in(body)]
            if not is_passed and len(kinds) == 1 and kinds[0] in SIMPLE_STATEMENTS:
                for index in range(first, len(self.sites)):
                    self.sites[index] = self.sites[index]._replace(is_in_a_wrapper=True)
        elif tick and self._templates.has_comma_operator:
            self._additions.append((body.start_byte, f"({tick},"))
            self._visit(body)
            self._additions.append((body.end_byte, ")"))
        else:
            self._visit(body)
        self._function, self._function_name, self._statement = outer

    def _visit_body(self, body: Node, opening: str) -> None:
        if body.type in BRACED:
            self._additions.append((body.start_byte + 1, opening))
            self._visit(body)
        else:
            self._additions.append((body.start_byte, "{" + opening))
            self._visit_statement(body)
            self._additions.append((body.end_byte, "}"))

    def _visit_statement(self, node: Node) -> None:
        code, name = self._syntax.code(node), self._function_name
        self._statement = len(self.sites)
        tick = self._tick(SiteKind.STATEMENT, node, calls_itself=bool(name) and f"{name}(" in code)
        header, _ = _split(node)
        is_plain = node.type in SIMPLE_STATEMENTS | {"if_statement", "return_statement"}
        scans = self._count_scans(node, header) if is_plain else ""
        self._additions.append((node.start_byte, f"{tick};{scans}"))
        self._visit(node)
        snapshot = ""
        if node.type in SIMPLE_STATEMENTS and not _NO_SNAPSHOT_AFTER.match(code):
            snapshot = self._snapshot(SiteKind.VALUES, node, [node], node.end_byte)
            snapshot += self._snapshot_stored_item(node)
        elif node.type == "if_statement" and not field(node, "alternative"):
            snapshot = self._snapshot_header(node, header, node.end_byte + 1)
        if snapshot:
            self._additions.append((node.end_byte, f";{snapshot}"))

    def _snapshot_header(self, node: Node, header: list[Node], offset: int) -> str:
        """Record the variables in a condition, since `if (seen.add(word))` can change them."""
        if self._variables is None:
            return ""
        calls = (inner for part in header for inner in subtree(part) if inner.type in CALLS)
        only_reads = all(self._syntax.callee(call)[1] in _READ_ONLY_METHODS for call in calls)
        return self._snapshot(SiteKind.VALUES, node, header, offset, all_uses=not only_reads)

    def _snapshot_current_item(self, loop: Node, header: list[Node], body: Node) -> str:
        """Record `queue[i]` in a loop that indexes a growing list and never names the item."""
        code = self._syntax.code
        bound = _INDEX_LOOP.search(" ".join(map(code, header)))
        if not (bound and loop.type in _CONDITION_LOOPS and self._variables):
            return ""
        index, queue = bound[1], bound[2] or bound[3]
        item = re.search(rf"(?<!= )\b{queue}(\[{index}\]|\.get\({index}\))", code(body))
        if not (item and re.search(rf"\b{queue}(\.(push|add|emplace)| = append)", code(body))):
            return ""
        site = self._add_site(SiteKind.VALUES, loop, names=[item[0]], assigned={item[0]})
        return self._templates.snapshot.format(site=site, names=item[0])

    def _snapshot_stored_item(self, statement: Node) -> str:
        """Record the item of `queue[tail++] = item`. A comparison of the array may not show it."""
        code, block = self._syntax.code, statement.parent
        store = _STORE_AT_A_COUNTER.match(code(statement))
        if not (store and block and self._variables):
            return ""
        array, tail, has_moved_on = store.groups()
        step = re.compile(rf"\b{tail}(\+\+| ?\+= ?1\b)|\+\+{tail}\b")
        simple = (own for own in block.named_children if own.type in SIMPLE_STATEMENTS)
        if not any(
            step.search(code(own)) for own in (simple if block.type in BLOCKS else [statement])
        ):
            return ""
        site = self._add_site(SiteKind.STORED, statement, names=[array])
        item = f"{array}[{tail} - 1]" if has_moved_on else f"{array}[{tail}]"
        return ";" + self._templates.snapshot.format(site=site, names=item)

    def _snapshot(
        self, kind: SiteKind, node: Node, parts: list[Node], offset: int, all_uses: bool = True
    ) -> str:
        """Return a hook that records the variables used in `parts`, or only the changed ones."""
        variables, code = self._variables, self._syntax.code
        if variables is None:
            return ""
        changes = [variables.changed_in(part) for part in parts]
        assigned, written = (set[str]().union(*(change[i] for change in changes)) for i in (0, 1))
        names = [
            name
            for use in (found for part in parts for found in variables.uses_in(part))
            if (name := code(use)) in assigned | written or all_uses
            if variables.can_be_read(use, offset)
        ]
        if not (names := list(dict.fromkeys(names))):
            return ""
        declared = set[str]().union(*map(variables.declared_in, parts))
        may_pop = any(_POPS.search(code(part)) for part in parts)
        extends = any(_EXTENDS.match(code(part)) for part in parts)
        changes_made = assigned, declared, written, may_pop, extends
        self.sites.append(Site(kind, line_of(node), self._function, names, *changes_made))
        return self._templates.snapshot.format(site=len(self.sites) - 1, names=", ".join(names))

    def _count_scans(self, node: Node, parts: list[Node]) -> str:
        if self._variables is None:
            return ""
        added = ""
        for call in (inner for part in parts for inner in subtree(part) if inner.type in CALLS):
            target, method = self._syntax.callee(call)
            if method in _SCANNING_METHODS:
                is_free = target is None or self._syntax.code(target) == "slices"
                target = next(iter(arguments_of(call)), None) if is_free else target
                name = self._syntax.code(target).removesuffix(".begin()")
                if self._variables.named(name, node.start_byte):
                    site = self._add_site(SiteKind.SCAN, call, names=[name])
                    added += self._templates.scan.format(site=site, name=name) + ";"
        return added

    def _tick(self, kind: SiteKind, node: Node, **details: Any) -> str:
        return self._templates.tick.format(site=self._add_site(kind, node, **details))

    def _add_site(self, kind: SiteKind, node: Node, **details: Any) -> int:
        self.sites.append(Site(kind, line_of(node), self._function, **details))
        return len(self.sites) - 1


def _split(node: Node) -> tuple[list[Node], list[Node]]:
    """Return a statement's header, such as its condition, and its bodies."""
    bodies = [
        body for name in ("body", "consequence", "alternative") if (body := field(node, name))
    ]
    return [child for child in node.named_children if child not in bodies], bodies
