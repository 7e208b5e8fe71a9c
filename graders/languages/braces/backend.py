"""What a language must supply so that a file can be parsed, built and called."""

import re
from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import tree_sitter

from graders.catalog.base.signature import Type
from graders.inputs.base import Args
from graders.languages.base import Language
from graders.languages.braces.alternatives import is_an_initial_value
from graders.languages.braces.file import ParsedFile
from graders.languages.braces.hooks import HookText
from graders.languages.braces.schema import SwitchText
from graders.languages.braces.syntax import COMMENTS, Syntax, blank_matches, blanked
from graders.languages.braces.toolchain import Toolchain
from graders.languages.braces.variables import Variables
from graders.languages.reading import Unloadable
from graders.record import Finding
from graders.syntax.dialect import Dialect

# What comes with code that is copied from a web page: fences, and spaces that compilers reject.
# Also half of a misread Shift-JIS or Big5 character, which would join a comment to the next line.
_PASTED = re.compile(r"(?m)^ *```.*|[\xa0\u200b\u3000\ufeff]|(?<=[^\0-\x7f])\\$")
_MAX_NESTING = 1_000  # levels of the syntax tree. Compilers overflow their own stacks soon after


class Backend(Language):
    """A language's grammar and toolchain, and the code that it generates around a solution."""

    grammar: tree_sitter.Language
    dialect: Dialect
    toolchain: Toolchain
    hook_text: HookText
    switch_text: SwitchText
    side_effects: re.Pattern[str]  # matches code that could write a file or start a process
    directives: re.Pattern[str] | None = None  # matches the comments that a compiler obeys
    copies_containers = False  # whether assigning a container copies it
    has_implicit_globals = False

    def parse(self, text: str) -> Syntax:
        return Syntax(text, self.grammar)

    def parse_without_comments(self, text: str) -> Syntax:
        """Parse the text with its comments blanked out, since their bytes can upset a compiler."""
        syntax = self.parse(blank_matches(_PASTED, text))
        if line := syntax.line_deeper_than(_MAX_NESTING):
            raise Unloadable(
                "compile-error",
                "your code is nested too deeply to compile",
                f"Line {line} is nested more than {_MAX_NESTING:,} levels deep.",
                "Split it into several statements, or move part of it into a function.",
                line,
            )
        comments = (
            node
            for node in syntax.all(COMMENTS)
            if not (self.directives and self.directives.match(syntax.code(node)))
        )
        return self.parse(blanked(syntax.text, comments))

    def parse_for_hooks(self, text: str) -> Syntax:
        """Parse the text for adding hooks. This may expand macros, but it moves no line."""
        return self.parse(text)

    def variables(self, syntax: Syntax) -> Variables:
        return Variables(syntax, has_implicit_globals=self.has_implicit_globals)

    def is_a_switchable_value(self, node: tree_sitter.Node) -> bool:
        """Return whether `switch_text` can choose between this expression and another."""
        return is_an_initial_value(node)

    def make_ready_for(self, code: str, announce: Callable[[str], None]) -> None:
        """Set up the toolchain, and any libraries that this code needs."""
        self.make_ready(announce)

    def missing_library(self, message: str, syntax: Syntax) -> str | None:
        """Return the name of the library whose absence explains this error, if there is one."""
        return None

    def library_note(self, code: str) -> Finding | None:
        """Return a note if the code needs an older library than LeetCode has."""
        return None

    def missing_imports(self, text: str) -> tuple[str, ...]:
        """Return the import lines that the text needs in order to run outside LeetCode."""
        return ()

    def owner_of(self, file: ParsedFile) -> str:
        """Return the name of the solution's class, if the harness has to look it up."""
        return ""

    def field_readers(self, syntax: Syntax) -> Sequence[tuple[int, str]]:
        """Return code to insert, with its offsets, so that hooks can read an object's fields."""
        return ()

    @abstractmethod
    def argument_lines(self, kind: Type, value: Any, file: ParsedFile) -> Iterable[str]:
        """Encode one argument for the harness. Raises KataError if the language cannot hold it."""

    @abstractmethod
    def call_text(self, file: ParsedFile, args: Args) -> str:
        """Return a call of the solution. It is code to paste, unless an argument has nodes."""

    @abstractmethod
    def unit_text(self, text: str, file: ParsedFile) -> str:
        """Return what the toolchain builds: the text, with imports and a caller. No line moves."""
