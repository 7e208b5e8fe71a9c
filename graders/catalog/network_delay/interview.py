"""The mock interview and the editorial for network_delay."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.clarifications import Clarification
from graders.catalog.interviews.edge_lists import DIRECTED, INPUT_FORM, REPEATED_EDGES, WEIGHTS
from graders.catalog.interviews.script import ComplexityPrompt, Editorial, InterviewScript

SCRIPT = InterviewScript(
    "network_delay",
    "One computer sends a message to a whole network. Each link has a delay. How long does it "
    "take until every computer has the message?",
    answers={
        INPUT_FORM: "As a list of [from, to, delay]. The nodes are numbered from 1 to n.",
        DIRECTED: "Yes. A link works in one direction only.",
        WEIGHTS: "A delay is an integer from 0 to 100.",
        Clarification(
            "Does a node send on all its links at once?",
            r"at once; same time; simultaneous; concurrent; one at a time; sum\b; total",
        ): "Yes, as soon as it receives the message.",
        REPEATED_EDGES: "No, but there can be cycles, and links in both directions.",
        ask.NO_PATH: "Return -1 if any node never receives the message.",
        ask.SIZE: "Up to 100 nodes and 6,000 links.",
    },
    editorial=Editorial(
        "Find the shortest time from k to every node with Dijkstra's algorithm, and return the "
        "largest.",
        "No delay is negative, so the earliest entry in the heap cannot be improved later.",
        "A node's time is final when you pop it, not when you push it. Skip stale entries.",
        "O(E·log V) time: each link is pushed at most once.",
        [
            "Without a heap, scan for the earliest unfinished node. That takes O(V²), which suits "
            "a dense graph.",
            "Bellman-Ford relaxes every link V - 1 times, in O(V·E). It allows negative weights.",
            "Floyd-Warshall finds the times between all pairs, in O(V³).",
        ],
    ),
    complexity=ComplexityPrompt(
        "For V nodes and E links, what is the time complexity of Dijkstra's algorithm?",
        (
            "O(E·log V)",
            "O((V + E)·log V)",
            "O(V + E·log V)",
            "O(E + V·log V)",
            "O(V²)",
            "O(V² + E)",
        ),
    ),
    sizes={"nodes": "V", "times": "E", "edges": "E"},
    follow_ups={"cheapest_flights": "Now there is one destination, and a limit on the stops."},
)
