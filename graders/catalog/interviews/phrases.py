"""Answers and explanations that several interview scripts share."""

from graders.catalog.interviews.script import ComplexityPrompt

SAME_LENGTH = "Yes. A step only replaces a letter, so the length never changes."
WHY_BFS = "BFS visits nodes in order of distance, so the first path to the goal is a shortest path."
LADDER_TIME = ("O(N·L²)", "O(N·A·L²)")  # with buckets, and with letter substitution
LADDER_PROMPT = ComplexityPrompt(
    "For N words of L letters, what is the time complexity?", LADDER_TIME
)
FOUR_DIRECTIONS = "Up, down, left and right. No diagonals."
LINEAR_IN_GRID = ComplexityPrompt("For an M by N grid, what is the time complexity?", ("O(M·N)",))
ALL_LISTED = "Yes. Every one after the first must be in the list, including the end."
WHY_PARENTS = (
    "Each step of a shortest path goes to the next level, so the parent links contain exactly the "
    "shortest paths."
)
START_NEED_NOT_BE_LISTED = "It can be, but it does not have to be."
LADDER_SIZES = {"wordList": "N", "words": "N", "beginWord": "L", "endWord": "L", "word": "L"}
GENE_SIZES = {"bank": "N", "startGene": "L", "endGene": "L", "gene": "L"}
COUNTS_WORDS = "The words in the sequence, including the first and the last."


def grid_sizes(name: str) -> dict[str, str]:
    """Return the names for the two sides of an M by N grid."""
    return {name: "M", f"{name}[0]": "N", "height": "M", "width": "N", "H": "M", "W": "N"}


def square_sizes(name: str) -> dict[str, str]:
    """Return the names for the two sides of an N by N grid."""
    sides = (*grid_sizes(name), "M", "R", "rows")
    return dict.fromkeys(sides, "N") | {"MN": "N²", "NM": "N²"}
