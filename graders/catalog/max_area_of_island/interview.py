"""The mock interview and the editorial for max_area_of_island."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.clarifications import Clarification
from graders.catalog.interviews.phrases import FOUR_DIRECTIONS, LINEAR_IN_GRID, grid_sizes
from graders.catalog.interviews.script import Editorial, InterviewScript

SCRIPT = InterviewScript(
    "max_area_of_island",
    "Here is a map of land and water, as a grid. How big is the biggest island?",
    answers={
        ask.MOVES: f"{FOUR_DIRECTIONS} Cells that touch only at a corner are not connected.",
        Clarification(
            "How is the area measured?", r"area; measure; count; perimeter; lake; biggest mean"
        ): "It is the number of land cells in the island. Water inside it does not count.",
        Clarification(
            "What if there is no land?", r"no (?:land|island); (?:all|only) (?:water|zero|0)"
        ): "Return 0.",
        ask.MODIFY_INPUT: "Yes, you may.",
        ask.SIZE: "From 1 by 1 to 50 by 50. Each cell is the number 0 or 1.",
    },
    editorial=Editorial(
        "Visit each island with one BFS or DFS, count its cells, and keep the largest count.",
        "A search visits each cell of one connected component once, so its count is the area.",
        "If you mark cells on dequeue, a cell can be in the queue twice, and is counted twice.",
        "O(M·N) time: each cell is scanned once and enqueued at most once.",
        [
            "A recursive DFS can return 1 plus the areas from its four neighbors.",
            "Union-find by size already stores each island's area at its root.",
        ],
    ),
    complexity=LINEAR_IN_GRID,
    sizes=grid_sizes("grid"),
    follow_ups={"surrounded_regions": "Now remove every region that does not touch the border."},
)
