"""What must hold for every kata."""

import re
from copy import deepcopy
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from graders.catalog import all_katas, find_kata
from graders.catalog.base.seeds import SEED_KEYS
from graders.catalog.typed.reading import parse_input
from graders.errors import KataError
from graders.grading.grader import grade
from graders.inputs.words.million import MillionWords
from graders.languages.python.language import LANGUAGE as PYTHON
from graders.record import Verdict
from graders.resources import REFERENCE
from tests.catalog.cross_check import cross_check
from tests.catalog.generate import MANUAL, current_manual, has_a_learners_code, stub_path
from tests.kit import grade_text, seeded, sweep_if

every_kata = pytest.mark.parametrize("kata", all_katas(), ids=lambda kata: kata.name)
HEAVY = [kata.name for kata in all_katas() if cross_check(kata).is_slow_to_grade]
GIVEAWAYS = "breadth|bfs|depth-first|dfs|dijkstra|topological|queue|graph|search"
REFERENCES = sorted([*REFERENCE.glob("*.py"), *REFERENCE.glob("approaches/*.py")])


@every_kata
def test_the_stub_is_not_started(kata, tmp_path):
    result = grade_text(tmp_path, PYTHON.stub(kata))
    assert (result.kata, result.verdict) == (kata.name, Verdict.NOT_STARTED)


@every_kata
def test_the_committed_stub_is_up_to_date(kata):
    if has_a_learners_code(kata):
        pytest.skip("a learner has edited this stub")
    path = stub_path(kata)
    committed = path.read_text("utf-8") if path.exists() else None
    assert committed == PYTHON.stub(kata), "Run `python3 run.py generate`."


def test_the_tables_in_the_manual_are_up_to_date():
    assert MANUAL.read_text("utf-8") == current_manual(), "Run `python3 run.py generate`."


@every_kata
def test_a_kata_is_named_like_its_folder(kata):
    assert find_kata(kata.name) is kata


@every_kata
def test_every_kata_has_a_reference_hints_and_a_summary(kata):
    assert kata.reference in REFERENCES
    assert len(kata.hints.texts) >= 3
    assert kata.summary.returns and bool(kata.summary.passes) == bool(kata.summary.fails)


@pytest.mark.parametrize(
    "path",
    [pytest.param(path, id=path.stem, marks=sweep_if(path.stem in HEAVY)) for path in REFERENCES],
)
def test_a_reference_passes_with_no_findings(path):
    result = grade(path)
    assert (result.verdict, result.findings) == (Verdict.PASSED, ())


@every_kata
@settings(seeded, max_examples=2)
@given(seed=st.integers(-(10**12), 10**12))
def test_small_inputs_are_legal_and_repeat_with_the_seed(kata, seed):
    for case in (case for case in kata.all_cases() if not case.large_limit):
        inputs = [test.args for test in kata.solved_inputs(case, seed)]
        assert inputs == [test.args for test in kata.solved_inputs(case, seed)]
        assert inputs and all(map(kata.inputs.is_legal, inputs)), case.name


def test_every_seed_key_belongs_to_a_case():
    assert SEED_KEYS.keys() <= {case.name for kata in all_katas() for case in kata.all_cases()}


@pytest.mark.sweep
@every_kata
def test_large_inputs_are_legal_and_their_known_answers_match_the_oracle(kata):
    large_cases = [case for case in kata.all_cases() if case.large_limit]
    for test in (test for case in large_cases for test in kata.solved_inputs(case, 1)):
        assert kata.inputs.is_legal(test.args)
        # A million words, or a thousand queries each on a new graph, are too much for the oracle.
        if test._known and not isinstance(test.args[-1], MillionWords):
            args = test.args[:300] if len(test.args) == 6_001 else test.args
            expected = test.expected if args is test.args else test.expected[:49]
            assert kata.solved_input(args).expected == expected


@every_kata
def test_the_oracle_agrees_with_an_independent_solution(kata):
    rng, check = Random(1), cross_check(kata)
    drawn = [check.draw(rng) for _ in range(20 if check.is_slow_to_solve else 150)]
    inputs = [
        *filter(kata.inputs.is_legal, drawn),
        *(example.args for example in kata.statement.examples),
    ]
    assert len(inputs) > len(drawn) / 2
    for args in inputs:
        answer = check.solve(*deepcopy(args))
        assert kata.answer.failure_reason(kata.solved_input(args), answer) is None, args


@every_kata
def test_the_broken_constraint_is_named(kata):
    illegal_inputs = cross_check(kata).illegal_inputs
    assert illegal_inputs
    for text, limit in illegal_inputs.items():
        with pytest.raises(
            KataError, match=f"is outside the constraints of {kata.name}. .*{limit}"
        ):
            parse_input(kata, text)


@every_kata
def test_the_statement_does_not_reveal_the_algorithm(kata):
    said = set(re.findall(GIVEAWAYS, kata.statement.text.lower()))
    assert said <= set(cross_check(kata).statement_may_say)


@pytest.mark.parametrize("name", ["word_ladder", "word-ladder", "127", "lc127", "LC-127"])
def test_a_kata_has_several_names(name):
    assert find_kata(name).name == "word_ladder"


def test_an_unknown_kata_gets_a_suggestion():
    with pytest.raises(KataError, match="Did you mean word_ladder"):
        find_kata("word_lader")


@pytest.mark.parametrize("name", ["base", "interviews", "typed", "../catalog/word_ladder"])
def test_only_a_katas_folder_is_a_kata(name):
    with pytest.raises(KataError, match="no kata named"):
        find_kata(name)
