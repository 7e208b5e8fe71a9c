"""The Python language, and a learner's Python file that is ready to be graded."""

import ast
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from graders.catalog import lookup
from graders.catalog.base.kata import Kata
from graders.catalog.base.signature import Signature, Type
from graders.errors import KataError
from graders.inputs.base import Args
from graders.languages.base import Language, LoadRefused, Submission
from graders.languages.load_errors import no_kata
from graders.languages.python import findings, notebook, stubs, syntax
from graders.languages.python.calls import annotation, python_call
from graders.languages.python.entry import require_entry
from graders.languages.python.inference import infer_kata, kata_named_in
from graders.languages.python.loader import PythonProgram
from graders.languages.python.program import compile_program, missing_imports
from graders.languages.python.reachable import reachable_source
from graders.languages.python.runtime import SPARE_WORKERS
from graders.languages.python.sandbox import PythonSandbox
from graders.languages.python.source import Source, parse_source, with_text
from graders.languages.reading import Unloadable
from graders.languages.rewriting import cannot_apply, rewrite
from graders.record import Finding
from graders.sandbox.messages import LoadResult, Outcome
from graders.sandbox.supervisor import Sandbox, SandboxConfig
from graders.syntax.code import Code, ObservedTypes
from graders.text import stable_repr


class Python(Language):
    id, name, suffix, comment = "python", "Python", ".py", "#"

    def prepare(self, path: Path, data: bytes, kata: Kata | None) -> Submission:
        text, guess = "", kata or lookup(path.stem)
        try:
            source = parse_source(path, data)
            text = source.text
            guess = kata or infer_kata(source, guess)
            if guess is None:
                raise no_kata()
            return PythonSubmission(source, guess)
        except Unloadable as problem:
            text = text or problem.text
            raise LoadRefused(problem, guess or kata_named_in(text), text) from None

    def warm_up(self) -> None:
        SPARE_WORKERS.warm_up()

    def make_ready(self, announce: Callable[[str], None]) -> None:
        self.warm_up()

    def reference(self, kata: Kata) -> Path:
        return kata.reference

    def stub(self, kata: Kata) -> str:
        return stubs.render_stub(kata, self)

    def declarations(self, signature: Signature) -> list[str]:
        return stubs.declarations(signature)

    def example_call(self, signature: Signature, args: Args) -> str:
        return python_call(signature, args, signature.name)

    def type_text(self, kind: Type) -> str:
        return annotation(kind)

    def literal(self, value: Any) -> str:
        return stable_repr(value)


LANGUAGE = Python()


class PythonSubmission(Submission):
    language = LANGUAGE
    program: PythonProgram

    def __init__(self, source: Source, kata: Kata, *, is_candidate: bool = False) -> None:
        """Find and compile what to grade. Raises Unloadable."""
        self.kata, self.source, self.path, self.text = kata, source, source.path, source.text
        self.entry = require_entry(source, kata.signature)
        program = compile_program(source, self.entry, kata.signature)
        self.program = program._replace(is_candidate=is_candidate)
        self.is_stub = self.entry.is_stub

    @cached_property
    def reachable_source(self) -> str:
        return reachable_source(self.source, self.entry)

    def parse(self, text: str, observed_types: ObservedTypes | None = None) -> Code:
        names = {name: node.name for name, node in self.entry.methods.items()}
        signatures = self._signatures(self.entry.name, names)
        return Code(text, syntax.parse(text), syntax.DIALECT, signatures, observed_types)

    def _sandbox(self, config: SandboxConfig) -> Sandbox:
        return PythonSandbox(self.program, config)

    def hooked_program(self) -> PythonProgram:
        hooked = compile_program(self.source, self.entry, self.kata.signature, hooked=True)
        return hooked._replace(is_candidate=self.program.is_candidate)

    def with_text(self, text: str) -> Submission:
        return PythonSubmission(with_text(self.source, text), self.kata, is_candidate=True)

    def rewritten(self, data: bytes, text: str) -> bytes:
        if notebook.REASON in self.source.repairs:
            raise KataError(
                "The kit does not write to notebooks.",
                "Make the edit in the notebook's cell yourself.",
            )
        new = rewrite(data, self.text, text)
        with suppress(Unloadable):
            if ast.dump(parse_source(self.path, new).tree) == ast.dump(ast.parse(text)):
                return new
        raise cannot_apply("the fix does not match its indentation")

    def call_text(self, args: Args) -> str:
        entry = self.entry
        text = python_call(self.kata.signature, args, entry.callee)
        for name, node in entry.methods.items():
            text = text.replace(f".{name}(", f".{node.name}(")
        if entry.takes_self and not entry.owner:
            text = text.replace(f"{entry.callee}(", f"{entry.callee}(None, ", 1)
        return text

    def missing_imports(self) -> tuple[str, ...]:
        return missing_imports(self.source, self.kata.signature)

    def missing_feature(self, crash: Outcome) -> Finding | None:
        line = crash.last_line_in(self.program.path)
        return findings.missing_feature(self.source, crash, line) if line else None

    def fatal_finding(self, loaded: LoadResult) -> Finding:
        return findings.fatal_finding(self.source, self.program, loaded)

    def loading_notes(self, loaded: LoadResult) -> Iterator[Finding]:
        return findings.loading_notes(self.source, self.entry, self.program, loaded)
