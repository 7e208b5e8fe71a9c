"""Answers and explanations that several interview scripts share."""

from graders.catalog.interviews.script import ComplexityPrompt

SAME_LENGTH = "Yes. A step only replaces a letter, so the length never changes."
WHY_BFS = "BFS visits nodes in order of distance, so the first path to the goal is a shortest path."
LADDER_TIME = ("O(N·L²)", "O(N·A·L²)")  # with buckets, and with letter substitution
LADDER_PROMPT = ComplexityPrompt(
    "For N words of L letters, what is the time complexity?", LADDER_TIME
)
FOUR_DIRECTIONS = "Up, down, left and right. No diagonals."
ALL_LISTED = "Yes. Every one after the first must be in the list, including the end."
WHY_PARENTS = (
    "Each step of a shortest path goes to the next level, so the parent links contain exactly the "
    "shortest paths."
)
COUNTS_WORDS = "The words in the sequence, including the first and the last."
