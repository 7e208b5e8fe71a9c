# Number of Connected Components (LC 323). Target time: 12 minutes.
# Grade it with `kata grade connected_components`. Stuck? `kata hint connected_components`.


def countComponents(n: int, edges: list[list[int]]) -> int:
    """A graph has n nodes, numbered from 0. Each item [a, b] of edges joins nodes
    a and b, in both directions. Two nodes are in the same component if a path
    of edges leads from one to the other. A node with no edges is a component by
    itself.

    Return the number of components.

    Constraints:
      - There are up to 2,000 nodes, and 1 to 5,000 edges.
      - No edge joins a node to itself, and no two edges join the same nodes.

    Examples:
      countComponents(6, [[0, 3], [4, 3], [1, 5]])
      -> 3
      Components: {0, 3, 4}, {1, 5} and {2}.

      countComponents(3, [[0, 1], [2, 1], [2, 0]])
      -> 1
      The last edge joins nothing new.
    """
    raise NotImplementedError
