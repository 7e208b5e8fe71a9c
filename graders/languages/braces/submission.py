"""A learner's file in Java, C++, JavaScript, TypeScript or Go, ready to be graded."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from tree_sitter import Node

from graders.catalog.base.cases import Case
from graders.catalog.base.kata import Kata
from graders.catalog.base.signature import Signature
from graders.inputs.base import Args
from graders.languages.base import Submission
from graders.languages.braces.backend import Backend
from graders.languages.braces.converter import convert
from graders.languages.braces.entry import Entry, can_take, find_entry, is_blank
from graders.languages.braces.file import ParsedFile
from graders.languages.braces.load_failures import declaration, explain_load_failure
from graders.languages.braces.program import BracesProgram
from graders.languages.braces.sandbox import BracesSandbox
from graders.languages.braces.syntax import Syntax, line_of, parameters_of
from graders.languages.load_errors import missing_function, missing_method, wrong_parameter_count
from graders.languages.reading import Unloadable
from graders.languages.rewriting import rewrite
from graders.record import Finding, LineNote, Severity
from graders.sandbox.messages import LoadResult
from graders.sandbox.supervisor import Sandbox, SandboxConfig
from graders.syntax.code import Code, ObservedTypes

_CUT_SHORT = "Your code does so much work that some tests could not finish under the memory checks."


class BracesSubmission(Submission):
    language: Backend
    program: BracesProgram

    def __init__(
        self, language: Backend, path: Path, text: str, syntax: Syntax, kata: Kata
    ) -> None:
        """Find what to grade in `syntax`, which has no comments. Raises Unloadable."""
        self.language, self.path, self.text, self.kata = language, path, text, kata
        self.syntax = syntax
        self.entry = _require_entry(language, syntax, kata.signature)
        self.program = BracesProgram(language, ParsedFile(path, text, syntax, kata, self.entry))
        bodies: list[Node | None] = [*self.entry.methods.values()] or [self.entry.node]
        self.is_stub = all(
            node and not node.has_error and is_blank(syntax, node) for node in bodies
        )

    @property
    def reachable_source(self) -> str:
        return self.program.reachable_source

    def parse(self, text: str, observed_types: ObservedTypes | None = None) -> Code:
        names = {name: self.syntax.name_of(node) for name, node in self.entry.methods.items()}
        root, signatures = (
            convert(self.language.parse(text)),
            self._signatures(self.entry.name, names),
        )
        return Code(text, root, self.language.dialect, signatures, observed_types)

    @property
    def is_safe_to_edit(self) -> bool:
        # An edit only rearranges the file's own calls, so it can do no more than the file can.
        return not self.language.side_effects.search(self.reachable_source)

    def make_ready(self, announce: Callable[[str], None]) -> None:
        self.language.make_ready_for(self.reachable_source, announce)

    def cases(self) -> Sequence[Case]:
        return [case for case in self.kata.all_cases() if not case.needs_big_integers]

    def _sandbox(self, config: SandboxConfig) -> Sandbox:
        return BracesSandbox(self.program, config)

    def hooked_program(self) -> BracesProgram:
        return self.program

    def with_text(self, text: str) -> Submission:
        syntax = self.language.parse_without_comments(text)
        return BracesSubmission(self.language, self.path, text, syntax, self.kata)

    def rewritten(self, data: bytes, text: str) -> bytes:
        return rewrite(data, self.text, text)

    def call_text(self, args: Args) -> str:
        return self.language.call_text(self.program.file, args)

    def missing_imports(self) -> tuple[str, ...]:
        return self.language.missing_imports(self.reachable_source)

    def fatal_finding(self, loaded: LoadResult) -> Finding:
        return explain_load_failure(self.program, loaded.failures[0])

    def unchecked_notes(self, sandbox: Sandbox) -> Iterator[Finding]:
        skipped = _CUT_SHORT if sandbox.has_skipped_checks else ""
        if unchecked := self.language.toolchain.caveat() or skipped:
            yield Finding(
                "not-fully-checked",
                Severity.NOTE,
                "your code was not fully checked for memory errors",
                unchecked,
                "LeetCode may still find a memory error. `kata doctor` tests the toolchain.",
            )

    def loading_notes(self, loaded: LoadResult) -> Iterator[Finding]:
        if note := self.language.library_note(self.reachable_source):
            yield note
        if self.entry.other_solutions and self.entry.node:
            line = line_of(self.entry.node)
            yield Finding(
                "several-solutions",
                Severity.NOTE,
                f"the file contains {self.entry.other_solutions + 1} solutions",
                f"Only `{self.entry.name}` on line {line} was graded.",
                f"To grade another one, name it `{self.kata.signature.name}` and put it last.",
                (LineNote(line, "graded"),),
            )


def _require_entry(language: Backend, syntax: Syntax, signature: Signature) -> Entry:
    """Return the function or class to grade. Raises Unloadable if it cannot be called."""
    entry, expected = find_entry(syntax, signature), declaration(language, signature)
    mentioned = [name for name in signature.names if name in syntax.text]
    is_garbled = syntax.root.has_error and bool(mentioned)
    if entry is None and is_garbled and not signature.methods:  # the compiler will say why
        return Entry(mentioned[0], ("Solution",) if "class Solution" in syntax.text else ())
    found = entry.methods if entry else {}
    missing = [method.name for method in signature.methods if method.name not in found]
    if missing and is_garbled:
        line = line_of(next(iter(syntax.all({"ERROR"})), syntax.root))
        raise Unloadable(
            "compile-error",
            f"a syntax error hides the method `{missing[0]}`",
            f"Your code has a syntax error on or near line {line}, so no test was run.",
            "Check the brackets and semicolons there.",
            line,
        )
    if entry is None:
        raise missing_function(signature.name, expected)
    if missing:
        raise missing_method(signature.name, missing[0], f"Define `{expected}`.")
    node = None if signature.methods else entry.node
    if node and not node.has_error and not can_take(node, len(signature.parameters)):
        count, advice = len(parameters_of(node)), f"Declare it as `{expected}`."
        raise wrong_parameter_count(entry.name, count, signature, advice, line_of(node))
    return entry
