"""The mock interview and the editorial for cheapest_flights."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.edge_lists import DIRECTED, INPUT_FORM, REPEATED_EDGES, WEIGHTS
from graders.catalog.interviews.script import ComplexityPrompt, Editorial, InterviewScript

SCRIPT = InterviewScript(
    "cheapest_flights",
    "Given a list of flights and their prices, find the cheapest way from one city to another, "
    "without too many stops.",
    answers={
        ask.COUNTING._replace(
            question="What counts as a stop?",
            keywords=f"{ask.COUNTING.keywords}; stops?\\b; layover; exactly; direct flight",
        ): "A city between the two ends. With up to k stops, you take up to k + 1 flights.",
        INPUT_FORM: "As a list of [from, to, price]. The cities are numbered from 0.",
        DIRECTED: "Yes. A flight back, if there is one, is listed separately.",
        WEIGHTS: "A price is an integer from 1 to 10,000.",
        REPEATED_EDGES: "No, but there can be cycles.",
        ask.SAME_ENDS: "No, they differ.",
        ask.NO_PATH: "Return -1.",
        ask.SIZE: "Up to 100 cities and 4,950 flights.",
    },
    editorial=Editorial(
        "Run k + 1 rounds of Bellman-Ford. Each round extends the trips by one flight.",
        "A cheapest trip of at most i + 1 flights is a cheapest trip of at most i flights, and "
        "perhaps one flight more.",
        "Read the prices of the previous round. If you update one table in place, a round can "
        "chain several flights.",
        "O(K·(V + E)) time: each round copies the prices, and looks at every flight.",
        [
            "BFS for k + 1 levels, which enqueues a city again only at a lower price. Carry the "
            "price in the queue.",
            "Dijkstra's algorithm on (city, stops). With one price for each city it is wrong, "
            "because the cheapest trip to a city may leave too few stops.",
        ],
    ),
    complexity=ComplexityPrompt(
        "For V cities, E flights and K stops, what is the time complexity?",
        # The last two are for Dijkstra's algorithm.
        ("O(K·(V + E))", "O(K·E)", "O(V + K·E)", "O(K·E·log V)", "O(V + K·E·log V)"),
    ),
    sizes={"cities": "V", "flights": "E", "edges": "E", "F": "E", "stops": "K"},
    follow_ups={
        "obstacle_path": "Now it is a grid, and the limit is on the walls that you remove."
    },
)
