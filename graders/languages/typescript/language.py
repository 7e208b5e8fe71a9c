"""TypeScript is JavaScript, once its types are taken out. They are not checked."""

import tree_sitter
import tree_sitter_typescript

from graders.catalog.base.signature import Signature
from graders.languages.braces.submission import BracesSubmission
from graders.languages.javascript.language import JavaScript
from graders.languages.typescript.erasing import without_types


class TypeScript(JavaScript):
    id, name, suffix = "typescript", "TypeScript", ".ts"
    grammar = tree_sitter.Language(tree_sitter_typescript.language_typescript())

    def unit_text(self, text: str, submission: BracesSubmission) -> str:
        return super().unit_text(without_types(self.parse(text)), submission)

    def _header(self, signature: Signature) -> str:
        listed = ", ".join(
            f"{name}: {self.type_text(it)}" for name, it in signature.parameters.items()
        )
        returns = (
            "" if signature.name == "constructor" else f": {self.type_text(signature.returns)}"
        )
        return f"{signature.name}({listed}){returns}"

    def _remarks(self, signature: Signature) -> list[str]:
        return []


LANGUAGE = TypeScript()
