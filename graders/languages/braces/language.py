"""The base class of Java, C++, JavaScript, TypeScript and Go: loads files and writes stubs."""

import json
import re
from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from textwrap import dedent
from typing import Any

from graders.catalog import all_katas, lookup
from graders.catalog.base.kata import Kata
from graders.catalog.base.signature import LETTER, LONG, NOTHING, Signature, Type
from graders.errors import KataError
from graders.inputs.base import Args
from graders.languages.base import LoadRefused, Submission
from graders.languages.braces.backend import Backend
from graders.languages.braces.entry import can_take, find_entry, is_blank
from graders.languages.braces.file import ParsedFile
from graders.languages.braces.node_classes import (
    LINKED,
    linked_types,
    top_level_names,
    types_in,
    wanted_classes,
)
from graders.languages.braces.submission import BracesSubmission
from graders.languages.braces.syntax import FUNCTIONS, WORD, Syntax, encloses, words_in
from graders.languages.load_errors import no_kata
from graders.languages.reading import Unloadable, decode_source, require_content
from graders.languages.statement import describe
from graders.linked import InvalidStructure
from graders.resources import REFERENCE, TEMPLATES

NODES_NOTICE = "// For your editor only. LeetCode and the grader provide their own."
_TEST_DRIVER = re.compile(r"(?i)$|main|run|test|check")  # a function's name, if it has one


class BracesLanguage(Backend):
    """A language with C-like syntax, whose code runs inside a harness."""

    comment = "//"
    is_fast_runtime = True
    types: Mapping[str, str]  # how each Type is written, with a `{}` for each of its parts
    node_classes: Mapping[Type, str]  # LeetCode's definitions, with `NAME` for the class's name
    has_container_keys = False  # whether a list can be a map's key or a set's item

    def supports(self, kata: Kata) -> bool:
        return not self._why_unsupported(kata.signature)

    def prepare(self, path: Path, data: bytes, kata: Kata | None) -> Submission:
        text, guess = "", kata or lookup(path.stem)
        try:
            text = decode_source(data).text
            require_content(text)
            syntax = self.parse_without_comments(text)
            guess = kata or _infer_kata(syntax, guess)
            if guess is None:
                raise no_kata()
            if reason := self._why_unsupported(guess.signature):
                raise KataError(
                    f"{guess.name} {reason}.",
                    f"`kata reset {guess.name} --language python` writes its stub.",
                )
            return BracesSubmission(self, path, text, syntax, guess)
        except Unloadable as problem:
            raise LoadRefused(problem, guess, text) from None

    def warm_up(self) -> None:
        self.toolchain.warm_up()

    def make_ready(self, announce: Callable[[str], None]) -> None:
        self.toolchain.make_ready(announce)
        self.warm_up()

    def reference(self, kata: Kata) -> Path | None:
        path = REFERENCE / self.id / f"{kata.name}{self.suffix}"
        return path if path.is_file() else None

    def stub(self, kata: Kata) -> str:
        number = f" (LC {kata.leetcode})" if kata.leetcode else ""
        text = f"{kata.title}{number}. Target time: {kata.target_minutes} minutes.\n"
        text += f"Grade it with `kata grade {kata.name}`. Stuck? `kata hint {kata.name}`.\n\n"
        text += describe(kata, self)
        if kata.signature.returns == LONG:
            text += f"\n\nIn {self.name}, the answer to every test fits in 64 bits."
        for kind in linked_types(kata.signature):
            name = self._class_names[kind]
            text += f"\n\nAs on LeetCode, this is provided:\n\n{self._definition(kind, name)}"
        comments = (f"// {line}".rstrip() for line in text.split("\n"))
        return "\n".join([*comments, "", *self._stub_code(kata.signature), ""])

    def example_call(self, signature: Signature, args: Args) -> str:
        calls = args if signature.methods else [(signature.name, *args)]
        first, *later = (f"{name}({', '.join(map(self.literal, rest))})" for name, *rest in calls)
        return "\nobj.".join([f"obj = {first}", *later]) if signature.methods else first

    def type_text(self, kind: Type) -> str:
        if kind.name == "optional" and kind.parts[0] in LINKED:  # a node can be null anyway
            kind = kind.parts[0]
        return self.types[kind.name].format(*map(self.type_text, kind.parts))

    def literal(self, value: Any) -> str:
        if isinstance(value, InvalidStructure):
            return repr(value)
        if isinstance(value, dict):
            pairs = (f"{self.literal(key)}: {self.literal(item)}" for key, item in value.items())
            return f"{{{', '.join(pairs)}}}"
        return json.dumps(value, ensure_ascii=False, default=lambda items: sorted(items, key=repr))

    def call_text(self, file: ParsedFile, args: Args) -> str:
        """Write an input with nodes as LeetCode does, `root = [1, 2]`: nodes have no literal."""
        signature = file.kata.signature
        if signature.methods or not linked_types(signature._replace(returns=NOTHING)):
            return self._call_code(file, args)
        named = (f"{name} = {self.literal(data)}" for name, data in zip(signature.parameters, args))
        return f"{file.entry.name}({', '.join(named)})"

    def _why_unsupported(self, signature: Signature) -> str:
        """Return why the problem cannot be solved in this language, as a verb phrase, or ""."""
        for kind in types_in(signature):
            if kind.name not in self.types:
                return "passes a function or an object, so it is only in Python"
            if has_container_key(kind) and not self.has_container_keys:
                return f"uses a container as a key or in a set, which {self.name} cannot do"
        return ""

    @property
    def _class_names(self) -> dict[Type, str]:
        return {kind: WORD.findall(self.type_text(kind))[0] for kind in LINKED}

    def _definition(self, kind: Type, name: str) -> str:
        return dedent(self.node_classes[kind]).strip().replace("NAME", name)

    def _definitions(self, kinds: Iterable[Type]) -> dict[str, str]:
        """Return the definitions of these node classes, by name."""
        names = {kind: self._class_names[kind] for kind in kinds}
        return {name: self._definition(kind, name) for kind, name in names.items()}

    def _missing_classes(self, text: str, file: ParsedFile) -> list[str]:
        """Return the definitions of the node classes that this code needs and does not have."""
        wanted = wanted_classes(text, file.kata.signature, self._class_names)
        own = top_level_names(self.parse(text)) if wanted else set()
        return [self._definition(kind, name) for name, kind in wanted.items() if name not in own]

    def _scalar_code(self, kind: Type, value: Any) -> str:
        """Return the literal for a value that is not a container, in Java, C++ or Go."""
        if kind != LETTER:
            return self.literal(value)
        escaped = {"'": "\\'", '"': '"'}.get(value) or self.literal(value)[1:-1]
        return f"'{escaped}'"

    def _parameter_types(self, signature: Signature) -> dict[str, str]:
        return {name: self.type_text(kind) for name, kind in signature.parameters.items()}

    def _stub_class(self, signature: Signature, body: str) -> tuple[str, str]:
        """Return the first line of a stub's class, and its methods, which all have this body."""
        first, *headers = self.declarations(signature)
        if not signature.methods:
            first, headers = "class Solution", [first]
        methods = (f"    {header.strip()} {{\n        {body}\n    }}" for header in headers)
        return f"{first} {{", "\n\n".join(methods)

    @abstractmethod
    def _call_code(self, file: ParsedFile, args: Args) -> str:
        """Return a call whose arguments are literals of this language."""

    @abstractmethod
    def _stub_code(self, signature: Signature) -> list[str]:
        """Return the lines of a stub's code: its imports, and methods that only throw."""


def editor_template(name: str) -> str:
    return (TEMPLATES / "editor" / name).read_text("utf-8")


def has_container_key(kind: Type) -> bool:
    """Return whether this is a set of containers, or a map whose keys are containers."""
    return kind.name in ("set", "dict") and bool(kind.parts[0].parts)


def _infer_kata(syntax: Syntax, named: Kata | None) -> Kata | None:
    """Return the kata that the code solves. `named` is the one that the file's name suggests."""
    text = syntax.text.lower()
    mentioned = {
        kata: name
        for kata in all_katas()
        for name in kata.signature.names
        if name.lower() in text and (kata is named or not _is_chance(syntax, kata.signature, name))
    }
    entries = {kata: entry for kata in mentioned if (entry := find_entry(syntax, kata.signature))}

    def penalties(kata: Kata) -> tuple[bool, ...]:
        entry = entries[kata]
        others = (other.node for other in entries.values() if other.node != entry.node)
        is_a_helper = any(f"{entry.name}(" in syntax.code(node) for node in others)
        is_a_stub = bool(not kata.signature.methods and entry.node and is_blank(syntax, entry.node))
        is_a_variant = entry.name not in kata.signature.names
        return kata is not named, is_a_helper, is_a_stub, is_a_variant, not kata.leetcode

    longest = max(mentioned, key=lambda kata: len(mentioned[kata]), default=None)
    return min(entries, key=penalties, default=named or longest)


def _is_chance(syntax: Syntax, signature: Signature, name: str) -> bool:
    """Return whether a name as common as `solve` is only a helper, or part of another name."""
    if not (name.isalpha() and name.islower()):
        return False
    entry = find_entry(syntax, signature)
    if not (entry and entry.node and entry.name == name):
        return True
    return not can_take(entry.node, len(signature.parameters)) or any(
        name in words_in(syntax.code(other))
        for other in syntax.all(FUNCTIONS)
        if not _TEST_DRIVER.match(syntax.name_of(other)) and not encloses(entry.node, other)
    )
