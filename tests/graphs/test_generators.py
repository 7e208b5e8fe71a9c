from random import Random
from string import ascii_lowercase

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from graders.catalog import find_kata
from graders.catalog.huge_ladder.kata import FAR_PAIRS
from graders.inputs.words import large, million, small_puzzles
from graders.inputs.words.puzzle import word_graph
from graders.inputs.words.vocabulary import Vocabulary
from tests.kit import seeded
from tests.second_opinion import graph_of, ladders

few = settings(seeded, max_examples=20)
rngs = st.integers(0, 10**6).map(Random)
spaces = st.sampled_from([(ascii_lowercase, 5), (ascii_lowercase, 10), ("ACGT", 8)])


@few
@given(rngs, spaces, st.integers(2, 90))
def test_a_corridor_has_no_shortcut(rng, space, size):
    words = large.corridor(rng, *space, size)
    assert len(set(words)) == size
    assert nx.utils.edges_equal(graph_of(words).edges, nx.path_graph(words).edges)


@few
@given(rngs, spaces, st.integers(1, 40))
def test_each_diamond_doubles_the_ladders(rng, space, count):
    graph = word_graph(large.diamond_chain(rng, *space, count))
    assert (graph.count_shortest_paths(), graph.steps()) == (2**count, 2 * count)


@few
@given(rngs, spaces, st.booleans(), st.booleans())
def test_dead_ends_leave_one_ladder(rng, space, at_begin, at_end):
    puzzle, ladder = large.dead_ends(rng, *space, 6, at_begin=at_begin, at_end=at_end)
    assert ladders(*puzzle) == [ladder]
    assert len(puzzle.words) == 14 + 18 * (at_begin + at_end)


@few
@given(rngs, st.integers(1, 12))
def test_randomizing_the_letters_keeps_the_graph(rng, size):
    template = small_puzzles.scattered(rng, size, 5)
    relabeled = Vocabulary().randomized(template, rng)
    assert nx.is_isomorphic(graph_of(template.words), graph_of(relabeled.words))
    assert len(ladders(*template)) == len(ladders(*relabeled))


@few
@given(rngs, st.integers(1, 4))
def test_branches_add_no_new_path(rng, steps):
    tree = small_puzzles.with_branches(small_puzzles.straight(steps, 4), rng, 10)
    assert nx.is_tree(graph_of([tree.begin, *tree.words]))


def test_the_formula_behind_the_million_words_is_a_permutation():
    assert all(million._PRIME % divisor for divisor in range(2, 3_200))
    assert (million._PRIME - 1) % million._POWER


@pytest.mark.parametrize(("begin", "end", "steps"), FAR_PAIRS)
def test_only_a_bidirectional_search_fits_the_lookup_budget(begin, end, steps):
    words, budget = million.MillionWords("vwxyz"), find_kata("huge_ladder").resource_limits.lookups
    sides = [[{words.spell(number)}] for number in (begin, end)]

    def grow(layers):
        reached = {other for word in layers[-1] for other in words.neighbors(word)}
        layers.append(reached.difference(*layers[-2:]))

    def lookups(layers):
        return 250 * sum(map(len, layers[:-1]))

    while sides[0][-1].isdisjoint(sides[1][-1]):
        grow(min(sides, key=lambda layers: len(layers[-1])))
    assert words.spell(begin) in words and words.spell(end) in words
    assert sum(map(len, sides)) - 2 == steps
    assert 4 * sum(map(lookups, sides)) < budget
    for layers in sides:  # from either end alone, the budget is gone before the last layer
        while lookups([*layers, ()]) < 2 * budget:
            grow(layers)
        assert len(layers) < steps


@seeded
@given(st.integers(), st.integers(3, 8))
def test_an_even_cycle_has_exactly_two_paths_from_each_word(seed, steps):
    for puzzle in small_puzzles.even_cycles(Random(seed), steps):
        assert [len(path) - 1 for path in word_graph(puzzle).all_shortest_paths()] == [steps, steps]
