"""The edits for windows and tables, proposed without running anything."""

import pytest

from graders.repair.edits import constants, tables, windows
from tests.problems.samples import sample_kata
from tests.repair.rig import edit_giving


def loop(body, end="return best"):
    start = "def total(nums):\n    best = run = 0\n    for i in range(1, 9):"
    return f"{start}\n        {body}\n    {end}\n"


@pytest.mark.parametrize(
    ("family", "extension", "code", "fixed"),
    [
        (tables.missing_choice, "py", loop("run = run + nums[i]"), "max(nums[i], run + nums[i])"),
        (
            tables.missing_choice,
            "py",
            loop("dp[i] = dp[i - 2] + 1"),
            "max(dp[i - 1], dp[i - 2] + 1)",
        ),
        (constants.miscounted_zeros, "py", loop("run += i >= 1"), "i >= 10"),
        (tables.last_for_best, "py", loop("dp[i] = i", "return dp[-1]"), "return max(dp)"),
        (tables.smallest_input, "py", loop("run += 1"), "if len(nums) == 1: return nums[0]"),
        (tables.loop_nesting, "py", loop("for j in nums: run += j"), "for j in nums: for i in"),
        (
            tables.loop_direction,
            "java",
            "int total(int[] nums) { for (int i = 1; i < 9; i++) { nums[i] += nums[i - 1]; } }",
            "for (int i = 8; i >= 1; i--)",
        ),
        (
            windows.missing_last_update,
            "py",
            loop("if nums[i]:\n            best = max(best, run)"),
            "best = max(best, run) best = max(best, run) return",
        ),
        (
            windows.binary_search_ends,
            "js",
            "function total(a) { let l = 0, h = 9; while (l < h) { const m = (l + h) / 2; } }",
            "(l + h + 1) / 2",
        ),
    ],
)
def test_the_usual_fix_is_proposed(session, family, extension, code, fixed):
    assert edit_giving(extension, code, fixed, family, kata=sample_kata(session, "total"))
