"""Go: its stubs and calls, and the code that is added to a file before it is compiled."""

import re
from collections.abc import Iterable
from typing import Any

import tree_sitter
import tree_sitter_go

from graders.catalog.base.kata import Kata
from graders.catalog.base.signature import NOTHING, Signature, Type
from graders.inputs.base import Args
from graders.languages.braces.arguments import ArgumentEncoder
from graders.languages.braces.file import ParsedFile
from graders.languages.braces.hooks import HookText
from graders.languages.braces.language import NODES_NOTICE, BracesLanguage
from graders.languages.braces.node_classes import LINKED, linked_types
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
from graders.languages.go.node_classes import NODE_CLASSES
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
_ENCODER = ArgumentEncoder("Go", int_bits=64, last_letter="\x7f", sets_are_maps=True)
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
        "list": "[]{}", "set": "map[{}]bool", "dict": "map[{}]{}", "optional": "*{}",
        "float": "float64", "bool": "bool", "tree": "*TreeNode", "graph node": "*Node",
        "linked list": "*ListNode",
    }  # fmt: skip
    node_classes = NODE_CLASSES

    def argument_lines(self, kind: Type, value: Any, file: ParsedFile) -> Iterable[str]:
        return _ENCODER.lines(kind, value)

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

    def editor_files(self, kata: Kata) -> dict[str, str]:
        files = {"../go.mod": "module katas\n\ngo 1.22\n"}
        if types := self._definitions(linked_types(kata.signature)).values():
            code = "\n\n".join([NODES_NOTICE, "package katas", *types])
            files["leetcode_nodes.go"] = code.replace("\n    ", "\n\t") + "\n"
        return files

    def _stub_code(self, signature: Signature) -> list[str]:
        parts = [f"type {signature.name} struct {{\n}}"] if signature.methods else []
        for header in self.declarations(signature):
            parts.append(f'{header} {{\n\tpanic("not written yet")\n}}')
        return ["package katas", "", "\n\n".join(parts)]

    def _call_code(self, file: ParsedFile, args: Args) -> str:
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
        caller = f"func KataCall() {{ {self._glue(file)} }}"
        glue = "\n".join([caller, *self._missing_classes(text, file)])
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
            return f"{start} kata_.StartClock(); {_answered(f'{name}({listed})', signature)}"
        branches = ""
        for method in signature.methods:
            spelling = file.method_name(method.name)
            method_reads, values = self._arguments(method)
            call = f"kata_object.{spelling}({values})"
            branches += f'case "{spelling}": {method_reads} {_answered(call, method)};'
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
        kind, returns = signature.returns, self.type_text(signature.returns)
        if kind.name == "optional" and kind.parts[0] not in LINKED:
            returns = f"({self.type_text(kind.parts[0])}, bool)"
        return f"{name}({listed}) {returns}".rstrip()

    def _value(self, kind: Type, value: Any, *, is_inner: bool = False) -> str:
        if value is None:
            return "nil"
        if not kind.parts:
            return self._scalar_code(kind, value)
        inner = kind.parts[-1]
        if kind.name == "optional":  # only an item of a slice has an address that can be written
            return f"&[]{self.type_text(inner)}{{{self._value(inner, value, is_inner=True)}}}[0]"
        items = [self._value(kind.parts[0], item, is_inner=True) for item in value]
        if kind.name == "dict":
            values = (self._value(inner, item, is_inner=True) for item in value.values())
            items = list(map("{}: {}".format, items, values))
        elif kind.name == "set":
            items = [f"{item}: true" for item in items]
        return f"{'' if is_inner else self.type_text(kind)}{{{', '.join(items)}}}"


def _answered(call: str, signature: Signature) -> str:
    """Return the statements that make the call and write its answer."""
    if signature.changes:
        return f"{call}; kata_.Answer(kata_{signature.changes})"
    return f"{call}; kata_.Answer(nil)" if signature.returns == NOTHING else f"kata_.Answer({call})"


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
