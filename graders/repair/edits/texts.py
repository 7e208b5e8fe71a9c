"""Edits to strings: alphabets, wildcards, slices, and keys that are built from numbers."""

import re
from collections import Counter
from collections.abc import Iterator
from string import ascii_lowercase, digits

from graders.inputs.key_grids import KeyGrids
from graders.inputs.words.ladders import WordPuzzles
from graders.repair.edit import Edit, Splice, singly_and_together, together
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.expressions import context_of, is_a_slice, usable, values
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.nodes import (
    Binary,
    Call,
    Group,
    Index,
    Literal,
    Node,
    Slice,
    Template,
    is_a_sum,
    name_of,
)

_STATES = {"123450": "the solved board", "0000": "the code at which the lock starts"}
_CLOSE = 0.7  # the share of its characters that a mistyped text has in common with the right one
_KEYS, _CELLS = "abcdef", "@#."  # in the grid of keys and locks
_RUN_TOGETHER = re.compile(r"(?<=\})(?=\$?\{)|(?<=%d)(?=%d)")
_TO_TEXT = frozenset({"str", "String", "to_string", "Itoa", "valueOf"})


@family()
def wrong_alphabet(editor: Editor) -> Iterator[Edit]:
    """Correct a string or a list that is nearly an alphabet, or nearly a fixed state."""
    alphabets = {_letters(editor): "the letters that the problem uses", digits: "the ten digits"}
    for node in editor.code.all(Literal, Group):
        written = _spelled(node)
        for text, meaning in (alphabets | _STATES).items() if len(written) > 2 else ():
            shared = (Counter(written.lower()) & Counter(text.lower())).total()
            is_right = sorted(written) == sorted(text) if text in alphabets else written == text
            if not is_right and shared >= _CLOSE * max(len(text), len(written)):
                title = f"{editor.quote(node)} does not match {meaning}"
                yield editor.edit(EditKind.TEXT, 1.0, node, title, _respelled(editor, node, text))


@family()
def wrong_character(editor: Editor) -> Iterator[Edit]:
    """Use the other case, an end of the alphabet, or a symbol that the code uses elsewhere."""
    single = [node for node in editor.code.all(Literal) if len(_spelled(node)) == 1]
    letters, symbols = _letters(editor), [own for own in map(_spelled, single) if not own.isalnum()]
    symbols += re.findall(r"\}([^\w{}\s$])\$?\{", editor.code.text)
    symbols += _CELLS if letters == _KEYS else ""
    for node in (node for node in single if not isinstance(node.parent, Group)):
        own = _spelled(node)
        if own.isalpha():
            ends = letters[0] + letters[-1]
            ends = ends.lower() if own.islower() else ends.upper()
            others = [own.swapcase(), *("" if own in ends else ends)]
        else:
            others = ["0", "9"] if own.isdigit() else symbols
        title = f"{editor.quote(node)} is the wrong character in {editor.quote(context_of(node))}"
        for other in sorted({*others} - {own}):
            yield editor.edit(EditKind.TEXT, 2.2, node, title, _respelled(editor, node, other))


@family()
def ambiguous_key(editor: Editor) -> Iterator[Edit]:
    """Put a separator between the parts of a key, in every place that builds one."""
    code, write, commas, stars = editor.code, editor.write, [], []
    for node in values(code, "str"):
        title = "this key has no separator, so different values can give the same key"
        changes = []
        if isinstance(node, (Template, Literal)):
            gaps = _RUN_TOGETHER.finditer(code.text, node.start, node.end)
            changes = [Splice(*gap.span(), ",") for gap in gaps]
        elif isinstance(node, Binary) and node.operator == "+":
            left = node.left.right if isinstance(node.left, Binary) else node.left
            if _is_a_number(code, left) and _is_a_number(code, node.right):
                changes = [editor.operator(node, f"+ {write.constant(',')} +")]
            elif left is not node.left and getattr(left, "value", None) == "":  # `r + "" + c`
                changes = [_respelled(editor, left, ",")]
            elif is_a_slice(node.left) and is_a_slice(node.right):
                wildcard = editor.operator(node, f"+ {write.constant('*')} +")
                stars.append(editor.edit(EditKind.TEXT, 2.0, node, title, wildcard))
        if changes:
            commas.append(editor.edit(EditKind.AMBIGUOUS_KEY, 1.0, node, title, *changes))
    yield from together(commas) or commas
    yield from singly_and_together(stars)


@family("java")
def added_separators(editor: Editor) -> Iterator[Edit]:
    """Make a string of the separator in `row + ',' + column`, which is a sum of three numbers."""
    code, edits = editor.code, []
    for node in code.all(Binary):
        match node:
            case Binary(left, "+", Literal(str(text)) as mark) if not text.isalnum():
                if code.types.is_a(left, "int") and code.types.is_a(mark, "letter"):
                    title = f"{editor.quote(node)} adds a character's code, and joins no text"
                    new = editor.write.constant(text)
                    edits.append(editor.replace(EditKind.AMBIGUOUS_KEY, 0.8, mark, title, new))
    yield from together(edits) or edits


@family()
def replaced_by_value(editor: Editor) -> Iterator[Edit]:
    """Turn `word.replace(word[i], letter)` into the two slices around position `i`."""
    code, write, edits = editor.code, editor.write, []
    for call in code.all(Call):
        parts = call.arguments if code.dialect.id == "go" else call.children
        if not re.fullmatch(r"(?i)replace(all|first)?", call.name) or len(parts) < 3:
            continue
        word, old, letter = parts[:3]
        title = f"{editor.quote(call)} finds a letter by its value, not by its position"
        counters = [name for name in usable(code, call) if code.types.may_be(name, "int")]
        used = [name for name in code.scopes.variables_in(old)[1:] if name in counters]
        for at in used or counters:
            head, tail = write.idiom("head", word, at), write.idiom("tail", word, f"{at.name} + 1")
            new = write.joined("+", [str(head), letter, str(tail)])
            edits.append(editor.replace(EditKind.SLICE, 0.9, call, title, new))
    return singly_and_together(edits)


@family()
def wrong_slice(editor: Editor) -> Iterator[Edit]:
    """Drop one end of a slice, or make a slice of a single letter that is joined to a word."""
    code = editor.code
    for node in code.all(Slice, Index):
        match node:
            case Slice(whole, Node() as low, Node() as high):
                title = f"{editor.quote(node)} leaves out positions that are needed"
            case Index(whole, low) if code.types.is_a(whole, "str") and is_a_sum(node.parent):
                title, high = f"{editor.quote(node)} is one letter, not a slice", low
            case _:
                continue
        for new in editor.write.idiom("tail", whole, low), editor.write.idiom("head", whole, high):
            if isinstance(node, Slice) or not code.dialect.is_typed:
                yield editor.replace(EditKind.SLICE, 2.8, node, title, str(new))


def _letters(editor: Editor) -> str:
    inputs = editor.kata.inputs
    if isinstance(inputs, WordPuzzles):
        return inputs.vocabulary.letters
    return _KEYS if isinstance(inputs, KeyGrids) else ascii_lowercase


def _spelled(node: Node) -> str:
    """Return the characters of a string, or of a list of single characters or digits."""
    if isinstance(node, Group):
        items = [str(item.value) if isinstance(item, Literal) else "" for item in node.items]
        return "".join(items) if all(len(item) == 1 for item in items) else ""
    return node.value if isinstance(node, Literal) and isinstance(node.value, str) else ""


def _respelled(editor: Editor, node: Node, text: str) -> Splice:
    """Replace the characters of a string or a list, keeping its quotes."""
    if not isinstance(node, Group):
        return Splice(node.start + 1, node.end - 1, text)
    quote = editor.code.of(node.items[0])[:-2]
    listed = ", ".join(f"{quote}{character}{quote}" for character in text)
    return Splice(node.items[0].start, node.items[-1].end, listed)


def _is_a_number(code: Code, node: Node) -> bool:
    is_converted = name_of(node) in _TO_TEXT and node.children
    return code.types.is_a(node.children[-1] if is_converted else node, "int")
