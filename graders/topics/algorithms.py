"""The pages on the graph algorithms other than BFS, each with a kata's solution."""

from graders.topics.approaches import solution_page
from graders.topics.topic import Topic

GROUP = "Other graph algorithms"
_SYMBOLS = "V is the number of nodes, and E is the number of edges."


def algorithm_topics() -> list[Topic]:
    return [
        solution_page(
            "dfs",
            "Depth-first search",
            "approaches/dfs.py",
            group=GROUP,
            solves="max_area_of_island",
            idea="Mark a node as visited, and then search from each of its unvisited neighbors in "
            "turn. One call visits everything that its node can reach. Mark before you recurse, "
            "or two neighbors call each other forever. This solves `max_area_of_island`.",
            complexity=f"O(V + E) time, and O(V) space for the call stack. {_SYMBOLS}",
            when="When the order of visits does not matter, as in flood fill, components and "
            "copying a graph. It does not find shortest paths. The recursion can be V calls deep: "
            "the grader allows that, but Python's default limit is 1,000, so be ready to use a "
            "stack of your own.",
            aliases=("depth-first", "depth-first-search"),
        ),
        solution_page(
            "union-find",
            "Union-find: merging sets as edges arrive",
            "approaches/union_find.py",
            group=GROUP,
            solves="connected_components",
            idea="Store each set as a tree, and name it by its root. To add an edge, find the "
            "roots of both ends, and link one root to the other. If the roots are the same, the "
            "edge closes a cycle. This solves `connected_components`.",
            complexity="Nearly O(V + E) time with path compression and union by size, and O(V) "
            "space. A `find` then averages the inverse Ackermann function of V, which is at most "
            f"4 in practice. With neither, it can take O(V) time. {_SYMBOLS}",
            when="For connectivity in an undirected graph, above all when edges arrive between "
            "the queries. It gives no paths or distances, and cannot remove an edge.",
            aliases=("dsu", "disjoint-set"),
        ),
        solution_page(
            "topological-sort",
            "Topological sort: ordering by dependencies",
            "course_schedule_ii.py",
            group=GROUP,
            solves="course_schedule_ii",
            idea="Kahn's algorithm counts the incoming edges of each node, and enqueues a node "
            "when its count reaches 0. Nodes on or after a cycle never reach 0, so a short "
            "order means a cycle. This solves `course_schedule_ii`.",
            complexity=f"O(V + E) time and space. {_SYMBOLS}",
            when="To order tasks, or to detect a cycle in a directed graph. DFS works too, with "
            "three states: unvisited, on the current path, and finished. An edge to a node on "
            "the path is a cycle, and the reverse of the finishing order is a valid order.",
            aliases=("topological", "toposort", "kahn"),
        ),
        solution_page(
            "dijkstra",
            "Dijkstra's algorithm: shortest paths with weights",
            "network_delay.py",
            group=GROUP,
            solves="network_delay",
            idea="Replace the queue of BFS with a min-heap, ordered by distance. Unlike in BFS, "
            "mark a node as visited when you pop it: until then, a cheaper path may still "
            "appear. Skip a node that is popped again. This solves `network_delay`.",
            complexity=f"O(E·log V) time, and O(V + E) space. {_SYMBOLS}",
            when="When edges have different costs, and none is negative. If all costs are equal, "
            "BFS is enough. If the number of edges in a path is limited, add that number to the "
            "state, or use Bellman-Ford.",
            aliases=("dijkstras",),
        ),
    ]
