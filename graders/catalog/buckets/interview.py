"""The mock interview and the editorial for buckets."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.phrases import LADDER_SIZES, SAME_LENGTH
from graders.catalog.interviews.script import ComplexityPrompt, Editorial, InterviewScript

SCRIPT = InterviewScript(
    "buckets",
    "You are given a list of words. Build an index, so that I can quickly find the words that "
    "differ from a given word in one letter.",
    answers={
        ask.RETURNS: "A map from each pattern, such as h*t, to its words in any order.",
        ask.LENGTHS: SAME_LENGTH,
        ask.LETTERS: "Only a to z, so any other character can be the wildcard.",
        ask.SIZE: "Up to 5,000 words, with up to 10 letters each.",
    },
    editorial=Editorial(
        "Store each word under L patterns, each with one letter replaced by a wildcard.",
        "Two different words share a pattern if and only if they differ in only that position.",
        "Build a pattern for every position, including the last, and keep the wildcard in it.",
        "O(N·L²) time: there are N·L patterns, and each takes O(L) to build and hash.",
        ["A (prefix, suffix) pair as the key needs no wildcard."],
    ),
    complexity=ComplexityPrompt(
        "For N words of L letters, what is the time complexity of building the index?",
        ("O(N·L²)",),
    ),
    sizes=LADDER_SIZES,
    follow_ups={"word_graph": "Now return the neighbors of every word in a whole dictionary."},
)
