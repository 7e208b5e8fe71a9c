"""Parses a snippet in any of the six languages and proposes edits to it, with no toolchain.

A language is named by its file extension: "py", "java", "cpp", "js", "ts" or "go". A snippet is
one or more functions. If one is named as in a kata, its parameters get the types of that kata.
"""

import re
from pathlib import Path
from textwrap import dedent

from graders.catalog import all_katas, find_kata
from graders.diffs import spliced
from graders.languages.braces.converter import convert
from graders.languages.python import syntax as python
from graders.languages.registry import language_of
from graders.repair.editor import Editor
from graders.repair.edits import all_families
from graders.syntax.code import Code


def kata_of(text):
    """Return the first kata whose function the snippet names, or else the word ladder."""
    words = set(re.findall(r"\w+", text))
    named = (kata for kata in all_katas() if kata.signature.name in words)
    return next(named, find_kata("word_ladder"))


def parse(extension, snippet, observed_types=None, kata=None):
    """Return the model of a snippet. Java methods get a class around them, on the same lines."""
    text = dedent(snippet).lstrip("\n")
    signature = (kata or kata_of(text)).signature
    signatures = {one.name: one for one in signature.methods or [signature]}
    if extension == "py":
        return Code(text, python.parse(text), python.DIALECT, signatures, observed_types)
    if extension == "java" and "class " not in text:
        text = f"class Solution {{ {text}}}\n"
    language = _language(extension)
    return Code(text, convert(language.parse(text)), language.dialect, signatures, observed_types)


def editor_for(extension, snippet, observed_types=None, kata=None):
    kata = kata or kata_of(snippet)
    return Editor(parse(extension, snippet, observed_types, kata), kata)


def fixes(extension, snippet, *families, observed_types=None, kata=None):
    """Return (edit, fixed text) for each edit of these families, or of all, the cheapest first."""
    editor = editor_for(extension, snippet, observed_types, kata)
    edits = []
    for family in families or all_families():
        proposed = list(family.propose(editor)) if family.applies(editor) else []
        assert family.on_sight or not any(edit.is_surely_needed for edit in proposed)
        edits += proposed
    edits.sort(key=lambda edit: edit.cost)
    return [(edit, spliced(editor.code.text, edit.splices)) for edit in edits]


def edit_giving(extension, snippet, expected, *families, **options):
    """Return the cheapest edit after which the code parses and holds `expected`, or None.

    Runs of white space count as one space, so `expected` may span lines.
    """
    wanted = _squeezed(expected)
    assert wanted not in _squeezed(snippet), "the snippet already has the expected text"
    found = fixes(extension, snippet, *families, **options)
    return next(
        (edit for edit, text in found if wanted in _squeezed(text) and parses(extension, text)),
        None,
    )


def parses(extension, text):
    if extension != "py":
        return not _language(extension).parse(text).root.has_error
    try:
        compile(text, "<snippet>", "exec")
    except SyntaxError:
        return False
    return True


def _language(extension):
    return language_of(Path(f"snippet.{extension}"))


def _squeezed(text):
    return " ".join(text.split())
