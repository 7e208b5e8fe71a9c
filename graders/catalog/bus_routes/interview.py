"""The mock interview and the editorial for bus_routes."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.clarifications import Clarification
from graders.catalog.interviews.script import (
    ComplexityPrompt,
    Editorial,
    InterviewScript,
    RecognitionPrompt,
)

SCRIPT = InterviewScript(
    "bus_routes",
    "Given a city's bus routes, what is the most convenient trip from one stop to another?",
    answers={
        ask.COUNTING._replace(
            keywords=f"{ask.COUNTING.keywords}; bother; convenien; minimi; transfer; fewest"
        ): "The number of buses that you take. Stops and distance do not matter.",
        Clarification(
            "In which direction do the buses run?",
            r"direction; (?:one|which).?way; loop; circular; both ways; order",
        ): "Each route is a loop, so a bus connects any two of its stops.",
        ask.SAME_ENDS: "Yes, and that takes 0 buses, even if no bus stops there.",
        ask.NO_PATH: "Return -1. The source or the target may not be on any route.",
        ask.SIZE: (
            "Up to 500 routes, with 100,000 stops in total. Stop numbers are below one million."
        ),
    },
    editorial=Editorial(
        "One edge is a whole bus ride. Map each stop to its routes, and run BFS.",
        "Level k contains the stops that need exactly k buses, so return the target's level.",
        "Mark routes as visited too, or each route is scanned again from each of its stops.",
        "O(N) time for N stops over all routes: each route is scanned once.",
        [
            "Use the routes as nodes, and connect two routes if they share a stop. Finding "
            "those pairs takes longer."
        ],
    ),
    complexity=ComplexityPrompt(
        "If the routes have N stops in total, what is the time complexity?", ("O(N)",)
    ),
    sizes={"stops": "N"},
    follow_ups={"jump_game": "Now the routes are equal values in an array, and you can also walk."},
    recognition=RecognitionPrompt(
        "tram-lines",
        "Each tram line is a list of stops. One ticket pays for one ride of any length on one "
        "line. What is the minimum number of tickets to get from home to the museum?",
        state="a line (or a stop)",
        step="changing to a line that shares a stop",
        reason=(
            "Every ride costs 1. A map from each stop to its lines works like wildcard buckets."
        ),
    ),
)
