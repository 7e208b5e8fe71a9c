"""Finds the entries in a JSON word list."""

import json
import re
from typing import Any

from graders.dictionary.entries import COUNT_LABELS, WORD_LABELS, Entries, Reason, Remarks
from graders.dictionary.spelling import normalise
from graders.errors import KataError

_OPENS_LIKE_JSON = re.compile(r"""\s*[\[{]\s*["'\[{\]}]""")
_FLAT_ARRAY = re.compile(r"\s*(?:\w+\s*=\s*)?\[([^\[\]{}]*)\];?\s*")
_EXPECTED = 'Use an array such as ["hot", "dot"], or one word on each line.'


def json_entries(name: str, text: str, remarks: Remarks) -> Entries | None:
    """None if the text is no JSON document."""
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        if not _OPENS_LIKE_JSON.match(text) or _FLAT_ARRAY.fullmatch(text):
            return None
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise KataError(f"{name} is not valid JSON{where}.", _EXPECTED) from error
    if not isinstance(document, list | dict):
        return None
    texts, counts = [], []
    for item in _items(name, document):
        word, count = _word_and_count(item)
        if isinstance(word, str):
            texts.append(normalise(word).strip())
            counts.append(count if isinstance(count, int | float) and count > 0 else 0)
        else:
            remarks.skip(Reason.NOT_TEXT)
    return Entries(texts, counts)


def without_brackets(text: str) -> str:
    """The inside of a list pasted from code, where quotes and commas need not be JSON's."""
    match = _FLAT_ARRAY.fullmatch(text)
    return match[1] if match else text


def _items(name: str, document: list[Any] | dict[str, Any]) -> list[Any]:
    if isinstance(document, list):
        return document
    arrays = {key: value for key, value in document.items() if isinstance(value, list)}
    if not arrays:
        return list(document.items())
    labelled = [value for key, value in arrays.items() if key.lower() in WORD_LABELS]
    first, *others = labelled or arrays.values()
    if others:
        raise KataError(f"{name} holds several arrays, and any could be the words.", _EXPECTED)
    return first


def _word_and_count(item: Any) -> tuple[Any, Any]:
    if isinstance(item, dict):
        word, count = (
            next((value for key, value in item.items() if key.lower() in labels), None)
            for labels in (WORD_LABELS, COUNT_LABELS)
        )
        return word, count
    if isinstance(item, tuple) or (
        isinstance(item, list) and len(item) == 2 and isinstance(item[1], int | float)
    ):
        return item[0], item[1]
    return item, None
