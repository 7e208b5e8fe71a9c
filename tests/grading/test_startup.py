"""A correct solution does not pay for the imports that only a failing one needs."""

from graders.resources import REFERENCE
from tests.kit import run_kata


def test_a_correct_solution_imports_no_repair_search_and_no_encoding_detector():
    done = run_kata("grade", REFERENCE / "word_ladder.py", env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0
    assert "graders.grading.grader" in imported
    assert imported.isdisjoint({"graders.repair.search", "charset_normalizer"})
