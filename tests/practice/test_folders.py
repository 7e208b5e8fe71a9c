"""Each language's folder under katas/, and the files of older workspaces, which have none."""

import subprocess

import pytest

from graders.catalog import find_kata
from graders.grading.grader import grade
from graders.languages.registry import language
from graders.practice.workspace import is_in_katas, workspace_holding
from graders.record import Verdict
from tests.languages.braces.rig import need
from tests.practice.rig import GENES, run
from tests.practice.rig import session as session  # the fixture

LINKED = find_kata("level_order"), find_kata("right_side_view"), find_kata("clone_graph")


@pytest.mark.parametrize(
    ("id", "place"),
    [
        ("python", "genetic_mutation.py"),
        ("java", "java/genetic_mutation/genetic_mutation.java"),
        ("cpp", "cpp/genetic_mutation.cpp"),
    ],
)
def test_a_new_file_goes_in_its_languages_folder(session, id, place):
    run(session, "reset", "433", "--language", id)
    path = session.workspace.katas_dir / place
    assert session.workspace.solution_paths(GENES) == [path]
    assert is_in_katas(path) and workspace_holding(path, GENES).language == id


def test_an_older_file_stays_where_it_is(session):
    old = session.workspace.katas_dir / "genetic_mutation.java"
    work = language("java").reference(GENES).read_text("utf-8")
    old.write_text(work, "utf-8")
    run(session, "init")
    run(session, "reset", "433")
    assert old.read_text("utf-8") == language("java").stub(GENES)
    run(session, "saved", "433", "--restore")
    assert old.read_text("utf-8") == work
    assert list(session.workspace.katas_dir.rglob("genetic_mutation*")) == [old]
    assert is_in_katas(old) and workspace_holding(old, GENES)


def test_init_keeps_the_learners_editor_settings_and_works_inside_a_folder(session, monkeypatch):
    settings = session.workspace.katas_dir / "typescript/tsconfig.json"
    settings.parent.mkdir()
    settings.write_text("{}")
    run(session, "init", "--language", "typescript")
    assert settings.read_text() == "{}"
    monkeypatch.chdir(settings.parent)
    settings.unlink()
    run(session, "init")
    assert settings.exists() and not (settings.parent / "katas").exists()


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("id", "command"), [("java", "javac"), ("go", "go vet"), ("cpp", "g++ -fsyntax-only")]
)
def test_a_stub_with_nodes_compiles_in_its_folder(session, id, command):
    need(id)
    run(session, "init", "--language", id)
    for kata in LINKED:
        path = session.solution_path(kata)
        files = [path] if id == "cpp" else list(path.parent.glob(f"*{path.suffix}"))
        subprocess.run([*command.split(), *files], cwd=path.parent, check=True)


@pytest.mark.sweep
def test_the_grader_ignores_the_editors_header(session):
    need("cpp")
    run(session, "reset", "level_order", "--language", "cpp")
    path = session.solution_path(LINKED[0])
    stub = path.read_text("utf-8")
    path.write_text(stub.replace('throw logic_error("Not written yet");', "return {{}};"), "utf-8")
    assert grade(path, repair=False).verdict is Verdict.WRONG
