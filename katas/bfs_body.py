# The body of a BFS, par 5 minutes.
# Grade it with `kata grade bfs_body`. Stuck? `kata hint bfs_body`.

from collections.abc import Callable, Hashable


def shortestSteps(
    start: Hashable, goal: Hashable, neighbors: Callable[[Hashable], list[Hashable]]
) -> int:
    """neighbors(state) lists the states that are one step from a state. Return the
    fewest steps from start to goal, or -1 if goal cannot be reached.

    Queue no state twice: mark each one as you queue it.

    Limits:
      - States can be hashed and compared for equality. Assume nothing else of
        them.
      - Steps may be one-way, and there may be cycles.
      - There are up to 100,000 states. start and goal differ.

    Examples:
      shortestSteps('a', 'd', {'a': ['b', 'c'], 'b': ['c'], 'c': ['d'], 'd':
          []}.get)
      -> 2
      a, c, d.

      shortestSteps(1, 3, {1: [2], 2: [1], 3: [1]}.get)
      -> -1
      3 leads to 1, but nothing leads to 3.
    """
    raise NotImplementedError
