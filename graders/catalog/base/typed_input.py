"""Reads an input as people paste or type it. It is parsed, never evaluated."""

import ast
import re
import warnings
from typing import Any

from graders.catalog.base.kata import Kata
from graders.errors import KataError
from graders.inputs.base import Args
from graders.text import clip

_TIDY = str.maketrans("\u201c\u201d\u2018\u2019\u00a0", "\"\"'' ")
_LABELS = re.compile(r"(?:^|(?<=[\s,(]))[A-Za-z_]\w*\s*=\s*")
_MAX_CHARACTERS = 1_000_000


def parse_input(kata: Kata, text: str) -> Args:
    text = re.sub(r"^\s*Input:?|\bOutput:.*", "", text.translate(_TIDY), flags=re.S).strip()
    try:
        if len(text) > _MAX_CHARACTERS:
            raise ValueError
        if not kata.inputs.takes_plain_words:
            values = _literals(re.sub(r"([\]\d])\s+(?=-?\d)", r"\1, ", _LABELS.sub("", text)))
        else:
            values = _literals(text) if re.search(r"[\"'{]", text) else _plain_words(text)
        args = _as_calls(kata, values) or kata.inputs.from_typed(values)
        if len(args) != len(kata.first_example) and not kata.signature.methods:
            raise ValueError
        is_legal = kata.inputs.accepts(args)
    except (
        ValueError,
        SyntaxError,
        TypeError,
        LookupError,
        AttributeError,
        RecursionError,
        MemoryError,
    ):
        raise KataError(
            f"Cannot read {clip(text, 60)!r} as an input for {kata.name}.",
            f"Write it like this: {kata.inputs.example}",
        ) from None
    if not is_legal:
        limits = " ".join(kata.statement.limits[:3])
        raise KataError(f"That input is outside the limits of {kata.name}.", limits)
    return args


def _as_calls(kata: Kata, values: list[Any]) -> Args | None:
    """A class's input as LeetCode gives it: the methods' names, and then their arguments."""
    signature = kata.signature
    match values:
        case [[signature.name, *names], list(arguments)] if signature.methods:
            wanted = {it.name: len(it.parameters) for it in signature.methods}
            counts = [len(signature.parameters), *(wanted[name] for name in names)]
            if [*map(len, arguments)] != counts:
                raise ValueError
            return tuple((name, *given) for name, given in zip(values[0], arguments))
    return None


def _plain_words(text: str) -> list[Any]:
    """`hit cog hot,dot,dog`: what follows the two ends is the list. A list may also stand alone."""
    text = re.sub(r"\s*,\s*", ",", _LABELS.sub(" ", text))
    words = re.findall(r"[^\s,\[\]]+", text)
    if not words:
        raise ValueError
    return [words] if len(text.split()) == 1 else [*words[:2], words[2:]]


def _literals(text: str) -> list[Any]:
    """Values with or without `name =` labels, apart by commas or lines, or inside a whole call."""
    if call := re.fullmatch(r"[\w.]+(?:\(\)\.\w+)?\((.*)\)", text, re.S):
        text = call[1].removesuffix(".get")
    text = re.sub(r"([\"'\]}\d])\s+(?=[\"'\[{])", r"\1, ", _LABELS.sub("", text))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        values: list[Any] = ast.literal_eval(f"[{text}]")
    return values
