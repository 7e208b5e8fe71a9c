# Network Delay Time (LC 743). Target time: 20 minutes.
# Grade it with `kata grade network_delay`. Stuck? `kata hint network_delay`.


def networkDelayTime(times: list[list[int]], n: int, k: int) -> int:
    """A network has n nodes, numbered from 1. Each item [u, v, w] of times is a
    one-way link: a signal that leaves node u arrives at node v after a delay of
    w. At time 0, node k sends a signal. Every node passes it on along all its
    links as soon as it receives it.

    Return the time at which the last node first receives the signal, or -1 if
    some node never does.

    Constraints:
      - There are 1 to 100 nodes and 1 to 6,000 links. k is one of the nodes.
      - Every delay is from 0 to 100.
      - No link leads from a node to itself, and no two links have the same u
        and v.

    Examples:
      networkDelayTime([[1, 2, 7], [1, 3, 2], [3, 2, 3], [3, 4, 1]], 4, 1)
      -> 5
      Node 2 is the last. The signal gets there through node 3, after 2 + 3.

      networkDelayTime([[1, 2, 4], [2, 3, 4]], 3, 2)
      -> -1
      No link leads to node 1.
    """
    raise NotImplementedError
