"""Edits to strings: alphabets, wildcards, slices, and keys that are built from numbers."""

import re
import string
from collections import Counter
from collections.abc import Iterator
from string import ascii_lowercase, digits

from graders.inputs.key_grids import KeyGrids
from graders.inputs.words.ladders import WordPuzzles
from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.expressions import (
    context_of,
    each_and_all,
    is_a_sum,
    together,
    usable,
)
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.nodes import (
    Binary,
    Call,
    Group,
    Index,
    Literal,
    Member,
    Name,
    Node,
    Slice,
    Template,
)

_FIXED_TEXTS = {
    digits: "the ten digits",
    "123450": "the solved board",
    "0000": "the code at which the lock starts",
}
_CLOSE = 0.7  # the share of its characters that a mistyped text has in common with the right one
_CELLS = "@#."  # in the grid of keys and locks
_RUN_TOGETHER = re.compile(r"(?<=\})(?=\$?\{)|(?<=%d)(?=%d)")


@family()
def wrong_alphabet(editor: Editor) -> Iterator[Edit]:
    code, letters = editor.code, _letters(editor)
    known = {letters: "the letters that the problem uses"} | _FIXED_TEXTS
    for node in code.all(Literal, Group, Name, Member):
        quoted, written = editor.quote(node), _spelled(code, node)
        for text, meaning in known.items() if len(written) > 2 else ():
            shared = (Counter(written.lower()) & Counter(text.lower())).total()
            is_close = shared >= _CLOSE * max(len(text), len(written))
            is_right = (
                sorted(written) == sorted(text) if text in (letters, digits) else written == text
            )
            if not is_right and (is_close or (text == letters and "ascii_" in quoted)):
                yield editor.edit(
                    EditKind.TEXT,
                    1.0,
                    node,
                    f"{quoted} is not {meaning}",
                    _respelled(editor, node, text),
                )


@family()
def wrong_character(editor: Editor) -> Iterator[Edit]:
    code, letters = editor.code, _letters(editor)
    single = [node for node in code.all(Literal) if len(_spelled(code, node)) == 1]
    symbols = "".join(_spelled(code, node) for node in single if not str(node.value).isalnum())
    symbols += "".join(re.findall(r"\}([^\w{}\s$])\$?\{", code.text))
    if isinstance(editor.kata.inputs, KeyGrids):
        letters, symbols = "abcdef", _CELLS
    for node in (node for node in single if not isinstance(node.parent, Group)):
        own = str(node.value)
        if own.isdigit():
            others = dict.fromkeys("09", 3.2)
        elif own.isalpha():
            ends = (
                [letters[0], letters[-1]]
                if own.islower()
                else [letters[0].upper(), letters[-1].upper()]
            )
            others = {own.swapcase(): 2.2} | ({} if own in ends else dict.fromkeys(ends, 1.8))
        else:
            others = dict.fromkeys(symbols, 2.2)
        for other in (other for other in others if other != own):
            title = (
                f"{editor.quote(node)} is the wrong character in {editor.quote(context_of(node))}"
            )
            yield editor.edit(
                EditKind.TEXT, others[other], node, title, _respelled(editor, node, other)
            )


@family()
def ambiguous_key(editor: Editor) -> Iterator[Edit]:
    """Put a separator between the parts of a key, in every place that builds one."""
    code, write = editor.code, editor.write
    commas, stars = [], []
    for node in code.all(Template, Literal, Binary):
        title = f"{editor.quote(node)} has no separator, so different values can give the same key"
        if isinstance(node, Binary) and node.operator == "+" and code.types.is_a(node, "str"):
            left = node.left.right if isinstance(node.left, Binary) else node.left
            if all(_is_a_number_in_text(code, side) for side in (left, node.right)):
                change = editor.operator(node, f"+ {write.constant(',')} +")
                commas.append(editor.edit(EditKind.AMBIGUOUS_KEY, 1.0, node, title, change))
            elif left is not node.left and getattr(left, "value", None) == "":  # `r + "" + c`
                commas.append(
                    editor.edit(
                        EditKind.AMBIGUOUS_KEY, 1.0, node, title, _respelled(editor, left, ",")
                    )
                )
            elif _is_a_slice(node.left) and _is_a_slice(node.right):
                change = editor.operator(node, f"+ {write.constant('*')} +")
                stars.append(editor.edit(EditKind.TEXT, 2.0, node, title, change))
        elif not isinstance(node, Binary):
            gaps = _RUN_TOGETHER.finditer(code.text, node.start, node.end)
            if changes := [Splice(*gap.span(), ",") for gap in gaps]:
                commas.append(editor.edit(EditKind.AMBIGUOUS_KEY, 1.0, node, title, *changes))
    yield from [together(commas)] if commas else []
    yield from each_and_all(stars)


@family()
def replaced_by_value(editor: Editor) -> Iterator[Edit]:
    """Turn `word.replace(word[i], letter)` into the two slices around position `i`."""
    code, write, edits = editor.code, editor.write, []
    for call in code.all(Call):
        if call.name.lower() not in ("replace", "replaceall", "replacefirst") or not call.receiver:
            continue
        parts = call.arguments if code.dialect.id == "go" else call.children
        if len(parts) < 3 or not code.types.may_be(parts[0], "str"):
            continue
        word, old, new = parts[:3]
        counters = [name for name in usable(code, call) if code.types.is_a(name, "int")]
        used = [name for name in code.scopes.variables_in(old) if name in counters]
        for at in used or counters:
            ends = (
                write.idiom("head", word, at),
                write.idiom("tail", word, write.binary(at, "+", "1")),
            )
            title = f"{editor.quote(call)} finds a letter by its value, not by its position"
            new_word = write.joined("+", [ends[0] or word, new, ends[1] or word])
            edits.append(editor.replace(EditKind.SLICE, 0.9, call, title, new_word))
    yield from each_and_all(edits)


@family()
def wrong_slice(editor: Editor) -> Iterator[Edit]:
    code, write = editor.code, editor.write
    for node in code.all(Slice, Index, Binary):
        title, others = f"{editor.quote(node)} takes the wrong positions", []
        match node:
            case Slice(whole, Node() as low, Node() as high):
                others = [
                    (write.idiom("head", whole, high), 2.8),
                    (write.idiom("tail", whole, low), 2.4),
                ]
            case Slice(whole, None, Literal(-1), None):
                others = [(write.idiom("reversed", whole), 2.2), (write.snippet(whole), 3.2)]
            case Slice(whole, low, high, None) if bound := low or high:
                others = [
                    (write.idiom("head" if low else "tail", whole, bound), 3.4),
                    (write.snippet(whole), 3.6),
                ]
            case Index(whole, at) if is_a_sum(node.parent) and code.types.is_a(
                node.parent or node, "str"
            ):
                title = f"{editor.quote(node)} is one letter, not a slice"
                others = [(write.idiom(end, whole, at), 2.4) for end in ("head", "tail")]
            case Binary(Slice(whole, None, Node() as at), "+", last) if not (
                is_a_sum(node.parent) or _is_a_slice(last)
            ):
                title = f"{editor.quote(node)} leaves out the rest of {editor.quote(whole)}"
                rest = write.idiom("tail", whole, write.binary(at, "+", "1"))
                others = [(rest and write.binary(node, "+", rest), 2.2)]
        yield from (
            editor.replace(EditKind.SLICE, cost, node, title, new) for new, cost in others if new
        )


def _letters(editor: Editor) -> str:
    inputs = editor.kata.inputs
    return inputs.vocabulary.letters if isinstance(inputs, WordPuzzles) else ascii_lowercase


def _spelled(code: Code, node: Node) -> str:
    """Return the characters of a string, of a list of them, or of one of Python's alphabets."""
    if isinstance(node, Group):
        items = [str(item.value) for item in node.items if isinstance(item, Literal)]
        return "".join(items) if len("".join(items)) == len(items) == len(node.items) else ""
    if isinstance(node, Literal):
        return node.value if isinstance(node.value, str) else ""
    name = code.of(node).removeprefix("string.")
    return getattr(string, name, "") if name.startswith("ascii_") else ""


def _respelled(editor: Editor, node: Node, text: str) -> Splice:
    """Replace the characters of a string or a list, keeping its quotes."""
    if isinstance(node, Group):
        first = editor.code.of(node.items[0])
        quote = "" if first.isdigit() else first[0]
        listed = ", ".join(f"{quote}{character}{quote}" for character in text)
        return Splice(node.items[0].start, node.items[-1].end, listed)
    if isinstance(node, Literal):
        return Splice(node.start + 1, node.end - 1, text)
    return editor.swap(node, editor.write.constant(text))


def _is_a_number_in_text(code: Code, node: Node) -> bool:
    is_converted = getattr(node, "name", "") in ("str", "String", "to_string", "Itoa", "valueOf")
    return code.types.is_a(node.children[-1] if is_converted and node.children else node, "int")


def _is_a_slice(node: Node) -> bool:
    return isinstance(node, Slice) or getattr(node, "name", "") in ("slice", "substring", "substr")
