"""JavaScript: its stubs and calls, and the code that is added to a file before it runs."""

import re
from collections.abc import Callable, Iterable
from textwrap import indent
from typing import Any

import tree_sitter
import tree_sitter_javascript

from graders.catalog.base.kata import Kata
from graders.catalog.base.signature import BOOL, LONG, NOTHING, STR, Signature, Type, dict_of
from graders.inputs.base import Args
from graders.languages.braces.file import ParsedFile
from graders.languages.braces.hooks import HookText
from graders.languages.braces.language import BracesLanguage, editor_template
from graders.languages.braces.node_classes import linked_types, wanted_classes
from graders.languages.braces.schema import SwitchText
from graders.languages.braces.syntax import COMMENTS, Syntax
from graders.languages.javascript import modules
from graders.languages.javascript.arguments import argument_line
from graders.languages.javascript.dialect import DIALECT
from graders.languages.javascript.node_classes import NODE_CLASSES
from graders.languages.javascript.packages import GLOBALS, OLD_PRIORITY_QUEUE, PRIORITY_QUEUE
from graders.languages.javascript.toolchain import NodeToolchain
from graders.record import Finding

_BLANK = 'throw new Error("Not written yet");'


class JavaScript(BracesLanguage):
    id, name, suffix = "javascript", "JavaScript", ".js"
    grammar = tree_sitter.Language(tree_sitter_javascript.language())
    toolchain: NodeToolchain = NodeToolchain()
    dialect = DIALECT
    has_implicit_globals = True
    project_file = "jsconfig.json"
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
        "float": "number", "bool": "boolean", "tree": "TreeNode | null",
        "graph node": "_Node | null", "linked list": "ListNode | null",
    }  # fmt: skip
    node_classes = NODE_CLASSES

    def type_text(self, kind: Type) -> str:
        if kind.name == "list" and (item := self.type_text(kind.parts[0])).endswith("| null"):
            return f"Array<{item}>"
        if kind.name == "dict" and kind.parts[0] in (LONG, BOOL):  # which cannot be a Record's key
            kind = dict_of(STR, kind.parts[1])
        return super().type_text(kind)

    def declarations(self, signature: Signature) -> list[str]:
        if not signature.methods:
            return [f"function {self._header(signature)}"]
        methods = [signature._replace(name="constructor"), *signature.methods]
        return [f"class {signature.name}", *(f"    {self._header(method)}" for method in methods)]

    def editor_files(self, kata: Kata) -> dict[str, str]:
        nodes = "leetcode_nodes.d.ts"
        return {self.project_file: editor_template("tsconfig.json"), nodes: editor_template(nodes)}

    def _stub_code(self, signature: Signature) -> list[str]:
        def stub(function: Signature, keyword: str = "") -> str:
            header = f"{keyword}{self._header(function)} {{"
            return "\n".join([*self._doc_comment(function), header, f"    {_BLANK}", "}"])

        if not signature.methods:
            return [stub(signature, "function ")]
        methods = [signature._replace(name="constructor"), *signature.methods]
        body = indent("\n\n".join(map(stub, methods)), "    ")
        return [f"class {signature.name} {{", body, "}"]

    def _call_code(self, file: ParsedFile, args: Args) -> str:
        (name, first), *later = [
            (name, ", ".join(self._value(kind, value, file) for _, kind, value in values))
            for name, values in file.typed_calls(args)
        ]
        if name != "new":
            return f"{self._callee(file)}({first})"
        calls = (f"obj.{name}({values});" for name, values in later)
        return "\n".join([f"const obj = new {file.entry.name}({first});", *calls])

    def _value(self, kind: Type, value: Any, file: ParsedFile) -> str:
        if kind.name == "optional" and value is not None:
            kind = kind.parts[0]
        if value is None or not kind.parts:
            return self.literal(value) + ("n" if kind == LONG and _has_bigint(file) else "")
        is_a_map = kind.name == "dict"
        items = [
            self._value(kind.parts[-1], item, file)
            for item in (value.values() if is_a_map else value)
        ]
        if is_a_map:
            keys = (self.literal(key if type(key) is str else self.literal(key)) for key in value)
            return "{" + ", ".join(map("{}: {}".format, keys, items)) + "}"
        listed = f"[{', '.join(items)}]"
        return f"new Set({listed})" if kind.name == "set" else listed

    def argument_lines(self, kind: Type, value: Any, file: ParsedFile) -> Iterable[str]:
        return [argument_line(kind, value, has_bigint=_has_bigint(file))]

    def make_ready_for(self, code: str, announce: Callable[[str], None]) -> None:
        self.make_ready(announce)
        if modules.needs_libraries(self._parse_for_running(code)):
            self.toolchain.install_libraries(announce)

    def library_note(self, code: str) -> Finding | None:
        return modules.old_api_note(self.parse(code)) if "PriorityQueue" in code else None

    def missing_library(self, message: str, syntax: Syntax) -> str | None:
        return next(iter(re.findall(r"^Cannot find module '(.*?)'", message)), None)

    def unit_text(self, text: str, file: ParsedFile) -> str:
        """Append a line that exports the solution, and then one that lists the globals needed."""
        syntax, callee = self._parse_for_running(text), self._callee(file)
        script, classes = self._with_classes(syntax, file), self._classes_to_build(text, file)
        entry = callee if file.entry.methods else f"(...args) => {callee}(...args)"
        provided = " ".join(f"{name}={GLOBALS[name]}" for name in modules.provided_globals(syntax))
        unit = f"{script}\n;$kata.entry = {entry}; $kata.nodeClasses = {classes};\n{provided}"
        is_old = modules.old_api_note(syntax)
        return unit.replace(PRIORITY_QUEUE, OLD_PRIORITY_QUEUE) if is_old else unit

    def _with_classes(self, syntax: Syntax, file: ParsedFile) -> str:
        """Return the script, with the node classes that it lacks before its first statement."""
        classes = " ".join(self._missing_classes(syntax.text, file)).replace("\n", " ")
        if not classes:
            return self._script(syntax)
        statements = (node for node in syntax.root.named_children if node.type not in COMMENTS)
        starts = (node.start_byte for node in statements if syntax.code(node)[0] not in "'\"")
        start = next(starts, 0)  # after any "use strict" or `@ts-nocheck`, which must be first
        script = self._script(syntax)
        return f"{script[:start]};{classes};{script[start:]}"

    def _classes_to_build(self, text: str, file: ParsedFile) -> str:
        """Return an object with the class for each type of node, or `null` if there is none."""
        signature = file.kata.signature
        wanted = wanted_classes(text, signature, self._class_names)
        names = {kind: name for name, kind in wanted.items() if kind in linked_types(signature)}
        entries = [  # in TypeScript, the file's own may be only an interface
            f'"{kind.name}": typeof {name} === "function" ? {name} : Object'
            for kind, name in names.items()
        ]
        return f"{{{', '.join(entries)}}}" if entries else "null"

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


def _has_bigint(file: ParsedFile) -> bool:
    """Return whether the file declares a `bigint`, as a stub does. LeetCode passes a `number`."""
    return "bigint" in file.text


LANGUAGE = JavaScript()
