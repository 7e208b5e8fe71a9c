"""TypeScript: its stubs and declarations. Once compiled, it runs as JavaScript."""

import re

import tree_sitter
import tree_sitter_typescript

from graders.catalog.base.signature import Signature
from graders.languages.braces.syntax import Syntax
from graders.languages.javascript.language import JavaScript
from graders.languages.typescript.node_classes import NODE_CLASSES
from graders.languages.typescript.toolchain import TypeScriptCompiler


class TypeScript(JavaScript):
    id, name, suffix = "typescript", "TypeScript", ".ts"
    grammar = tree_sitter.Language(tree_sitter_typescript.language_typescript())
    toolchain = TypeScriptCompiler()
    node_classes = NODE_CLASSES
    project_file = "tsconfig.json"
    directives = re.compile(r"/[/*]\s*@ts-")

    def _script(self, syntax: Syntax) -> str:
        return syntax.text

    def _header(self, signature: Signature) -> str:
        listed = ", ".join(map(": ".join, self._parameter_types(signature).items()))
        if signature.name == "constructor":
            return f"constructor({listed})"
        return f"{signature.name}({listed}): {self.type_text(signature.returns)}"

    def _doc_comment(self, signature: Signature) -> list[str]:
        return []


LANGUAGE = TypeScript()
