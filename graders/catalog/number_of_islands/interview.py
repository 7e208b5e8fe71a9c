"""The mock interview and the editorial for number_of_islands."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.clarifications import Clarification
from graders.catalog.interviews.phrases import FOUR_DIRECTIONS, LINEAR_IN_GRID, grid_sizes
from graders.catalog.interviews.script import Editorial, InterviewScript

SCRIPT = InterviewScript(
    "number_of_islands",
    "Here is a map of land and water, as a grid. How many islands are there?",
    answers={
        ask.MOVES: f"{FOUR_DIRECTIONS} Cells that touch only at a corner are not connected.",
        Clarification(
            "Are the cells numbers or characters?",
            r"char; string; integer; ints?\b; numbers or; type; represent; values",
        ): 'Characters: "1" is land and "0" is water.',
        Clarification(
            "Does land on the border count?", r"border; edges?\b; outside; boundary; wrap"
        ): "Yes. Everything outside the grid is water.",
        ask.MODIFY_INPUT: "Yes, you may.",
        ask.SIZE: "From 1 by 1 to 300 by 300, and it need not be square.",
    },
    editorial=Editorial(
        "Scan the grid. Each unvisited land cell starts a new island: count it, and visit the "
        "whole island with BFS or DFS.",
        "A search visits exactly one connected component, so each island is counted once, at its "
        "first cell.",
        "Mark a cell as visited when you enqueue it. If duplicates are enqueued and expanded, the "
        "queue grows exponentially on a large island.",
        "O(M·N) time: each cell is scanned once and enqueued at most once.",
        [
            "Recursive DFS is the shortest to write, but can go M·N calls deep.",
            "Union-find starts with one set per land cell, and joins neighbors. Prefer it if land "
            "is added over time.",
        ],
    ),
    complexity=LINEAR_IN_GRID,
    sizes=grid_sizes("grid"),
    follow_ups={
        "max_area_of_island": "Now I want the size of the largest island, not the count.",
        "number_of_provinces": "Now the input is not a map, but a table of which cities connect.",
        "surrounded_regions": "Now remove every region that does not touch the border.",
    },
)
