"""Every file in tests/solutions gets the verdict, the finding and the line in the manifest."""

import pytest

from graders.diagnosis.symptoms import NEUTRAL_IDS, SYMPTOM_IDS
from graders.grading.grader import grade
from graders.languages.names import language_id
from graders.record import Verdict
from tests.kit import SOLUTIONS, ids, save
from tests.labeled import read_labels
from tests.languages.braces.rig import need

LABELS = read_labels()


def test_the_manifest_lists_each_file_once_under_its_verdict():
    files = [path for path in SOLUTIONS.rglob("*.*") if "__pycache__" not in path.parts]
    listed = [SOLUTIONS / "manifest.tsv", *(label.path for label in LABELS)]
    assert sorted(listed) == sorted(files)
    assert [label.name for label in LABELS if label.path.parent.name not in label.verdicts] == []


@pytest.mark.sweep
@pytest.mark.parametrize(
    "label", [label for label in LABELS if not label.is_held_out], ids=lambda label: label.name
)
def test_a_solution_gets_its_verdict_and_its_diagnosis(label):
    need(language_id(label.path))
    result = grade(label.path)
    assert result.kata == label.kata
    assert result.verdict.value in label.verdicts
    unproved = {finding.id for finding in result.findings if not finding.proved}
    assert unproved <= {*SYMPTOM_IDS, *NEUTRAL_IDS.values()}
    if result.verdict is Verdict.WRONG:  # a symptom has a line only where it crashes or spends time
        symptoms = (finding for finding in result.findings if not finding.proved)
        assert {note.label for finding in symptoms for note in finding.lines} <= {"crashes here"}
    assert all(finding.title and "\n" not in finding.title for finding in result.findings)
    if result.repair:
        first = result.findings[0]
        # A late mark that cannot be moved stays, and the fix adds a visited set at the enqueue.
        blamed = first.lines if first.id == "visited-on-dequeue" else first.lines[:1]
        assert any(note.line in result.repair.lines for note in blamed)
    mismatch = label.diagnosis_mismatch(result)
    if mismatch and label.known_gap:
        pytest.xfail(label.known_gap)
    if mismatch and "too_slow" in label.verdicts and ids(result)[:1] == ["runaway"]:
        pytest.xfail("the call timed out before it showed the cause, which depends on the machine")
    assert mismatch is None


@pytest.mark.sweep
@pytest.mark.parametrize(
    "label", [label for label in LABELS if label.is_held_out], ids=lambda label: label.name
)
def test_a_held_out_solution_gets_its_verdict(label):
    """The diagnosis of these is measured by a benchmark. A test would invite tuning for them."""
    assert grade(label.path, repair=False).verdict.value in label.verdicts


@pytest.mark.sweep
@pytest.mark.parametrize(
    "label",
    [label for label in LABELS if label.needs_fix and label.path.suffix == ".py"][::10],
    ids=lambda label: label.name,
)
def test_a_fix_also_passes_on_another_seed(label, tmp_path):
    fixed = save(tmp_path, grade(label.path).repair.source)
    result = grade(fixed, seed=7, repair=False)
    assert result.passes(strict=True), result.findings
