"""Edits to the test that ends a search."""

import pytest

from tests.repair.rig import edit_giving

MEETING = {
    "py": """
def minMutation(start, end, bank):
    for other in bank:
        if other in seen or not is_step(start, other):
            continue
        if other in far:
            return 1
        seen.add(other)
""",
    "js": """
function minMutation(start, end, bank) {
    for (const other of bank) {
        if (seen.has(other) || !isStep(start, other)) continue;
        if (far.has(other)) return 1;
        seen.add(other);
    }
}
""",
}


@pytest.mark.parametrize(
    ("extension", "fixed"),
    [("py", "return 1 if other in seen: continue"), ("js", "return 1; if (seen.has(other))")],
)
def test_a_skip_that_hides_the_meeting_moves_after_it(extension, fixed):
    assert "is checked before" in edit_giving(extension, MEETING[extension], fixed).title
