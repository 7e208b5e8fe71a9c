import json
from itertools import permutations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from graders.catalog import all_katas, find_kata
from graders.catalog.typed import reading
from graders.catalog.typed.reading import parse_input, parse_inputs, read_inputs
from graders.errors import KataError
from graders.languages.names import SUFFIXES
from graders.languages.registry import language
from graders.text import one_line
from tests.kit import seeded

LADDER = find_kata("word_ladder")
PIECES = [
    *"ab01 ,;=\"'[](){}:|\n-\\<>.\0",
    *("'a'", '"b"', "[0]", "[[0]]", "None", "1.5", "{'a': 1}", "grid = ", "x=", "f(", "List.of("),
    *("Map.of(", "dict.fromkeys(", "obj.addWord(", '["Speller"]', "Input:", "Output:", "new "),
]
words = st.text("abc", min_size=2, max_size=2)


@seeded
@given(
    st.lists(words, min_size=2, max_size=2, unique=True), st.lists(words, min_size=1, unique=True)
)
def test_every_way_of_writing_an_input_reads_the_same(ends, listed):
    begin, end = ends
    as_json = [json.dumps(value) for value in (begin, end, listed)]
    for text in (
        "beginWord = {}, endWord = {}, wordList = {}".format(*as_json),
        "Input: beginWord = {}, endWord = {}, wordList = {}\nOutput: 5".format(*as_json),
        "beginWord =\n{}\nendWord =\n{}\nwordList =\n{}\n".format(*as_json),
        "\r\n".join(as_json),
        f"Solution().ladderLength({begin!r}, {end!r}, {listed})",
        f"{begin} {end} {','.join(listed)}",
        f"{begin} {end} [{', '.join(listed)}]",
        f"{begin} {end} {' '.join(listed)}",
    ):
        assert parse_input(LADDER, text) == (begin, end, listed)


@seeded
@given(st.sampled_from(all_katas()), st.lists(st.sampled_from(PIECES), max_size=16).map("".join))
def test_any_text_is_a_legal_input_or_a_clear_error(kata, text):
    try:
        kata.solved_input(parse_input(kata, text))
    except KataError as error:
        assert error.next_step


@pytest.mark.parametrize("kata", all_katas(), ids=lambda kata: kata.name)
def test_the_suggested_form_is_accepted(kata):
    assert kata.inputs.is_legal(parse_input(kata, kata.inputs.example))


@pytest.mark.parametrize(
    ("name", "args", "texts"),
    [
        ("knight_moves", (2, -1), ["2 -1", "x = 2, y = -1", "2\n-1", "minKnightMoves(2, -1)"]),
        ("obstacle_path", ([[0, 0]], 1), ["grid = [[0,0]], k = 1", "[[0,0]]\n1", "[[0, 0]] 1"]),
        ("bus_routes", ([[1, 2]], 1, 2), ["routes =\n[[1,2]]\nsource =\n1\ntarget =\n2"]),
        ("all_keys", (["@aA"],), ['Input: grid = ["@aA"]\nOutput: 1']),
    ],
)
def test_numbers_and_grids_are_read_as_they_are_pasted(name, args, texts):
    assert [parse_input(find_kata(name), text) for text in texts] == [args] * len(texts)


def test_nothing_is_evaluated(tmp_path):
    with pytest.raises(KataError, match="Cannot read"):
        parse_input(LADDER, f"'a', 'b', [open({str(tmp_path / 'made')!r}, 'w').name]")
    assert not (tmp_path / "made").exists()


def test_a_call_with_nodes_names_its_arguments_where_it_cannot_be_code():
    kata, java = find_kata("level_order"), language("java")
    stub = java.prepare(Path("a.java"), java.stub(kata).encode(), kata)
    assert stub.call_text(([1, None, 2],)) == "levelOrder(root = [1, null, 2])"


def small_inputs(kata):
    """Return the examples, and one input from each small test case."""
    cases = [case for case in kata.all_cases()[1:] if not case.large_limit]
    drawn = [
        solved_input.args for case in cases for solved_input in kata.solved_inputs(case, 0)[:1]
    ]
    return [example.args for example in kata.statement.examples] + drawn


@pytest.mark.parametrize("kata", all_katas(), ids=lambda kata: kata.name)
def test_printed_calls_can_be_parsed_in_every_language(kata):
    inputs = small_inputs(kata)
    for supported in (each for each in map(language, SUFFIXES) if each.supports(kata)):
        stub = supported.prepare(Path(f"a{supported.suffix}"), supported.stub(kata).encode(), kata)
        calls = [stub.call_text(args) for args in inputs]
        for args, call in zip(inputs, calls):
            for text in (call, one_line(call), supported.example_call(kata.signature, args)):
                assert [found.args for found in parse_inputs(kata, text)] == [args], text
        assert [found.args for found in parse_inputs(kata, "\n".join(calls))] == inputs


@pytest.mark.parametrize(
    "kata", [kata for kata in all_katas() if not kata.signature.methods], ids=lambda kata: kata.name
)
@pytest.mark.parametrize("between", [", ", " ", "\n", ",\n", "\n\n"], ids=repr)
def test_named_arguments_may_come_in_any_order(kata, between):
    args = kata.first_example
    named = [f"{name} = {value!r}" for name, value in zip(kata.signature.parameters, args)]
    for order in permutations(named):
        [(_, found)] = read_inputs(kata, between.join(order))
        assert found.args == parse_input(kata, found.text) == args
        assert parse_input(kata, f"f({', '.join(order)})") == args


@pytest.mark.parametrize(
    "text",
    [
        "endWord = hot, wordList = hot,dot beginWord = hit",
        'end_word="hot", begin="hit", WordList=["hot","dot"]',
        '"hit", wordList = ["hot","dot"], endWord = "hot"',
        'beginWord: "hit", endWord: "hot", wordList: ["hot","dot"]',
        "“hit”, “hot”, {“hot”, “dot”}",
        'System.out.println(new Solution().f("hit", "hot", Arrays.asList("hot", "dot")));',
        'sol = Solution()\nprint(sol.ladderLength(None, "hit", "hot", ("hot", "dot")))  # 2',
        'const words: string[] = ["hot", "dot"];\nconsole.log(f("hit", "hot", words)); // 2',
        'string a = "hit", b = "hot";\nstd::vector<std::string> w = {"hot", "dot"};\nf(a, b, w);',
        'words := []string{"hot", "dot",\n}\nfmt.Println(f("hit", "hot", words))',
        "hit\nhot\nhot\ndot",
    ],
)
def test_other_ways_to_write_one_input(text):
    assert [found.args for found in parse_inputs(LADDER, text)] == [("hit", "hot", ["hot", "dot"])]


@seeded
@given(
    st.integers(1, 4).flatmap(
        lambda n: st.lists(
            st.lists(st.integers(0, 1), min_size=n, max_size=n), min_size=n, max_size=n
        )
    ),
    st.sampled_from(["", "grid = ", "new int[][]", "[][]int", "vector<vector<int>> grid = "]),
    st.sampled_from([None, 0, 2]),
)
def test_a_grid_may_be_written_in_braces(grid, prefix, indent):
    text = prefix + json.dumps(grid, indent=indent).replace("[", "{").replace("]", "}")
    assert parse_input(find_kata("grid_path"), text) == (grid,)


PASTED = {
    "leetcode": """\
Input: beginWord = "hit", endWord = "hot", wordList = ["hot"]
Output: [["hit","hot"]]
Explanation: There is 1 shortest transformation sequence:
"hit" -> "hot"
hit hot hot

Example 2:

Input: beginWord = "a", endWord = "b", wordList = ["b"]
Output: [["a","b"]]
""",
    "whole problem": """\
126. Word Ladder II
Given two words, beginWord and endWord, return all the shortest sequences.

Example 1:
Input: beginWord = "hit", endWord = "hot", wordList = ["hot"]
Output: 2
Explanation: One step.

It doesn't need "dot" (or any other word).
"hit" -> "hot"
Example 2:
Input: beginWord = "a", endWord = "b", wordList = ["b"] Output: 2

Constraints:

1 <= beginWord.length <= 5
endWord.length == beginWord.length

All the words in wordList are unique.
""",
    "neetcode": """\
**Example 1:**

```java
Input: beginWord = "hit", endWord = "hot", wordList = [
  "hot"
]

Output: [
  ["hit","hot"]
]
```

Explanation: The transformation sequence is `"hit" -> "hot"`.

Input:
beginWord = "a"
endWord = "b"
wordList = ["b"]

Output:

2
""",
    "answers in between": '"hit" "hot" ["hot"]\nOutput: [[\n"hit"]]\n"a" "b" ["b"]\nOutput\n2',
    "leetcode.cn": "示例 1\uff1a\n输入\uff1ahit hot hot\n输出\uff1a2\n解释:一步\n输入:a b b",
    "a case after an explanation": "Input: hit hot hot\nOutput: 2\nExplanation: A step.\n\na b b\n",
    "a stub's examples": 'f("hit", "hot", ["hot"])\n-> 2\nOne step.\n\nf("a", "b", ["b"])\n-> 2',
}


@pytest.mark.parametrize("text", PASTED.values(), ids=PASTED)
def test_pasted_examples_are_read_without_their_prose(text):
    kata, first, second = find_kata("all_ladders"), ("hit", "hot", ["hot"]), ("a", "b", ["b"])
    assert [found.args for _, found in read_inputs(kata, text)] == [first, second]
    assert parse_input(kata, text) == first


@pytest.mark.parametrize("bad", ["hit cogs hot", '"a" "b" ["b"', "wordList = [Hot]", "f('Hit')"])
def test_a_bad_case_after_an_explanation_is_still_reported(bad):
    found = dict(read_inputs(LADDER, f"Input: a b b\nOutput: 2\nExplanation: One step.\n\n{bad}"))
    assert isinstance(found[5], KataError)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("word_ladder", 'beginWord = "a", goal = "b", wordList = ["b"]', "named `goal`"),
        ("word_ladder", 'beginWord = "a", beginWord = "b"', "beginWord is given twice"),
        ("word_ladder", 'endWord = "a", "b", ["b"]', "endWord is given twice"),
        ("word_ladder", 'beginWord = "a", wordList = ["b"]', "endWord is missing"),
        ("word_ladder", "hit cog", "wordList is missing"),
        ("word_ladder", '"a", "b", [b]', "Strings need quotes"),
        ("word_ladder", '"a", "b", ["b]', "no closing quote"),
        ("genetic_mutation", "startGene = AAAAAAAA, endGene = AAAAAAAC", "bank is missing"),
        ("knight_moves", "1, 2, 3", "Expected 2 arguments, but got 3"),
        ("knight_moves", "2*3, 1", r"unexpected `\*`"),
        ("jump_game", "[3-1]", "unexpected `-`"),
        ("knight_moves", "1.5, 2", "x must be an integer"),
        ("grid_path", '[["0"]]', "An element of grid must be an integer"),
        ("grid_path", "[[0]", "closing bracket"),
        ("grid_path", "[" * 100_000, "nested too deeply"),
        ("grid_path", "f(" * 100_000, "nested too deeply"),
        ("jump_game", f"[{'9' * 9_000}]", "too long"),
        ("weighted_ladder", '"a" "b" ["b"] {"a": 1, "a": 2}', "same key twice"),
        ("stream_ladder", 's = LadderStream(); s.remove("a")', "has no method `remove`"),
        ("did_you_mean", '["Speller", "suggest"]\n[[{"a": 1}]]', "one list of arguments"),
    ],
    ids=lambda value: value[:30],
)  # fmt: skip
def test_a_syntax_error_says_what_is_wrong(name, text, cause):
    with pytest.raises(KataError, match=cause):
        parse_inputs(find_kata(name), text)


@pytest.mark.parametrize("line", ["hit cogs hot", "hit", '"a" "b" [', "?!", "x = 1\n", 's.f("a")'])
@pytest.mark.parametrize("name", ["word_ladder", "stream_ladder", "obstacle_path"])
def test_the_work_for_bad_lines_is_linear(name, line, monkeypatch):
    parsed, bound = [], reading._bound
    monkeypatch.setattr(
        reading, "_bound", lambda kata, text: parsed.append(text) or bound(kata, text)
    )
    text = f"{line}\n" * 1_000
    assert all(isinstance(outcome, KataError) for _, outcome in read_inputs(find_kata(name), text))
    assert 0 < sum(map(len, parsed)) < 20 * len(text)
