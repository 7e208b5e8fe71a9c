"""The mock interview and the editorial for connected_components."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews import edge_lists
from graders.catalog.interviews.script import Editorial, InterviewScript

SCRIPT = InterviewScript(
    "connected_components",
    "Some computers are linked by cables. How many separate networks do they form?",
    answers={
        edge_lists.INPUT_FORM: "You get n, and a list of pairs. The computers are numbered from 0.",
        edge_lists.DIRECTED: "No. A cable works in both directions.",
        edge_lists.ISOLATED: "Yes. A computer with no cable is a network by itself.",
        edge_lists.REPEATED_EDGES: "No, but the cables can form cycles.",
        ask.SIZE: "Up to 2,000 computers and 5,000 cables.",
    },
    editorial=Editorial(
        "Loop over the nodes. Start a search from each one that is still unvisited, and count the "
        "searches.",
        "A search visits exactly one component, so each component starts exactly one search.",
        "Store each edge in both directions, and loop over all n nodes, not only those with edges.",
        "O(V + E) time: each node is enqueued once, and each edge is followed twice.",
        [
            "Union-find: start with n components, and subtract 1 for each edge that joins two "
            "different roots. It needs no adjacency list, and works when edges arrive one by one."
        ],
    ),
    complexity=edge_lists.LINEAR_IN_GRAPH,
    sizes={"nodes": "V", "edges": "E"},
    follow_ups={
        "valid_tree": "Now tell me whether they form one network with no redundant cable.",
        "accounts_merge": "Now the nodes are email addresses, and I want the groups themselves.",
    },
)
