"""The mock interview and the editorial for surrounded_regions."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.clarifications import Clarification
from graders.catalog.interviews.phrases import FOUR_DIRECTIONS, LINEAR_IN_GRID, grid_sizes
from graders.catalog.interviews.script import Editorial, InterviewScript

SCRIPT = InterviewScript(
    "surrounded_regions",
    "A board is filled with X and O. Capture every group of O cells that X surrounds.",
    answers={
        ask.MOVES: f"{FOUR_DIRECTIONS} Cells that touch only at a corner are not connected.",
        Clarification(
            "Is a group on the border surrounded?", r"border; edges?\b; boundary; surrounded"
        ): "No. If even one of its cells is on the border, the whole group stays.",
        Clarification(
            "What does it mean to capture a group?", r"captur; flip; replace"
        ): 'Change each of its cells to "X".',
        ask.MODIFY_INPUT: "You must. Change the board in place, and return nothing.",
        ask.SIZE: "From 1 by 1 to 200 by 200, and it need not be square.",
    },
    editorial=Editorial(
        'Find what survives: search from every "O" on the border, and capture the rest.',
        "A region is safe if and only if it has a border cell, and a search from that cell "
        "reaches all of it.",
        "Assigning a new list to `board` does not change the caller's board. Write to its cells.",
        "O(M·N) time: each cell is enqueued at most once, and checked once at the end.",
        [
            "Collect each region, and capture it if no cell is on the border. Finish the search "
            "even after it meets the border, or the rest will look like a new region.",
            "Union-find can join all the border cells to one extra node.",
        ],
    ),
    complexity=LINEAR_IN_GRID,
    sizes=grid_sizes("board"),
    follow_ups={
        "pacific_atlantic": "Now cells have heights, and I ask which ones drain to two borders."
    },
)
