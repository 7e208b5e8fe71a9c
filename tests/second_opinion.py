"""Inputs and answers that owe nothing to the kit's generators or oracle, by way of networkx."""

from functools import cache
from itertools import combinations, pairwise
from string import ascii_lowercase

import networkx as nx


def edit_distance(a, b):
    row = list(range(len(b) + 1))
    for i, x in enumerate(a, 1):
        above, row = row, [i]
        for j, y in enumerate(b):
            row.append(min(above[j + 1] + 1, row[j] + 1, above[j] + (x != y)))
    return row[-1]


def one_edit_apart(a, b):
    longer, shorter = sorted((a, b), key=len, reverse=True)
    return one_apart(a, b) or any(
        longer[:i] + longer[i + 1 :] == shorter for i in range(len(longer))
    )


def one_apart(a, b):
    return len(a) == len(b) and sum(x != y for x, y in zip(a, b)) == 1


def graph_of(words, is_edge=one_apart):
    graph = nx.Graph()
    graph.add_nodes_from(words)
    graph.add_edges_from(pair for pair in combinations(list(graph), 2) if is_edge(*pair))
    return graph


def routes(graph, start, goal):
    if start in graph and goal in graph and nx.has_path(graph, start, goal):
        return sorted(nx.all_shortest_paths(graph, start, goal))
    return []


def ladders(begin, end, words, is_edge=one_apart):
    return routes(graph_of([begin, *words], is_edge), begin, end)


def words_in(found):
    return len(found[0]) if found else 0


def cheapest(begin, end, words, cost):
    graph = graph_of([begin, *words]).to_directed()
    for old, new, edge in graph.edges(data=True):
        edge["weight"] = next(cost[b] for a, b in zip(old, new) if a != b)
    return nx.single_source_dijkstra_path_length(graph, begin).get(end, -1)


def buckets(words):
    patterns = {word[:i] + "*" + word[i + 1 :] for word in words for i in range(len(word))}
    return {p: [w for w in words if all(a in (b, "*") for a, b in zip(p, w))] for p in patterns}


def stream(_, *calls):
    added = [[call[1] for call in calls[:i] if len(call) == 2] for i in range(len(calls))]
    return [
        words_in(ladders(*call[1:], words)) for call, words in zip(calls, added) if len(call) == 3
    ]


def suggestions(new, *calls):
    def suggest(query):
        distance, _, word = min((edit_distance(query, w), -n, w) for w, n in new[1].items())
        return word if distance <= 2 else None

    return [suggest(query) for _, query in calls]


@cache
def _lock():
    graph = nx.grid_graph([10] * 4, periodic=True)
    return nx.relabel_nodes(graph, lambda wheels: "".join(map(str, wheels)))


def lock(deadends, target):
    graph = nx.restricted_view(_lock(), deadends, [])
    if "0000" in graph and nx.has_path(graph, "0000", target):
        return nx.shortest_path_length(graph, "0000", target)
    return -1


ANSWERS = {
    "word_ladder": lambda *args: words_in(ladders(*args)),
    "huge_ladder": lambda *args: words_in(ladders(*args)),
    "genetic_mutation": lambda *args: words_in(ladders(*args)) - 1,
    "all_ladders": ladders,
    "all_mutations": ladders,
    "one_ladder": lambda *args: next(iter(ladders(*args)), []),
    "count_ladders": lambda *args: len(ladders(*args)),
    "edit_ladder": lambda *args: words_in(ladders(*args, one_edit_apart)),
    "weighted_ladder": cheapest,
    "buckets": buckets,
    "word_graph": lambda words: {w: list(others) for w, others in graph_of(words).adj.items()},
    "bfs_body": lambda start, goal, table: words_in(routes(nx.DiGraph(table), start, goal)) - 1,
    "stream_ladder": stream,
    "did_you_mean": suggestions,
    "open_lock": lock,
}


def random_words(rng, vocabulary, most=24):
    """Two or more different words, most of them a small change to an earlier one."""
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


def random_input(kata, rng):
    if kata.name == "bfs_body":
        states = range(rng.randint(2, 12))
        table = {state: rng.choices(states, k=rng.randint(0, 3)) for state in states}
        return *rng.sample(states, 2), table
    if kata.name == "open_lock":
        near = {"".join(rng.choices("00000112899", k=4)) for _ in range(rng.randint(9, 90))}
        target, *deadends = rng.sample(sorted(near), len(near))
        return deadends or ["5555"], target
    if kata.name == "did_you_mean":
        from graders.graphs.vocabulary import Vocabulary

        words = random_words(rng, Vocabulary(lengths=range(1, 5), one_length=False), 8)
        known = {word: rng.randint(1, 3) for word in rng.sample(words, len(words) // 2)}
        return ("Speller", known), *(("suggest", word) for word in rng.sample(words, 2))

    words = random_words(rng, kata.vocabulary)
    begin, end = rng.sample(words, 2) if rng.random() < 0.5 else (words[0], words[-1])
    listed = rng.sample(words, len(words) - 1)
    if kata.name in ("buckets", "word_graph"):
        return (listed,)
    if kata.name == "weighted_ladder":
        top = rng.choice([1, 5, 100])
        return begin, end, listed, {letter: rng.randint(0, top) for letter in ascii_lowercase}
    if kata.name == "stream_ladder":
        calls = [("addWord", word) for word in listed]
        for ends in pairwise(rng.sample(words, min(len(words), 4))):
            calls.insert(rng.randint(0, len(calls)), ("ladderLength", *ends))
        return ("LadderStream",), *calls, ("ladderLength", begin, end)
    return begin, end, listed
