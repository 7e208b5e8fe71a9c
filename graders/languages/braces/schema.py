"""Writes a mutant schema: one program that holds many edits, each behind a run-time switch.

For example, `steps++;` becomes `if (on(7)) { steps--; } else { steps++; }`. Each statement also
counts a step, and the site of that hook is its line in the original file.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from tree_sitter import Node

from graders.languages.braces.alternatives import (
    BODIES,
    Alternative,
    Form,
    Place,
    bodies_of,
    is_opaque,
    items_in,
)
from graders.languages.braces.syntax import (
    BLOCKS,
    FUNCTIONS,
    LOOPS,
    Syntax,
    field,
    is_statement,
    line_of,
)


class SwitchText(NamedTuple):
    """How a language writes a switch. `{on}` is the test, and `{new}` the alternative."""

    is_on: str  # whether the switch `{number}` is on
    before_value: str = "({on} ? ({new}) : "
    after_value: str = ")"
    no_return: str = ""  # ends a function, where a missing `return` is a compiler error


class Origin(NamedTuple):
    """Where a line of a schema comes from."""

    line: int  # in the original file
    switch: int | None = None  # None for the original code


class Schema:
    def __init__(
        self,
        syntax: Syntax,
        switches: Mapping[int, Sequence[Alternative]],
        original_line: Callable[[int, int], int],
        tick: str,
        templates: SwitchText,
    ) -> None:
        """`original_line` takes a switch and a line of its edited file. `tick` is the hook."""
        self._original_line, self._tick, self._templates = original_line, tick, templates
        self._at: defaultdict[Place, list[tuple[int, Alternative]]] = defaultdict(list)
        for number, alternatives in switches.items():
            for alternative in alternatives:
                self._at[alternative.place].append((number, alternative))
        self._expressions = {
            place.owner: place for place in self._at if place.form is not Form.STATEMENTS
        }
        # The file that is being copied, and how far. It is an edited one inside an alternative.
        self._syntax, self._offset, self._origin = syntax, 0, Origin(1)
        self._pieces: list[str] = []
        self.origins = [Origin(0), Origin(1)]  # by line number
        self._write(syntax.root)
        self._copy_to(len(syntax.text))
        self.text = "".join(self._pieces)

    def _write(self, node: Node) -> None:
        children = [] if is_opaque(self._syntax, node) else node.named_children
        bodies = bodies_of(node) if children else []
        place = self._expressions.get(node.id) if self._origin.switch is None else None
        closing = self._open(place, node.start_byte) if place else ""
        for child in children:
            if child in bodies:
                self._write_body(child, node)
                continue
            if node.type in BLOCKS:  # such as a `case`, in which no statement has a switch
                self._count(child)
            self._write(child)
        if closing:
            self._add(node.end_byte, closing)

    def _write_body(self, body: Node, owner: Node) -> None:
        statements, is_bare = items_in(body), body.type not in BODIES
        no_return = self._templates.no_return if _returns_a_value(owner) else ""
        start = body.start_byte if is_bare or body.type == "statement_list" else body.start_byte + 1
        end = statements[-1].end_byte if statements else start
        self._add(start, "if (true) {" if no_return else "{" if is_bare else "")
        if owner.type in LOOPS:
            self._count(owner, start)
        self._write_statements(body, statements, end)
        self._add(end, f"}};{no_return}" if no_return else "}" if is_bare else "")

    def _write_statements(self, body: Node, statements: Sequence[Node], end: int) -> None:
        def switch(first: int, stop: int, offset: int) -> str:
            is_original = self._origin.switch is None
            return self._open(Place.of_statements(body, first, stop), offset) if is_original else ""

        total, closings = len(statements), ""
        for index, statement in enumerate(statements):
            switch(index, index, statement.start_byte)
            closings += switch(index, total, statement.start_byte)
            closing = switch(index, index + 1, statement.start_byte) if index + 1 < total else ""
            self._count(statement)
            self._write(statement)
            self._add(statement.end_byte, closing)
        switch(total, total, end)
        self._add(end, closings)

    def _open(self, place: Place, offset: int) -> str:
        """Write a place's alternatives. Return the text that must follow its original code."""
        if place not in self._at:
            return ""
        tests = [self._templates.is_on.format(number=number) for number, _ in self._at[place]]
        is_a_gap = place.start == place.end
        template = {
            Form.STATEMENTS: "if ({on}) {{ {new} }}" + ("" if is_a_gap else " else"),
            Form.CONDITION: "{on} && ({new}) ||",
            Form.VALUE: self._templates.before_value,
        }[place.form]
        self._add(offset, "(" if place.form is Form.CONDITION else "")
        for test, (number, alternative) in zip(tests, self._at[place]):
            before, after = template.format(on=test, new="\0").split("\0")
            with self._inside(number, alternative):
                self._add(self._offset, before)
                for node in alternative.nodes:
                    if place.form is Form.STATEMENTS:
                        self._count(node)
                    self._write(node)
                    self._copy_to(node.end_byte)
                self._add(self._offset, after)
        self._break_line()
        if place.form is Form.CONDITION:
            self._add(offset, f"!({' || '.join(tests)}) && (")
            return "))"
        if place.form is Form.VALUE:
            return self._templates.after_value * len(tests)
        self._add(offset, "" if is_a_gap else "{")
        return "}"

    @contextmanager
    def _inside(self, number: int, alternative: Alternative) -> Iterator[None]:
        """Copy from an edited file, on new lines, so that a compiler error names its edit."""
        outer = self._syntax, self._offset, self._origin
        first = next(iter(alternative.nodes), None)
        self._syntax, self._offset = alternative.syntax, first.start_byte if first else 0
        self._origin = Origin(line_of(first) if first else 1, number)
        self._break_line()
        yield
        self._syntax, self._offset, self._origin = outer

    def _count(self, node: Node, offset: int | None = None) -> None:
        if is_statement(node):
            tick = self._tick.format(site=self._in_original(line_of(node)))
            self._add(node.start_byte if offset is None else offset, f" {tick};")

    def _add(self, offset: int, text: str) -> None:
        self._copy_to(offset)
        self._pieces.append(text)

    def _copy_to(self, offset: int) -> None:
        first, *others = self._syntax.text[self._offset : offset].split("\n")
        self._pieces.append(first)
        self._offset = max(offset, self._offset)
        for line in others:
            self._origin = self._origin._replace(line=self._origin.line + 1)
            self._break_line()
            self._pieces.append(line)

    def _break_line(self) -> None:
        self._pieces.append("\n")
        self.origins.append(self._origin._replace(line=self._in_original(self._origin.line)))

    def _in_original(self, line: int) -> int:
        switch = self._origin.switch
        return line if switch is None else self._original_line(switch, line)


def _returns_a_value(node: Node) -> bool:
    result = field(node, "result", "type") if node.type in FUNCTIONS else None
    return result is not None and result.type != "void_type"
