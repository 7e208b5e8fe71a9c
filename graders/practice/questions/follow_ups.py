"""Follow-up questions: variations of the problem, and other languages."""

from graders.catalog.interviews import all_interview_scripts
from graders.practice.questions.kinds import OpenQuestion

FOLLOW_UPS = tuple(
    OpenQuestion(
        f"follow-up-{script.kata}", *script.as_follow_up, needed=2, limit=90, kata=script.kata
    )
    for script in all_interview_scripts()
    if script.as_follow_up
)


def _language(name: str, *key_points: str) -> OpenQuestion:
    prompt = f"In {name}, what do you use for the buckets and the queue? What is the pitfall?"
    return OpenQuestion(f"language-{name.lower()}", prompt, key_points, needed=2, limit=45)


LANGUAGE_QUESTIONS = {
    "python": _language(
        "Python",
        "A defaultdict(list) for the buckets.",
        "A deque for the queue.",
        "Building a pattern takes O(L) time, so compute a word's patterns only once.",
    ),
    "java": _language(
        "Java",
        "A HashMap<String, List<String>> for the buckets.",
        "An ArrayDeque for the queue, with the word and its distance in a record.",
        "Build patterns in a StringBuilder or a char[], not by concatenation.",
    ),
    "go": _language(
        "Go",
        "A map[string][]string for the buckets.",
        "A slice for the queue: queue = queue[1:] dequeues in O(1) time.",
        "Strings are immutable, so building each pattern takes O(L) time.",
    ),
    "cpp": _language(
        "C++",
        "An unordered_map for the buckets, with reserve() to avoid rehashing.",
        "A std::queue for the queue.",
        "Passing strings by value copies them, so use indices or string_view.",
    ),
    "javascript": _language(
        "JavaScript",
        "A Map from pattern to array for the buckets.",
        "An array with a head index for the queue.",
        "shift() can take O(N) time, which makes the search quadratic.",
    ),
}
