"""Java: its stubs and calls, and the code that is added to a file before it is compiled."""

import json
import re
from typing import Any

import tree_sitter
import tree_sitter_java

from graders.catalog.base.signature import Signature, Type
from graders.inputs.base import Args
from graders.languages.braces.file import ParsedFile
from graders.languages.braces.hooks import HookText
from graders.languages.braces.language import BracesLanguage
from graders.languages.braces.schema import SwitchText
from graders.languages.braces.syntax import Syntax, blank_matches
from graders.languages.java.dialect import DIALECT
from graders.languages.java.toolchain import Jdk

_HEADER = re.compile(r"\b(?:package|import)\s+(?:static\s+)?([\w.]+)[\w.* ]*;")
_PROVIDED = (
    "java.io", "java.math", "java.text", "java.util", "java.util.concurrent",
    "java.util.concurrent.atomic", "java.util.function", "java.util.regex", "java.util.stream",
    "kata",
)  # fmt: skip
_BOXED = {"int": "Integer", "long": "Long", "char": "Character"}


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
        "int": "int", "long": "long", "str": "String", "letter": "char", "nothing": "void",
        "list": "List<{}>", "set": "Set<{}>", "dict": "Map<{}, {}>", "optional": "{}",
    }  # fmt: skip

    def type_text(self, kind: Type) -> str:
        if kind.name == "list" and _leaf(kind).name == "int":
            return f"{self.type_text(kind.parts[0])}[]"
        parts = (_BOXED.get(text := self.type_text(part), text) for part in kind.parts)
        return self.types[kind.name].format(*parts)

    def declarations(self, signature: Signature) -> list[str]:
        if not signature.methods:
            return [self._header(signature)]
        constructor = f"public {signature.name}({self._parameters(signature)})"
        headers = constructor, *map(self._header, signature.methods)
        return [f"class {signature.name}", *(f"    {header}" for header in headers)]

    def _stub_code(self, signature: Signature) -> list[str]:
        opening, methods = self._stub_class(signature, "throw new UnsupportedOperationException();")
        return ["import java.util.*;", "", opening, methods, "}"]

    def call_text(self, file: ParsedFile, args: Args) -> str:
        declared = file.syntax.code(file.entry.node).partition("{")[0]
        has_an_array = "String[]" in declared.replace(" ", "").partition("(")[2]
        (first, arguments), *later = [
            (name, ", ".join(self._value(kind, value, has_an_array) for _, kind, value in values))
            for name, values in file.typed_calls(args)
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
        return f"{imports}class Solution {{{text}\n}}" if is_bare else imports + text

    def missing_library(self, message: str, syntax: Syntax) -> str | None:
        for name in re.findall(r"^cannot find symbol: \w+ (\w+)", message):
            for header in _HEADER.finditer(syntax.text):
                if header[1].endswith(f".{name}") and not _is_standard(header[1]):
                    return header[1]
        return None

    def _header(self, signature: Signature) -> str:
        returns = self.type_text(signature.returns)
        return f"public {returns} {signature.name}({self._parameters(signature)})"

    def _parameters(self, signature: Signature) -> str:
        """Return the parameter list. As on LeetCode, only `wordList` is a List and not an array."""
        return ", ".join(
            f"{'String[]' if text == 'List<String>' and name != 'wordList' else text} {name}"
            for name, text in self._parameter_types(signature).items()
        )

    def _value(self, kind: Type, value: Any, has_an_array: bool) -> str:
        if kind.name == "dict":
            keys = map("'{}'".format if kind.parts[0].name == "letter" else json.dumps, value)
            entries = (f"Map.entry({key}, {item})" for key, item in zip(keys, value.values()))
            return f"Map.ofEntries({', '.join(entries)})"
        text = self.literal(value)
        if kind.name != "list":
            return text
        if _leaf(kind).name == "int":
            return f"new {self.type_text(kind)}{text.replace('[', '{').replace(']', '}')}"
        items = text[1:-1]
        return f"new String[]{{{items}}}" if has_an_array else f"new ArrayList<>(List.of({items}))"


def _is_standard(package: str) -> bool:
    return package.startswith("java.")


def _leaf(kind: Type) -> Type:
    return _leaf(kind.parts[-1]) if kind.parts else kind


LANGUAGE = Java()
