"""Graphs that a solution visits in full, with no start and no goal."""

from collections.abc import Collection, Iterable, Sequence

from graders.graphs.graph import Graph, State

Arc = tuple[State, State]


def adjacency(
    nodes: Iterable[State], arcs: Iterable[Arc], *, is_directed: bool
) -> dict[State, list[State]]:
    """Return each node's neighbors, in the order of the arcs."""
    neighbors: dict[State, list[State]] = {node: [] for node in nodes}
    for one, other in arcs:
        neighbors[one].append(other)
        if not is_directed:
            neighbors[other].append(one)
    return neighbors


def traversal(
    nodes: Collection[State], arcs: Sequence[Arc], *, is_directed: bool, legend: str
) -> Graph:
    """Return a graph with just enough starts to reach every node.

    Nodes that no arc enters come first. In an undirected graph, each component has one start.
    """
    neighbors = adjacency(nodes, arcs, is_directed=is_directed)
    entered = {other for _, other in arcs} if is_directed else set()
    starts, reached = [], set()
    for root in sorted(nodes, key=entered.__contains__):
        if root not in reached:
            starts.append(root)
            stack = [root]
            while stack:
                if (node := stack.pop()) not in reached:
                    reached.add(node)
                    stack += neighbors[node]
    return Graph(
        starts,
        neighbors.__getitem__,
        None,
        places=nodes,
        is_traversal=True,
        is_directed=is_directed,
        legend=legend,
    )


def find_cycle(graph: Graph) -> list[State]:
    """Return a cycle, with its first node again at the end, or [] if there is none."""
    finished = set()
    for start in graph.starts:
        path, on_path, pending = [start], {start}, [iter(graph.neighbors(start))]
        while path:
            for node in pending[-1]:
                is_the_parent = not graph.is_directed and path[-2:-1] == [node]
                if node in on_path and not is_the_parent:
                    return [*path[path.index(node) :], node]
                if node not in on_path and node not in finished:
                    path.append(node)
                    on_path.add(node)
                    pending.append(iter(graph.neighbors(node)))
                    break
            else:
                finished.add(path[-1])
                on_path.remove(path.pop())
                pending.pop()
    return []


def components(graph: Graph) -> list[list[State]]:
    """Return the connected components of an undirected traversal, each one sorted."""
    return [sorted(graph.distances([start])) for start in graph.starts]
