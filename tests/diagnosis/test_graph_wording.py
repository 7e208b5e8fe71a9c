"""A finding on a list of edges says only what is true of the learner's code."""

import pytest

from tests.kit import grade_text, ids

pytestmark = pytest.mark.sweep

STOPS_IN_THE_QUEUE = """
def findCheapestPrice(n, flights, src, dst, k):
    leaving, best = defaultdict(list), [inf] * n
    for start, end, fare in flights:
        leaving[start].append((end, fare))
    best[src], queue = 0, deque([(src, 0)])
    while queue:
        city, taken = queue.popleft()
        for end, fare in leaving[city]:
            if best[city] + fare < best[end] and (taken < k or end == dst):
                best[end] = best[city] + fare
                queue.append((end, taken + 1))
    return -1 if best[dst] == inf else best[dst]
"""
EVERY_DIFFERENCE = """
def alienOrder(words):
    later = {letter: set() for word in words for letter in word}
    for first, second in zip(words, words[1:]):
        if first != second and first.startswith(second):
            return ""
        for a, b in zip(first, second):
            if a != b:
                later[a].add(b)
    order = ""
    while free := [a for a in later if all(a not in rest for rest in later.values())]:
        order += free[0]
        del later[free[0]]
    return "" if later else order
"""
NO_HEAP = """
def networkDelayTime(times, n, k):
    delay = {(u, v): w for u, v, w in times}
    waiting = {node: 0 if node == k else inf for node in range(1, n + 1)}
    while waiting:
        node = min(waiting, key=waiting.get)
        time = waiting.pop(node)
        for other in waiting:
            waiting[other] = min(waiting[other], time + delay.get((node, other), inf))
    return -1 if time == inf else time
"""
GREEDY_FOR_MEMORY = """
def networkDelayTime(times, n, k):
    if len(times) > 3000:
        raise MemoryError
    links, done, heap = defaultdict(list), {}, [(0, k)]
    for u, v, w in times:
        links[u].append((v, w))
    while heap:
        time, node = heappop(heap)
        if node not in done:
            done[node] = time
            for other, delay in links[node]:
                heappush(heap, (time + delay, other))
    return max(done.values()) if len(done) == n else -1
"""


@pytest.mark.parametrize(
    ("text", "untrue"),
    [(STOPS_IN_THE_QUEUE, "with the cost"), (EVERY_DIFFERENCE, "in both directions")],
    ids=["a count of stops is no cost", "each edge is stored once"],
)
def test_a_coincidence_on_the_failing_input_is_not_a_cause(tmp_path, text, untrue):
    result = grade_text(tmp_path, text, repair=False)
    assert result.counterexample
    assert not [own for own in result.findings if untrue in f"{own.title} {own.message}"]


def test_dijkstra_without_a_heap_is_told_of_the_heap(tmp_path):
    result = grade_text(tmp_path, NO_HEAP)
    assert result.passes(strict=True)
    assert ids(result) == ["all-pairs"]
    assert "min-heap" in result.findings[0].advice


def test_running_out_of_memory_on_a_large_test_is_reported(tmp_path):
    [finding] = grade_text(tmp_path, GREEDY_FOR_MEMORY, repair=False).findings
    assert (finding.id, finding.proved) == ("too-slow", False)
    assert "out of memory" in finding.title
