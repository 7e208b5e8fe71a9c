"""The editor and the writer keep a file's layout and comments, and never break its syntax."""

import csv
from pathlib import Path
from random import Random
from textwrap import dedent

import pytest

from graders.catalog import find_kata
from graders.diffs import spliced
from graders.repair.edits import propose_edits
from graders.repair.kinds import EditKind
from graders.syntax.nodes import If
from tests.repair.rig import editor_for, parses

SOLUTIONS = Path(__file__).parents[1] / "solutions"
EXTENSIONS = ("py", "java", "cpp", "js", "ts", "go")
SAMPLE = 4  # files of each language, outside the sweep


def statement(editor, start):
    return next(node for node in editor.code.statements if editor.code.of(node).startswith(start))


def in_a_function(extension, body):
    lines = "".join(f"    {line}\n" for line in body.split("\n"))
    return f"def f():\n{lines}" if extension == "py" else f"function f() {{\n{lines}}}\n"


@pytest.mark.parametrize(
    ("extension", "body", "target", "expected"),
    [
        ("py", "if a: b()", "b()", "if a:\n    NEW\n    b()"),
        ("py", "a(); b(); c()", "b()", "a()\nNEW\nb()\nc()"),
        ("py", "a()\n# why b\nb()", "b()", "a()\nNEW\n# why b\nb()"),
        (
            "py",
            "if a:\n    b()\nelif c:\n    d()",
            "elif",
            "if a:\n    b()\nelse:\n    NEW\n    if c:\n        d()",
        ),
        ("js", "if (a) b();\nelse c();", "b()", "if (a) {\n    NEW\n    b();\n}\nelse c();"),
        ("js", "if (a) { b(); c(); }", "c()", "if (a) {\n    b();\n    NEW\n    c();\n}"),
        ("js", "while (a) // why\n    b();", "b()", "while (a) // why\n{\n    NEW\n    b();\n}"),
        ("js", "b(); // why", "b()", "NEW\nb(); // why"),
    ],
)
def test_inserting_before_a_statement(extension, body, target, expected):
    editor = editor_for(extension, in_a_function(extension, body))
    splice = editor.before(statement(editor, target), "NEW")
    assert spliced(editor.code.text, [splice]) == in_a_function(extension, expected)


@pytest.mark.parametrize(
    ("extension", "body", "expected"),
    [
        ("py", "if a:\n    gone()", "if a:\n    pass"),
        ("py", "a(); gone()", "a()"),
        ("py", "if a:\n    b()  # why\nelse:\n    gone()", "if a:\n    b()  # why"),
        ("js", "if (a) gone();", "if (a) {}"),
        ("js", "if (a) {\n    b();\n} else {\n    gone();\n}", "if (a) {\n    b();\n}"),
        ("js", "gone(); a();", "a();"),
    ],
)
def test_removing_a_statement(extension, body, expected):
    editor = editor_for(extension, in_a_function(extension, body))
    splice = editor.removal(statement(editor, "gone"))
    assert spliced(editor.code.text, [splice]) == in_a_function(extension, expected)


@pytest.mark.parametrize(
    ("extension", "body", "expected"),
    [
        ("py", "b()  # why", "if ok:\n    b()  # why"),
        ("py", "if a:\n    c()\nelse:\n    b()", "if a:\n    c()\nelif ok:\n    b()"),
        ("js", "if (a) c();\nelse b();", "if (a) c();\nelse if (ok) b();"),
    ],
)
def test_guarding_a_statement(extension, body, expected):
    editor = editor_for(extension, in_a_function(extension, body))
    splice = editor.guarded([statement(editor, "b()")], "ok")
    assert spliced(editor.code.text, [splice]) == in_a_function(extension, expected)


def test_comments_move_with_their_statement():
    body = "for (;;) {\n    a();\n    // a level is done\n    steps++; // so count it\n}"
    editor = editor_for("js", in_a_function("js", body))
    removal, text = editor.cut(statement(editor, "steps"))
    moved = spliced(editor.code.text, [removal, editor.after(statement(editor, "for"), text)])
    expected = "for (;;) {\n    a();\n}\n// a level is done\nsteps++; // so count it"
    assert moved == in_a_function("js", expected)


@pytest.mark.parametrize("indent", ["\t", "  ", "   "])
def test_a_new_block_is_indented_like_the_file(indent):
    editor = editor_for("py", f"def f():\n{indent}if a:\n{indent * 2}b()\n")
    assert editor.write.if_("c", "d()") == f"if c:\n{indent}d()"


def test_added_code_points_at_the_code_above_it_or_else_below():
    editor = editor_for("js", in_a_function("js", "a();\n\nif (b) {\n    c();\n}\nd();"))
    choice, last = statement(editor, "if"), statement(editor, "d()")
    assert editor.add_before(EditKind.MISSING, 1, choice, "", "e();").lines == (2,)
    assert editor.add_before(EditKind.MISSING, 1, last, "", "e();").lines == (7,)
    assert editor.add_after(EditKind.MISSING, 1, choice, "", "e();").lines == (7,)


@pytest.mark.parametrize(
    ("extension", "test", "expected"),
    [
        ("py", "a in b", "a not in b"),
        ("py", "not a", "a"),
        ("py", "a < 0 or b is None", "a >= 0 and b is not None"),
        ("py", "0 <= r < m and 0 <= c < n", "not (0 <= r < m and 0 <= c < n)"),
        ("js", "a === b && !c", "a !== b || c"),
        ("js", "a in b", "!(a in b)"),
        ("js", "a & b", "!(a & b)"),
    ],
)
def test_negation(extension, test, expected):
    body = f"if {test}: c()" if extension == "py" else f"if ({test}) c();"
    editor = editor_for(extension, in_a_function(extension, body))
    assert editor.write.negated(editor.code.all(If)[0].test).text == expected


def labelled_files(extension):
    with (SOLUTIONS / "manifest.tsv").open(encoding="utf-8") as manifest:
        rows = list(csv.DictReader(manifest, delimiter="\t"))
    files = [row["file"] for row in rows if row["fix"] == "yes"]
    return [name for name in files if name.endswith(f".{extension}") and "held_out" not in name]


def check_that_every_edit_parses(extension, name):
    text = dedent((SOLUTIONS / name).read_text(encoding="utf-8"))
    if not parses(extension, text):
        return
    editor = editor_for(extension, text, kata=find_kata(name.split("/")[0]))
    for edit in propose_edits(editor):
        assert parses(extension, spliced(editor.code.text, edit.splices)), (name, edit)


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_every_edit_to_a_sample_of_solutions_parses(extension, monkeypatch):
    monkeypatch.setenv("KATA_DEBUG", "1")
    for name in Random(0).sample(labelled_files(extension), SAMPLE):
        check_that_every_edit_parses(extension, name)


@pytest.mark.sweep
@pytest.mark.timeout(600)  # the Python files take over a minute
@pytest.mark.parametrize("extension", EXTENSIONS)
def test_every_edit_to_every_solution_parses(extension, monkeypatch):
    monkeypatch.setenv("KATA_DEBUG", "1")
    for name in labelled_files(extension):
        check_that_every_edit_parses(extension, name)
