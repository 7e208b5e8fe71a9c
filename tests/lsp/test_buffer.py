import pytest
from hypothesis import given
from hypothesis import strategies as st
from lsprotocol.types import PositionEncodingKind
from pygls.workspace import PositionCodec

from graders.catalog import built_in_katas, find_kata
from graders.languages.names import SUFFIXES
from graders.languages.registry import language
from graders.lsp.buffer import Buffer, lines_of
from graders.lsp.diagnostics import Marks, diagnostics_for
from graders.record import Finding, LineNote, Severity
from tests.kit import seeded

LADDER = find_kata("word_ladder").signature
texts = st.text("ab😀\n\r\f ", max_size=20)


def buffer(text, comment="#", encoding=PositionEncodingKind.Utf32):
    return Buffer(text, PositionCodec(encoding), comment)


def text_at(text, where):
    return lines_of(text)[where.start.line][where.start.character : where.end.character]


@seeded
@given(texts, texts)
def test_the_edits_turn_one_text_into_the_other(old, new):
    def offset(position):
        return len("".join(lines_of(old)[: position.line])) + position.character

    text = old
    for edit in reversed(buffer(old).edits_to(new)):
        text = text[: offset(edit.range.start)] + edit.new_text + text[offset(edit.range.end) :]
    assert text == new


@pytest.mark.parametrize(("encoding", "column"), [("utf-8", 10), ("utf-16", 8), ("utf-32", 7)])
def test_columns_are_in_the_editors_units(encoding, column):
    where = buffer('f("😀", steps)', encoding=PositionEncodingKind(encoding)).part_range(0, "steps")
    assert (where.start.character, where.end.character) == (column, column + 5)


@pytest.mark.parametrize(
    ("line", "part", "fixed", "start", "marked"),
    [
        ("  push(r + 1, c + 1)", "1", "  push(r + 1, c - 2)", 18, "1"),
        ("  push(r + 1, c + 1)  # down", "1", "", 2, "push(r + 1, c + 1)"),
        ("row = rows[r] // 2", "r", "", 11, "r"),
        ("  x = '#'", "", "", 2, "x = '#'"),
    ],
)
def test_the_exact_part_is_marked_or_else_the_statement(line, part, fixed, start, marked):
    where = buffer(line).part_range(0, part, fixed)
    assert (where.start.character, text_at(line, where)) == (start, marked)


@pytest.mark.parametrize("id", SUFFIXES)
def test_the_function_is_found_in_every_stub(id):
    own = language(id)
    for kata in filter(own.supports, built_in_katas()):
        stub = own.stub(kata)
        where = buffer(stub, own.comment).name_range(kata.signature)
        assert text_at(stub, where).lower() == kata.signature.name.lower(), kata.name
        assert not lines_of(stub)[where.start.line].lstrip().startswith(("*", own.comment))


@pytest.mark.parametrize(
    ("text", "line", "name"),
    [
        ("print(ladder_length(1))\ndef ladder_length(a, b", 1, "ladder_length"),
        ("import math\ndef solve(a, b, c):", 1, "solve"),
        ("function near(a) {}\nconst ladderLength = words => {", 1, "ladderLength"),
        ("", 0, ""),
    ],
)
def test_the_function_is_found_in_a_draft(text, line, name):
    where = buffer(text).name_range(LADDER)
    assert (where.start.line, text_at(text, where)) == (line, name)


def test_a_finding_follows_its_lines_until_the_main_one_is_edited():
    notes = LineNote(2, "marked here"), LineNote(3, "enqueued here")
    marks = Marks("a\nb\nc\n", [Finding("bug", Severity.WARNING, "title", "", "", notes)])

    def placed(text):
        name = buffer(text).code_range(0)
        return list(diagnostics_for(marks, buffer(text), "file:///f.py", name))

    [moved] = placed("new\na\n  b\nnew\nc\n")
    [related] = moved.related_information
    assert (moved.range.start.line, related.location.range.start.line) == (2, 4)
    assert related.message == "enqueued here"
    assert placed("a\nB\nc\n") == []


def test_a_finding_past_the_last_line_marks_the_function():
    text, name = "f() {", buffer("f").code_range(0)
    marks = Marks(text, [Finding("bug", Severity.ERROR, "title", "", "", (LineNote(2, ""),))])
    [placed] = diagnostics_for(marks, buffer(text), "file:///f.js", name)
    assert placed.range == name
