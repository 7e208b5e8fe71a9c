"""Edits for Dijkstra's algorithm and Bellman-Ford."""

import pytest

from tests.repair.rig import edit_giving

DIJKSTRA = """
def networkDelayTime(times, n, k):
    links, done, heap = defaultdict(list), {}, [(0, k)]
    for u, v, w in times:
        links[u].append((v, w))
        links[v].append((u, w))
    while heap:
        time, node = heappop(heap)
        done[node] = time
        for other, delay in links[node]:
            if other not in done:
                heappush(heap, (delay, other))
    return sum(done.values())
"""
TABLE = """
int networkDelayTime(int[][] times, int n, int k) {
    int[] best = new int[n + 1];
    best[k] = 0;
    int last = 0;
    for (int time : best) last = Math.max(last, time);
    for (int i = 0; i < n; i++) if (best[i] > 9999) return -1;
    return last;
}
"""
ROUNDS = """
int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst, int k) {
    vector<int> best(n, 1e9);
    for (int i = 0; i <= k; i++) {
        for (auto& f : flights) best[f[1]] = min(best[f[1]], best[f[0]] + f[2]);
    }
    return best[dst];
}
"""
TRIPS = """
def findCheapestPrice(n, flights, src, dst, k):
    heap, done = [(0, src, 0)], set()
    while heap:
        price, city, taken = heappop(heap)
        if city in done:
            continue
        done.add(city)
        for other, fare in leaving[city]:
            heappush(heap, (price + fare, other, taken + 1))
"""
ONE_PASS = """
def networkDelayTime(times, n, k):
    best = [inf] * (n + 1)
    for u, v, w in times:
        if best[u] + w < best[v]:
            best[v] = w
"""
COPIED_WEIGHT = DIJKSTRA.replace("heappush(heap, (delay,", "total = delay; heappush(heap, (total,")
EVERY_TRIP = TRIPS.replace("done.add(city)", "")


@pytest.mark.parametrize(
    ("extension", "snippet", "fixed", "title"),
    [
        ("py", DIJKSTRA, "((v, w)) while", "one-way"),
        ("py", DIJKSTRA, "if node in done: continue", "a second time"),
        ("py", DIJKSTRA, "(time + delay, other)", "one edge"),
        ("py", COPIED_WEIGHT, "total = time + delay", "one edge"),
        ("py", DIJKSTRA, "max(done.values())", "adds up"),
        ("py", DIJKSTRA, "if len(done) < n: return -1", "never reached"),
        ("java", TABLE, "best[0] = 0;", "stands for no node"),
        ("java", TABLE, "int i = 1; i <= n", "numbered from 1"),
        ("cpp", ROUNDS, "min(best[f[1]], previous[f[0]] + f[2])", "from this round"),
        ("py", TRIPS, "if taken > k: continue", "never used"),
        ("py", ONE_PASS, "for _ in range(n): for u", "only once"),
        ("py", ONE_PASS, "best[v] = best[u] + w", "then stored"),
        ("py", TRIPS, "done.add((city, taken))", "the city alone"),
        ("py", EVERY_TRIP, "if taken >= fewest_flights[city]: continue", "every trip"),
    ],
)
def test_the_bug_has_an_edit_that_names_it(extension, snippet, fixed, title):
    assert title in edit_giving(extension, snippet, fixed).title
