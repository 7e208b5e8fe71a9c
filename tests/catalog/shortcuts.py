"""Invalid shortcuts that the hidden tests of several katas must catch."""

import heapq
from collections import deque
from itertools import product


def inputs_of_cases(kata, seed, *names):
    cases = [case for case in kata.all_cases() if any(name in case.name for name in names)]
    return [test for case in cases for test in kata.solved_inputs(case, seed)]


def with_early_exit(test, steps_left, on_enqueue, order):
    """Run a BFS that returns from the first state for which `steps_left` has an answer."""
    graph = test.graph
    queue, visited = deque((start, 0) for start in graph.starts), set(graph.starts)
    while queue:
        state, steps = queue.popleft()
        if (left := steps_left(test.args, state)) is not None:
            return steps + left
        for neighbor in graph.neighbors(state)[::order]:
            if neighbor not in visited:
                if on_enqueue and (left := steps_left(test.args, neighbor)) is not None:
                    return steps + 1 + left
                visited.add(neighbor)
                queue.append((neighbor, steps + 1))
    return None


def early_exit_fails(kata, steps_left):
    """Return whether a detour test catches this early exit, on every seed and in every form."""
    return all(
        any(
            with_early_exit(test, steps_left, on_enqueue, order) > test.graph.steps()
            for test in inputs_of_cases(kata, seed, "detour")
        )
        for seed, on_enqueue, order in product(range(5), (False, True), (1, -1))
    )


def explodes_in_a_heap_by_state(graph, sign):
    """Return whether a search that orders its heap by state, and expands duplicates, blows up."""
    heap, best = sorted((sign * start, 0) for start in graph.starts), {}
    for _ in range(20_000):
        if not heap:
            return False
        key, steps = heapq.heappop(heap)
        if steps <= best.setdefault(sign * key, steps):
            best[sign * key] = steps
            for neighbor in set(graph.neighbors(sign * key)):
                if steps + 1 < best.get(neighbor, steps + 2):
                    heapq.heappush(heap, (sign * neighbor, steps + 1))
    return True


def heap_by_state_fails(kata, sign):
    """Return whether that search blows up on some diamonds, whichever states it uses."""
    graphs = [test.graph for test in inputs_of_cases(kata, 0, "diamonds")]
    return all(
        any(explodes_in_a_heap_by_state(graph, sign) for graph in choice_of_state)
        for choice_of_state in zip(*([graph, *graph.views] for graph in graphs))
    )
