# Clone Graph (LC 133). Target time: 15 minutes.
# Grade it with `kata grade clone_graph`. Stuck? `kata hint clone_graph`.


class Node:
    def __init__(self, val: int = 0, neighbors: "list[Node] | None" = None) -> None:
        self.val = val
        self.neighbors = neighbors if neighbors is not None else []


def cloneGraph(node: Node | None) -> Node | None:
    """You are given one node of a connected, undirected graph. Each node has a
    value, val, and a list of the nodes next to it, neighbors.

    Build a deep copy: one new node for each node of the graph, with the same
    value, and linked in the same way to the other new nodes. Return the copy of
    the node that you were given. The copy must contain no original node, and
    the original must be unchanged when you return.

    The examples write a graph as the neighbors of node 1, of node 2, and so on.
    Your function gets node 1 itself.

    Constraints:
      - The graph has 0 to 100 nodes. If it has none, node is null.
      - The values are 1, 2, 3 and so on, and no two nodes have the same value.
      - No edge is repeated, and no node is its own neighbor.
      - A new node may list its neighbors in any order.

    Examples:
      cloneGraph(graph_from([[2, 3], [1, 3], [1, 2, 4], [3]]))
      -> [[2, 3], [1, 3], [1, 2, 4], [3]]
      Nodes 1, 2 and 3 form a triangle. The copy looks the same, but its nodes
          are new.

      cloneGraph(graph_from([[]]))
      -> [[]]
      There is one node, and it has no neighbors.

      cloneGraph(graph_from([]))
      -> []
      There are no nodes, so return null.
    """
    raise NotImplementedError
