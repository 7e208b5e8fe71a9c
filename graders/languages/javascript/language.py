"""JavaScript: its stubs and calls, and the code that is added to a file before it runs."""

import json
import re
from collections.abc import Callable, Iterable
from textwrap import indent
from typing import Any

import tree_sitter
import tree_sitter_javascript

from graders.catalog.base.signature import NOTHING, Signature
from graders.inputs.base import Args
from graders.languages.braces.file import ParsedFile
from graders.languages.braces.hooks import HookText
from graders.languages.braces.language import BracesLanguage
from graders.languages.braces.schema import SwitchText
from graders.languages.braces.submission import BracesSubmission
from graders.languages.braces.syntax import Syntax
from graders.languages.javascript import modules
from graders.languages.javascript.dialect import DIALECT
from graders.languages.javascript.toolchain import NodeToolchain

_BLANK = 'throw new Error("Not written yet");'


class JavaScript(BracesLanguage):
    id, name, suffix = "javascript", "JavaScript", ".js"
    grammar = tree_sitter.Language(tree_sitter_javascript.language())
    toolchain: NodeToolchain = NodeToolchain()
    dialect = DIALECT
    has_implicit_globals = True
    hook_text = HookText(
        "$kata.tick({site})",
        "if ($kata.isOn) try {{ $kata.snapshot({site}, {names}) }} catch {{}};",
        "try {{ $kata.countScan({site}, {name}) }} catch {{}}",
        has_comma_operator=True,
    )
    switch_text = SwitchText("$kata.switches[{number}]")
    side_effects = re.compile(
        r"""\b(require\s*\(\s*|from\s*(?=['"]))"""
        r"""(?!\s*['"](lodash|@datastructures-js/|\.|(node:)?(assert|util|perf_hooks)))"""
        r"|\brequire\b(?!\s*\(|\.main)|\bimport\s*\(|\beval\b|\bFunction\s*\("
        r"|\bprocess\.(binding|getBuiltinModule|mainModule|kill|dlopen|report)"
    )
    types = {  # noqa: RUF012
        "int": "number", "long": "bigint", "str": "string", "letter": "string", "nothing": "void",
        "list": "{}[]", "set": "Set<{}>", "dict": "Record<{}, {}>", "optional": "{} | null",
    }  # fmt: skip

    def declarations(self, signature: Signature) -> list[str]:
        if not signature.methods:
            return [f"function {self._header(signature)}"]
        methods = [signature._replace(name="constructor"), *signature.methods]
        return [f"class {signature.name}", *(f"    {self._header(method)}" for method in methods)]

    def _stub_code(self, signature: Signature) -> list[str]:
        def stub(function: Signature, keyword: str = "") -> str:
            header = f"{keyword}{self._header(function)} {{"
            return "\n".join([*self._doc_comment(function), header, f"    {_BLANK}", "}"])

        if not signature.methods:
            return [stub(signature, "function ")]
        methods = [signature._replace(name="constructor"), *signature.methods]
        body = indent("\n\n".join(map(stub, methods)), "    ")
        return [f"class {signature.name} {{", body, "}"]

    def call_text(self, file: ParsedFile, args: Args) -> str:
        (name, *values), *later = file.calls(args)
        first = ", ".join(map(self.literal, values))
        if name != "new":
            return f"{self._callee(file)}({first})"
        calls = (f"obj.{name}({', '.join(map(self.literal, values))});" for name, *values in later)
        return "\n".join([f"const obj = new {file.entry.name}({first});", *calls])

    def argument_lines(self, value: Any) -> Iterable[str]:
        return [json.dumps(value)]

    def make_ready_for(self, code: str, announce: Callable[[str], None]) -> None:
        self.make_ready(announce)
        if modules.needs_libraries(self._parse_for_running(code)):
            self.toolchain.install_libraries(announce)

    def _require_loadable(self, submission: BracesSubmission) -> None:
        if "PriorityQueue" in submission.text:
            modules.require_current_api(self.parse(submission.reachable_source))

    def missing_library(self, message: str, syntax: Syntax) -> str | None:
        return next(iter(re.findall(r"^Cannot find module '(.*?)'", message)), None)

    def unit_text(self, text: str, file: ParsedFile) -> str:
        """Append a line that exports the solution, and then one that lists the globals needed."""
        syntax, callee = self._parse_for_running(text), self._callee(file)
        entry = callee if file.entry.methods else f"(...args) => {callee}(...args)"
        provided = " ".join(modules.provided_globals(syntax))
        return f"{self._script(syntax)}\n;$kata.entry = {entry};\n{provided}"

    def _parse_for_running(self, text: str) -> Syntax:
        syntax = self.parse(re.sub(r"\A#!.*", "", text))
        return self.parse(modules.without_local_imports(syntax)) if "import" in text else syntax

    def _script(self, syntax: Syntax) -> str:
        return modules.as_commonjs(syntax)

    def _callee(self, file: ParsedFile) -> str:
        entry = file.entry
        if not entry.owners:
            return entry.name
        is_static = file.syntax.code(entry.node).startswith("static")
        return f"{entry.owners[-1] if is_static else f'new {entry.owners[-1]}()'}.{entry.name}"

    def _header(self, signature: Signature) -> str:
        return f"{signature.name}({', '.join(signature.parameters)})"

    def _doc_comment(self, signature: Signature) -> list[str]:
        types = self._parameter_types(signature)
        lines = [f"@param {{{text}}} {name}" for name, text in types.items()]
        if signature.returns != NOTHING:
            lines.append(f"@return {{{self.type_text(signature.returns)}}}")
        return ["/**", *(f" * {line}" for line in lines), " */"] if lines else []


LANGUAGE = JavaScript()
