"""The questions that candidates ask about a graph that is given as its edges."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews.clarifications import Clarification
from graders.catalog.interviews.script import ComplexityPrompt

INPUT_FORM = Clarification(
    "How is the input given?",
    r"given; represent; input (?:format|look|type); adjacency; edge list; matrix; numbered; "
    r"label; (?:zero|one|0|1).(?:based|indexed)",
)
DIRECTED = Clarification(
    "Do the edges have a direction?", r"(?:un|bi)?direct; (?:one|two|both).ways?; symmetric; mutual"
)
REPEATED_EDGES = ask.DUPLICATES._replace(
    question="Can an edge repeat, or join a node to itself?",
    keywords=f"{ask.DUPLICATES.keywords}; self; itself; parallel; multi.?(?:ple )?edge; simple; "
    r"a?cycl; dag\b",
)
WEIGHTS = Clarification("Can a weight be zero, or negative?", r"negative; zero; positive; free")
ISOLATED = Clarification(
    "Can a node have no edges?",
    r"isolated; alone; (?:no|without|zero) (?:any )?(?:edge|neighbo|connection|prereq|road); "
    r"single (?:node|city); (?:dis)?connected; on its own",
)
PAIR_ORDER = Clarification(
    "Which course of a pair comes first?",
    rf"{INPUT_FORM.keywords}; first; direction; which way; (?:pairs?|[\dab]\]) mean; depends? on",
)
CYCLES = ask.NO_PATH._replace(
    question="What if the requirements contradict each other?",
    keywords=f"{ask.NO_PATH.keywords}; cycl; circular; contradict; inconsistent; invalid; "
    r"no (?:valid )?order; acycl; dag\b",
)

LINEAR_IN_GRAPH = ComplexityPrompt(
    "For V nodes and E edges, what is the time complexity?",
    # The others are union-find: with both optimizations, and with only one.
    ("O(V + E)", "O(V + E log V)", "O((V + E) log V)"),
)
LINEAR_IN_COURSES = ComplexityPrompt(
    "For V courses and E prerequisites, what is the time complexity?", ("O(V + E)",)
)
