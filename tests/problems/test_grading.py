import re

import pytest

from graders.errors import KataError, ProblemError
from graders.grading.grader import grade
from graders.languages.registry import language
from graders.record import Verdict
from tests.kit import accusations, save
from tests.practice.rig import run, words
from tests.problems.samples import SAMPLES, TOTAL, add_problem, sample_kata

SEARCH_TERMS = re.compile(r"(?i)\b(BFS|paths?|visited|neighbors?|enqueue\w*|states?|the search)\b")


def graded(session, name, code, suffix=".py"):
    return grade(save(session.workspace.root, code, f"mine{suffix}"), sample_kata(session, name))


@pytest.mark.sweep
@pytest.mark.parametrize("name", SAMPLES)
def test_a_correct_solution_passes_with_no_accusation(session, name):
    result = graded(session, name, SAMPLES[name].solution)
    assert (result.verdict, accusations(result)) == (Verdict.PASSED, [])


BUGS = [
    ("window", "while s[right]", "if s[right]", 5),
    ("window", "right - left + 1", "right - left", 9),
    ("window", "max(best, right - left + 1)", "right - left + 1", 9),
    ("window", "            seen.remove(s[left])\n", "", 5),
    ("window_sum", 'float("-inf")', "0", 2),
    ("window_sum", "i >= k:", "i > k:", 6),
    ("coins", "range(1, amount + 1)", "range(1, amount)", 4),
    ("coins", "    dp[0] = 0\n", "", 2),
    ("coins", "else -1", "else 0", 8),
    ("coins", "min(dp[total], dp[total - coin] + 1)", "dp[total - coin] + 1", 7),
    ("subsets", "range(target, num - 1, -1)", "range(num, target + 1)", 5),
    ("subsets", "[0] * (target + 1)", "[0] * target", 2),
    ("search", "low <= high", "low < high", 3),
    ("search", "low = mid + 1", "low = mid", 8),
    ("search", "len(nums) - 1", "len(nums)", 2),
    ("maxima", "window.popleft()", "window.pop()", 8),
    ("maxima", "nums[window[0]]", "window[0]", 10),
    ("pair", "seen[num] = i", "seen[num] = i + 1", 6),
    ("rotate", "range(r)", "range(r - 1)", 4),
    ("kth", "k == 0", "k == 1", 9),
]


@pytest.mark.parametrize(
    ("name", "old", "new", "line"),
    [("total", "range(len(nums))", "range(1, len(nums))", 3)]
    + [pytest.param(*bug, marks=pytest.mark.sweep) for bug in BUGS],
)
def test_a_planted_bug_gets_a_tiny_input_and_its_line(session, name, old, new, line):
    result = graded(session, name, SAMPLES[name].solution.replace(old, new))
    assert len(repr(result.counterexample.args)) <= 24
    assert result.counterexample.problem_file == f"problems/{name}.py"
    assert (result.findings[0].line, bool(result.repair)) == (line, True)
    for finding in result.findings:
        assert not SEARCH_TERMS.search(f"{finding.title} {finding.message} {finding.advice}")


@pytest.mark.sweep
def test_a_quadratic_solution_is_too_slow_for_a_linear_reference(session):
    code = "def bestSum(nums, k):\n    return max(sum(x for x in nums[i : i + k])"
    result = graded(session, "window_sum", f"{code} for i in range(len(nums) - k + 1))\n")
    assert result.verdict is Verdict.TOO_SLOW


PRODUCTS = {
    "java": "class Solution { int product(int[] a) {"
    " int p = 1; for (int x : a) p *= x; return p; } }",
    "javascript": "var product = function(a) { return a.reduce((p, x) => p * x); };",
}


@pytest.mark.sweep
@pytest.mark.parametrize("id", PRODUCTS)
def test_an_answer_beyond_32_bits_fails_no_other_language(session, id):
    try:
        language(id).make_ready(lambda _: None)
    except KataError:
        pytest.skip(f"no toolchain for {id}")
    assert graded(session, "product", PRODUCTS[id], language(id).suffix).verdict is Verdict.PASSED


GENERATE = "\n\ndef generate(rng, size):\n    {}\n"  # its body is on line 19
IS_CORRECT = "\n\ndef is_correct(args, expected, actual):\n    {}\n"


def with_reference(body):
    return TOTAL.problem.replace("return sum(nums)", body)


def slow(*row):
    return pytest.param(*row, marks=pytest.mark.sweep)


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (with_reference("return nums[1] + nums[0]"), 11, "IndexError.*\n.*on total..0..\\. Fix it"),
        (with_reference("return str(sum(nums))"), 10, "'3' is not an integer"),
        (with_reference("print(sum(nums))"), 10, "None is not an integer\n.*Add a `return`"),
        (TOTAL.problem.replace("return 1 <=", "1 <="), 14, "`is_valid` returns nothing"),
        (TOTAL.problem.replace("[1, 2]", "[-1]"), 7, "`is_valid` rejects this example"),
        (TOTAL.problem + GENERATE.format("return size"), 18, "wrong type"),
        (TOTAL.problem + IS_CORRECT.format("return False"), 18, "own answer\n.*tuple of arguments"),
        slow(TOTAL.problem.replace("num >= 0", "nun >= 0"), 15, "NameError"),
        slow(
            with_reference("return MEMO.setdefault(len(nums), sum(nums))") + "MEMO = {}",
            10,
            "different answers",
        ),
        slow(TOTAL.problem + "import no_such_module\n", 16, "top-level code"),
        slow(TOTAL.problem + GENERATE.format("return [1] * size, 1 / 0"), 19, "ZeroDivision"),
        slow(TOTAL.problem + GENERATE.format("return [-1] * size,"), 18, "rejects every input"),
        slow(TOTAL.problem + GENERATE.format("while True: pass"), 19, "took too long"),
        slow(TOTAL.problem.replace("num >= 0", "nums == [1, 2]"), 14, "too few inputs"),
        slow(with_reference("while 0 in nums: pass\n    return sum(nums)"), 11, "took too long"),
    ],
    ids=lambda value: "file" if "EXAMPLES" in str(value) else None,
)
def test_a_broken_problem_gets_an_error_at_its_line_and_no_verdict(session, text, line, message):
    add_problem(session, "total", text, TOTAL.solution)
    with pytest.raises(ProblemError, match=f"total.py:{line}: error: .*{message}"):
        grade(session.workspace.katas_dir / "total.py")


@pytest.mark.sweep
def test_prints_are_ignored_and_large_tests_stop_at_the_limit(session):
    text = with_reference("print('x' * 10**6)\n    return sum(nums)").replace("<= 6", "<= 40")
    text += GENERATE.format("print(size)\n    return [1] * size") + "print(total([1]))\n"
    add_problem(session, "total", text, TOTAL.solution)
    assert "reach size 40: a limit that" in words(run(session, "doctor", "total").output)
    assert grade(session.workspace.katas_dir / "total.py").verdict is Verdict.PASSED
