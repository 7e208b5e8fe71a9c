"""The mock interview and the editorial for pacific_atlantic."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.clarifications import Clarification
from graders.catalog.interviews.phrases import FOUR_DIRECTIONS, LINEAR_IN_GRID, grid_sizes
from graders.catalog.interviews.script import Editorial, InterviewScript

SCRIPT = InterviewScript(
    "pacific_atlantic",
    "Here is a height map of an island between two oceans. Which cells drain to both?",
    answers={
        ask.MOVES: FOUR_DIRECTIONS,
        Clarification(
            "Where are the oceans?", r"where; which (?:sides?|edges?|borders?); ocean; corner"
        ): "The Pacific is along the top and the left, and the Atlantic along the other two sides.",
        Clarification(
            "Does water flow between equal heights?", r"equal; same height; flat; level; strict"
        ): "Yes. It flows to any neighbor that is no higher, and from a side into its ocean.",
        ask.RETURNS: "A list of [row, column] pairs, in any order, with no repeats.",
        ask.SIZE: "Up to 200 by 200, with heights from 0 to 100,000.",
    },
    editorial=Editorial(
        "Reverse the flow: search uphill from each ocean's shore, and intersect the two sets.",
        "Water can flow from a cell to an ocean if and only if the reverse path never goes down.",
        "Equal heights form cycles. A downhill DFS that caches its results stores a wrong "
        '"no" for a cell whose only exit is still on the call stack.',
        "O(M·N) time: each of the two searches enqueues a cell at most once.",
        [
            "DFS works as well as BFS, since only reachability matters.",
            "A downhill search from each cell is correct, but takes O((M·N)²) time.",
        ],
    ),
    complexity=LINEAR_IN_GRID,
    sizes=grid_sizes("heights"),
    follow_ups={
        "walls_and_gates": "Now search from many cells at once to find distances, around walls."
    },
)
