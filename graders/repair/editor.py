"""Builds edits to a parsed file, in that file's own layout."""

import re
from collections.abc import Sequence

from graders.catalog.base.kata import Kata
from graders.repair.edit import Edit, Splice, spliced
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.nodes import Binary, Block, Call, Compare, Layout, Logical, Member, Node
from graders.syntax.writing import Expression, indented
from graders.text import clip

_LONGEST_QUOTE = 48  # characters, so that most titles fit on one line
_OPERATOR = re.compile(r"(?:[\s()\\]|#.*)*((?:not +in|is +not|\w+|[^\s\w()\\]+))")


class Editor:
    """Most methods return a splice. `edit` and `replace` make an edit, which the search can try."""

    def __init__(self, code: Code, kata: Kata) -> None:
        self.code, self.kata, self.write = code, kata, code.write

    def edit(self, kind: EditKind, cost: float, node: Node, title: str, *splices: Splice) -> Edit:
        """Return an edit whose finding points at `node`. See `Edit` for the cost and the title."""
        code, touched = self.code, [line for splice in splices for line in self._lines_of(splice)]
        own = [line for line in touched if line in code.lines_of(node)]
        main = own[0] if own and not node.is_statement else code.line_of(node)
        subject = "" if node.is_statement else code.of(node)
        site = code.line_of(node.statement) if node.statement.function else 0
        return Edit(
            kind, cost, splices, (main, *sorted(set(touched) - {main})), title, subject, site
        )

    def replace(self, kind: EditKind, cost: float, node: Node, title: str, new: Expression) -> Edit:
        return self.edit(kind, cost, node, title, self.swap(node, new))

    def quote(self, node: Node) -> str:
        """Return a node's code for a title: in backticks, on one line, and shortened."""
        bodies = [child.start for child in node.children if isinstance(child, Block)]
        text = " ".join(self.code.text[node.start : min(bodies, default=node.end)].split())
        return "this code" if "`" in text else f"`{clip(text.rstrip(' ;:{'), _LONGEST_QUOTE)}`"

    def fresh_name(self, *wishes: str) -> str:
        """Return the first of these snake_case names that is free, in this language's case."""
        if self.code.dialect.has_braces:
            wishes = tuple(
                re.sub(r"_(\w)", lambda found: found[1].upper(), wish) for wish in wishes
            )
        used = set(re.findall(r"\w+", self.code.text))
        return next((name for name in wishes if name not in used), f"{wishes[0]}2")

    # Expressions

    def swap(self, node: Node, new: Expression) -> Splice:
        return Splice(node.start, node.end, self.write.in_place_of(node, new))

    def operator(self, node: Binary | Compare | Logical, new: str, position: int = 0) -> Splice:
        """Replace the operator that follows the operand at this position. Precedence may change."""
        found = _OPERATOR.match(self.code.text, node.children[position].end)
        assert found
        return Splice(
            found.start(1),
            min(found.end(1), node.children[position + 1].start),
            self.write.spell(new),
        )

    def rename(self, node: Call | Member, new: str) -> Splice:
        """Replace the name of the function, method or field."""
        owner = node.owner if isinstance(node, Member) else node.receiver
        start = self.code.text.index(node.name, owner.end if owner else node.start)
        return Splice(start, start + len(node.name), new)

    def changed(self, node: Node, splices: Sequence[Splice]) -> str:
        """Return a node's text with these splices, all of which are inside it."""
        shifted = (Splice(start - node.start, end - node.start, new) for start, end, new in splices)
        return spliced(self.code.of(node), shifted)

    # Statements. New ones are given with no indentation, and may have several lines.

    def text_of(self, *statements: Node) -> str:
        """Return the text of consecutive statements, without their indentation."""
        text = self.code.text[statements[0].start : statements[-1].end]
        return text.replace(f"\n{self._margin(statements[0])}", "\n")

    def before(self, statement: Node, new: str) -> Splice:
        if not self._has_own_lines(statement):
            return self.instead([statement], f"{new}\n{self.text_of(statement)}")
        start = self.code.line_span(self.code.line_of(statement))[0]
        return Splice(start, start, f"{indented(new, self._margin(statement))}\n")

    def after(self, statement: Node, new: str) -> Splice:
        if not self._has_own_lines(statement):
            return self.instead([statement], f"{self.text_of(statement)}\n{new}")
        end = self.code.line_span(self.code.lines_of(statement)[-1])[1]
        return Splice(end, end, f"\n{indented(new, self._margin(statement))}")

    def instead(self, statements: Sequence[Node], new: str) -> Splice:
        """Replace consecutive statements. A body on its header's line gets lines of its own."""
        first, last, block = statements[0], statements[-1], statements[0].parent
        assert isinstance(block, Block)
        if block.layout is Layout.LINES or not ("\n" in new or self._is_compound(new)):
            return Splice(first.start, last.end, indented(new, self._margin(first)).lstrip())
        own = block.statements
        earlier, later = own[: own.index(first)], own[own.index(last) + 1 :]
        lines = "\n".join([*map(self.text_of, earlier), new, *map(self.text_of, later)])
        margin = self._margin(block.parent or block)
        body = indented(lines, margin + self.write.indent)
        start = len(self.code.text[: block.start].rstrip())
        if self.code.dialect.has_braces:
            return Splice(start, block.end, f" {{\n{body}\n{margin}}}")
        return Splice(start, block.end, f"\n{body}")

    def removal(self, *statements: Node) -> Splice:
        """Remove consecutive statements, and their lines if those hold nothing else."""
        first, last, block = statements[0], statements[-1], statements[0].parent
        assert isinstance(block, Block)
        has_braces, code = self.code.dialect.has_braces, self.code
        is_whole = len(block.statements) == len(statements)
        if is_whole and not (has_braces and block.layout is Layout.LINES):
            return Splice(first.start, last.end, "{}" if has_braces else "pass")
        if self._has_own_lines(first) and self._has_own_lines(last):
            start, end = (
                code.line_span(code.line_of(first))[0],
                code.line_span(code.lines_of(last)[-1])[1],
            )
            return Splice(start - 1, end, "")
        separator = re.compile(r"[ ;]*").match(code.text, last.end)
        return Splice(first.start, separator.end() if separator else last.end, "")

    def _is_compound(self, new: str) -> bool:
        return new.startswith(("if ", "for ", "while "))

    def _margin(self, node: Node) -> str:
        line = self.code.text[slice(*self.code.line_span(self.code.line_of(node)))]
        return line[: len(line) - len(line.lstrip())]

    def _has_own_lines(self, statement: Node) -> bool:
        code, lines = self.code, self.code.lines_of(statement)
        before = code.text[code.line_span(lines[0])[0] : statement.start]
        after = code.text[statement.end : code.line_span(lines[-1])[1]].partition("#")[0]
        is_in_lines = getattr(statement.parent, "layout", None) is Layout.LINES
        return is_in_lines and not before.strip() and not after.strip(" \t;")

    def _lines_of(self, splice: Splice) -> list[int]:
        """Return the lines that a splice changes. For added lines, that is the code above them."""
        code, (start, end, new) = self.code, splice
        if start == end and new.endswith("\n"):
            return [code.line_at(max(len(code.text[:start].rstrip()) - 1, 0))]
        kept, first = {line.strip() for line in new.split("\n")} | {""}, code.line_at(start)
        old = enumerate(code.text[start:end].split("\n"), first)
        return [number for number, line in old if line.strip() not in kept] or [first]
