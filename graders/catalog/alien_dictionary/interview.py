"""The mock interview and the editorial for alien_dictionary."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews import edge_lists
from graders.catalog.interviews.clarifications import Clarification
from graders.catalog.interviews.script import ComplexityPrompt, Editorial, InterviewScript

SCRIPT = InterviewScript(
    "alien_dictionary",
    "Here is a sorted word list from a language whose alphabet has another order. Find that order.",
    answers={
        ask.RETURNS: "A string with each letter that appears, once. Any valid order will do.",
        edge_lists.CYCLES: "That can happen. Return an empty string.",
        Clarification(
            "What if one word is a prefix of another?",
            r"prefix; shorter; longer; starts with; lengths?\b",
        ): "The shorter word must come first. If it does not, no order is valid.",
        Clarification(
            "What about letters whose place is unknown?",
            r"unknown; ambig; unconstrained; no (?:rule|information|relation); "
            r"enough; (?:all|every) (?:the )?(?:26|letter)",
        ): "Put them anywhere. Leave out only the letters that are in no word.",
        ask.LETTERS: "Lowercase English letters.",
        ask.DUPLICATES: "Yes, a word can repeat.",
        ask.SIZE: "Up to 100 words, of up to 100 letters each.",
    },
    editorial=Editorial(
        "The first difference between two adjacent words is an edge between two letters. Sort the "
        "letters topologically.",
        "A list is sorted if each adjacent pair is, and only its first difference decides that.",
        "A word before its own prefix adds no edge, but makes the list invalid. Letters with no "
        "edge must still be in the answer.",
        "O(N) time for N letters in all the words. The graph has at most 26 nodes.",
        [
            "Post-order DFS with three states, reversed at the end.",
            "If you store the edges in sets, increase an in-degree only when the edge is new.",
        ],
    ),
    complexity=ComplexityPrompt(
        "If the words have N letters in total, what is the time complexity?",
        ("O(N)", "O(N + V + E)"),
    ),
    sizes={"letters": "N"},
    follow_ups={"course_schedule_ii": "Now the rules are given, but there are thousands of items."},
)
