"""The mock interview and the editorial for clone_graph."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.clarifications import Clarification
from graders.catalog.interviews.edge_lists import DIRECTED, INPUT_FORM, REPEATED_EDGES
from graders.catalog.interviews.script import ComplexityPrompt, Editorial, InterviewScript
from graders.catalog.interviews.trees import EMPTY

SCRIPT = InterviewScript(
    "clone_graph",
    "You are given a node of a graph. Make a copy of the graph.",
    answers={
        Clarification(
            "Can the copy share nodes with the original?", r"deep; shallow; shar(?:e|ing); reuse"
        ): "No. Every node must be new, and the original must stay as it is.",
        INPUT_FORM: "You get one node. Each node has a unique value and a list of its neighbors.",
        DIRECTED: "No. Each of two neighbors lists the other.",
        Clarification(
            "Is the graph connected, and can it have cycles?", r"(?:dis)?connected; cycl; reach"
        ): "It is connected, and it can have cycles.",
        REPEATED_EDGES: "No. The values are unique too.",
        EMPTY: "Yes. You then get null, and return null.",
        ask.RETURNS: "The copy of the given node. Neighbors may be in any order.",
        ask.SIZE: "Up to 100 nodes.",
    },
    editorial=Editorial(
        "Traverse the graph with BFS or DFS, and keep a map from each node to its copy.",
        "The map gives each node exactly one copy. Each node is expanded once, so each of its "
        "edges is copied once.",
        "Add a copy to the map before you explore its neighbors, or a cycle never ends. Link to "
        "the neighbors that are already visited too.",
        "O(V + E) time, and O(V) space besides the copy.",
        ["Two passes are easy to get right: first copy all the nodes, and then all the edges."],
    ),
    complexity=ComplexityPrompt(
        "For V nodes and E edges, what is the time complexity?", ("O(V + E)", "O(E)")
    ),
    sizes={"nodes": "V", "edges": "E"},
    follow_ups={"connected_components": "Now the graph may be in several pieces. Count them."},
)
