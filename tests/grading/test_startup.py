"""A correct solution does not pay for the imports that only a failing one needs."""

import subprocess
import sys

from graders.catalog import built_in_names
from graders.diagnosis.registry import all_checks
from graders.record import Verdict
from graders.resources import REFERENCE
from tests.kit import run_kata


def test_a_correct_solution_imports_no_repair_search_and_no_encoding_detector():
    done = run_kata("grade", REFERENCE / "word_ladder.py", env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0
    assert "graders.grading.grader" in imported
    assert imported.isdisjoint({"graders.repair.search", "charset_normalizer", "pygls"})


def test_listing_the_commands_does_not_import_the_language_server():
    done = run_kata("--help", env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert "Run a language server" in done.stdout
    assert "pygls" not in done.stderr


def modules_loaded_by(code):
    script = f"import sys; from graders.catalog import *; {code}; print(*sys.modules)"
    return subprocess.check_output([sys.executable, "-c", script], text=True).split()


def test_the_checks_are_not_imported_before_a_worker_can_start():
    assert "graders.diagnosis.registry" not in modules_loaded_by("import graders.cli.grade")


def test_a_correct_solution_imports_only_the_checks_that_run_on_a_pass():
    loaded = modules_loaded_by(
        "from graders.grading.grader import grade; "
        "assert grade(find_kata('word_ladder').reference).passes(strict=True)"
    )
    on_a_pass = {
        own.experiment.__module__ for own in all_checks() if Verdict.PASSED in own.verdicts
    }
    imported = {name for name in loaded if name.startswith("graders.diagnosis.checks.")}
    assert imported == {"graders.diagnosis.checks.base", *on_a_pass}
    assert {"graders.diagnosis.audits", "graders.catalog.cheapest_flights"}.isdisjoint(loaded)


def test_a_kata_is_loaded_without_the_others():
    loaded = modules_loaded_by("find_kata('word_ladder')")
    assert [name for name in built_in_names() if f"graders.catalog.{name}" in loaded] == [
        "word_ladder"
    ]


def test_listing_the_katas_loads_no_interview_and_no_test_code():
    loaded = modules_loaded_by("all_katas()")
    assert "graders.catalog.word_ladder.kata" in loaded
    assert [
        name for name in loaded if name.endswith((".interview", ".test_kata", "networkx"))
    ] == []
