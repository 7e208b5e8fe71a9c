"""The mock interview and the editorial for walls_and_gates."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.clarifications import Clarification
from graders.catalog.interviews.phrases import FOUR_DIRECTIONS, LINEAR_IN_GRID, grid_sizes
from graders.catalog.interviews.script import Editorial, InterviewScript, RecognitionPrompt

SCRIPT = InterviewScript(
    "walls_and_gates",
    "A floor plan has rooms, walls and gates. Label each room with how far it is from a gate.",
    answers={
        ask.MOVES: f"{FOUR_DIRECTIONS} A path cannot enter a wall.",
        ask.NO_PATH: "A room that can reach no gate keeps its value, 2147483647.",
        Clarification(
            "Can there be several gates?",
            r"(?:several|multiple|many|more than one|only one|one|no|any|which) gate; nearest",
        ): "Yes, any number, or none. Use the nearest one.",
        Clarification(
            "How are the cells represented?", r"represent; values; encod; inf\b; infinity"
        ): "-1 is a wall, 0 is a gate, and 2147483647 is a room.",
        ask.MODIFY_INPUT: "You must. Write the distances into the grid, and return nothing.",
        ask.SIZE: "Up to 250 by 250.",
    },
    editorial=Editorial(
        "Reverse the direction: use multi-source BFS, starting from all the gates.",
        "BFS visits cells in order of distance, so the nearest gate reaches each room first.",
        "A separate BFS from each room is correct, but takes O((M·N)²) time.",
        "O(M·N) time: each cell is enqueued at most once, however many gates there are.",
        [
            "Dijkstra's algorithm also works, but a heap gains nothing when every step costs 1.",
            "A DFS from each gate that overwrites larger distances is correct, but can revisit "
            "each room thousands of times.",
        ],
    ),
    complexity=LINEAR_IN_GRID,
    sizes=grid_sizes("rooms"),
    follow_ups={
        "rotting_oranges": "Now I want only the largest distance, or -1 if any cell is cut off."
    },
    recognition=RecognitionPrompt(
        "fire-exits",
        "An office floor is a grid of desks, pillars and fire exits. Each desk needs a sign that "
        "says how many steps away the nearest exit is.",
        state="a cell that is not a pillar",
        step="moving to an adjacent cell",
        reason="Multi-source BFS from all the exits reaches each desk first from its nearest one.",
    ),
)
