"""Builds edits to a parsed file, in that file's own layout."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property

from graders.catalog.base.kata import Kata
from graders.diffs import spliced
from graders.repair.edit import Edit, Splice
from graders.repair.kinds import EditKind
from graders.repair.problem import Problem
from graders.syntax.code import Code
from graders.syntax.nodes import (
    Binary,
    Block,
    Call,
    Compare,
    Function,
    If,
    Layout,
    Logical,
    Loop,
    Member,
    Node,
    Other,
)
from graders.syntax.writing import Expression, indented
from graders.text import clip

_LONGEST_QUOTE = 48  # characters, so that most titles fit on one line
_OPERATOR = r"not +in|is +not|\w+|[^\s\w()\\]+"
_COMPOUND = re.compile(r"(if|for|while)\b")
_NON_NULL = re.compile(r"!(?=[ ),;.])")
_LONE_IF = re.compile(r"if\b.*(\n([\s}]|el(if|se)\b).*)*")


class Editor:
    """Most methods return a splice. `edit` and `replace` make an edit, which the search can try."""

    def __init__(self, code: Code, kata: Kata) -> None:
        self.code, self.kata, self.write = code, kata, code.write
        self._has_braces = code.dialect.has_braces
        self._comment = r"//.*|/\*.*?\*/" if self._has_braces else "#.*"

    @cached_property
    def problem(self) -> Problem:
        return Problem(self.code, self.kata)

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

    def add_before(
        self, kind: EditKind, cost: float, statement: Node, title: str, new: str
    ) -> Edit:
        """Return an edit that adds statements. It points at the code above them, or else below."""
        edit = self.edit(kind, cost, statement, title, splice := self.before(statement, new))
        above = self._lines_of(splice)[0]
        return edit._replace(lines=(above if above in self._code_lines else edit.lines[0],))

    def add_after(self, kind: EditKind, cost: float, statement: Node, title: str, new: str) -> Edit:
        """Return an edit that adds statements. It points at the code above them, or else below."""
        edit = self.edit(kind, cost, statement, title, self.after(statement, new))
        above, later = self.code.lines_of(statement)[-1], self.following(statement)
        is_below = later and above not in self._code_lines
        return edit._replace(lines=(self.code.line_of(later[0]) if is_below else above,))

    def quote(self, node: Node) -> str:
        """Return a node's code for a title: in backticks, on one line, and shortened."""
        bodies = [child.start for child in node.children if isinstance(child, Block)]
        text = self.code.text[node.start : min(bodies, default=node.end)]
        text = " ".join(re.sub(rf"(?m)(^|\s)({self._comment})$", "", text).split())
        return "this code" if "`" in text else f"`{clip(text.rstrip(' ;:{'), _LONGEST_QUOTE)}`"

    def fresh_name(self, *wishes: str) -> str:
        """Return the first of these snake_case names that is free, in this language's case."""
        if self._has_braces:
            wishes = tuple(
                re.sub(r"_(\w)", lambda found: found[1].upper(), wish) for wish in wishes
            )
        used = set(re.findall(r"\w+", self.code.text))
        return next((name for name in wishes if name not in used), f"{wishes[0]}2")

    # Expressions

    def swap(self, node: Node, new: Expression) -> Splice:
        # TypeScript's `x!` has no node, and after `a ?? b` it would apply only to `b`.
        assertion = self.write.snippet(new).operator and _NON_NULL.match(self.code.text, node.end)
        end = assertion.end() if assertion else node.end
        return Splice(node.start, end, self.write.in_place_of(node, new))

    def operator(self, node: Binary | Compare | Logical, new: str, position: int = 0) -> Splice:
        """Replace the operator that follows the operand at this position. Precedence may change."""
        pattern = re.compile(rf"(?:[\s()\\]|{self._comment})*({_OPERATOR})")
        found = pattern.match(self.code.text, node.children[position].end)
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

    def preceding(self, statement: Node) -> list[Node]:
        """Return the earlier statements of the same block."""
        statements = _block_of(statement).statements
        return statements[: statements.index(statement)]

    def following(self, statement: Node) -> list[Node]:
        """Return the later statements of the same block."""
        statements = _block_of(statement).statements
        return statements[statements.index(statement) + 1 :]

    def text_of(self, *statements: Node, changes: Iterable[Splice] = ()) -> str:
        """Return the text of consecutive statements, with any changes and without indentation."""
        text = spliced(self.code.text[: statements[-1].end], changes)[statements[0].start :]
        text = re.sub(r"^elif\b", "if", text)
        return text.replace(f"\n{self._margin(statements[0])}", "\n")

    def before(self, statement: Node, new: str) -> Splice:
        if not self._has_own_lines(statement):
            return self.instead([statement], f"{new}\n{self.text_of(statement)}")
        start = self._top_of(statement)
        return Splice(start, start, f"{indented(new, self._margin(statement))}\n")

    def after(self, statement: Node, new: str) -> Splice:
        if not self._has_own_lines(statement):
            return self.instead([statement], f"{self.text_of(statement)}\n{new}")
        end = self._line_end(statement)
        return Splice(end, end, f"\n{indented(new, self._margin(statement))}")

    def at_the_start(self, function: Function, new: str) -> Splice:
        """Add statements at the start of a function, after its docstring."""
        body = function.body.children
        first = next((node for node in body if getattr(node, "kind", "") != "Docstring"), body[0])
        return self.before(first, new)

    def instead(self, statements: Sequence[Node], new: str) -> Splice:
        """Replace consecutive statements. Any that share a line with the new ones get their own."""
        first, last, block = statements[0], statements[-1], _block_of(statements[0])
        margin, start, end = self._margin(first), first.start, last.end
        text = indented(new, margin).lstrip()
        if block.layout is Layout.CHAINED and _LONE_IF.fullmatch(new):
            return Splice(start, end, text if self._has_braces else f"el{text}")
        if block.layout is not Layout.CHAINED and not ("\n" in new or _COMPOUND.match(new)):
            return Splice(start, end, text)
        earlier, later = self.preceding(first), self.following(last)
        if self._is_inline(block):
            lines = [*map(self.text_of, earlier), new, *map(self.text_of, later)]
            return self._spread_out(block, "\n".join(lines))
        if earlier and "\n" not in self.code.text[earlier[-1].end : start]:
            start, text = earlier[-1].end, f"\n{margin}{text}"
        if later and "\n" not in self.code.text[end : later[0].start]:
            end, text = later[0].start, f"{text}\n{margin}"
        return Splice(start, end, text)

    def guarded(self, statements: Sequence[Node], test: Expression) -> Splice:
        """Put consecutive statements inside a new `if`. A whole `else` becomes an `else if`."""
        first, last, block = statements[0], statements[-1], _block_of(statements[0])
        owner = _owner_of_else(block)
        is_whole = len(statements) == len(block.statements) and block.layout is not Layout.CHAINED
        if isinstance(owner, If) and is_whole:
            gap = re.compile(rf"(?:[\s;]|{self._comment})*").match(self.code.text, owner.body.end)
            assert gap
            header = self.code.dialect.idioms["if"].format(self.write.snippet(test))
            new = f"else {header}" if self._has_braces else f"el{header}"
            return Splice(gap.end(), gap.end() + len("else"), new)
        if not (self._has_own_lines(first) and self._has_own_lines(last)):
            return self.instead(statements, self.write.if_(test, self.text_of(*statements)))
        end = self._line_end(last)
        text = self.text_of(*statements) + self.code.text[last.end : end]  # with its comment
        return self.instead(statements, self.write.if_(test, text))._replace(end=end)

    def header(self, loop: Loop) -> Splice:
        """Return the span and the text of a loop's header."""
        end = len(self.code.text[: loop.body.start].rstrip())
        return Splice(loop.start, end, self.code.text[loop.start : end])

    def as_a_loop(self, choice: If) -> Splice:
        """Turn an `if` into a loop with the same test."""
        keyword = "for" if self.code.dialect.id == "go" else "while"
        return Splice(choice.start, choice.start + len("if"), keyword)

    def removal(self, *statements: Node) -> Splice:
        """Remove consecutive statements, and their lines if those hold nothing else.

        An `else` that would be left empty goes too.
        """
        first, last, block = statements[0], statements[-1], _block_of(statements[0])
        if not self._can_leave(statements):
            if owner := _owner_of_else(block):
                body = owner.body
                return Splice(body.end if self._has_braces else self._line_end(body), block.end, "")
            return Splice(first.start, last.end, "{}" if self._has_braces else "pass")
        if self._has_own_lines(first) and self._has_own_lines(last):
            start = self.code.line_span(self.code.line_of(first))[0]
            return Splice(max(start - 1, 0), self._line_end(last), "")
        if (earlier := self.preceding(first)) and self._line_end(earlier[-1]) > first.start:
            return Splice(earlier[-1].end, last.end, "")
        rest = self.code.text[last.end :]
        return Splice(first.start, last.end + len(rest) - len(rest.lstrip(" ;")), "")

    def cut(self, *statements: Node) -> tuple[Splice, str]:
        """Return a removal, and the text to insert elsewhere. Comments move with their code."""
        first, last, removal = statements[0], statements[-1], self.removal(*statements)
        is_whole_lines = self._has_own_lines(first) and self._has_own_lines(last)
        if not (is_whole_lines and self._can_leave(statements)):
            return removal, self.text_of(*statements)
        start = max(self._top_of(first) - 1, 0)
        text = self.code.text[start : removal.end].replace(f"\n{self._margin(first)}", "\n")
        return removal._replace(start=start), text.removeprefix("\n")

    def _can_leave(self, statements: Sequence[Node]) -> bool:
        """Return whether the block needs no other change if these statements are removed."""
        block = _block_of(statements[0])
        may_be_empty = self._has_braces and block.layout is Layout.LINES
        return len(statements) < len(block.statements) or (
            may_be_empty and not _owner_of_else(block)
        )

    def _is_inline(self, block: Block) -> bool:
        """Return whether a body has no braces, or is written on the line of its header."""
        is_one_line = self._has_braces and block.parent and len(self.code.lines_of(block)) == 1
        return bool(is_one_line) or block.layout is not Layout.LINES

    def _spread_out(self, block: Block, statements: str) -> Splice:
        """Replace an inline body with one that has lines of its own."""
        margin, header = self._margin(block.parent or block), self.code.text[: block.start].rstrip()
        body = indented(statements, margin + self.write.indent)
        if not self._has_braces:
            opening = f"\n{margin}else:" if block.layout is Layout.CHAINED else ""
            return Splice(len(header), block.end, f"{opening}\n{body}")
        opening = f"\n{margin}" if "//" in header.rpartition("\n")[2] else " "
        return Splice(len(header), block.end, f"{opening}{{\n{body}\n{margin}}}")

    def _margin(self, node: Node) -> str:
        line = self.code.text[slice(*self.code.line_span(self.code.line_of(node)))]
        return line[: len(line) - len(line.lstrip())]

    def _line_end(self, node: Node) -> int:
        return self.code.line_span(self.code.lines_of(node)[-1])[1]

    def _top_of(self, statement: Node) -> int:
        """Return where a statement's line starts, or the comments and decorators just above it."""
        code, line = self.code, self.code.line_of(statement)
        attached = re.compile(rf"\s*({self._comment}|@.*)\s*")
        while line > 1 and attached.fullmatch(code.text, *code.line_span(line - 1)):
            line -= 1
        return code.line_span(line)[0]

    def _has_own_lines(self, statement: Node) -> bool:
        code = self.code
        before = code.text[code.line_span(code.line_of(statement))[0] : statement.start]
        after = re.sub(self._comment, "", code.text[statement.end : self._line_end(statement)])
        is_in_lines = getattr(statement.parent, "layout", None) is Layout.LINES
        return is_in_lines and not before.strip() and not after.strip(" \t\r;")

    @cached_property
    def _code_lines(self) -> set[int]:
        """The lines that hold more than braces, comments or a docstring."""
        nodes = (node for node in self.code.nodes if not isinstance(node, (Block, Other)))
        return set(map(self.code.line_of, nodes))

    def _lines_of(self, splice: Splice) -> list[int]:
        """Return the lines that a splice changes. For added lines, that is the code above them."""
        code, (start, end, new) = self.code, splice
        if start == end and new.endswith("\n"):
            return [code.line_at(max(len(code.text[:start].rstrip()) - 1, 0))]
        kept, first = {line.strip() for line in new.split("\n")} | {""}, code.line_at(start)
        old = enumerate(code.text[start:end].split("\n"), first)
        return [number for number, line in old if line.strip() not in kept] or [first]


def _block_of(statement: Node) -> Block:
    assert isinstance(statement.parent, Block)
    return statement.parent


def _owner_of_else(block: Block) -> If | Loop | None:
    owner = block.parent
    return owner if isinstance(owner, (If, Loop)) and block is not owner.body else None
