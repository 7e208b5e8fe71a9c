"""Go: its stubs and calls, and the code that is added to a file before it is compiled."""

import json
import re
from typing import Any

import tree_sitter
import tree_sitter_go

from graders.catalog.base.signature import NOTHING, Signature, Type
from graders.inputs.base import Args
from graders.languages.braces.file import ParsedFile
from graders.languages.braces.hooks import HookText
from graders.languages.braces.language import BracesLanguage
from graders.languages.braces.schema import SwitchText
from graders.languages.braces.syntax import (
    CALLS,
    FUNCTIONS,
    MEMBERS,
    Syntax,
    ancestors,
    blanked,
    encloses,
    field,
)
from graders.languages.go.dialect import DIALECT
from graders.languages.go.toolchain import GLUE, GoToolchain

# LeetCode imports these automatically.
_PROVIDED = (
    "bufio", "bytes", "cmp", "container/heap", "container/list", "container/ring", "errors", "fmt",
    "hash/fnv", "index/suffixarray", "io", "iter", "log", "maps", "math", "math/big", "math/bits",
    "math/rand", "os", "reflect", "regexp", "runtime", "runtime/debug", "slices", "sort", "strconv",
    "strings", "sync", "sync/atomic", "time", "unicode", "unicode/utf8", "unsafe",
)  # fmt: skip
_STANDARD_ROOTS = {path.partition("/")[0] for path in _PROVIDED} | {
    "context", "crypto", "encoding", "flag", "path", "syscall", "testing", "text", "unique",
}  # fmt: skip
# LeetCode also has these, from github.com/emirpasic/gods, which the kit does not have.
_GODS = re.compile(
    r"(array|linkedlist)(queue|stack)|(array|singlylinked|doublylinked)list|priorityqueue"
    r"|(linkedhash|hash|tree)(set|map)|(hash|tree)bidimap|binaryheap|(redblack|avl|b)tree"
    r"|circularbuffer"
)
_CANNOT_PANIC = re.compile(r'(len\(\w+\)|"[^"]*"|[\w.+\-*< ])+')
_VALUES = {
    "identifier", "int_literal", "interpreted_string_literal", "true", "false", "call_expression",
    "binary_expression", "unary_expression", "selector_expression",
}  # fmt: skip
_SECOND_INDEX = re.compile(r"(\.\w+\]\[\w+)\.(\w+)(?=\])")


class Go(BracesLanguage):
    id, name, suffix = "go", "Go", ".go"
    grammar = tree_sitter.Language(tree_sitter_go.language())
    toolchain = GoToolchain()
    dialect = DIALECT
    copies_containers = True  # a slice has no stable identity
    hook_text = HookText(
        "kata_.Tick({site})",
        "if kata_.IsOn {{ kata_.Snapshot({site}, {names}) }};",
        "kata_.CountScan({site}, {name})",
    )
    switch_text = SwitchText(
        "kata_.Switches[{number}]", "kata_.Choose({on}, {new},", ")", 'panic("missing return")'
    )
    side_effects = re.compile(
        r"\b(os\.(?!Std|Exit)|ioutil\.|exec\.|syscall\.)"
        r'|(\b(?!import)\w+|\.)[ \t]+"(os|os/exec|io/ioutil|syscall)"'  # under another name
    )
    types = {  # noqa: RUF012
        "int": "int", "long": "int64", "str": "string", "letter": "byte", "nothing": "",
        "list": "[]{}", "set": "map[{}]bool", "dict": "map[{}]{}", "optional": "({}, bool)",
    }  # fmt: skip

    def parse(self, text: str) -> Syntax:
        """Parse, working around a grammar bug that reads `grid[a.row][a.col]` as a generic type."""
        plain = _SECOND_INDEX.sub(lambda match: f"{match[1]}({')':>{len(match[2])}}", text)
        return Syntax(text, self.grammar, parsed_as=plain)

    def is_a_switchable_value(self, node: tree_sitter.Node) -> bool:
        """Accept only a harmless part of a declaration: with no `?:`, both values are computed."""
        if node.type not in _VALUES or not _CANNOT_PANIC.fullmatch((node.text or b"").decode()):
            return False
        if node.parent and node == field(node.parent, "function"):
            return False
        owner = next(ancestors(node, {"short_var_declaration", "var_spec", "block"}), None)
        values = owner and field(owner, "right", "value")
        return bool(values and encloses(values, node))

    def declarations(self, signature: Signature) -> list[str]:
        if not signature.methods:
            return [f"func {self._header(signature.name, signature)}"]
        name = signature.name
        methods = (
            f"func (this *{name}) {self._header(method.name[0].upper() + method.name[1:], method)}"
            for method in signature.methods
        )
        return [f"func {self._header(f'New{name}', signature)} *{name}", *methods]

    def _stub_code(self, signature: Signature) -> list[str]:
        parts = [f"type {signature.name} struct {{\n}}"] if signature.methods else []
        for header in self.declarations(signature):
            parts.append(f'{header} {{\n\tpanic("not written yet")\n}}')
        return ["package katas", "", "\n\n".join(parts)]

    def call_text(self, file: ParsedFile, args: Args) -> str:
        lines: list[str] = []
        for name, values in file.typed_calls(args):
            listed = ", ".join(self._value(kind, value) for _, kind, value in values)
            callee = f"obj.{name}" if lines else name
            callee = f"obj := {file.entry.name}" if name == "new" else callee
            lines.append(f"{callee}({listed})")
        return "\n".join(lines)

    def unit_text(self, text: str, file: ParsedFile) -> str:
        """Replace the imports with exactly those that are used, and append a caller."""
        syntax = self.parse(text)
        paths = {path.rpartition("/")[2]: f'"{path}"' for path in _PROVIDED}
        paths |= {name: path for name, path in _imports(syntax).items() if _is_standard(path)}
        used = self._packages_used(syntax) if any(f"{name}." in text for name in paths) else set()
        if "." in paths and _has_unknown_exports(syntax):
            used.add(".")
        imports = "".join(f"import {name} {paths[name]};" for name in sorted(used & paths.keys()))
        text = blanked(text, syntax.all({"package_clause", "import_declaration"}))
        glue = f"func KataCall() {{ {self._glue(file)} }}"
        return f'package unit; import kata_ "kata/watch";{imports}{text}\n{GLUE}\n{glue}\n'

    def with_new_imports(self, original: str, fixed: str) -> str:
        """Import what the fix starts to use, unless the file leaves all its imports to LeetCode."""
        syntax = self.parse(fixed)
        known = self._packages_used(self.parse(original)) | _imports(syntax).keys()
        new = self._packages_used(syntax) - known
        paths = [f'"{name}"' for name in _PROVIDED if name in new]
        header = list(re.finditer(r"(?m)^(import \(|import .*|package \w+)$", fixed))
        if not (paths and header):
            return fixed
        last = header[-1]
        opening = "\n\t" if last[0].endswith("(") else "\n\nimport "
        return fixed[: last.end()] + "".join(opening + path for path in paths) + fixed[last.end() :]

    def missing_library(self, message: str, syntax: Syntax) -> str | None:
        for name in re.findall(r"^undefined: (\w+)$", message):
            if path := _imports(syntax).get(name):
                return path.strip('"')
            if _GODS.fullmatch(name):
                return "github.com/emirpasic/gods"
        return None

    def _packages_used(self, syntax: Syntax) -> set[str]:
        variables = self.variables(syntax)
        heads = (node.named_children[0] for node in syntax.all(MEMBERS, {"qualified_type"}))
        return {
            name for head in heads if not variables.named(name := syntax.code(head), head.end_byte)
        }

    def _glue(self, file: ParsedFile) -> str:
        """Return the code that reads the arguments, calls the solution and writes the answer."""
        signature, name = file.kata.signature, file.entry.name
        reads, listed = self._arguments(signature)
        start = f"kata_.NextCall(); {reads}"
        if not signature.methods:
            return f"{start} kata_.StartClock(); kata_.Answer({name}({listed}))"
        branches = ""
        for method in signature.methods:
            spelling = file.method_name(method.name)
            method_reads, values = self._arguments(method)
            call = f"kata_object.{spelling}({values})"
            is_void = method.returns == NOTHING
            call = f"{call}; kata_.Answer(nil)" if is_void else f"kata_.Answer({call})"
            branches += f'case "{spelling}": {method_reads} {call};'
        construct = f"kata_object := {name}({listed})"
        loop = f"for {{ switch kata_.NextCall() {{ {branches} default: return }} }}"
        return f"{start} {construct}; kata_.Answer(nil); kata_.StartClock(); {loop}"

    def _arguments(self, signature: Signature) -> tuple[str, str]:
        """Return the code that reads the arguments into variables, and the list of their names."""
        types = {f"kata_{name}": text for name, text in self._parameter_types(signature).items()}
        reads = (f"var {name} {text}; kata_.Read(&{name});" for name, text in types.items())
        return " ".join(reads), ", ".join(types)

    def _header(self, name: str, signature: Signature) -> str:
        listed = ", ".join(map(" ".join, self._parameter_types(signature).items()))
        return f"{name}({listed}) {self.type_text(signature.returns)}".rstrip()

    def _value(self, kind: Type, value: Any, *, is_inner: bool = False) -> str:
        if not kind.parts:
            return f"'{value}'" if kind.name == "letter" else json.dumps(value)
        items = [self._value(kind.parts[0], item, is_inner=True) for item in value]
        if kind.name == "dict":
            items = [f"{key}: {item}" for key, item in zip(items, value.values())]
        return f"{'' if is_inner else self.type_text(kind)}{{{', '.join(items)}}}"


def _imports(syntax: Syntax) -> dict[str, str]:
    """Return each import's quoted path, by the name that the file uses for it."""
    paths = {}
    for spec in syntax.all({"import_spec"}):
        path = syntax.code(field(spec, "path"))
        package = re.sub(r"/v\d+$", "", path.strip('"')).rpartition("/")[2]
        paths[syntax.code(field(spec, "name")) or package] = path
    return paths


def _has_unknown_exports(syntax: Syntax) -> bool:
    """Return whether the code calls a function that only a dot import could provide."""
    called = {syntax.code(field(call, "function")) for call in syntax.all(CALLS)}
    defined = {syntax.code(field(node, "name")) for node in syntax.all(FUNCTIONS, {"type_spec"})}
    return any(name.isidentifier() and name[0].isupper() for name in called - defined)


def _is_standard(path: str) -> bool:
    return path.strip('"').partition("/")[0] in _STANDARD_ROOTS


LANGUAGE = Go()
