import os
import re
import subprocess
import sys

import pytest

from graders.catalog import find_kata
from graders.languages.python.language import LANGUAGE as PYTHON
from tests.kit import genes, run_kata, save, solution

pytestmark = pytest.mark.portable

GENES = "katas/genetic_mutation.py"
HEADING = r"katas.genetic_mutation\.py:\d+"


@pytest.fixture
def workspace(tmp_path):
    (tmp_path / "katas").mkdir()
    save(tmp_path, PYTHON.stub(find_kata("buckets")), "katas/buckets.py")
    return tmp_path


def run_pytest(folder, *arguments):
    plugins = ["-p", "pytest_timeout", "-p", "graders.pytest_front.plugin"]
    return subprocess.run(
        [sys.executable, "-m", "pytest", *plugins, "-v", *arguments],
        cwd=folder,
        env={**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize("encoding", ["", "cp1252"], ids=["default", "cp1252"])
def test_a_named_file_runs_the_graders_cases_and_warns(workspace, encoding, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    specimen = solution("genetic_mutation", "visited_on_dequeue_unguarded.py")
    save(workspace, specimen.read_text(), GENES)
    done = run_pytest(workspace, GENES)
    assert done.returncode == 0
    for case in find_kata("433").cases():
        assert done.stdout.count(f"{GENES}::{case.name} PASSED") == 1
    assert re.search(rf"^ *{HEADING}: warning: .+ \[visited-on-dequeue\]$", done.stdout, re.M)


def test_a_whole_workspace_skips_stubs_and_explains_failures(workspace):
    save(workspace, genes().replace("return steps", "return steps + 1"), GENES)
    done = run_pytest(workspace, "-k", "single or buckets")
    assert f"{GENES}::single step FAILED" in done.stdout
    assert "katas/buckets.py::examples SKIPPED" in done.stdout
    assert re.search(rf"^{HEADING}: error: .+ \[off-by-one\]$", done.stdout, re.M)


def test_a_named_stub_fails(workspace):
    done = run_pytest(workspace, "katas/buckets.py", "-x")
    assert (done.returncode, "still the empty stub" in done.stdout) == (1, True)


def test_under_pdb_the_solution_runs_in_process(workspace):
    save(workspace, genes("assert 'pytest' not in sys.modules"), GENES)
    done = run_pytest(workspace, GENES, "--pdb")
    assert "genetic_mutation.py(5)minMutation()" in done.stdout


def test_under_pdb_recursion_has_room(workspace):
    text = (solution("count_ladders", "count_memo_dfs.py")).read_text()
    path = save(workspace, text.partition("\n")[2], "katas/count_ladders.py")
    assert "1 passed" in run_pytest(workspace, path, "--pdb", "-k", "5-letter").stdout


@pytest.mark.parametrize("has_the_plugin", [True, False])
def test_a_new_workspace_works_with_any_pytest(has_the_plugin, tmp_path):
    run_kata("init", cwd=tmp_path)
    save(tmp_path, genes(), GENES)
    command = [sys.executable, "-m", "pytest", GENES, "-k", "single"]
    environment = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "" if has_the_plugin else "1"}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert "1 passed" in done.stdout


def test_in_other_projects_the_plugin_collects_nothing_and_imports_next_to_nothing(tmp_path):
    (tmp_path / "katas").mkdir()
    save(tmp_path, "raise SystemExit", "katas/bowling.py")
    check = (
        "import sys\ndef test_imports(): assert not {'graders.catalog', 'rich'} & set(sys.modules)"
    )
    save(tmp_path, check, "test_own.py")
    assert "1 passed in" in run_pytest(tmp_path).stdout
