"""The text of a file as the editor has it, and ranges in the units that the editor counts."""

import re
from difflib import SequenceMatcher

from lsprotocol.types import Position, Range, TextEdit
from pygls.workspace import PositionCodec

from graders.catalog.base.signature import Signature

# Not str.splitlines, which also breaks at a form feed or U+2028. The protocol does not.
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]*$")
_DEFINITIONS = (
    r"\b(?:def|class|type|func|function)\s+(?:\([^)]*\)\s*)?({name})\b",
    r"\b({name})\s*=\s*(?:function\b|(?:\(.*|\w+\s*)=>)",
    r"[\w>\]*&]\s+[*&]?({name})\s*\([^;]*$",  # after a return type
    r"^\s*({name})\s*\(.*\{{",  # a method in JavaScript
)


def lines_of(text: str) -> list[str]:
    """Return the lines with their endings. The last has none, and may be empty."""
    lines = _LINE.findall(text)
    return lines if text.endswith(("\n", "\r")) or not text else lines[:-1]


def is_same_text(first: str, second: str) -> bool:
    """Return whether two texts differ at most in their line endings, which editors convert."""
    bare = (re.sub(r"\r\n?", "\n", text).removeprefix("\ufeff") for text in (first, second))
    return len({text.removesuffix("\n") for text in bare}) == 1


class Buffer:
    """Lines count from 0 here, as in the protocol."""

    def __init__(self, text: str, codec: PositionCodec, comment: str) -> None:
        self.text = text
        self.lines = lines_of(text)
        self._codec = codec
        self._comment = comment

    def unchanged_lines(self, earlier: str) -> dict[int, int]:
        """Map each line of an earlier text to its place now, unless more than spaces changed."""
        old, new = (
            ["".join(line.split()) for line in lines] for lines in (lines_of(earlier), self.lines)
        )
        blocks = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
        return {was + offset: now + offset for was, now, size in blocks for offset in range(size)}

    def code_range(self, line: int) -> Range:
        """Return the range of a line without its indentation and its comment."""
        code = self._code(line) or self.lines[line].rstrip()
        return self._range(line, len(code) - len(code.lstrip()), len(code))

    def part_range(self, line: int, part: str, fixed: str = "") -> Range:
        """Return the range of an expression on a line, or else that of the line's code.

        If the expression appears several times, it is the one that differs in the `fixed` text.
        """
        first = part.partition("\n")[0].strip()
        pattern = re.sub(r"^(?=\w)|(?<=\w)$", r"\\b", re.escape(first))
        spans = [match.span() for match in re.finditer(pattern, self._code(line))] if first else []
        if len(spans) > 1:
            changed = self._changed_columns(line, fixed)
            spans = [span for span in spans if any(span[0] <= at <= span[1] for at in changed)]
        return self._range(line, *spans[0]) if len(spans) == 1 else self.code_range(line)

    def name_range(self, signature: Signature) -> Range:
        """Return the range of the function's name in its definition.

        This uses patterns and no parser, so that it also works while the code is half typed.
        """
        # The grader accepts `ladder_length` for `ladderLength`, and a lone function of any name.
        own_names = "|".join("_?".join(name.replace("_", "")) for name in signature.names)
        for name, shapes in ((f"(?i:{own_names})", _DEFINITIONS), (r"\w+", _DEFINITIONS[:1])):
            for shape in shapes:
                pattern = re.compile(shape.format(name=name))
                for line in range(len(self.lines)):
                    if match := pattern.search(self._code(line)):
                        return self._range(line, *match.span(1))
        return self.code_range(0)

    def edits_to(self, text: str) -> list[TextEdit]:
        """Return edits that turn this into `text`. Other lines stay, and so does the cursor."""
        new = lines_of(text)
        opcodes = SequenceMatcher(None, self.lines, new, autojunk=False).get_opcodes()
        return [
            TextEdit(Range(self._start_of(start), self._start_of(end)), "".join(new[first:last]))
            for kind, start, end, first, last in opcodes
            if kind != "equal"
        ]

    def _code(self, line: int) -> str:
        """Return a line without its comments. The columns of its code stay the same."""
        text = self.lines[line]
        text = re.sub(r"/\*.*?\*/", lambda comment: " " * len(comment[0]), text).rstrip()
        if text.lstrip().startswith((self._comment, "/*", "* ")):
            return ""
        return re.sub(rf"\s+{re.escape(self._comment)}[^'\"]*$", "", text)

    def _changed_columns(self, line: int, fixed: str) -> list[int]:
        old, others = self.lines[line], set(self.lines)
        matchers = [SequenceMatcher(None, old, new) for new in lines_of(fixed) if new not in others]
        if not matchers:
            return []
        opcodes = max(matchers, key=SequenceMatcher.ratio).get_opcodes()
        return [start for kind, start, *_ in opcodes if kind != "equal"]

    def _start_of(self, line: int) -> Position:
        if line < len(self.lines):
            return Position(line, 0)
        return self._position(line - 1, len(self.lines[-1]))

    def _range(self, line: int, start: int, end: int) -> Range:
        return Range(self._position(line, start), self._position(line, end))

    def _position(self, line: int, column: int) -> Position:
        return Position(line, self._codec.client_num_units(self.lines[line][:column]))
