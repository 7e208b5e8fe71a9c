import codecs
from pathlib import Path

import pytest

from graders.catalog.base.signature import (
    BOOL,
    FLOAT,
    INT,
    LETTER_GRID,
    LINKED_LIST,
    LONG,
    MATRIX,
    STR,
    TREE,
    list_of,
)
from graders.errors import ProblemError
from graders.problems.definition import read_definition
from graders.problems.writing import around_solution, from_template
from tests.problems.samples import TOTAL

PATH = Path("problems/total.py")


def read(text):
    return read_definition(PATH, text if isinstance(text, bytes) else text.encode())


def test_the_definition_comes_from_the_syntax():
    definition = read(TOTAL.problem + "raise SystemExit\n")
    assert (definition.title, definition.statement) == ("Total", "Add up the numbers.")
    assert (definition.minutes, definition.examples) == (5, [([1, 2],)])
    assert definition.constraints == ["1 <= len(nums) <= 6", "all(num >= 0 for num in nums)"]
    assert definition.solution == "def total(nums: list[int]) -> int:\n    return sum(nums)\n"


@pytest.mark.parametrize(
    ("parameter", "example", "kind"),
    [
        ("x: List[List[int]]", "[[1] * 2]", MATRIX),
        ("x: typing.Sequence[str]", "['a']", list_of(STR)),
        ("grid: list[list[str]]", "[list('10')]", LETTER_GRID),
        ("x: Optional[TreeNode]", "[1, null, 2]", TREE),
        ("x: 'ListNode | None'", "None", LINKED_LIST),
        ("x: int", "2**31 - 1", INT),
        ("x: int", "2**31", LONG),
        ("x: float", "-1", FLOAT),
        ("x: bool", "true", BOOL),
    ],
)
def test_types_are_read_in_every_style(parameter, example, kind):
    text = f"EXAMPLES = [{example}]\ndef f({parameter}) -> int: return 1\n"
    definition = read(f"{text}def is_valid(x): return True\n")
    assert list(definition.signature.parameters.values()) == [kind]


@pytest.mark.parametrize("name", ["new", "throws", "friend", "arguments", "nil"])
def test_a_parameter_that_another_language_reserves_is_renamed(name):
    text = f"EXAMPLES = [1]\ndef f({name}: int) -> int: return 1\ndef is_valid(x): return True\n"
    assert list(read(text).signature.parameters) == [f"{name}_"]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("MINUTES = 5", "MINUTES = 5  # café").encode("cp1252"),
        lambda text: text.replace("    ", "\u00a0" * 4).encode(),
        lambda text: text.replace("    ", "\t").encode(),
    ],
)
def test_a_file_is_read_however_it_was_saved(saved):
    definition, plain = read(saved(TOTAL.problem)), read(TOTAL.problem)
    assert (definition.title, definition.signature) == (plain.title, plain.signature)
    assert definition.reference.lineno == plain.reference.lineno


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("sum(nums)", "sum(nums", 11, "syntax error"),
        ("nums: list[int]", "nums", 10, "`nums` has no annotation"),
        (" -> int", "", 10, "what it returns"),
        ("list[int]", "list", 10, "the type `list` is not supported"),
        ("return sum(nums)", "...", 10, "still empty"),
        ("MINUTES = 5", "MINUTES = 'five'", 6, "whole number"),
        ("([1, 2],)", "([1, 2], 3)", 7, "without the answer"),
        ("([1, 2],)", "([1, '2'],)", 7, "'2' is not an integer"),
        ("([1, 2],)", "(make(),)", 7, "`make()` is not a plain value"),
        ("([1, 2],)", "([1] * 10**12,)", 7, "not a plain value"),
        ("[([1, 2],)]", "[]", 7, "at least one example"),
        ("is_valid(nums)", "is_valid(nums, k)", 14, "takes 2 parameters"),
        ("is_valid", "_is_valid", 10, "no constraints"),
        ("is_valid", "isValid", 14, "`isValid` is never called"),
        ("<= 6", "<= 2 * 10^4", 15, "not a power"),
        ("num >= 0", "num <= 2^31 - 1", 15, "not a power"),
    ],
)
def test_a_mistake_is_reported_at_its_line(old, new, line, words):
    with pytest.raises(ProblemError) as raised:
        read(TOTAL.problem.replace(old, new))
    assert f"total.py:{line}: error: " in str(raised.value)
    assert words in str(raised.value)


@pytest.mark.parametrize(
    ("code", "hook"),
    [
        ("def isCorrect(a, b, c): return True", "is_correct"),
        ("def check(args, expected, actual): return True", "is_correct"),
        ("def genrate(r, n): return [n]", "generate"),
        ("class Hooks:\n    def generate(self, rng, size): return [size]", "generate"),
    ],
)
def test_a_misnamed_hook_is_not_silently_ignored(code, hook):
    with pytest.raises(ProblemError, match=f"never called\nWrite `def {hook}"):
        read(f"{TOTAL.problem}{code}\n")


@pytest.mark.parametrize(
    "code",
    [
        "def generateTrees(n): return n ^ 1",
        "def isCorrect(a): return True\nMASK = isCorrect(5 ^ 1)",
        "def _generate(rng, size): return [size]",
    ],
)
def test_a_helper_is_not_taken_for_a_misnamed_hook(code):
    assert list(read(f"{TOTAL.problem}{code}\n").hooks) == ["is_valid"]


def test_the_template_is_a_whole_problem():
    assert read(from_template("best_window")).signature.name == "bestWindow"


PASTED = '''\
def is_valid(n: int) -> bool:
    return n % 2 == 0

class Solution:
    def count(self, items: List[int]) -> int:
        return sum(map(is_valid, items))

    def evens(self, nums, k):
        """
        :type nums: List[int]
        :type k: int
        :rtype: int
        """
        return self.count(nums[:k])

print(Solution().evens([2, -3, 4], 2))
'''


def test_a_pasted_solution_becomes_the_reference_even_after_its_helpers(tmp_path):
    (tmp_path / "pasted.py").write_text(PASTED)
    definition = read(around_solution("evens", tmp_path / "pasted.py"))
    assert definition.signature[:3] == ("evens", {"nums": list_of(INT), "k": INT}, INT)
    assert definition.examples == [([2, -3, 4], 2)]
    assert "def _is_valid" in definition.solution
    assert "print" not in definition.solution
