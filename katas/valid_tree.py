# Graph Valid Tree (LC 261). Target time: 15 minutes.
# Grade it with `kata grade valid_tree`. Stuck? `kata hint valid_tree`.


def validTree(n: int, edges: list[list[int]]) -> bool:
    """A graph has n nodes, numbered from 0. Each item [a, b] of edges joins nodes
    a and b, in both directions.

    Return whether the graph is a tree: whether there is exactly one path
    between every two nodes. A path does not visit a node twice.

    Constraints:
      - There are 1 to 2,000 nodes, and 0 to 5,000 edges.
      - No edge joins a node to itself, and no two edges join the same nodes.

    Examples:
      validTree(4, [[2, 0], [1, 2], [2, 3]])
      -> True
      Node 2 joins the other three.

      validTree(4, [[0, 1], [1, 3], [3, 2], [2, 1]])
      -> False
      Two paths lead from 1 to 2.

      validTree(3, [[2, 1]])
      -> False
      No path leads from 0 to 1.
    """
    raise NotImplementedError
