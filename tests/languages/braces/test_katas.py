"""Every kata whose arguments are plain data works in every language."""

from pathlib import Path

import pytest

from graders.catalog import all_katas, find_kata
from graders.catalog.base.signature import NOTHING, Signature
from graders.errors import KataError
from graders.grading.grader import grade
from graders.grading.run_inputs import examples_of, try_inputs
from graders.languages.base import LoadRefused
from graders.languages.registry import language, prepare
from graders.record import Verdict
from graders.resources import REFERENCE
from graders.sandbox.calibration import MachineSpeed
from tests.kit import accusations
from tests.languages.braces.rig import IDS, case, need, saved, stub_code, submission_for

PLAIN = [kata for kata in all_katas() if kata.name not in ("bfs_body", "huge_ladder")]
REFERENCES = [
    (id, name)
    for id in IDS
    for name in ("word_ladder", "genetic_mutation", "all_ladders", "rotting_oranges")
]
EVERY_KATA = Path(__file__).parent / "every_kata"
GRAPH_KATAS = Path(__file__).parent / "graph_katas"
TYPED = sorted(EVERY_KATA.iterdir())


@pytest.mark.parametrize("id", IDS)
def test_each_stub_is_recognized_with_its_kata(id, tmp_path):
    path = tmp_path / f"solution{language(id).suffix}"
    assert [kata for kata in all_katas() if language(id).supports(kata)] == PLAIN
    for kata in PLAIN:
        path.write_text(language(id).stub(kata), "utf-8")
        submission = prepare(path, None)
        assert (submission.kata, submission.is_stub) == (kata, True)
    with pytest.raises(KataError, match="only in Python"):
        prepare(path, find_kata("bfs_body"))


@pytest.mark.sweep
@pytest.mark.parametrize("id", IDS)
@pytest.mark.parametrize(
    "kata", ["buckets", "open_lock", "all_keys", "bus_routes", "knight_moves", "did_you_mean"]
)
def test_a_stub_compiles_and_is_called(id, kata, tmp_path):
    kata = find_kata(kata)
    tryout = try_inputs(saved(tmp_path, id, need(id).stub(kata)), kata, examples_of(kata)[:1])
    assert tryout.load_error is None
    assert any(words in tryout.runs[0].call.problem for words in ("written yet", "Unsupported"))


@pytest.mark.parametrize(("id", "kata"), [case(id, name, name=name) for id, name in REFERENCES])
def test_a_reference_passes_with_no_warning(id, kata):
    result = grade(REFERENCE / id / f"{kata}{need(id).suffix}")
    assert (result.kata, result.language, result.verdict) == (kata, id, Verdict.PASSED)
    assert accusations(result) == [] and result.work


@pytest.mark.parametrize(
    ("id", "path"), [case(path.stem.split("__")[0], path, name=path.stem) for path in TYPED]
)
def test_classes_maps_and_long_numbers_cross_the_harness(id, path):
    """Each file solves several katas, well enough for their examples."""
    need(id)
    for name in ("count_ladders", "weighted_ladder", "word_graph", "stream_ladder", "did_you_mean"):
        kata = find_kata(name)
        tryout = try_inputs(path, kata, examples_of(kata))
        assert tryout.is_right, (
            name,
            tryout.load_error,
            [run.call for run in tryout.runs if not run.is_right],
        )


@pytest.mark.sweep
@pytest.mark.parametrize("id", IDS)
@pytest.mark.parametrize(
    "kata", ["number_of_islands", "surrounded_regions", "clone_graph", "level_order"]
)
def test_a_graph_kata_passes_with_no_finding(id, kata):
    """No finding also means that C++ finished under the sanitizer, and that no leak counted."""
    path = GRAPH_KATAS / f"{id}__graphs{need(id).suffix}"
    result = grade(path, find_kata(kata))
    assert (result.verdict, list(result.findings)) == (Verdict.PASSED, [])


@pytest.mark.sweep
@pytest.mark.parametrize("id", IDS)
def test_a_dfs_that_marks_nothing_overflows_the_stack(id, tmp_path):
    text = (GRAPH_KATAS / f"{id}__graphs{need(id).suffix}").read_text("utf-8")
    path = saved(tmp_path, id, text.replace("grid[row][col] = to", ""))
    kata = find_kata("number_of_islands")
    [run] = try_inputs(path, kata, examples_of(kata)[:1]).runs
    assert "stack overflow" in run.call.problem


@pytest.mark.sweep
@pytest.mark.parametrize("id", ["java", "cpp", "typescript", "go"])
def test_the_declaration_of_every_function_compiles(id):
    """They become the methods of one class, so that the language compiles only once."""
    functions = [kata.signature for kata in PLAIN if not kata.signature.methods]
    methods = [each._replace(name=f"method{n}x") for n, each in enumerate(functions)]
    signature = Signature("Everything", {}, NOTHING, methods)
    with submission_for(id, signature, stub_code(id, signature)).sandbox(MachineSpeed()) as sandbox:
        assert sandbox.load().failures == {}


@pytest.mark.parametrize(
    "code",
    [
        "function solveNQueens(n) { return []; }",
        "function solve(a, b) { return a + b; }",
        "function solve(n) { return n; }\nfunction climbStairs(n) { return solve(n); }",
    ],
)
def test_not_every_solve_is_surrounded_regions(code):
    with pytest.raises(LoadRefused) as refusal:
        language("javascript").prepare(Path("a.js"), code.encode(), None)
    assert refusal.value.kata is None


@pytest.mark.sweep
def test_a_count_in_floating_point_fails_and_one_in_64_bits_passes(tmp_path):
    text = (EVERY_KATA / "javascript__katas.js").read_text("utf-8")
    kata = find_kata("count_ladders")
    assert grade(saved(tmp_path, "javascript", text), kata).verdict is Verdict.PASSED
    inexact = grade(
        saved(tmp_path, "javascript", text.replace("0n", "0").replace("1n", "1")),
        kata,
        repair=False,
    )
    assert [test.name for test in inexact.cases if test.status == "wrong"] == [
        "a count of 19 digits"
    ]
