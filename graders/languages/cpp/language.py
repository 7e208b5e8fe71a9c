"""C++: its stubs and calls, and the code that is added to a file before it is compiled."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

import tree_sitter
import tree_sitter_cpp

from graders.catalog.base.kata import Kata
from graders.catalog.base.signature import BOOL, NOTHING, Signature, Type
from graders.inputs.base import Args
from graders.languages.braces.arguments import ArgumentEncoder
from graders.languages.braces.file import ParsedFile
from graders.languages.braces.hooks import HookText
from graders.languages.braces.language import NODES_NOTICE, BracesLanguage, has_container_key
from graders.languages.braces.node_classes import LINKED, linked_types
from graders.languages.braces.schema import SwitchText
from graders.languages.braces.syntax import Syntax, blank_matches, field
from graders.languages.cpp.dialect import DIALECT
from graders.languages.cpp.macros import with_loops_written_out
from graders.languages.cpp.node_classes import NODE_CLASSES
from graders.languages.cpp.toolchain import GLUE, CppCompiler

_IGNORED_DIRECTIVES = re.compile(
    r"""(?m)^[ \t]*#[ \t]*(include[ \t]*(".*"|<bits/stdc\+\+\.h>)|pragma.*)"""
)
_CONTAINERS = ("list", "set", "dict")
_INCLUDES = (
    "algorithm", "optional", "queue", "stdexcept", "string", "unordered_map", "unordered_set",
    "vector",
)  # fmt: skip
_ENCODER = ArgumentEncoder("C++", int_bits=32, last_letter="\x7f")
_NO_PLAIN_FIELD = re.compile(r"\bstatic\b|[(\[]|\w *: *\d")  # a method, an array or a bit field
_PREAMBLE = (*(f"#include <{header}>" for header in _INCLUDES), "using namespace std;")
_NODES_HEADER = "leetcode_nodes.h"
# The condition keeps the file fit to paste into LeetCode, which has no such header.
_INCLUDE_NODES = (f'#if __has_include("{_NODES_HEADER}")', f'#include "{_NODES_HEADER}"', "#endif")


class Cpp(BracesLanguage):
    id, name, suffix = "cpp", "C++", ".cpp"
    grammar = tree_sitter.Language(tree_sitter_cpp.language())
    toolchain = CppCompiler()
    dialect = DIALECT
    copies_containers = True
    hook_text = HookText(
        "::kata::tick({site})",
        "if (::kata::is_on) (::kata::Snapshot{{{site}}}, {names});",
        "::kata::count_scan({site}, {name})",
    )
    switch_text = SwitchText("::kata::is_switched_on({number})")
    side_effects = re.compile(
        r"\b(o?fstream|filebuf|filesystem|f(re)?open|popen|system|fork|exec[lv]\w*|syscall|unlink"
        r"|creat|mkdir|rmdir|f?truncate|rename|tmpfile)\b|\bO_[A-Z]{4,}|\bremove\s*\(\s*[\"']"
        r"|(?<![.>\w])remove\s*\([^,]*\)\s*;"
    )
    types = {  # noqa: RUF012
        "int": "int", "long": "long long", "str": "string", "letter": "char", "nothing": "void",
        "list": "vector<{}>", "set": "unordered_set<{}>", "dict": "unordered_map<{}, {}>",
        "optional": "optional<{}>", "float": "double", "bool": "bool", "tree": "TreeNode*",
        "graph node": "Node*", "linked list": "ListNode*",
    }  # fmt: skip
    node_classes = NODE_CLASSES
    has_container_keys = True

    def type_text(self, kind: Type) -> str:
        text = super().type_text(kind)
        has_a_hash = not has_container_key(kind)
        return text if has_a_hash else text.removeprefix("unordered_")

    def argument_lines(self, kind: Type, value: Any, file: ParsedFile) -> Iterable[str]:
        return _ENCODER.lines(kind, value)

    def declarations(self, signature: Signature) -> list[str]:
        if not signature.methods:
            return [self._header(signature)]
        constructor, *methods = map(self._header, (signature, *signature.methods))
        headers = constructor.removeprefix("void "), *methods
        return [f"class {signature.name}", *(f"    {header}" for header in headers)]

    def editor_files(self, kata: Kata) -> dict[str, str]:
        opening = "#pragma once\n#include <vector>\nusing namespace std;"
        header = "\n\n".join([NODES_NOTICE, opening, *self._definitions(LINKED).values()])
        return {"compile_flags.txt": "-xc++\n-std=c++20\n", _NODES_HEADER: f"{header}\n"}

    def _stub_code(self, signature: Signature) -> list[str]:
        opening, methods = self._stub_class(signature, 'throw logic_error("Not written yet");')
        nodes = _INCLUDE_NODES if linked_types(signature) else ()
        return [*_PREAMBLE, *nodes, "", opening, "public:", methods, "};"]

    def _call_code(self, file: ParsedFile, args: Args) -> str:
        lines, owner = [], "::".join(file.entry.owners)
        for name, values in file.typed_calls(args):
            arguments = []
            for parameter, kind, value in values:
                argument = self._value(kind, value)
                if kind.name in _CONTAINERS:  # a reference parameter needs a variable
                    lines.append(f"{self.type_text(kind)} {parameter} = {argument};")
                    argument = parameter
                arguments.append(argument)
            listed = ", ".join(arguments)
            if name == "new":
                lines.append(f"auto obj = {file.entry.name}({listed});")
            else:
                target = "obj." if file.entry.methods else f"{owner}()." if owner else ""
                lines.append(f"{target}{name}({listed});")
        return "\n".join(lines)

    def missing_imports(self, text: str) -> tuple[str, ...]:
        return () if "#include" in text else _PREAMBLE

    def parse_for_hooks(self, text: str) -> Syntax:
        return self.parse(with_loops_written_out(text))

    def field_readers(self, syntax: Syntax) -> Sequence[tuple[int, str]]:
        readers = []
        for node in syntax.all({"struct_specifier", "class_specifier"}):
            if (body := field(node, "body")) and syntax.name_of(node) != "Solution":
                names = ", ".join(
                    syntax.name_of(name)
                    for member in body.named_children
                    if member.type == "field_declaration"
                    if not _NO_PLAIN_FIELD.search(syntax.code(member))
                    for name in member.children_by_field_name("declarator")
                )
                reader = f" public: auto kata_fields() const {{ return std::tie({names}); }}"
                readers.append((body.end_byte - 1, reader))
        return readers

    def unit_text(self, text: str, file: ParsedFile) -> str:
        """Drop the pragmas and local includes, and append a function that calls the solution."""
        text = blank_matches(_IGNORED_DIRECTIVES, self._with_closed_switches(text))
        if classes := self._missing_classes(text, file):
            text = "\n".join([*classes, "#line 1", text])
        return f"{text}\n{GLUE}\nstatic void kata_call() {{ {self._glue(file)} }}\n"

    def _with_closed_switches(self, text: str) -> str:
        """Add `abort()` after a final `switch` on an enum, or g++ reports a missing `return`."""
        syntax = self.parse(text) if "enum" in text and "switch" in text else None
        for function in reversed(syntax.all({"function_definition"})) if syntax else ():
            body, returns = field(function, "body"), field(function, "type")
            if not (body and body.named_children and returns) or returns.text in (b"void", b"auto"):
                continue
            if body.named_children[-1].type == "switch_statement":
                text = f"{text[: body.end_byte - 1]}std::abort();{text[body.end_byte - 1 :]}"
        return text

    def _glue(self, file: ParsedFile) -> str:
        """Return the code that reads the arguments, calls the solution and writes the answer."""
        signature, entry = file.kata.signature, file.entry
        path = "::".join(entry.class_path)
        reads, listed = self._arguments(signature)
        start = f"kata::next_call(); {reads}"
        if not signature.methods:
            construct = f"kata::Owned<{path}> kata_object{{new {path}()}};" if path else ""
            call = f"{'kata_object->' if path else ''}{entry.name}({listed})"
            return f"{start} kata::start_clock(); {construct} {_answered(call, signature)}"
        branches = ""
        for method in signature.methods:
            name, (method_reads, values) = file.method_name(method.name), self._arguments(method)
            call = f"kata_object->{name}({values})"
            branches += f'if (name == "{name}") {{ {method_reads} {_answered(call, method)} }}'
        return (
            f"{start} kata::Owned<{path}> kata_object{{new {path}({listed})}}; "
            "kata::answer(nullptr); kata::start_clock(); "
            f'for (string name; (name = kata::next_call()) != "";) {{ {branches} }}'
        )

    def _arguments(self, signature: Signature) -> tuple[str, str]:
        """Return the code that reads the arguments into variables, and the list of their names."""
        types = {f"kata_{name}": text for name, text in self._parameter_types(signature).items()}
        reads = (f"{text} {name}{{}}; kata::read({name});" for name, text in types.items())
        return " ".join(reads), ", ".join(types)

    def _header(self, signature: Signature) -> str:
        parameters = (
            f"{self.type_text(kind)}{'&' if kind.name in _CONTAINERS else ''} {name}"
            for name, kind in signature.parameters.items()
        )
        return f"{self.type_text(signature.returns)} {signature.name}({', '.join(parameters)})"

    def _value(self, kind: Type, value: Any) -> str:
        if kind.name == "optional":
            return "nullopt" if value is None else self._value(kind.parts[0], value)
        if not kind.parts:
            return self._scalar_code(kind, value)
        items = [self._value(kind.parts[0], item) for item in value]
        if kind.name == "dict":
            values = (self._value(kind.parts[1], item) for item in value.values())
            items = list(map("{{{}, {}}}".format, items, values))
        return "{" + ", ".join(items) + "}"


def _answered(call: str, signature: Signature) -> str:
    """Return the statements that make the call and write its answer."""
    if signature.changes:
        return f"{call}; kata::answer(kata_{signature.changes});"
    if signature.returns == NOTHING:
        return f"{call}; kata::answer(nullptr);"
    # LeetCode stores the result in a variable of the declared type, so an `int` will do.
    return f"kata::answer({f'bool({call})' if signature.returns == BOOL else call});"


LANGUAGE = Cpp()
