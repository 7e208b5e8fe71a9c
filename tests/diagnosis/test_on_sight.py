"""What is wrong on sight is reported even when the search for a fix gives nothing."""

import pytest

from graders.grading import repairing
from graders.repair.evidence import Conclusion
from tests.kit import genes, grade_text

SPLIT = genes("letters = set(start)\nletters.add(end)\nbank = [g for g in bank if g in letters]")


@pytest.mark.parametrize("is_too_long_to_search", [False, True])
def test_a_bug_on_sight_gets_its_line_without_a_fix(tmp_path, monkeypatch, is_too_long_to_search):
    if is_too_long_to_search:
        monkeypatch.setattr(repairing, "_MAX_CHARACTERS", 0)
    monkeypatch.setattr(Conclusion, "repair", lambda *_: None)
    result = grade_text(tmp_path, SPLIT)
    finding = next(own for own in result.findings if "`set(start)`" in own.title)
    assert "set(start)" in SPLIT.split("\n")[finding.line - 1]
    assert finding.proved and result.repair is None
