"""The mock interview and the editorial for number_of_provinces."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews import edge_lists
from graders.catalog.interviews.clarifications import Clarification
from graders.catalog.interviews.phrases import square_sizes
from graders.catalog.interviews.script import ComplexityPrompt, Editorial, InterviewScript

SCRIPT = InterviewScript(
    "number_of_provinces",
    "Some cities are joined by roads. How many separate regions do they form?",
    answers={
        edge_lists.INPUT_FORM: "As an n by n matrix, with a 1 for each road and on the diagonal.",
        edge_lists.DIRECTED: "No. The matrix is symmetric.",
        Clarification(
            "Do indirect connections count?",
            r"indirect; transitiv; through; via\b; what is a (?:region|province)",
        ): "Yes. A region has every city that you can drive to, through any others.",
        edge_lists.ISOLATED: "Yes. A city with no roads is a region by itself.",
        ask.SIZE: "From 1 to 200 cities.",
    },
    editorial=Editorial(
        "The input is an adjacency matrix. Start a search from each unvisited city, and count the "
        "searches.",
        "A search visits exactly one province, so each province starts exactly one search.",
        "The nodes are the cities, not the cells. Counting islands of 1s gives a different number.",
        "O(N²) time for N cities: each row is scanned once.",
        [
            "Union-find over the 1s above the diagonal. A search cannot skip the other half, "
            "because a path may lead through a higher city to a lower one."
        ],
    ),
    complexity=ComplexityPrompt("For N cities, what is the time complexity?", ("O(N²)",)),
    sizes=square_sizes("isConnected"),
    follow_ups={"connected_components": "Now there are few roads, and you get them as a list."},
)
