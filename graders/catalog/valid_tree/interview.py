"""The mock interview and the editorial for valid_tree."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews import edge_lists
from graders.catalog.interviews.clarifications import Clarification
from graders.catalog.interviews.script import Editorial, InterviewScript

SCRIPT = InterviewScript(
    "valid_tree",
    "You are given some nodes and the edges between them. Do they form a tree?",
    answers={
        edge_lists.INPUT_FORM: "You get n, and a list of pairs. The nodes are numbered from 0.",
        edge_lists.DIRECTED: "No. [a, b] and [b, a] mean the same.",
        Clarification(
            "What counts as a tree?",
            r"(?:a|valid) tree; binary; root; defin; cycl; forest; children",
        ): "Any connected graph with no cycle. It has no root, and need not be binary.",
        edge_lists.ISOLATED: "Yes. A single node is a tree, but two nodes with no edge are not.",
        edge_lists.REPEATED_EDGES: "No, neither.",
        ask.SIZE: "From 1 to 2,000 nodes, and up to 5,000 edges.",
    },
    editorial=Editorial(
        "Check that there are n - 1 edges, and that one search reaches every node.",
        "Connecting n nodes takes n - 1 edges, so a connected graph with that many has none to "
        "spare for a cycle.",
        "The count alone is not enough: a triangle and a separate node also have n - 1 edges.",
        "O(V + E) time. After the count is checked, E is V - 1, so that is O(V).",
        [
            "DFS that reports a cycle at any visited neighbor other than the parent, and then "
            "checks that it visited every node.",
            "Union-find: an edge whose ends already have the same root closes a cycle.",
        ],
    ),
    complexity=edge_lists.LINEAR_IN_GRAPH._replace(
        accepted=(*edge_lists.LINEAR_IN_GRAPH.accepted, "O(V)")
    ),
    sizes={"nodes": "V", "edges": "E"},
    follow_ups={"course_schedule": "Now the edges have a direction. Is there a cycle?"},
)
