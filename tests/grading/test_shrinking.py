import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from graders.catalog import all_katas, find_kata
from graders.grading.shrink import shrink, size
from tests.catalog.cross_check import cross_check
from tests.kit import changed_reference, genes, grade_text, ids, seeded


@settings(seeded, max_examples=60)
@given(st.sampled_from(all_katas()), st.randoms(use_true_random=True), st.integers(0, 99))
def test_the_result_is_valid_still_fails_and_cannot_shrink_further(kata, rng, seed):
    rng.seed(seed)
    args = cross_check(kata).draw(rng)
    if not kata.inputs.is_legal(args) or cross_check(kata).is_slow_to_solve:
        args = kata.first_example

    def fails(candidate):
        assert kata.inputs.is_legal(candidate)
        return kata.solved_input(candidate).expected == kata.solved_input(args).expected

    smallest = shrink(kata, args, fails)
    assert fails(smallest) and size(kata, smallest) <= size(kata, args)
    assert shrink(kata, smallest, fails) == smallest


def test_words_then_positions_then_letters_are_removed():
    kata = find_kata("word_ladder")
    smallest = shrink(kata, kata.first_example, lambda args: kata.solved_input(args).expected >= 3)
    assert smallest == ("aa", "bb", ["ab", "bb"])


def test_a_flood_fill_keeps_its_start_and_has_its_colors_renumbered():
    kata = find_kata("flood_fill")

    def paints_two_pixels(args):
        rows = zip(args[0], kata.solved_input(args).expected)
        return sum(old != new for row in rows for old, new in zip(*row)) >= 2

    large = [[900, 40, 40], [40, 900, 40], [40, 7000, 7000]], 2, 2, 65_535
    assert shrink(kata, large, paints_two_pixels) == ([[0, 0]], 0, 0, 1)


def test_the_counterexample_has_all_that_a_learner_needs(tmp_path):
    text = changed_reference(
        "word_ladder", "return length", "return print('at', word) or length - 1"
    )
    example = grade_text(tmp_path, text).counterexample
    assert (example.args, example.expected, example.actual) == (["a", "b", ["b"]], 2, 1)
    assert (example.path, example.printed) == (("a", "b"), "at b\n")
    assert eval(example.call, namespace_of(text)) == 1


def namespace_of(text):
    namespace = {}
    exec(text, namespace)
    return namespace


@pytest.mark.sweep
def test_state_that_needs_a_different_call_first_is_shown_with_that_call(tmp_path):
    text = "KNOWN = set()\n" + genes("KNOWN.update(bank); bank = list(KNOWN)")
    result = grade_text(tmp_path, text)
    namespace, example = namespace_of(text), result.counterexample
    assert ids(result)[0] == "state-leak"
    assert eval(example.call, namespace_of(text)) == example.expected
    assert [eval(call, namespace) for call in (*example.earlier_calls, example.call)][
        -1
    ] == example.actual
