"""The mock interview and the editorial for word_ladder."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.phrases import (
    LADDER_PROMPT,
    LADDER_SIZES,
    SAME_LENGTH,
    START_NEED_NOT_BE_LISTED,
    WHY_BFS,
)
from graders.catalog.interviews.script import Editorial, InterviewScript, RecognitionPrompt

SCRIPT = InterviewScript(
    "word_ladder",
    "You are given two words and a word list. Transform the first word into the second, one "
    "letter at a time. How long is the shortest sequence?",
    answers={
        ask.COUNTING: "The words in the sequence, including the first and the last.",
        ask.NO_PATH: "Return 0.",
        ask.END_LISTED: (
            "Yes, like every word after the first. If the end word is not in it, return 0."
        ),
        ask.BEGIN_LISTED: START_NEED_NOT_BE_LISTED,
        ask.SAME_ENDS: "No. If it could, the answer would be 1.",
        ask.LENGTHS: SAME_LENGTH,
        ask.DUPLICATES: "No, the words in the list are unique.",
        ask.LETTERS: "Only the lowercase letters a to z.",
        ask.SIZE: "Up to 5,000 words, with up to 10 letters each.",
    },
    editorial=Editorial(
        "Words are nodes, and one-letter changes are edges. Run BFS, and find neighbors with "
        "wildcard buckets or by trying each letter.",
        WHY_BFS,
        "Mark a word as visited when you enqueue it, so that it is enqueued only once.",
        "O(N·L²) time: there are N·L patterns, and each takes O(L) to build and hash.",
        [
            "Trying 26 letters at each position needs no index: `kata explain substitution`.",
            "Bidirectional BFS often visits far fewer words: `kata explain two-ended`.",
            "Comparing all pairs is O(N²·L), which is too slow for 5,000 words.",
        ],
    ),
    complexity=LADDER_PROMPT,
    sizes=LADDER_SIZES,
    follow_ups={
        "one_ladder": "Good. Now return the path itself, not just its length.",
        "count_ladders": "Good. Now count the shortest paths.",
        "edit_ladder": "Good. Now a step may also insert or delete a letter.",
        "weighted_ladder": "Good. Now writing each letter has its own cost.",
        "huge_ladder": "Good. Now there are a million words, and lookups are expensive.",
    },
    recognition=RecognitionPrompt(
        "prime-pin",
        "A door code is a four-digit prime. You can change one digit a day, and the code must "
        "always be prime. What is the minimum number of days to reach a given code?",
        state="a four-digit prime",
        step="changing one digit to get another prime",
        reason="It is Word Ladder, with the primes as the word list.",
    ),
)
