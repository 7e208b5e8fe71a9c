"""Java: its stubs and calls, and the code that is added to a file before it is compiled."""

import re
from collections.abc import Iterable
from itertools import starmap
from typing import Any

import tree_sitter
import tree_sitter_java

from graders.catalog.base.kata import Kata
from graders.catalog.base.signature import BOOL, FLOAT, INT, LETTER, LONG, Signature, Type
from graders.inputs.base import Args
from graders.languages.braces.arguments import ArgumentEncoder
from graders.languages.braces.file import ParsedFile
from graders.languages.braces.hooks import HookText
from graders.languages.braces.language import NODES_NOTICE, BracesLanguage, editor_template
from graders.languages.braces.node_classes import linked_types
from graders.languages.braces.schema import SwitchText
from graders.languages.braces.syntax import Syntax, blank_matches, parameters_of
from graders.languages.java.dialect import DIALECT
from graders.languages.java.node_classes import NODE_CLASSES
from graders.languages.java.toolchain import Jdk

_HEADER = re.compile(r"\b(?:package|import)\s+(?:static\s+)?([\w.]+)[\w.* ]*;")
_PROVIDED = (
    "java.io", "java.math", "java.text", "java.util", "java.util.concurrent",
    "java.util.concurrent.atomic", "java.util.function", "java.util.regex", "java.util.stream",
    "kata",
)  # fmt: skip
_BOXED = {
    "int": "Integer", "long": "Long", "char": "Character", "double": "Double", "boolean": "Boolean",
}  # fmt: skip
_PRIMITIVES = (INT, LONG, FLOAT, BOOL, LETTER)
_ENCODER = ArgumentEncoder("Java", int_bits=32, last_letter="\uffff")


class Java(BracesLanguage):
    id, name, suffix = "java", "Java", ".java"
    grammar = tree_sitter.Language(tree_sitter_java.language())
    toolchain = Jdk()
    dialect = DIALECT
    hook_text = HookText(
        "KataWatch.tick({site})",
        "if (KataWatch.isOn) KataWatch.snapshot({site}, new Object[] {{{names}}});",
        "KataWatch.countScan({site}, {name})",
    )
    switch_text = SwitchText(
        "KataWatch.switches[{number}]",
        "switch ({on} ? 1 : 0) {{ case 1 -> {new}; default ->",  # `?:` would unbox an Integer
        "; }",
        'throw new Error("missing return");',
    )
    side_effects = re.compile(
        r"\b(File\w*|RandomAccessFile|AsynchronousFileChannel|ProcessBuilder|exec|forName)\b"
        r"|new\s+[\w.]*(PrintWriter|PrintStream|Formatter)\s*\((?![^;]*System\.(out|err))"
    )
    types = {  # noqa: RUF012
        "int": "int", "long": "long", "float": "double", "bool": "boolean", "str": "String",
        "letter": "char", "nothing": "void", "list": "List<{}>", "set": "Set<{}>",
        "dict": "Map<{}, {}>", "optional": "{}", "tree": "TreeNode", "graph node": "Node",
        "linked list": "ListNode",
    }  # fmt: skip
    node_classes = NODE_CLASSES
    has_container_keys = True

    def type_text(self, kind: Type, *, as_list: bool = False) -> str:
        """Return the type. Lists of primitives are arrays, unless `as_list` is set."""
        if kind.name == "list" and not as_list and _leaf(kind) in _PRIMITIVES:
            return f"{self.type_text(kind.parts[0])}[]"
        parts = (self.type_text(part, as_list=True) for part in kind.parts)
        return self.types[kind.name].format(*(_BOXED.get(text, text) for text in parts))

    def argument_lines(self, kind: Type, value: Any, file: ParsedFile) -> Iterable[str]:
        return _ENCODER.lines(kind, value)

    def declarations(self, signature: Signature) -> list[str]:
        if not signature.methods:
            return [self._header(signature)]
        constructor = f"public {signature.name}({self._parameters(signature)})"
        headers = constructor, *map(self._header, signature.methods)
        return [f"class {signature.name}", *(f"    {header}" for header in headers)]

    def editor_files(self, kata: Kata) -> dict[str, str]:
        """Include an Eclipse project, which VS Code and other clients of jdtls also read."""
        files = {
            ".project": editor_template("java.project").replace("KATA", kata.name),
            ".classpath": editor_template("java.classpath"),
            "../.gitignore": ".classes/\n",
        }
        for name, code in self._definitions(linked_types(kata.signature)).items():
            imports = ["import java.util.*;"] if "List<" in code else []
            files[f"{name}.java"] = "\n\n".join([NODES_NOTICE, *imports, code]) + "\n"
        return files

    def _stub_code(self, signature: Signature) -> list[str]:
        opening, methods = self._stub_class(signature, "throw new UnsupportedOperationException();")
        return ["import java.util.*;", "", opening, methods, "}"]

    def _call_code(self, file: ParsedFile, args: Args) -> str:
        signature, node = file.kata.signature, file.entry.node
        own = [] if signature.methods or not node else parameters_of(node)
        arrays = {
            name for name, given in zip(signature.parameters, own) if "[" in file.syntax.code(given)
        }

        def argument(name: str, kind: Type, value: Any) -> str:
            usual = self._parameter_type(signature, name, kind)
            return self._value(kind, value, as_array=name in arrays if own else "[" in usual)

        (first, arguments), *later = [
            (name, ", ".join(starmap(argument, values))) for name, values in file.typed_calls(args)
        ]
        owner = self.owner_of(file).replace("$", ".")
        if first != "new":
            return f"new {owner}().{first}({arguments})"
        calls = (f"obj.{name}({values});" for name, values in later)
        return "\n".join([f"var obj = new {owner}({arguments});", *calls])

    def owner_of(self, file: ParsedFile) -> str:
        return "$".join(file.entry.class_path) or "Solution"

    def missing_imports(self, text: str) -> tuple[str, ...]:
        return () if "import java.util." in text else ("import java.util.*;",)

    def unit_text(self, text: str, file: ParsedFile) -> str:
        """Keep only the JDK's imports, add LeetCode's, and put a bare method in a class."""
        imports = "".join(f"import {package}.*;" for package in _PROVIDED)
        for header in _HEADER.finditer(text):
            if header[0].startswith("import") and _is_standard(header[1]):
                imports += header[0].replace("\n", " ")
        text = blank_matches(_HEADER, text).replace("javafx.util.Pair", "kata.Pair")
        is_bare = file.entry.node and not file.entry.class_path
        code = f"class Solution {{{text}\n}}" if is_bare else text
        # First, so that an unclosed bracket is still reported at the end of the file.
        classes = " ".join(self._missing_classes(code, file)).replace("\n", " ")
        return imports + classes + code

    def missing_library(self, message: str, syntax: Syntax) -> str | None:
        for name in re.findall(r"^cannot find symbol: \w+ (\w+)", message):
            for header in _HEADER.finditer(syntax.text):
                if header[1].endswith(f".{name}") and not _is_standard(header[1]):
                    return header[1]
        return None

    def _header(self, signature: Signature) -> str:
        returns = self.type_text(signature.returns, as_list="return" in signature.as_lists)
        return f"public {returns} {signature.name}({self._parameters(signature)})"

    def _parameters(self, signature: Signature) -> str:
        return ", ".join(
            f"{self._parameter_type(signature, name, kind)} {name}"
            for name, kind in signature.parameters.items()
        )

    def _parameter_type(self, signature: Signature, name: str, kind: Type) -> str:
        """As on LeetCode, a flat list of strings or nodes is an array too, except `wordList`."""
        as_list = name in (*signature.as_lists, "wordList")
        if kind.name == "list" and not (as_list or kind.parts[0].parts):
            return f"{self.type_text(kind.parts[0])}[]"
        return self.type_text(kind, as_list=as_list)

    def _value(self, kind: Type, value: Any, *, as_array: bool = False) -> str:
        if kind.name == "optional" and value is not None:
            kind = kind.parts[0]
        if value is None or not kind.parts:
            return self._scalar_code(kind, value) + ("L" if kind == LONG else "")
        if as_array and kind.name == "list":
            return f"new {self._array_type(kind)}{self._initializer(kind, value)}"
        items = [self._value(kind.parts[0], item) for item in value]
        if kind.name == "dict":
            values = (self._value(kind.parts[1], item) for item in value.values())
            return f"Map.ofEntries({', '.join(map('Map.entry({}, {})'.format, items, values))})"
        container = "HashSet" if kind.name == "set" else "ArrayList"
        factory = "Arrays.asList" if "null" in items else "List.of"
        return f"new {container}<>({factory}({', '.join(items)}))"

    def _array_type(self, kind: Type) -> str:
        is_a_list = kind.name == "list"
        return f"{self._array_type(kind.parts[0])}[]" if is_a_list else self.type_text(kind)

    def _initializer(self, kind: Type, value: Any) -> str:
        if kind.name != "list":
            return self._value(kind, value)
        return "{" + ", ".join(self._initializer(kind.parts[0], item) for item in value) + "}"


def _is_standard(package: str) -> bool:
    return package.startswith("java.")


def _leaf(kind: Type) -> Type:
    return _leaf(kind.parts[0]) if kind.name == "list" else kind


LANGUAGE = Java()
