"""The mock interview and the editorial for did_you_mean."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.clarifications import Clarification
from graders.catalog.interviews.script import (
    ComplexityPrompt,
    Editorial,
    FollowUpPrompt,
    InterviewScript,
)

SCRIPT = InterviewScript(
    "did_you_mean",
    "A user misspells a word in our search box. Suggest the word that they meant.",
    answers={
        ask.MOVES._replace(
            keywords=f"{ask.MOVES.keywords}; typo; mistake; insert; delet; kind"
        ): "An edit inserts, deletes or replaces one letter. A swap is two edits.",
        Clarification(
            "What is the maximum edit distance?",
            r"how (?:far|many edits); distance; nothing; no (?:\w+ )?(?:word|match|sugg)",
        ): "Two edits. If no word is that close, return None.",
        Clarification(
            "Which word wins a tie?",
            r"ties?\b; several; multiple; equally; frequen; rank; best",
        ): "The most frequent word, and then the first in alphabetical order.",
        Clarification(
            "What if the word is already correct?",
            r"already; correct; right; exact; known word",
        ): "Return the word itself.",
        ask.SIZE: "About 128,000 known words, and hundreds of queries.",
    },
    editorial=Editorial(
        "Run BFS from the typed word: generate all strings one edit away, then two edits "
        "away, and look each one up.",
        "Levels come in order of edit distance, so the first one with a known word is closest.",
        "The intermediate strings do not have to be words. Break ties over the whole level.",
        "There are about 54·L strings at one edit and (54·L)² at two, for any dictionary size.",
        [
            "An index of the deletions of every word is faster, but takes much more memory.",
            "Searching a trie with an edit budget shares the work for common prefixes.",
        ],
    ),
    complexity=ComplexityPrompt(
        "For a query of L letters, how many strings are within two edits?",
        ("O(L²)", "O(A²·L²)"),
    ),
    sizes={"word": "L", "query": "L"},
    follow_ups={
        "edit_ladder": "Now use such edits to get from one word to another in a word list."
    },
    as_follow_up=FollowUpPrompt(
        "How would you turn this into spelling suggestions for a search box?",
        key_points=(
            "Run BFS over edits of the typed word, and stop at the first level with a known word.",
            "The intermediate strings do not have to be words, so limit the depth to two.",
            "Break ties by word frequency.",
        ),
    ),
)
