"""Parts that the katas' cross-checks share, independent of the kit's generators and oracle."""

from itertools import combinations

import networkx as nx


def edit_distance(a, b):
    row = list(range(len(b) + 1))
    for i, x in enumerate(a, 1):
        above, row = row, [i]
        for j, y in enumerate(b):
            row.append(min(above[j + 1] + 1, row[j] + 1, above[j] + (x != y)))
    return row[-1]


def one_apart(a, b):
    return len(a) == len(b) and sum(x != y for x, y in zip(a, b)) == 1


def graph_of(words, is_edge=one_apart):
    graph = nx.Graph()
    graph.add_nodes_from(words)
    graph.add_edges_from(pair for pair in combinations(list(graph), 2) if is_edge(*pair))
    return graph


def shortest_paths(graph, start, goal):
    if start in graph and goal in graph and nx.has_path(graph, start, goal):
        return sorted(nx.all_shortest_paths(graph, start, goal))
    return []


def ladders(begin, end, words, is_edge=one_apart):
    return shortest_paths(graph_of([begin, *words], is_edge), begin, end)


def words_in(found):
    return len(found[0]) if found else 0


def grid_graph(grid):
    return nx.grid_2d_graph(len(grid), len(grid[0]))


def subgrid(grid, *values):
    """Return the graph of the cells that hold one of these values."""
    graph = grid_graph(grid)
    graph.remove_nodes_from([(r, c) for r, c in graph if grid[r][c] not in values])
    return graph


def min_steps(graph, start, is_goal):
    lengths = nx.single_source_shortest_path_length(graph, start) if start in graph else {}
    return min((steps for state, steps in lengths.items() if is_goal(state)), default=-1)


def random_words(rng, vocabulary, most=24):
    """Return two or more different words, most of them a small change to an earlier one."""
    letters = rng.sample(vocabulary.letters, rng.choice([2, 2, 3, 4, len(vocabulary.letters)]))
    words = ["".join(rng.choices(letters, k=rng.choice(vocabulary.lengths[:10])))]
    wanted = rng.randint(2, min(most, vocabulary.sizes[-1] + 1))
    for attempt in range(10_000):
        if len(words) >= wanted or (attempt > 4 * wanted and len(words) > 1):
            break
        word = list(rng.choice(words[-rng.choice([1, 2, 99]) :]))
        for _ in range(rng.choice([1, 1, 1, 1, 2])):
            at = rng.randrange(len(word) + (not vocabulary.one_length))
            dropped, added = (
                (1, 1) if vocabulary.one_length else rng.choice([(1, 1), (0, 1), (1, 0)])
            )
            word[at : at + dropped] = rng.choices(letters, k=added)
            word = word or letters[:1]
        if "".join(word) not in words and len(word) in vocabulary.lengths:
            words.append("".join(word))
    return words


def random_grid(rng, values, most=7, *, is_square=False):
    height, width = rng.randint(1, most), rng.randint(1, most)
    weights = [rng.randint(1, 8) for _ in values]
    return [rng.choices(values, weights, k=height if is_square else width) for _ in range(height)]


def with_open_corners(grid):
    grid[0][0] = grid[-1][-1] = 0
    return grid


def puzzle_among(rng, words):
    """Return a begin word, an end word, and a list that lacks one of the words."""
    begin, end = rng.sample(words, 2) if rng.random() < 0.5 else (words[0], words[-1])
    return begin, end, rng.sample(words, len(words) - 1)


def random_puzzle(rng, vocabulary):
    return puzzle_among(rng, random_words(rng, vocabulary))
