"""Clarifying questions, and the keywords that match a learner's own wording to each."""

import re
from collections.abc import Collection
from typing import NamedTuple


class Clarification(NamedTuple):
    question: str
    keywords: str  # regular expressions, separated by semicolons; each must start at a word

    def match_score(self, text: str) -> int:
        """Return how well lowercase text matches, or 0. Longer phrases score higher."""
        patterns = (rf"\b(?:{keyword.strip()})" for keyword in self.keywords.split(";"))
        matches = (re.search(pattern, text) for pattern in patterns)
        return sum(len(match[0].split()) + 1 for match in matches if match)


def match_clarifications(line: str, choices: Collection[Clarification]) -> list[Clarification]:
    """Return the best match for each question on a typed line, without duplicates."""
    matches = []
    for text in re.split(r"\?|;|, and\b", line.lower().replace("\u2019", "'").replace("'", "")):
        best = max(choices, key=lambda choice: choice.match_score(text))
        if best.match_score(text):
            matches.append(best)
    return list(dict.fromkeys(matches))


_END = r"(?:end|target|goal|destination|last|final|exit)"
_START = r"(?:begin|start|source|first|initial|origin)"
_LISTED = (
    r"(?:in (?:the|word|dict|bank)|listed|missing|absent|present|not in|part of|one of the|belong|"
    r"valid|(?:a )?(?:real|dictionary) word)"
)

SIZE = Clarification(
    "How large can the input be?",
    r"how (?:large|big|far|long (?!is (?:a|each))|many (?!steps|moves|rotten|zero|start)); "
    r"sizes?\b; limit; constraint; "
    r"bounds?\b; max; at most; dimension; scale; input range; large; big",
)
NO_PATH = Clarification(
    "What if there is no solution?",
    r"(?:if (?:\w+ ){1,2})?no (?:\w+ )?(?:path|route|way|ladder|solution|answer|sequence); "
    r"no transformation; unreach; never rots; "
    r"impossible; unsolvable; (?:cannot|cant|never|not|isnt) (?:be )?(?:\w+ )?"
    r"(?:reach|done|get|possible|solv|rot\b|open|collect|exist); "
    r"(?:doesnt|dont) exist; always (?:\w+ "
    r"){0,3}(?:path|route|way|solution|answer|reach|solv|exist|"
    r"possible); guarantee\w* (?:\w+ ){0,3}(?:path|route|solution|answer|reach|exist); "
    r"out of reach; disconnected; fail; there is none; reachable; solvable; "
    r"(?:be|graph) connected; doesnt (?:get|receive|reach)",
)
SAME_ENDS = Clarification(
    "Can the start be the same as the goal?",
    rf"{_START}.*(?:\bequal|\bsame|==?|\bidentical).*{_END}; "
    rf"{_START}.*{_END}.*(?:equal|same|identical|differ); {_END}.*(?:equal|same|==?).*{_START}; "
    rf"{_START}\w* (?:\w+ )?(?:be|is) the {_END}; already; (?:same|equal) (?:ends|stop); "
    r"(?:one|single|1) (?:cell|item|element)\b; 1 ?(?:x|by) ?1; target (?:be|is) 0+\b",
)
COUNTING = Clarification(
    "What exactly is counted?",
    r"count; what (?:\w+ ){0,3}count; both ends; inclu; "
    r"(?:steps|moves|edges|changes|words|cells|nodes|buses|stops) or; "
    r"or (?:the )?(?:number of )?(?:steps|moves|edges|words|cells|nodes); length mean; measure",
)
RETURNS = Clarification(
    "What should I return?",
    r"(?:what|which) (?:\w+ ){0,3}return(?! (?:if|when)); "
    r"path itself; form(?:at)?\b; output; order; (?<!words )sorted; inclu; both ends; ties?\b; "
    r"any (?:one|of)\b; (?:several|more than one|multiple)(?! (?:prereq|letter|edge|child))",
)
END_LISTED = Clarification(
    "Must the end be in the list?",
    rf"{_END}.*\b{_LISTED}; (?:contain|include|have|has) (?:the )?{_END}; "
    r"(?:every|each|all|intermediate).*\b(?:in the|listed|valid|real)",
)
BEGIN_LISTED = Clarification(
    "Is the start in the list?",
    rf"{_START}.*\b(?:{_LISTED}|viable); (?:contain|include|have|has) (?:the )?{_START}",
)
LENGTHS = Clarification(
    "Do all the words have the same length?",
    r"(?:same|equal|one|different|varying|mixed|fixed) (?:length|size); lengths; in length; "
    r"insert; delet; add or remove",
)
LETTERS = Clarification(
    "Which characters can appear?",
    r"(?:lower|upper) ?case; case.?sensitiv; (?:letter )?case matter; capital; alphabet; "
    r"(?:which|what) (?:letters|char); character set; charset; unicode; ascii; digits; "
    r"how long is (?:a|each); a.?(?:to.)?z\b",
)
DUPLICATES = Clarification("Can there be duplicates?", r"duplicat; repeat; unique; distinct; twice")
MOVES = Clarification(
    "Which moves are allowed?",
    r"diagonal; direction; (?:which|what) (?:\w+ )?(?:moves|steps|edits|jumps); "
    r"how (?:\w+ ){1,5}(?:move|jump|spread|turn); adjacent; neighbo; (?:4|8|four|eight)\b; "
    r"backward; both ways; left and right; manhattan; swap; transpos; "
    r"(?:change|turn|move) (?:more than one|two|several|multiple)",
)
BLOCKED = Clarification(
    "Can the start or the goal be blocked?",
    rf"(?:{_START}|{_END}|corner|0000|top left).*(?:block|shut|wall|obstacle|dead|forbid|open|free|"
    rf"be (?:a )?1); (?:block|shut|wall|obstacle|dead).*(?:{_START}|{_END}|corner)",
)
MODIFY_INPUT = Clarification(
    "May I modify the input?",
    r"modif; mutate; in.?place; overwrit; sink; destroy; "
    r"(?:change|alter|edit) the (?:input|grid|mat); (?:input|grid|mat)\w* be changed",
)
SHAPE = Clarification(
    "What shape is the grid?", r"square\b; rectang; shape; jagged; n ?(?:x|by) ?[nm]"
)
REVISITS = Clarification(
    "Can I visit a cell more than once?",
    r"revisit; visit.*(?:again|twice|more than); go back; same cell",
)
PATH_COUNT = Clarification(
    "How many paths can there be?",
    r"(?:many|number of) (?:\w+ )?(?:ladders|paths|ways|answers|sequences); exponential; overflow; "
    r"modul; (?:answer|output|count|result) (?:\w+ ){0,2}(?:large|big|huge|size)",
)

# These fit any problem, so the interviewer answers them without a script.
EXAMPLE = Clarification(
    "Can you give me an example?",
    r"(?<!for )examples?(?: \w+){0,3}; samples?(?: \w+){0,3}; test case; walk (?:\w+ )?through",
)
SIGNATURE = Clarification(
    "How is the input given?",
    r"signature; parameters; arguments; look like; input (?:given|format|type|look); "
    r"(?:is|are) the inputs?$; what (?:am i|are we) given; data (?:type|structure) is",
)
SMALLEST = Clarification(
    "Can the input be empty?",
    r"(?:be|is|are|an) (?:\w+ )?(?:empty|null)\b(?! cell); smallest (?:input|size); minimum size",
)
RESULT = Clarification(
    "What should I return?",
    r"what (?:\w+ ){0,3}return(?! (?:if|when|for)); return (?:type|value)(?! (?:if|when)); "
    r"the (?:expected )?output; (?:do|should) (?:i|we) return the",
)
VALUES = Clarification(
    "What do the values mean?",
    r"(?:numbers|values|cells|[012]s?) (?:\w+ ){0,3}(?:mean|represent|stand)",
)
VALID_INPUT = Clarification(
    "Is the input always valid?",
    r"inputs? (?:\w+ ){0,2}(?:valid|well.formed); (?:invalid|bad|malformed) input; validat",
)
EFFICIENCY = Clarification(
    "How efficient must it be?",
    r"(?:time |space )?complexity; (?:how )?efficien; (?:time|memory|space) (?:limit|constraint); "
    r"how fast (?:must|should|does it (?:have|need)); run ?time; big.?o\b; brute.force; optimal",
)
LIBRARIES = Clarification("May I use the standard library?", r"librar; built.?in; imports?\b")
